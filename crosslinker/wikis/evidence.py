"""Why two articles were linked, in sentences that can be checked on the two pages."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise, product

import numpy as np
from rapidfuzz.fuzz import ratio
from scipy.sparse import csr_array

from xlexica.crosslinker.assignment import SIDES
from xlexica.crosslinker.spelling import name_sounds
from xlexica.crosslinker.wikis.learned.bags import Clues, spelt
from xlexica.crosslinker.wikis.learned.clues import NUMBER, quotable
from xlexica.crosslinker.wikis.learned.names import aliases, foreign_titles, near_editions
from xlexica.crosslinker.wikis.learned.weighting import FeatureChannel
from xlexica.crosslinker.wikis.pair import WikiPair, WikiTables, codes
from xlexica.crosslinker.wikis.similarities import CATEGORIES, IN_LINKS, LINKS, RELATED, Similarities
from xlexica.runtime import arrays
from xlexica.runtime.pool import Pool
from xlexica.runtime.sparse import blocks, locate, row_ids, rows_of, sizes, sorted_top_k

SHOWN = 3
ALIKE = 65  # per cent; unrelated names reach about half of that
SHORTEST_WORD, LONGEST_VALUE = 4, 79
LINKS_PER_BLOCK = 5000
# What follows each opening is a list of linked articles, or of things as the left page writes them.
NEIGHBOURS = {
    "links": "Both link to",
    "in-links": "Both are linked from",
    "mentions": "Both mention",
    "terms concepts": "In wording, both resemble",
}
CLUES = {
    "images": "Both show",
    "urls": "Both cite",
    "infobox": "Both infoboxes hold",
    "numbers": "Both give the figures",
    "words": "Both have words spelt like",
}

Evidence = list[tuple[str, ...]]


def of_channels(
    pair: WikiPair,
    pairs: np.ndarray,
    channels: dict[str, FeatureChannel],
    seeds: np.ndarray,
    pool: Pool,
) -> Evidence:
    """For the learned method; `seeds` are those that the channels were made with."""
    left = pair.wikis[0]
    counterparts = np.full(left.size, -1, np.int32)
    counterparts[pairs[0]] = pairs[1]
    near, cited = [near_editions(pair, side) for side in SIDES], {kind: channels[kind] for kind in CLUES | NEIGHBOURS}
    task = partial(_of_chunk, pair.wikis, near, pair.token_space, counterparts, cited, seeds)
    found: dict[int, tuple[str, ...]] = {}
    for chunk in pool.map(task, range(len(left.corpus)), "Gathering evidence", threads=pair.is_small):
        found |= chunk
    return [found[article] for article in pairs[0].tolist()]


def _of_chunk(
    wikis: tuple[WikiTables, WikiTables],
    near: list[np.ndarray],
    width: int,
    counterparts: np.ndarray,
    channels: dict[str, FeatureChannel],
    seeds: np.ndarray,
    chunk: int,
) -> dict[int, tuple[str, ...]]:
    """Channels keep only hashes, so the left pages are read again for the spelling."""

    def seed_titles(seed: int) -> str:
        return " / ".join(dict.fromkeys(wikis[side].articles.title[seeds[side, seed]] for side in SIDES))

    found: dict[int, tuple[str, ...]] = {}
    for _, articles, pages in wikis[0].batches(chunk, counterparts >= 0):
        pairs, clues = np.stack([articles, counterparts[articles]]), quotable(pages)
        shared = {kind: _shared_tokens(channel, pairs) for kind, channel in channels.items()}
        columns = [_names(wikis, near, pairs)]
        columns += [_quotations(kind, clues[kind], shared[kind], width) for kind in CLUES]
        columns += [_sentences(opening, shared[kind], seed_titles) for kind, opening in NEIGHBOURS.items()]
        found |= dict(zip(articles.tolist(), _by_link(columns), strict=True))
    return found


def of_similarities(pair: WikiPair, pairs: np.ndarray, similarities: Similarities) -> Evidence:
    """For Wang's method, whose links include those that concept annotation added."""
    right, vectors = pair.wikis[1], similarities.vectors()
    wordings = (
        (LINKS, f"Both link to or mention what {right.lang} calls", right.articles.title),
        (IN_LINKS, f"Both are linked or mentioned in what {right.lang} calls", right.articles.title),
        (CATEGORIES, f"Both are in the category that {right.lang} calls", right.lexicon.categories),
        (RELATED, f"Linked articles tie the first one's categories to {right.lang}'s", right.lexicon.categories),
    )
    found = []
    for left_rows, right_rows in (pairs[:, block] for block in blocks(np.arange(pairs.shape[1]), LINKS_PER_BLOCK)):
        found += _by_link(
            [
                _sentences(opening, vectors[feature][0][left_rows] * vectors[feature][1][right_rows], names.__getitem__)
                for feature, opening, names in wordings
            ]
        )
    return found


