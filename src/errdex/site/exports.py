"""The site's files that are not pages: redirects, `errors.json`, and what the matchers read."""

import json
from collections.abc import Iterator
from typing import Any

from errdex import addresses
from errdex.catalog.entry import ADVICE_FIELDS, Catalog, Entry
from errdex.match.data import matcher_data
from errdex.progress import track
from errdex.read.record import SCHEMA_VERSION, Record, record_schema
from errdex.site.answers import answers
from errdex.site.environment import Templates
from errdex.site.pages import root_from

ALIASES = {name: field.alias or name for name, field in Record.model_fields.items()}


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def lookup_files(catalog: Catalog, site_url: str, templates: Templates) -> dict[str, str]:
    return {
        addresses.MATCHER_FILE: as_json(matcher_data(catalog, site_url)),
        addresses.ANSWERS_FILE: as_json(answers(catalog, templates)),
    }


def exports(catalog: Catalog, site_url: str, templates: Templates) -> Iterator[tuple[str, str]]:
    yield (
        addresses.SITE_MARKER,
        "errdex built this folder, and replaces all of it on the next build.\n",
    )
    yield "record.schema.json", json.dumps(record_schema(), indent=2) + "\n"
    yield from lookup_files(catalog, site_url, templates).items()
    listed = ",\n".join(as_json(_fields(entry, site_url)) for entry in catalog.entries)
    yield "errors.json", f'{{"errors":[\n{listed}\n]}}\n'
    for entry in track(catalog.entries, "Writing short links", len(catalog.entries)):
        everywhere = (entry.address, *entry.former)
        paths = {addresses.short_path(a.id) for a in everywhere} | {a.path for a in everywhere}
        for path in sorted(paths - {entry.address.path}):
            page = templates.render(
                "redirect.html.j2", entry=entry, root=root_from(path), site_url=site_url
            )
            yield f"{path}index.html", page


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
    return fields | {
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
        "githubUrl": source.url,
        "analyzedSha": source.ref,
        "tags": entry.tags,
        "backgroundTag": entry.background,
        "schemaVersion": fields["schemaVersion"] or SCHEMA_VERSION,
        "url": addresses.url(site_url, entry.address.path),
        "wordings": entry.wordings,
        "explained": entry.explained,
        "verifiedOn": list(entry.passes),
    }
