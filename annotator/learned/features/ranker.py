"""What the ranker reads of each candidate. Counts of articles are taken at three levels: see `candidates`."""

from typing import Any, NamedTuple

import numpy as np

from xlexica.annotator.learned.context import kind_of
from xlexica.annotator.learned.features.rows import log, matrix, row_of
from xlexica.annotator.learned.tagger.lattice import in_name, name_probability
from xlexica.annotator.learned.tagger.typer import Typing, has_name
from xlexica.annotator.model import NO_TYPE, ORGANISATION, PERSON, PLACE, TitleFacts
from xlexica.annotator.text.words import NUMBER, UPPER, Reading
from xlexica.lexica_store.rdf.vocabulary import Source
from xlexica.lexica_store.text.tokens import Characters, spelling
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, kernel, prefetch

TITLE, REDIRECT, LISTED = int(Source.Title), int(Source.Redirect), int(Source.Disambiguation | Source.ShortTitle)
# A phrase may be its title and so many more letters, as in [[phras]]e, if it has this share of the title's trigrams.
LONGEST_TRAIL, TRAILED_OVERLAP = 7, 0.6


class ArticleFacts(NamedTuple):
    """By article, unless it says otherwise."""

    titles: TitleFacts
    page: Array
    lengths: Array  # by page
    language_links: Array  # offsets
    types: Array


class Signals(NamedTuple):
    """By candidate, how it fits its passage."""

    nodes: Array
    node_of: Array
    fits: Array
    context: Array
    foreign_context: Array


@inlined
def _phrase(row: Any, phrase: Any, first: Any, last: Any, tokens: int) -> None:
    row.one = 1  # the constant
    row.mention_probability = log(phrase.chance)  # that the phrase is linked where it occurs, smoothed
    row.key_chance = log((phrase.key_link_docs + 0.1) / (phrase.key_text_docs + 1))  # the same, by its key alone
    row.spelt_chance = log((phrase.spelt_link_docs + 0.1) / (phrase.spelt_text_docs + 1))  # by its spelling
    row.variant_chance = log((phrase.variant_link_docs + 0.1) / (phrase.variant_text_docs + 1))  # by its variants
    row.key_total = log(phrase.key_links + 0.5)  # links from its key
    row.spelt_total = log(phrase.spelt_links + 0.5)  # from its spelling
    row.variant_total = log(phrase.variant_links + 0.5)  # from its variants
    row.key_seen = log(phrase.key_text_docs + 0.5)  # articles that hold its key
    row.words = log(max(phrase.after - phrase.first, 1))  # its length
    row.first_capital = first.capitalised  # its first word has a capital
    row.last_capital = last.capitalised  # its last one has
    row.upper = first["shape"] == UPPER  # it is all in capitals
    row.number = first["shape"] == NUMBER  # it opens with a digit
    row.case_unsure = first.unsure  # its letter case is a guess
    row.usually_capital = first.capital_share  # how often the wiki gives its first word a capital
    row.first_idf = first.idf  # how rare its first word is
    row.last_idf = last.idf  # and its last
    row.passage_size = log(tokens + 10)  # how much context there is


@inlined
def _prior(row: Any, phrase: Any, candidate: Any) -> None:
    row.prior = (candidate.key_links + 0.05) / (phrase.key_links + 1)  # the candidate's share of the key's links
    row.key_prior = log(row.prior)  # its logarithm
    row.spelt_prior = log((candidate.spelt_links + 0.05) / (phrase.spelt_links + 1))  # of the spelling's links
    row.variant_prior = log((candidate.variant_links + 0.05) / (phrase.variant_links + 1))  # of the variants' links
    row.log_share = log(candidate.share + 0.003)  # of all those, smoothed
    row.is_sense = candidate.key_source > 0  # the key names it
    row.is_variant = candidate.variant_source > 0  # a variant does
    row.is_title = candidate.key_source & TITLE > 0  # the key is that of its title
    row.is_spelt_title = candidate.spelt_source & TITLE > 0  # the phrase is its very title
    row.is_variant_title = candidate.variant_source & (TITLE | REDIRECT) > 0  # a variant is its title or a redirect
    row.is_redirect = candidate.key_source & REDIRECT > 0  # the key redirects to it
    row.is_listed = candidate.key_source & LISTED > 0  # by a disambiguation page, or by its title before a bracket
    row.prior_as_title = row.is_title * row.prior  # the prior, if it has that title


@inlined
def _fame(row: Any, candidate: Any, node: Any, length: int, editions: int) -> None:
    row.inlinks = log(candidate.inlinks + 0.5)  # articles that link to it
    row.foreign_inlinks = log(max(node.inlinks - candidate.inlinks, 0) + 1)  # more in other languages
    row.other_anchors = log(max(candidate.inlinks - candidate.key_links, 0) + 1)  # those that call it otherwise
    row.page_length = log(length + 1)  # the length of its article
    row.editions = log(editions + 1)  # its language links


