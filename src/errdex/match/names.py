"""This module answers a message about a missing name from the tables of names.

`search/names.py` writes what is known of each name as sentences, in files by its spelling.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NotRequired, TypedDict

from errdex.match.anchors import hashed
from errdex.match.index import Load, SiteLibrary
from errdex.match.message import Frame, Message
from errdex.match.origin import depth, owns
from errdex.match.rules import NAME_QUESTIONS, NAME_WORDS, Bounds
from errdex.match.rules import PATTERNS as P
from errdex.match.text import filled, folded, lower
from errdex.match.typed import is_typo


class Remedy(TypedDict):
    text: str
    commands: NotRequired[Sequence[str]]


class Availability(Remedy):
    spans: Sequence[Sequence[str]]
    """Each span is the first and last release of a run in which the name works."""


class Members(TypedDict):
    """Members are a module's names, a function's keywords or a library's options. `never` is said of any other."""

    names: Sequence[str]
    never: str
    mirrored: NotRequired[Sequence[str]]
    """Only the mirrored module, such as `numpy` for `jax.numpy`, has these names. `mirror` says so."""
    mirror: NotRequired[str]


class NameEntry(Availability):
    library: int
    name: str
    path: str
    isIncidental: NotRequired[bool]
    asModule: NotRequired[Availability]
    """Importing the name as a module works in these releases, if they differ from those of reading it."""
    askers: NotRequired[dict[str, Remedy]]
    """Each library's repository leads to the remedy for when a line of that library needs the name."""
    keywords: NotRequired[dict[str, Availability]]
    takes: NotRequired[Members]
    holds: NotRequired[Members]


OPTIONS = "-options"
"""The entry of this name holds a library's options."""


@dataclass(frozen=True)
class NameHistory:
    """A name's history is computed from its table. None of `text` and `commands` is taken from the paste."""

    number: int
    library: str
    """`number` and `library` are the number and the title of the library that has the name."""
    name: str
    spans: Sequence[Sequence[str]]
    text: str
    commands: Sequence[str]
    path: str
    """The path is the name's place on the site."""


def names_file(spelling: str) -> str:
    return f"names/{hashed(lower(spelling), Bounds.name_files)}.json"


def history(message: Message, libraries: Sequence[SiteLibrary], load: Load) -> NameHistory | None:
    text = folded(message.text[: Bounds.near])
    for kind, pattern in NAME_QUESTIONS.items():
        if found := P[kind].search(text):
            path = pattern.replace("{1}", found[1]).replace("{2}", found.groups()[-1])
            own = [each for each in libraries if each.has_names]
            if kind == "missingKeyword":
                return _keyword(path, message, own, load)
            return name_history(path, own, load, kind == "missingModule", message.frames)
    return None


def typed_names(word: str, libraries: Sequence[SiteLibrary], load: Load) -> list[NameHistory]:
    """Return the names that end in a typed word, which may be dotted and start with an alias."""
    if not any(library.has_names for library in libraries):
        return []
    found = [
        _history(libraries[entry["library"]], entry["name"], entry["path"], entry)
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
    path: str,
    libraries: Sequence[SiteLibrary],
    load: Load,
    as_module: bool = False,
    frames: Sequence[Frame] = (),
) -> NameHistory | None:
    """Return the history of a dotted name, or without a dot of an option. `frames` tell whose line needed it."""
    module, _, spelling = path.rpartition(".")
    top = path.partition(".")[0]
    own = {each.number: each for each in libraries if not module or top in each.modules}
    if not own or (as_module and not module):
        return None
    for entry in _spelled(path, load):
        if (library := own.get(entry["library"])) and entry["name"] == path:
            facts = entry.get("asModule", entry) if as_module else entry
            asked = entry.get("askers", {}).get(_asker(frames, library, libraries))
            return _history(library, path, entry["path"], facts, asked)
    if spelling.startswith("_"):  # A private module is in no table, so "never" would be a guess.
        return None
    for entry in _spelled(module or OPTIONS, load):
        members = entry.get("holds") if entry["name"] == (module or OPTIONS) else None
        if members and (module or _is_like_an_option(spelling, members)):
            page = entry["path"].partition("#")[0]
            return _history(own[entry["library"]], path, page, absent(spelling, members))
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
            return _history(library, name, entry["path"], facts)
        if is_called and "takes" in entry and keyword not in entry["takes"]["names"]:
            return _history(library, name, entry["path"], absent(keyword, entry["takes"]))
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


def _asker(frames: Sequence[Frame], library: SiteLibrary, libraries: Sequence[SiteLibrary]) -> str:
    """Return the library whose line needed the name: that of the last frame outside the name's own library."""
    outside = [frame for frame in frames if not owns(library, frame)]
    return next((each.repo for each in libraries if outside and owns(each, outside[-1])), "")


def _history(
    library: SiteLibrary, name: str, path: str, facts: Availability, asked: Remedy | None = None
) -> NameHistory:
    text = f"{facts['text']} {asked['text']}" if asked else facts["text"]
    commands = (asked or facts).get("commands", ())
    return NameHistory(library.number, library.title, name, facts["spans"], text, commands, path)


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
