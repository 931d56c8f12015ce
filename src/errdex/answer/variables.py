"""This module describes the variables on the reader's failing line, without touching their values.

It calls nothing that the reader wrote: no `repr`, no property and no hook. No array is fetched from its
device, and no string's content is shown. Examples run it by its path, so it imports only the standard library.
"""

import linecache
import re
import sysconfig
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from types import (
    FunctionType,
    GetSetDescriptorType,
    MemberDescriptorType,
    ModuleType,
    TracebackType,
)
from typing import Any, cast

ARRAY_PACKAGES = ("numpy", "jax", "jaxlib", "pandas", "torch")
"""The `shape` and `dtype` of these packages' own classes are known to be cheap and harmless."""
MOST_VARIABLES, MOST_ITEMS, MOST_LINES, DEPTH, LONGEST = 6, 4, 8, 2, 160
NOT_CODE = re.compile(r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*""")
NAME = re.compile(r"(?<![\w.])([A-Za-z_]\w*+(?:\.[A-Za-z_]\w*+)*+)(?! *=(?!=))( *\()?")
KEY = re.compile(r"[A-Za-z_]\w{0,23}")
ABSENT = object()


def failing_variables(error: BaseException) -> list[list[str]]:
    """Return the name and a description of each variable on the innermost line that is the reader's."""
    entry, own = error.__traceback__, None
    while entry:
        path = entry.tb_frame.f_code.co_filename
        is_foreign = "-packages" in path or path.startswith(
            (sysconfig.get_path("stdlib"), "<frozen")
        )
        entry, own = entry.tb_next, own if is_foreign else entry
    if own is None:
        return []
    scopes = (own.tb_frame.f_locals, own.tb_frame.f_globals)
    found = {}
    for path, call in NAME.findall(NOT_CODE.sub("", _statement(own))):
        name, value = _resolved(path.split(".")[: -1 if call else None], scopes)
        if value is not ABSENT and not issubclass(type(value), ModuleType | type):
            found[name] = describe(value)[:LONGEST]
    return [list(each) for each in found.items()][:MOST_VARIABLES]


def _statement(entry: TracebackType) -> str:
    """Return the failing line, and those that continue its expression."""
    code = entry.tb_frame.f_code
    positions = code.co_positions() if hasattr(code, "co_positions") else iter(())
    last = next(islice(positions, max(entry.tb_lasti, 0) // 2, None), (0, 0))[1] or 0
    numbers = range(entry.tb_lineno, max(last, entry.tb_lineno) + 1)[:MOST_LINES]
    return re.sub(
        r"^[\w\s,.()*]+=(?!=)",
        "",
        "".join(linecache.getline(code.co_filename, n) for n in numbers),
        count=1,
    )


def _resolved(parts: list[str], scopes: tuple[Mapping[str, Any], ...]) -> tuple[str, object]:
    """Follow a dotted name for as long as that takes only stored values."""
    # A class body's namespace may be any mapping.
    plain = (each for each in scopes if _of_class(type(each), "__module__") == "builtins")
    value = next((each[parts[0]] for each in plain if parts and parts[0] in each), ABSENT)
    for count, part in enumerate(parts[1:], 1):
        inner = ABSENT if value is ABSENT else _stored(value, part)
        if inner is ABSENT or issubclass(type(value), ModuleType):
            return ".".join(parts[:count]), value
        value = inner
    return ".".join(parts), value


def _of_class(kind: type, name: str) -> Any:
    """Return one of `type`'s own attributes, past any metaclass."""
    return type.__dict__[name].__get__(kind)


def _slot(owner: object, name: str) -> Any:
    """Return an attribute that the interpreter itself stores for an object."""
    spaces = (_of_class(base, "__dict__") for base in _of_class(type(owner), "__mro__"))
    found = next((space[name] for space in spaces if name in space), None)
    with suppress(AttributeError):
        if type(found) is MemberDescriptorType or (
            name == "__dict__" and type(found) is GetSetDescriptorType
        ):
            return found.__get__(owner)
    return ABSENT


def _stored(owner: object, name: str) -> object:
    fields = _slot(owner, "__dict__")
    if type(fields) is dict and name in fields:
        return fields[name]
    names = _of_class(type(owner), "__dict__").get("_fields")
    if issubclass(type(owner), tuple) and type(names) is tuple and name in names:
        return tuple.__getitem__(cast(tuple[object, ...], owner), names.index(name))
    return _slot(owner, name)


def describe(value: Any, depth: int = DEPTH) -> str:
    """Return a value's type, with an array's dtype and shape or a container's structure."""
    kind = type(value)
    name, package = (_of_class(kind, each) for each in ("__name__", "__module__"))
    if (
        type(package) is str
        and package.partition(".")[0] in ARRAY_PACKAGES
        and (array := _array(value, name, package))
    ):
        return array
    for base in (each for each in (dict, list, tuple) if issubclass(kind, each)):
        count = base.__len__(value)
        items = list(islice(_items(value, base, depth - 1), MOST_ITEMS)) if depth else []
        more = ", …" * (count > len(items))
        return f"{name} of {count}" + f" {{{', '.join(items)}{more}}}" * bool(items)
    return "None" if value is None else "function" if kind is FunctionType else name


def _items(value: Any, base: Any, depth: int) -> Iterator[str]:
    """A key is shown only where it names a part of a tree of arrays, as a field's name would."""
    if base is not dict:
        yield from (describe(each, depth) for each in base.__iter__(value))
        return
    for key, item in dict.items(value):
        about = describe(item, depth)
        is_field = (
            type(key) is str and KEY.fullmatch(key) and ("[" in about or about.startswith("dict"))
        )
        yield f"{key}: {about}" if is_field else about


def _array(value: Any, name: str, package: str) -> str:
    try:
        shape = ",".join(map(str, value.shape))
        dtype = (
            value.dtype.name
            if hasattr(value.dtype, "name")
            else str(value.dtype).rpartition(".")[2]
        )
    except Exception:
        return ""
    return f"{'' if package.startswith('jax') else name + ' '}{dtype}[{shape}]"
