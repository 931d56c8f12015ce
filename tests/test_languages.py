"""Traces of Node, Java, Rust and Go."""

import shutil
import subprocess

import pytest
from conftest import require
from helpers import errdex, record, write
from matching import LOG_FORMS, TRACES, trace_catalog

from errdex.search.files import matcher_for

CLOSED = "the pool of shuttles is already closed"


@pytest.fixture(scope="module")
def matcher(tmp_path_factory):
    return matcher_for(trace_catalog(tmp_path_factory.mktemp("traces")))


@pytest.mark.parametrize("form", LOG_FORMS, ids=range(len(LOG_FORMS)))
@pytest.mark.parametrize("case", TRACES["cases"], ids=range(len(TRACES["cases"])))
def test_a_trace_reaches_the_record_of_the_code_that_it_names(matcher, case, form):
    answer = matcher.match(form(case["text"]))
    first = [answer.hits[0].page.id, answer.hits[0].confidence] if answer.is_found else None
    assert first == case["first"]
    assert answer.package == case.get("package", answer.package)


def test_what_node_prints_is_read(matcher, tmp_path):
    require(shutil.which("node"), "Node")
    files = {
        "node_modules/is/lib/index.js": f"exports.take = () => {{ throw new Error('{CLOSED}') }}",
        "main.js": "try { require('is/lib').take() } catch (cause) { throw new Error('no', { cause }) }",
    }
    run = subprocess.run(
        ["node", write(tmp_path, files) / "main.js"], capture_output=True, text=True
    )
    best = matcher.match(run.stderr).hits[0]
    assert (best.page.id, best.confidence) == ("node-is", "exact")


def test_with_nothing_to_decide_by_several_projects_are_named(tmp_path):
    records = [record(name, CLOSED, repo=f"acme/{name}") for name in ("mill", "loom")]
    records[0]["documentation"] = "An explanation does not make it the reader's."
    errdex("build", "--data", write(tmp_path / "data", {"a.json": records}))
    said = errdex("lookup", CLOSED).stdout
    assert "several projects have this message" in said
    assert all(f"errors/acme/{name}/" in said for name in ("mill", "loom"))
    assert errdex("lookup", "--format", "reply", CLOSED).stdout.startswith("Several projects have")