@inlined
def _title(row: Any, titles: TitleFacts, article: int, fit: Any, length: int, second: Any, trail: int) -> None:
    capitals, words = titles.capitals[article], titles.length[article]
    row.is_initials = fit.is_initials  # the phrase abbreviates the title
    row.is_unpiped = trail == 0  # an editor gets this link for nothing, by writing [[phrase]]
    row.is_trailed = trail > 0  # or [[phras]]e
    row.title_words = log(words + 1)  # the length of the title's head
    row.title_capitals = capitals > 0  # it has capitals after its first word
    row.same_capitals = min(length, words) > 1 and capitals & 1 == second.capitalised  # the second words agree in case
    row.bracketed = titles.qualifier[article] == ord("(")  # the title goes on in brackets
    row.comma = titles.qualifier[article] == ord(",")  # or after a comma
    row.phrase_overlap = fit.phrase_overlap  # the share of the phrase's trigrams that the title has
    row.title_overlap = fit.title_overlap  # the share of the title's that the phrase has
    row.both_overlap = (fit.phrase_overlap * fit.title_overlap) ** 2  # near 1 if they are spelt alike
    row.is_near = not (row.is_sense or row.is_variant)  # only its title's spelling made it a candidate
    row.near_overlap = row.is_near * fit.phrase_overlap  # and how well
    row.title_in_phrase = fit.title_in_phrase / length  # the share of the phrase's words that are in the title
    row.title_in_passage = log(fit.title_in_passage + 1)  # the title's other words that the passage has, by rarity
    row.title_nearby = log(fit.title_nearby + 1)  # those near the phrase
    row.title_absent = fit.title_absent  # those that it lacks


@inlined
def _types(row: Any, kind: int, typing: Typing, number: int, edges: Array, phrase: Any) -> None:
    row.name_probability = name_probability(edges, phrase.first, phrase.after)  # that the phrase is a name
    row.in_name = in_name(edges, phrase.first)  # that its first word is in one
    row.names_person = typing.overall[number, PERSON]  # that it is a person's
    row.has_name = has_name(kind)  # the candidate is of a type that has names
    row.is_person = kind == PERSON  # it is a person
    row.is_place = kind == PLACE  # a place
    row.is_organisation = kind == ORGANISATION  # an organisation
    row.type_fit = typing.overall[number, kind] * (kind != NO_TYPE)  # that the phrase names one of its type
    row.context_type_fit = typing.by_context[number, kind] * (kind != NO_TYPE)  # the same by the words around alone


@inlined
def _short_name(row: Any, candidate: Any, first: Any, last: Any, length: int) -> None:
    row.coverage = log((candidate.inlinks + 0.5) / (min(first.articles, last.articles) + 1))  # links a use of the words
    row.is_part = row.title_in_phrase == 1 and row.title_words > np.float32(
        log(length + 1)
    )  # the phrase is some of the title
    row.is_surname = row.is_part * row.is_person  # and of a person's
    row.surname_coverage = row.is_surname * row.coverage  # high for "Merkel", and low for any one "Smith"
    row.common_name = row.is_person * log(min(first.articles, last.articles) + 1)  # many may be called so


@inlined
def _topic(row: Any, phrase: Any, node: Any, context: float, foreign_context: float) -> None:
    row.support = support(node, phrase)  # how sure other phrases are of it
    row.context = np.sqrt(context)  # how like the passage its article is, by explicit semantic analysis
    row.foreign_context = np.sqrt(foreign_context)  # and its article in the partner language
    row.neighbours = log(1000 * node.neighbours + 1)  # the passage's neighbours that link to it, by likeness of links
    row.nearest_neighbour = log(100 * node.nearest_neighbour + 1)  # the nearest of them
    row.text_neighbours = log(200 * node.text_neighbours + 1)  # the same by likeness of text
    row.neighbour_count = log(node.neighbour_count + 1)  # their number
    row.linked_from_context = np.sqrt(node.linked_from_context)  # the passage's entities that link to it
    row.links_to_context = log(100 * node.links_to_context + 1)  # those that it links to
    row.relatedness = log(100 * node.relatedness + 1)  # how like the passage the articles are that link to it
    row.best_citer = log(100 * node.best_citer + 1)  # the likest of them
    row.citer_text = log(100 * node.citer_text + 1)  # the same by text
    row.best_citer_text = log(100 * node.best_citer_text + 1)  # and the likest by text


