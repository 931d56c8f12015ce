"""errdex: a website with one page for each error that a library can raise.

These three names and the `errdex` command are the public interface. Every module is private.
"""

from errdex.finder import lookup
from errdex.match.matcher import Match
from errdex.problems import ErrdexError

__all__ = ["ErrdexError", "Match", "lookup"]
