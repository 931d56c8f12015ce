"""Licence files: which files are ones, and which licence a text is."""

import re

LICENCE_FILE = re.compile(
    r"(?i)(.*/)?(licen[cs]e|copying)([-.](mit|bsd|apache)[-\d.]*)?(\.(txt|md|rst))?"
)
GRANTS = {
    "Apache-2.0": r"apache license,? version 2\.0",
    "MIT": "permission is hereby granted, free of charge, to any person obtaining a copy of this software",
    "BSD": "redistribution and use in source and binary forms",
    "MPL-2.0": r"mozilla public license,? version 2\.0",
    "GNU": "gnu (lesser |affero )?general public license",
    "PSF": "python software foundation license",
}
"""Words by which a licence is known."""


def licence_name(text: str) -> str:
    """Return the SPDX name, or nothing for a text that is not plainly one well-known licence."""
    plain = " ".join(text.lower().split())
    found = [name for name, words in GRANTS.items() for _ in re.finditer(words, plain)]
    if set(found) == {"Apache-2.0"} or found in (["MIT"], ["MPL-2.0"]):
        return found[0]
    if found == ["BSD"] and "advertising materials" not in plain:
        return "BSD-3-Clause" if "endorse or promote" in plain else "BSD-2-Clause"
    return ""