@inlined
def _usage(row: Any, fit: Any) -> None:
    each = 1 / (fit.usages + 1)
    row.usages = log(fit.usages + 1)  # the links to it whose surroundings are known
    row.usually_capitalised = (fit.usually_capitalised + 0.25) / (fit.usages + 0.5)  # the share with a capital
    row.case_mismatch = abs(row.usually_capitalised - row.first_capital)  # how far the phrase differs in that
    row.usage_passage = log(fit.usage_passage * each + 1)  # the words around them that the passage has, by rarity
    row.best_usage_passage = np.sqrt(fit.best_usage_passage)  # for the best of them
    row.usage_nearby = log(fit.usage_nearby * each + 1)  # those near the phrase
    row.best_usage_nearby = np.sqrt(fit.best_usage_nearby)  # for the best of them
    row.same_previous = log(fit.same_previous * each + 1)  # those that follow the same word as the phrase
    row.same_next = log(fit.same_next * each + 1)  # those that the same word follows


@inlined
def _rivals(row: Any, best: Any) -> None:
    """`best` has the highest value of each feature among the phrase's candidates."""
    row.share_gap = row.log_share - best.log_share  # how far it is behind in its share of links
    row.inlinks_gap = row.inlinks - best.inlinks  # in fame
    row.overlap_gap = row.both_overlap - best.both_overlap  # in spelling
    row.support_gap = row.support - best.support  # in support from other phrases
    row.neighbours_gap = row.neighbours - best.neighbours  # in neighbours
    row.relatedness_gap = row.relatedness - best.relatedness  # in relatedness
    row.usage_gap = row.usage_passage - best.usage_passage  # in the words around its links
    row.title_prior = best.prior_as_title  # the prior of the article that has the phrase for its title


RANKER_ROW = row_of(_phrase, _prior, _fame, _title, _types, _short_name, _topic, _usage, _rivals)


@inlined
def support(node: Any, phrase: Any) -> float:
    return np.sqrt(node.second if node.leader == kind_of(phrase) else node.vote)


@kernel
def ranker_rows(
    characters: Characters, facts: ArticleFacts, reading: Reading, words: Array, edges: Array, typing: Typing,
    phrases: Array, candidates: Array, signals: Signals, held: int,
) -> Array:  # fmt: skip
    (titles, pages, lengths, language_links, types), (nodes, node_of, fits, context, foreign_context) = facts, signals
    rows = np.zeros(len(candidates), RANKER_ROW)
    for candidate in candidates:
        prefetch(titles.capitals, candidate.article)
        prefetch(titles.length, candidate.article)
        prefetch(titles.qualifier, candidate.article)
        prefetch(titles.characters, candidate.article)
    for number in range(len(rows)):
        row, candidate, node, fit = rows[number], candidates[number], nodes[node_of[number]], fits[number]
        phrase, article = phrases[candidate.phrase], candidate.article
        length = editions = 0
        if pages[article] >= 0 and article != held:
            length, editions = lengths[pages[article]], language_links[article + 1] - language_links[article]
        trail = _trail(characters, titles, reading, phrase, article) if fit.title_overlap > TRAILED_OVERLAP else -1
        second = words[min(phrase.first + 1, phrase.after)]
        _phrase(row, phrase, words[phrase.first], words[phrase.after - 1], len(words))
        _prior(row, phrase, candidate)
        _fame(row, candidate, node, length, editions)
        _title(row, titles, article, fit, max(phrase.after - phrase.first, 1), second, trail)
        _types(row, types[article], typing, candidate.phrase, edges, phrase)
        _short_name(row, candidate, words[phrase.first], words[phrase.after - 1], phrase.after - phrase.first)
        _topic(row, phrase, node, context[number], foreign_context[number])
        _usage(row, fit)
    _compare_rivals(rows, candidates)
    return rows


@inlined
def _trail(characters: Characters, titles: TitleFacts, reading: Reading, phrase: Any, article: int) -> int:
    """How many letters the phrase has after the article's title, or -1 if it does not start with that."""
    start = reading.tokens.start[phrase.first]
    end = start + titles.characters[article]
    trail = reading.tokens.end[phrase.after - 1] - end
    if 0 <= trail <= LONGEST_TRAIL and spelling(characters, reading.codes, start + 1, end) == titles.spelling[article]:
        return trail
    return -1


@kernel
def _compare_rivals(rows: Array, candidates: Array) -> None:
    best, first = np.empty(1, RANKER_ROW), 0
    values, highest = matrix(rows), matrix(best)
    for after in range(1, len(rows) + 1):
        if after < len(rows) and candidates[after].phrase == candidates[first].phrase:
            continue
        best[0] = rows[first]
        for number in range(first + 1, after):
            for feature in range(values.shape[1]):
                highest[0, feature] = max(highest[0, feature], values[number, feature])
        for number in range(first, after):
            _rivals(rows[number], best[0])
        first = after
