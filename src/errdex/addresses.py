"""Where things are under the site's root. Published addresses depend on every rule here."""

import hashlib
import re
from functools import cache
from urllib.parse import quote

from errdex.template import Template, literal_key

SITE_MARKER = "built-by-errdex.txt"
LINKS_FILE = "links.tsv"

STEM_LENGTH = 40
SUFFIX_LENGTH = 8
SAFE_SEGMENT = re.compile(r"(?!.*\.(html?|md)$)[\w-]([\w.-]*[\w-])?", re.IGNORECASE)
NOT_ON_WINDOWS = re.compile(
    r'(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?|.*[<>:"|?*].*|.*[. ]',
    re.IGNORECASE,
)
SPELLED = {"+": "-plus-", "#": "-sharp-", ".": "-dot-"}


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()


def harvested_id(repo: str, wording: str) -> str:
    return digest(repo.lower(), literal_key(wording))[:12]


def harvested_slug(wording: str, error_id: str) -> str:
    """The first words of the message, then a piece of the id. `match/index.js` does the same."""
    text = " ".join(Template.parse(wording).literals)
    words = "-".join(re.findall(r"[A-Za-z0-9]+", text)).lower()
    if len(words) > STEM_LENGTH:
        words = words[: STEM_LENGTH + 1].rsplit("-", 1)[0][:STEM_LENGTH]
    return f"{words or 'error'}-{error_id[:6]}"


def longer_slug(slug: str, error_id: str) -> str:
    """For a page whose slug another has."""
    return f"{slug}-{digest(error_id)[:SUFFIX_LENGTH]}"


def segment(name: str) -> str:
    """A name as one folder: itself when that is safe, else spelled out and made unique."""
    if not SAFE_SEGMENT.fullmatch(name):
        return _spelled(name)
    # Windows reserves `con.x` as it does `con`, so the mark goes in front.
    return f"{digest(name)[:6]}-{name}" if NOT_ON_WINDOWS.fullmatch(name) else name


def _spelled(name: str) -> str:
    spelled = "".join(SPELLED.get(character, character) for character in name)
    return "-".join([*re.findall(r"\w+", spelled[:50]), digest(name)[:6]])


def unmarked(path: str) -> str:
    """A path with the names that Windows reserves as they are, which leads to the marked one."""
    return "/".join(
        part[7:] if NOT_ON_WINDOWS.fullmatch(part[7:]) and segment(part[7:]) == part else part
        for part in path.split("/")
    )


def suits_windows(path: str) -> bool:
    return not any(map(NOT_ON_WINDOWS.fullmatch, path.split("/")))


@cache
def repo_path(repo: str) -> str:
    owner, name = repo.split("/")
    return f"errors/{segment(owner)}/{segment(name)}/"


def error_path(repo: str, slug: str) -> str:
    return f"{repo_path(repo)}{segment(slug)}/"


def short_path(error_id: str) -> str:
    """The short link that a site shows. It differs from `id_path` only to suit Windows."""
    return id_path(error_id if suits_windows(error_id) else _spelled(error_id))


def id_path(error_id: str) -> str:
    return f"e/{error_id}/"


def tag_path(tag: str) -> str:
    return f"tags/{segment(tag)}/"


def background_path(tag: str) -> str:
    return f"backgrounds/{segment(tag)}/"


def names_path(module: str) -> str:
    return f"names/{segment(module)}/"


def options_path(package: str) -> str:
    """No module has a hyphen in its name."""
    return names_path(f"{package}-options")


def licence_path(text: str) -> str:
    return f"licences/{digest(text)[:12]}.txt"


def url(root: str, path: str) -> str:
    """The link to a path, given the site's address or a relative way to its root."""
    return root + quote(path)


def anchored_url(root: str, path: str) -> str:
    """Like `url`, for a path that may end in an anchor."""
    page, mark, anchor = path.partition("#")
    return url(root, page) + mark + anchor
