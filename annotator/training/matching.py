"""Trains the matcher on the wikis' own anchors, with a part of what their wiki knows hidden.

Each anchor is asked for as if its wiki lacked some entities, or were not loaded at all. What only that wiki has is then
gone from the build, and its anchors teach when to say nothing.
"""

from functools import partial
from random import Random

import numpy as np
from anyascii import anyascii

from xlexica.annotator.learned.network import Network
from xlexica.annotator.matching.evidence import FEATURES, PERSON
from xlexica.annotator.matching.matcher import THOROUGH, Evidence, queries_at
from xlexica.annotator.training.descent import Examples, fit, linear
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.index import Index
from xlexica.lexica_store.text.tokens import joined
from xlexica.runtime.arrays import Array
from xlexica.runtime.pool import Pool

QUERIES_PER_WIKI, MOST_QUERIES, FEWEST_QUERIES = 2500, 12_000, 400
SCANNED_SENSES = 1_000_000
LINKS_POWER = 0.75  # the most linked anchors teach little
NUMBERS_SHARE = 0.1  # of their due; in a small wiki most links are to dates
UNLOADED_SHARE, MISTYPED_SHARE = 0.4, 0.15  # of the queries
LACKING, LACKING_IF_UNLOADED, VANISHING = 0.45, 0.15, 0.2  # shares of the entities
DOMINANT = 0.8  # a wiki with this share of all links is the only evidence of popularity
EPOCHS, BATCH_ROWS = 6, 1024

# Where training starts, and all that a build with few links gets.
HAND_SET = {
    "bias": -3.5,
    "likelihood": 2.0,
    "strength": 1.6,
    "ending": 0.7,
    "extra": -1.0,
    "lost": -1.5,
    "other_number": -3.0,
    "abbreviated": 1.0,
    "translated": 1.5,
    "initials": 1.5,
    "same_key": 0.35,
    "is_own": 0.5,
    "links_at_home": 0.1,
    "links_elsewhere": 0.4,
    "own_title": 4.5,
    "own_short_title": 1.0,
    "own_redirect": 4.0,
    "own_alias": 8.0,
    "own_links": 0.7,
    "cased_prior": 0.7,
}


def fit_matcher(build: Build, pool: Pool) -> Network:
    count = min(QUERIES_PER_WIKI, MOST_QUERIES // len(build.languages))
    parts = pool.map(partial(_examples, build, count), build.languages, "matching", threads=True)
    examples = Examples.join(parts, build.models)
    start = np.array([HAND_SET.get(name, 0) for name in FEATURES], np.float32)
    if np.count_nonzero(examples.right) < FEWEST_QUERIES:
        return linear(start)
    return fit(examples, np.ones(len(examples.groups)), start, EPOCHS, BATCH_ROWS)


def _examples(build: Build, count: int, lang: str) -> Examples:
    index, evidence, random = build.index, Evidence(build.index), np.random.default_rng(0)
    names, wanted = _anchors(index, lang, count, random)
    mistyped = np.flatnonzero(random.random(len(names)) < MISTYPED_SHARE)
    for row in mistyped.tolist():
        names[row] = _as_in_a_table(index, lang, wanted.item(row), Random(row))
    text, offsets = joined(names)
    queries = queries_at(offsets[:-1], offsets[1:])
    queries["held"], queries["seed"] = wanted + 1, random.integers(1 << 31, size=len(names))
    queries["titles_only"] = unloaded = random.random(len(names)) < UNLOADED_SHARE
    queries["lacking"] = np.where(unloaded, LACKING_IF_UNLOADED, LACKING)

    links = {code: wiki.counts["links"] for code, wiki in index.manifest.wikis.items()}
    language, stands_in = evidence.language(lang), links[lang] > DOMINANT * sum(links.values())
    language = language._replace(home=language.home._replace(stands_in=stands_in))
    candidates, rows = evidence.weigh(language, THOROUGH, text, queries)

    entities, asked = candidates["entity"], candidates["query"]
    right = entities == wanted[asked]
    is_hidden = unloaded[asked] | (rows[:, FEATURES.index("has_own_title")] == 0)
    wikis = sum(lexicon.article_of[entities] >= 0 for code, lexicon in index.lexicons.items() if code != lang)
    vanishes = (right & (random.random(len(names)) < VANISHING)[asked]) | ((wikis == 0) & (not stands_in))
    kept = ~(is_hidden & vanishes)
    return Examples(rows[kept], np.unique(asked[kept], return_inverse=True)[1], right[kept], entities[kept])


def _anchors(index: Index, lang: str, count: int, random: np.random.Generator) -> tuple[list[str], Array]:
    """Anchors, drawn by how many articles use them, and their entities."""
    lexicon = index[lang]
    senses, labels = lexicon.senses, lexicon.forms.label
    rows = np.arange(0, len(senses.form), len(senses.form) // SCANNED_SENSES + 1)
    rows = rows[senses.link_docs[rows] > 0]
    if not len(rows):
        return [], np.empty(0, np.int32)
    initials = labels.values[labels.offsets[senses.form[rows]]]
    is_number = (initials >= ord("0")) & (initials <= ord("9"))
    weights = senses.link_docs[rows] ** LINKS_POWER * np.where(is_number, NUMBERS_SHARE, 1)
    drawn = random.choice(rows, min(count, 2 * len(rows)), p=weights / weights.sum())
    return [labels[form] for form in senses.form[drawn].tolist()], lexicon.articles.entity[senses.article[drawn]]


def _as_in_a_table(index: Index, lang: str, entity: int, random: Random) -> str:
    """Editors' anchors are tidy, but the names in a user's table are foreign, turned round, cut short and mistyped."""
    other = random.choice([lang, lang, "en", random.choice(index.manifest.output_languages)])
    title = index.name(entity, lang, other).title
    name = title.partition(" (")[0]
    first, _, last = name.rpartition(" ")
    place = random.randrange(len(name))
    ways = [title, anyascii(name), name[:place] + random.choice(["", *name]) + name[place + 1 :]]
    if first and index.types.coarse[entity] == PERSON:
        ways += 2 * [f"{last}, {first}", f"{first[0]}. {last}"]
    return random.choice(ways)
