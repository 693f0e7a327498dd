"""What the ranker reads of each candidate, and what the detector reads besides of each phrase."""

from typing import Any

import numpy as np

from xlexica.annotator.learned.borders import AFTER, BEFORE, INSIDE, ratio, row_beside, word_row
from xlexica.annotator.learned.context import kind_of
from xlexica.annotator.model import Tables, record
from xlexica.annotator.text.words import NUMBER, PUNCTUATION, UPPER, Reading, bucket
from xlexica.annotator.xlisa.esa import cosines
from xlexica.lexica_store.rdf.vocabulary import Source
from xlexica.lexica_store.text.tokens import TOUCHING, Characters, spelling
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, kernel, prefetch

TITLE, REDIRECT, LISTED = int(Source.Title), int(Source.Redirect), int(Source.Disambiguation | Source.ShortTitle)

_RANKER = """
    one mention_probability key_chance spelt_chance variant_chance key_total spelt_total variant_total key_seen words
    first_capital last_capital upper number case_unsure usually_capital first_idf last_idf passage_size
    prior log_share key_prior spelt_prior variant_prior is_sense is_variant is_title is_spelt_title is_variant_title
    is_redirect is_listed is_initials inlinks foreign_inlinks other_anchors page_length editions
    is_unpiped is_trailed title_words title_capitals same_capitals bracketed comma usually_capitalised case_mismatch
    phrase_overlap title_overlap both_overlap title_in_phrase title_in_passage title_nearby title_absent
    support context foreign_context neighbours nearest_neighbour text_neighbours neighbour_count linked_from_context
    links_to_context relatedness best_citer citer_text best_citer_text
    usages usage_passage best_usage_passage usage_nearby best_usage_nearby same_previous same_next
    share_gap inlinks_gap overlap_gap support_gap neighbours_gap relatedness_gap usage_gap title_prior
"""
_DETECTOR = """
    sense_probability log_sense_probability characters word_seen opening last_number edge_sign
    previous_name next_name previous_sign next_sign previous_touches next_touches previous_number next_number
    previous_idf next_idf outer inner crossing repeats mentions density line_length line_share
    previous_before next_after previous_inside next_inside first_inside last_inside
"""
RANKER_FEATURES, DETECTOR_FEATURES = _RANKER.split(), _DETECTOR.split()
FEATURES = {"ranker": RANKER_FEATURES, "detector": RANKER_FEATURES + DETECTOR_FEATURES}
RANKER_ROW, DETECTOR_ROW = (record(**dict.fromkeys(names, "f4")) for names in (RANKER_FEATURES, DETECTOR_FEATURES))


