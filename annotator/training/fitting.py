"""Trains a language's models on its own links, each article left out of the counts that score it."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from xlexica.annotator.evaluation.heldout import documents
from xlexica.annotator.learned.analysis import WikiTables
from xlexica.annotator.learned.linking import FEATURES, Networks
from xlexica.annotator.learned.network import Network, forward, sigmoid
from xlexica.annotator.linker import Tuning
from xlexica.annotator.training import tagging
from xlexica.annotator.training.descent import Examples, fit
from xlexica.annotator.training.examples import found_examples, ranker_examples
from xlexica.annotator.training.hand_set import LEAST_SALIENCE, hand_set
from xlexica.annotator.training.posts import Slang
from xlexica.annotator.training.samples import Sample, samples
from xlexica.annotator.training.tuning import best_threshold, tune
from xlexica.annotator.xlisa.method import XlisaSettings
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.arrays import save
from xlexica.runtime.logistic import platt
from xlexica.runtime.pool import give_back_memory

# With fewer links than this, or fewer short names, a fitted model is worse than the hand-set one.
FEWEST_LINKS, FEWEST_SHORT_NAMES = 1500, 1000
# What is drawn from a wiki of up to so many tokens: links for the ranker, and text for salience and short names. The
# tagger reads both. A larger wiki takes long to build anyway, and gets more.
ARTICLES, LINKS, CHARACTERS, TOKENS = 1500, 25_000, 2_000_000, 20_000_000
MOST_EFFORT = 3
SCORED_AT_ONCE = 20_000  # rows
MEMORY = 10**9  # for one language at the most effort


def fit_language(build: Build, lang: str, threads: int = 1) -> None:
    wiki, networks = WikiTables.open(build, lang), hand_set()
    tuning = Tuning(LEAST_SALIENCE, XlisaSettings(), 0, 0, FEATURES)
    effort = float(np.clip(wiki.tables.vocabulary.lengths.sum(dtype=np.int64) / TOKENS, 1, MOST_EFFORT))
    articles = documents(build, lang, int(effort * ARTICLES), reserved=False)
    ranked, read = _draw(samples(build.index[lang], wiki, articles), effort)
    give_back_memory()
    if (links := sum(len(sample.spans) for sample in ranked)) >= FEWEST_LINKS:
        drawn = list({sample.held.article: sample.document for sample in ranked}.values())
        join = partial(Examples.join, scratch=build.models)
        with ThreadPoolExecutor(threads) as executor:
            taggers = tagging.fit_taggers(
                wiki, Slang(build.index[lang], wiki), max(ranked, read, key=len), executor.map
            )
            give_back_memory()
            described = executor.map(partial(ranker_examples, wiki, taggers), ranked)
            settings = executor.submit(tune, build, lang, wiki.tables, drawn)
            ranker = _fit_choice(networks.ranker, join(described), 1, batch_rows=1024)
            short_names: list[Examples] = []
            described = _keeping(short_names, executor.map(partial(found_examples, wiki, taggers, ranker), read))
            salience, least_salience = _fit_salience(networks.salience, read, join(described))
        coreference = _fit_choice(networks.coreference, join(short_names), FEWEST_SHORT_NAMES, batch_rows=128)
        networks = Networks(tagging.mean(taggers), ranker, salience, coreference)
        tuning = Tuning(least_salience, settings.result(), len(drawn), links, FEATURES)
    save(build.models / lang / "networks", networks)
    tuning.write(build.models / lang)


def _draw(samples: Iterable[Sample], effort: float) -> tuple[list[Sample], list[Sample]]:
    """The first samples that have enough links, and the first that have enough text."""
    ranked, read, links, characters = [], [], 0, 0
    for sample in samples:
        if links < effort * LINKS:
            ranked.append(sample)
            links += len(sample.spans)
        if characters < effort * CHARACTERS:
            read.append(sample)
            characters += len(sample.text)
        if links >= effort * LINKS and characters >= effort * CHARACTERS:
            break
    return ranked, read


def _keeping(seconds: list[Examples], pairs: Iterable[tuple[Examples, Examples]]) -> Iterator[Examples]:
    for first, second in pairs:
        seconds.append(second)
        yield first


def _fit_choice(start: Network, examples: Examples, fewest: int, batch_rows: int) -> Network:
    if np.count_nonzero(examples.right) < fewest:
        return start
    return fit(examples, np.ones(len(examples.right)), start.direct, epochs=5, batch_rows=batch_rows)


def _fit_salience(start: Network, samples: list[Sample], examples: Examples) -> tuple[Network, float]:
    """The calibrated network and its threshold. An article counts once in a document, however often it is named."""
    links = {(sample.held.article, sample.document.targets[link]) for sample in samples for link in sample.links}
    wanted = sum(target not in (-1, source) for source, target in links)
    _, pair, repeats = np.unique(examples.pairs, return_inverse=True, return_counts=True)
    if not examples.right.any():
        return start, LEAST_SALIENCE
    network = fit(examples, 1 / repeats[pair], start.direct, epochs=3, batch_rows=512)

    # Repeats take the salience of the most salient, so it is that one which must be calibrated.
    logits, right = np.full(len(repeats), -np.inf), np.bincount(pair, examples.right) > 0
    blocks = np.array_split(examples.features, len(pair) // SCORED_AT_ONCE + 1)
    np.maximum.at(logits, pair, np.concatenate([forward(network, block).logits for block in blocks]))
    slope, shift = platt(logits, right)
    direct = network.direct * np.float32(slope)
    direct[0] += shift
    network = network._replace(direct=direct, output=network.output * np.float32(slope))
    return network, best_threshold(sigmoid(slope * logits + shift), right, max(wanted, int(right.sum())))
