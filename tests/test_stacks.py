"""`errdex update` proves stacks, and answers and the doctor then give commands that really mend."""

import json
import re
import shlex
import shutil

import pytest
from agent import ask
from helpers import errdex, snapshot, write
from playwright.sync_api import expect
from serving import served
from test_twin_matchers import agreed_answers, files_in
from toy_stack import LATER, NEXT_PYTHON, PYTHON, Venv, publish, toy_index

import errdex as package

RING = "import till\nassert till.ring(1) == 1"
BROKEN = {
    "a name that an import needs": (
        "shop==3.0 shoplib==3.0 grain==2.0 till==0.1",
        RING,
        "Till 0.1 needs `shop.old`, which is missing from Shop 3.0.",
    ),
    "behaviour that only a trial shows": (
        "shop==3.0 shoplib==3.0 grain==2.0 till==0.2",
        RING,
        "Till 0.2 with Shop 3.0 failed a first step.",
    ),
    "a compiled package's name": (
        "shop==1.0 shoplib==1.0 grain==2.0",
        "import shop",
        "Shop 1.0 needs `grain.size`, which is missing from grain 2.0.",
    ),
    "the reader's old name": (
        "shop==3.0 shoplib==3.0 grain==2.0",
        "import shop\nshop.old",
        "shop.old is not in",
    ),
    "the reader's new name": (
        "shop==1.0 shoplib==1.0 grain==1.0",
        "import shop\nshop.new",
        "It was added in 2.0.",
    ),
    "a library without a table": (
        "shop==3.0 shoplib==3.0 grain==2.0 scales==1.0",
        "import scales",
        "scales/__init__.py:2: shop.old is not in shop 3.0.",
    ),
}
LISTS = {
    "freeze": "grain==2.0\nshop==3.0\nshoplib==3.0\ntill==0.1",
    "pip": "Package Version\n------- -------\ngrain   2.0\nShop    3.0\nshoplib 3.0\ntill    0.1",
    "conda": "grain  2.0  pypi_0  pypi\nshop   3.0  py_0    conda-forge\nshoplib  3.0  a\ntill   0.1  pypi_0  pypi",
    "report": "shop:    3.0\nshoplib: 3.0\ngrain:   2.0\ntill: 0.1\nsystem info: Linux",
}
GPU = "grain==2.0\nshop==2.0\nshoplib==2.0\n"
PLUGINS = {
    f"{GPU}shop-gpu1==3.0": "pip install shop==3.0 shoplib==3.0",
    f"{GPU}shop-gpu1==2.0\ntill==0.3": "pip install shop==3.0 till==0.3 shoplib==3.0 shop-gpu1==3.0",
    f"{GPU}shop-gpu1==2.0\ntill==0.3\ngpu-kit==1.0": (
        'pip install "shop[gpu1]==3.0" till==0.3 shoplib==3.0 shop-gpu1==3.0'
    ),
    "shop==3.0\nshop-gpu1==3.0\nshop-gpu2==3.0": "pip uninstall -y shop-gpu1",
    "shop==3.0\nshoplib==3.0\nshop-gpu2==3.0\n| Driver Version: 150.1 |": (
        'pip uninstall -y shop-gpu2 && pip install "shop[gpu1]==3.0" shop-gpu1==3.0'
    ),
}
DEVICE = "RuntimeError: No device was found in any of the usual places"


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("toy")
    with toy_index(folder) as env:
        errdex("update", "--data", "data", cwd=folder, env=env, fresh=True)
        publish(folder / "index", LATER, f"=={NEXT_PYTHON}.*")
        errdex("update", "--data", "data", cwd=folder, env=env, fresh=True)
        errdex("build", "--data", "data", cwd=folder, env=env, fresh=True)
        yield folder, env


def doctor(toy, venv, *words, status=1):
    folder, env = toy
    options = "--python", venv.python, "--data", folder / "data", "--json"
    return json.loads(errdex("doctor", *words, *options, env=env, status=status).stdout)


def first(toy, paste):
    return package.lookup(paste, toy[0] / "site")[0]


