"""The one exception that errdex raises on purpose."""


class ErrdexError(Exception):
    """Something that the user can mend. Each problem names its file, where there is one."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)
