"""This module reads a paste into its messages, and gives each the role that it played."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from errdex.match.clean import plain_lines, without_prefixes
from errdex.match.index import SiteLibrary
from errdex.match.message import Message
from errdex.match.reports import failed_tests
from errdex.match.rules import HIDDEN_ASSERTION, Bounds
from errdex.match.rules import PATTERNS as P
from errdex.match.text import occurrences
from errdex.match.traces.readers import read_messages

ROLES = ("final", "earlier", "aside")

OPENING = " ("
"""Boilerplate in brackets takes this with it."""


def read_paste(paste: str, libraries: Sequence[SiteLibrary]) -> list[Message]:
    """Return the messages, first those that ended a program or a test. Within a role, the latest comes first."""
    lines = plain_lines(paste)
    # A log's prefix hides pytest's marks, and pytest's `>` looks like a prefix.
    tests = failed_tests(lines) or failed_tests(without_prefixes(lines)) or [("", lines)]
    # The prefix of a line from C++ names its file, which is all that shows whose line it is.
    text = paste[-Bounds.characters :]
    logged = {each.number for each in libraries if any("/" in s and s in text for s in each.signs)}
    messages = [
        replace(message, test=name, signed=message.signed | (set() if message.frames else logged))
        for name, own in tests
        for message in _cast(
            _unique(map(_with_assertion, read_messages(without_prefixes(own))), libraries)
        )
    ]
    latest_first = reversed(_ends(messages))
    return sorted(latest_first, key=lambda message: ROLES.index(message.role))


def _with_assertion(message: Message) -> Message:
    """A library's `assert` without a message is known by its own line, which becomes the message."""
    text = message.text or message.error_class  # IPython prints a colon after the class.
    if not (message.frames and (bare := P["bareAssertion"].match(text))):
        return message
    last = message.frames[-1]
    if last.installed and P["assertion"].match(last.numbered[1]):
        return replace(message, text=last.numbered[1].strip(), error_class="AssertionError")
    footer = text[bare.end() :].strip()
    if footer and last.code and not P["failsOnPurpose"].search(last.code):
        return replace(message, text=f"{HIDDEN_ASSERTION}\n{footer}", error_class="AssertionError")
    return message


def _ends(messages: list[Message]) -> list[Message]:
    """Keep the messages at both ends: the first error often caused the others, and the last ended the program."""
    return messages[: Bounds.messages] + messages[Bounds.messages :][-Bounds.messages :]


def _unique(messages: Iterable[Message], libraries: Sequence[SiteLibrary]) -> list[Message]:
    """Keep the last of messages that differ only in their numbers. One that is raised again keeps its frames."""
    shapes: dict[tuple[str, str], Message] = {}
    for message in messages:
        shape = message.role, P["digits"].sub("0", message.text)
        twin = shapes.pop(shape, None)
        shapes[shape] = message if message.is_raised or not twin else twin
    texts: dict[str, Message] = {}
    for printed in _ends(list(shapes.values())):
        message = _without_boilerplate(printed, libraries)
        if twin := texts.pop(message.squeezed.letters, None):
            kept = message if message.is_raised and message.role == "final" else twin
            frames, signed = message.frames + twin.frames, message.signed | twin.signed
            message = replace(kept, frames=frames, signed=signed)
        texts[message.squeezed.letters] = message
    return [message for letters, message in texts.items() if letters or message.is_raised]


def _without_boilerplate(message: Message, libraries: Sequence[SiteLibrary]) -> Message:
    letters, places = message.squeezed.letters, message.squeezed.places
    kept, signed = list(message.text), set()
    for library in libraries:
        for phrase in library.boilerplate:
            for at in occurrences(letters, phrase):
                start, end = places[at], places[at + len(phrase) - 1] + 1
                if message.text.endswith(OPENING, 0, start):
                    start -= len(OPENING)
                kept[start:end] = "\n" * (end - start)
                signed.add(library.number)
    if not signed:
        return message
    return replace(message, text="".join(kept).strip(), signed=frozenset(signed))


def _cast(messages: list[Message]) -> Iterator[Message]:
    """Give each of one run's messages its role."""
    raised = [n for n, m in enumerate(messages) if m.is_raised and m.role == "final"]
    final = raised[-1:]
    while final and final[0] - 1 in raised and messages[final[0] - 1].leads_on:
        final.insert(0, final[0] - 1)
    for n, message in enumerate(messages):
        if n in final or not raised:
            yield replace(message, role="final")
        else:
            yield replace(message, role="earlier" if n in raised else "aside")
