"""The generated pages that the sitemap lists, in parts of the size that search engines take.

MkDocs and Zensical write `sitemap.xml` from the theme, over any file of that name. So that one is
only an index of the parts, which it learns from the settings.
"""

from errdex import addresses
from errdex.catalog.entry import Catalog

MOST_ADDRESSES = 50_000


def sitemap_parts(catalog: Catalog) -> dict[str, list[str]]:
    """Map each part's file to the paths that it lists."""
    histories = catalog.histories
    paths = sorted(
        [
            *("errors/", "tags/", "backgrounds/"),
            *catalog.list_paths,
            *(entry.address.path for entry in catalog.entries if entry.id in catalog.advertised),
            *(["compatibility/"] if catalog.tables.files.stacks else []),
            *(["names/"] if histories else []),
            *(addresses.names_path(name) for each in histories.values() for name in each.modules),
            *(addresses.options_path(name) for name, each in histories.items() if each.options),
        ]
    )
    return {
        f"sitemap-{number}.xml": paths[start : start + MOST_ADDRESSES]
        for number, start in enumerate(range(0, len(paths), MOST_ADDRESSES), 1)
    }
