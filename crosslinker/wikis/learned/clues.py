"""What the text of an article offers for comparison with another wiki's."""

import re
from itertools import pairwise
from pathlib import Path

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_array

from xlexica.crosslinker.spelling import HashedTokens, grams, sounds
from xlexica.crosslinker.wikis.learned.bags import Clues, Shard, counted, spelt
from xlexica.crosslinker.wikis.pair import PROMINENT, WikiTables, paragraphs
from xlexica.crosslinker.wikis.scratch import store
from xlexica.lexica_store.text.tokens import CHARACTERS, LETTER, SYLLABLE, code_points, spellings, tokenize
from xlexica.runtime.arrays import expand
from xlexica.runtime.sparse import incidence

# In code points. An article's opening says most about it, and reading no further bounds the work per article.
LEAD = 250
OPENING = 4000
NUMBERS_WITHIN = 20_000
MOST_LINKS = 500
FIELD, VALUE = 0, 2  # of "field=value", partitioned
# A sense counts as mentioned if it has this share of its name's links, and of the articles that hold the name.
LEAST_COMMONNESS, LEAST_LINK_PROBABILITY = 0.3, 0.005
IMAGINED_LINKS = 0.5  # for a title that is never an anchor
# Thousands in groups, or decimals. The first digit stands apart so that the search can skip to it.
NUMBER = re.compile(r"\d(?:\d{0,2}(?:[ ,.\xa0\u202f]\d{3})+(?!\d)|\d*(?:[.,]\d+)?)")
FILE_WORD = re.compile(r"[^\W\d_]{3,}(?=.*\.)")


def words(texts: list[str]) -> Clues:
    """In a script without spaces: each character, and then each two in a row."""
    text, offsets = paragraphs(texts)
    points = code_points(text)
    tokens = tokenize(CHARACTERS, points)
    is_word, is_syllable = tokens.kind >= LETTER, tokens.kind == SYLLABLE
    rows = np.repeat(np.arange(len(texts), dtype=np.int32), np.diff(np.searchsorted(tokens.start, offsets)))
    doubles = np.flatnonzero(is_syllable[:-1] & is_syllable[1:] & (rows[:-1] == rows[1:]))
    first, last = (np.concatenate([np.flatnonzero(is_word), doubles + step]) for step in (0, 1))
    # Any one occurrence of a word serves to read it. Words that differ in case or script variant stay apart.
    spans = np.column_stack([tokens.start[first], tokens.end[last]]).astype(np.int64)
    between = np.append(spans, len(points))  # every second stretch is a word; the end serves where there is none
    distinct, places = np.unique(spellings(CHARACTERS, points, between)[::2], return_inverse=True)
    occurrence = np.empty(len(distinct), np.int64)
    occurrence[places] = np.arange(len(places))
    found = Clues(
        rows[first], places, [text[start:end] for start, end in zip(*spans[occurrence].T.tolist(), strict=True)]
    )
    return found.where(~np.array(list(map(str.isdigit, found.written)), bool)[places])


def quotable(pages: pa.Table) -> dict[str, Clues]:
    """The clues that evidence cites."""
    texts, files = pages["text"].to_pylist(), pages["files"].to_pylist()
    sections = list(zip(texts, pages["prose"].to_pylist(), strict=True))
    figures = (f"{text[: min(end, NUMBERS_WITHIN)]}\n{text[end : end + OPENING]}" for text, end in sections)
    return {
        "images": Clues.by_row(files),
        "urls": Clues.by_row(pages["urls"].to_pylist()),
        "infobox": _infobox(pages, VALUE),
        "numbers": Clues.by_row(map(NUMBER.findall, figures)),
        "words": words([f"{text[: min(end, OPENING)]}\n\n{text[end : end + OPENING // 4]}" for text, end in sections]),
    }


