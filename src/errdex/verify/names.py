"""The names that a guide recommends must exist."""

import re

from errdex.catalog.entry import Entry
from errdex.data.example import Example
from errdex.data.record import Guide
from errdex.data.sources import Library


def recommended_names(entry: Entry, guide: Guide, library: Library) -> set[str]:
    """Return the library's dotted names in the advice, except those that the error is about."""
    aliases = {library.top_modules[0]: library.top_modules[0]} | library.verify.aliases
    pattern = re.compile(
        rf"(?<![\w./-])({'|'.join(map(re.escape, aliases))})((?:\.[A-Za-z_]\w*)+)(?![\w/*{{])"
    )

    def names(*texts: str | None) -> set[str]:
        return {
            aliases[top] + rest
            for text in texts
            for top, rest in pattern.findall(text or "")
            if not rest.endswith(".py")
        }

    examples = [Example.split(trial.code) or Example("", "", trial.code) for trial in guide.trials]
    advised = names(
        *(solution.fix for solution in guide.solutions),
        *(example.after for example in examples),
        *guide.prevention_tips,
        guide.validation_code,
        guide.type_guard,
        guide.try_catch_pattern,
    )
    return advised - names(
        *(solution.cause for solution in guide.solutions),
        *(example.before for example in examples),
        *map(_dotted, entry.wordings),
    )


def _dotted(wording: str) -> str:
    """Write out the dotted name in a message about a missing name."""
    wording = re.sub(r"'(\w+)' from '([\w.]+)'", r"\2.\1", wording)
    return re.sub(r"'([\w.]+)' has no attribute '(\w+)'", r"\1.\2", wording)
