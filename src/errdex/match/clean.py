"""This module turns a paste into plain lines, without what a terminal, a log or a web page added."""

from collections import Counter

from errdex.match.rules import PATTERNS as P
from errdex.match.rules import Bounds

ESCAPED = {"n": "\n", "r": "\n", "t": " "}


def is_binary(paste: str) -> bool:
    sample = paste[-Bounds.binary_sample :]
    return len(P["binary"].findall(sample)) > Bounds.binary_share * len(sample)


def plain_lines(paste: str) -> list[str]:
    text = P["control"].sub("", paste[-Bounds.characters :])
    lines = [
        line.replace("\t", "    ").replace("\xa0", " ").rstrip(" ")
        for written in P["lineBreak"].split(text)
        for line in P["lineBreak"].split(_unescaped(written))
    ]
    return _without_shared_prefix(lines)


def without_prefixes(lines: list[str]) -> list[str]:
    """Remove the log prefixes of known formats."""
    return [P["prefix"].sub("", line) for line in lines]


def _unescaped(line: str) -> str:
    """Undo JSON's and Python's escapes. In a Windows path, the backslashes are none."""
    if P["windowsPath"].search(line):
        return line
    return P["escape"].sub(
        lambda m: chr(int(m[1][1:], 16)) if len(m[1]) > 1 else ESCAPED.get(m[1], m[1]), line
    )


def _tokens(line: str) -> list[str]:
    return P["token"].findall(line[: Bounds.line])[: Bounds.prefix_words]


def _shape(tokens: list[str]) -> str:
    return " ".join(P["digits"].sub("0", token.strip(" ")) for token in tokens)


def _without_shared_prefix(lines: list[str]) -> list[str]:
    """Remove a log prefix of any format, known by most lines starting alike but for digits."""
    sample = [_tokens(line) for line in lines[-Bounds.prefix_lines :] if line]
    prefix, length = "", 0
    for count in range(1, Bounds.prefix_words + 1):
        shapes = Counter(_shape(tokens[:count]) for tokens in sample if len(tokens) >= count)
        common, times = max(shapes.items(), key=lambda pair: pair[1], default=("", 0))
        if times < max(2, Bounds.prefix_share * len(sample)) or P["header"].search(common):
            break
        if not any(len(tokens) > count for tokens in sample):
            return lines  # The lines are repeats of one message.
        if P["prefixEnd"].search(common) and P["prefixSign"].search(common):
            prefix, length = common, count
    if not length:
        return lines
    heads = [_tokens(line)[:length] for line in lines]
    return [
        line[len("".join(head)) + 1 :] if _shape(head) == prefix else line
        for line, head in zip(lines, heads, strict=True)
    ]