def test_each_release_gets_the_neighbours_of_its_day(toy):
    assert (toy[0] / "data/stacks/stacks.tsv").read_text().splitlines()[1:] == [
        f"1.0\t{PYTHON}\tgrain==1.0 shop==1.0 shoplib==1.0 till==0.1",
        f"2.0\t{PYTHON}\tgrain==2.0 shop==2.0 shoplib==2.0 till==0.2",
        f"3.0\t{PYTHON}\tgrain==2.0 shop==3.0 shoplib==3.0 till==0.3",
    ]
    assert f"till\t0.2\t3.0\t{PYTHON}\tTypeError" in (toy[0] / "data/stacks/trials.tsv").read_text()
    assert "4.0" in (toy[0] / "data/sources.yml").read_text()


def test_adding_releases_gives_the_tables_that_starting_afresh_does(toy, tmp_path):
    data = shutil.copytree(toy[0] / "data", tmp_path / "data")
    for name in ("fingerprints", "names"):
        shutil.rmtree(data / name)
    errdex("update", "--data", data, env=toy[1], fresh=True)
    assert snapshot(data) == snapshot(toy[0] / "data")


def test_a_new_library_gets_its_place_in_the_stacks_that_there_are(toy, tmp_path):
    data = shutil.copytree(toy[0] / "data", tmp_path / "data")
    stacks = data / "stacks/stacks.tsv"
    stacks.write_text(re.sub(r" till==\S+", "", stacks.read_text()))
    said = errdex("update", "--data", data, env=toy[1], fresh=True).stderr
    assert stacks.read_text() == (toy[0] / "data/stacks/stacks.tsv").read_text(), said


@pytest.mark.parametrize("case", BROKEN)
@pytest.mark.parametrize("way", ["paste", "doctor"])
def test_every_command_mends_the_environment(toy, tmp_path, case, way):
    pins, code, problem = BROKEN[case]
    venv = Venv(tmp_path, toy[1], pins)
    paste = venv.failure(code)
    assert paste
    if way == "doctor":
        found = doctor(toy, venv, write(tmp_path, {"a.py": code}) / "a.py")
        assert problem in found["problems"][0]
    elif "first step" in problem:
        paste += "\nshop==3.0"  # No frame is in shop, so only the reader can say.
    commands = found["commands"] if way == "doctor" else first(toy, paste).commands
    assert commands
    for command in commands:
        venv = Venv(tmp_path, toy[1], pins)
        venv.install(*shlex.split(command))
        assert not venv.failure(code), command
    assert doctor(toy, venv, status=0)["problems"] == []


def test_the_upgrade_leads_for_a_librarys_line_and_the_answer_says_what_it_saw(toy, tmp_path):
    paste = Venv(tmp_path, toy[1], "shop==3.0 shoplib==3.0 grain==2.0 till==0.2").failure(RING)
    assert package.lookup(paste, toy[0] / "site") == []  # Nothing shows the release of shop.
    said = errdex("lookup", "--site", toy[0] / "site", f"{paste}\nshop==3.0").stdout
    assert "You have Shop 3.0 and Till 0.1 to 0.2, which do not work together." in " ".join(
        said.split()
    )
    assert "Install pip install shop==3.0 till==0.3\n" in said


def test_a_guide_that_installs_a_package_without_a_table_is_refused(toy, tmp_path):
    data = shutil.copytree(toy[0] / "data", tmp_path / "data")
    guide = data / "guides/all.json"
    guide.write_text(guide.read_text().replace("shop>=2", "shpo>=2"))
    said = errdex("check", "--data", data, env=toy[1], status=1).stderr
    assert "all.json: there is no table of the releases of shpo" in said


def test_what_needs_another_python_gets_no_command(toy, tmp_path):
    venv = Venv(tmp_path, toy[1], "shop==3.0 shoplib==3.0 grain==2.0")
    data = shutil.copytree(toy[0] / "data", tmp_path / "data")
    with (data / "stacks/stacks.tsv").open("a") as stacks:
        stacks.write(f"4.0\t{NEXT_PYTHON}\tgrain==2.0 shop==4.0 shoplib==4.0\n")
    write(tmp_path, {"a.py": "import shop\nshop.latest"})
    found = doctor((tmp_path, toy[1]), venv, "a.py")
    assert (found["commands"], found["python"]) == ([], [NEXT_PYTHON])


