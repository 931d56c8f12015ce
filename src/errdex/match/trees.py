"""This module reads the trees that a message prints, and finds where two of them differ."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from errdex.match.rules import PATTERNS as P
from errdex.match.rules import Bounds

KINDS = {"(": "tuple", "[": "list", "{": "dict"}
LEAF, NONE, MISSING = "leaf", "None", "missing"


@dataclass
class Tree:
    kind: str
    children: dict[str, "Tree"] = field(default_factory=dict)
    """By the step that leads to each, such as `['w']` or `[0]`."""

    @property
    def label(self) -> str:
        return f"{self.kind} of {len(self.children)}" if self.kind in KINDS.values() else self.kind

    def walk(self) -> Iterator["Tree"]:
        for child in self.children.values():
            yield child
            yield from child.walk()


def trees_in(text: str, held: list[str]) -> list[Tree]:
    """Return the trees that a message marks as such, or else the containers that its holes hold."""
    text = text[: Bounds.far]
    starts = [text[found.end() :] for found in P["treeStart"].finditer(text)]
    written = starts if starts[1:] else [each for each in held if each[:1] in KINDS]
    return [_read(P["treeToken"].findall(each)[::-1], 0) for each in written[:2]]


def _read(tokens: list[str], depth: int) -> Tree:
    """Take one tree off the end of the tokens."""
    token = tokens.pop() if tokens else ""
    if token in KINDS and depth < Bounds.depth:
        return _container(KINDS[token], tokens, depth)
    if token == "CustomNode" and tokens[-1:] == ["("] and tokens[1:] and depth < Bounds.depth:
        name = tokens[-2]
        del tokens[-2:]
        if tokens[-1:] == ["["]:
            detail = _skip(tokens, tokens.pop())
            name = detail if name == "namedtuple" else name
        del tokens[-1:]
        children = _read(tokens, depth + 1).children
        _skip(tokens, "(")
        return Tree(name, children)
    _skip(tokens, token)
    while tokens and tokens[-1] not in ",:)]}":
        _skip(tokens, tokens.pop())
    return Tree(NONE if token == NONE else LEAF)


def _skip(tokens: list[str], opening: str) -> str:
    """Pass over all up to the bracket that closes one, and return the first token of that."""
    first, depth = "".join(tokens[-1:]), int(opening in KINDS)
    while tokens and depth:
        token = tokens.pop()
        depth += (token in KINDS) - (token in ")]}")
    return first


def _container(kind: str, tokens: list[str], depth: int) -> Tree:
    tree = Tree(kind)
    while tokens and (token := tokens[-1]) not in ")]}":
        if token in ",:":
            tokens.pop()
        elif tokens[-2:-1] == [":"]:
            del tokens[-2:]
            tree.children[f"[{token}]"] = _read(tokens, depth + 1)
        elif token[0] in "'\"":  # A list of keys stands for its dict.
            tree.kind, tree.children[f"[{tokens.pop()}]"] = "dict", Tree("")
        else:
            tree.children[f"[{len(tree.children)}]"] = _read(tokens, depth + 1)
    del tokens[-1:]
    return tree


def differences(
    left: Tree | None, right: Tree | None, path: str = ""
) -> Iterator[tuple[str, str, str]]:
    """Yield each outermost path at which two trees differ, with what each has there."""
    if not (left and right):
        ours, theirs = ((each.label or "present") if each else MISSING for each in (left, right))
        yield path, ours, theirs
    elif not (left.kind and right.kind):
        return
    elif left.kind != right.kind or (
        left.kind != "dict" and left.children.keys() != right.children.keys()
    ):
        yield path, left.label, right.label
    else:
        for step in {**left.children, **right.children}:
            yield from differences(left.children.get(step), right.children.get(step), path + step)


def ways_of_differing(left: Tree, right: Tree) -> set[str]:
    """Return the kinds of difference that a guide's `differ` can ask for."""
    pairs = (left, right), (right, left)
    if any(inner.children and inner in outer.walk() for inner, outer in pairs):
        return {"nesting"}
    return {_way(ours, theirs) for _, ours, theirs in differences(left, right)}


def _way(ours: str, theirs: str) -> str:
    if MISSING in (ours, theirs):
        return "keys"
    if NONE in (ours, theirs):
        return "none"
    return "length" if ours.partition(" ")[0] == theirs.partition(" ")[0] else "container"
