"""The names under which a repository's code shows in a stack trace.

A record says only which repository and file raise an error, so these are worked out from the ways
in which each language names its packages. They are in the form of `Frame.installed`.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from errdex.match.message import language_of, plain_path

MOST_ROOTS = 12
JAVA_DEPTH = 3
LANGUAGE_AFFIX = re.compile(r"^(?:node|go|rust|js)[-_.]|[-_.](?:js|ts|go|rs|rust)$|(?<=\w{3})js$")
JAVA_FOLDER = re.compile(r".*(?:^|/)(?:java|kotlin|scala|groovy|src)/(.+)/")
MEMBER_FOLDER = re.compile(r"(?:^|/)packages/(?:@[^/]+/)?([^/]+)/|([^/]+)/src/.*\.rs$")


def package_roots(repo: str, paths: Iterable[str]) -> list[str]:
    """Those that most of the files are under. Python's are a library's modules."""
    counts = Counter(plain_path(root) for path in paths for root in _roots(repo.lower(), path))
    return sorted(sorted(counts, key=lambda root: (-counts[root], root))[:MOST_ROOTS])


def _roots(repo: str, path: str) -> Iterator[str]:
    language, (owner, name) = language_of(path), repo.split("/")
    if language == "java" and (folder := JAVA_FOLDER.match(path)):
        yield "/".join(folder[1].split("/")[:JAVA_DEPTH])
    if language in ("node", "rust", "go"):
        yield from {name, LANGUAGE_AFFIX.sub("", name)}
    if language in ("node", "rust") and (member := MEMBER_FOLDER.search(path)):
        yield member[1] or member[2]
    if language == "node":
        yield from {f"@{name}", f"@{owner}", f"@{LANGUAGE_AFFIX.sub('', owner)}"}
    if language == "go":
        yield f"github.com/{repo}"
