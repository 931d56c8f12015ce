"""A diagnosis says what does not fit in the reader's environment, and which command mends it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from errdex.match.compatibility import Clash, Compatibility, Releases, indexes, package_key
from errdex.match.plan import Goal, Plan, best_plans, pythons_that_serve
from errdex.match.rules import RELEASE_WORDS as WORDS
from errdex.match.rules import Bounds
from errdex.match.situation import Situation
from errdex.match.text import filled
from errdex.support.progress import listed


@dataclass(frozen=True)
class Diagnosis:
    """All of its words are computed from the tables. Of the paste it has at most a version."""

    releases: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The first and the last release that the reader may have, by package."""
    seen: str = ""
    """Those releases, as a sentence."""
    problems: Sequence[str] = ()
    commands: Sequence[str] = ()
    """Each mends the problems by itself. The best comes first."""
    pins: Sequence[Mapping[str, str]] = ()
    """The releases that each command moves to."""
    note: str = ""
    """What the commands take, or why there are none."""
    python: Sequence[str] | None = None
    """The Pythons that a cure needs, where the reader's is not among them."""
    renames: Mapping[str, str] = field(default_factory=dict)
    """The extras of older kinds of device, each with the one that the paste points to."""
    source: Sequence[str] = ()
    """The address of the raising line in the reader's release, and that release."""


@dataclass(frozen=True)
class Demand:
    """A demand is what a failure or some code adds to the tables."""

    wants: Mapping[str, Releases] = field(default_factory=dict)
    clashes: Sequence[Clash] = ()
    have: Mapping[str, Releases] = field(default_factory=dict)
    """The releases with which the failure can have happened."""
    spares: Mapping[str, Releases] = field(default_factory=dict)


def clashing(
    have: Mapping[str, Releases], table: Compatibility, more: Sequence[Clash] = ()
) -> list[Clash]:
    """Return one clash for each pair of packages of which no releases that the reader may have fit."""
    found: dict[frozenset[str], Clash] = {}
    for name, own in have.items():
        for other, theirs in have.items():
            known = table.between(name, other, more)
            clash = next((c for c in known if c.releases & own and c.others & theirs), None)
            fitting = (theirs & ~table.ruled_out(name, 1 << n, other, more) for n in indexes(own))
            if clash and not any(fitting):
                found.setdefault(frozenset([name, other]), clash)
    return list(found.values())


def diagnose(situation: Situation, demand: Demand, table: Compatibility) -> Diagnosis:
    have = {**situation.releases, **demand.have}
    clashes = clashing(have, table, demand.clashes)
    plugin, spare, troubles = _plugins(situation, table)
    shown = [name for name, own in situation.releases.items() if own != table.packages[name].every]
    extras = [each["extra"] for each in table.plugins]
    diagnosis = Diagnosis(
        {name: situation.ends(table.packages[name]) for name in shown},
        _seen(situation, {name: have[name] for name in shown}, clashes, table),
        [*(_problem(each, situation, have, table) for each in clashes), *troubles],
        renames=dict.fromkeys(extras[: extras.index(situation.extra)], situation.extra)
        if situation.extra
        else {},
    )
    removed = [name for each in spare for name in each["packages"] if name in have]
    have = {name: own for name, own in have.items() if name not in removed}
    wants = dict(demand.wants)
    if plugin and plugin["packages"][0] not in have:
        wants[plugin["packages"][0]] = -1
    bounds = [*wants.items(), *(each for each in demand.spares.items() if each[0] in have)]
    if not (clashes or removed or any(not have.get(n) or have[n] & ~own for n, own in bounds)):
        return diagnosis
    about = have, wants, demand.spares, demand.clashes
    goal = Goal(_pythons(situation, table), *about, stays_near=table.core in demand.have)
    if not (plans := best_plans(goal, table)):
        return _without_a_cure(diagnosis, goal, situation, table)
    removal = [f"pip uninstall -y {' '.join(removed)}"] if removed else []
    # A whole list without the device's libraries shows that the machine's own are in use.
    bundled = {package_key(each["bundled"]) for each in table.plugins}
    is_local = situation.listed and not situation.listed & bundled
    extra = plugin["extra"] if plugin and not is_local else ""
    plans = [each for each in plans if each.moved or removed]
    commands = [" && ".join(removal + _install(each, situation, extra, table)) for each in plans]
    pins = [each.pins(table) for each in plans]
    note = _note(plans[0], situation, bool(plugin), table) if plans else ""
    return replace(diagnosis, commands=commands, pins=pins, note=note)


def _pythons(situation: Situation, table: Compatibility) -> list[str]:
    """Return the Pythons that the reader may have: the stated one, or else those that their core runs on."""
    if not table.pythons or situation.python:
        return [situation.python if table.pythons else ""]
    own = situation.releases.get(table.core, 0)
    stacks = (stack for stack in table.stacks if own >> stack[table.core] & 1)
    running = {python for stack in stacks for python in table.pythons_of(stack)}
    return [python for python in table.pythons if python in running] or table.pythons


