"""The names of articles: titles, the redirects and anchors that lead to them, and their titles in third editions."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Indel, JaroWinkler, Levenshtein
from rapidfuzz.process import cpdist

from xlexica.crosslinker.assignment import SIDES
from xlexica.crosslinker.spelling import name_grams, name_sounds, whole_words
from xlexica.crosslinker.wikis.learned.bags import STEM, Clues, Shard, counted, spelt
from xlexica.crosslinker.wikis.learned.clues import NUMBER, words
from xlexica.crosslinker.wikis.pair import WikiPair, WikiTables, codes
from xlexica.crosslinker.wikis.scratch import save
from xlexica.runtime import arrays
from xlexica.runtime.arrays import expand
from xlexica.runtime.sparse import ranks

MOST_ALIASES = 6
MOST_FOREIGN = 40
NEAR_EDITIONS = 4
SAMPLED_SEEDS = 300  # that show which editions are near
IMAGINED_MISSES = 5  # so that an edition with one lucky title is not the nearest
MOST_SPELLINGS = 16
LONGEST_SPELLING = 32
SCORERS = Indel.normalized_similarity, Levenshtein.normalized_similarity, JaroWinkler.normalized_similarity


@dataclass(frozen=True)
class Spellings:
    """Some names of each article of a wiki, as they sound."""

    starts: Path
    sounds: Path

    def of(self, articles: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The position of each name's article, and the names. Each is made an object once, however often it recurs."""
        distinct, repeats = np.unique(articles, return_inverse=True)
        owners, places = expand(arrays.load(self.starts), distinct)
        names = arrays.load(self.sounds)[places].astype(object)
        owners, places = expand(np.searchsorted(owners, np.arange(len(distinct) + 1)), repeats)
        return owners, names[places]


Names = dict[str, Spellings]
Listed = dict[str, tuple[np.ndarray, np.ndarray]]


def joined(wiki: WikiTables, listed: list[Listed], scratch: Path) -> Names:
    """The names that `read_block` gave for each block of a wiki's pages, in order."""
    names = {}
    for kind in listed[0]:
        counts, sounds = map(np.concatenate, zip(*(block[kind] for block in listed), strict=True))
        starts = np.zeros(wiki.size + 1, np.int64)
        starts[wiki.pages + 1] = counts
        names[kind] = Spellings(save(np.cumsum(starts), scratch), save(sounds, scratch))
    return names


def likeness(titles: np.ndarray, names: Spellings, articles: np.ndarray) -> np.ndarray:
    """By each of SCORERS, how near each title comes to its article's nearest name; NaN if either is lacking."""
    owners, candidates = names.of(articles)
    scores = cpdist(titles[owners].tolist(), candidates.tolist(), scorer=SCORERS[0])
    best = np.zeros((len(SCORERS), len(articles)), np.float32)
    np.maximum.at(best[0], owners, scores)
    nearest = np.full(len(articles), -1)
    winners = np.flatnonzero(scores == best[0, owners])
    nearest[owners[winners]] = winners
    named = (nearest >= 0) & (titles != b"")
    both = titles[named].tolist(), candidates[nearest[named]].tolist()
    best[1:, named] = [cpdist(*both, scorer=scorer) for scorer in SCORERS[1:]]
    best[:, ~named] = np.nan
    return best.T


def aliases(wiki: WikiTables, articles: np.ndarray) -> Clues:
    """For each article its title, and then the surface forms that lead to it most often."""
    rows, places = expand(wiki.articles.senses.offsets, articles)
    senses, lexicon = wiki.articles.senses.values[places], wiki.lexicon
    commonest = _first(rows, lexicon.senses.links[senses], MOST_ALIASES)
    names = [wiki.articles.title[article] for article in articles.tolist()]
    names += [lexicon.forms.label[form] for form in lexicon.senses.form[senses[commonest]].tolist()]
    rows = np.concatenate([np.arange(len(articles)), rows[commonest]])
    return Clues.of(rows, names).where(np.argsort(rows, kind="stable"))


def foreign_titles(wiki: WikiTables, articles: np.ndarray, near: np.ndarray) -> tuple[Clues, np.ndarray]:
    """Each article's titles in third editions, the nearest edition first, and the edition of each."""
    links = wiki.articles.language_links
    rows, places = expand(links.offsets, articles)
    kept = _first(rows, near[links.lang[places]], MOST_FOREIGN)
    kept = kept[near[links.lang[places[kept]]] >= 0]
    return Clues.of(rows[kept], [links.title[place] for place in places[kept].tolist()]), links.lang[places[kept]]


def _first(rows: np.ndarray, merits: np.ndarray, keep: int) -> np.ndarray:
    """The positions of each row's best few, row by row and best first."""
    order = np.lexsort((-merits.astype(float), rows))
    return order[ranks(rows[order]) < keep]


def near_editions(pair: WikiPair, side: int) -> np.ndarray:
    """How much each edition's titles resemble those of the other side, judged by this side's seeds.

    A Gaelic article's link to Chinese Wikipedia nearly spells its title in Gan. The two wikis themselves get -1, as a
    seed's link into the other wiki is the answer.
    """
    editions = pair.wikis[side].build.manifest.output_languages
    links, titles = pair.wikis[side].articles.language_links, pair.wikis[1 - side].articles.title
    sample = pair.telling_examples()[:, :SAMPLED_SEEDS]
    rows, places = expand(links.offsets, sample[side])
    wanted = np.array(name_sounds([titles[article] for article in sample[1 - side].tolist()]), object)[rows]
    alike = cpdist(wanted.tolist(), name_sounds([links.title[place] for place in places.tolist()]), scorer=SCORERS[0])
    totals, counts = (np.bincount(links.lang[places], weights, len(editions)) for weights in (alike, None))
    return np.where(np.isin(editions, [pair.wikis[s].lang for s in SIDES]), -1, totals / (counts + IMAGINED_MISSES))


def read_block(
    wiki: WikiTables, near: np.ndarray, width: int, folder: Path, articles: np.ndarray
) -> tuple[dict[str, Shard], Listed]:
    titles = [wiki.articles.title[article] for article in articles.tolist()]
    title = Clues.of(np.arange(len(titles)), titles).spelt(name_sounds)
    own = aliases(wiki, articles).spelt(name_sounds)
    foreign = foreign_titles(wiki, articles, near)[0].spelt(name_sounds)
    tokens = spelt({"title numbers": Clues.by_row(map(NUMBER.findall, titles)), "title terms": words(titles)}) | {
        "title": title.pieces(name_grams),
        "aliases": _distinct(own).pieces(name_grams),
        "names": own.tokens(),
        "near titles": foreign.where(ranks(foreign.rows) < NEAR_EDITIONS).pieces(name_grams),
        "foreign names": foreign.tokens(),
        "foreign words": foreign.pieces(partial(whole_words, longest=STEM + 1)),
    }
    lists = {"title": title, "aliases": own, "foreign": foreign}
    return counted(articles, tokens, width, folder), {
        kind: _packed(names, len(articles)) for kind, names in lists.items()
    }


def _distinct(names: Clues) -> Clues:
    """Without a row's repeats of a name."""
    return names.where(np.sort(np.unique(codes(np.stack(names.tokens())), return_index=True)[1]))


def _packed(names: Clues, count: int) -> tuple[np.ndarray, np.ndarray]:
    names = _distinct(names)
    names = names.where(ranks(names.rows) < MOST_SPELLINGS)
    return np.bincount(names.rows, minlength=count), np.array(names.written, f"S{LONGEST_SPELLING}")[names.places]
