"""This module answers a message about a missing name from the tables of names.

`search/names.py` writes what is known of each name as sentences, in files by its spelling.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NotRequired, TypedDict

from errdex.match.anchors import hashed
from errdex.match.index import Load, SiteLibrary
from errdex.match.message import Message
from errdex.match.origin import depth, owns
from errdex.match.rules import NAME_QUESTIONS, NAME_WORDS, Bounds
from errdex.match.rules import PATTERNS as P
from errdex.match.text import filled, folded, lower
from errdex.match.typed import is_typo


class Availability(TypedDict):
    text: str
    spans: Sequence[Sequence[str]]
    """Each span is the first and last release of a run in which the name works."""


Askers = Mapping[str, Sequence[Sequence[str]]]
"""The spans in which each other library needs a name."""


class NameGroup(Availability):
    """Some names of one private module or class, which came and went together."""

    names: Sequence[str]
    askers: NotRequired[Mapping[str, Askers]]


class Members(TypedDict):
    """Members are a module's names, a function's keywords or a library's options. `never` is said of any other."""

    names: Sequence[str]
    never: str
    mirrored: NotRequired[Sequence[str]]
    """Only the mirrored module, such as `numpy` for `jax.numpy`, has these names. `mirror` says so."""
    mirror: NotRequired[str]


class NameEntry(Availability):
    library: int
    package: str
    name: str
    path: str
    isIncidental: NotRequired[bool]
    asModule: NotRequired[Availability]
    """Importing the name as a module works in these releases, if they differ from those of reading it."""
    askers: NotRequired[Askers]
    importers: NotRequired[Askers]
    """These are the askers for `asModule`."""
    groups: NotRequired[Sequence[NameGroup]]
    """Only a private module or a class has these. It is not itself a name to look up."""
    keywords: NotRequired[dict[str, Availability]]
    takes: NotRequired[Members]
    holds: NotRequired[Members]


OPTIONS = "-options"
"""The entry of this name holds a library's options."""


@dataclass(frozen=True)
class NameHistory:
    """A name's history is computed from its table. Nothing of `text` is taken from the paste."""

    number: int
    library: str
    """`number` and `library` are the number and the title of the library that has the name."""
    package: str
    name: str
    spans: Sequence[Sequence[str]]
    text: str
    askers: Askers
    path: str
    """The path is the name's place on the site."""
    is_sure: bool
    """A release that has the name cannot fail on it, as one can on a submodule that is not imported."""


def is_of_a_class(history: NameHistory) -> bool:
    """Say whether a name is a class's attribute. Modules and options start with a small letter."""
    return history.name[:1].isupper()


def names_file(spelling: str) -> str:
    return f"names/{hashed(lower(spelling), Bounds.name_files)}.json"


def missing_name(message: Message) -> tuple[str, str]:
    """Return the kind and the path of the name that a message calls missing, or two empty strings."""
    text = folded(message.text[: Bounds.near])
    for kind, pattern in NAME_QUESTIONS.items():
        if found := P[kind].search(text):
            return kind, pattern.replace("{1}", found[1]).replace("{2}", found.groups()[-1])
    return "", ""


def history(message: Message, libraries: Sequence[SiteLibrary], load: Load) -> NameHistory | None:
    kind, path = missing_name(message)
    if not (kind and (own := [each for each in libraries if each.has_names])):
        return None
    if kind == "missingKeyword":
        return _keyword(path, message, own, load)
    found = (
        None if kind == "missingMember" else name_history(path, own, load, kind == "missingModule")
    )
    if not found and (member := P["missingMember"].search(folded(message.text[: Bounds.near]))):
        # Any program may have a class called `State`, so the paste must show some library.
        is_shown = message.signed or any(depth(each, message) for each in own)
        shown = [each for each in own if is_shown or member[1] in each.signs]
        return _grouped(f"{member[1]}.{member[2]}", shown, load)
    return found


def _grouped(path: str, libraries: Sequence[SiteLibrary], load: Load) -> NameHistory | None:
    """Return the history of a private module's name or a class's attribute, if some releases lack it."""
    owner, _, spelling = path.rpartition(".")
    numbered = {library.number: library for library in libraries}
    for entry in _spelled(owner, load) if libraries else ():
        for group in entry.get("groups", ()) if entry["name"] == owner else ():
            if entry["library"] in numbered and spelling in group["names"]:
                found = _history(numbered[entry["library"]], path, entry, group)
                return replace(found, askers=group.get("askers", {}).get(spelling, {}))
    return None


def typed_names(word: str, libraries: Sequence[SiteLibrary], load: Load) -> list[NameHistory]:
    """Return the names that end in a typed word, which may be dotted and start with an alias."""
    if not any(library.has_names for library in libraries):
        return []
    found = [
        _history(libraries[entry["library"]], entry["name"], entry, entry)
        for entry in _spelled(word, load)
        if f".{lower(entry['name'])}".endswith(f".{expanded(word, libraries)}")
        and not entry.get("isIncidental")
    ]
    return found[: Bounds.names]


