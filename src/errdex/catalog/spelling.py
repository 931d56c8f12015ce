"""GitHub ignores case, so `Microsoft/TypeScript` and `microsoft/typescript` are one repository."""

from collections import Counter
from collections.abc import Mapping

from errdex.data.folder import Data
from errdex.data.sources import Library


def repo_spellings(data: Data) -> dict[str, str]:
    """Spell each repository as `sources.yml` does, else as first recorded, else as most records do."""
    used = Counter(f.record.repo for f in (*data.imports.values(), *data.guides.values()))
    ranked = [
        *(library.repo for library in data.every_library),
        *dict.fromkeys(row.repo for row in data.links if row.repo in used),
        *sorted(used, key=lambda repo: (-used[repo], repo)),
    ]
    return {repo.lower(): repo for repo in reversed(ranked)}


def spelled_alike(libraries: Mapping[str, Library]) -> dict[str, Library]:
    """Give all packages of a repository the first package's spelling of its name."""
    first = {each.repo.lower(): each.repo for each in reversed(list(libraries.values()))}
    return {
        package: library.model_copy(update={"repo": first[library.repo.lower()]})
        for package, library in libraries.items()
    }