@kernel
def matrix(rows: Array) -> Array:
    """Rows of features as plain numbers."""
    return rows.view(np.float32).reshape(len(rows), rows.itemsize // 4)


@inlined
def log(value: float) -> float:
    """The natural logarithm to within 0.03, read off the float's bits: ample for a feature, and many times faster."""
    return np.float32(value).view(np.int32) * (np.log(2) / (1 << 23)) - 127 * np.log(2)


@kernel
def promises(phrases: Array, candidates: Array, nodes: Array, node_of: Array, fits: Array) -> Array:
    """A rough score above 0, to choose which of a span's many candidates the ranker sees."""
    scores = np.empty(len(candidates), np.float32)
    for number in range(len(scores)):
        candidate, node, fit = candidates[number], nodes[node_of[number]], fits[number]
        evidence = 3 * np.sqrt(candidate.share) + 0.15 * log(candidate.inlinks + 0.5)
        spelt = 2 * max(fit.phrase_overlap, fit.is_initials) + fit.title_overlap - 0.1 * fit.title_absent
        context = 0.3 * log(1000 * node.neighbours + 1) + 0.1 * log(fit.usage_passage / (fit.usages + 1) + 1)
        scores[number] = 2 + evidence + spelt + context + 2 * _support(node, phrases[candidate.phrase])
    return scores


@inlined
def _support(node: Any, phrase: Any) -> float:
    """How sure the other phrases are of an entity."""
    return np.sqrt(node.second if node.leader == kind_of(phrase) else node.vote)


@kernel
def ranker_rows(
    characters: Characters, tables: Tables, language_links: Array, reading: Reading, words: Array, phrases: Array,
    candidates: Array, nodes: Array, node_of: Array, fits: Array, vector: Array, held: int,
) -> Array:  # fmt: skip
    (codes, tokens, _), rows, articles = reading, np.zeros(len(candidates), RANKER_ROW), np.empty(len(fits), np.int64)
    titles, pages, lengths = tables.names.titles, tables.vocabulary.page, tables.vocabulary.lengths
    for number in range(len(rows)):
        articles[number] = article = candidates[number].article
        prefetch(pages, article)
        prefetch(titles.capitals, article)
        prefetch(titles.length, article)
        prefetch(titles.qualifier, article)
        prefetch(titles.characters, article)
    contexts, foreign_contexts = cosines(tables.space, pages, vector, articles, held)
    for number in range(len(rows)):
        row, candidate, node, fit = rows[number], candidates[number], nodes[node_of[number]], fits[number]
        phrase, article = phrases[candidate.phrase], candidate.article
        first, last, length = words[phrase.first], words[phrase.after - 1], max(phrase.after - phrase.first, 1)

        row.one, row.mention_probability, row.words = 1, log(phrase.chance), log(length)
        row.key_chance = log((phrase.key_link_docs + 0.1) / (phrase.key_text_docs + 1))
        row.spelt_chance = log((phrase.spelt_link_docs + 0.1) / (phrase.spelt_text_docs + 1))
        row.variant_chance = log((phrase.variant_link_docs + 0.1) / (phrase.variant_text_docs + 1))
        row.key_total, row.spelt_total = log(phrase.key_links + 0.5), log(phrase.spelt_links + 0.5)
        row.variant_total, row.key_seen = log(phrase.variant_links + 0.5), log(phrase.key_text_docs + 0.5)
        row.first_capital, row.last_capital = first.capitalised, last.capitalised
        row.upper, row.number = first["shape"] == UPPER, first["shape"] == NUMBER
        row.case_unsure, row.usually_capital = first.unsure, first.capital_share
        row.first_idf, row.last_idf, row.passage_size = first.idf, last.idf, log(len(words) + 10)

        row.prior, row.log_share = (candidate.key_links + 0.05) / (phrase.key_links + 1), log(candidate.share + 0.003)
        row.key_prior = log(row.prior)
        row.spelt_prior = log((candidate.spelt_links + 0.05) / (phrase.spelt_links + 1))
        row.variant_prior = log((candidate.variant_links + 0.05) / (phrase.variant_links + 1))
        row.is_sense, row.is_variant = candidate.key_source > 0, candidate.variant_source > 0
        row.is_title, row.is_spelt_title = candidate.key_source & TITLE > 0, candidate.spelt_source & TITLE > 0
        row.is_variant_title = candidate.variant_source & (TITLE | REDIRECT) > 0
        row.is_redirect, row.is_listed = candidate.key_source & REDIRECT > 0, candidate.key_source & LISTED > 0
        row.is_initials = fit.is_initials
        row.inlinks, row.foreign_inlinks = (
            log(candidate.inlinks + 0.5),
            log(max(node.inlinks - candidate.inlinks, 0) + 1),
        )
        row.other_anchors = log(max(candidate.inlinks - candidate.key_links, 0) + 1)
        if pages[article] >= 0 and article != held:
            row.page_length = log(lengths[pages[article]] + 1)
            row.editions = log(language_links[article + 1] - language_links[article] + 1)

        # An editor gets these for nothing, by writing [[phrase]] or [[phras]]e.
        if fit.title_overlap > 0.6:
            start = tokens.start[phrase.first]
            end, trail = (
                start + titles.characters[article],
                tokens.end[phrase.after - 1] - start - titles.characters[article],
            )
            if 0 <= trail < 8 and spelling(characters, codes, start + 1, end) == titles.spelling[article]:
                row.is_unpiped, row.is_trailed = trail == 0, trail > 0
        capitals, title_words = titles.capitals[article], titles.length[article]
        row.title_words, row.title_capitals = log(title_words + 1), capitals > 0
        row.same_capitals = min(length, title_words) > 1 and capitals & 1 == words[phrase.first + 1].capitalised
        row.bracketed, row.comma = titles.qualifier[article] == ord("("), titles.qualifier[article] == ord(",")
        row.usually_capitalised = (fit.usually_capitalised + 0.25) / (fit.usages + 0.5)
        row.case_mismatch = abs(row.usually_capitalised - row.first_capital)
        row.phrase_overlap, row.title_overlap = fit.phrase_overlap, fit.title_overlap
        row.both_overlap = (fit.phrase_overlap * fit.title_overlap) ** 2
        row.title_in_phrase, row.title_absent = fit.title_in_phrase / length, fit.title_absent
        row.title_in_passage, row.title_nearby = log(fit.title_in_passage + 1), log(fit.title_nearby + 1)

        row.support = _support(node, phrase)
        row.context, row.foreign_context = np.sqrt(contexts[number]), np.sqrt(foreign_contexts[number])
        row.neighbours, row.nearest_neighbour = log(1000 * node.neighbours + 1), log(100 * node.nearest_neighbour + 1)
        row.text_neighbours, row.neighbour_count = log(200 * node.text_neighbours + 1), log(node.neighbour_count + 1)
        row.linked_from_context = np.sqrt(node.linked_from_context)
        row.links_to_context = log(100 * node.links_to_context + 1)
        row.relatedness, row.best_citer = log(100 * node.relatedness + 1), log(100 * node.best_citer + 1)
        row.citer_text, row.best_citer_text = log(100 * node.citer_text + 1), log(100 * node.best_citer_text + 1)

        each = 1 / (fit.usages + 1)
        row.usages = log(fit.usages + 1)
        row.usage_passage, row.best_usage_passage = log(fit.usage_passage * each + 1), np.sqrt(fit.best_usage_passage)
        row.usage_nearby, row.best_usage_nearby = log(fit.usage_nearby * each + 1), np.sqrt(fit.best_usage_nearby)
        row.same_previous, row.same_next = log(fit.same_previous * each + 1), log(fit.same_next * each + 1)
    return rows


@kernel
def add_gaps(rows: Array, offsets: Array) -> None:
    """Say how far each candidate is behind the best of its phrase, whose rows lie between the offsets."""
    for phrase in range(len(offsets) - 1):
        share = inlinks = overlap = support = neighbours = relatedness = usage = -np.inf
        title_prior = 0.0
        for number in range(offsets[phrase], offsets[phrase + 1]):
            row = rows[number]
            share, inlinks = max(share, row.log_share), max(inlinks, row.inlinks)
            overlap, support = max(overlap, row.both_overlap), max(support, row.support)
            neighbours, relatedness = max(neighbours, row.neighbours), max(relatedness, row.relatedness)
            usage, title_prior = max(usage, row.usage_passage), max(title_prior, row.is_title * row.prior)
        for number in range(offsets[phrase], offsets[phrase + 1]):
            row = rows[number]
            row.share_gap, row.inlinks_gap = row.log_share - share, row.inlinks - inlinks
            row.overlap_gap, row.support_gap = row.both_overlap - overlap, row.support - support
            row.neighbours_gap, row.relatedness_gap = row.neighbours - neighbours, row.relatedness - relatedness
            row.usage_gap, row.title_prior = row.usage_passage - usage, title_prior


@kernel
def detector_rows(
    borders: Array, reading: Reading, words: Array, phrases: Array, articles: Array, probabilities: Array
) -> Array:
    """One for each spotted phrase, given its best article and that article's probability."""
    rows, size, density = np.zeros(len(phrases), DETECTOR_ROW), 16 * len(phrases) + 2, 0.5
    repeats, mentions = np.zeros(size, np.int32), np.zeros(size, np.int32)
    tokens, opens_line, line_first, line_after = reading.tokens, reading.words.line, 0, 0
    for number in range(len(phrases)):
        repeats[bucket(np.uint64(kind_of(phrases[number])), size)] += 1
        mentions[bucket(np.uint64(articles[number]), size)] += 1
        density += phrases[number].chance
    for number in range(len(phrases)):
        row, phrase = rows[number], phrases[number]
        previous, first = words[phrase.first - 1], words[phrase.first]
        last, following = words[phrase.after - 1], words[phrase.after]
        row.sense_probability, row.log_sense_probability = probabilities[number], log(probabilities[number] + 1e-3)
        row.characters = log(tokens.end[phrase.after - 1] - tokens.start[phrase.first])
        row.word_seen, row.opening, row.last_number = log(first.articles + 1), first.opening, last["shape"] == NUMBER
        row.edge_sign = first["shape"] == PUNCTUATION or last["shape"] == PUNCTUATION
        row.previous_name = previous.capital_share * (previous.capitalised and not first.opening)
        row.next_name = following.capital_share * (following.capitalised and not following.opening)
        row.previous_sign, row.next_sign = previous["shape"] == PUNCTUATION, following["shape"] == PUNCTUATION
        row.previous_number, row.next_number = previous["shape"] == NUMBER, following["shape"] == NUMBER
        row.previous_touches = tokens.gap[phrase.first] == TOUCHING
        row.next_touches = phrase.after < len(tokens.gap) and tokens.gap[phrase.after] == TOUCHING
        row.previous_idf, row.next_idf = previous.idf, following.idf
        row.repeats = log(repeats[bucket(np.uint64(kind_of(phrase)), size)])
        row.mentions = log(mentions[bucket(np.uint64(articles[number]), size)])
        row.density = log(density / (len(words) + 10))

        # A short line is often an item of a list, or a caption.
        while line_after <= phrase.first:
            line_first, line_after = line_after, line_after + 1
            while line_after < len(opens_line) and not opens_line[line_after]:
                line_after += 1
        line = tokens.end[line_after - 1] - tokens.start[line_first]
        row.line_length = log(line)
        row.line_share = min((tokens.end[phrase.after - 1] - tokens.start[phrase.first]) / line, 1)
        left, right = row_beside(reading, phrase.first, -1), row_beside(reading, phrase.after - 1, 1)
        row.previous_before, row.next_after = ratio(borders, left, BEFORE), ratio(borders, right, AFTER)
        row.previous_inside, row.next_inside = ratio(borders, left, INSIDE), ratio(borders, right, INSIDE)
        row.first_inside = ratio(borders, word_row(reading, phrase.first), INSIDE)
        row.last_inside = ratio(borders, word_row(reading, phrase.after - 1), INSIDE)

        # The likeliest of the phrases that hold this one, that it holds, and that cross one of its ends.
        other, own = number + 1, np.sqrt(phrase.chance)
        while other < len(phrases) and phrases[other].first < phrase.after:
            rival, chance = rows[other], np.sqrt(phrases[other].chance)
            if phrases[other].first == phrase.first:
                row.outer, rival.inner = max(row.outer, chance), max(rival.inner, own)
            elif phrases[other].after <= phrase.after:
                row.inner, rival.outer = max(row.inner, chance), max(rival.outer, own)
            else:
                row.crossing, rival.crossing = max(row.crossing, chance), max(rival.crossing, own)
            other += 1
    return rows
