"""Nothing in a reply is live, and a crash is never taken for "no match"."""

import os
import subprocess
import sys
from unittest.mock import Mock

import pytest
from click.testing import CliRunner
from helpers import ROOT, write

from errdex.cli.main import main
from errdex.match.matcher import Matcher
from errdex.match.reply import reply_text


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("See GH-123 and gh-4.", "See `GH-123` and `gh-4`."),
        ("(https://github.com/a/b_c/issues/1).", "(`https://github.com/a/b_c/issues/1`)."),
        ("www.github.com/a/b/commit/a5c3785", "`www.github.com/a/b/commit/a5c3785`"),
        ("A :big_smile: @you", "A :\u200bbig\\_smile: @\u200byou"),
        ("a/b#1", "a/b#\u200b1"),
        ("Since a5c3785..0123456", "Since `a5c3785`..`0123456`"),
        ("a/b@a5c3785", "a/b@\u200b`a5c3785`"),
        ("`x`GH-1`y`", "`x`\u200b`GH-1`\u200b`y`"),
        ("``a`GH-1``", "a\\`\u200b`GH-1`"),
        ("`GH-1`, float32 and 0.0000001", "`GH-1`, float32 and 0.0000001"),
    ],
)
def test_what_github_would_link_is_code_or_broken_up(text, reply):
    assert reply_text(text) == reply


def test_a_crash_in_a_lookup_exits_2(site, monkeypatch):
    arguments = ["lookup", "--site", str(site), "qqqq"]
    assert CliRunner().invoke(main, arguments).exit_code == 1
    monkeypatch.setattr(Matcher, "match", Mock(side_effect=RuntimeError("a bug")))
    run = CliRunner().invoke(main, arguments)
    assert run.exit_code == 2 and "RuntimeError: a bug" in run.stderr


def test_the_replying_script_fails_when_errdex_cannot_start(tmp_path):
    event = {"issue": {"number": 5, "title": "It broke"}}
    write(tmp_path, {"event.json": event, "errdex/__init__.py": "raise ImportError"})
    settings = {"ERRDEX_SITE": "site", "GITHUB_EVENT_PATH": "event.json"}
    script = [sys.executable, ROOT / "scripts/reply_to_issue.py"]
    run = subprocess.run(script, env=os.environ | settings, capture_output=True)
    assert run.returncode and b"ImportError" in run.stderr
