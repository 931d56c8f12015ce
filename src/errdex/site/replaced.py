"""What a build takes away from the site that it replaces."""

from collections.abc import Callable
from pathlib import Path

from errdex import addresses
from errdex.data.links import GroupRow, Row, links_text, read_group_rows, read_links
from errdex.errors import ErrdexError
from errdex.support.cache import cache_folder, write_whole
from errdex.support.progress import plural

MOST_NAMED = 10


def dropped_warning(old: Path, new: Path, command: Callable[..., str]) -> str | None:
    """Names the addresses that only `old` has, and saves them so that they can be kept."""
    try:
        dropped = {row: paths for row in _published(old) if (paths := _dropped(row, new))}
    except ErrdexError:
        return f"Warning: {old} was damaged, so this build cannot tell if it drops an address"
    if not dropped:
        return None
    text = links_text(dropped)
    saved = cache_folder("dropped") / f"{addresses.digest(text)[:12]}.tsv"
    write_whole(saved, text.encode())
    paths = list(dict.fromkeys(path for paths in dropped.values() for path in paths))
    lines = [
        f"Warning: this build drops {plural(len(paths), 'link')} of the site that it replaces:",
        *paths[:MOST_NAMED],
        *([f"and {len(paths) - MOST_NAMED:,} more"] if paths[MOST_NAMED:] else []),
        f"If that site was published, run `{command('links', '--adopt', saved)}` and build again.",
    ]
    return "\n  ".join(lines)


def _published(site: Path) -> list[Row | GroupRow]:
    path = site / addresses.LINKS_FILE
    return [*read_links(path), *sorted(read_group_rows(path))] if path.exists() else []


def _dropped(row: Row | GroupRow, site: Path) -> list[str]:
    if isinstance(row, GroupRow):
        paths = [row.path]
    else:
        paths = [addresses.error_path(row.repo, row.slug), addresses.short_path(row.id)]
    return [path for path in paths if not (site / path).is_dir()]
