"""How well an entity fits its passage: by the link graph, and by the words around the links to it.

Relatedness between all pairs of candidates is quadratic, and dear for much-linked entities. Here the likely entities of
a passage instead elect its *neighbours*, the articles that link to most of them, and a candidate is scored by the
neighbours that link to it. Every list is read through a sample of bounded size.
"""

from typing import Any

import numpy as np

from xlexica.annotator.learned.phrases import edges
from xlexica.annotator.model import AROUND, SHORT, SIGNATURE, TITLE_TERMS, ConceptSpace, Tables, Usage, record
from xlexica.annotator.text.grams import grams, overlap
from xlexica.annotator.text.words import UPPER, Reading, terms_around
from xlexica.lexica_store.index.relatedness import seek
from xlexica.lexica_store.text.tokens import Characters
from xlexica.runtime.arrays import Array, HashTable, Ragged
from xlexica.runtime.hashing import empty_table, slot
from xlexica.runtime.jit import inlined, kernel, prefetch
from xlexica.runtime.topk import offer

LEAST_VOTE = 0.04
# The most links read: to a voter, to a candidate, and from a neighbour.
VOTER_LINKS, CANDIDATE_LINKS, NEIGHBOUR_LINKS = 48, 12, 1000
# Neighbours elected by links, by likeness of text, and for being likely entities themselves.
BY_LINKS, BY_TEXT, BY_VOTE = 20, 10, 10
# An article with few links would otherwise seem close to any passage that shares one.
DEGREE_FLOOR = 20
NEARBY = 12
WEIGHT, IS_NEAR, IS_INSIDE = 63, 64, 128

NODE = record(
    entity="i4",
    leader="i8",  # the kind of phrase that gives its vote
    vote="f4",  # how sure the passage is of it
    second="f4",  # the best vote from another kind of phrase
    weight="f4",
    inlinks="f4",  # in all languages
    neighbours="f4",
    nearest_neighbour="f4",
    text_neighbours="f4",
    neighbour_count="f4",
    linked_from_context="f4",
    links_to_context="f4",
    relatedness="f4",  # of the articles that link to it, by links
    best_citer="f4",
    citer_text="f4",  # and by text
    best_citer_text="f4",
)
FIT = record(
    usages="f4",
    usage_passage="f4",
    best_usage_passage="f4",
    usage_nearby="f4",
    best_usage_nearby="f4",
    same_previous="f4",
    same_next="f4",
    usually_capitalised="f4",
    title_in_phrase="f4",
    title_in_passage="f4",
    title_nearby="f4",
    title_absent="f4",
    phrase_overlap="f4",
    title_overlap="f4",
    is_initials="f4",
)


@inlined
def kind_of(phrase: Any) -> int:
    """A number that phrases with the same stems share."""
    return phrase["group"] if phrase["group"] >= 0 else -2 - phrase["key"]


@kernel
def vote(entities: Array, phrases: Array, candidates: Array, given: int) -> tuple[Array, Array, HashTable]:
    """A NODE for each distinct entity, the node of each candidate, and a table from entity + 1 to node + 1."""
    table = empty_table(4 * len(candidates))  # most probes in `relate` miss, and should do so at once
    nodes, node_of, count = np.zeros(len(candidates), NODE), np.empty(len(candidates), np.int64), 0
    for candidate in candidates:
        prefetch(entities, candidate.article)
    for row in range(len(candidates)):
        entity, phrase = entities[candidates[row].article], phrases[candidates[row].phrase]
        place = slot(table, np.uint64(entity + 1))
        if not table.numbers[place]:
            nodes[count].entity, count = entity, count + 1
            table.hashes[place], table.numbers[place] = entity + 1, count
        node_of[row] = table.numbers[place] - 1
        node, ballot = (
            nodes[node_of[row]],
            candidates[row].share * (1 if candidates[row].phrase < given else phrase.chance),
        )
        if kind_of(phrase) != node.leader:
            node.second = max(node.second, min(ballot, node.vote))
        if ballot > node.vote:
            node.vote, node.leader = ballot, kind_of(phrase)
    return nodes[:count], node_of, table


