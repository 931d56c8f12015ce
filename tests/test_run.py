"""`errdex run` changes nothing about a job but what follows its error."""

import os
import shlex
import shutil
import signal
import subprocess
import sys

import pexpect
import pytest
from conftest import require
from helpers import ERRDEX, errdex, write
from shop_site import ERROR, FAILING, FIX, flat, having

# It names each signal as it comes, and ends on SIGUSR2, which is passed on after all before it.
LISTENING = """
import os, signal, sys
names = signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGUSR1, signal.SIGUSR2
signal.pthread_sigmask(signal.SIG_BLOCK, names)
print("ready", flush=True)
while (got := signal.sigwait(names)) != signal.SIGUSR2:
    print(got.name, flush=True)
print(*(each.name for each in signal.sigpending()))
sys.exit(7)
"""


@pytest.fixture
def running(shop):
    return lambda code: [*ERRDEX, "run", "--site", f"{shop}/site", "--", sys.executable, "-c", code]


def captured(command, **options):
    return subprocess.run(command, capture_output=True, timeout=60, **options)


def terminal(command, **options):
    return pexpect.spawn(command[0], command[1:], dimensions=(30, 111), timeout=60, **options)


def test_a_failure_keeps_its_output_and_status_and_gains_the_answer(shop, running):
    code = f"print('step 1'); {FAILING}"
    plain = captured([sys.executable, "-c", code], env=having(shop))
    run = captured(running(code), env=having(shop))
    assert (run.returncode, run.stdout) == (1, plain.stdout)
    assert run.stderr.startswith(plain.stderr + b"\nerrdex: exact match")
    assert FIX in run.stderr.decode()
    assert "You have Shop 2.0." in flat(run.stderr.decode())


@pytest.mark.parametrize(
    ("code", "status"),
    [
        (f"import sys; print({ERROR!r}, file=sys.stderr)", 0),
        ("import os; os.write(1, bytes(range(256)) * 9000); os.write(2, b'50%\\r100%')", 0),
        ("import sys; print(sys.stdin.read(), sys.argv); sys.exit(3)", 3),
        ("raise KeyError('mine')", 1),
        ("raise SystemExit('purse')", 1),
        ("import os; os.kill(os.getpid(), 9)", -9),
        (f"import os; print({ERROR!r}, flush=True); os.kill(os.getpid(), 15)", -15),
    ],
)
def test_without_a_failure_that_has_a_page_nothing_differs(running, code, status):
    commands = [sys.executable, "-c", code], running(code)
    plain, run = (captured([*each, "--site", "--help"], input=b"typed") for each in commands)
    assert (run.returncode, run.stdout, run.stderr) == (status, plain.stdout, plain.stderr)


@pytest.mark.parametrize(
    ("code", "status"),
    [
        (f"print('noise\\n' * 200_000, {ERROR!r}); raise SystemExit(4)", 4),
        (f"import os; os.write(1, bytes(9000)); os.write(2, b{ERROR!r}); os.abort()", -6),
    ],
)
def test_an_error_is_found_on_either_stream_however_the_job_ends(running, code, status):
    run = captured(running(code))
    assert run.returncode == status
    assert FIX.encode() in run.stderr


@pytest.mark.parametrize(
    "output",
    [
        "'été à Orléans\\n'.encode('latin-1')",
        "'“époque” – 5 €\\n'.encode('cp1252')",
        "'époque 学习\\n'.encode('utf-16')",
        "bytes(range(256))",
    ],
)
def test_an_error_is_found_after_output_that_is_not_utf_8(shop, running, output):
    code = f"import os; os.write(2, {output} * 500); {FAILING}"
    plain = captured([sys.executable, "-c", code], env=having(shop))
    run = captured(running(code), env=having(shop))
    assert run.stderr.startswith(plain.stderr + b"\nerrdex: exact match")


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be"])
def test_an_error_that_is_itself_in_utf_16_is_found(shop, running, encoding):
    code = f"import sys; sys.stderr.reconfigure(encoding={encoding!r}); {FAILING}"
    assert FIX.encode() in captured(running(code), env=having(shop)).stderr


