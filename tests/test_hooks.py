"""The answer within a running Python: a script, a Jupyter kernel, IPython and pytest."""

import html
import subprocess
import sys
import tomllib

import pytest
from helpers import ROOT, write
from jupyter_client.manager import start_new_kernel
from shop_site import ERROR, FAILING, FIX, flat, having

import errdex


@pytest.fixture
def python(shop, tmp_path):
    (tmp_path / "site").symlink_to(shop / "site")

    def run(*arguments, version="2.0", **variables):
        env = having(shop, version) | variables
        return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, env=env)

    return run


def test_an_exception_is_looked_up_with_its_frames_and_its_cause(shop, site):
    brewery = compile("raise ValueError(words)", "/e/site-packages/brewery/a.py", "exec")
    with pytest.raises(ValueError) as raised:
        exec(brewery, {"words": "A crate cannot hold 9 bottles of this kind"})
    assert errdex.lookup(raised.value, site)[0].fix.endswith("Ask the brewery.")
    assert not errdex.lookup(str(raised.value), site)[0].clue

    wrapper = RuntimeError("step failed")
    wrapper.__cause__ = ValueError(ERROR.removeprefix("ValueError: "))
    assert errdex.lookup(wrapper, shop / "site")[0].values == {"n": "-1"}
    with pytest.raises(TypeError, match="text or an exception, not NoneType"):
        errdex.lookup(None, site)


@pytest.mark.parametrize(
    ("code", "version", "said"),
    [
        (FAILING, "2.0", "Verified on Shop 2.0."),
        (FAILING, "1.0", "Verified on Shop 2.0, not on your 1.0."),
        ("import shop; shop.pay(0)", "2.0", "Fix 2 is verified on Shop 2.0."),
        ("import shop; shop.pay(0)", "1.0", "Fix 2 is verified on Shop 2.0, not on your 1.0."),
        (f"import shop; shop.__version__ = '0.9'; {FAILING}", "2.0", "You have Shop 0.9."),
        (f"import os; os.chdir('/'); {FAILING}", "2.0", FIX),
    ],
)
def test_a_script_gets_the_answer_once_under_its_own_traceback(python, code, version, said):
    plain = python("-c", f"\n{code}", version=version)
    installing = "import errdex; errdex.install('site'); errdex.install('site')"
    run = python("-c", f"{installing}\n{code}", version=version)
    assert run.returncode == 1
    assert run.stderr.startswith(f"{plain.stderr}\nerrdex: exact match")
    assert flat(run.stderr).count(said) == 1


def test_threads_are_answered_and_an_earlier_hook_still_runs(python):
    code = f"""
import errdex, shop, sys, threading
sys.excepthook = lambda *_: print("my hook", file=sys.stderr)
errdex.install()
thread = threading.Thread(target=shop.pay, args=[0])
thread.start(); thread.join()
{FAILING}
"""
    in_thread, in_main = python("-c", code).stderr.split("my hook")
    assert "Exception in thread" in in_thread and "Fill it." in in_thread
    assert FIX in in_main


@pytest.mark.parametrize(
    ("installing", "code", "more"),
    [
        ("errdex.install()", "raise KeyError('purse')", ""),
        ("errdex.install()", "raise KeyboardInterrupt", ""),
        ("errdex.install(); sys.modules['errdex.integrations.auto_explain'] = None", FAILING, ""),
        ("errdex.install('nowhere')", FAILING, "errdex: the lookup failed:"),
    ],
)
def test_without_an_answer_the_traceback_is_as_ever(python, installing, code, more):
    plain = python("-c", f"\n{code}")
    run = python("-c", f"import errdex, sys; {installing}\n{code}")
    assert (run.returncode, run.stderr[: len(plain.stderr)]) == (plain.returncode, plain.stderr)
    added = run.stderr.removeprefix(plain.stderr).strip()
    assert added.startswith(more) and len(added.splitlines()) == bool(more)


HYDRA = """import hydra
@hydra.main(version_base=None)
def main(config): {}
main()"""
TYPER = "import typer\ndef main(): shop.buy(-1)\ntyper.run(main)"
RICH = "import rich.traceback; rich.traceback.install()"
INSTALL = "errdex.install('site')"


def with_and_without(python, tmp_path, script, *arguments):
    """Gives what errdex adds to a script's standard error, and checks that nothing else differs."""
    opening = "import errdex, os, shop, sys\nif 'PLAIN' in os.environ: errdex.install = str"
    write(tmp_path, {"job.py": f"{opening}\n{script}"})
    run, plain = python("job.py", *arguments), python("job.py", *arguments, PLAIN="1")
    assert (run.returncode, run.stdout) == (plain.returncode, plain.stdout)
    assert run.stderr.startswith(plain.stderr)
    return run.stderr.removeprefix(plain.stderr)