def _spelled(path: str, load: Load) -> list[NameEntry]:
    """Return all names that are spelled as the last part of a path is, in any case."""
    spelling = lower(path.rpartition(".")[2])
    return list(load(names_file(spelling)).get(spelling, ()))


def expanded(path: str, libraries: Sequence[SiteLibrary]) -> str:
    """Write out the alias, such as `jnp`, that a dotted path starts with."""
    first, dot, rest = path.partition(".")
    aliases = (library.aliases[first] for library in libraries if dot and first in library.aliases)
    return next(aliases, first) + dot + rest


def name_history(
    path: str, libraries: Sequence[SiteLibrary], load: Load, as_module: bool = False
) -> NameHistory | None:
    """Return the history of a dotted name, or without a dot of an option."""
    module, _, spelling = path.rpartition(".")
    top = path.partition(".")[0]
    own = {each.number: each for each in libraries if not module or top in each.modules}
    if not own or (as_module and not module):
        return None
    for entry in _spelled(path, load):
        library = own.get(entry["library"])
        if library and entry["name"] == path and "groups" not in entry:
            if as_module and "asModule" in entry:
                found = _history(library, path, entry, entry["asModule"])
                return replace(found, askers=entry.get("importers", {}))
            return _history(library, path, entry, entry)
    if "._" in path:  # No table has every private name, so "never" would be a guess.
        return _grouped(path, list(own.values()), load)
    for entry in _spelled(module or OPTIONS, load):
        members = entry.get("holds") if entry["name"] == (module or OPTIONS) else None
        if members and (module or _is_like_an_option(spelling, members)):
            found = _history(own[entry["library"]], path, entry, absent(spelling, members))
            return replace(found, path=found.path.partition("#")[0])
    return None


def _is_like_an_option(spelling: str, options: Members) -> bool:
    """Say whether a name starts as some option does. Their object has other attributes, which no table lists."""
    prefix = spelling.partition("_")[0] + "_"
    return any(name.startswith(prefix) for name in options["names"])


def _keyword(
    path: str, message: Message, libraries: Sequence[SiteLibrary], load: Load
) -> NameHistory | None:
    """Return a keyword's history. Python names only the function, so the failing line or the keyword says whose."""
    printed, keyword = path.split(" ")
    calls = _calls(printed, keyword, message, libraries)
    function = calls[0].rpartition(".")[2] if calls else printed
    numbered = {library.number: library for library in libraries}
    for entry in _spelled(function, load) if libraries else ():
        library, name = numbered[entry["library"]], f"{entry['name']}({keyword}=)"
        # `linalg.solve` and `nn.Dropout` may be anybody's, unless the paste shows the library.
        is_shown = library.number in message.signed or depth(library, message)
        is_called = any(
            f".{entry['name']}".endswith(f".{expanded(call, libraries)}")
            and (is_shown or call.partition(".")[0] in library.signs)
            for call in calls
        )
        if not entry["name"].endswith(f".{function}") or (calls and not is_called):
            continue
        may_be_called = is_called or not message.frames or library.number in message.signed
        if may_be_called and (facts := entry.get("keywords", {}).get(keyword)):
            return replace(_history(library, name, entry, facts), askers={})
        if is_called and "takes" in entry and keyword not in entry["takes"]["names"]:
            return _history(library, name, entry, absent(keyword, entry["takes"]))
    return None


def _calls(
    function: str, keyword: str, message: Message, libraries: Sequence[SiteLibrary]
) -> list[str]:
    """Return a function's dotted names in the failing line, which may be above the libraries' wrappers."""
    for frame in reversed(message.frames):
        code = " ".join(frame.failing)
        names = P["dotted"].findall(code)
        if function == "__init__":  # Without its class, which is what the keyword was given to.
            before, found, _ = code.partition(f"{keyword}=")
            callee, _, arguments = before.rpartition("(")
            calls = [name for name in names if found and callee.endswith(name)]
            calls = [] if ")" in arguments else calls
        else:  # A public function may only wrap a private one of the same name.
            calls = [name for name in names if name.endswith(f".{function.lstrip('_')}")]
        if calls or not (frame.raises or any(owns(library, frame) for library in libraries)):
            return calls
    return []


def _history(library: SiteLibrary, name: str, entry: NameEntry, facts: Availability) -> NameHistory:
    about = facts["spans"], facts["text"], entry.get("askers", {}), entry["path"]
    is_sure = not (
        (name == entry["name"] and "holds" in entry and facts is entry) or name[0].isupper()
    )
    return NameHistory(library.number, library.title, entry["package"], name, *about, is_sure)


def absent(spelling: str, members: Members) -> Availability:
    """Return what to say of a name that is not among the members, with the one that may be meant."""
    wanted, names = lower(spelling), members["names"]
    alike = (each for each in names if lower(each) == wanted)
    close = (each for most in (1, 2) for each in names if is_typo(wanted, lower(each), most))
    more = ""
    if spelling in members.get("mirrored", ()):
        more = members["mirror"]
    elif nearest := next(alike, None) or next(close, None):
        more = filled(NAME_WORDS["nearest"], name=nearest)
    return {"spans": (), "text": f"{members['never']} {more}".strip()}
