"""A row holds all that a page under `names/` says of one name, module or option."""

import re
from dataclasses import dataclass

from errdex import addresses
from errdex.releases.advice import DOTTED, RECOMMENDS, elsewhere, usable_hint
from errdex.releases.history import History, Module, Name
from errdex.releases.table import Spans
from errdex.releases.timeline import Stretch, keyword_changes, timeline, timeline_of
from errdex.site.name_guides import Guides, keyword_key

INSTEAD = re.compile(r"(?i)\b(instead|replacement)\b")


@dataclass(frozen=True)
class Keyword:
    """A function takes this keyword in only some of its releases."""

    name: str
    spans: Spans
    guide: str | None


@dataclass(frozen=True)
class Leads:
    """Leads are what there is to go on for a removed name that no hint or guide of its own replaces."""

    module_page: str | None = None
    """A module around the name is gone too, and this page of it has a hint or a guide."""
    outdated: tuple[str, ...] = ()
    """The library named these replacements, which are gone too."""
    elsewhere: tuple[str, ...] = ()
    """These current names have the same spelling, and may be other things."""


@dataclass(frozen=True)
class NameRow:
    name: str
    stretches: tuple[Stretch, ...]
    guide: str | None
    leads: Leads | None
    page: str | None = None
    """A submodule has a page of its own."""
    hint: str = ""
    keywords: tuple[Keyword, ...] = ()


def name_row(history: History, guides: Guides, subject: Name | Module) -> NameRow:
    path, stretches = subject.path, timeline_of(history, subject)
    hint = usable_hint(history, path, subject.hint)
    leads = None
    if _is_removed(stretches) and not _is_answered(history, guides, subject):
        places = tuple(elsewhere(history, path))
        leads = Leads(_answering_page(history, guides, path), hint.outdated, places)
    changes = keyword_changes(history, subject) if isinstance(subject, Name) else {}
    return NameRow(
        path.rpartition(".")[2],
        stretches,
        guides.get(path),
        leads,
        addresses.names_path(path) if path in history.modules else None,
        hint.text if stretches[-1].state != "works" else "",
        tuple(Keyword(k, spans, guides.get(keyword_key(path, k))) for k, spans in changes.items()),
    )


def option_row(history: History, guides: Guides, option: str) -> NameRow:
    stretches, guide = timeline(history, history.options[option]), guides.get(option)
    leads = Leads() if _is_removed(stretches) and not guide else None
    return NameRow(option, stretches, guide, leads)


def _is_removed(stretches: tuple[Stretch, ...]) -> bool:
    return stretches[-1].state in ("gone", "raises")


def _is_answered(history: History, guides: Guides, subject: Name | Module) -> bool:
    """Say whether a guide or a hint may tell what to write instead. Many hints only say "it was removed"."""
    hint = usable_hint(history, subject.path, subject.hint).text
    own = set(subject.path.split("."))
    names_another = any(not own.issuperset(name.split(".")) for name in DOTTED.findall(hint))
    advises = RECOMMENDS.search(hint) or INSTEAD.search(hint)
    return subject.path in guides or names_another or bool(advises)


def _answering_page(history: History, guides: Guides, path: str) -> str | None:
    """Return the page of the nearest removed module around a name that has a guide or a hint."""
    module = history.modules.get(path.rpartition(".")[0])
    if not module or history.is_kept(history.working(module)):
        return None
    if _is_answered(history, guides, module):
        return addresses.names_path(module.path)
    return _answering_page(history, guides, module.path)
