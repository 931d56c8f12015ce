"""`errdex run --check` turns a library's checks on, and answers only what is a mistake."""

import os
import subprocess
import sys

import pytest
from helpers import ERRDEX, errdex, record, sources, symptom, write
from shop_site import flat

SHOP = """import logging, os, warnings
def weigh(kilos):
    if os.environ.get("SHOP_STRICT") == "1" and kilos < 0:
        raise ValueError(f"the scale cannot show {kilos} kilos of anything")
    if os.environ.get("SHOP_UNITS") == "warn":
        warnings.warn(f"Converting units silently for {kilos} kilos on the scale")
def label(times=1):
    for _ in range(times * ("SHOP_LABELS" in os.environ)):
        logging.getLogger("shop").warning("LABEL CACHE MISS at the printer of the counter")
def wrap():
    warnings.warn("the wrapping paper is about to run out", stacklevel=2)
"""
CHECKS = [
    {"name": "negative weights", "variable": "SHOP_STRICT"},
    {"name": "mixed units", "variable": "SHOP_UNITS", "value": "warn"}
    | {"reports": "Converting units", "needsEvidence": True},
    {"name": "reprinting", "variable": "SHOP_LABELS", "reports": "LABEL CACHE", "repeats": 3},
]
GUIDES = [
    record("scale", "the scale cannot show {kilos} kilos of anything", solutions=["Tare it."]),
    record(
        "units",
        "Converting units silently for {kilos} kilos on the scale",
        solutions=[
            {"fix": "Weigh whole kilos.", "when": {"value": "kilos", "holds": "float"}},
            "Go on.",
        ],
    ),
    record("paper", "the wrapping paper is about to run out", solutions=["Order a roll."]),
    symptom(
        "labels",
        wordings=["LABEL CACHE MISS at the printer of the counter"],
        solutions=["Keep one."],
    ),
    symptom("takings", output=["takings nan"], solutions=["Count the drawer."]),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checks")
    write(folder, {"site-packages/shop/__init__.py": SHOP})
    write(folder / "data", {"sources.yml": sources(runChecks=CHECKS), "guides/a.json": GUIDES})
    errdex("build", "--data", "data", "--no-harvest", cwd=folder)
    return folder


@pytest.fixture
def run(folder, tmp_path):
    def running(code, *options, flags=("--check",), **variables):
        write(tmp_path, {"job.py": f"import shop\n{code}\n"})
        path = os.pathsep.join([str(folder / "site-packages"), str(tmp_path / "own")])
        job = sys.executable, *options, tmp_path / "job.py"
        return subprocess.run(
            [*ERRDEX, "run", *flags, "--site", folder / "site", "--", *job],
            env=os.environ | {"PYTHONPATH": path} | variables,
            capture_output=True,
            text=True,
            timeout=60,
        )

    return running


def test_a_correct_job_hears_only_which_checks_were_on(run):
    done = run("shop.weigh(2); shop.label(9)\nshop.label()\nshop.label(); print('sold')")
    assert (done.returncode, done.stdout) == (0, "sold\n")
    assert done.stderr.splitlines() == [
        "errdex: checking for negative weights (SHOP_STRICT), mixed units (SHOP_UNITS) and reprinting (SHOP_LABELS).",
        "errdex: the checks found nothing.",
    ]


def test_without_the_flag_no_check_is_on_and_no_warning_is_answered(run):
    done = run("shop.weigh(-1.5); shop.wrap()", flags=())
    assert done.returncode == 0 and "errdex" not in done.stderr.replace("errdex-", "")


def test_a_check_that_raises_is_answered_after_what_the_others_found(run):
    done = run("shop.weigh(1.5)\nshop.weigh(-1)")
    assert done.returncode == 1
    assert done.stderr.index("Weigh whole kilos.") < done.stderr.index("Tare it.")


def test_a_report_that_fits_a_solution_is_answered_once_with_the_readers_line(run, tmp_path):
    done = run("for _ in range(5):\n    shop.weigh(1.5)", "-Werror")
    assert done.returncode == 0 and done.stderr.count("Weigh whole kilos.") == 1
    assert f"errdex: found mixed units at {tmp_path}/job.py:3\n    shop.weigh(1.5)\n" in done.stderr


@pytest.mark.parametrize(("calls", "is_found"), [(2, False), (3, True)])
def test_a_report_counts_once_separate_calls_have_repeated_it(run, calls, is_found):
    done = run(f"for _ in range({calls}):\n    shop.label(4)")
    assert ("Keep one." in done.stderr) == is_found and "LABEL CACHE" not in done.stderr


def test_warnings_and_symptoms_are_answered_from_both_ends_of_a_long_output(run):
    done = run(
        "import sys; shop.wrap(); print('sold\\n' * 99_000, 'takings: nan', file=sys.stderr)"
    )
    assert done.returncode == 0 and "job.py:2: UserWarning: the wrapping" in done.stderr
    assert "Order a roll." in done.stderr and "Count the drawer." in done.stderr


def test_a_variable_that_is_set_stays_as_it_is(run):
    done = run("shop.weigh(-1)", SHOP_STRICT="0", SHOP_UNITS="warn")
    assert done.returncode == 0 and "UserWarning: Converting units" in done.stderr
    assert "Left as you set: SHOP_STRICT and SHOP_UNITS." in done.stderr


def test_the_jobs_own_start_up_file_still_runs_and_its_children_are_checked(run, tmp_path):
    write(tmp_path, {"own/sitecustomize.py": "import builtins; builtins.MINE = 7"})
    child = "import subprocess, sys; subprocess.run([sys.executable, '-c', 'import shop; shop.weigh(0.5)'])"
    done = run(f"print(MINE)\n{child}")
    assert done.stdout == "7\n" and "Weigh whole kilos." in done.stderr


def test_a_job_that_the_checks_do_not_reach_is_not_called_clean(folder):
    done = errdex("run", "--check", "--site", folder / "site", "--", "true", fresh=True)
    assert "no check was on" in flat(done.stderr) and "found nothing" not in done.stderr


def test_a_site_without_checks_refuses_before_the_job_starts(site, tmp_path):
    job = "touch", tmp_path / "ran"
    done = errdex("run", "--check", "--site", site, "--", *job, fresh=True, status=2)
    assert "runChecks" in done.stderr and not (tmp_path / "ran").exists()
