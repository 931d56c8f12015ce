"""The facts of one release, with imports followed from module to module."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from packaging.utils import canonicalize_name
from tree_sitter import Query

from errdex.data.sources import Library, NameSettings
from errdex.harvest.python_syntax import (
    PYTHON,
    Import,
    arguments,
    captured,
    parse,
    string,
)
from errdex.harvest.release import is_library_code
from errdex.harvest.syntax import child, text
from errdex.packages.archives import Contents
from errdex.releases.classes import attribute_facts
from errdex.releases.facts import ANY_NAME, ITSELF, Fact, Kind
from errdex.releases.outline import Binding, Outline, outline
from errdex.releases.uses import imported_at_once, uses

CALLS = Query(PYTHON, "(call) @it")
LONGEST_CHAIN = 12
"""Imports and aliases are followed at most this far, which ends a cycle."""


def release_facts(library: Library, found: Contents, others: frozenset[str]) -> set[Fact]:
    """Read one release. `others` are the top-level modules of the libraries whose use is recorded."""
    paths = (p for p in found.sources if p.endswith(".py") and is_library_code(library, p))
    sources = {path: found.sources[path] for path in paths}
    modules = Modules(sources, library.deprecation_tables)
    facts = {*modules.facts(), *_unread_modules(found.sources, modules)}
    facts |= {*attribute_facts(sources.values()), *_requirements(library, found)}
    settings = library.names or NameSettings()
    if settings.private:
        facts.update(modules.private_facts())
    loaded = modules.loaded_by(settings.entry or library.top_modules[:1])
    for module, (source, _) in modules.files.items():
        if settings.option_calls:
            facts |= {Fact(Kind.OPTION, each) for each in _options(source, settings.option_calls)}
        for use in (each for each in uses(source, others) if not each.keyword):
            facts.add(Fact(Kind.USES, use.path))
            if use.module:
                facts.add(Fact(Kind.IMPORTS, use.module))
            if module in loaded and not use.is_deferred:
                facts.add(Fact(Kind.LOADS, use.path, use.module))
    return facts


def _requirements(library: Library, found: Contents) -> Iterator[Fact]:
    """Yield what a release requires. A companion that only its extras name may not be newer than it."""
    required = found.metadata.specifiers()
    for companion in set(map(canonicalize_name, library.companions)) - required.keys():
        if lowest := found.metadata.lowest_named(companion):
            required[companion] = f"<={found.metadata.version},>={lowest}"
    return (Fact(Kind.REQUIRES, *pair) for pair in required.items())


def is_private(module: str) -> bool:
    return "._" in f".{module}"


def _unread_modules(paths: Iterable[str], modules: "Modules") -> Iterator[Fact]:
    """Yield private modules and tests as names of their parents. They have no history of their own."""
    for path in paths:
        parent, *rest = path.removesuffix(".py").split("/")
        for name in rest:
            child_module = f"{parent}.{name}"
            if is_private(child_module) or child_module not in modules.files:
                if name.isidentifier() and not name.startswith("__"):
                    yield Fact(Kind.INCIDENTAL, child_module)
                break
            parent = child_module


@lru_cache(maxsize=4000)
def _options(source: bytes, functions: str) -> tuple[str, ...]:
    called = {words[-1] for part in source.decode().split("(") if (words := part[-60:].split())}
    if not any(re.fullmatch(functions, name.rpartition(".")[2]) for name in called):
        return ()
    options = []
    for call in captured(CALLS, parse(source)):
        if re.fullmatch(functions, text(child(call, "function")).rpartition(".")[2]):
            given = arguments(call)
            name = string(given.get("name") or given.get(0), {})
            if name and name.isidentifier():
                options.append(name.lower())
    return tuple(options)


class Modules:
    def __init__(self, sources: Mapping[str, bytes], tables: tuple[str, ...] = ()) -> None:
        self.tables = tables
        self.files: dict[str, tuple[bytes, str]] = {}
        """Each module's source, and the package that it is or is in."""
        for path in sorted(sources, key=lambda path: "__init__" in path):
            *folders, stem = path.rpartition(".")[0].split("/")
            if all(part.isidentifier() for part in (*folders, stem)):
                for end in range(1, len(folders) + 1):
                    self.files.setdefault(".".join(folders[:end]), (b"", ""))
                module = ".".join(folders if stem == "__init__" else [*folders, stem])
                self.files[module] = sources[path], ".".join(folders)
        self.namespaces: dict[str, dict[str, Binding]] = {}
        self.open_ended: set[str] = set()
        """Modules that take `*`, or a table, from one that cannot be read in full."""

    def outline(self, module: str) -> Outline:
        return outline(*self.files[module], self.tables)

    def namespace(self, module: str) -> dict[str, Binding]:
        """Return all that a module ever binds, with what `import *` brings."""
        if module not in self.namespaces:
            own = self.outline(module)
            names = self.namespaces[module] = dict(own.bindings)
            for source in own.stars:
                for name in self.starred(source) if source in self.files else ():
                    if name not in own.bindings:
                        names[name] = Binding(Import(source, name, name))
                if source not in self.files or source in self.open_ended:
                    self.open_ended.add(module)
        return self.namespaces[module]

    def starred(self, module: str) -> list[str]:
        own = self.outline(module)
        names = [n for n in self.namespace(module) if n[0] != "_" and n not in own.deleted]
        # Importing from its own submodule also gives a package that submodule's name.
        sources = [each.imported.module for each in own.bindings.values() if each.imported]
        inner = (s.removeprefix(f"{module}.") for s in sources if s.startswith(f"{module}."))
        names += {path.partition(".")[0] for path in inner if path[0] != "_"} - own.deleted
        return names if own.exported is None else own.exported

    def follow(self, module: str, binding: Binding, depth: int = 0) -> Binding | str | None:
        """Return the definition that a binding leads to, or the module, or None outside the library."""
        if depth > LONGEST_CHAIN:
            return None
        if binding.imported:
            source = binding.imported.module if binding.imported.name else binding.imported.target
            path = [binding.imported.name] if binding.imported.name else []
        elif binding.alias_of:
            source, path = module, binding.alias_of.split(".")
        else:
            return binding
        reached: Binding | str | None = source
        for name in path:
            if not isinstance(reached, str) or reached not in self.files:
                return None
            inner = self.namespace(reached).get(name) or self.outline(reached).served.get(name)
            if f"{reached}.{name}" in self.files and (
                inner is None or _is_own(reached, inner, name)
            ):
                reached = f"{reached}.{name}"
            else:
                reached = inner and self.follow(reached, inner, depth + 1)
        return reached

    def loaded_by(self, entries: Iterable[str]) -> set[str]:
        """Return the modules that importing these surely imports too."""
        loaded, waiting = set(), list(entries)
        while waiting:
            if (module := waiting.pop()) in self.files and module not in loaded:
                loaded.add(module)
                waiting += (module.rpartition(".")[0], *imported_at_once(*self.files[module]))
        return loaded

    def private_facts(self) -> Iterator[Fact]:
        for module in filter(is_private, self.files):
            own, (parent, _, spelling) = self.outline(module), module.rpartition(".")
            names = {ITSELF, *self.namespace(module).keys() - own.deleted, *own.served}
            if own.is_dynamic or module in self.open_ended:
                names.add(ANY_NAME)
            yield from (Fact(Kind.PRIVATE, module, name) for name in names if name[:2] != "__")
            if is_private(parent):
                yield Fact(Kind.PRIVATE, parent, spelling)

    def facts(self) -> Iterator[Fact]:
        for module in self.files:
            if is_private(module):
                continue
            own = self.outline(module)
            yield from _hint(module, own.failure or own.warning)
            if own.failure is not None:
                continue
            yield Fact(Kind.MODULE, module)
            if "." in module:
                yield Fact(Kind.NAME, module)
            if own.warning is not None:
                yield Fact(Kind.WARNS, module)
            bound = {n: b for n, b in self.namespace(module).items() if n not in own.deleted}
            served, refused = self.deprecations(module)
            # Other packages may add to a top-level folder that has no `__init__.py`.
            is_shared = "." not in module and self.files[module] == (b"", "")
            if own.is_dynamic or is_shared or module in self.open_ended:
                yield Fact(Kind.DYNAMIC, module)
            facts = [
                fact
                for name, binding in (served | bound).items()
                if name.isidentifier() and not name.startswith("__")
                for fact in self.name_facts(module, name, binding)
            ]
            yield from facts
            kinds = [fact.kind for fact in facts]
            if 0 < kinds.count(Kind.RAISES) == kinds.count(Kind.NAME):
                yield Fact(Kind.RAISES, module)
            for name in refused.keys() - bound.keys() - served.keys():
                yield from _hint(f"{module}.{name}", refused[name])

    def deprecations(self, module: str) -> tuple[dict[str, Binding], dict[str, str]]:
        """Return what a module's `__getattr__` serves and refuses, with the tables that it borrows."""
        own = self.outline(module)
        served, refused = dict(own.served), dict(own.refused)
        for alias in own.borrows:
            lender = self.follow(module, Binding(alias_of=alias))
            if not isinstance(lender, str) or lender not in self.files:
                self.open_ended.add(module)
                continue
            lent = self.outline(lender)
            refused = lent.refused | refused
            for name in lent.served.keys() - own.served.keys() - own.refused.keys():
                served[name] = Binding(
                    Import(lender, name, name), warning=lent.served[name].warning
                )
        return served, refused

    def name_facts(self, module: str, name: str, binding: Binding) -> Iterator[Fact]:
        path, reached = f"{module}.{name}", self.follow(module, binding)
        is_lazy_submodule = binding == Binding() and name in self.outline(module).served
        if path in self.files and reached != path and not is_lazy_submodule:
            yield Fact(Kind.OBJECT, path)
        definition = reached if isinstance(reached, Binding) else Binding()
        warning = definition.warning if binding.warning is None else binding.warning
        if binding.warning is None and self.is_incidental(module, name, binding, reached):
            yield Fact(Kind.INCIDENTAL, path)
            return
        yield Fact(Kind.NAME, path)
        if warning is not None:
            yield Fact(Kind.WARNS, path)
            yield from _hint(path, warning)
        if definition.refusal is not None:
            yield Fact(Kind.RAISES, path)
            yield from _hint(path, definition.refusal)
        elif definition.parameters is not None:
            yield Fact(Kind.TAKES, path, " ".join(definition.parameters))

    def is_incidental(
        self, module: str, name: str, binding: Binding, reached: Binding | str | None
    ) -> bool:
        """Say whether a name is private, or imported for the module's own use and not for its users."""
        own, imported = self.outline(module), binding.imported
        if name in (own.exported or ()) or (imported and imported.alias == imported.name == name):
            return name.startswith("_")
        if imported is None or name.startswith("_"):
            return name.startswith("_")
        if imported.module.split(".")[0] not in self.files or name == module.split(".")[0]:
            return True
        if isinstance(reached, str):
            return reached != f"{module}.{name}" and self.files[module][1] != module
        # A module with code of its own imports in order to use. One without only passes names on.
        is_facade = all(each.parameters is None for each in own.bindings.values())
        return not (is_facade or self.files[module][1] == module)


def _is_own(module: str, binding: Binding, name: str) -> bool:
    """Say whether a package's binding is just the import of its submodule."""
    return binding.imported is not None and binding.imported.target == f"{module}.{name}"


def _hint(path: str, words: str | None) -> Iterator[Fact]:
    if words and words.strip():
        yield Fact(Kind.HINT, path, " ".join(words.split()))
