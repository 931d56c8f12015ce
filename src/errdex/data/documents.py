"""From a file's bytes to plain values, within stated limits."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NoReturn

import yaml

from errdex.errors import ErrdexError

MOST_BYTES = 256 * 2**20
MOST_DEPTH = 32
TOO_DEEP = f"nested deeper than the limit of {MOST_DEPTH}"
MOST_ALIASED = 5_000_000
"""How many characters the aliases of one YAML file may stand for."""

YAML_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
YAML_TAG = re.compile(r"!|tag:yaml\.org,2002:(str|int|float|bool|null|timestamp|map|seq)")
JSON_SCALAR = re.compile(r"true|false|-?(0|[1-9]\d{0,17})(\.\d+)?([eE][-+]\d\d?)?")
JSON_GAP = re.compile(r"[\s\ufeff]*")
SURROGATE = re.compile(r"[\ud800-\udfff]")


class Unquoted(str):
    """A YAML scalar that looks like a number or a boolean, kept as it was written."""


def typed(value: Any) -> Any:
    """Turn each unquoted scalar in a value into the number or boolean that it looks like."""
    if isinstance(value, dict):
        return {key: typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [typed(item) for item in value]
    return json.loads(value) if isinstance(value, Unquoted) else value


def read_text(path: Path) -> str:
    """Return a file's text with plain line ends, from UTF-8, UTF-16 or UTF-32."""
    try:
        if path.exists() and not path.is_file():
            raise ErrdexError(f"{path}: not a regular file")
        if path.stat().st_size > MOST_BYTES:
            raise ErrdexError(f"{path}: larger than the limit of {MOST_BYTES >> 20} MB; split it")
        raw = path.read_bytes()
    except OSError as error:
        raise ErrdexError(f"{path}: cannot be read: {error.strerror}") from None
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        problem = f"not valid {error.encoding.upper()}; save the file as UTF-8"
        raise ErrdexError(f"{path}: line {line}: {problem}") from None
    return _plain_line_ends(text.lstrip("\ufeff").removesuffix("\x1a"))


def _plain_line_ends(text: str) -> str:
    return re.sub(r"\r+\n|\r", "\n", text) if "\r" in text else text


def json_documents(text: str, path: Path) -> Iterator[tuple[int, Any]]:
    """Yield each JSON value in the text, with its first line. That covers JSON Lines too."""
    decoder = json.JSONDecoder(object_pairs_hook=_mapping, parse_constant=_refuse_constant)
    line, start, end = 1, 0, 0
    while (at := JSON_GAP.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        line, start = line + text.count("\n", start, at), at
        try:
            value, end = decoder.raw_decode(text, start)
            yield line, _checked(value, 0)
        except json.JSONDecodeError as error:
            cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
            cause = "the JSON is cut off" if cut else f"not valid JSON: {error.msg}"
            raise ErrdexError(
                f"{path}: line {error.lineno}, column {error.colno}: {cause}"
            ) from None
        except RecursionError:
            raise ErrdexError(f"{path}: line {line}: {TOO_DEEP}") from None
        except ValueError as error:
            raise ErrdexError(f"{path}: line {line}: {error}") from None


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON value")


def _mapping(pairs: list[tuple[Any, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if not isinstance(key, str) or SURROGATE.search(key):
            raise ValueError("a field's name is not text")
        if mapping.setdefault(str(key), value) != value:
            raise ValueError(f"the field {key!r} is given twice")
    return mapping


def _checked(value: Any, depth: int) -> Any:
    if isinstance(value, str):
        # A message cut in the middle of an emoji holds half a character, which cannot be written.
        return _plain_line_ends(value if value.isascii() else SURROGATE.sub("\ufffd", value))
    if isinstance(value, dict | list):
        _check_depth(depth + 1)
    if isinstance(value, dict):
        return {key: _checked(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_checked(item, depth + 1) for item in value]
    return value


@dataclass
class _Node:
    """A YAML value being built, and how large and deep it is once its aliases are written out."""

    value: Any
    anchor: str | None = None
    size: int = 1
    depth: int = 0
    items: list[Any] = field(default_factory=list)


def yaml_documents(text: str, path: Path) -> Iterator[tuple[int, Any]]:
    """Yield each YAML document in the text, with its first line.

    It is built from the parser's events, because PyYAML's loader would turn the id `0123` into 83
    and would crash on deep nesting before any limit could apply.
    """
    stack: list[_Node] = []
    anchors: dict[str | None, _Node] = {}
    aliased = first_line = line = 0
    try:
        for event in yaml.parse(text, YAML_LOADER):
            line = event.start_mark.line + 1 if event.start_mark else line
            first_line = first_line if stack else line
            if (tag := getattr(event, "tag", None)) and not YAML_TAG.fullmatch(tag):
                raise ValueError(f"the YAML tag {tag} is not allowed")
            if isinstance(event, yaml.CollectionStartEvent):
                is_mapping = isinstance(event, yaml.MappingStartEvent)
                stack.append(_Node({} if is_mapping else [], event.anchor, depth=1))
                _check_depth(len(stack))
                continue
            if isinstance(event, yaml.AliasEvent):
                if event.anchor not in anchors:
                    raise ValueError(f"the alias *{event.anchor} has no finished anchor")
                node = anchors[event.anchor]
                _check_depth(len(stack) + node.depth)
                if (aliased := aliased + node.size) > MOST_ALIASED:
                    raise ValueError(
                        f"aliases expand past the limit of {MOST_ALIASED:,} characters"
                    )
            elif isinstance(event, yaml.ScalarEvent):
                node = anchors[event.anchor] = _Node(_scalar(event), size=len(event.value) + 8)
            elif isinstance(event, yaml.CollectionEndEvent):
                node = stack.pop()
                node.value = _merged(node.items) if isinstance(node.value, dict) else node.items
                anchors[node.anchor] = node
            else:
                continue
            if stack:
                stack[-1].items.append(node.value)
                stack[-1].size += node.size
                stack[-1].depth = max(stack[-1].depth, node.depth + 1)
            elif node.value is not None:
                yield first_line, node.value
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else line
        raise ErrdexError(f"{path}: line {line}: not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise ErrdexError(f"{path}: line {line}: {' '.join(str(error).split())}") from None


class _AnyTags(yaml.SafeLoader):
    """This loader reads an unknown tag, such as `!ENV`, as None."""


_AnyTags.add_multi_constructor("", lambda *_: None)


@lru_cache(maxsize=1)
def foreign_yaml(text: str, path: Path) -> Any:
    """Parse somebody else's mkdocs.yml, ignoring its tags."""
    try:
        return yaml.load(text, _AnyTags)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise ErrdexError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from None


def _check_depth(depth: int) -> None:
    if depth > MOST_DEPTH:
        raise ValueError(TOO_DEEP)


def _scalar(event: yaml.ScalarEvent) -> str | None:
    text: str = event.value
    if not event.implicit[0]:
        return _plain_line_ends(text)
    if text in ("", "~", "null", "Null", "NULL"):
        return None
    return Unquoted(text) if JSON_SCALAR.fullmatch(text) else text


def _merged(items: list[Any]) -> dict[str, Any]:
    mapping = _mapping(list(zip(items[::2], items[1::2], strict=True)))
    bases = mapping.pop("<<", [])
    for base in bases if isinstance(bases, list) else [bases]:
        if not isinstance(base, dict):
            raise ValueError("`<<` must be followed by a mapping")
        mapping = base | mapping
    return mapping
