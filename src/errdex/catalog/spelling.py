"""GitHub ignores case, so `Microsoft/TypeScript` and `microsoft/typescript` are one repository."""

from collections import Counter
from collections.abc import Mapping

from errdex.data.folder import Data
from errdex.data.sources import Library


def repo_spellings(data: Data) -> dict[str, str]:
    """By lower-case name: as `sources.yml` has it, else as first recorded, else the commonest."""
    used = Counter(f.record.repo for f in (*data.imports.values(), *data.guides.values()))
    ranked = [
        *(library.repo for library in data.libraries.values()),
        *dict.fromkeys(row.repo for row in data.links if row.repo in used),
        *sorted(used, key=lambda repo: (-used[repo], repo)),
    ]
    return {repo.lower(): repo for repo in reversed(ranked)}


def spelled_alike(libraries: Mapping[str, Library]) -> dict[str, Library]:
    """The packages of one repository, all with the first one's spelling of it."""
    first = {each.repo.lower(): each.repo for each in reversed(list(libraries.values()))}
    return {
        package: library.model_copy(update={"repo": first[library.repo.lower()]})
        for package, library in libraries.items()
    }
