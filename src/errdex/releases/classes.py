"""This module reads the attributes of a release's classes.

Python's message for a missing attribute names no module, so classes of one name count as one.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from tree_sitter import Node

from errdex.harvest.python_syntax import parse, strings, targets
from errdex.harvest.syntax import child, children, text
from errdex.releases.facts import ITSELF, Fact, Kind
from errdex.releases.outline import undecorated

SET_ON_SELF = re.compile(
    r"""\bself\.(\w+)\s*(?:[:,][^=\n()]*)?=(?!=)|__setattr__\(\s*self,\s*["'](\w+)"""
)


def attribute_facts(sources: Iterable[bytes]) -> Iterator[Fact]:
    own: dict[str, set[str]] = defaultdict(set)
    bases: dict[str, set[str]] = defaultdict(set)
    for name, parents, attributes in (each for source in sources for each in _classes(source)):
        own[name] |= attributes
        bases[name] |= parents
    for name in own:
        family = {name}
        while more := {base for each in family for base in bases.get(each, ())} - family:
            family |= more
        held = {each for member in family for each in own.get(member, ()) if each[:2] != "__"}
        yield from (Fact(Kind.ATTRIBUTE, name, each) for each in (ITSELF, *held))


@lru_cache(maxsize=4000)  # Most files are the same in the next release.
def _classes(source: bytes) -> list[tuple[str, set[str], set[str]]]:
    """Return the name, the bases and the own attributes of each class at a file's top level."""
    found = []
    for node in map(undecorated, children(parse(source)) if b"class " in source else ()):
        if node.type == "class_definition":
            listed = node.child_by_field_name("superclasses")
            written = (
                text(each).partition("[")[0] for each in (children(listed) if listed else ())
            )
            attributes = {a or b for a, b in SET_ON_SELF.findall(text(node))}
            attributes.update(_defined_in(child(node, "body")))
            bases = {each.rpartition(".")[2] for each in written}
            found.append((text(child(node, "name")), bases, attributes))
    return found


def _defined_in(body: Node) -> Iterator[str]:
    for node in map(undecorated, children(body)):
        if node.type in ("function_definition", "class_definition"):
            yield text(child(node, "name"))
        elif (
            node.type == "expression_statement"
            and (first := children(node)[0]).type == "assignment"
        ):
            yield from targets(left := child(first, "left"))
            if text(left) == "__slots__":
                yield from strings(first.child_by_field_name("right")) or ()
        elif node.type == "if_statement":
            yield from _defined_in(child(node, "consequence"))
