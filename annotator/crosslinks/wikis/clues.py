"""What each article offers for comparison, read once on the pool into bags of hashed tokens."""

import re
import zlib
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from anyascii import anyascii
from rapidfuzz.fuzz import ratio

from annotator.crosslinks.wikis.pair import SIDES, Wiki, WikiPair
from annotator.crosslinks.wikis.scratch import Stored, store
from annotator.crosslinks.wikis.sparse import blocks, expand, incidence, rows_of
from annotator.crosslinks.wikis.spelling import grams, name_sound, sound
from lexica_store.pool import Pool
from lexica_store.text import CHARACTERS, LETTER, SYLLABLE, Tokens, code_points, tokenize

# An article's opening says most about it, and reading no further bounds the work per article.
OPENING = 4000
LEAD = 250
NUMBERS_WITHIN = 20_000
MOST_ALIASES = 8
NEAR_EDITIONS = 4
MOST_FOREIGN = 40
STEM = 5
NAMES_PER_TASK = 20_000
NUMBER = re.compile(r"\d{1,3}(?:[ ,.\xa0\u202f]\d{3})+(?!\d)|\d+(?:[.,]\d+)?")
URL_DRESSING = re.compile(r"^(?:\w+:)?//(?:www\.)?|/$")

Clues = dict[str, list[str]]


class Part(NamedTuple):
    """Token counts, with a row for each of some articles."""

    articles: np.ndarray
    counts: Stored


Bag = list[Part]


def digits(number: str) -> str:
    return "".join(filter(str.isdigit, anyascii(number)))


def stem(word: str) -> str:
    return word.casefold()[:STEM]


# How a clue is spelt for comparison, where that is not how the page has it.
SPELLINGS: dict[str, Callable[[str], str]] = {
    "numbers": digits,
    "lead numbers": digits,
    "title numbers": digits,
    "images": str.casefold,
    "urls": partial(URL_DRESSING.sub, ""),
    "infobox": sound,
    "words": lambda word: sound(word)[: STEM + 1],
    "link titles": name_sound,
    "terms": stem,
    "lead terms": stem,
    "title terms": stem,
}


@cache
def hasher(kind: str) -> Callable[[str], int]:
    spell = SPELLINGS[kind]
    return lru_cache(1 << 16)(lambda clue: zlib.crc32(spell(clue).encode()))


def token_space(pair: WikiPair) -> int:
    """The number of columns that tokens are hashed into: enough that two rarely meet by chance."""
    return 1 << min(24, 9 + sum(len(wiki.pages) for wiki in pair.wikis).bit_length())


def read_bags(pair: WikiPair, near: list[np.ndarray], pool: Pool, scratch: Path) -> list[dict[str, Bag]]:
    """Each side's bags by kind. `near` ranks the editions for each side's language links."""
    bags: list[dict[str, Bag]] = [defaultdict(list), defaultdict(list)]
    width, tasks = token_space(pair), []
    for side, wiki in enumerate(pair.wikis):
        tasks += [(side, partial(_read_pages, wiki, chunk, width, scratch)) for chunk in range(len(wiki.corpus))]
        for articles in blocks(wiki.pages, NAMES_PER_TASK):
            tasks.append((side, partial(_read_names, wiki, articles, near[side], width, scratch)))
    for (side, _), parts in zip(tasks, pool.map(call, [task for _, task in tasks], "Reading articles"), strict=True):
        for kind, part in parts.items():
            bags[side][kind].append(part)
    return bags


