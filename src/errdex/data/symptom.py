"""A symptom is a guide to trouble that raises no error."""

from dataclasses import replace
from typing import Self

from pydantic import Field, model_validator

from errdex.data.example import Trial
from errdex.data.fields import Many, Model, Prose
from errdex.data.record import Guide


class Diagnostic(Model):
    """A few lines that tell the causes of a symptom apart."""

    text: Prose = Field(min_length=1)
    """What to run them on, and how to read what they print."""
    setup: str = ""
    """A small program with the symptom, which stands in for the reader's."""
    code: str = Field(min_length=1)
    """The lines for readers to run on their own program."""


class Symptom(Guide):
    """A guide to a program that runs, but is wrong or slow. It has a title in place of a message."""

    error_message: Prose = Field(alias="title", min_length=1, max_length=110)
    """The trouble as a reader would say it."""
    diagnostic: Diagnostic
    output: Many[Prose] = ()
    """Words that stand together in a line of such a program's output, such as `*loss nan`."""

    @model_validator(mode="after")
    def _has_solutions(self) -> Self:
        if not self.solutions or self.example_fix:
            raise ValueError("a symptom needs `solutions`, and has its examples there")
        return self

    @property
    def is_silent(self) -> bool:
        return True

    @property
    def diagnostic_trial(self) -> Trial:
        code = f"{self.diagnostic.setup}\n{self.diagnostic.code}"
        return Trial(self.id, code, self.needs, self.run_on, self.processes, kind="diagnostic")

    def _trials(self) -> tuple[Trial, ...]:
        examples = (replace(each, kind="symptom") for each in super()._trials())
        return (*examples, self.diagnostic_trial)
