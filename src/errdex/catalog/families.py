"""Imported articles as backgrounds: the name that each gets, and the errors that it is about."""

from collections import defaultdict
from collections.abc import Iterable

from errdex.data.export import family_keys
from errdex.data.folder import Article
from errdex.data.record import Record


class Families:
    def __init__(self, articles: Iterable[Article]) -> None:
        self.articles: dict[str, Article] = {}
        self._names: dict[str, list[str]] = defaultdict(list)
        pairs = [(article.family, article) for article in articles if article.family]
        # The article of a `backgroundTag` stands at that tag's address, whatever its own slug is.
        for family, article in sorted(pairs, key=lambda pair: not pair[0].tag):
            name = family.tag or family.slug
            while not family.tag and name in self.articles:
                name += "-family"
            self.articles[name] = article
            for key in family.choices:
                self._names[key].append(name)

    def of(self, records: Iterable[Record]) -> list[str]:
        """Return the articles that name one of the records, or choose it by its code or class."""
        keys = (key for record in records for key in family_keys(record))
        return [name for key in keys for name in self._names.get(key, ())]