def read_chunk(wiki: WikiTables, width: int, folder: Path, scratch: Path, chunk: int) -> list[dict[str, Shard]]:
    """Bags of tokens in `folder`, and in `scratch` the sets of articles that the pages link to and mention."""
    links, found = wiki.corpus.read("links", chunk, ["row", "target", "red", "place"]), []
    offsets = np.searchsorted(links["row"].to_numpy(), np.arange(len(wiki.corpus.articles(chunk)) + 1))
    for rows, articles, pages in wiki.batches(chunk, wiki.articles.has_page):
        texts, clues = pages["text"].to_pylist(), quotable(pages)
        leads = [text[:LEAD] for text in texts]
        owners, places = expand(offsets, rows)
        early = places - offsets[rows[owners]] < MOST_LINKS
        clues |= {
            "lead numbers": Clues.by_row(map(NUMBER.findall, leads)),
            "image words": Clues.by_row(FILE_WORD.findall("\n".join(files)) for files in pages["files"].to_pylist()),
            "fields": _infobox(pages, FIELD),
            "terms": clues["words"],
            "lead terms": words(leads),
            "link titles": _link_titles(wiki, owners[early], links.take(places[early])),
        }
        tokens = spelt(clues) | {"lead": _spoken(clues["lead terms"], len(leads))}
        sets = _links(wiki, articles, owners, links.take(places)) | {"mentions": _mentions(wiki, articles, texts)}
        shards = {kind: Shard(articles, store(matrix, scratch)) for kind, matrix in sets.items()}
        found.append(counted(articles, tokens, width, folder) | shards)
    return found


def _infobox(pages: pa.Table, half: int) -> Clues:
    return Clues.by_row([field.partition("=")[half] for field in fields] for fields in pages["infobox"].to_pylist())


def _links(wiki: WikiTables, articles: np.ndarray, rows: np.ndarray, links: pa.Table) -> dict[str, csr_array]:
    targets = links["target"].to_numpy()
    inner = (targets >= 0) & (targets != articles[rows])
    kinds = {"links": inner, "lead links": inner & np.isin(links["place"].to_numpy(), PROMINENT)}
    return {kind: incidence(rows[kept], targets[kept], (len(articles), wiki.size)) for kind, kept in kinds.items()}


def _link_titles(wiki: WikiTables, rows: np.ndarray, links: pa.Table) -> Clues:
    titles = wiki.articles.title
    linked = zip(links["target"].to_numpy().tolist(), links["red"].to_pylist(), strict=True)
    return Clues.of(rows, (titles[target] if target >= 0 else red or "" for target, red in linked))


def _spoken(lead: Clues, count: int) -> HashedTokens:
    """Four letters at a time, across the words."""
    order = np.argsort(lead.rows, kind="stable")
    spoken = np.array(sounds(lead.written), object)[lead.places[order]].tolist()
    ends = np.searchsorted(lead.rows[order], np.arange(count + 1)).tolist()
    return grams([f" {' '.join(spoken[start:end])} " for start, end in pairwise(ends)], 4)


def _mentions(wiki: WikiTables, articles: np.ndarray, texts: list[str]) -> csr_array:
    """A quick concept annotation: the likely senses of the surface forms in each text. Columns are article ids."""
    keys, senses = wiki.lexicon.keys, wiki.lexicon.senses
    rows, spotted, _ = wiki.spot([text[: 2 * OPENING] for text in texts])
    distinct, repeats = np.unique(spotted, return_inverse=True)
    places, forms = expand(keys.forms, distinct)
    owners, candidates = expand(wiki.lexicon.forms.senses, forms)
    places, links = places[owners], senses.links[candidates] + IMAGINED_LINKS
    likely = (links > LEAST_COMMONNESS * np.bincount(places, links)[places]) & (
        links > LEAST_LINK_PROBABILITY * keys.text_docs[distinct[places]]
    )
    owners, chosen = expand(np.searchsorted(places[likely], np.arange(len(distinct) + 1)), repeats)
    rows, targets = rows[owners], senses.article[candidates[likely][chosen]]
    other = targets != articles[rows]
    return incidence(rows[other], targets[other], (len(articles), wiki.size))
