"""Which releases have a name, asked by the name and not by an error."""

from errdex import addresses
from errdex.answer.finder import Finder
from errdex.errors import ErrdexError
from errdex.match.message import Message
from errdex.match.names import NameHistory, expanded, history, typed_names
from errdex.support.progress import listed, printable


def name_histories(finder: Finder, name: str) -> str:
    """For a whole dotted name, even one that never was, or for those that end in `name`."""
    libraries, load = finder.matcher.libraries, finder.matcher.load
    module, _, last = expanded(name.strip(), libraries).rpartition(".")
    missing = Message(f"module '{module}' has no attribute '{last}'")
    whole = module and history(missing, libraries, load)
    found = [whole] if whole else typed_names(name.strip().lower(), libraries, load)
    if not found:
        titles = listed([library.title for library in libraries if library.has_names])
        known = f"There are tables of names for {titles}." if titles else "The site has none."
        raise ErrdexError(f"No table of names has {name!r}. {known}")
    return printable("\n\n".join(_told(finder, each) for each in found))


def _told(finder: Finder, known: NameHistory) -> str:
    spans = [first if first == last else f"{first} to {last}" for first, last in known.spans]
    page, mark, anchor = known.path.partition("#")
    lines = (
        f"{known.name}: {known.text}",
        f"Releases of {known.library.title} that have it: {listed(spans) or 'none'}",
        " or ".join(f"`{command}`" for command in known.commands),
        finder.link(addresses.url(finder.root, page) + mark + anchor),
    )
    return "\n".join(filter(None, lines))