def test_two_streams_into_one_file_stay_in_order(running):
    code = "import os\nfor n in range(500): os.write(1 + n % 2, b'%d ' % n)"
    run = subprocess.run(running(code), stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert list(map(int, run.stdout.split())) == list(range(500))


def test_the_releases_are_the_jobs_and_not_those_beside_errdex(shop, tmp_path):
    old = f"PYTHONPATH={shop}/1.0/site-packages"
    write(tmp_path, {"train": f"#!{sys.executable}\nraise SystemExit({ERROR!r})"})
    (tmp_path / "train").chmod(0o755)

    def told(*command):
        site = shop / "site"
        return flat(
            errdex("run", "--site", site, *command, status=1, fresh=True, env=having(shop)).stderr
        )

    said = told("env", old, sys.executable, "-c", FAILING)
    assert "You have Shop 1.0." in said and "not on your 1.0" in said
    assert "You have Shop 2.0" in told("./train")
    said = told("sh", "-c", f"echo {ERROR}; exit 1")
    assert FIX in said and "You have" not in said


def test_nothing_is_fetched_for_an_answer_that_nobody_asked_for(shop, index, tmp_path):
    shutil.copytree(shop / "index", index, dirs_exist_ok=True)
    command = "--data", shop / "data", sys.executable, "-c", FAILING
    assert FIX in errdex("run", *command, status=1, fresh=True, env=having(shop)).stderr
    assert not list(tmp_path.glob("cache/**/*.whl"))
    errdex("lookup", "--data", shop / "data", ERROR)
    assert list(tmp_path.glob("cache/**/*.whl"))


def test_a_job_that_answers_itself_is_not_answered_twice(shop, running):
    code = f"import errdex; errdex.install('{shop}/site'); {FAILING}"
    assert captured(running(code), env=having(shop)).stderr.count(FIX.encode()) == 1


def test_errdexs_own_trouble_leaves_the_status_alone(tmp_path):
    run = errdex("run", "--site", "nowhere", "--", "sh", "-c", "echo Oh no; exit 5", status=5)
    assert "the lookup failed: nowhere/search" in run.stderr
    assert "cannot run no-such-thing" in errdex("run", "no-such-thing", status=127).stderr
    assert "Permission denied" in errdex("run", tmp_path, status=126).stderr


def test_on_a_terminal_the_job_has_one_and_its_bytes_arrive_as_they_are_written(shop, running):
    code = f"""
import os, signal, sys
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGWINCH])
print(*map(os.isatty, range(3)), *os.get_terminal_size(2))
os.write(2, b"\\x1b[32m 50%\\r")
print("got", sys.stdin.readline().strip())
while os.get_terminal_size(2).columns != 72:
    signal.sigwait([signal.SIGWINCH])
{FAILING}
"""
    session = terminal(running(code), env=having(shop))
    session.expect_exact(b"True True True 111 30\r\n\x1b[32m 50%\r")
    session.sendline("yes")
    session.expect_exact(b"got yes\r\n")
    session.setwinsize(20, 72)
    session.expect_exact(f"{ERROR}\r\n\r\nerrdex: exact match".encode())
    session.read()
    assert session.wait() == 1


def test_only_the_stream_that_is_a_terminal_looks_like_one(running, tmp_path):
    line = shlex.join(running("import os; print(os.isatty(1), os.isatty(2))"))
    assert terminal(["sh", "-c", f"{line} > log"]).read() == b""
    assert (tmp_path / "log").read_bytes() == b"False True\n"


def test_each_signal_reaches_the_job_once_whoever_it_was_sent_to(running):
    session = terminal(running(LISTENING), echo=False)
    session.expect_exact("ready\r\n")
    sent = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]
    for number in sent:
        for send in (os.kill, os.killpg):
            send(session.pid, number)
            assert session.readline().strip() == number.name.encode()
            session.kill(signal.SIGUSR1)  # A second delivery would come before this one.
            assert session.readline().strip() == b"SIGUSR1"
    session.sendintr()
    assert session.readline().strip() == b"SIGINT"
    session.kill(signal.SIGUSR2)
    assert session.read().strip() == b""
    assert session.wait() == 7