def _without_a_cure(
    diagnosis: Diagnosis, goal: Goal, situation: Situation, table: Compatibility
) -> Diagnosis:
    if not (pythons := pythons_that_serve(goal, table)):
        return replace(diagnosis, note=WORDS["onlyAnEdit"])
    if set(pythons) & set(goal.pythons):  # What the reader has beside it stands in the way.
        return replace(diagnosis, note=WORDS["newEnvironment"])
    yours = situation.python or python_range(goal.pythons)
    note = filled(WORDS["otherPython"], yours=yours, pythons=python_range(pythons))
    return replace(diagnosis, note=note, python=pythons)


def python_range(pythons: Sequence[str]) -> str:
    return " to ".join(dict.fromkeys([pythons[0], pythons[-1]]))


def _seen(
    situation: Situation,
    shown: Mapping[str, Releases],
    clashes: Sequence[Clash],
    table: Compatibility,
) -> str:
    """Name the releases that clash, or else those of the libraries that have pages. Of many, those that ran."""
    pairs = [
        (each.package, each.other) for each in clashes if {each.package, each.other} <= {*shown}
    ]
    names = [n for n in shown if (n in pairs[0] if pairs else table.packages[n].has_pages)]
    if len(names) > Bounds.releases:
        names = [name for name in names if name == table.core or name in situation.framed]
    if not names:
        return ""
    described = listed([situation.described(table.packages[name], shown[name]) for name in names])
    opening = WORDS["stated" if situation.versions.keys() & names else "traced"]
    return filled(opening, releases=described) + (WORDS["together"] if pairs else ".")


def _problem(
    clash: Clash, situation: Situation, have: Mapping[str, Releases], table: Compatibility
) -> str:
    def described(name: str) -> str:
        package = table.packages[name]
        is_known = situation.releases.get(name, package.every) != package.every
        return situation.described(package, have[name]) if is_known else f"your {package.title}"

    values = {"words": clash.words, "name": clash.other}
    # The reader may have one of several releases, each with a reason of its own.
    kind = "clash" if have[clash.package] & ~clash.releases else clash.kind
    said = filled(WORDS[kind], own=described(clash.package), other=described(clash.other), **values)
    return "Y" + said[1:] if said.startswith("your ") else said


def _plugins(
    situation: Situation, table: Compatibility
) -> tuple[Mapping[str, Any] | None, list[Mapping[str, Any]], list[str]]:
    """Return the plugin to have, those to remove, and what is wrong. The newest that the driver runs is best."""
    present = [each for each in table.plugins if each["packages"][0] in situation.releases]
    driver = situation.driver
    usable = [each for each in table.plugins if not driver or each["driver"] <= driver]
    best = (
        ([each for each in present if each in usable] or usable or present)[-1] if present else None
    )
    problems = [
        filled(
            WORDS["oldDriver"], title=each["title"], needs=str(each["driver"]), yours=str(driver)
        )
        for each in present
        if each not in usable
    ]
    if present[1:]:
        problems.append(filled(WORDS["twoPlugins"], titles=listed([p["title"] for p in present])))
    return best, [each for each in present if each is not best], problems


def _install(plan: Plan, situation: Situation, extra: str, table: Compatibility) -> list[str]:
    """Return the command for a plan, unless nothing moves."""
    words = list(dict.fromkeys(_requirements(plan, situation, extra, table)))
    quoted = (f'"{each}"' if set(each) & set("<>[!") else each for each in words)
    return [f"pip install {' '.join(quoted)}"] if plan.moved else []


def _requirements(
    plan: Plan, situation: Situation, extra: str, table: Compatibility
) -> Iterator[str]:
    """Yield what moves, and the libraries that stay. Named, they keep their own requirements met."""
    moves_plugin = any(table.packages[name].kind == "plugin" for name in plan.moved)
    for name, package in table.packages.items():
        written = f"{name}[{extra}]" if name == table.core and extra and moves_plugin else name
        if name in plan.moved:
            yield f"{written}=={package.releases[plan.moved[name]]}"
            yield from (each for each, own in package.adds.items() if own >> plan.moved[name] & 1)
        elif package.kind == "library" and name in plan.kept and name in situation.releases:
            usable = indexes(
                plan.kept[name] & package.installable(plan.pythons) & table.usable(package)
            )
            first, last = situation.ends(package)
            ends = {package.releases[n] for n in usable}
            if {first, last} <= ends and (name == table.core or table.core in plan.moved):
                yield f"{written}=={first}" if first == last else f"{written}>={first},<={last}"


def _note(plan: Plan, situation: Situation, has_plugin: bool, table: Compatibility) -> str:
    said = []
    if table.pythons and plan.moved and not situation.python:
        said.append(filled(WORDS["takesPython"], pythons=python_range(plan.pythons)))
    if table.core in plan.moved and not (has_plugin or situation.listed):
        said.append(WORDS["unseen"])
    return " ".join(said)
