"""From a sample to the rows that each network learns from, and which of them are right."""

import numpy as np

from xlexica.annotator.learned.analysis import WikiTables, analyse
from xlexica.annotator.learned.coreference import find_pairs
from xlexica.annotator.learned.features.coreference import coreference_rows
from xlexica.annotator.learned.features.rows import matrix
from xlexica.annotator.learned.linking import rank, score
from xlexica.annotator.learned.network import Network
from xlexica.annotator.learned.phrases import SPOTTED
from xlexica.annotator.learned.scored import short_forms
from xlexica.annotator.learned.tagger.linear import Tagger
from xlexica.annotator.training.descent import Examples
from xlexica.annotator.training.referents import UNKNOWN
from xlexica.annotator.training.samples import Sample
from xlexica.lexica_store.text.tokens import CHARACTERS
from xlexica.runtime.arrays import Array

# A word of a longer name has a meaning of its own if so many articles link it elsewhere, or if it is a common word.
SETTLED_LINKS, COMMON_SHARE = 3, 0.5


def ranker_examples(wiki: WikiTables, taggers: list[Tagger], sample: Sample) -> Examples:
    """Each link or known name is a choice among its candidates. If its referent is none of them, none is right."""
    # Half of the snippets come as plain text, as a headline does.
    spans = None if sample.is_snippet and len(sample.text) % 2 else sample.spans
    analysis = analyse(wiki, taggers[sample.fold], sample.text, spans, sample.held)
    phrases, candidates = analysis.phrases, analysis.candidates
    referents = _referents(sample, phrases, repeats=False)[candidates["phrase"]]
    kept = np.flatnonzero(referents != UNKNOWN)
    articles = candidates["article"][kept]
    groups = np.unique(candidates["phrase"][kept], return_inverse=True)[1]
    return Examples(matrix(analysis.rows)[kept], groups, articles == referents[kept], _pairs(sample, articles))


def found_examples(
    wiki: WikiTables, taggers: list[Tagger], ranker: Network, sample: Sample
) -> tuple[Examples, Examples]:
    """Those for salience, where a phrase is right if its article is linked anywhere, and those for short names."""
    document = sample.document
    analysis = analyse(wiki, taggers[sample.fold], sample.text, None, document.held)
    ranking = rank(analysis, ranker)
    articles = analysis.candidates["article"][ranking.best]
    # Editors never link an article's own subject, but a reader of other text wants it linked.
    kept = np.flatnonzero(articles != document.held.article)
    right = np.isin(articles[kept], document.targets)
    salience = Examples(ranking.features[kept], np.arange(len(kept)), right, _pairs(sample, articles[kept]))
    scored = score(wiki, analysis, ranking, np.zeros(len(articles)), 0)
    forms = short_forms(CHARACTERS, analysis.reading, analysis.words, analysis.phrases, 0)
    return salience, _short_names(wiki, sample, scored, find_pairs(scored, forms))


def _short_names(wiki: WikiTables, sample: Sample, scored: Array, pairs: Array) -> Examples:
    """Each is a choice among its antecedents."""
    referents, short = _referents(sample, scored, repeats=True), scored[pairs["short"]]
    of_short, of_full = referents[pairs["short"]], referents[pairs["full"]]
    spans = zip(short["start"].tolist(), short["end"].tolist(), strict=True)
    is_part = np.array(
        [sample.referents.parts.get(sample.written[start:end], UNKNOWN) for start, end in spans], np.int64
    )
    is_part = (is_part == of_full) & (of_short == UNKNOWN)
    settled = (short["links"] >= SETTLED_LINKS) | (short["capital_share"] < COMMON_SHARE)
    agrees = (of_full >= 0) & (short["entity"] == wiki.entity[of_full.clip(min=0)])
    right = (of_short == of_full) | (is_part & (agrees | ~settled))
    # Where a known place is spoken of as a place, a person of that name proves nothing.
    doubtful = right & ~agrees & settled & (short["said_of_place"] > short["said_of_person"])
    unknown = (of_full == UNKNOWN) | ((of_short == UNKNOWN) & ~is_part) | doubtful
    kept = np.flatnonzero(~np.isin(pairs["short"], pairs["short"][unknown]))
    groups = np.unique(pairs["short"][kept], return_inverse=True)[1]
    return Examples(coreference_rows(scored, pairs[kept]), groups, right[kept], groups)


def _referents(sample: Sample, phrases: Array, repeats: bool) -> Array:
    """Of each phrase that is a link or a name. Without `repeats`, a name counts once, and not after its link."""
    linked = dict(zip(sample.spans, (sample.referents.by_link[link] for link in sample.links), strict=True))
    referents, seen = np.full(len(phrases), UNKNOWN), {sample.written[start:end] for start, end in sample.spans}
    columns = (phrases[name].tolist() for name in ("start", "end", "origin"))
    for row, (start, end, origin) in enumerate(zip(*columns, strict=True)):
        if (start, end) in linked:
            referents[row] = linked[start, end]
        elif origin != SPOTTED and ((name := sample.written[start:end]) not in seen or repeats):
            referents[row] = sample.referents.sure.get(name, UNKNOWN)
            seen.add(name)
    return referents


def _pairs(sample: Sample, articles: Array) -> Array:
    return sample.held.article << 32 | articles.astype(np.int64)
