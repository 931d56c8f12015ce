"""Looking up from a terminal, a program and an issue."""

import json
import os
import subprocess
import sys

import pytest
from helpers import ERRDEX, ROOT, errdex, record, write
from sample import FULL, GUIDE
from serving import SUB_PATH

import errdex as package

TILL = "TillError: The till @everyone was closed before the order <b>7</b> was paid"
NOTICE = TILL.removeprefix("TillError: ")
CRATE = "CrateError: A crate cannot hold {} bottles of this kind"
BREWERY = '  File "/env/site-packages/brewery/vat.py", line 3, in fill\n'
HOME = f"https://example.org{SUB_PATH}"


def test_piped_output_passes_through_before_the_answer(site):
    command = [*ERRDEX, "lookup", "--site", site]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        print("epoch 1", file=process.stdin, flush=True)
        assert process.stdout.readline() == "epoch 1\n"
        output, _ = process.communicate(TILL + "\n")
    assert process.returncode == 0
    assert output.startswith(TILL)
    assert "Call `pay` first" in output
    assert f"{HOME}errors/acme/shop/guided/" in output


def test_json_batch_and_the_function_agree(site, tmp_path):
    expected = {
        "id": "guided",
        "url": f"{HOME}errors/acme/shop/guided/",
        "confidence": "exact",
        "wording": "The till {till} was closed before the order {order} was paid",
        "explained": True,
        "values": {"till": "@everyone", "order": "<b>7</b>"},
    }
    answer = json.loads(errdex("lookup", "--site", site, "--json", text=TILL).stdout)
    [match] = answer["matches"]
    assert expected.items() <= match.items()
    assert (match["repo"], match["cause"]) == ("acme/shop", "Orders are paid at an open till.")
    assert json.loads(json.dumps(list(map(vars, package.lookup(TILL, site))))) == [match]
    write(tmp_path, {"q.jsonl": "".join(json.dumps({"text": text}) + "\n" for text in ("", TILL))})
    lines = errdex("lookup", "--site", site, "--batch", "q.jsonl").stdout.splitlines()
    assert list(map(json.loads, lines)) == [{"matches": []}, answer]


def every_form(site, paste):
    """The terminal's text and the reply, each on one line, and the first match."""
    text, reply = (
        " ".join(errdex("lookup", "--site", site, "--format", form, paste).stdout.split())
        for form in ("text", "reply")
    )
    return text, reply, package.lookup(paste, site)[0]


def test_the_solution_that_the_paste_shows_leads_everywhere(site):
    text, reply, match = every_form(site, CRATE.format("2.5"))
    for said in (text, reply):
        assert "What shows it: The message has a number with a decimal point." in said
        assert "Divide with `//`." in said
        assert "bigger" not in said
    assert "2.5" not in reply
    assert match.fix == "The count was divided with `/`. Divide with `//`."
    assert match.clue == "The message has a number with a decimal point."


@pytest.mark.parametrize(
    ("paste", "first"),
    [(CRATE.format(99), "bigger"), (BREWERY + CRATE.format("2.5"), "Divide")],
    ids=["none fits", "several fit"],
)
def test_otherwise_every_cause_is_listed_with_its_sign(site, paste, first):
    text, reply, match = every_form(site, paste)
    for said in (text, reply):
        assert "Divide" in said and "Ask the brewery." in said
        assert "What shows it" not in said
    assert ("The count is large." in text) == (first == "bigger") and "The count is large." in reply
    assert "**The fix depends on the cause.** 1. " in reply
    assert first in match.fix
    assert match.clue is None


def test_an_answer_for_a_caught_error_says_so(site):
    text, reply, match = every_form(site, f"{TILL}\nKeyError: 'x'")
    assert "This is for an earlier error. What ended the program was KeyError" in text
    assert reply.startswith("This is for an earlier error")
    assert (match.confidence, match.role) == ("likely", "earlier")


def test_a_partial_match_shows_the_readers_own_words(site):
    text, _, match = every_form(site, "TillError: The till 4 was closed before the ord")
    assert "Error The till 4 was closed before the ord Page The till {till}" in text
    assert match.message == "The till 4 was closed before the ord"


def test_without_a_page_the_answer_names_the_package_and_what_to_do(site):
    paste = BREWERY + "ValueError: the yeast is not what was ordered"
    said = errdex("lookup", "--site", site, paste, status=1).stdout
    assert "It was raised in brewery." in said
    assert "https://github.com/me/errors/issues/new" in said
    assert "yeast" not in said


