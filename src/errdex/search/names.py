"""What the matchers say of a missing name, worked out from the tables of names.

A file holds the names of some spellings, each with its runs of releases and its sentences.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from packaging.version import Version
from pydantic import TypeAdapter

from errdex import addresses
from errdex.catalog.entry import Catalog
from errdex.data.sources import Library
from errdex.match.names import names_file
from errdex.match.rules import Bounds
from errdex.match.text import lower
from errdex.releases.advice import MOST_PLACES, is_current, usable_hint
from errdex.releases.fitting import Fitting
from errdex.releases.history import History, Module, Name
from errdex.releases.table import Spans
from errdex.releases.timeline import keyword_changes
from errdex.support.cache import code_digest, digest, remembered
from errdex.support.progress import listed

Known = dict[str, Any]
Files = dict[str, dict[str, list[Known]]]
FILES = TypeAdapter(Files)


def tabled(catalog: Catalog) -> list[Library]:
    """The packages that have both a table and pages."""
    packages = catalog.packages.values()
    return [p for p in packages if p.package in catalog.histories and p.repo in catalog.libraries]


def name_files(catalog: Catalog) -> Files:
    """They take seconds to make and depend on no guide, so an edit finds them in the cache."""
    if not (libraries := tabled(catalog)):
        return {}
    key = digest(
        code_digest("*.py", "match/*.py", "releases/*.py", "search/names.py"),
        *catalog.libraries,
        *(library.model_dump_json() for library in libraries),
        *(catalog.histories.text(library.package) for library in libraries),
    )
    return remembered("name-files", key, FILES, lambda: _name_files(catalog))


def _name_files(catalog: Catalog) -> Files:
    numbers = {repo: n for n, repo in enumerate(catalog.libraries)}
    tellers = [_Teller(library, catalog.histories[library.package]) for library in tabled(catalog)]
    everything: list[Known] = [
        known | {"library": numbers[teller.library.repo]}
        for teller in tellers
        for known in teller.everything([other for other in tellers if other is not teller])
    ]
    files: Files = {f"names/{n}.json": defaultdict(list) for n in range(Bounds.name_files)}
    # Of names that are spelled alike, the one nearest to the top is likeliest to be meant.
    for known in sorted(everything, key=lambda known: (known["name"].count("."), known["name"])):
        spelling = lower(known["name"].rpartition(".")[2])
        files[names_file(spelling)][spelling].append(known)
    return files


class _Teller:
    """Puts one library's table into words."""

    def __init__(self, library: Library, history: History) -> None:
        self.library, self.history, self.title = library, history, library.title
        self.newest = history.newest
        self.fittings: dict[str, Fitting] = {}
        self.current: dict[str, list[str]] = defaultdict(list)
        """By spelling: where the newest release offers it."""
        for module in sorted(history.modules.values(), key=lambda each: each.path.count(".")):
            for spelling, name in module.names.items():
                if is_current(history, name):
                    self.current[spelling].append(name.path)
        self.needs: dict[str, set[str]] = defaultdict(set)
        """By another library's name or module: the releases that use it."""
        for path, spans in history.uses.items():
            parts = path.split(".")
            for count in range(2, len(parts) + 1):
                self.needs[".".join(parts[:count])].update(history.installable(spans))

    def everything(self, others: list["_Teller"]) -> Iterator[Known]:
        history = self.history
        for module in history.modules.values():
            page = addresses.names_path(module.path)
            if "." not in module.path:
                yield (
                    self._facts(module.spans)
                    | self._module(module)
                    | {"name": module.path, "path": page}
                )
            for spelling, name in module.names.items():
                if spelling.startswith("_") and self._is_kept(name.spans):
                    continue  # Its files do not show whether a release hides it, as some do `_src`.
                yield self._name(name, others) | {"name": name.path, "path": f"{page}#{spelling}"}
        page = addresses.options_path(history.package)
        for option, spans in history.options.items():
            yield self._facts(spans) | {"name": option, "path": f"{page}#{option}"}
        if history.options:
            holds = self._holds(o for o, spans in history.options.items() if self._is_kept(spans))
            yield {
                "name": "options",
                "path": page,
                "isIncidental": True,
                "lists": "",
                "holds": holds,
            }

    def _is_kept(self, spans: Spans) -> bool:
        return self.history.covers(spans, self.newest)

    def _name(self, name: Name, others: list["_Teller"]) -> Known:
        working = self.history.working
        known = self._facts(working(name), self._advice(name.path, name))
        if module := self.history.modules.get(name.path):
            known |= self._module(module)
            if module.spans != name.spans:
                known["asModule"] = self._facts(working(module), self._advice(name.path, module))
        # A name that was a module and is now an object fails where it is imported as a module.
        spans = working(module if module and self._is_kept(name.spans) else name)
        askers = {
            o.library.repo: asked for o in others if (asked := self._asked(o, name.path, spans))
        }
        more = {"isIncidental": name.is_incidental, "askers": askers, **self._keywords(name)}
        return known | {key: value for key, value in more.items() if value}

    def _facts(self, spans: Spans, advice: str = "", verb: str = "has") -> Known:
        """The releases that have something, and the command that gets one of them."""
        history, title = self.history, self.title
        having = history.installable(spans)
        if not having:
            only = f"Only yanked releases of {title} have it." if spans else self._never(verb)
            return {"spans": spans, "text": f"{only} {advice}".strip()}
        gaps = [f"{a} to {b}" if a != b else a for a, b in spans]
        runs = f" Only these releases have it: {listed(gaps)}." if spans[1:] else ""
        is_old = history.position[spans[0][0]] == 0
        if not self._is_kept(spans):
            added = "" if is_old else f" It was added in {having[0]}."
            text = (
                f"{title} {having[-1]} is the last release that {verb} it.{runs or added} {advice}"
            )
            return {"spans": spans, "text": text.strip(), "commands": [self._hold(having[-1])]}
        if is_old and not runs:
            every = f"Every release of {title} from {having[0]} to {self.newest} {verb} it."
            return {"spans": spans, "text": f"{every} {advice}".strip()}
        text = f"It was added in {title} {having[0]}.{runs} If yours is older, upgrade. {advice}"
        return {
            "spans": spans,
            "text": text.strip(),
            "commands": [self._upgrade(history.installable(spans[-1:])[0])],
        }

    def _never(self, verb: str = "has", first: str = "") -> str:
        return f"No release of {self.title} from {first or self.history.releases[0]} to {self.newest} {verb} it."

    def _advice(self, path: str, subject: Name | Module) -> str:
        """What to write instead of a name that is gone or on its way out."""
        is_warned = self._is_kept(subject.warns)
        if self._is_kept(self.history.working(subject)) and not is_warned:
            is_module = path in self.history.modules
            return f"As a submodule, it may need its own `import {path}`." if is_module else ""
        hint = usable_hint(self.history, path, subject.hint).text
        places = [
            p for p in self.current.get(path.rpartition(".")[2], ()) if p != path and p not in hint
        ]
        sentences = (
            *(
                f"From {first} to {last} it is a stub that only raises."
                for first, last in subject.raises
            ),
            is_warned and f"It warns since {subject.warns[-1][0]}.",
            hint and f"{self.title}'s own hint: “{hint}”",
            places
            and f"A name of that spelling is now at {listed([f'`{p}`' for p in places[:MOST_PLACES]])}.",
        )
        return " ".join(each for each in sentences if isinstance(each, str) and each)

    def _asked(self, asker: "_Teller", path: str, spans: Spans) -> Known | None:
        """For a line of another library that fails on this name: the two ways out."""
        if not (asker.needs.get(path) and (having := self.history.installable(spans))):
            return None
        theirs = asker.history
        needing = sorted(asker.needs[path], key=theirs.position.__getitem__)
        if not self._is_kept(spans):
            return self._asked_for_gone(asker, having, needing)
        if self.history.position[spans[-1][0]] == 0:
            return None
        earlier = [
            r for r in theirs.releases[: theirs.position[needing[0]]] if r not in theirs.yanked
        ]
        ways = f", or hold {asker.title} back" if earlier else ""
        return {
            "text": f"The failing line is in {asker.title}, which needs the name from "
            f"{needing[0]} on. Upgrade both{ways}.",
            # Alone, the upgrade could go past the releases that the asker works with.
            "commands": [self._upgrade(having[0], theirs.package), *map(asker._hold, earlier[-1:])],
        }

    def _asked_for_gone(self, asker: "_Teller", having: list[str], needing: list[str]) -> Known:
        theirs = asker.history
        fitting = self.fittings.setdefault(theirs.package, Fitting(theirs, self.history))
        held, suited = fitting.held(having, needing)
        beside = [f"{theirs.package}>={suited[0]},<={suited[-1]}"] if suited else []
        if len(suited) == 1:
            beside = [f"{theirs.package}=={suited[0]}"]
        holding = f"{self.title} back" + (
            f" to {held}, since it needs other names too" if held != having[-1] else ""
        )
        free = theirs.after(needing[-1])
        text = (
            f"{free} is its first release that no longer needs the name. Upgrade {asker.title}, or hold"
            if free
            else "even its newest release needs the name. Hold"
        )
        # pip brings the release that the newest asker needs only if that declares a requirement.
        is_declared = theirs.requirement(self.history.package, theirs.newest) is not None
        along = () if is_declared else (self.library.package, *self.library.companions)
        upgrades = [asker._upgrade(free, *along)] if free else []
        return {
            "text": f"The failing line is in {asker.title}, and {text} {holding}.",
            "commands": [*upgrades, self._hold(held, *beside)],
        }

    def _upgrade(self, release: str, *others: str) -> str:
        wanted = f"{self.library.package}>={release}", *self.library.companions, *others
        return f"pip install --upgrade {_quoted(wanted)}"

    def _hold(self, release: str, *others: str) -> str:
        library = self.library
        before = library.names.caps_before if library.names else {}
        caps = (c for first in before if Version(release) < Version(first) for c in before[first])
        companions = (f"{each}<={release}" for each in library.companions)
        return (
            f"pip install {_quoted([f'{library.package}=={release}', *companions, *caps, *others])}"
        )

    def _module(self, module: Module) -> Known:
        """What is needed to answer for a name that the module never had."""
        holds = self._holds(
            s for s, name in module.names.items() if name.path in self.current.get(s, ())
        )
        if module.dynamic:
            holds["never"] = (
                f"No release of {self.title} lists it, though this module can make names as it runs."
            )
        if module.mirror:
            holds["mirrored"] = sorted(module.mirror.names - set(module.names))
            holds["mirror"] = f"`{module.mirror.module}` has it, and `{module.path}` does not."
        return {"lists": module.path, "holds": holds}

    def _holds(self, names: Iterable[str], verb: str = "has", first: str = "") -> Known:
        return {"names": sorted(names), "never": self._never(verb, first)}

    def _keywords(self, name: Name) -> Mapping[str, Any]:
        """The keywords that only some releases take, and those that the newest does."""
        history, signatures = self.history, name.signatures
        # A message names only the function, and every script has a `main`.
        if not signatures or name.is_incidental or name.path.endswith(".main"):
            return {}
        changes = keyword_changes(history, name)
        # That a keyword never was is known only of the last run of releases with a closed signature.
        closed = history.spans(
            r for s in signatures if not s.takes_any for r in history.within(s.spans)
        )
        every = {keyword for each in signatures for keyword in each.keywords}
        return {
            "keywords": {k: self._facts(spans, verb="takes") for k, spans in changes.items()},
            "takes": self._is_kept(closed) and self._holds(every, "takes", closed[-1][0]),
        }


def _quoted(requirements: Iterable[str]) -> str:
    return " ".join(f'"{each}"' for each in requirements)
