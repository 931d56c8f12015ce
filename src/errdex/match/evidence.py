"""Evidence is all that a solution's tests can ask about. `data/solution.py` defines the tests."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from errdex.match import difference
from errdex.match.compatibility import package_key, satisfies
from errdex.match.difference import Difference, size_in, unlike
from errdex.match.fit import Fit
from errdex.match.message import Frame, Message
from errdex.match.origin import owns
from errdex.match.rules import PATTERNS as P
from errdex.match.rules import PLATFORMS, Bounds
from errdex.match.shapes import Shape, fits_pattern, shapes_in
from errdex.match.text import folded, has_words
from errdex.match.trees import Tree, trees_in, ways_of_differing
from errdex.match.values import said, values

Variables = Sequence[Sequence[str]]
"""The name and a description of each variable on the reader's failing line."""


@dataclass(frozen=True)
class Evidence:
    fit: Fit
    messages: Sequence[Message] = ()
    """All the messages of the paste."""
    variables: Variables = ()
    releases: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The first and the last version that the reader may have, by the key of a package or `python`."""

    def answer(self, key: str, words: str, hole: str) -> bool | None:
        """Say whether one key of a test fits. None means that the paste cannot tell."""
        message, value = self.fit.message, self.values.get(hole)
        match key:
            case "text":
                return has_words(message.text, words) or (False if self.fit.is_whole else None)
            case "holds":
                if value is None:
                    return None
                if words == "float":
                    return bool(P["float"].search(value))
                return has_words(value, words)
            case "shapes":
                shapes = shapes_in(value or "") if hole else self.shapes
                return fits_pattern(words, shapes) if shapes else None
            case "differ":
                return words in self.ways if self.ways else None
            case "size":
                return self._has_size(words)
            case "release":
                return self._meets(words)
            case "platform":
                return words == self.platform if self.platform else None
            case "variables":
                return self._has_variable(words) if self.variables else None
            case "paste":
                return has_words(self.context, words) or (False if message.frames else None)
        return self._in_frames(key, words) if message.frames else None

    def _in_frames(self, key: str, words: str) -> bool | None:
        if key == "whose":
            return self.failing[-1].is_readers == (words == "reader")
        frames = self.failing if key == "source" else self.frames
        if key in ("frames", "function"):
            return any(
                each.is_at(words) if key == "frames" else each.function == words for each in frames
            )
        lines = [each.code for each in frames if each.code]
        return any(has_words(line, words) for line in lines) if lines else None

    @cached_property
    def pieces(self) -> tuple[tuple[str, str], ...]:
        return tuple(said(self.fit))

    @cached_property
    def values(self) -> dict[str, str]:
        return values(self.pieces)

    @cached_property
    def held(self) -> list[str]:
        return [folded(text) for text, hole in self.pieces if hole]

    @cached_property
    def shapes(self) -> list[Shape]:
        return shapes_in(" ".join(self.held))

    @cached_property
    def trees(self) -> list[Tree]:
        return trees_in(self.fit.message.text, self.held)

    @cached_property
    def ways(self) -> set[str]:
        """Return the ways in which the two things that the page compares differ."""
        if (kind := self.fit.wording.page.compare) == "trees":
            return ways_of_differing(*self.trees) if self.trees[1:] else set()
        if not (pair := unlike(self.shapes, kind == "broadcast")):
            return set()
        first, second = pair
        if first.sizes == second.sizes:
            return {"dtype"}
        return {"size" if len(first.sizes) == len(second.sizes) else "rank"}

    @cached_property
    def difference(self) -> Difference | None:
        match kind := self.fit.wording.page.compare:
            case "shapes" | "broadcast":
                return difference.of_shapes(self.shapes, kind == "broadcast")
            case "trees":
                return difference.of_trees(self.trees)
            case "memory":
                return difference.of_memory(self._sized)
        return None

    @cached_property
    def _sized(self) -> str:
        return "".join(text for text, _ in self.pieces)

    @cached_property
    def _around(self) -> list[Message]:
        return [each for each in self.messages if each.test == self.fit.message.test] or [
            self.fit.message
        ]

    @cached_property
    def frames(self) -> list[Frame]:
        """Return the message's frames, and those of the errors that it was raised from."""
        return [frame for each in self._around for frame in each.frames]

    @cached_property
    def failing(self) -> list[Frame]:
        """Return the reader's last frame, and then the last one outside the page's library."""
        frames, library = self.fit.message.frames, self.fit.wording.page.library
        outside = [each for each in frames if not (owns(library, each) or each.is_pythons)]
        return [*[each for each in outside if each.is_readers][-1:], (outside or frames)[-1]]

    @cached_property
    def context(self) -> str:
        frames = (f"{each.installed} {' '.join(each.lines)}" for each in self.frames)
        texts = (f"{each.error_class} {each.text[: Bounds.far]}" for each in self._around)
        library = self.fit.wording.page.library
        footer = library.modules if library.number in self.fit.message.signed else ()
        variables = (about for _, about in self.variables)
        return " ".join([*footer, *texts, *frames, *variables])[: Bounds.context]

    @cached_property
    def platform(self) -> str | None:
        text = " ".join([*(each.path for each in self.frames), self.context])
        return next((name for name in PLATFORMS if P[name].search(text)), None)

    def _has_size(self, bounds: str) -> bool | None:
        if not (found := size_in(self._sized)):
            return None
        limits = ((each[0] == "<", size_in(each)) for each in bounds.split(","))
        return all((found[0] < limit[0]) == is_upper for is_upper, limit in limits if limit)

    def _meets(self, requirement: str) -> bool | None:
        name = P["requirementName"].match(requirement)
        met = {
            satisfies(each, requirement)
            for each in self.releases.get(package_key(name[0] if name else ""), ())
        }
        return met.pop() if len(met) == 1 else None

    def _has_variable(self, words: str) -> bool:
        if words.startswith("("):
            arrays = (about for _, about in self.variables if P["array"].match(about))
            return fits_pattern(words, shapes_in(" ".join(arrays)))
        return any(has_words(f"{name}: {about}", words) for name, about in self.variables)
