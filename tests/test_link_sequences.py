"""Seeded random sequences of what happens to a data folder, each checked against a plain model."""

import random

import pytest
from helpers import cached_wheel, record, sources, write

from errdex import ErrdexError
from errdex.addresses import harvested_id
from errdex.catalog.links.ledger import Ledger
from errdex.catalog.links.recording import unrecorded_rows
from errdex.edit.links import Changes, record_links
from errdex.project import Inputs
from errdex.support.cache import cache_folder

MESSAGES = [f"{thing} is not ready" for thing in ("oven", "till", "van", "shelf", "door", "lift")]
SLUGS = ["red", "Red", "blue", "green", "con"]
REPOS = ["acme/shop", "Acme/Shop", "newco/store"]
REMOVED = "removed"


class Owner:
    """Edits a data folder. Each action gives the changes to ask of `errdex links` after it."""

    def __init__(self, folder, seed):
        self.folder, self.random = folder, random.Random(seed)
        self.records, self.shelved, self.guide = {}, {}, None
        self.repo, self.raised, self.count = REPOS[0], MESSAGES[:4], 0
        self.pages, self.ids = [], []

    def pick(self, among):
        return self.random.choice(sorted(among) or [None])

    def add(self):
        self.count += 1
        message = self.pick([*MESSAGES, f"own text {self.count}"])
        fields = {"slug": self.pick(SLUGS), "repo": self.pick([self.repo, *REPOS])}
        self.records[f"r{self.count}"] = record(f"r{self.count}", message, **fields)

    def rename(self):
        if chosen := self.pick(self.records):
            self.records[chosen] |= {"slug": self.pick(SLUGS)}

    def remove(self):
        if chosen := self.pick(self.records):
            self.shelved[chosen] = self.records.pop(chosen)

    def restore(self):
        if chosen := self.pick(self.shelved):
            self.records[chosen] = self.shelved.pop(chosen)

    def change_id(self):
        if chosen := self.pick(self.records):
            self.count += 1
            self.records[f"r{self.count}"] = self.records.pop(chosen) | {"id": f"r{self.count}"}

    def move_repository(self):
        self.repo = self.pick(REPOS)

    def change_release(self):
        self.raised = sorted(self.random.sample(MESSAGES, 4))

    def write_guide(self):
        first, *others = self.random.sample(MESSAGES, self.pick([1, 2]))
        self.guide = record("g", first, repo=self.repo, wordings=others)

    def remove_guide(self):
        self.guide = None

    def redirect(self):
        return self.pages and {"redirect": {self.pick(self.ids): self.pick(self.pages)}}

    def retire(self):
        return self.ids and {"retire": [self.pick(self.ids)]}

    def undo(self):
        return self.ids and {"undo": [self.pick(self.ids)]}

    def act(self):
        actions = [self.add, self.add, self.rename, self.remove, self.restore, self.change_id]
        actions += [self.move_repository, self.change_release, self.write_guide, self.remove_guide]
        action = self.random.choice(
            [*actions, self.redirect, self.redirect, self.retire, self.undo]
        )
        asked = action() or {}
        version = "1." + "".join(str(MESSAGES.index(each) + 1) for each in self.raised)
        if not (cache_folder("wheels") / f"shop-{version}.whl").exists():
            code = {f"shop/{m.split()[0]}.py": f"raise OSError({m!r})" for m in self.raised}
            cached_wheel(version, code)
        files = {"a.json": list(self.records.values()), "guides/g.json": self.guide or []}
        write(self.folder, files | {"sources.yml": sources(version, repo=self.repo)})
        return Changes(**asked, retire_vanished=True)


def destinations(catalog):
    """For each path and each id: its page, or `REMOVED`. No address may have two."""
    paths, ids = {}, {}
    known = [(a, entry) for entry in catalog.entries for a in (entry.address, *entry.former)]
    for address, page in known + [(a, REMOVED) for a in catalog.leftovers.removed]:
        assert paths.setdefault(address.path.lower(), page) is page, address
        assert ids.setdefault(address.id, page) is page, address
        paths[address.path] = page
    return paths, ids


@pytest.mark.parametrize("seed", range(25))
def test_every_published_address_keeps_leading_to_its_error(index, tmp_path, monkeypatch, seed):
    monkeypatch.setenv("ERRDEX_CACHE", str(tmp_path.parent / "sequences"))  # One for all seeds.
    owner = Owner(tmp_path / "data", seed)
    inputs, file = Inputs([owner.folder]), owner.folder / "links.tsv"
    published, recorded, before = {}, "", {}
    for _ in range(30):
        changes = owner.act()
        try:
            record_links(inputs, changes)
        except ErrdexError:
            assert changes.targets() and file.read_text() == recorded
            continue
        assert file.read_text().startswith(recorded)
        recorded = file.read_text()
        data = inputs.read()
        catalog = inputs.catalog(data)
        paths, ids = destinations(catalog)
        assert unrecorded_rows(catalog, Ledger(data.links)) == []

        for path, error_id in published.items():
            assert path in paths and error_id in ids
        for error_id, fields in owner.records.items():
            assert ids[error_id].imported.record.error_message == fields["errorMessage"]
        for old, new in changes.targets().items():
            assert ids[old] is ids.get(new, REMOVED)
        for message in owner.raised:
            page = ids.get(harvested_id(owner.repo, message))
            assert message in page.wordings
        for entry in catalog.entries:
            # A page that was there before, and has the same records, is still what its path shows.
            path, records = before.get(entry.id, (None, None))
            assert records != entry.records or paths[path] is entry, path
        before = {entry.id: (entry.address.path, entry.records) for entry in catalog.entries}
        published |= {entry.address.path: entry.id for entry in catalog.entries}
        owner.pages, owner.ids = list(before), list(ids)
