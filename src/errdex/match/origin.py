"""This module tells whose error a message is, by all that the paste shows besides a wording's own words."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from errdex.match.fit import Fit
from errdex.match.index import Page, SiteLibrary, Wording
from errdex.match.message import Frame, Message, language_of, plain_path
from errdex.match.rules import EXTENSIONS, Bounds
from errdex.match.rules import PATTERNS as P
from errdex.match.text import has_words, lower

Origin = Literal["raised", "named", "inside", "near", "unknown", "away", "others"]


def origin(fit: Fit) -> Origin:
    """Return the first origin that holds. The origins are the columns of `rules.CONFIDENCE`."""
    message, page = fit.message, fit.wording.page
    library, last = page.library, message.frames[-1] if message.frames else None
    if last and _is_raised_at(last, page):
        return "raised"
    # Other code may quote the library's message within its own.
    if last and page.files and not fit.line[0] and _is_made_elsewhere(message, page):
        return "others"
    if message.about == library.number or _shows(library, f"{message.error_class} {fit.own_lines}"):
        return "named"
    if last and owns(library, last):
        return "inside"
    is_called = last and _shows(library, " ".join(last.failing))
    if is_called or library.number in message.signed or depth(library, message):
        return "near"
    # A library that says it has hidden its frames has hidden those of its neighbours too.
    return "away" if last and (last.installed or not message.signed) else "unknown"


def _is_raised_at(frame: Frame, page: Page) -> bool:
    """Say whether a frame is in a file that raises the page's error, and quotes no other statement."""

    def is_there(file: str) -> bool:
        if not frame.installed:
            return _ends_in(frame.path, file)
        is_inside = _ends_in(frame.installed, file) and owns(page.library, frame)
        return is_inside or ("/" in frame.installed and _ends_in(file, frame.installed))

    return any(map(is_there, page.files)) and (frame.raises or not frame.failing)


def _ends_in(path: str, end: str) -> bool:
    return plain_path(f"/{path}").endswith(plain_path(f"/{end}"))


def _is_made_elsewhere(message: Message, page: Page) -> bool:
    last, language = message.frames[-1], language_of(page.files[0])
    if language and language not in (last.language, *EXTENSIONS.get(last.language, ())):
        return True
    if last.language == "python":
        return last.raises and not (owns(page.library, last) or _raises_for(message, page))
    # These traces quote no code, and end where the error was made or in a helper that makes it.
    return bool(last.installed) and not depth(page.library, message)


def _raises_for(message: Message, page: Page) -> bool:
    """Say whether a package raised the page's error on its behalf, as a class that bears that package's name."""
    package = lower(message.frames[-1].installed.partition("/")[0])
    return message.class_name.startswith(package or " ") and page.has_class(message.class_name)


def owns(library: SiteLibrary, frame: Frame) -> bool:
    """Say whether a frame is a library's. A folder or an environment that only bears its name does not count."""
    if frame.installed:
        return any(
            map(frame.is_in, library.modules if frame.language == "python" else library.roots)
        )
    folders = frame.path.split("/")
    return any("/".join(folders[n:]) in library.files for n in range(len(folders)))


def depth(library: SiteLibrary, message: Message) -> int:
    """Return how deep a library's innermost frame is, or 0 if it has none."""
    frames = message.frames[-Bounds.frames :]
    return next((n for n in range(len(frames), 0, -1) if owns(library, frames[n - 1])), 0)


def names_library(wording: Wording) -> bool:
    return _shows(wording.page.library, wording.spoken)


@lru_cache(maxsize=64)  # The fits of one message ask about the same few lines.
def _shows(library: SiteLibrary, text: str) -> bool:
    text = P["noSign"].sub(" ", text)
    return any(has_words(text, sign) for sign in library.signs)


def raising_package(
    message: Message, libraries: Sequence[SiteLibrary]
) -> tuple[str, SiteLibrary | None]:
    """Return the installed package that raised a message, and its library if the site has it."""
    if not message.frames:
        return "", None
    last = message.frames[-1]
    library = next((library for library in libraries if owns(library, last)), None)
    package = P[f"{last.language}Package"].match(last.installed)
    return library.title if library else package[0] if package else "", library
