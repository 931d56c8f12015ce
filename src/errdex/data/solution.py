"""One way to fix an error: its cause, what in a paste shows that cause, and an example."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from errdex.data.fields import Many, Model, Number, Prose, Version

MOST_PROCESSES = 8
Processes = Annotated[Number, Field(ge=1, le=MOST_PROCESSES)]


class Test(Model):
    """Fits a paste when each of its keys does. A key with a list needs one of the list."""

    text: Many[Prose] = ()
    """Words in the message."""
    frames: Many[Prose] = ()
    """A package, or a folder or file of one, that the traceback goes through."""
    function: Many[Prose] = ()
    """A function that the traceback goes through."""
    source: Many[Prose] = ()
    """Words in a line of code that the traceback quotes."""
    value: Prose | None = None
    """The name of a hole, whose value `holds` is asked of."""
    holds: Many[Prose] = ()
    """Words in that value. `float` stands for any number with a decimal point."""
    unless: "Tests" = ()
    """Tests of which none may fit."""

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if bool(self.value) != bool(self.holds):
            raise ValueError("`value` and `holds` go together")
        words = (*self.text, *self.frames, *self.function, *self.source, *self.holds)
        if not words or not all(word.strip("* ") for word in words):
            raise ValueError(
                "needs words to look for, under text, frames, function, source or holds"
            )
        return self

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
    example: str | None = None
    """Set-up, a line `# before`, failing code, a line `# after`, working code."""
    needs: Prose | None = None
    """What this solution takes that a CPU alone cannot give. Its example is not run."""
    run_on: Many[Version] = ()
    """The releases to run the example on, where the guide's do not fit."""
    processes: Processes | None = None
    """How many copies of the example run side by side."""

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
