"""The predicted language links that a generation has published.

predicted/links.jsonl   the links, surest first; they name titles, so they outlive a rebuild
predicted/A.B.npy       two rows: sorted articles of language A, and the article of B that the links give each
"""

import mmap
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

import msgspec
import numpy as np

from xlexica.lexica_store.rdf import iris
from xlexica.runtime.arrays import load
from xlexica.runtime.errors import LexicaError

DUMP = "predicted-links.nq.gz"
LINKS = "links.jsonl"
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
    def languages(self) -> set[str]:
        return {self.left_lang, self.right_lang}

    def iri(self, base: str) -> str:
        left, right = iris.escape(self.left), iris.escape(self.right)
        return f"{base}resource/link/{self.left_lang}/{left}//{self.right_lang}/{right}"

    def turned(self) -> "PredictedLink":
        return msgspec.structs.replace(
            self, left_lang=self.right_lang, left=self.right, right_lang=self.left_lang, right=self.left
        )


class PredictedLinks:
    """Empty when nothing is published. The files are mapped at once, so the generation can be pruned while in use."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / LINKS
        self._tables = {tuple(path.stem.split(".")): load(path) for path in sorted(folder.glob("*.*.npy"))}
        self._lines: bytes | mmap.mmap = b""
        if self._path.exists() and self._path.stat().st_size:
            with self._path.open("rb") as file:
                self._lines = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    @cached_property
    def links(self) -> list[PredictedLink]:
        try:
            return msgspec.json.Decoder(PredictedLink).decode_lines(self._lines)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise LexicaError(f"{self._path} is damaged ({error}); delete it and publish the links again") from error

    def pairs(self) -> dict[tuple[str, str], int]:
        """The number of links of each pair of languages."""
        return dict(sorted(Counter((link.left_lang, link.right_lang) for link in self.links).items()))

    def between(self, left_lang: str, right_lang: str) -> list[PredictedLink]:
        """The links of two languages, whichever way round they were published, with `left_lang` on the left."""
        links = (link for link in self.links if link.languages == {left_lang, right_lang})
        return [link if link.left_lang == left_lang else link.turned() for link in links]

    def counterpart(self, lang: str, article: int, other_lang: str) -> int | None:
        """The article that the links give this article's entity, in a language where editors gave it none."""
        if (table := self._tables.get((lang, other_lang))) is None:
            return None
        column = table[0].searchsorted(article)
        return int(table[1, column]) if column < table.shape[1] and table[0, column] == article else None

    def counterparts(self, lang: str, article: int) -> dict[str, int]:
        others = ((other, self.counterpart(lang, article, other)) for own, other in self._tables if own == lang)
        return {other: found for other, found in others if found is not None}


def graph_iri(base: str) -> str:
    """The named graph of the links and their provenance."""
    return f"{base}graph/predicted"


def write(folder: Path, links: Sequence[PredictedLink], counterparts: Counterparts) -> None:
    folder.mkdir()
    (folder / LINKS).write_bytes(msgspec.json.Encoder().encode_lines(links))
    for (lang, other_lang), articles in counterparts.items():
        table = np.array(sorted(articles.items()), np.int64).T
        np.save(folder / f"{lang}.{other_lang}.npy", np.ascontiguousarray(table))
