"""`errdex links`: bringing `links.tsv` up to date, with the changes that somebody asks for."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from errdex.addresses import short_path
from errdex.catalog.entry import Address, Heir
from errdex.catalog.links import recording
from errdex.catalog.links.ledger import Ledger
from errdex.data.links import REMOVED, GroupRow, Row, append_links, read_group_rows, read_links
from errdex.errors import ErrdexError
from errdex.project import Inputs
from errdex.support.progress import say


@dataclass(frozen=True)
class Changes:
    redirect: Mapping[str, str] = field(default_factory=dict)
    retire: Sequence[str] = ()
    retire_vanished: bool = False
    undo: Sequence[str] = ()
    adopt: Path | None = None

    def targets(self) -> dict[str, str]:
        """Map each named id to its new target. An id that is undone leads to itself."""
        named = Counter([*self.redirect, *set(self.retire), *set(self.undo)])
        if twice := [each for each, count in named.items() if count > 1]:
            raise ErrdexError(
                *(f"{each}: give only one of --redirect, --retire and --undo" for each in twice)
            )
        undone = {each: each for each in self.undo}
        return {**self.redirect, **dict.fromkeys(self.retire, REMOVED), **undone}


class _LinksDraft:
    """The rows that are still to be written, and the catalog that they would give."""

    def __init__(self, inputs: Inputs) -> None:
        self.inputs = inputs
        self.data = inputs.read()
        self.rows: list[Row] = []
        self._reassemble()

    def add(self, rows: Sequence[Row]) -> None:
        if rows:
            self.rows += rows
            self.data.links += rows
            self._reassemble()

    def _reassemble(self) -> None:
        self.ledger = Ledger(self.data.links)
        self.catalog = self.inputs.assemble(self.data)


def record_links(inputs: Inputs, changes: Changes) -> int:
    """Append to `links.tsv`, and give the number of new rows.

    The changes that are asked for are saved, all or none, even while other addresses would vanish.
    """
    path = inputs.own_folder() / "links.tsv"
    targets = changes.targets()
    undone = [old for old, new in targets.items() if new == old]
    retired = [old for old, new in targets.items() if new == REMOVED]
    moved = {old: new for old, new in targets.items() if new not in (old, REMOVED)}

    draft = _LinksDraft(inputs)
    if changes.adopt:
        draft.add(recording.adopted_rows(draft.ledger, read_links(changes.adopt)))
    draft.add(recording.undo_rows(draft.ledger, undone))
    draft.add(recording.redirect_rows(draft.catalog, draft.ledger, moved))
    draft.add(recording.retire_rows(draft.catalog, draft.ledger, retired))
    guesses = recording.guessed_heirs(draft.catalog, draft.ledger)
    guesses = [heir for heir in guesses if heir.row.id not in targets]
    draft.add([heir.row.sent_to(heir.page.id) for heir in guesses])
    if changes.retire_vanished:
        draft.add([row.sent_to(REMOVED) for row in draft.catalog.leftovers.vanished])
    vanished = inputs.vanished(draft.catalog)
    if vanished and changes == Changes():
        raise ErrdexError(*vanished)
    recording.check_outcome(draft.catalog, targets)

    # A page that is recorded can no longer be found to continue one that vanished.
    rows = draft.rows + ([] if vanished else recording.unrecorded_rows(draft.catalog, draft.ledger))
    groups = draft.catalog.groups | (read_group_rows(changes.adopt) if changes.adopt else set())
    added: list[Row | GroupRow] = [*sorted(groups - draft.data.group_rows), *rows]
    if added:
        append_links(path, added)
    for line in _report(inputs, draft, [*draft.catalog.leftovers.heirs, *guesses]):
        say(line)
    if vanished:
        say("\n".join(["A build still fails until these are settled too:", *vanished]))
    return len(added)


def _report(inputs: Inputs, draft: _LinksDraft, heirs: Sequence[Heir]) -> Iterator[str]:
    """Describe what happened to recorded addresses, apart from the redirects that were asked for."""
    for row in recording.returned_rows(draft.catalog, draft.ledger):
        yield f"{Address.of(row).path} (id {row.id}) has a page of its own again"
    removed = {address.path for address in draft.catalog.leftovers.removed}
    for row in (row for row in draft.rows if row.target == REMOVED):
        if (path := Address.of(row).path) in removed:
            yield f"{path} (id {row.id}) now says that it was removed"
        else:
            yield (
                f"{short_path(row.id)} now says that it was removed. "
                f"{path} stays with the page that was recorded there since."
            )
    for heir in heirs:
        yield (
            f"{Address.of(heir.row).path} (id {heir.row.id}) now leads to "
            f"{heir.page.path} (id {heir.page.id}), which has {heir.reason}"
        )
    if heirs:
        old = heirs[0].row.id if len(heirs) == 1 else "OLD_ID"
        yield (
            f"If that is another error, run `{inputs.command('links', '--retire', old)}` "
            f"or `{inputs.command('links', '--redirect', old, 'NEW_ID')}`."
        )
