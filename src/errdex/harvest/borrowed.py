"""The licences of code that a library took from other packages, where its wheels leave them out."""

import re

from errdex.data.sources import Lender, Library, Pin
from errdex.errors import ErrdexError
from errdex.packages.archives import read_archive
from errdex.packages.wheels import fetch_wheel

OWN_LICENCE = re.compile(r"(?i)[^/]*\.dist-info/(licenses/)?(licen[cs]e|copying)[^/]*")
BUNDLED = re.compile(r"\n+-{4,}\n")
"""A binary wheel appends the licences of what it links, which differ by platform."""


def borrowed_licences(library: Library) -> dict[str, str]:
    """Map each borrowed folder to the text of its licence."""
    return {folder: _licence(lender) for folder, lender in library.borrowed.items()}


def _licence(lender: Lender) -> str:
    wheel = fetch_wheel(lender.package, Pin(version=lender.version))
    files = read_archive(wheel, OWN_LICENCE.fullmatch)
    names = sorted(filter(OWN_LICENCE.fullmatch, files), key=len)
    if not names:
        raise ErrdexError(
            f"sources.yml: borrowed: the wheel of {lender.package} {lender.version} has no licence file"
        )
    text = files[names[0]].decode(errors="replace").replace("\r\n", "\n")
    return BUNDLED.split(text)[0].rstrip() + "\n"
