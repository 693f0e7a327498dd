"""The predicted language links that a generation has published.

predicted/links.jsonl     the links in service, surest first; they name titles, so they outlive a rebuild
predicted/reserve.jsonl   links that may return: an absent language's, and accepted ones as found or if held back
predicted/rejected.jsonl  links that the user rejected
predicted/A.B.npy         two rows: sorted articles of language A, and the article of B that the links give each
"""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from xlexica.lexica_store.rdf import iris
from xlexica.runtime.arrays import Array, load
from xlexica.runtime.errors import LexicaError

DUMP = "predicted-links.nq.gz"
FILES = LINKS, RESERVE, REJECTED = "links.jsonl", "reserve.jsonl", "rejected.jsonl"
ACCEPTED = "accepted"  # the method of a link that the user vouches for

Counterparts = Mapping[tuple[str, str], Mapping[int, int]]


class PredictedLink(msgspec.Struct, frozen=True):
    left_lang: str
    left: str
    right_lang: str
    right: str
    confidence: float
    method: str
    round: int
    evidence: tuple[str, ...]
    published: str  # when, as an xsd:dateTime
    version: str  # of xlexica

    @property
    def languages(self) -> frozenset[str]:
        return frozenset({self.left_lang, self.right_lang})

    def iri(self, base: str) -> str:
        left, right = iris.escape(self.left), iris.escape(self.right)
        return f"{base}resource/link/{self.left_lang}/{left}//{self.right_lang}/{right}"

    def facing(self, left_lang: str) -> "PredictedLink":
        """With this one of its two languages on the left."""
        if left_lang == self.left_lang:
            return self
        return msgspec.structs.replace(
            self, left_lang=self.right_lang, left=self.right, right_lang=self.left_lang, right=self.left
        )


class Published(NamedTuple):
    """The contents of FILES."""

    links: list[PredictedLink]
    reserve: list[PredictedLink]
    rejected: list[PredictedLink]

    @property
    def every(self) -> list[PredictedLink]:
        return self.links + self.reserve + self.rejected

    def where(self, wanted: Callable[[PredictedLink], bool]) -> "Published":
        return Published(*(list(filter(wanted, links)) for links in self))


class PredictedLinks:
    """The links in service, if there are any."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._tables = {tuple(path.stem.split(".")): load(path) for path in sorted(folder.glob("*.*.npy"))}

    @cached_property
    def links(self) -> list[PredictedLink]:
        return _links_in(self._folder / LINKS)

    @cached_property
    def rejected(self) -> list[PredictedLink]:
        return _links_in(self._folder / REJECTED)

    def pairs(self) -> dict[tuple[str, str], int]:
        """The number of links of each pair of languages."""
        return dict(sorted(Counter((link.left_lang, link.right_lang) for link in self.links).items()))

    def counterpart(self, lang: str, article: int, other_lang: str) -> int | None:
        """The article that the links give this article's entity, in a language where editors gave it none."""
        if (table := self._tables.get((lang, other_lang))) is None:
            return None
        column = table[0].searchsorted(article)
        return int(table[1, column]) if column < table.shape[1] and table[0, column] == article else None

    def counterparts_in(self, lang: str, articles: Array, other_lang: str) -> Array:
        """The same for many, with -1 for none."""
        own, others = self._tables.get((lang, other_lang), np.full((2, 1), -1))
        columns = own.searchsorted(articles).clip(max=len(own) - 1)
        return np.where(own[columns] == articles, others[columns], -1)

    def counterparts(self, lang: str, article: int) -> dict[str, int]:
        others = ((other, self.counterpart(lang, article, other)) for own, other in self._tables if own == lang)
        return {other: found for other, found in others if found is not None}


def graph_iri(base: str) -> str:
    """The named graph of the links and their provenance."""
    return f"{base}graph/predicted"


def read(folder: Path) -> Published:
    return Published(*(_links_in(folder / name) for name in FILES))


def _links_in(path: Path) -> list[PredictedLink]:
    try:
        return msgspec.json.Decoder(PredictedLink).decode_lines(path.read_bytes()) if path.exists() else []
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise LexicaError(f"{path} is damaged ({error}); delete it and publish the links again") from error


def write(folder: Path, published: Published, counterparts: Counterparts) -> None:
    folder.mkdir()
    for name, links in zip(FILES, published, strict=True):
        (folder / name).write_bytes(msgspec.json.Encoder().encode_lines(links))
    for (lang, other_lang), articles in counterparts.items():
        table = np.array(sorted(articles.items()), np.int64).T
        np.save(folder / f"{lang}.{other_lang}.npy", np.ascontiguousarray(table))
