"""Two wikis of a build, and what is already known of the language links between them."""

import copy
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array

from xlexica.crosslinker.assignment import SIDES
from xlexica.crosslinker.wikis.similarities import Structure
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.rdf.vocabulary import Place
from xlexica.lexica_store.text.spotting import spot
from xlexica.lexica_store.text.tokens import CHARACTERS, code_points, tokenize
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.sparse import incidence, overlaps, rows_of

BYTES_PER_BATCH = 3_000_000
BYTES_PER_PAGE = 200  # besides its text
FEW_PAGES = 2000  # work this small is over before worker processes have started
NUMBERED_DELAY = 10  # a title with digits comes this many times later among the examples
# Columns for hashed tokens: about 2**8 for each page, up to 2**24.
TOKEN_BITS_PER_PAGE, MOST_TOKEN_BITS = 8, 24
PROMINENT = Place.LEAD, Place.INFOBOX
Pairs = Sequence[tuple[int, int]]


def as_pairs(pairs: Pairs) -> np.ndarray:
    return np.array(pairs, np.int32).reshape(-1, 2).T


def codes(pairs: np.ndarray) -> np.ndarray:
    """One number for each pair, for set operations."""
    return pairs[0].astype(np.int64) << 32 | pairs[1]


def paragraphs(texts: list[str]) -> tuple[str, np.ndarray]:
    """Texts joined so that no phrase runs from one into the next, and the offsets between them."""
    return "\n\n".join(texts), np.cumsum([0, *(len(text) + 2 for text in texts)])


class Predictions(NamedTuple):
    """New language links with their confidence, round and evidence, and the share of seeds that blocking kept."""

    pairs: np.ndarray
    confidence: np.ndarray
    rounds: np.ndarray
    evidence: list[tuple[str, ...]]
    blocking_recall: float
    near_misses: np.ndarray  # the confidences of the one-to-one pairs that were not taken


class InnerLinks(NamedTuple):
    """The links between different articles of one wiki, as columns."""

    article: np.ndarray
    target: np.ndarray
    sense: np.ndarray
    place: np.ndarray

    def where(self, kept: np.ndarray) -> "InnerLinks":
        return InnerLinks(*(column[kept] for column in self))


