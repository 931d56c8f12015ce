"""The record, in schema version 2, and the guide, which is a record with a few more fields."""

from functools import cached_property
from typing import Any, Literal

from pydantic import ConfigDict, Field, field_validator, model_validator

from errdex.data.documents import typed
from errdex.data.example import Trial
from errdex.data.fields import (
    Bounded,
    Date,
    FolderName,
    Link,
    Many,
    Model,
    Number,
    Prose,
    Repo,
    Tag,
    Version,
)
from errdex.data.message import message_template, pattern_template
from errdex.data.solution import Processes, Solutions
from errdex.template import Template

SCHEMA_VERSION = 2


class Record(Model):
    """One error of one repository."""

    model_config = ConfigDict(extra="allow")

    id: FolderName
    """Opaque and permanent: the short link is e/<id>/."""
    repo: Repo
    """The repository on GitHub, as owner/name."""
    slug: FolderName
    """The last part of the page's address."""
    error_code: Prose | None = None
    error_message: Prose = Field(min_length=1, max_length=20_000)
    """The message as raw text, with holes as the source writes them."""
    message_pattern: str | None = None
    """A regular expression that tells of further holes. It is never run."""
    error_type: Prose | None = None
    error_class: Prose | None = None
    http_status: Number | None = None
    severity: Tag | None = None
    file_path: Prose | None = None
    line_number: Number | None = None
    """The line that raises the error."""
    source_code: str | None = None
    source_code_start: Number | None = None
    """The line at which sourceCode starts."""
    source_code_end: Number | None = None
    github_url: Link | None = None
    documentation: Prose | None = None
    """What the error means."""
    trigger_scenarios: Prose | None = None
    common_situations: Prose | None = None
    solutions: Solutions = ()
    """The likeliest fix first."""
    example_fix: str | None = None
    """Set-up, a line `# before`, failing code, a line `# after`, working code."""
    handling_strategy: Prose | None = None
    validation_code: str | None = None
    type_guard: str | None = None
    try_catch_pattern: str | None = None
    prevention_tips: Many[Prose] = ()
    tags: Many[Tag] = ()
    background_tag: Tag | None = None
    """The kind of mistake, which names a background article."""
    analyzed_sha: Prose | None = None
    analyzed_at: Date | None = None
    schema_version: Number | None = None

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, fields: Any) -> Any:
        """Drop blank fields, and give unknown fields their JSON types."""
        if not isinstance(fields, dict):
            return fields
        known = {field.alias for field in cls.model_fields.values()}
        return {
            name: value if name in known else typed(value)
            for name, value in fields.items()
            if name not in known
            or not (value is None or (isinstance(value, str) and not value.strip()))
        }

    @field_validator("schema_version")
    @classmethod
    def _not_newer(cls, version: int) -> int:
        if version > SCHEMA_VERSION:
            raise ValueError(f"{version} is newer than {SCHEMA_VERSION}; upgrade errdex to read it")
        return version

    @field_validator("trigger_scenarios", "common_situations", mode="before")
    @classmethod
    def _paragraphs(cls, value: Any) -> Any:
        is_texts = isinstance(value, list) and all(isinstance(item, str) for item in value)
        return "\n\n".join(value) if is_texts else value

    @field_validator("tags", mode="before")
    @classmethod
    def _split_at_commas(cls, value: Any) -> Any:
        return value.split(",") if isinstance(value, str) else value

    @cached_property
    def template(self) -> Template:
        if self.is_silent:
            return Template.of([self.error_message])
        return message_template(self.error_message, self.message_pattern)

    @property
    def is_silent(self) -> bool:
        """Say whether it is about trouble that raises nothing, and has a title in place of a message."""
        return False

    @property
    def all_wordings(self) -> tuple[str, ...]:
        return (self.template.wording,)

    @property
    def readings(self) -> tuple[str, ...]:
        """Return the wordings to merge by. The pattern may show that some braces are fixed text."""
        by_pattern = pattern_template(self.error_message, self.message_pattern)
        other = [by_pattern.wording] if by_pattern else []
        return tuple(dict.fromkeys([*self.all_wordings, *other]))

    @property
    def first_example(self) -> str | None:
        examples = (self.example_fix, *(solution.example for solution in self.solutions))
        return next(filter(None, examples), None)


class Guide(Record):
    """An explanation that the site's own project writes and checks."""

    wordings: Many[Prose] = ()
    """Other wordings of the same error. A hole is {name}, and a literal brace is doubled."""
    symptoms: Many[Prose] = ()
    """What people who have this problem type, where the message has other words."""
    shared: bool = False
    """Other code prints the same words, so the page answers only where the paste shows the library."""
    needs_evidence: bool = False
    """Any program can print the words, so the page answers only where a solution's `when` fits."""
    routine: bool = False
    """Healthy programs log it too, so it answers only a paste that shows nothing worse."""
    explained_by: Many[FolderName] = ()
    """The ids of errors that cause this one. Where a paste has one of those too, that one leads."""
    compare: Literal["shapes", "broadcast", "trees", "memory"] | None = None
    """What the message holds, for an answer to set side by side."""
    installed: dict[str, Bounded] = {}  # noqa: RUF012 (pydantic copies it)
    """The holes that give the version of an installed package, each with that package."""
    written_by: Prose | None = None
    """`model` when a language model wrote the guide, else the name to credit."""
    needs: Prose | None = None
    """What the error takes that a CPU alone cannot give, such as `a TPU`. Nothing is run."""
    run_on: Many[Version] = ()
    """The releases to run the example on, where the usual ones do not fit."""
    processes: Processes = 1
    """How many copies of each example run side by side."""
    references: Many[Link] = ()
    """Public threads that the advice rests on."""
    common: Number | None = None
    """Puts the error on the home page. Lower numbers come first."""

    @field_validator("written_by")
    @classmethod
    def _model_in_any_case(cls, name: str) -> str:
        return "model" if name.lower() == "model" else name

    @property
    def all_wordings(self) -> tuple[str, ...]:
        return (self.template.wording, *(Template.parse(text).wording for text in self.wordings))

    @cached_property
    def trials(self) -> tuple[Trial, ...]:
        """Return all that `errdex verify` runs of the guide."""
        return self._trials()

    def _trials(self) -> tuple[Trial, ...]:
        """Return the guide's examples: `exampleFix`, then those of the solutions."""
        tests = tuple(solution.tests for solution in self.solutions)
        only = tuple(each.conditions.get("only", []) for each in self.solutions)
        trials = [Trial(self.id, self.example_fix or "", self.needs, self.run_on, self.processes)]
        for n, each in enumerate(self.solutions):
            needs, run_on = each.needs or self.needs, each.run_on or self.run_on
            processes = each.processes or self.processes
            trials.append(
                Trial(self.id, each.example or "", needs, run_on, processes, n, tests, only)
            )
        return tuple(trial for trial in trials if trial.code)