def test_an_old_project_gets_the_newest_stack_with_its_names_and_requirements(toy, tmp_path):
    venv = Venv(tmp_path, toy[1], "grain==2.0")
    files = {
        "train.py": "import shop, till\nshop.old, till.ring",
        "requirements.txt": "till<0.3 # old\nshop==0.1",
    }
    found = doctor(toy, venv, write(tmp_path / "project", files))
    assert found["commands"] == ["pip install shop==2.0 till==0.2 shoplib==2.0"]
    assert "`shop==0.1`" in found["notes"][0] and "that of Shop 2.0" in found["notes"][1]


def test_a_package_without_a_table_is_left_working(toy, tmp_path):
    venv = Venv(tmp_path, toy[1], "shop==2.0 shoplib==2.0 grain==2.0 till==0.3 oven==1.0")
    assert doctor(toy, venv)["commands"] == ["pip install shop==2.0 till==0.2"]


def test_a_library_that_serves_other_frameworks_clashes_only_where_it_is_used(
    toy, tmp_path, page, address
):
    code, pins = "import radio\nradio.play()", "shop==3.0 shoplib==3.0 grain==2.0 radio==1.0"
    venv, listing = Venv(tmp_path, toy[1], pins), pins.replace(" ", "\n")
    assert doctor(toy, venv, status=0)["problems"] == []
    found = doctor(toy, venv, write(tmp_path, {"a.py": code}) / "a.py")
    assert "Radio 1.0 with Shop 3.0 failed a first step" in found["problems"][0]
    pastes = [listing, f"{venv.failure(code)}\n{listing}"]
    unused, used = agreed_answers(page, address, files_in(toy[0] / "site"), pastes)
    assert unused.sound and used.hits[0].diagnosis.commands == found["commands"]
    venv.install(*shlex.split(found["commands"][0]))
    assert not venv.failure(code)


def test_the_doctor_runs_nothing_of_the_environment_or_the_folder(toy, tmp_path):
    venv = Venv(tmp_path, toy[1], "shop==2.0 shoplib==2.0 grain==2.0")
    trap = f"import os; os.mkdir({str(tmp_path / 'ran')!r})\n"
    write(
        next(tmp_path.glob("venv/lib/*/site-packages")),
        dict.fromkeys(["a.pth", "sitecustomize.py"], trap),
    )
    write(tmp_path, dict.fromkeys(["site.py", "os.py", "a.py"], trap))
    assert doctor(toy, venv, "a.py", status=0)["releases"]["shop"] == "2.0"
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("python", "cause"), [("nowhere", "no such Python"), ("/bin/true", "does not answer")]
)
def test_the_doctor_says_when_it_cannot_check(toy, python, cause):
    assert (
        cause
        in errdex(
            "doctor", "--python", python, "--data", toy[0] / "data", env=toy[1], status=2
        ).stderr
    )


def test_an_agent_can_ask_the_doctor(toy, tmp_path):
    venv = Venv(tmp_path, toy[1], BROKEN["a name that an import needs"][0])
    _, [(text, is_error)] = ask(toy[0] / "site", ("doctor", {"python": venv.python}))
    assert "pip install shop==3.0 till==0.3" in text and not is_error


@pytest.mark.parametrize("form", LISTS)
def test_a_package_list_gets_the_doctors_answer(toy, form):
    match = first(toy, LISTS[form])
    assert (match.id, match.commands[0]) == ("misfit", "pip install shop==3.0 till==0.3")
    said = errdex(
        "lookup", "--site", toy[0] / "site", LISTS[form].replace("0.1", "0.3"), status=1
    ).stdout
    assert "Nothing in this list is known to clash." in said


@pytest.mark.parametrize("paste", PLUGINS, ids=range(len(PLUGINS)))
def test_a_plugin_moves_with_the_runtime_and_suits_the_driver(toy, paste):
    assert PLUGINS[paste] in first(toy, paste).commands


def test_a_guide_can_ask_for_a_release_and_speaks_of_the_readers_device(toy):
    assert first(toy, DEVICE).clue is None
    assert first(toy, f"GPU kit 2 is here\n{DEVICE}").fix == "Install `shop[gpu2]`."
    old = first(toy, f"shop==1.0\nshoplib==1.0\n{DEVICE}")
    assert (old.fix, old.commands) == (
        "Old shops have no devices.",
        ["pip install shop==3.0 shoplib==3.0 grain==2.0"],
    )
    runtime = first(
        toy, "shop==2.0\nRuntimeError: shoplib 1.0 is too old for this shop, which needs 2.0"
    )
    assert runtime.commands[0] == "pip install shop==2.0 shoplib==2.0"


