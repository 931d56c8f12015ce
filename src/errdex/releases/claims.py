"""This module checks what a guide says of a name's releases against the table.

Only plain statements are understood, such as "removed in 1.2" or "install `x<1.2`".
"""

import re
from collections.abc import Iterator, Sequence

from packaging.version import Version

from errdex.data.record import Guide
from errdex.data.sources import Library
from errdex.releases.history import Histories, History, Module, Name
from errdex.releases.timeline import subjects, timeline_of

Subject = Name | Module

SENTENCE_END = re.compile(r"(?<=[.;])\s+")
VERSION = re.compile(r"(?<![\w.])\d+\.\d+(?:\.\d+)*(?!\w)")
CODE = re.compile(r"`([\w.]+)`")
VERB = re.compile(
    r"\b(?:(?P<gone>removed|deleted|dropped|went|left|disappeared|renamed)"
    r"|(?P<works>added|arrived|available)|(?P<warns>deprecated))\b"
)
"""Each group is named for the state that its verbs lead to."""
HAS_NONE = re.compile(r" (has|exports) (neither|none)\b")
SAID = {"gone": "went", "works": "came", "warns": "began to warn"}


def false_claims(guide: Guide, library: Library, histories: Histories) -> Iterator[str]:
    about = subjects(histories, guide.all_wordings)
    own = [subject for history, subject in about if history.package == library.package]
    if not own:
        return
    checker = _Checker(histories[library.package], library.title, own)
    explaining = [guide.documentation, *(solution.cause for solution in guide.solutions)]
    others = [guide.trigger_scenarios, guide.common_situations, *guide.prevention_tips]
    others += (solution.fix for solution in guide.solutions)
    for text in filter(None, explaining + others):
        for sentence in SENTENCE_END.split(text):
            yield from checker.sentence(sentence, is_about_them=text in explaining)


class _Checker:
    def __init__(self, history: History, title: str, own: Sequence[Subject]) -> None:
        self.history, self.own = history, own
        title, package = re.escape(title), re.escape(history.package)
        # What stands just before a version in each kind of statement.
        self.acts = re.compile(rf"(^|{title} |Release |\b[a-z]+ )$")
        self.dates = re.compile(rf"\b(in|since) ({title} )?$")
        self.caps = re.compile(rf"\b{package}<$")
        self.pins = re.compile(rf"(\b{package}==|(back to|install|use|hold) {title} (at )?)$")

    def sentence(self, sentence: str, *, is_about_them: bool) -> Iterator[str]:
        """Yield a sentence's false claims. With `is_about_them`, a clause without a name means the guide's own."""
        pieces = VERSION.split(sentence)
        state = None  # "removed `a` in 1.0 and `b` in 1.1" has one verb for both.
        for version, before, after in zip(
            VERSION.findall(sentence), pieces, pieces[1:], strict=False
        ):
            for verb in VERB.finditer(before):
                state = verb.lastgroup
            release, clause = self.history.release(version), None
            if release is None:
                continue
            if self.acts.search(before) and (done := VERB.match(after.lstrip())):
                state, clause = done.lastgroup, after.partition(", and")[0]
            elif self.acts.search(before) and HAS_NONE.match(after):
                had = (s for s in self.own if self.history.covers(s.spans, release))
                yield from (f"it says that {release} lacks {s.path}, which it has" for s in had)
            elif self.dates.search(before):
                clause = before.rpartition(", and")[2]
            elif self.caps.search(before):
                yield from self.kept(self.history.releases[self.history.position[release] - 1])
            elif self.pins.search(before):
                yield from self.kept(release)
            if state and clause is not None and (is_about_them or "`" in clause):
                yield from self.change(state, release, CODE.findall(clause))

    def change(self, state: str, release: str, words: Sequence[str]) -> Iterator[str]:
        """Check a change against each of the guide's names among `words`, or without words against any near name."""
        named = [[s for s in self.own if f".{s.path}".endswith(f".{word}")] for word in words]
        for candidates in filter(None, named or [self.near()]):
            if not any(release in self.starts(subject, state) for subject in candidates):
                truth = ", ".join(sorted(self.starts(candidates[0], state), key=Version))
                yield (
                    f"it says that {candidates[0].path} {SAID[state]} in {release}, but the table "
                    f"of names has {truth or 'no such release'}"
                )

    def near(self) -> list[Subject]:
        """Return the guide's names, the modules around them, and the names inside them."""
        modules = self.history.modules
        around = (modules.get(subject.path.rpartition(".")[0]) for subject in self.own)
        inside = (modules[s.path].names.values() for s in self.own if s.path in modules)
        return [*self.own, *filter(None, around), *(name for names in inside for name in names)]

    def starts(self, subject: Subject, state: str) -> set[str]:
        """Return the releases in which a state began."""
        if state != "works":
            return {s.first for s in timeline_of(self.history, subject) if s.state == state}
        # A reader cannot upgrade to a yanked release, so the one after it may be named.
        firsts = {first for first, _ in subject.spans}
        return firsts | {self.history.after(r) or r for r in firsts & self.history.yanked}

    def kept(self, release: str) -> Iterator[str]:
        if not any(self.history.covers(self.history.working(s), release) for s in self.own):
            yield f"it recommends {release}, which lacks {self.own[0].path}"