def test_a_site_of_another_version_gets_one_line(tmp_path):
    write(tmp_path, {"site/search/start.json": {"layout": 1}})
    said = errdex("lookup", "--site", "site", TILL, status=2).stderr
    assert said == "site: was built by another version of errdex; use that, or build it again\n"
    write(tmp_path, {"mkdocs.yml": "extra: {errdex: {data: data}}", "data/a.yml": GUIDE})
    assert "site/ was not built by this version" in errdex("lookup", TILL).stderr


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "is empty"),
        ("\x01\x02\x03" * 99, "is binary"),
        ("till order", "only share words"),
        ("x" * 300_000, "last 200,000"),
    ],
    ids=range(4),
)
def test_no_match_exits_1_and_says_why(site, text, said):
    run = errdex("lookup", "--site", site, text=text, status=1)
    assert said in run.stdout + run.stderr


def test_a_failure_exits_2(site, tmp_path):
    assert "nowhere" in errdex("lookup", "--site", "nowhere", TILL, status=2).stderr
    write(tmp_path, {"q.jsonl": '{"text": "a"}\n{"txt": 1}'})
    assert (
        "q.jsonl: line 2" in errdex("lookup", "--site", site, "--batch", "q.jsonl", status=2).stderr
    )


def test_a_reply_mentions_nobody_and_holds_nothing_of_the_paste(address):
    assert errdex("lookup", "--site", address, "--format", "reply", TILL).stdout == (
        "**Cause.** Orders are paid at an open till.\n\n"
        "**Likeliest fix.** Call `pay` first; ask @\u200bsomeone about \\<b\\>#\u200b7\\</b\\>.\n\n"
        f"This is from a model-written guide. The fix was not run. More: {address}e/guided/\n"
    )


FAKE_GH = """#!/usr/bin/env python3
import json, pathlib, sys
log = pathlib.Path("comments.json")
comments = json.loads(log.read_text())
if sys.argv[1:4] == ["issue", "comment", "5"]:
    log.write_text(json.dumps([*comments, {"body": sys.stdin.read()}]))
print(json.dumps({"comments": comments}))
"""


@pytest.mark.parametrize(
    ("body", "replies"),
    [
        (f"$(touch hacked) `touch hacked`\n```\n{TILL}\n```", 1),
        ("TillError: The till 4 was closed before the order", 0),
        (FULL["errorMessage"], 0),
        ("Only the required fields are here", 0),
        (None, 0),
        (f"Sums are slow.\n```\nWARNING:shop.tills:{NOTICE}\nshop: 2.0\n```", 0),
        (f"Sums are slow.\nI0102 03:04:05.678901 77 till.cc:9] {NOTICE}", 0),
        (f"It stops here:\n{NOTICE}", 1),
    ],
    ids=["guide", "likely", "imported", "unexplained", "empty", "logged", "glog", "bare"],
)
def test_an_issue_is_answered_once_and_only_from_a_guide(address, tmp_path, body, replies):
    event = {"issue": {"number": 5, "title": "It broke", "body": body}}
    write(tmp_path, {"gh": FAKE_GH, "comments.json": [], "event.json": event})
    (tmp_path / "gh").chmod(0o755)
    settings = {
        "PATH": f"{tmp_path}:{os.environ['PATH']}",
        "ERRDEX_SITE": address,
        "GITHUB_EVENT_PATH": "event.json",
        "GITHUB_REPOSITORY": "a/b",
    }
    for _ in range(1 + replies):
        subprocess.run(
            [sys.executable, ROOT / "scripts/reply_to_issue.py"],
            env=os.environ | settings,
            check=True,
        )
    comments = json.loads((tmp_path / "comments.json").read_text())
    assert [comment["body"].endswith("e/guided/\n") for comment in comments] == [True] * replies
    assert not (tmp_path / "hacked").exists()


def test_a_warning_counts_as_guided_only_by_itself(index, tmp_path):
    warning = "A forklift may be present, but it has no driver"
    write(
        tmp_path,
        {"data/guides/a.yml": record(message=warning, severity="warning", solutions=["Hire."])},
    )
    errdex("lookup", "--data", "data", "--only-guided", warning)
    errdex("lookup", "--data", "data", "--only-guided", f"{warning}\nshop: 2.0", status=1)