@pytest.mark.parametrize(("version", "line"), [("1.0", 7), ("2.0", 8), ("3.0", 10)])
def test_a_traceback_gives_its_release_and_that_releases_line(toy, tmp_path, version, line):
    paste = Venv(tmp_path, toy[1], f"shop=={version} grain==1.0").failure(
        "import shop\nshop.buy(-1)"
    )
    for text in (paste, f"shop=={version}\n{paste.splitlines()[-1]}"):
        match = first(toy, text)
        assert match.releases == {"shop": [version, version]}
        assert (
            match.source == f"https://github.com/acme/shop/blob/v{version}/shop/__init__.py#L{line}"
        )
    assert first(toy, paste.replace(f"line {line}", "line 99")).releases == {}


def test_an_attribute_that_went_is_a_mismatch(toy):
    match = first(
        toy,
        "  File \"/e/site-packages/till/a.py\", line 1, in f\nAttributeError: 'Cart' object has no attribute 'items'",
    )
    assert match.history["spans"] == [["1.0", "2.0"]] and match.commands[0].startswith(
        "pip install shop==2.0"
    )


def test_for_a_name_that_came_later_the_core_rises_no_further_than_it_must(toy):
    found = first(toy, "shop==1.0\nAttributeError: module 'shop' has no attribute 'new'")
    assert found.commands[0].startswith("pip install shop==2.0")


def test_a_names_history_leads_before_a_cause_that_is_only_the_last_one_left(toy, tmp_path):
    venv = Venv(tmp_path, toy[1], "shop==3.0 shoplib==3.0 grain==2.0")
    script = write(tmp_path, {"a.py": "import shop\nshop.old"}) / "a.py"
    paste = venv.failure(f"import runpy; runpy.run_path({str(script)!r})")
    assert "2.0 is the last release that has it" in first(toy, paste).fix


def test_both_matchers_say_the_same(toy, tmp_path, page, address):
    pastes = [Venv(tmp_path, toy[1], pins).failure(code) for pins, code, _ in BROKEN.values()]
    pastes.append(
        Venv(tmp_path, toy[1], "shop==2.0 grain==1.0").failure("import shop\nshop.buy(-1)")
    )
    pastes += (
        *LISTS.values(),
        *PLUGINS,
        f"GPU kit 2\n{DEVICE}",
        f"shop==1.0\ntill==0.1\n{DEVICE}",
        GPU,
    )
    files = files_in(toy[0] / "site")
    agreed_answers(page, address, files, pastes)


def test_the_compatibility_page(toy, page, violations):
    with served(toy[0] / "site") as address:
        page.goto(address + "compatibility/?library=till")
        rows = page.locator("[data-bars]:visible")
        expect(rows).to_have_text(["0.3Shop 3.0", "0.1 to 0.2Shop 1.0 to 2.0"])
        assert rows.last.locator("s").get_attribute("title") == "Shop 3.0"
        page.fill("#paste", LISTS["pip"])
        command = page.locator(".errdex-command").first
        command.get_by_role("button", name="uv").click()
        expect(command.locator("code")).to_contain_text("uv pip")
        command.get_by_role("button", name="Copy").click()
        expect(command).to_contain_text("Copied")
        assert (
            page.evaluate("navigator.clipboard.readText()") == "uv pip install shop==3.0 till==0.3"
        )
        assert violations() == []


def test_fingerprints_are_fetched_after_the_first_answer(toy, tmp_path, page):
    paste = Venv(tmp_path, toy[1], "shop==2.0 grain==1.0").failure("import shop\nshop.buy(-1)")
    with served(toy[0] / "site") as address:
        held = []
        page.context.route("**/search/prints/*", lambda route: held.append(route))
        page.goto(address)
        page.fill("#paste", paste)
        expect(page.locator("#paste-status")).to_have_text("Found it.")
        page.keyboard.press("Enter")
        while not held:
            page.wait_for_timeout(20)
        held[0].continue_()
        expect(page.locator("#your-source")).to_have_text("See this line in Shop 2.0")
