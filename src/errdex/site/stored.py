"""Keeping the errors' Markdown in the cache, since writing it is most of what a rebuild would do."""

import io
import pickle
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from importlib.metadata import distributions
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar
from zlib import crc32

from pydantic import BaseModel, TypeAdapter

from errdex.site.config import Settings
from errdex.site.mirror import content_hash, written_files
from errdex.support.cache import code_digest, digest, recalled, store
from errdex.support.parallel import parallel_map

T = TypeVar("T")

BATCH = 100
TEXTS = TypeAdapter(dict[str, str])
"""A batch's Markdown, by the hash of all that it was made from."""


@dataclass(frozen=True)
class Storage:
    site: str
    """Each site has its own files in the cache, which its next build overwrites."""
    shared_digest: str
    """The hash of what all pages are made with."""


@cache
def installation_digest() -> str:
    """Hash errdex's code, and the versions of Python and of every installed package."""
    installed = sorted(f"{each.name} {each.version}" for each in distributions())
    return digest(code_digest("**/*.py"), sys.version, *installed)


def storage_for(site: Path, settings: Settings) -> Storage:
    templates = [written_files([folder]) for folder in settings.templates]
    return Storage(str(site), digest(repr((settings, templates)), installation_digest()))


def render_all(
    render: Callable[[T], str], pages: Mapping[str, T], storage: Storage | None
) -> Iterator[tuple[str, str]]:
    """Yield each file with its text, from several processes."""
    # A file's name decides its batch, so that a new page changes no other batch.
    batches: list[dict[str, T]] = [{} for _ in range(2 ** (len(pages) // BATCH).bit_length())]
    for file, page in pages.items():
        batches[crc32(file.encode()) % len(batches)][file] = page
    jobs = [(number, list(batch.values())) for number, batch in enumerate(batches)]
    texts = chain.from_iterable(parallel_map(partial(_render_batch, render, storage), jobs))
    return zip(chain.from_iterable(batches), texts, strict=True)


def _render_batch(
    render: Callable[[T], str], storage: Storage | None, job: tuple[int, Sequence[T]]
) -> list[str]:
    number, pages = job
    if not storage:
        return list(map(render, pages))
    key = digest(storage.site, str(number))
    known = recalled("markdown", key, TEXTS) or {}
    models: dict[int, str] = {}
    hashed = [(_hash((storage.shared_digest, page), models), page) for page in pages]
    texts = {inputs: known.get(inputs) or render(page) for inputs, page in hashed}
    if texts != known:
        store("markdown", key, TEXTS, texts)
    return [texts[inputs] for inputs, _ in hashed]


class _ValuePickler(pickle.Pickler):
    """Gives equal bytes for equal values, in any run."""

    def __init__(self, file: io.BytesIO, models: dict[int, str]) -> None:
        super().__init__(file)
        self.fast = True  # It then ignores which of several equal objects are the same one.
        self.models = models

    def reducer_override(self, value: Any) -> Any:
        """Take only a model's values. Its own pickle has a set, whose order differs between runs."""
        if not isinstance(value, BaseModel):
            return NotImplemented
        if id(value) not in self.models:
            self.models[id(value)] = _hash((vars(value), value.model_extra), self.models)
        return type(value), (self.models[id(value)],)


def _hash(value: object, models: dict[int, str]) -> str:
    """`models` remembers hashes by `id`, since every page holds its library, which is large."""
    _ValuePickler(pickled := io.BytesIO(), models).dump(value)
    return content_hash(pickled.getvalue())