def near_editions(pair: WikiPair) -> list[np.ndarray]:
    """For each side, how much each edition's titles resemble those of the other side, judged by the seeds.

    A Gaelic article's link to Chinese Wikipedia nearly spells its title in Gan. The two wikis themselves get -1, as a
    seed's link into the other wiki is the answer.
    """
    editions = pair.wikis[0].build.manifest.output_languages
    sample = pair.examples[:, :: 1 + pair.examples.shape[1] // 500]
    likeness = []
    for side in SIDES:
        links, titles = pair.wikis[side].articles.language_links, pair.wikis[1 - side].articles.title
        totals, counts = np.zeros(len(editions)), np.full(len(editions), 5)
        for article, counterpart in zip(sample[side].tolist(), sample[1 - side].tolist(), strict=True):
            if not NUMBER.search(title := name_sound(titles[counterpart])):
                for row in range(*links.offsets[article : article + 2]):
                    totals[links.lang[row]] += ratio(title, name_sound(links.title[row]))
                    counts[links.lang[row]] += 1
        likeness.append(np.where(np.isin(editions, [wiki.lang for wiki in pair.wikis]), -1, totals / counts))
    return likeness


def foreign_titles(wiki: Wiki, article: int, near: np.ndarray) -> list[int]:
    """The rows of an article's language links into third editions, the nearest edition first."""
    links = wiki.articles.language_links
    first, end = links.offsets[article : article + 2]
    likeness = near[links.lang[first:end]]
    return (first + np.argsort(-likeness, kind="stable")[: np.count_nonzero(likeness >= 0)]).tolist()


def aliases(wiki: Wiki, article: int) -> list[str]:
    """The title, and the redirects and anchors that lead to the article most often."""
    senses, lexicon = wiki.articles.senses.row(article), wiki.lexicon
    commonest = senses[np.argsort(-lexicon.senses.links[senses].astype(np.int64), kind="stable")[:MOST_ALIASES]]
    return [wiki.articles.title[article], *(lexicon.forms.label[form] for form in lexicon.senses.form[commonest])]


def words(text: str, tokens: Tokens) -> list[str]:
    """In a script without spaces: each character, and each two in a row."""
    is_word, is_syllable = tokens.kind >= LETTER, tokens.kind == SYLLABLE
    doubles = np.flatnonzero(is_syllable[:-1] & is_syllable[1:])
    starts = tokens.start[is_word].tolist() + tokens.start[doubles].tolist()
    ends = tokens.end[is_word].tolist() + tokens.end[doubles + 1].tolist()
    return [word for start, end in zip(starts, ends, strict=True) if not (word := text[start:end]).isdigit()]


def _words(text: str) -> list[str]:
    return words(text, tokenize(CHARACTERS, code_points(text)))


def page_clues(wiki: Wiki, chunk: int, wanted: np.ndarray) -> Iterator[tuple[int, Clues]]:
    """The clues on the wanted pages of a chunk, as they are written there."""
    articles = wiki.corpus.articles(chunk)
    rows = np.flatnonzero((articles >= 0) & wanted[articles])
    pages = wiki.corpus.read("text", chunk, ["text", "prose", "files", "urls", "infobox"])
    links = wiki.corpus.read("links", chunk, ["row", "target", "red"])
    offsets = np.searchsorted(links["row"].to_numpy(), np.arange(len(articles) + 1))
    targets, red = links["target"].to_numpy(), links["red"].to_pylist()
    for batch in blocks(rows, 256):
        for row, page in zip(batch.tolist(), pages.take(batch).to_pylist(), strict=True):
            text, prose, title = page["text"], page["prose"], wiki.articles.title
            opening = text[: min(prose, OPENING)] + "\n\n" + text[prose : prose + OPENING // 4]
            fields = [field.partition("=") for field in page["infobox"]]
            lead, terms = _words(text[:LEAD]), _words(opening)
            linked = zip(
                targets[offsets[row] : offsets[row + 1]].tolist(), red[offsets[row] : offsets[row + 1]], strict=True
            )
            yield articles[row], {
                "numbers": NUMBER.findall(text[: min(prose, NUMBERS_WITHIN)] + "\n" + text[prose : prose + OPENING]),
                "lead numbers": NUMBER.findall(text[:LEAD]),
                "images": page["files"],
                "urls": page["urls"],
                "infobox": [value for _, _, value in fields],
                "fields": [name for name, _, _ in fields],
                "words": terms,
                "terms": terms,
                "lead terms": lead,
                "lead": _lead_grams(lead),
                "link titles": [title[target] if target >= 0 else name or "" for target, name in linked],
            }  # fmt: skip


def _lead_grams(lead: list[str]) -> list[str]:
    spoken = f" {' '.join(map(sound, lead))} "
    return [spoken[start : start + 4] for start in range(len(spoken) - 3)]


def call(task: Callable[[], dict[str, Part]]) -> dict[str, Part]:
    return task()


def _read_pages(wiki: Wiki, chunk: int, width: int, scratch: Path) -> dict[str, Part]:
    parts = _count(page_clues(wiki, chunk, wiki.articles.has_page), width, scratch)
    return parts | {"mentions": _mentions(wiki, chunk, scratch)}


def _mentions(wiki: Wiki, chunk: int, scratch: Path) -> Part:
    """The articles whose surface forms occur in each opening, linked or not. Columns are article ids."""
    keys, senses = wiki.lexicon.keys, wiki.lexicon.senses
    articles, texts = wiki.corpus.articles(chunk), wiki.corpus.read("text", chunk, ["text"])["text"]
    rows = np.flatnonzero(articles >= 0)
    found = [wiki.spot(texts[row].as_py()[: 2 * OPENING])[0] for row in rows.tolist()]
    owners, spotted = (
        np.repeat(np.arange(len(rows)), [len(f) for f in found]),
        np.concatenate([np.zeros(0, np.int32), *found]),
    )
    places, candidates = expand(wiki.lexicon.forms.senses[keys.forms], spotted)
    owners, spotted, targets = owners[places], spotted[places], senses.article[candidates]
    links = senses.links[candidates] + 0.5
    likely = (links / np.bincount(places, links)[places] > 0.3) & (links > 0.005 * keys.text_docs[spotted])
    likely &= targets != articles[rows][owners]
    return Part(articles[rows], store(incidence(owners[likely], targets[likely], (len(rows), wiki.size)), scratch))


def _read_names(wiki: Wiki, articles: np.ndarray, near: np.ndarray, width: int, scratch: Path) -> dict[str, Part]:
    def names(article: int) -> Clues:
        own = aliases(wiki, article)
        foreign = [
            wiki.articles.language_links.title[row] for row in foreign_titles(wiki, article, near)[:MOST_FOREIGN]
        ]
        return {
            "title": grams(own[0]),
            "title numbers": NUMBER.findall(own[0]),
            "title terms": _words(own[0]),
            "aliases": [gram for name in dict.fromkeys(own) for gram in grams(name)],
            "names": [name_sound(name) for name in own],
            "near titles": [gram for title in foreign[:NEAR_EDITIONS] for gram in grams(title)],
            "foreign names": [name_sound(title) for title in foreign],
            "foreign words": [word[: STEM + 1] for title in set(foreign) for word in name_sound(title).split()],
        }

    return _count(((article, names(article)) for article in articles.tolist()), width, scratch)


def _count(pages: Iterable[tuple[int, Clues]], width: int, scratch: Path) -> dict[str, Part]:
    articles = []
    tokens, lengths = defaultdict(lambda: array("I")), defaultdict(lambda: [0])
    for article, clues in pages:
        articles.append(article)
        for kind, found in clues.items():
            tokens[kind].extend(
                map(hasher(kind), found) if kind in SPELLINGS else map(zlib.crc32, map(str.encode, found))
            )
            lengths[kind].append(len(tokens[kind]))
    parts = {}
    for kind, hashes in tokens.items():
        counts = rows_of(np.array(lengths[kind]), np.array(hashes) % width, np.ones(len(hashes)), width)
        counts.sum_duplicates()
        parts[kind] = Part(np.array(articles, np.int32), store(counts, scratch))
    return parts