@kernel
def relate(
    inlinks: Ragged, outlinks: Ragged, space: ConceptSpace, vector: Array, nodes: Array, table: HashTable, held: int
) -> None:
    """Fill in the nodes' signals from the link graph and the passage's concept vector."""
    in_offsets, citers, out_offsets, cited = inlinks.offsets, inlinks.values, outlinks.offsets, outlinks.values
    neighbours, ranks = np.full(BY_LINKS + BY_TEXT + BY_VOTE, -1, np.int64), np.zeros(BY_LINKS + BY_TEXT + BY_VOTE)
    voters, standing, ballots, norm = neighbours[-BY_VOTE:], ranks[-BY_VOTE:], 0, 0.0
    for node in nodes:
        prefetch(in_offsets, node.entity)
        prefetch(out_offsets, node.entity)
    for node in nodes:
        low, high = in_offsets[node.entity], in_offsets[node.entity + 1]
        prefetch(citers, low)
        prefetch(citers, (low + high) // 2)
        place = seek(citers, low, high, held) if held >= 0 else high
        node.inlinks = high - low - (place < high and citers[place] == held)
        if node.vote >= LEAST_VOTE and node.entity != held:
            node.weight = node.vote * np.log(len(in_offsets) / (node.inlinks + 1))
            ballots, norm = ballots + min(high - low, VOTER_LINKS), norm + node.weight**2
            if out_offsets[node.entity + 1] > out_offsets[node.entity]:
                offer(voters, standing, node.entity, node.weight)
    norm = np.sqrt(norm) + 1

    polled = HashTable(np.zeros(2 * ballots + 8, np.uint64), np.zeros(0, np.int32))
    polls = np.zeros(len(polled.hashes), np.float32)
    for node in nodes:
        low, length = in_offsets[node.entity], in_offsets[node.entity + 1] - in_offsets[node.entity]
        stride = max(length / VOTER_LINKS, 1)
        for probe in range(min(length, VOTER_LINKS) if node.weight else 0):
            citer = citers[low + int(probe * stride)]
            place = slot(polled, np.uint64(citer + 1))
            polled.hashes[place] = citer + 1
            polls[place] += node.weight
    elected, election = neighbours[:BY_LINKS], ranks[:BY_LINKS]
    for place in range(len(polls)):
        if polls[place] > election[-1] * np.sqrt(DEGREE_FLOOR) and polled.hashes[place] != held + 1:
            citer = np.int64(polled.hashes[place]) - 1
            offer(elected, election, int(citer), polls[place] / _spread(out_offsets, int(citer)))
    alike, likeness, concept, length = neighbours[BY_LINKS:-BY_VOTE], ranks[BY_LINKS:-BY_VOTE], space.concept, 1e-9
    for dimension in range(len(vector)):
        length += vector[dimension] ** 2
        if vector[dimension] > likeness[-1]:
            offer(alike, likeness, space.entity[dimension], vector[dimension])
    length = np.sqrt(length)

    hits = np.empty(NEIGHBOUR_LINKS, np.int64)
    for rank in range(len(neighbours)):
        neighbour, repeated = neighbours[rank], False
        for earlier in range(rank):
            repeated |= neighbours[earlier] == neighbour
        if neighbour < 0 or repeated:
            continue
        size, shared, low = 0, 0.0, out_offsets[neighbour]
        for link in range(low, min(out_offsets[neighbour + 1], low + NEIGHBOUR_LINKS)):
            number = table.numbers[slot(table, np.uint64(cited[link] + 1))]
            if number:
                hits[size], size, shared = number - 1, size + 1, shared + nodes[number - 1].weight
        own, scale = table.numbers[slot(table, np.uint64(neighbour + 1))], 1 / (norm * _spread(out_offsets, neighbour))
        by_text = vector[concept[neighbour]] / length if concept[neighbour] >= 0 else 0.0
        for hit in range(size):
            node = nodes[hits[hit]]
            similarity = max(shared - node.weight, 0.0) * scale  # a candidate's own vote says nothing about it
            node.neighbours += similarity**2
            node.nearest_neighbour = max(node.nearest_neighbour, similarity)
            node.text_neighbours += by_text**2
            node.neighbour_count += similarity > 0
            node.linked_from_context += nodes[own - 1].vote if own else 0

    for node in nodes:
        if node.entity != held:
            poll = polls[slot(polled, np.uint64(node.entity + 1))]
            node.links_to_context = poll / (norm * _spread(out_offsets, node.entity))
        low, size, read = in_offsets[node.entity], in_offsets[node.entity + 1] - in_offsets[node.entity], 0
        stride, sampled = max(size / VOTER_LINKS, 1), min(size, VOTER_LINKS)
        # These are among the citers that the entity itself voted for.
        for probe in range(0, sampled, (sampled - 1) // CANDIDATE_LINKS + 1 if sampled else 1):
            citer = citers[low + int(probe * stride)]
            if citer != held:
                poll = max(polls[slot(polled, np.uint64(citer + 1))] - node.weight, 0.0)
                similarity = poll / (norm * _spread(out_offsets, citer))
                by_text = vector[concept[citer]] / length if concept[citer] >= 0 else 0.0
                node.relatedness, node.best_citer = node.relatedness + similarity, max(node.best_citer, similarity)
                node.citer_text, node.best_citer_text = node.citer_text + by_text, max(node.best_citer_text, by_text)
                read += 1
        node.relatedness /= max(read, 1)
        node.citer_text /= max(read, 1)


@inlined
def _spread(out_offsets: Array, entity: int) -> float:
    return np.sqrt(out_offsets[entity + 1] - out_offsets[entity] + DEGREE_FLOOR)


@kernel
def compare_words(
    characters: Characters, tables: Tables, reading: Reading, words: Array, phrases: Array, candidates: Array, held: int
) -> Array:
    """The FIT of each candidate: the terms around links to it, and those of its title, against the passage's."""
    offsets, titles, terms = tables.usage.offsets, tables.names.titles, reading.words.term
    (firsts, afters), most_idf = edges(phrases), np.log(len(tables.vocabulary.lengths) + 2)
    signatures = grams(characters, reading, firsts, afters, np.int64(0))[0]  # type: ignore[arg-type]
    around = terms_around(terms, firsts, afters, np.array([0, len(terms)]))
    title_terms, title_signatures, fits = titles.terms, titles.signature, np.zeros(len(candidates), FIT)
    # By short term: its weight if it is in the passage, and flags for the phrase at hand.
    marks = np.zeros(SHORT + 1, np.uint8)
    for token in range(len(terms)):
        marks[terms[token] & SHORT] = WEIGHT * (words[token].idf / most_idf) ** 2
    for candidate in candidates:
        prefetch(offsets, candidate.article)
    row = 0
    while row < len(candidates):
        number = candidates[row].phrase
        first, after = phrases[number].first, phrases[number].after
        low, high = max(first - NEARBY, 0), min(after + NEARBY, len(terms))
        for token in range(low, high):
            marks[terms[token] & SHORT] |= IS_INSIDE if first <= token < after else IS_NEAR
        while row < len(candidates) and candidates[row].phrase == number:
            article, fit = candidates[row].article, fits[row]
            _expect(tables, candidates[min(row + 3, len(candidates) - 1)].article)
            _compare_usage(tables.usage, article, held, marks, around[number, 0], around[number, AROUND], fit)
            for column in range(TITLE_TERMS):
                term = title_terms[article * TITLE_TERMS + column]
                if term:
                    if marks[term] & IS_INSIDE:
                        fit.title_in_phrase += 1
                    else:
                        fit.title_in_passage += marks[term] & WEIGHT
                        fit.title_nearby += (marks[term] & WEIGHT) * (marks[term] >= IS_NEAR)
                        fit.title_absent += not marks[term]
            fit.phrase_overlap, fit.title_overlap = overlap(signatures, number, title_signatures, article)
            fit.is_initials = words[first]["shape"] == UPPER and titles.initials[article] == reading.tokens.hash[first]
            row += 1
        for token in range(low, high):
            marks[terms[token] & SHORT] &= WEIGHT
    return fits


@inlined
def _expect(tables: Tables, article: int) -> None:
    """Announce what `compare_words` will read of an article."""
    usage, titles = tables.usage, tables.names.titles
    for use in range(usage.offsets[article], usage.offsets[article + 1], 2):
        prefetch(usage.terms, use * 2 * AROUND)
    prefetch(usage.source, usage.offsets[article])
    prefetch(usage.capitalised, usage.offsets[article])
    prefetch(titles.terms, article * TITLE_TERMS)
    prefetch(titles.signature, article * 2 * SIGNATURE)


@inlined
def _compare_usage(usage: Usage, article: int, held: int, marks: Array, before: int, after: int, fit: Any) -> None:
    """The sums are kept apart from `fit`, and the indexes unsigned, so that the loop stays in registers."""
    usages = capitalised = in_passage = best_in_passage = nearby = best_nearby = same_previous = same_next = 0
    for use in range(usage.offsets[article], usage.offsets[article + 1]):
        if usage.source[use] and usage.source[use] != held + 1:
            weight, near, start = 0, 0, np.uint64(use * 2 * AROUND)
            for column in range(2 * AROUND):
                mark = marks[usage.terms[start + np.uint64(column)]]
                weight += mark & WEIGHT
                near += (mark & WEIGHT) * (mark >> 6 == 1)
            usages, capitalised = usages + 1, capitalised + usage.capitalised[use]
            in_passage, best_in_passage = in_passage + weight, max(best_in_passage, weight)
            nearby, best_nearby = nearby + near, max(best_nearby, near)
            same_previous += usage.terms[start] == before
            same_next += usage.terms[start + np.uint64(AROUND)] == after
    fit.usages, fit.usually_capitalised = usages, capitalised
    fit.usage_passage, fit.best_usage_passage = in_passage, best_in_passage
    fit.usage_nearby, fit.best_usage_nearby = nearby, best_nearby
    fit.same_previous, fit.same_next = same_previous * (marks[before] & WEIGHT), same_next * (marks[after] & WEIGHT)
