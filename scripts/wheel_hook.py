"""Has Hatch put a finished catalog into the wheel, so that the first lookup has nothing to make."""

import contextlib
import gc
import os
import sys
import tempfile
from pathlib import Path
from typing import Any
from unittest import mock

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ONLY_FOR_OTHER_WORK = ("mkdocs-material", "pip", "rich")
"""The dependencies that take longest to install."""


class StaleError(Exception):
    """A table of wordings is not for the pinned releases."""


class CatalogHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        needed: list[str] = self.metadata.core.dependencies
        return [each for each in needed if not each.startswith(ONLY_FOR_OTHER_WORK)]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        if version == "editable":  # Its data changes, so it caches a catalog as it needs one.
            return
        try:
            build_data["force_include"] |= self._catalog(Path(self.scratch.name))
        except (
            ModuleNotFoundError,
            StaleError,
        ) as error:  # The first if the build is not isolated.
            self.app.display_warning(
                f"The wheel's first lookup will have to make a catalog: {error}"
            )

    def _catalog(self, scratch: Path) -> dict[str, str]:
        """Where it was written, and its place in the wheel."""
        gc.set_threshold(100_000)  # A catalog's millions of objects all stay alive.
        sys.path.insert(0, str(Path(self.root, "src")))
        from errdex.answer.catalogs import stored_catalog, write_lookup_files
        from errdex.answer.sources import CARRIED_CATALOG
        from errdex.project import Inputs

        with contextlib.chdir(self.root), mock.patch.dict(os.environ, ERRDEX_CACHE=str(scratch)):
            catalog = stored_catalog(Inputs(), offline=True)
            if stale := [name for name in catalog.packages if name not in catalog.package_harvests]:
                raise StaleError(f"run scripts/store_wordings.py for {', '.join(stale)}")
            write_lookup_files(catalog, scratch / CARRIED_CATALOG, has_manual=True)
        return {str(scratch / CARRIED_CATALOG): f"errdex/carried/{CARRIED_CATALOG}"}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
