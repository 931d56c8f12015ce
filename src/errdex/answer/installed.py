"""The releases that a failed program has, and what they mean for a fix."""

from collections.abc import Mapping, Sequence

from errdex.match.content import Fix
from errdex.support.progress import listed


def installed_releases(
    packages: Mapping[str, str], folders: Sequence[str], loaded: Mapping[str, object]
) -> dict[str, str]:
    """By title. `packages` has each one's title, and `loaded` the program's modules.

    A loaded module is believed first: a notebook goes on with it after `pip install --upgrade`.
    """
    from importlib.metadata import distributions  # Slow to import, and a paste has no use for it.

    releases = {}
    for package, title in packages.items():
        module = loaded.get(package.replace("-", "_"))
        running = getattr(module, "__dict__", {}).get("__version__")
        on_disk = (each.version for each in distributions(name=package, path=list(folders)))
        if release := running if isinstance(running, str) else next(on_disk, None):
            releases[title] = release
    return releases


def about_releases(releases: Mapping[str, str], library: str, fixes: Sequence[Fix]) -> str:
    """`fixes` are those that the answer shows, in its order, and `library` is whose they are."""
    titles = sorted(releases, key=lambda title: title != library)
    have = f"You have {listed([f'{title} {releases[title]}' for title in titles])}."
    if library not in releases or not fixes:
        return have
    yours = f"{library} {releases[library]}"
    passed = [str(n) for n, fix in enumerate(fixes, 1) if releases[library] in fix.verified_on]
    if len(fixes) == 1:
        return f"{have} The fix was {'verified' if passed else 'not verified'} on {yours}."
    if len(passed) == len(fixes):
        return f"{have} Each of the fixes was verified on {yours}."
    if not passed:
        return f"{have} None of the fixes was verified on {yours}."
    which = f"Fixes {listed(passed)} were" if passed[1:] else f"Fix {passed[0]} was"
    return f"{have} {which} verified on {yours}."
