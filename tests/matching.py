"""The cases that both matchers answer, and the catalogs that they are answered from."""

import json
import random
import re

import yaml
from forms import FORMS, prefixed
from helpers import ROOT, cached_wheel, record, sources, symptom, write

from errdex.project import Inputs
from errdex.template import Hole, Template

VECTORS = yaml.safe_load((ROOT / "tests/vectors.yml").read_text())
TRACES = yaml.safe_load((ROOT / "tests/traces.yml").read_text())
LOG_FORMS = [
    str,
    lambda text: f"starting up\n{text}\nexit status 2".replace("\n", "\r\n"),
    lambda text: prefixed("2026-03-01T10:15:{n:02}.1234567Z ", text),
    lambda text: json.dumps({"level": "error", "stack": text}),
]
DRIVER = "OSError: The forklift driver is too old for this shelf"
FLOODS = [
    f"{flood}\n{DRIVER}"
    for flood in (
        "step 1 loss 0.5\n" * 330_000,
        "x" * 2**20,
        "The till " * 100_000,
        "AError: " * 100_000,
        " " * 2**20,
        "[1" * 500_000,
        'File "a", line 1 ' * 100_000,
        "\n" * 2**20,
        "a/" * 2**19,
        "    at f (a.js:1:2)\n\n" * 20_000,
        "  at a.b.C.d(C.java:1)\n\n" * 20_000,
        "goroutine 1 [running]:\n" * 20_000,
        "thread 'a' panicked at a.rs:1:2:\n" * 20_000,
    )
]


def text_of(case):
    """A vector's text, with its frames written out."""

    def frame(found):
        return f'  File "{found[1]}", line 2, in f' + (f"\n    {found[2]}" if found[2] else "")

    return re.sub(r"(?m)^@(\S+) ?(.*)", frame, case["text"])


def catalog_of(folder, pages, **library):
    guides = [
        symptom(name, **page)
        if "title" in page
        else record(name, str(Template.parse(page["wordings"][0])), **page)
        for name, page in pages.items()
    ]
    write(folder, {"guides/all.json": guides, "sources.yml": sources(**library)})
    return Inputs([folder], harvest=False).catalog()


def vector_catalog(folder):
    return catalog_of(folder, VECTORS["pages"], **VECTORS["library"])


def trace_catalog(folder):
    records = [
        record(name, message, repo=repo, filePath=path, errorClass=error_class)
        for name, (repo, path, error_class, message) in TRACES["records"].items()
    ]
    return Inputs([write(folder, {"all.json": records})]).catalog()


def removal_catalog(folder, current):
    """`shop` and `depot` both raised `DRIVER`, and only the one that is named still does."""
    code = f"def lift(): raise OSError({DRIVER.partition(': ')[2]!r})"
    libraries = []
    for name in ("shop", "depot"):
        cached_wheel("1.0", {f"{name}/__init__.py": code}, name)
        cached_wheel("2.0", {f"{name}/__init__.py": code if name == current else ""}, name)
        libraries += sources("1.0", "2.0", package=name, repo=f"acme/{name}")["libraries"]
    return Inputs([write(folder / "data", {"sources.yml": {"libraries": libraries}})]).catalog()


def random_cases():
    """Seeded pages, and each form of paste twelve times as (page, form, values, text)."""
    chance = random.Random(7)
    letters = "abcdefghijklmnopqrstuvwxyz"
    vocabulary = ["".join(chance.choices(letters, k=chance.randint(2, 9))) for _ in range(300)]
    values = [
        "(3, 4)",
        "float32[2,8]",
        "<class 'a.B'>",
        "-1.5e-3",
        "'naïve'",
        "{'k': [1, 2]}",
        "None",
    ]

    def wording():
        stretches = [
            " ".join(chance.choices(vocabulary, k=chance.randint(4, 9)))
            for _ in range(chance.randint(2, 4))
        ]
        return "".join(
            f"{text}{chance.choice([' ', ': ', '='])}{{h{n}}}{chance.choice([' ', ', ', '. '])}"
            for n, text in enumerate(stretches)
        ).strip(" ,")

    pages = {f"p{n}": {"wordings": [wording()]} for n in range(150)}
    cases = []
    for form in [*FORMS] * 12:
        name = chance.choice(list(pages))
        parts = Template.parse(pages[name]["wordings"][0]).parts
        filled = {part.name: chance.choice(values) for part in parts if isinstance(part, Hole)}
        message = "".join(filled[part.name] if isinstance(part, Hole) else part for part in parts)
        cases.append((name, form, filled, FORMS[form](f"ValueError: {message}")))
    return pages, cases
