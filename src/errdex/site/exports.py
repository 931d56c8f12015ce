"""The site's files that are not pages: redirects, sitemaps, `errors.json`, `llms.txt`, and what lookups read."""

import json
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from errdex import addresses
from errdex.catalog.entry import ADVICE_FIELDS, Catalog, Entry
from errdex.catalog.licences import Licence
from errdex.catalog.links.recording import published_rows
from errdex.data.links import links_text
from errdex.data.record import SCHEMA_VERSION, Record
from errdex.data.schema import record_schema
from errdex.search.files import as_json, search_files
from errdex.site.config import Settings, subject, written_pages
from errdex.site.environment import Templates
from errdex.site.memo import Memo
from errdex.site.mirror import Content
from errdex.site.redirects import Redirects
from errdex.site.sitemap import sitemap_parts

ALIASES = {name: field.alias or name for name, field in Record.model_fields.items()}


def _pieces(start: str, items: Iterable[str], between: str, end: str) -> Iterator[str]:
    yield start
    yield from (between + item if n else item for n, item in enumerate(items))
    yield end


class Exports:
    def __init__(self, settings: Settings, templates: Templates) -> None:
        self.settings = settings
        self.site_url = site_url = settings.site_url
        self.templates = templates
        self.records: Memo[str] = Memo()
        self.redirects = Redirects(site_url, templates)

    def files(self, catalog: Catalog) -> Iterator[tuple[str, Content]]:
        yield (
            addresses.SITE_MARKER,
            "errdex built this folder. The next build replaces all but CNAME and hidden files.\n",
        )
        yield "record.schema.json", json.dumps(record_schema(), indent=2) + "\n"
        yield "llms.txt", self._for_models(catalog)
        written = written_pages(self.settings)
        for name, data in search_files(catalog, self.site_url, self.settings.repo, written):
            yield f"search/{name}", as_json(data)
        licences = (each for entry in catalog.entries for each in entry.licences.values())
        yield from {each.path: each.text for each in licences if each.text}.items()
        yield from self.redirects.files(catalog)
        for name, paths in sitemap_parts(catalog).items() if self.site_url else ():
            urls = [addresses.url(self.site_url, path) for path in paths]
            yield name, self.templates.render("sitemap.xml.j2", urls=urls)
        yield addresses.LINKS_FILE, links_text([*sorted(catalog.groups), *published_rows(catalog)])
        records = (self.records.get(e.id, e, partial(self._record, e)) for e in catalog.entries)
        yield "errors.json", _pieces('{"errors":[\n', records, ",\n", "\n]}\n")

    def _for_models(self, catalog: Catalog) -> str:
        return self.templates.render(
            "llms.txt.j2",
            catalog=catalog,
            subject=subject(catalog),
            root=self.site_url,
            options=["--site", self.site_url] if self.site_url else [],
            url=addresses.url,
        )

    def _record(self, entry: Entry) -> str:
        return as_json(_fields(entry, self.site_url))


def _fields(entry: Entry, site_url: str) -> dict[str, Any]:
    """A page as a record: its parts' own fields, under the blocks that the merge chose."""
    fields: dict[str, Any] = dict.fromkeys(ALIASES.values())
    for record in entry.records:
        dumped = record.model_dump(by_alias=True)
        fields |= {
            name: v
            for name, v in dumped.items()
            if v not in (None, ()) or name in (record.model_extra or ())
        }
    advice, source = entry.advice and entry.advice.record, entry.source
    for name in ADVICE_FIELDS:
        fields[ALIASES[name]] = (
            getattr(advice, name) if advice else Record.model_fields[name].default
        )
    licence = entry.licences.get(source.path, Licence()) if source.code else Licence()
    return fields | {
        "solutions": [solution.text for solution in advice.solutions] if advice else [],
        "exampleFix": advice.first_example if advice else None,
        "id": entry.id,
        "repo": entry.repo,
        "slug": entry.address.slug,
        "errorMessage": fields["errorMessage"] or str(entry.message),
        "errorClass": entry.classes[0] if entry.classes else None,
        "severity": entry.severity,
        "filePath": source.path,
        "lineNumber": source.line,
        "sourceCode": source.code,
        "sourceCodeStart": source.first_line,
        "sourceCodeEnd": source.end_line,
        "sourceLicence": licence.name or None,
        "sourceLicenceUrl": addresses.url(site_url, licence.path) if licence.path else None,
        "githubUrl": source.url,
        "analyzedSha": source.ref,
        "tags": entry.tags,
        "backgroundTag": entry.background,
        "schemaVersion": fields["schemaVersion"] or SCHEMA_VERSION,
        "url": fields.get("url", addresses.url(site_url, entry.address.path)),
        "wordings": entry.wordings,
        "explained": entry.explained,
        "verifiedOn": list(entry.passes),
    }
