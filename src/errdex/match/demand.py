"""This module reads what a message demands of the reader's releases, beyond what the tables know."""

from collections.abc import Sequence

from errdex.match.compatibility import Clash, Compatibility, PackageTable, Releases, newest
from errdex.match.diagnosis import Demand
from errdex.match.message import Frame, Message
from errdex.match.names import NameHistory, missing_name
from errdex.match.situation import Situation


def asking_frame(frames: Sequence[Frame], owner: PackageTable) -> Frame | None:
    """Return the frame whose line needed a package's name: the last one outside that package."""
    return next((frame for frame in reversed(frames) if not owner.owns(frame)), None)


def of_name(
    history: NameHistory,
    installs: Sequence[Sequence[str]],
    frames: Sequence[Frame],
    situation: Situation,
    table: Compatibility,
) -> Demand:
    """Return what a missing name demands. It is nothing if the reader's release has the name after all.

    A name may be there and be of no use, so the bounds that its guide `installs` win over the table's.
    """
    owner = table.packages[history.package]
    having = owner.within(history.spans)
    lacking = situation.releases.get(owner.name, owner.every) & ~having
    if not (having and lacking):
        return Demand()
    for package, releases in filter(None, (table.wanted(each) for own in installs for each in own)):
        having = having & releases or having if package is owner else having
    frame = asking_frame(frames, owner)
    if asker := frame and table.owner(frame):
        seen, needing = (
            situation.releases.get(asker.name, 0),
            asker.within(history.askers.get(asker.name, ())),
        )
        # The table misses what is needed behind a test, or of an object.
        if releases := seen & needing or seen or needing:
            clash = Clash(
                asker.name,
                needing | releases,
                owner.name,
                owner.every & ~having,
                "lacks",
                history.name,
            )
            return Demand(clashes=[clash], have={asker.name: releases, owner.name: lacking})
    return Demand({owner.name: having}, have={owner.name: lacking})


def of_rare_name(message: Message, situation: Situation, table: Compatibility) -> Demand:
    """Return the clash that a message shows, where a library's line lacks a compiled package's name."""
    spelling = "." + missing_name(message)[1].rpartition(".")[2]
    for clash in table.rare:
        frame = asking_frame(message.frames, table.packages[clash.other])
        if frame and table.packages[clash.package].owns(frame) and clash.words.endswith(spelling):
            sides = (clash.package, clash.releases), (clash.other, clash.others)
            have = {name: situation.releases.get(name, -1) & own for name, own in sides}
            if all(have.values()):
                return Demand(clashes=[clash], have=have)
    return Demand()


def of_solution(install: Sequence[str], situation: Situation, table: Compatibility) -> Demand:
    """Return what a solution's `install` demands. A bare name means a newer library, or else any other release."""
    wants: dict[str, Releases] = {}
    for package, releases in filter(None, map(table.wanted, install)):
        own = situation.releases.get(package.name, 0)
        others = -2 << newest(own) if own and package.kind == "library" else ~own
        wants[package.name] = (
            releases & others or releases if releases == package.every else releases
        )
    return Demand(wants)
