"""A message about a missing name, and what the tables of names know of that name.

`site/name_data.py` writes what is known of each name as sentences, in files by its spelling.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from errdex.match.anchors import hashed
from errdex.match.index import Load, SiteLibrary
from errdex.match.message import Message
from errdex.match.origin import depth, owns
from errdex.match.rules import NAME_QUESTIONS, NAME_WORDS, Bounds
from errdex.match.rules import PATTERNS as P
from errdex.match.text import folded, lower
from errdex.match.typed import is_typo

Known = Mapping[str, Any]


@dataclass(frozen=True)
class NameHistory:
    """What is computed about one name. None of `text` and `commands` is taken from the paste."""

    library: SiteLibrary
    name: str
    spans: Sequence[Sequence[str]]
    text: str
    commands: Sequence[str]
    path: str
    """Its place on the site."""


def names_file(spelling: str) -> str:
    return f"names/{hashed(lower(spelling), Bounds.name_files)}.json"


def history(message: Message, libraries: Sequence[SiteLibrary], load: Load) -> NameHistory | None:
    text = folded(message.text[: Bounds.near])
    for kind, pattern in NAME_QUESTIONS.items():
        if found := P[kind].search(text):
            path = pattern.replace("{1}", found[1]).replace("{2}", found.groups()[-1])
            ask = _keyword if kind == "missingKeyword" else _name
            return ask(path, kind, message, [each for each in libraries if each.has_names], load)
    return None


def typed_names(word: str, libraries: Sequence[SiteLibrary], load: Load) -> list[NameHistory]:
    """The names that end in a typed word, which may be dotted and start with an alias."""
    if not any(library.has_names for library in libraries):
        return []
    found = [
        _history(libraries[known["library"]], known, known)
        for known in _spelled(word, load)
        if f".{lower(known['name'])}".endswith(f".{expanded(word, libraries)}")
        and not known.get("isIncidental")
    ]
    return found[: Bounds.names]


def _spelled(path: str, load: Load) -> list[Known]:
    """All names that are spelled as the last part of a path is, in any case."""
    spelling = lower(path.rpartition(".")[2])
    return list(load(names_file(spelling)).get(spelling, ()))


def expanded(path: str, libraries: Sequence[SiteLibrary]) -> str:
    """With an alias such as `jnp` written out."""
    first, dot, rest = path.partition(".")
    aliases = (library.aliases[first] for library in libraries if dot and first in library.aliases)
    return next(aliases, first) + dot + rest


def _name(
    path: str, kind: str, message: Message, libraries: Sequence[SiteLibrary], load: Load
) -> NameHistory | None:
    module, _, spelling = path.rpartition(".")
    own = [each for each in libraries if not module or path.partition(".")[0] in each.modules]
    if not own or (kind == "missingModule" and not module):
        return None
    for known in _spelled(path, load):
        library = next((each for each in own if each.number == known["library"]), None)
        if library and known["name"] == path:
            facts = known.get("asModule", known) if kind == "missingModule" else known
            return _history(library, known, facts, _asker(message, library, libraries))
    if spelling.startswith("_"):  # A private module is in no table, so "never" would be a guess.
        return None
    for known in _spelled(module or "options", load):
        if known.get("lists") == module and (module or _is_like_an_option(spelling, known)):
            library = next(each for each in libraries if each.number == known["library"])
            return _never(library, path, known["path"].partition("#")[0], spelling, known["holds"])
    return None


def _is_like_an_option(spelling: str, options: Known) -> bool:
    """The object that holds a library's options has other attributes too, which no table lists."""
    prefix = spelling.partition("_")[0] + "_"
    return any(name.startswith(prefix) for name in options["holds"]["names"])


def _keyword(
    path: str, _: str, message: Message, libraries: Sequence[SiteLibrary], load: Load
) -> NameHistory | None:
    """Python names only the function. The failing line says whose it is, or else the keyword must."""
    printed, keyword = path.split(" ")
    calls = _calls(printed, keyword, message, libraries)
    function = calls[0].rpartition(".")[2] if calls else printed
    numbered = {library.number: library for library in libraries}
    for known in _spelled(function, load) if libraries else ():
        library, name = numbered[known["library"]], f"{known['name']}({keyword}=)"
        # `linalg.solve` and `nn.Dropout` may be anybody's, unless the paste shows the library.
        is_shown = library.number in message.signed or depth(library, message)
        is_called = any(
            f".{known['name']}".endswith(f".{expanded(call, libraries)}")
            and (is_shown or call.partition(".")[0] in library.signs)
            for call in calls
        )
        if not known["name"].endswith(f".{function}") or (calls and not is_called):
            continue
        may_be_called = is_called or not message.frames or library.number in message.signed
        if may_be_called and (facts := known.get("keywords", {}).get(keyword)):
            return NameHistory(
                library,
                name,
                facts["spans"],
                facts["text"],
                facts.get("commands", ()),
                known["path"],
            )
        if is_called and "takes" in known and keyword not in known["takes"]["names"]:
            return _never(library, name, known["path"], keyword, known["takes"])
    return None


def _calls(
    function: str, keyword: str, message: Message, libraries: Sequence[SiteLibrary]
) -> list[str]:
    """A function's dotted names in the failing line, which may be above the libraries' wrappers."""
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


def _asker(message: Message, library: SiteLibrary, libraries: Sequence[SiteLibrary]) -> str:
    """The library whose line asked for the name: that of the last frame outside the name's own."""
    frames = [frame for frame in message.frames if not owns(library, frame)]
    return next((each.repo for each in libraries if frames and owns(each, frames[-1])), "")


def _history(library: SiteLibrary, known: Known, facts: Known, asker: str = "") -> NameHistory:
    asked = known.get("askers", {}).get(asker, {})
    text = " ".join(filter(None, (facts["text"], asked.get("text"))))
    commands = asked.get("commands", facts.get("commands", ()))
    return NameHistory(library, known["name"], facts["spans"], text, commands, known["path"])


def _never(library: SiteLibrary, name: str, path: str, spelling: str, holds: Known) -> NameHistory:
    """`holds` has the names that there are, and what to say of any other."""
    alike = (each for each in holds["names"] if lower(each) == lower(spelling))
    close = (each for each in holds["names"] if is_typo(lower(spelling), lower(each)))
    if spelling in holds.get("mirrored", ()):
        more = holds["mirror"]
    else:
        nearest = next(alike, None) or next(close, None)
        more = NAME_WORDS["nearest"].replace("{name}", nearest) if nearest else ""
    return NameHistory(library, name, (), f"{holds['never']} {more}".strip(), (), path)
