"""What the full-text search finds: errors, articles and the pages that people wrote under `docs/`."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from errdex import addresses
from errdex.catalog.entry import Catalog, Entry
from errdex.catalog.lists import members
from errdex.match.content import Advice, passages
from errdex.match.text import lower
from errdex.match.typed import CODE, GROUP
from errdex.search.advice import advice_of
from errdex.search.words import Document

UNEXPLAINED, READING, EXPLAINED, COMMON = 0.5, 0.55, 0.8, 1.0
GONE_SHARE, PER_EXAMPLE, MOST_EXAMPLES = 0.8, 0.025, 5
"""How likely a reader is to want a page. The errors with the most known causes are the commonest."""
MARKUP = re.compile(
    r"\A---\n.*?\n---\n"  # Front matter
    r"|\[(?=[^\]]{0,200}\]\()|\]\([^)\s]*\)"  # What stands around a link's text
    r"|^ *(#+|```\w*)|\*\*",
    re.DOTALL | re.MULTILINE,
)


def readings(catalog: Catalog, written: Mapping[str, str]) -> dict[str, Advice]:
    """All but the errors, by their path. `written` has the Markdown of the files under `docs/`."""
    found = {}
    for name, article in catalog.articles.items():
        texts = _paragraphs(article.body)
        if family := article.family:
            causes = (text for each in family.common_causes for text in (each.cause, each.detail))
            texts = [family.summary, family.background, *causes, *family.fixes]
        found[addresses.background_path(name)] = _reading(article.title or name, texts)
    for file, text in written.items():
        heading = re.search(r"^# +(.+)", text, re.MULTILINE)
        path = re.sub(r"(^|/)(index|README)\.md$|\.md$", "/", file)
        found[path] = _reading(heading[1] if heading else file, _paragraphs(text))
    return found


def _paragraphs(markdown: str) -> list[str]:
    return [each for each in re.split(r"\n\n|\n(?=\|)", MARKUP.sub("", markdown)) if each.strip()]


def _reading(title: str, texts: Sequence[str]) -> Advice:
    return Advice(title.replace("`", ""), "", texts={"cause": texts, "topic": [title]})


def documents(
    entries: Sequence[Entry], catalog: Catalog, others: Mapping[str, Advice]
) -> Iterator[Document]:
    """They are numbered in this order: `entries`, then the others."""
    marks: dict[str, list[tuple[str, int]]] = {entry.id: [] for entry in entries}
    for path, listed in members(catalog).items():
        for row, entry in enumerate(listed):
            marks[entry.id].append((GROUP + path, row))
    telling = _telling_classes(entries, catalog)
    for entry in entries:
        classes = (name for name in entry.classes if name in telling)
        codes = filter(None, (entry.id, *classes, *(each.error_code for each in entry.records)))
        own = [*marks.pop(entry.id), *((CODE + lower(code), 0) for code in codes)]
        yield Document(passages(advice_of(entry, catalog)), _prior(entry), own)
    yield from (Document(passages(each), READING) for each in others.values())


def _telling_classes(entries: Sequence[Entry], catalog: Catalog) -> set[str]:
    """Return the classes that only one page has, and that a library offers as its own."""
    pages_of = Counter(name for entry in entries for name in entry.classes)
    # A class that was renamed has pages under each of its names.
    pages_of.update(n for p in catalog.packages.values() for names in p.same_classes for n in names)
    return {
        spelling
        for history in catalog.histories.values()
        for spelling in pages_of.keys() & history.by_spelling.keys()
        if pages_of[spelling] == 1
        and any(not name.is_incidental for name in history.by_spelling[spelling])
    }


def _prior(entry: Entry) -> float:
    guide = entry.guide.record if entry.guide else None
    if guide and guide.common:
        return COMMON
    examples = min(len(guide.trials), MOST_EXAMPLES) if guide else 0
    prior = EXPLAINED + PER_EXAMPLE * examples if entry.explained else UNEXPLAINED
    return prior * GONE_SHARE if entry.gone or entry.fault else prior