@pytest.mark.parametrize(
    "script",
    [
        f"{INSTALL}\n{HYDRA.format('shop.buy(-1)')}",
        f"{INSTALL}\n" + HYDRA.format("hydra.utils.call({'_target_': 'shop.buy', 'n': -1})"),
        f"{INSTALL}\n{TYPER}",
        f"{INSTALL}; os.environ['TYPER_STANDARD_TRACEBACK'] = '1'\n{TYPER}",
        f"{INSTALL}; {RICH}; shop.buy(-1)",
        f"{RICH}; {INSTALL}; shop.buy(-1)",
        f"{INSTALL}\ntry: shop.buy(-1)\nexcept ValueError: sys.exit(3)",
    ],
    ids=["hydra", "hydra-call", "typer", "typer-plain", "rich-after", "rich-before", "exit"],
)
def test_an_error_is_answered_once_whoever_prints_it(python, tmp_path, script):
    assert with_and_without(python, tmp_path, script).count(FIX) == 1


@pytest.mark.parametrize(
    "code",
    [
        "try: shop.buy(-1)\nexcept ValueError: import traceback; traceback.print_exc()",
        "try: shop.buy(-1)\nexcept ValueError: sys.exit(0)",
        "try: sys.exit(2)\nfinally: raise KeyError('mine')",
        "import code; code.InteractiveInterpreter(globals()).runsource('shop.buy(-1)')",
    ],
)
def test_an_error_that_ends_nothing_is_not_answered(python, tmp_path, code):
    hook = "sys.excepthook = sys.__excepthook__"
    assert not with_and_without(python, tmp_path, f"{INSTALL}; {hook}\n{code}")


def test_a_replaced_hook_is_answered_from_data_that_has_no_catalog_yet(python, shop, tmp_path):
    (tmp_path / "site").unlink()
    write(tmp_path, {"mkdocs.yml": f"extra: {{errdex: {{data: [{shop}/data]}}}}"})
    code = f"import errdex, sys; errdex.install(); sys.excepthook = sys.__excepthook__; {FAILING}"
    assert FIX in python("-c", code, ERRDEX_CACHE=str(tmp_path / "cache")).stderr


CHILDREN = {
    "process": "child = context.Process(target=shop.buy, args=[-1]); child.start(); child.join()",
    "pool": "with context.Pool(1) as pool: pool.map(shop.buy, [-1])",
    "executor": "with futures.ProcessPoolExecutor(1, context) as pool: pool.submit(shop.buy, -1).result()",
}


@pytest.mark.parametrize("method", ["fork", "spawn", "forkserver"])
@pytest.mark.parametrize("kind", CHILDREN)
def test_the_error_of_a_child_process_is_answered_once(python, tmp_path, method, kind):
    script = f"""if __name__ == "__main__":
    {INSTALL}
    import multiprocessing
    from concurrent import futures
    context = multiprocessing.get_context(sys.argv[1])
    {CHILDREN[kind]}"""
    assert with_and_without(python, tmp_path, script, method).count(FIX) == 1


@pytest.mark.parametrize(
    ("code", "answers"),
    [
        ("shop.buy(-1)", 1),
        (f"{INSTALL}; {RICH}; shop.buy(-1)", 1),
        ("raise KeyboardInterrupt", 0),
        ("sys.exit(4)", 0),
        ("1 +", 0),
    ],
)
def test_a_script_that_errdex_starts_runs_as_under_python(python, tmp_path, code, answers):
    told = "print(__name__, __file__, __spec__, sys.argv, sys.path)"
    write(tmp_path, {"in/job.py": f"import errdex, shop, sys; {told}\n{code}"})
    run = python("-m", "errdex", "in/job.py", "--help")
    plain = python("in/job.py", "--help")
    assert (run.returncode, run.stdout) == (plain.returncode, plain.stdout)
    assert run.stderr.split("\nerrdex: ")[0] == plain.stderr.split("\nerrdex: ")[0]
    assert run.stderr.count(FIX) == answers


@pytest.mark.parametrize(
    ("before", "code"),
    [
        ("sys", "import errdex"),
        ("multiprocessing, sys, traceback", "import errdex; errdex.install()"),
    ],
)
def test_nothing_is_loaded_before_an_error(python, before, code):
    code = f"import {before}; had = {{*sys.modules}}; {code}; print(*{{*sys.modules}} - had)"
    loaded = set(python("-c", code).stdout.split())
    hooks = {f"errdex.integrations{name}" for name in ("", ".endings", ".notebook", ".script")}
    assert loaded - {"__future__"} == {"errdex", "errdex.errors", *hooks}