class WikiTables:
    """One wiki of a build, read as link prediction needs it."""

    def __init__(self, build: Build, lang: str) -> None:
        self.build, self.lang = build, build.language(lang)
        self.lexicon, self.corpus = build.index[lang], build.corpus(lang)
        self.articles = self.lexicon.articles
        self.size = len(self.articles.title)
        self.pages = np.flatnonzero(self.articles.has_page).astype(np.int32)

    def __reduce__(self) -> tuple[type["WikiTables"], tuple[Build, str]]:
        return WikiTables, (self.build, self.lang)

    def mask(self, articles: np.ndarray) -> np.ndarray:
        marked = np.zeros(self.size, bool)
        marked[articles] = True
        return marked

    def batches(self, chunk: int, wanted: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray, pa.Table]]:
        """The wanted pages of a chunk, some at a time: their rows in it, their articles and their contents."""
        articles = self.corpus.articles(chunk)
        if len(rows := np.flatnonzero((articles >= 0) & wanted[articles])):
            pages = self.corpus.read("text", chunk, ["text", "prose", "files", "urls", "infobox"])
            batches = np.cumsum(pc.binary_length(pages["text"]).to_numpy()[rows] + BYTES_PER_PAGE) // BYTES_PER_BATCH
            for batch in np.split(rows, np.flatnonzero(np.diff(batches)) + 1):
                yield batch, articles[batch], pages.take(batch)

    def spot(self, texts: list[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The surface forms of each text, in order and each once: the text, the key, and where it first starts."""
        text, offsets = paragraphs(texts)
        tokens = tokenize(CHARACTERS, code_points(text))
        spots = spot(self.lexicon.keys.table, tokens)
        starts = tokens.start[spots.first]
        rows = np.repeat(np.arange(len(texts)), np.diff(np.searchsorted(starts, offsets)))
        first = np.sort(np.unique(codes(np.stack([rows, spots.key])), return_index=True)[1])
        return rows[first], spots.key[first], starts[first] - offsets[rows[first]]

    def editions(self) -> csr_array:
        """Articles by the editions that their language links lead to."""
        links = self.articles.language_links
        return rows_of(links.offsets, links.lang, np.ones(len(links.lang)), len(self.build.manifest.output_languages))

    def links_into(self, other: "WikiTables") -> tuple[np.ndarray, dict[int, str]]:
        """The language links into the other wiki: pairs of articles, and the titles of those that reach no article."""
        written = self.corpus.read("language_links", columns=["article", "lang", "title"])
        written = written.filter(pc.field("lang") == other.lang)
        pairs, broken = [], {}
        for article, title in zip(written["article"].to_pylist(), written["title"].to_pylist(), strict=True):
            if (reached := other.lexicon.article(title)) is None:
                broken[article] = title
            else:
                pairs.append((article, reached))
        return as_pairs(pairs), broken

    def inner_links(self) -> InnerLinks:
        tables = [self.corpus.read("links", chunk, list(InnerLinks._fields)) for chunk in range(len(self.corpus))]
        links = InnerLinks(*(column.to_numpy() for column in pa.concat_tables(tables).columns))
        return links.where((links.article >= 0) & (links.target >= 0) & (links.article != links.target))

    def structure(self, links: InnerLinks) -> Structure:
        prominent, shape = links.where(np.isin(links.place, PROMINENT)), (self.size, self.size)
        offsets, categories = self.articles.categories
        return Structure(
            incidence(links.article, links.target, shape),
            incidence(prominent.article, prominent.target, shape),
            rows_of(offsets, categories, np.ones(len(categories)), len(self.lexicon.categories)),
        )


class WikiPair:
    """`seeds` are the articles of one entity and the accepted pairs. Only `open` articles may get a new link."""

    def __init__(self, build: Build, left: str, right: str, accepted: Pairs = (), rejected: Pairs = ()) -> None:
        self.wikis = one, other = WikiTables(build, left), WikiTables(build, right)
        if one.lang == other.lang:
            raise LexicaError(f"language links join two different wikis, but both are {one.lang!r}")
        counterparts = other.lexicon.article_of[one.articles.entity]
        known = np.stack([np.flatnonzero(counterparts >= 0), counterparts[counterparts >= 0]]).astype(np.int32)
        decided = as_pairs(accepted)
        self.seeds = np.hstack([known, decided[:, ~np.isin(decided[0], known[0]) & ~np.isin(decided[1], known[1])]])
        self.is_small = len(one.pages) + len(other.pages) < FEW_PAGES
        self.rejected = codes(as_pairs(rejected))
        if not self.examples.size:
            raise LexicaError(
                f"no article of {one.lang} is known to match one of {other.lang}, so there is nothing to learn from; "
                "build again with each wiki's langlinks.sql.gz or page_props.sql.gz beside its XML dump, "
                "or accept a few pairs in a decisions file"
            )
        self.open = [np.array(wiki.articles.has_page, bool) for wiki in self.wikis]
        self.broken = []
        for side in SIDES:
            (linking, reached), broken = self.wikis[side].links_into(self.wikis[1 - side])
            self.open[side][self.seeds[side]] = self.open[side][linking] = self.open[1 - side][reached] = False
            # In a whole wiki, a link that reaches no article has been left behind by a move or a deletion.
            self.open[side][list(broken)] &= not build.manifest.partial
            self.broken.append(broken)

    def keeping(self, seeds: np.ndarray) -> "WikiPair":
        """As if only these seeds were known, and the articles of the others open."""
        fewer = copy.copy(self)
        fewer.seeds = seeds
        fewer.open = [
            (self.open[side] | wiki.mask(self.examples[side])) & ~wiki.mask(seeds[side])
            for side, wiki in enumerate(self.wikis)
        ]
        return fewer

    @property
    def examples(self) -> np.ndarray:
        """The seeds to learn from. A partial wiki also has seeds that are only link targets."""
        return self.seeds[:, np.all([self.wikis[s].articles.has_page[self.seeds[s]] for s in SIDES], axis=0)]

    def telling_examples(self) -> np.ndarray:
        """The examples, shuffled, with years and dates last: they can be most of the seeds, and teach little."""
        shuffled = np.random.default_rng(0).permutation(self.examples, axis=1)
        numbered = [any(map(str.isdigit, self.wikis[0].articles.title[article])) for article in shuffled[0].tolist()]
        return shuffled[:, np.argsort(np.arange(len(numbered)) * np.where(numbered, NUMBERED_DELAY, 1), kind="stable")]

    @property
    def token_space(self) -> int:
        """The number of columns that tokens are hashed into: enough that two rarely meet by chance."""
        return 1 << min(MOST_TOKEN_BITS, TOKEN_BITS_PER_PAGE + sum(len(wiki.pages) for wiki in self.wikis).bit_length())

    @cached_property
    def category_seeds(self) -> np.ndarray:
        """Categories that link to each other, or to one category of a third edition."""
        names = []
        for wiki in self.wikis:
            links = wiki.corpus.read("category_links", columns=["category", "lang", "title"]).to_pydict().values()
            ids = {title: number for number, title in enumerate(wiki.lexicon.categories)}
            own = {(wiki.lang, title): number for title, number in ids.items()}
            names.append({(lang, title): ids[c] for c, lang, title in zip(*links, strict=True) if c in ids} | own)
        return as_pairs(sorted({(names[0][name], names[1][name]) for name in names[0].keys() & names[1].keys()}))

    @cached_property
    def editions(self) -> list[csr_array]:
        return [wiki.editions() for wiki in self.wikis]

    def third_editions(self, side: int) -> np.ndarray:
        """Which articles have a language link that leads to neither of the two wikis."""
        third = ~np.isin(self.wikis[0].build.manifest.output_languages, [wiki.lang for wiki in self.wikis])
        return self.editions[side] @ third.astype(np.float32) > 0

    def conflicting(self, pairs: np.ndarray) -> np.ndarray:
        """Of pairs that are not seeds, those that editors have told apart by linking both into one third edition."""
        return overlaps(self.editions[0], self.editions[1], pairs[0], pairs[1]).shared > 0

    def answers(self, pairs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Which pairs are seeds, and for which the answer is known either way."""
        seeded = [self.wikis[side].mask(self.seeds[side])[pairs[side]] for side in SIDES]
        refused = self.conflicting(pairs) | np.isin(codes(pairs), self.rejected)
        return np.isin(codes(pairs), codes(self.seeds)), seeded[0] | seeded[1] | refused
