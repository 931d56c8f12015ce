"""The project as a whole: its manual, its layers and its data."""

import ast
import re
from collections import Counter

import click
import pytest
from helpers import ROOT

import errdex
from errdex.cli.main import COMMANDS, main
from errdex.data.fault import Fault
from errdex.data.record import Guide
from errdex.data.solution import Solution
from errdex.data.solution import Test as When
from errdex.data.sources import Library, RunCheck, Verification
from errdex.data.symptom import Diagnostic, Symptom
from errdex.project import Inputs
from errdex.search.files import matcher_for
from errdex.site.config import data_config, load_settings

PACKAGE = ROOT / "src/errdex"


def manual(name):
    return (ROOT / "docs/manual" / name).read_text()


@pytest.mark.parametrize("name", COMMANDS)
def test_the_manual_has_every_command_and_flag(name):
    sections = dict(
        re.findall(r"^## (.+)\n((?:(?!## ).*\n)*)", manual("commands.md"), re.MULTILINE)
    )
    flags = [
        flag
        for option in main.get_command(click.Context(main), name).params
        if isinstance(option, click.Option)
        for flag in option.opts
    ]
    assert [
        flag for flag in flags if not re.search(f"{flag}(?![\\w-])", sections[f"errdex {name}"])
    ] == []


def test_the_manual_has_every_field_and_public_name():
    text = manual("records.md") + manual("guides.md") + manual("libraries.md") + manual("lookup.md")
    fields = [
        field.alias
        for model in (
            Guide,
            Fault,
            Symptom,
            Diagnostic,
            Solution,
            When,
            Library,
            RunCheck,
            Verification,
        )
        for field in model.model_fields.values()
    ]
    assert [
        name
        for name in (*fields, *errdex.__all__)
        if not re.search(f"`(errdex\\.)?{name}[`(]", text)
    ] == []


def nodes(kind):
    """Each node of this kind in the package, at any depth, with its file."""
    trees = ((path, ast.parse(path.read_text())) for path in PACKAGE.rglob("*.py"))
    return [(path, n) for path, tree in trees for n in ast.walk(tree) if isinstance(n, kind)]


def test_imports_point_one_way_as_the_architecture_page_lists_them():
    table = manual("architecture.md").partition("## Decisions")[0]
    layers = re.findall(r"^\| `(\w+)(?:/|\.py)` \|", table, re.MULTILINE)
    assert set(layers) == {path.stem for path in PACKAGE.glob("[!_]*") if path.suffix != ".typed"}
    assert len(list(PACKAGE.glob("*.py"))) <= 6
    for path, node in nodes(ast.Import | ast.ImportFrom):
        own = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for alias in node.names if own in layers else ():
            top, *rest = ".".join(filter(None, [getattr(node, "module", ""), alias.name])).split(
                "."
            )
            assert not getattr(node, "level", 0), path
            assert top != "errdex" or layers.index(rest[0]) <= layers.index(own), (path, rest)


def test_no_two_classes_share_a_name():
    names = Counter(node.name for _, node in nodes(ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.fixture(scope="module")
def catalog():
    return Inputs([ROOT / "data"]).catalog()


def test_the_jax_catalog_is_large_and_well_grouped(catalog):
    entries = [entry for entry in catalog.entries if entry.repo == "jax-ml/jax"]
    groups = Counter(entry.background for entry in entries)
    assert len(entries) >= 5500
    assert groups.pop(None) <= 0.15 * len(entries) >= max(groups.values())
    assert 30 <= len(groups) <= 70
    assert all(catalog.articles[name].lead for name in groups)


def test_every_library_is_pinned_tagged_and_explained_by_articles_about_it(catalog):
    assert len(catalog.packages) >= 10
    for name, library in catalog.packages.items():
        entries = [entry for entry in catalog.entries if entry.package == name]
        assert all(pin.sha256 for pin in library.releases), name
        assert set(library.verify.releases) <= {pin.version for pin in library.releases}, name
        assert sum(bool(entry.tags) for entry in entries) >= 0.85 * len(entries) > 0, name
        assert sum(bool(catalog.article(entry)) for entry in entries) >= 0.85 * len(entries), name
        for rule in library.backgrounds:
            article = catalog.articles.get(rule.name)
            is_own = article and article.lead and article.is_about(library.repo)
            assert is_own or rule.name in catalog.general_articles, rule.name


def test_the_site_is_named_for_jax(catalog):
    config = data_config(catalog, load_settings(Inputs(), None, None))
    assert config["site_name"] == "JAX errors"
    assert "not affiliated with JAX or any other project" in config["copyright"]


def test_each_guide_is_verified_or_says_why_not(catalog):
    guides = [(entry, entry.guide.record) for entry in catalog.entries if entry.guide]
    assert sum(bool(entry.passes) for entry, _ in guides) >= 240
    for entry, guide in guides:
        assert guide.written_by and guide.documentation and guide.solutions, guide.slug
        assert not guide.needs or guide.references, guide.slug
        assert all(entry.passed[trial.key] or trial.needs for trial in guide.trials), guide.slug


def test_the_commonest_errors_have_an_example_for_every_solution_that_can_run(catalog):
    def is_complete(entry):
        solutions = enumerate(entry.guide.record.solutions)
        return all(
            entry.passes_of(n) or each.needs or entry.guide.record.needs for n, each in solutions
        )

    guided = [entry for entry in catalog.entries if entry.guide]
    assert [e.address.slug for e in guided if e.guide.record.common and not is_complete(e)] == []
    assert sum(is_complete(e) and len(e.guide.record.trials) > 1 for e in guided) >= 150


def test_what_our_examples_printed_leads_to_their_pages(catalog):
    """Only the message is stored, so each gets a traceback through its library.

    A plain Python error is known by its real frames, which only `errdex verify` has.
    """
    matcher = matcher_for(catalog)
    cases = {
        (outcome.printed, entry.id, catalog.library(entry).top_modules[0])
        for entry in catalog.entries
        if not (entry.symptom or entry.fault or (entry.guide and entry.guide.record.needs_evidence))
        for outcomes in entry.passed.values()
        for outcome in outcomes.values()
    }
    missed = []
    for printed, page, module in cases:
        answer = matcher.match(f'  File "site-packages/{module}/a.py", line 1, in f\n{printed}')
        if not (answer.is_found and answer.hits[0].page.id == page):
            missed.append(printed[:100])
    assert len(cases) > 1000
    assert len(missed) <= 0.02 * len(cases), missed


def test_what_our_examples_printed_has_no_path_of_the_machine_that_ran_them():
    printed = (ROOT / "data/verified.json").read_text(encoding="utf-8")
    assert re.findall(r"/lib/python3\S*", printed) == []


def test_no_sentence_is_stamped_across_guides(catalog):
    guides = [entry.guide.record for entry in catalog.entries if entry.guide and not entry.fault]
    texts = [
        text
        for guide in guides
        for text in (
            guide.documentation,
            *(each.fix for each in guide.solutions),
            *guide.prevention_tips,
        )
    ]
    sentences = Counter(
        sentence for text in texts for sentence in re.split(r"(?<=\.) (?=[A-Z])", text)
    )
    assert [sentence for sentence, count in sentences.items() if count > 2] == []
