"""What coding agents get: the server's tools, and `llms.txt`."""

import re
import subprocess
import sys
from urllib.parse import unquote

from agent import ask
from helpers import errdex
from serving import SUB_PATH


def test_an_agent_goes_from_a_paste_to_the_whole_guide(site):
    paste = "CrateError: A crate cannot hold 2.5 bottles of this kind"
    tools, [found, guide, unknown, no_guide, no_names, wrong] = ask(
        site,
        ("lookup_error", {"text": paste}),
        ("get_guide", {"id_or_class": "causes"}),
        ("lookup_error", {"text": "KeyError: 'mine'"}),
        ("get_guide", {"id_or_class": "../nothing"}),
        ("name_history", {"name": "shop.pack"}),
        ("lookup_error", {"text": 5}),
    )
    assert [tool.name for tool in tools] == ["lookup_error", "get_guide", "name_history", "doctor"]
    assert all(tool.description and tool.annotations.read_only_hint for tool in tools)
    assert "Divide with `//`." in found[0] and "bigger" not in found[0]
    assert "best first: causes (exact)" in found[0]
    assert "Take a bigger one." in guide[0] and "Before:" in guide[0]
    assert "no page matches" in unknown[0]
    assert "No page has the id or class '../nothing'" in no_guide[0]
    assert "No table of names has 'shop.pack'" in no_names[0]
    assert [found[1], guide[1], unknown[1]] == [False] * 3
    assert [no_guide[1], no_names[1], wrong[1]] == [True] * 3


def test_a_server_that_cannot_start_says_why():
    assert "nowhere/search" in errdex("mcp", "--site", "nowhere", status=1, text="").stderr
    code = "import sys; sys.modules['mcp'] = None; from errdex.cli.main import main; main(['mcp'])"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, input="")
    assert run.returncode == 1 and run.stderr.startswith("errdex mcp needs the extra `mcp`")


def test_llms_txt_is_a_list_of_links_that_all_lead_somewhere(site):
    text = (site / "llms.txt").read_text()
    root = f"https://example.org{SUB_PATH}"
    assert re.match(r"# .+\n\n> .+\n", text)
    assert f"errdex mcp --site {root}" in text
    links = re.findall(r"^- \[(?:\\.|[^\\\]])+\]\((\S+)\)", text, re.MULTILINE)
    assert len(links) == text.count("\n- ")
    assert f"{root}errors/acme/shop/guided/" in links
    assert all((site / unquote(link.removeprefix(root))).exists() for link in links)
    assert "<script" not in text.replace("\\<", "")
