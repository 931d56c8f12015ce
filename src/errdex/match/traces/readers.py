"""This module gives each trace in some lines to its language's reader. Python's gets all the rest."""

from errdex.match.message import Message
from errdex.match.traces.go import go_traces
from errdex.match.traces.java import java_traces
from errdex.match.traces.node import node_traces
from errdex.match.traces.python import python_messages
from errdex.match.traces.rust import rust_traces

READERS = (node_traces, java_traces, rust_traces, go_traces)


def read_messages(lines: list[str]) -> list[Message]:
    """Return the messages of every language, in the order in which they were printed."""
    messages, done = [], 0
    for trace in sorted((t for reader in READERS for t in reader(lines)), key=lambda t: t.start):
        if trace.start >= done:
            messages += [*python_messages(lines[done : trace.start]), *trace.messages]
            done = trace.end
    return messages + python_messages(lines[done:])
