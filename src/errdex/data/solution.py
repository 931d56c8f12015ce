"""One way to fix an error: its cause, what in a paste shows that cause, and an example."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from errdex.data.fields import Bounded, Many, Model, Number, Prose, Version
from errdex.match.advise import KEYS
from errdex.match.rules import SOURCES

MOST_PROCESSES = 8
Processes = Annotated[Number, Field(ge=1, le=MOST_PROCESSES)]

AXIS = SOURCES["patternAxis"]
SHAPE = rf"\( *(({AXIS}) *(, *|(?=\))))*\)"


def _shape_pattern(text: str) -> str:
    if not re.fullmatch(rf"{SHAPE}( *~ *{SHAPE}|( +{SHAPE})*)", text):
        raise ValueError(f"{text!r:.60} is not a pattern of shapes, such as `(n, 1) ~ (n,)`")
    return text


ShapePattern = Annotated[Prose, AfterValidator(_shape_pattern)]
SizeBounds = Annotated[Prose, Field(pattern=r"^(<|>=)\d+[KMGT]iB(,(<|>=)\d+[KMGT]iB)?$")]


class Test(Model):
    """Fits a paste when each of its keys does. A key with a list needs one of the list."""

    text: Many[Prose] = ()
    """Words in the message."""
    frames: Many[Prose] = ()
    """A package, or a folder or file of one, that the traceback goes through."""
    function: Many[Prose] = ()
    """A function that the traceback goes through."""
    source: Many[Prose] = ()
    """Words in the failing line: the reader's last, or the last outside the page's library."""
    caller: Many[Prose] = ()
    """Words in any line that the traceback was running."""
    whose: Many[Literal["reader", "library"]] = ()
    """Whose line is the last outside the page's library."""
    paste: Many[Prose] = ()
    """Words anywhere: in other errors and warnings, in packages' paths, or in any quoted line."""
    value: Prose | None = None
    """The name of a hole, whose value `holds` is asked of."""
    holds: Many[Prose] = ()
    """Words in that value. `float` stands for any number with a decimal point."""
    shapes: Many[ShapePattern] = ()
    """A pattern for the shapes that the holes hold, or that `value` holds."""
    differ: Many[
        Literal["dtype", "size", "rank", "keys", "length", "container", "none", "nesting"]
    ] = ()
    """How the two shapes or trees differ."""
    size: Many[SizeBounds] = ()
    """Bounds on the size in bytes that the message gives, such as `>=1GiB,<80GiB`."""
    variables: Many[Prose] = ()
    """Words in the description of a variable on the failing line, or a pattern for those variables' shapes."""
    release: Many[Bounded] = ()
    """A requirement, such as `numpy<2` or `python>=3.12`, that all the releases that the reader may have meet."""
    platform: Many[Literal["linux", "mac", "windows"]] = ()
    """The system that the paste's paths and file names are of."""
    unless: "Tests" = ()
    """Tests of which none may fit."""

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if (self.holds and not self.value) or (self.value and not (self.holds or self.shapes)):
            raise ValueError("`value` and `holds` go together")
        if not all(word.strip("* ") for word in self.words) or not (self.words or self.unless):
            raise ValueError(f"needs words to look for, under one of {', '.join(KEYS)}")
        for each in (each for each in self.variables if each.startswith("(")):
            _shape_pattern(each)
        return self

    @property
    def words(self) -> list[str]:
        return [word for key in KEYS for word in getattr(self, key)]

    @property
    def holes(self) -> set[str]:
        """Return the names of the holes whose values this test asks about."""
        return {self.value or "", *(name for test in self.unless for name in test.holes)} - {""}


def _one_or_more(value: Any) -> Any:
    return [value] if isinstance(value, dict) else value


Tests = Annotated[
    Many[Test], BeforeValidator(_one_or_more, json_schema_input_type=Test | list[Test] | None)
]
Test.model_rebuild()


class Solution(Model):
    """A cause of the error, with its fix."""

    cause: Prose | None = None
    """The reader's mistake."""
    fix: Prose = Field(min_length=1)
    """What to do about it."""
    sign: Prose | None = None
    """How readers can tell that this cause is theirs."""
    when: Tests = ()
    """The solution leads for a paste that one of these fits."""
    only: Tests = ()
    """The cause is ruled out where the paste shows that none of these fits."""
    install: Many[Bounded] = ()
    """Requirements that cure it. errdex works out the whole command for the reader's environment."""
    example: str | None = None
    """Set-up, a line `# before`, failing code, a line `# after`, working code."""
    needs: Prose | None = None
    """What this solution takes that a CPU alone cannot give. Its example is not run."""
    run_on: Many[Version] = ()
    """The releases to run the example on, where the guide's do not fit."""
    processes: Processes | None = None
    """How many copies of the example run side by side."""

    @model_validator(mode="after")
    def _shows_something(self) -> Self:
        if not all(test.words for test in self.when):
            raise ValueError("a test of `when` needs more than `unless`")
        return self

    @property
    def conditions(self) -> dict[str, Any]:
        """Return what the matchers read of it."""
        return self.model_dump(
            mode="json", include={"when", "only", "install"}, exclude_defaults=True
        )

    @property
    def text(self) -> str:
        return f"{self.cause} {self.fix}" if self.cause else self.fix

    @property
    def tests(self) -> list[dict[str, Any]]:
        """Return `when` in the form that the matchers read."""
        return [test.model_dump(mode="json", exclude_defaults=True) for test in self.when]


def _from_prose(value: Any) -> Any:
    return value if isinstance(value, dict | Solution) else {"fix": value}


Solutions = Many[
    Annotated[Solution, BeforeValidator(_from_prose, json_schema_input_type=str | Solution)]
]
