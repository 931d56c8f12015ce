"""The MkDocs configuration: what the data decides, under `mkdocs.yml`, under the command's flags."""

import os
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any

import mergedeep
import yaml
from mkdocs.exceptions import ConfigurationError
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from errdex.addresses import url
from errdex.catalog.entry import Catalog
from errdex.data.documents import read_text
from errdex.data.fields import Link, Many, Model, Repo, validated
from errdex.data.layers import layers, templates
from errdex.errors import ErrdexError
from errdex.project import Inputs
from errdex.site.mirror import written_files
from errdex.site.sitemap import sitemap_parts
from errdex.support.files import CARRIED
from errdex.support.progress import listed

GENERATED_CONFIG = ".generated.yml"
THEME = "templates/theme"


class _Published(Model):
    site_url: Link | None = None
    repo: Repo | None = None
    branch: str = "main"
    data: Many[str] = ()


@dataclass(frozen=True)
class Settings:
    config: dict[str, Any]
    """The layers of `mkdocs.yml`, merged."""
    site_url: str
    """The site's address with a closing slash, or empty."""
    repo: str | None
    branch: str
    project: Path
    templates: tuple[Path, ...]
    """The folders to find a template in, the overriding one first."""
    themes: tuple[Path, ...]
    """The folders of the theme's overrides, the overriding one last."""
    has_manual: bool

    def edit_url(self, path: Path) -> str | None:
        """Return where to edit a data file, if it is in the site's own repository."""
        path = Path(os.path.normpath(self.project / path))
        if not (self.repo and path.is_relative_to(self.project)):
            return None
        inside = path.relative_to(self.project).as_posix()
        return url("https://github.com/", f"{self.repo}/edit/{self.branch}/{inside}")


def load_settings(inputs: Inputs, site_url: str | None, repo: str | None) -> Settings:
    config: dict[str, Any] = {}
    for path in layers("mkdocs.yml"):
        config = merged(config, _load(path))
    own = config["extra"].get("errdex")
    flags = {"siteUrl": site_url or config.get("site_url"), "repo": repo}
    fields = (own if isinstance(own, dict) else {}) | {name: v for name, v in flags.items() if v}
    published = validated(_Published, fields, "mkdocs.yml (extra.errdex) or the command line")
    address = published.site_url.rstrip("/") + "/" if published.site_url else ""
    return Settings(
        config | ({"site_url": address} if address else {}),
        address,
        published.repo,
        published.branch,
        Path.cwd(),
        templates(),
        _themes(config),
        inputs.is_errdexs_own,
    )


def _themes(config: dict[str, Any]) -> tuple[Path, ...]:
    named = config["theme"].get("custom_dir") if isinstance(config["theme"], dict) else None
    own = [] if named in (None, THEME) else [Path(str(named)).absolute()]
    if own and not own[0].is_dir():
        raise ErrdexError(f"mkdocs.yml: theme.custom_dir: there is no folder {named}")
    return (*layers(THEME), *own)


def _load(path: Path) -> dict[str, Any]:
    try:
        config: dict[str, Any] = yaml.load(read_text(path), get_yaml_loader())
        if config.pop("INHERIT", GENERATED_CONFIG) != GENERATED_CONFIG:
            with path.open("rb") as file:
                return yaml_load(file)
    except (yaml.YAMLError, ConfigurationError, OSError) as error:
        raise ErrdexError(f"{path}: {' '.join(str(error).split())}") from None
    return config


def merged(base: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """Return a copy in which mappings are merged key by key, and anything else is replaced."""
    return dict(mergedeep.merge({}, base, over))


def extends_mkdocs(config: dict[str, Any]) -> bool:
    """Say whether a project has its own hooks, plugins or extensions, which may read anything."""
    carried = _load(CARRIED / "mkdocs.yml")
    keys = ("hooks", "plugins", "markdown_extensions")
    return any(config.get(key) != carried.get(key) for key in keys)


def subject(catalog: Catalog) -> str:
    """Return what the site is about: a few libraries' names, or among many those that name the site."""
    names = _titles(catalog)
    if len(names) > 3:
        names = [library.title for library in catalog.packages.values() if library.names_site]
    return listed(names) if len(names) <= 3 else ""


def _titles(catalog: Catalog) -> list[str]:
    return list(dict.fromkeys(library.title for library in catalog.libraries.values()))


def _manual_pages() -> list[str]:
    """List the pages of errdex's manual that the project has not replaced with its own."""
    pages = {f"manual/{page.name}": page for page in sorted(CARRIED.glob("docs/manual/*.md"))}
    return [
        name
        for name, page in pages.items()
        if layers(f"docs/{name}")[-1].read_bytes() == page.read_bytes()
    ]


def written_pages(settings: Settings) -> dict[str, str]:
    """The Markdown of the pages under `docs/` that the site has, by their file."""
    left_out = [] if settings.has_manual else _manual_pages()
    files = written_files(layers("docs")).items()
    return {
        name: text.decode("utf-8-sig", "replace")
        for name, text in files
        if name.endswith(".md") and name not in left_out
    }


def data_config(catalog: Catalog, settings: Settings) -> dict[str, Any]:
    names = escape(subject(catalog))
    others = " or any other project that it documents" * (len(_titles(catalog)) > 3)
    projects = names + others if names else "the projects that it documents"
    left_out = [] if settings.has_manual else _manual_pages()
    absent = left_out + ([] if catalog.histories else ["names/index.md"])
    absent += [] if catalog.tables.files.stacks else ["compatibility/index.md"]
    return {
        "site_name": f"{names} errors" if names else "Errors",
        "site_description": f"Paste an error{names and ' from '}{names}, and land on its page: "
        "what it means, how to fix it, and the line that raised it.",
        "copyright": f"This site is not affiliated with {projects}.",
        "nav": [
            tab
            for tab in settings.config["extra"].get("nav", ())
            if not any(f"'{page}'" in repr(tab) for page in absent)
        ],
        "extra": {"sitemaps": list(sitemap_parts(catalog))},
        # A record's id may start with a dot, which MkDocs would take for a hidden file.
        "exclude_docs": "".join(["!/e/.*\n", *(f"/{page}\n" for page in left_out)]),
    } | ({"site_url": settings.site_url} if settings.site_url else {})
