"""How well an entity fits its passage: by the link graph, and by the words around the links to it.

Relatedness between all pairs of candidates is quadratic, and dear for much-linked entities. Here the likely entities of
a passage instead elect its *neighbours*, the articles that link to most of them, and a candidate is scored by the
neighbours that link to it. Every list is read through a sample of bounded size.
"""

import numpy as np

from annotator.best import offer
from annotator.learned.candidates import overlap
from annotator.model import AROUND, SHORT, TITLE_TERMS, ConceptSpace, Titles, Usage
from annotator.relatedness import seek
from annotator.words import Words
from lexica_store.arrays import Array, HashTable, Ragged
from lexica_store.hashing import slot
from lexica_store.jit import kernel

LEAST_VOTE = 0.03
VOTER_LINKS, CANDIDATE_LINKS, NEIGHBOUR_LINKS = 64, 16, 1000
BY_LINKS, BY_TEXT, BY_VOTE = 24, 12, 12
NEARBY = 12

GRAPH_SIGNALS = (
    "neighbours", "nearest_neighbour", "text_neighbours", "neighbour_count", "linked_from_context",
    "links_to_context", "relatedness", "best_citer", "citer_text", "best_citer_text", "all_inlinks",
)  # fmt: skip
WORD_SIGNALS = (
    "usage_passage", "best_usage_passage", "usage_nearby", "best_usage_nearby", "same_previous", "same_next",
    "usually_capitalised", "usages", "title_in_passage", "title_nearby", "title_absent", "title_in_phrase",
    "phrase_overlap", "title_overlap",
)  # fmt: skip


