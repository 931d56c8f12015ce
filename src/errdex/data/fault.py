"""A fault is a guide to a library's own bug, which a later release has fixed."""

from typing import Self

from packaging import version as versions
from pydantic import AliasChoices, Field, model_validator

from errdex.data.example import Trial
from errdex.data.fields import Link, Many, Prose, Required, Version
from errdex.data.record import Guide
from errdex.data.solution import Solution, Tests
from errdex.data.sources import Package


class Fault(Guide):
    """A known bug. Its one solution, the upgrade, is made from its fields."""

    error_message: Prose = Field(
        validation_alias=AliasChoices("errorMessage", "title"), min_length=1
    )
    """The message that it ends in. One that raises nothing has a `title` instead."""
    title: Prose | None = Field(None, max_length=110)
    package: Package
    since: Version
    """The first release that is known to have it."""
    fixed_in: Version
    when: Tests = ()
    """The frames that tell its error from others with the same message."""
    workaround: Prose = Field(min_length=1)
    """A way round it for those who cannot upgrade."""
    reproduction: str = ""
    """A program that fails on a release with the fault, and passes unchanged on `fixedIn`."""
    beside: Many[Required] = ()
    """Further requirements for the reproduction."""
    references: Many[Link] = Field(min_length=1)

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.example_fix:
            raise ValueError("a fault has a `reproduction` in place of `exampleFix`")
        if versions.Version(self.since) >= versions.Version(self.fixed_in):
            raise ValueError("`since` must be before `fixedIn`")
        if bool(self.when) == self.is_silent:
            raise ValueError(
                "a fault with an `errorMessage` needs `when`, and one with a `title` has none"
            )
        vars(self)["solutions"] = (self._upgrade(),)  # The model is frozen to all others.
        return self

    def _upgrade(self) -> Solution:
        return Solution(
            cause=f"This is a known bug in `{self.package}` from {self.since} on, which {self.fixed_in} fixed.",
            fix=f"Upgrade `{self.package}` to {self.fixed_in} or later. Failing that (not verified): {self.workaround}",
            when=self.when,
            install=(f"{self.package}>={self.fixed_in}",),
        )

    @property
    def is_silent(self) -> bool:
        return self.title == self.error_message

    @property
    def readings(self) -> tuple[str, ...]:
        """Return nothing to merge by, since the same message has other causes."""
        return ()

    def _trials(self) -> tuple[Trial, ...]:
        """The code's last line puts all that the outcome depends on into its hash."""
        setting = f"# {self.package} {self.since} {' '.join((*self.run_on, *self.beside))}"
        code, tests = f"{self.reproduction}\n{setting}", (self.solutions[0].tests,)
        trial = Trial(self.id, code, self.needs, (self.fixed_in,), 1, None, tests, kind="fault")
        return (trial,) if self.reproduction else ()