def _by_link(columns: list[list[str]]) -> Evidence:
    return [tuple(filter(None, sentences)) for sentences in zip(*columns, strict=True)]


def _shared_tokens(channel: FeatureChannel, pairs: np.ndarray) -> csr_array:
    """For each pair, the tokens that both rows have."""
    one, other = (rows.vectors.load()[rows.of(articles)] for rows, articles in zip(channel.sides, pairs, strict=True))
    both, tokens = one.sorted_indices() * other.sorted_indices(), arrays.load(channel.tokens)
    return rows_of(both.indptr, tokens[both.indices], both.data, tokens[-1] + 1 if len(tokens) else 0)


def _sentences(opening: str, things: csr_array, name: Callable[[int], str]) -> list[str]:
    """For each row, a sentence that names its weightiest columns, if it has any."""
    shown = sorted_top_k(things, SHOWN)
    names, more = list(map(name, shown.indices.tolist())), (sizes(things) > SHOWN).tolist()
    return [
        f"{opening} {'; '.join(names[start:end])}{' and more' * longer}." if end > start else ""
        for (start, end), longer in zip(pairwise(shown.indptr.tolist()), more, strict=True)
    ]


def _quotations(kind: str, clues: Clues, shared: csr_array, width: int) -> list[str]:
    clues = clues.where(np.array([_is_quotable(kind, clue) for clue in clues.written], bool)[clues.places])
    rows, hashes = spelt({kind: clues})[kind]
    cells, first = np.unique(codes(np.stack([rows, hashes % width])), return_index=True)
    quoted, places = locate(cells, codes(np.stack([row_ids(shared), shared.indices])))
    starts = np.searchsorted(np.flatnonzero(quoted), shared.indptr)
    things = rows_of(starts, clues.places[first[places]], shared.data[quoted], len(clues.written))
    return _sentences(CLUES[kind], things, clues.written.__getitem__)


def _is_quotable(kind: str, clue: str) -> bool:
    """Short words are alike by chance, and a long infobox value is no help in a sentence."""
    if kind == "words":
        return len(clue) >= SHORTEST_WORD
    return kind != "infobox" or (len(clue) <= LONGEST_VALUE and any(map(str.isalnum, clue)))


def _names(wikis: tuple[WikiTables, WikiTables], near: list[np.ndarray], pairs: np.ndarray) -> list[str]:
    """The two most alike of all the names that the articles go by, or else the numbers that the titles share."""
    said = []
    for link, names in zip(pairs.T.tolist(), zip(*map(_described, wikis, near, pairs), strict=True), strict=True):
        one, other = max(product(*names), key=lambda both: ratio(*both))
        numbers, other_numbers = (NUMBER.findall(wikis[side].articles.title[link[side]]) for side in SIDES)
        if one and ratio(one, other) >= ALIKE:
            said.append(f"Spelt alike: {names[0][one]} and {names[1][other]}.")
        else:
            said.append(f"Both titles hold {', '.join(numbers)}." if numbers and numbers == other_numbers else "")
    return said


def _described(wiki: WikiTables, near: np.ndarray, articles: np.ndarray) -> list[dict[str, str]]:
    """For each article, the sounds of its names and where each is found."""
    own, (foreign, editions) = aliases(wiki, articles), foreign_titles(wiki, articles, near)
    titles, langs = (
        [wiki.articles.title[article] for article in articles.tolist()],
        wiki.build.manifest.output_languages,
    )
    described: list[dict[str, str]] = [{} for _ in titles]
    for names, sources in ((own, [""] * len(own.rows)), (foreign, [langs[edition] for edition in editions.tolist()])):
        spoken = name_sounds(names.written)
        for row, place, lang in zip(names.rows.tolist(), names.places.tolist(), sources, strict=True):
            name, title = names.written[place], titles[row]
            source = f"{title}'s link to {lang}" if lang else f"a name that leads to {title}"
            described[row].setdefault(
                spoken[place], f"“{name}” ({source})" if described[row] else f"the title “{name}”"
            )
    return described