@kernel
def graph_signals(
    inlinks: Ragged, outlinks: Ragged, space: ConceptSpace, vector: Array, entities: Array, votes: Array, held: int
) -> Array:
    """GRAPH_SIGNALS of distinct `entities`, given how sure the passage is of each, and its concept vector."""
    in_offsets, citers, out_offsets, cited, concept = (
        inlinks.offsets,
        inlinks.values,
        outlinks.offsets,
        outlinks.values,
        space.concept,
    )
    count, wiki = len(entities), len(in_offsets) - 1
    signals, weights, ballots = np.zeros((len(GRAPH_SIGNALS), count), np.float32), np.zeros(count), 0
    rows = HashTable(np.zeros(8 * count + 8, np.uint64), np.zeros(8 * count + 8, np.int32))
    voters, voter_weights = np.zeros(BY_VOTE, np.int64), np.zeros(BY_VOTE)
    for row in range(count):
        low, high = np.int64(in_offsets[entities[row]]), np.int64(in_offsets[entities[row] + 1])
        place = seek(citers, low, high, held)
        degree = high - low - (place < high and citers[place] == held)
        signals[10, row] = degree
        place = slot(rows, np.uint64(entities[row] + 1))
        rows.hashes[place], rows.numbers[place] = entities[row] + 1, row + 1
        if votes[row] >= LEAST_VOTE and entities[row] != held:
            weights[row] = votes[row] * np.log((wiki + 1) / (degree + 1))
            ballots += min(high - low, VOTER_LINKS)
            if out_offsets[entities[row] + 1] > out_offsets[entities[row]]:
                offer(voters, voter_weights, entities[row], weights[row])
    norm = np.sqrt((weights * weights).sum()) + 1

    polled = HashTable(np.zeros(2 * ballots + 8, np.uint64), np.zeros(0, np.int32))
    polls = np.zeros(len(polled.hashes), np.float32)
    for row in range(count):
        if weights[row]:
            low, length = in_offsets[entities[row]], in_offsets[entities[row] + 1] - in_offsets[entities[row]]
            probes = min(length, VOTER_LINKS)
            for probe in range(probes):
                citer = citers[low + probe * length // probes]
                place = slot(polled, np.uint64(citer + 1))
                polled.hashes[place] = citer + 1
                polls[place] += weights[row]

    neighbours, ranks = np.full(BY_LINKS + BY_TEXT + BY_VOTE, -1, np.int64), np.zeros(BY_LINKS + BY_TEXT + BY_VOTE)
    elected, election = neighbours[:BY_LINKS], ranks[:BY_LINKS]
    for place in range(len(polls)):
        if polls[place] > election[-1] * np.sqrt(20) and polled.hashes[place] != held + 1:
            citer = np.int64(polled.hashes[place]) - 1
            offer(elected, election, citer, polls[place] / np.sqrt(out_offsets[citer + 1] - out_offsets[citer] + 20))
    alike, likeness, length = neighbours[BY_LINKS:-BY_VOTE], ranks[BY_LINKS:-BY_VOTE], 1e-9
    for dimension in range(len(vector)):
        if vector[dimension]:
            length += vector[dimension] ** 2
            offer(alike, likeness, space.entity[dimension], vector[dimension])
    length = np.sqrt(length)
    for rank in range(BY_VOTE):
        neighbours[-1 - rank] = voters[rank] if voter_weights[rank] else -1

    hits = np.empty(NEIGHBOUR_LINKS, np.int64)
    for rank in range(len(neighbours)):
        neighbour, repeated = neighbours[rank], False
        for earlier in range(rank):
            repeated |= neighbours[earlier] == neighbour
        if neighbour < 0 or repeated:
            continue
        low, degree = out_offsets[neighbour], out_offsets[neighbour + 1] - out_offsets[neighbour]
        size, shared = 0, 0.0
        for link in range(low, low + min(degree, NEIGHBOUR_LINKS)):
            row = rows.numbers[slot(rows, np.uint64(cited[link] + 1))] - 1
            if row >= 0:
                hits[size] = row
                shared += weights[row]
                size += 1
        own = rows.numbers[slot(rows, np.uint64(neighbour + 1))] - 1
        by_text = vector[concept[neighbour]] / length if concept[neighbour] >= 0 else 0.0
        for hit in range(size):
            row = hits[hit]
            # A candidate's own vote says nothing about it.
            similarity = max(shared - weights[row], 0.0) / (norm * np.sqrt(degree + 20))
            signals[0, row] += similarity**2
            signals[1, row] = max(signals[1, row], similarity)
            signals[2, row] += by_text**2
            signals[3, row] += similarity > 0
            signals[4, row] += votes[own] if own >= 0 else 0

    for row in range(count):
        entity = entities[row]
        degree = out_offsets[entity + 1] - out_offsets[entity]
        if entity != held:
            signals[5, row] = polls[slot(polled, np.uint64(entity + 1))] / (norm * np.sqrt(degree + 20))
        low, size = in_offsets[entity], in_offsets[entity + 1] - in_offsets[entity]
        probes, read = min(size, CANDIDATE_LINKS), 0
        for probe in range(probes):
            # These are among the citers that the entity itself voted for.
            citer = citers[low + (probe * min(size, VOTER_LINKS) // probes) * size // min(size, VOTER_LINKS)]
            if citer != held:
                poll = max(polls[slot(polled, np.uint64(citer + 1))] - weights[row], 0.0)
                similarity = poll / (norm * np.sqrt(out_offsets[citer + 1] - out_offsets[citer] + 20))
                by_text = vector[concept[citer]] / length if concept[citer] >= 0 else 0.0
                signals[6, row] += similarity
                signals[7, row] = max(signals[7, row], similarity)
                signals[8, row] += by_text
                signals[9, row] = max(signals[9, row], by_text)
                read += 1
        signals[6, row] /= max(read, 1)
        signals[8, row] /= max(read, 1)
    return signals


@kernel
def word_signals(
    usage: Usage, titles: Titles, words: Words, idf: Array, first: Array, after: Array, around: Array,
    signatures: Array, phrases: Array, articles: Array, held: int,
) -> Array:  # fmt: skip
    """WORD_SIGNALS of each candidate: the terms around links to it, and those of its title, against the passage's."""
    offsets, sources, capitalised, contexts = usage
    terms, title_terms, title_signatures = words.term, titles.terms, titles.signature
    signals = np.zeros((len(WORD_SIGNALS), len(phrases)), np.float32)
    # By short term: its weight if it is in the passage, and whether it is near the phrase (1) or in it (2).
    weights, place = np.zeros(SHORT + 1, np.uint8), np.zeros(SHORT + 1, np.uint8)
    for token in range(len(terms)):
        weights[terms[token] & SHORT] = idf[token] ** 2
    weights[0] = 0
    row = 0
    while row < len(phrases):
        phrase = phrases[row]
        low, high = max(first[phrase] - NEARBY, 0), min(after[phrase] + NEARBY, len(terms))
        for token in range(low, high):
            inside = first[phrase] <= token < after[phrase]
            place[terms[token] & SHORT] = max(place[terms[token] & SHORT], 1 + inside)
        while row < len(phrases) and phrases[row] == phrase:
            article, uses = articles[row], 0
            for use in range(offsets[article], offsets[article + 1]):
                if not sources[use]:
                    break
                if sources[use] == held + 1:
                    continue
                in_passage, nearby, start = 0, 0, use * 2 * AROUND
                for column in range(2 * AROUND):
                    term = contexts[start + column]
                    in_passage += weights[term]
                    nearby += weights[term] * (place[term] & 1)
                signals[0, row] += in_passage
                signals[1, row] = max(signals[1, row], in_passage)
                signals[2, row] += nearby
                signals[3, row] = max(signals[3, row], nearby)
                signals[4, row] += weights[contexts[start]] * (contexts[start] == around[phrase, 0])
                signals[5, row] += weights[contexts[start + AROUND]] * (
                    contexts[start + AROUND] == around[phrase, AROUND]
                )
                signals[6, row] += capitalised[use]
                uses += 1
            for signal in (0, 2, 4, 5):
                signals[signal, row] /= uses + 1
            signals[6, row], signals[7, row] = (signals[6, row] + 0.25) / (uses + 0.5), uses
            for column in range(TITLE_TERMS):
                term = title_terms[article * TITLE_TERMS + column]
                if term and place[term] == 2:
                    signals[11, row] += 1
                elif term:
                    signals[8, row] += weights[term]
                    signals[9, row] += weights[term] * place[term]
                    signals[10, row] += not weights[term]
            signals[12, row], signals[13, row] = overlap(signatures, phrase, title_signatures, article)
            row += 1
        for token in range(low, high):
            place[terms[token] & SHORT] = 0
    return signals
