"""Print the `shared` list for sources.yml: our wordings that other packages' messages also fit.

Usage: python scripts/find_shared_wordings.py FOLDER...

Each folder is an installed package, such as NumPy's, or Python's standard library. Its Python is
harvested, and its compiled files are searched for text.
"""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from errdex.data.message import message_template
from errdex.harvest.package import Package
from errdex.harvest.python import harvest_python
from errdex.harvest.release import TEST_FILE
from errdex.match.matcher import Matcher
from errdex.match.text import squeezed_literals
from errdex.project import Inputs
from errdex.search.files import matcher_for
from errdex.support.parallel import parallel_map
from errdex.support.progress import track
from errdex.template import Template

SENTENCE = re.compile(rb"(?<=\0)[A-Za-z%'`][ -~]{11,300}(?=\0)")


def messages(folder: Path) -> Iterator[Template]:
    files = {path.relative_to(folder.parent).as_posix(): path for path in folder.rglob("*")}
    files = {
        name: path
        for name, path in files.items()
        if not TEST_FILE.search(name) and "site-packages" not in name
    }
    sources = {
        name: path.read_text("utf-8", "replace").encode()
        for name, path in files.items()
        if name.endswith(".py")
    }
    for site in harvest_python(Package(sources)).sites:
        yield from map(Template.parse, site.wordings)
    for name, path in files.items():
        if re.search(r"\.(so(\.[\d.]+)?|pyd|dylib)$", name):
            texts = (text.decode() for text in SENTENCE.findall(path.read_bytes()) if b" " in text)
            # A linker stores a text that ends another as part of that other.
            tails = (text.split(" ", dropped)[-1] for text in texts for dropped in range(3))
            yield from (message_template(tail, None) for tail in tails)


@cache
def matcher() -> Matcher:
    catalog = Inputs().catalog()
    plain = {
        repo: each.model_copy(update={"shared": ()}) for repo, each in catalog.libraries.items()
    }
    return matcher_for(replace(catalog, libraries=plain))


def fitting(texts: list[str]) -> set[str]:
    """Our wordings that would be called exact for these messages."""
    answers = (matcher().match(f"Exception: {text}") for text in texts)
    return {hit.wording for each in answers for hit in each.hits if hit.confidence == "exact"}


def main() -> None:
    modules = [module for library in matcher().libraries for module in library.modules]
    theirs = {
        "".join(part if isinstance(part, str) else "x" for part in template.parts)
        for folder in sys.argv[1:]
        for template in messages(Path(folder).resolve())
    }
    # A text that names the library is no evidence that others say the same.
    texts = [text for text in theirs if not any(module in text.lower() for module in modules)]
    batches = [texts[n : n + 1000] for n in range(0, len(texts), 1000)]
    wordings = sorted(set().union(*track(parallel_map(fitting, batches), "Matching", len(batches))))
    for wording in {"".join(squeezed_literals(wording)): wording for wording in wordings}.values():
        print(f"      - {json.dumps(wording)}")


if __name__ == "__main__":
    main()
