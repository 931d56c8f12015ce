"""Adding a release to `sources.yml`, with its comments, anchors and quotes kept."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from errdex.data.documents import read_text
from errdex.data.sources import Library, Pin, parse_sources
from errdex.errors import ErrdexError
from errdex.support.cache import write_whole


def add_pin(path: Path, package: str, pin: Pin) -> None:
    """Add a pin, and refuse to write a file that differs in anything else."""
    text = read_text(path)
    wanted = [
        _facts(library, pin) if library.package == package else _facts(library)
        for library in parse_sources(text, path)
    ]
    for edited in _drafts(text, package, pin):
        with suppress(ErrdexError):
            if list(map(_facts, parse_sources(edited, path))) == wanted:
                break
    else:
        raise ErrdexError(
            f"{path}: cannot be edited without changing something else in it. Add this to the "
            f"releases of {package} yourself: {{version: '{pin.version}', sha256: '{pin.sha256}'}}"
        )
    line_end = "\r\n" if b"\r\n" in path.read_bytes() else "\n"
    write_whole(path.resolve(), edited.replace("\n", line_end).encode())


def _facts(library: Library, *more: Pin) -> tuple[object, ...]:
    return library.model_dump(exclude={"releases"}), {*library.releases, *more}


def _drafts(text: str, package: str, pin: Pin) -> Iterator[str]:
    """Yield edited texts. ruamel.yaml rewraps lines, so the first has only the pin's lines changed."""
    try:
        edited = _edited(text, package, pin)
    except (YAMLError, ValueError):
        return
    old, new = (each.removesuffix("\n").split("\n") for each in (text, edited))
    lines = []
    for _, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        lines += new[c:d] if any(str(pin.sha256) in line for line in new[c:d]) else old[a:b]
    yield "\n".join([*lines, ""])
    yield edited


def _edited(text: str, package: str, pin: Pin) -> str:
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.width = 10_000
    dash = re.search(r"^( *)- ", text, re.MULTILINE)
    offset = len(dash[1]) if dash else 2
    yaml.indent(mapping=2, sequence=offset + 2, offset=offset)
    documents = list(yaml.load_all(text))
    libraries = [each for root in documents if root for each in root.get("libraries") or () if each]
    for library in libraries:
        if str(library["package"]) == package:
            _append(library, pin, [each.get("releases") for each in libraries])
    output = io.StringIO()
    yaml.dump_all(documents, output)
    return output.getvalue()


def _append(library: CommentedMap, pin: Pin, every_list: list[Any]) -> None:
    releases = library.get("releases")
    if not releases or sum(each is releases for each in every_list) > 1:
        # A list that an alias shares with another library stays as it is for that one.
        library["releases"] = releases = CommentedSeq(map(deepcopy, releases or ()))
    item = CommentedMap(version=pin.version, sha256=pin.sha256)
    item.fa.set_flow_style()
    releases.append(item)
