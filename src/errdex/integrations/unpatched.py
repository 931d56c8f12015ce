"""This module lifts a test's patches for the length of a lookup, whichever tool made them."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, chdir, contextmanager
from pathlib import Path
from types import ModuleType

NEEDED = sys.stdlib_module_names | {"errdex"}
"""A lookup uses these packages."""
MISSING = object()


class Unpatched:
    """This is a record of their functions and classes, of the environment and of the working folder."""

    def __init__(self, folder: Path) -> None:
        self.modules = {
            name: module
            for name, module in sys.modules.copy().items()
            if name.split(".")[0] in NEEDED and isinstance(module, ModuleType)
        }
        classes = {
            each
            for module in self.modules.values()
            for each in vars(module).values()
            if isinstance(each, type) and each.__module__.split(".")[0] in NEEDED
        }
        self.owners = [(each, dict(vars(each))) for each in (*self.modules.values(), *classes)]
        self.environment = dict(os.environ)
        self.folder = folder

    @contextmanager
    def restored(self) -> Iterator[None]:
        """Put all that back, and afterwards the patches, which the test's fixtures may still need."""
        with ExitStack() as later:
            replaced = {name: sys.modules[name] for name in self.modules if name in sys.modules}
            later.callback(sys.modules.update, replaced)
            sys.modules.update({name: self.modules[name] for name in replaced})
            for owner, recorded in self.owners:
                for name, patch in _patches(owner, recorded):
                    _set(owner, name, recorded.get(name, MISSING))
                    later.callback(_set, owner, name, patch)
            later.callback(_set_environment, dict(os.environ))
            _set_environment(self.environment)
            if hasattr(os, "fchdir"):  # A folder that the test has removed has no path.
                here = os.open(".", os.O_RDONLY)
                later.callback(os.close, here)
                later.callback(os.fchdir, here)
                os.chdir(self.folder)
            else:
                later.enter_context(chdir(self.folder))
            yield


def _patches(owner: object, recorded: Mapping[str, object]) -> list[tuple[str, object]]:
    """Return what replaced code or hides an inherited method. Data, such as `sys.stdout`, changes by right."""
    now = vars(owner).copy()
    names = recorded.keys() | now.keys() if isinstance(owner, type) else recorded
    return [
        (name, now.get(name, MISSING))
        for name in names
        if now.get(name, MISSING) is not recorded.get(name, MISSING)
        and _is_code(recorded.get(name, now.get(name)))
    ]


def _is_code(value: object) -> bool:
    return callable(value) or isinstance(value, ModuleType | classmethod | property)


def _set(owner: object, name: str, value: object) -> None:
    if value is MISSING:
        delattr(owner, name)
    else:
        setattr(owner, name, value)


def _set_environment(variables: Mapping[str, str]) -> None:
    for name in os.environ.keys() - variables.keys():
        del os.environ[name]
    os.environ.update(variables)