def test_a_job_can_be_suspended_and_resumed_by_a_shell(running):
    shell = terminal(["bash", "--norc", "-i"], env=os.environ | {"PS1": "prompt>", "HISTFILE": ""})
    shell.sendline(shlex.join(running("print('re' + 'ady'); print(input() * 2); exit(6)")))
    shell.expect_exact("ready")
    shell.sendcontrol("z")
    shell.expect_exact("Stopped")
    shell.sendline('fg; echo "status $?"; exit')
    shell.expect_exact("exit(6)'\r\n")
    shell.sendline("ab")
    shell.expect_exact("abab\r\nstatus 6")


def test_a_signal_that_is_ignored_stays_ignored(running):
    code = "import signal; print(signal.getsignal(signal.SIGHUP).name)"
    assert captured(["nohup", *running(code)]).stdout == b"SIG_IGN\n"


def test_a_reader_that_leaves_ends_the_job(shop):
    with subprocess.Popen([*ERRDEX, "run", "--site", shop / "site", "yes"], stdout=-1) as run:
        run.stdout.read(2)
        run.stdout.close()
        assert run.wait(60) == -signal.SIGPIPE


def test_what_a_job_leaves_running_is_not_waited_for_and_can_still_print(running):
    code = "import os\nif not os.fork(): print(input())"
    with subprocess.Popen(running(code), stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
        assert run.wait(60) == 0
        assert run.communicate(b"later\n")[0] == b"later\n"


@pytest.mark.parametrize("job", ["seq 10", "yes", "sh -c 'echo lost; exit 4'"])
def test_output_that_cannot_be_written_is_a_failure_with_its_cause(job):
    run = captured(f"{shlex.join(ERRDEX)} run -- {job} > /dev/full", shell=True)
    assert run.returncode == (4 if "exit" in job else 1)
    assert run.stderr == b"errdex: cannot write the job's output: No space left on device\n"


def test_an_error_stream_that_cannot_be_written_is_a_failure_too():
    line = f"{shlex.join(ERRDEX)} run -- sh -c 'echo lost >&2' 2> /dev/full"
    assert captured(line, shell=True).returncode == 1


def test_a_pager_gets_its_keys_and_the_terminal_is_left_as_it_was(running):
    require(shutil.which("less"), "less")
    code = "help(str); print('got', input('name? '))"
    session = terminal(running(code), env=os.environ | {"TERM": "xterm", "MANPAGER": "less"})
    session.expect_exact("Help on class str")
    session.send("/zfill\r")
    session.expect_exact("Pad a numeric string")
    session.send("q")
    session.expect_exact("name? ")
    session.sendline("Ana")
    session.expect_exact("Ana\r\ngot Ana\r\n")
    assert session.getecho()
    assert session.wait() == 0


def test_a_full_screen_program_gets_each_key_from_its_input(running):
    code = """import curses, time
def main(screen):
    screen.addstr("ready")
    screen.nodelay(True)
    keys = ""
    while len(keys) < 2:
        time.sleep(0.02)
        keys += chr(key) if (key := screen.getch()) > 0 else ""
    return keys
print("got", curses.wrapper(main))"""
    session = terminal(running(code), env=os.environ | {"TERM": "xterm"})
    session.expect_exact("ready")
    session.send("a")
    session.send("b")
    session.expect_exact("got ab")
    assert session.wait() == 0


def test_what_is_typed_ahead_reaches_the_shell(running):
    job = shlex.join(running("import time; print('re' + 'ady'); time.sleep(0.5)"))
    shell = terminal(["sh", "-c", f'{job}; read line; echo "shell got $line"'])
    shell.expect_exact("ready")
    shell.sendline("next")
    shell.expect_exact("shell got next")