@pytest.fixture
def cell(shop, tmp_path):
    """Runs code in a real kernel, and gives its outputs by kind, in order."""
    env = having(shop) | {"IPYTHONDIR": str(tmp_path)}
    manager, client = start_new_kernel(env=env, cwd=shop)

    def run(code):
        sent = []
        client.execute_interactive(code, output_hook=sent.append, stop_on_error=False, timeout=60)
        shown = ("error", "display_data", "stream")
        return {each["msg_type"]: each["content"] for each in sent if each["msg_type"] in shown}

    yield run
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def test_a_notebook_gets_a_folded_card_under_the_traceback(cell):
    assert cell("%load_ext errdex") == {}
    outputs = cell(FAILING)
    assert list(outputs) == ["error", "display_data"]
    card = outputs["display_data"]["data"]["text/html"]
    summary, body = card.split("</summary>")
    assert card.startswith("<details") and " open" not in summary
    assert html.escape(FIX) in summary and "<b>one" not in card
    assert "You have Shop 2.0" in body
    assert 'href="https://example.org/errors/acme/shop/negative/"' in body

    summary = cell("shop.pay(0)")["display_data"]["data"]["text/html"].split("</summary>")[0]
    assert "Paying takes coins." in summary and "police" not in summary
    assert list(cell("1 / 0")) == ["error"]
    assert list(cell("1 +")) == ["error"]
    cell("%unload_ext errdex")
    assert list(cell(FAILING)) == ["error"]
    cell("import errdex; errdex.install('nowhere')")
    assert "the lookup failed" in cell(FAILING)["display_data"]["data"]["text/plain"]


def test_a_script_that_a_cell_runs_gets_its_card_once(cell, tmp_path):
    leaving = "import shop, sys\ntry: shop.buy(-1)\nexcept ValueError: sys.exit(1)"
    write(tmp_path, {"job.py": FAILING, "leaving.py": leaving})
    cell("%load_ext errdex")
    for script in ("job.py", "job.py", "leaving.py"):
        outputs = cell(f"%run {tmp_path / script}")
        assert list(outputs) == ["error", "display_data"]
        assert FIX in outputs["display_data"]["data"]["text/plain"]
        assert cell("pass") == {}


def test_ipython_in_a_terminal_gets_the_text(python, tmp_path):
    run = python("-m", "IPython", "--ext=errdex", "-c", FAILING, IPYTHONDIR=str(tmp_path))
    traceback, answer = run.stdout.split("errdex: exact match")
    assert "Traceback" in traceback and FIX in answer and "<details" not in answer


SUITE = {
    "test_a.py": """
import pytest, shop
@pytest.fixture
def paid(): shop.pay(0)
def test_elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shop.buy(-1)
def test_set_up(paid): pass
def test_mine(): assert 1 == 2
@pytest.mark.xfail
def test_expected(): shop.buy(-2)
def test_good(): pass
""",
    "test_b.py": "import shop\nshop.buy(-3)",
}


@pytest.fixture
def tested(python, tmp_path):
    write(tmp_path, SUITE)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    options = ["-p", project["entry-points"]["pytest11"]["errdex"], *SUITE]

    def run(*more):
        command = "-m", "pytest", "--continue-on-collection-errors", *options, *more
        done = python(*command, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
        assert "2 failed, 1 passed, 1 xfailed, 2 errors" in done.stdout, done.stdout + done.stderr
        return done.stdout

    return run


def test_pytest_adds_the_answer_to_each_failure_that_has_one(tested, tmp_path):
    _, *reports = tested("--errdex", "--junit-xml=out.xml").split("\n___")
    collecting, set_up, elsewhere, mine = reports
    assert "cannot buy -3" in collecting.partition("errdex: exact match")[2]
    assert "Fill it." in set_up
    assert FIX in elsewhere and "You have Shop 2.0" in elsewhere
    assert "errdex:" not in mine
    assert (tmp_path / "out.xml").read_text().count("errdex: exact match") == 3


def test_pytest_is_left_alone_without_the_flag_and_told_once_of_a_bad_site(tested):
    assert "errdex:" not in tested()
    assert tested("--errdex", "--errdex-site=nowhere").count("the lookup failed") == 1


PATCHED = """
import pkgutil, pytest, shop, sys
from unittest.mock import Mock
@pytest.mark.parametrize("name", [
    "json.loads", "builtins.open", "io.open", "pathlib.Path.read_bytes", "time.monotonic",
    "pathlib.PosixPath.read_bytes", "os.chdir", "textwrap.shorten",
])
def test_patched(name, monkeypatch, request):
    monkeypatch.setattr(name, patch := Mock(side_effect=OSError))
    request.addfinalizer(lambda: pkgutil.resolve_name(name) is patch or 1 / 0)
    shop.buy(-1)
def test_blocked_module(monkeypatch):
    monkeypatch.setitem(sys.modules, "importlib.metadata", None)
    shop.buy(-1)
def test_removed_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tmp_path.rmdir()
    shop.buy(-1)
"""


def test_pytest_answers_while_a_patch_is_on_and_leaves_it_on(python, tmp_path):
    write(tmp_path, {"test_it.py": PATCHED})
    command = "-m", "pytest", "-p", "errdex.integrations.pytest_plugin", "--errdex", "--tb=short"
    report = python(*command, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1").stdout
    assert " 10 failed in " in report and report.count(FIX) == 10, report


def test_a_script_is_told_the_variables_of_its_failing_line(python, tmp_path):
    code = (
        "import errdex, shop\nerrdex.install('site')\ncounts = (-1, 'hunter2')\nshop.buy(counts[0])"
    )
    (script := tmp_path / "buy.py").write_text(code)
    said = python(str(script)).stderr.partition("errdex:")[2]
    assert "`counts`: tuple of 2 {int, str}" in said and "hunter2" not in said
