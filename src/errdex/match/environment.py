"""This module brings what is known of the reader's releases to bear on a page that fits their paste."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal

from errdex.match import demand
from errdex.match.advise import Shown
from errdex.match.compatibility import Compatibility, newest, oldest, package_key
from errdex.match.content import Advice
from errdex.match.diagnosis import Demand, Diagnosis, clashing, diagnose
from errdex.match.fingerprints import fitting, moved_line
from errdex.match.index import Load, Page
from errdex.match.message import Message
from errdex.match.names import NameHistory, is_of_a_class
from errdex.match.rules import RELEASE_WORDS as WORDS
from errdex.match.rules import Bounds
from errdex.match.situation import PYTHON, Situation
from errdex.match.text import filled
from errdex.support.progress import listed

Blame = Literal["nothing", "code", "library", "clash"]
"""What the releases explain: nothing, a name that the reader's or a library's line lacks, or the whole failure."""


class Environment:
    def __init__(self, situation: Situation, table: Compatibility, load: Load) -> None:
        self.situation, self.table, self.load = situation, table, load
        self.clashes = clashing(situation.releases, table)
        self.diagnoses: dict[str, Diagnosis] = {}
        """Several pages of one answer often make the same demand."""

    @cached_property
    def versions(self) -> Mapping[str, Sequence[str]]:
        """Return what a solution's `release` test is asked of."""
        situation, packages = self.situation, self.table.packages
        known = {package_key(name): situation.ends(packages[name]) for name in situation.releases}
        stated = {**situation.stated, PYTHON: situation.python}
        return {key: [version] for key, version in stated.items() if version} | known

    def diagnosis(self, asked: Demand) -> Diagnosis:
        if (key := repr(asked)) not in self.diagnoses:
            self.diagnoses[key] = diagnose(self.situation, asked, self.table)
        return self.diagnoses[key]

    def assess(
        self, page: Page | None, message: Message, known: NameHistory | None, shown: Sequence[Shown]
    ) -> tuple[Diagnosis, Blame]:
        """Return the diagnosis for a message, and what it explains. The message may have no page."""
        about = self.situation, self.table
        if (rare := demand.of_rare_name(message, *about)).clashes:
            return self.diagnosis(rare), "clash"
        installs = [each.get("install", ()) for each in page.solutions] if page else []
        # A warning comes from a release that has the name.
        is_missing = known and not message.class_name.endswith("warning")
        named = (
            demand.of_name(known, installs, message.frames, *about)
            if known and is_missing
            else Demand()
        )
        blame = self._blame_for(known, message) if known and named.have else "nothing"
        number = shown[0].solution if shown else 0
        if blame == "library" and not (
            page and len(shown) == 1 and _is_for_a_library(page.solutions[number])
        ):
            found = self.diagnosis(named)
            return found if named.clashes else _for_an_unknown_asker(found), blame
        blame = "code" if blame == "library" else blame
        if installs and installs[number] and not named.clashes:
            found = self.diagnosis(
                replace(demand.of_solution(installs[number], *about), have=named.have)
            )
            is_one_of_several = blame != "code" and len(shown or installs) > 1 and found.commands
            return _noted(found, WORDS["forTheFirst"] if is_one_of_several else ""), blame
        if blame != "code":
            return self._unasked(page, message)
        found = self.diagnosis(named)
        # Without frames, the line may be a library's, which an upgrade mends.
        is_unseen = found.note == WORDS["onlyAnEdit"] and not message.frames
        return replace(found, note=WORDS["noWayBack"]) if is_unseen else found, blame

    def _blame_for(self, known: NameHistory, message: Message) -> Blame:
        owner = self.table.packages[known.package]
        if (frame := demand.asking_frame(message.frames, owner)) and frame.installed:
            return "library"
        if known.is_sure or not owner.within(known.spans) >> newest(owner.every):
            return "code"
        # A class may have gained an attribute only to refuse it, and a submodule may just not be imported.
        return (
            "code"
            if owner.name in self.situation.releases and not is_of_a_class(known)
            else "nothing"
        )

    def _unasked(self, page: Page | None, message: Message) -> tuple[Diagnosis, Blame]:
        """A clash explains a failure that is in the package which needs the other."""
        found, table = self.diagnosis(Demand()), self.table
        needing = [table.packages[each.package] for each in self.clashes]
        owners = [table.owner(frame) for frame in message.frames]
        caller = next(
            (each for each in reversed(owners) if not each or each.name != table.core), None
        )
        is_inside = any(each in needing for each in owners)
        if caller in needing or (is_inside and not (page and page.is_explained)):
            return found, "clash"
        if is_inside or not message.frames:
            return found, "nothing"
        return replace(found, commands=(), pins=(), note="", python=None), "nothing"

    def for_an_unseen_line(self, known: NameHistory) -> NameHistory:
        """Add what to do if the name is missing on a library's line, which only frames would show."""
        owner = self.table.packages[known.package]
        is_gone = not owner.within(known.spans) >> newest(owner.every)
        edges = []
        for asker in (each for each in self.table.packages.values() if each.name in known.askers):
            needing = asker.within(known.askers[asker.name])
            edge = newest(needing) + 1 if is_gone else oldest(needing)
            if 0 < edge < len(asker.releases):
                words = WORDS["before" if is_gone else "one"]
                edges.append(filled(words, title=asker.title, first=asker.releases[edge]))
        said = [WORDS["upgradeTheAsker"]] * bool(is_gone and known.spans)
        if edges:
            words = WORDS["usedBy" if is_gone else "firstToNeed"]
            said.append(filled(words, releases=listed(edges[: Bounds.askers])))
        return replace(known, text=" ".join([known.text, *said]))

    def changed_line(self, message: Message) -> str:
        """Say so if a library failed on a line that is no `raise`, and that a later release has changed."""
        frame = message.frames[-1] if message.frames else None
        if not frame or frame.raises or not (package := self.table.owner(frame)):
            return ""
        own = self.situation.releases.get(package.name, 0)
        if not (fits := own & fitting(frame, package, self.table, self.load)):
            return ""
        place = frame.installed, frame.numbered[0], package.releases[newest(fits)]
        kept = moved_line(*place, package.every, package, self.table, self.load)
        later = [n for n in package.printed if kept and n > package.releases.index(kept[0])]
        if not later:
            return ""
        return filled(WORDS["changed"], title=package.title, release=package.releases[min(later)])

    def source(self, message: Message, advice: Advice) -> Sequence[str]:
        """Return the address of the raising line in the reader's release, and that release. There may be none."""
        if not (advice.place and (package := self.table.packages.get(advice.place[0]))):
            return ()
        _, release, path, line = advice.place
        among = self.situation.releases.get(package.name, 0) & package.tagged
        found = None
        for frame in (f for f in message.frames[-1:] if among and f.raises and package.owns(f)):
            if fits := among & fitting(frame, package, self.table, self.load):
                path, found = frame.installed, (package.releases[newest(fits)], frame.numbered[0])
        if among and package.printed and not found:
            found = moved_line(path, int(line), release, among, package, self.table, self.load)
        if not found:
            return ()
        address = filled(package.source, version=found[0], path=path, line=str(found[1]))
        return address, f"{package.title} {found[0]}"


def _noted(found: Diagnosis, note: str) -> Diagnosis:
    return replace(found, note=f"{note} {found.note}".strip())


def _for_an_unknown_asker(found: Diagnosis) -> Diagnosis:
    if found.note == WORDS["onlyAnEdit"]:
        return replace(found, note=WORDS["onlyAnUpgrade"])
    return _noted(found, WORDS["unknownAsker"])


def _is_for_a_library(solution: Mapping[str, Any]) -> bool:
    """Say whether a solution is shown by the library that failed, and so knows more than the tables."""
    return all("frames" in test for test in solution.get("when", [{}]))
