"""Channels: the ways to compare articles. Each gives both wikis weighted rows in one space of tokens."""

from collections import defaultdict
from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np

from xlexica.crosslinker.assignment import SIDES
from xlexica.crosslinker.wikis.learned import clues, names
from xlexica.crosslinker.wikis.learned.bags import Bag, Shard, gathered, of_sets, transposed
from xlexica.crosslinker.wikis.learned.weighting import FeatureChannel, weigh, weigh_terms
from xlexica.crosslinker.wikis.pair import WikiPair
from xlexica.crosslinker.wikis.scratch import Stored, emptied, store
from xlexica.runtime.pool import Pool
from xlexica.runtime.sparse import blocks, incidence, nearest, postings_of, row_ids, top_k

CONCEPTS = 32
EFFORT = 2000  # postings read for one article
NAMES_PER_TASK = 5000

# Clues that compare as they are.
DIRECT = (
    *("title", "aliases", "names", "title numbers", "numbers", "lead numbers"),
    *("images", "image words", "urls", "infobox", "words", "lead", "link titles"),
)
# What one side's titles in third editions are compared with on the other side.
FOREIGN = (
    ("near titles", "title"),
    ("foreign names", "names"),
    ("foreign words", "words"),
    ("foreign words", "image words"),
)
# In a name, the part that the other wiki lacks counts against a match.
WHOLE = {"title", "aliases", "title numbers", "near titles"}
# Sets of articles, which the seeds translate. The first four are those of Wang's features 1 to 4.
NEIGHBOURS = ("links", "lead links", "in-links", "lead in-links", "mentions", "mentioned by")
INVERSES = {"links": "in-links", "lead links": "lead in-links", "mentions": "mentioned by"}
# What makes articles of one wiki alike, for explicit semantic analysis. With categories it stands for Wang's feature 6.
CONCEPTUAL = ("terms", "lead terms", "title terms", "fields", "categories", "link titles", "mentioned by")


class Channels:
    """Reads the two wikis once, and makes the channels that a set of seeds gives.

    Only the open articles and the `examples` are ever compared, so only they get rows.
    """

    def __init__(self, pair: WikiPair, examples: np.ndarray, pool: Pool, scratch: Path) -> None:
        # Bags are needed only until they are weighed, and a round's channels only until the next round.
        self.pair, self.pool, self.bags, self.round = pair, pool, emptied(scratch / "bags"), scratch / "round"
        self.wanted = [pair.open[side] | pair.wikis[side].mask(examples[side]) for side in SIDES]
        self.names, bags = zip(*(self._read(side, scratch) for side in SIDES), strict=True)
        self.neighbours = [{kind: own[kind] for kind in NEIGHBOURS} for own in bags]
        self.terms = [{kind: weigh_terms(own[kind], scratch) for kind in CONCEPTUAL} for own in bags]
        self.fixed = {kind: weigh([own[kind] for own in bags], self.wanted, scratch, kind in WHOLE) for kind in DIRECT}
        for kind, other in FOREIGN:
            for side in SIDES:
                both = [bags[s][kind if s == side else other] for s in SIDES]
                self.fixed[f"{kind} in {other} {side}"] = weigh(both, self.wanted, scratch, kind in WHOLE, needs=side)
        categories = [self._translated(bags[side]["categories"], pair.category_seeds[side]) for side in SIDES]
        self.fixed["categories"] = weigh(categories, self.wanted, scratch)

    def given(self, seeds: np.ndarray) -> dict[str, FeatureChannel]:
        """All channels. No seed counts towards its own rows: it has no link to itself, and is not its own concept.

        They replace those of the last call.
        """
        for folder in (self.bags, self.round):
            emptied(folder)
        channels = dict(self.fixed)
        for kind in NEIGHBOURS:
            bags = [self._translated(self.neighbours[side][kind], seeds[side]) for side in SIDES]
            channels[kind] = weigh(bags, self.wanted, self.round)
        for kind in CONCEPTUAL:
            bags = [self._concepts(side, self.terms[side][kind], seeds[side]) for side in SIDES]
            channels[f"{kind} concepts"] = weigh(bags, self.wanted, self.round, damp=False)
        return channels

    def _read(self, side: int, scratch: Path) -> tuple[names.Names, dict[str, Bag]]:
        wiki, width, bags = self.pair.wikis[side], self.pair.token_space, defaultdict(list)
        run = partial(self.pool.run, label=f"Reading {wiki.lang}", threads=self.pair.is_small)
        chunks = run(partial(clues.read_chunk, wiki, width, self.bags, scratch), range(len(wiki.corpus)))
        reader = partial(names.read_block, wiki, names.near_editions(self.pair, side), width, self.bags)
        named, listed = zip(*run(reader, list(blocks(wiki.pages, NAMES_PER_TASK))), strict=True)
        for shards in chain(*chunks, named):
            for kind, shard in shards.items():
                bags[kind].append(shard)
        for kind, inverse in INVERSES.items():
            bags[inverse] = transposed(bags[kind], wiki.pages, scratch)
        bags["categories"] = of_sets(*wiki.articles.categories, len(wiki.lexicon.categories), wiki.pages, self.bags)
        return names.joined(wiki, listed, scratch), bags

    def _translated(self, sets: Bag, seeds: np.ndarray) -> Bag:
        """Wang's φ, applied to both sides: columns become positions among the seeds, and the others go."""
        phi = incidence(seeds, np.arange(len(seeds)), (sets[0].rows.shape[1], len(seeds)))
        return [Shard(articles, store(rows.load() @ phi, self.bags)) for articles, rows in sets]

    def _concepts(self, side: int, terms: Bag, concepts: np.ndarray) -> Bag:
        """Cross-lingual explicit semantic analysis: each article as the seeds of its wiki that it most resembles."""
        postings = store(postings_of(gathered(terms, concepts)), self.bags)
        own, wanted = np.full(len(self.wanted[side]), -1), self.wanted[side]
        own[concepts] = np.arange(len(concepts))
        tasks = [(shard, wanted[shard.articles], own[shard.articles]) for shard in terms]
        return self.pool.run(partial(_project, postings, self.bags), tasks, threads=True)


def _project(postings: Stored, scratch: Path, task: tuple[Shard, np.ndarray, np.ndarray]) -> Shard:
    (articles, terms), wanted, own = task
    found = nearest(terms.load()[wanted], postings.load(), CONCEPTS + 1, np.ones(postings.shape[1], bool), EFFORT)
    found.data[found.indices == own[wanted][row_ids(found)]] = 0
    found.eliminate_zeros()
    return Shard(articles[wanted], store(top_k(found, CONCEPTS), scratch))
