"""The kernels behind the features, against plain formulas, on the sample wiki."""

from collections import Counter
from math import log, sqrt

import numpy as np
import pytest

from xlexica.annotator.learned import context, usage
from xlexica.annotator.learned.analysis import analyse, spot
from xlexica.annotator.learned.coreference import find_pairs, resolve
from xlexica.annotator.learned.features.coreference import coreference_rows
from xlexica.annotator.learned.linking import FEATURES, rank, score
from xlexica.annotator.learned.phrases import TAGGED
from xlexica.annotator.learned.scored import DEFINED, FIRST_WORDS, INITIALS, LAST_WORDS, short_forms
from xlexica.annotator.learned.selection import share_salience
from xlexica.annotator.learned.tagger.gaps import read_gaps
from xlexica.annotator.learned.tagger.lattice import JOIN
from xlexica.annotator.linker import Linker
from xlexica.annotator.model import AROUND, CONCEPTS, NOTHING_HELD, PERSON, SHORT, TITLE_TERMS
from xlexica.annotator.training.tagging import UNTRAINED
from xlexica.annotator.xlisa.esa import LEAST_IDF
from xlexica.lexica_store.text.tokens import CHARACTERS

TEXT = (
    "Mercury is a planet near the Sun. Paris took Helen to Troy, and Mozart went from Vienna to Prague.\n"
    "The University of Vienna is in Vienna, not in Paris, Texas."
)
NAMES = "We met Albert Einstein of the Zorblat Grill Company (ZOG). Then Einstein and Albert left ZGC for ZOG."
NO_NAMES = np.float32([1, 0, 0, 0, 0, 0, 0, 0])  # weights with which no phrase gives way to a longer name
ROUGH_LOG = 0.06  # how far the features' quick logarithm may be off


@pytest.fixture(scope="module")
def model(sample):
    return Linker(sample).models["en"]


@pytest.fixture(scope="module")
def wiki(model):
    return model.wiki


@pytest.fixture(scope="module")
def analysis(wiki):
    return analyse(wiki, UNTRAINED, TEXT, None, NOTHING_HELD)


def candidates(analysis):
    """Each with its phrase and its row of features."""
    return zip(analysis.candidates, analysis.phrases[analysis.candidates["phrase"]], analysis.rows, strict=True)


def assert_features(row, **plain):
    assert {name: float(row[name]) for name in plain} == pytest.approx(
        {name: float(value) for name, value in plain.items()}, abs=ROUGH_LOG
    )


def ballots(analysis):
    phrases = analysis.phrases[analysis.candidates["phrase"]]
    return analysis.candidates["share"] * phrases["chance"] ** np.where(phrases["origin"] == TAGGED, 0.5, 1)


def test_counts_are_those_of_the_lexicon(sample, analysis):
    lexicon, checked = sample.index["en"], 0
    for candidate, phrase, row in candidates(analysis):
        if (key := phrase["key"]) >= 0:
            senses = np.flatnonzero(lexicon.forms.key[lexicon.senses.form] == key)
            links, article = lexicon.senses.link_docs[senses], candidate["article"]
            own, inlinks = (
                links[lexicon.senses.article[senses] == article].sum(),
                lexicon.articles.inlink_count[article],
            )
            assert_features(
                row,
                prior=(own + 0.05) / (links.sum() + 1),
                key_total=log(links.sum() + 0.5),
                key_chance=log((lexicon.keys.link_docs[key] + 0.1) / (lexicon.keys.text_docs[key] + 1)),
                inlinks=log(inlinks + 0.5),
                other_anchors=log(max(inlinks - own, 0) + 1),
                is_unpiped=lexicon.articles.title[article][1:] == TEXT[phrase["start"] + 1 : phrase["end"]],
                bracketed="(" in lexicon.articles.title[article],
                is_person=sample.index.types[lexicon.articles.entity[article]] == ("Person",),
            )
            checked += 1
    assert checked > 15


def test_gaps_are_measured_from_the_best_rival(analysis):
    rows, phrases = analysis.rows, analysis.candidates["phrase"]
    for gap, name in (("share_gap", "log_share"), ("inlinks_gap", "inlinks"), ("usage_gap", "usage_passage")):
        plain = [row[name] - rows[name][phrases == phrase].max() for row, phrase in zip(rows, phrases, strict=True)]
        assert rows[gap] == pytest.approx(plain, abs=1e-5)
        assert min(plain) < 0


def test_usage_and_title_weigh_the_terms_that_the_passage_shares(wiki, analysis):
    uses, terms = wiki.tables.usage, (analysis.reading.words.term & SHORT).tolist()
    rarities = analysis.words["idf"] / log(len(wiki.facts.lengths) + 2)
    weights = Counter({term: int(usage.WEIGHT * rarity**2) for term, rarity in zip(terms, rarities, strict=False)})
    for candidate, phrase, row in candidates(analysis):
        article, first, after = candidate["article"], phrase["first"], phrase["after"]
        inside = set(terms[first:after])
        near = set(terms[max(first - usage.NEARBY, 0) : after + usage.NEARBY]) - inside
        own = [use for use in range(*uses.offsets[article : article + 2]) if uses.source[use]]
        around = uses.terms.reshape(-1, 2 * AROUND)[own].tolist()
        title = [term for term in wiki.facts.titles.terms.reshape(-1, TITLE_TERMS)[article].tolist() if term]
        assert_features(
            row,
            usages=log(len(own) + 1),
            usage_passage=log(sum(weights[term] for use in around for term in use) / (len(own) + 1) + 1),
            best_usage_nearby=sqrt(max((sum(weights[t] for t in use if t in near) for use in around), default=0)),
            title_in_phrase=sum(term in inside for term in title) / (after - first),
            title_in_passage=log(sum(weights[term] for term in title if term not in inside) + 1),
            title_absent=sum(not weights[term] and term not in inside | near for term in title),
        )
    assert min(analysis.rows[name].max() for name in ("best_usage_nearby", "title_in_passage", "title_absent")) > 0


def test_support_is_the_best_vote_of_another_phrase(wiki):
    text = "Mozart wrote to Wolfgang Amadeus Mozart"
    analysis = analyse(wiki, UNTRAINED, text, None, NOTHING_HELD)
    short, full = np.flatnonzero(analysis.candidates["article"] == analysis.candidates["article"][0])
    assert analysis.rows["support"][[short, full]] == pytest.approx(np.sqrt(ballots(analysis)[[full, short]]))


def test_neighbours_are_the_articles_that_link_to_a_candidate_and_to_the_rest(wiki):
    analysis = analyse(wiki, UNTRAINED, "Lisbon and Tagus", None, NOTHING_HELD)
    entities = wiki.entity[analysis.candidates["article"]].tolist()
    citers = [set(wiki.inlinks.row(entity).tolist()) for entity in entities]
    weights = ballots(analysis) * np.log(len(wiki.inlinks.offsets) / (np.array([*map(len, citers)]) + 1))
    assert len(entities) == 2
    assert 0 < len(citers[0] & citers[1]) <= len(citers[0] | citers[1]) <= context.BY_LINKS  # so that all are elected
    spreads = np.sqrt([len(wiki.outlinks.row(citer)) + context.DEGREE_FLOOR for citer in citers[0] & citers[1]])
    for row, other in zip(analysis.rows, weights[::-1], strict=True):
        likeness = other / (np.linalg.norm(weights) + 1) / spreads
        assert_features(
            row,
            neighbours=log(1000 * (likeness**2).sum() + 1),
            nearest_neighbour=log(100 * likeness.max() + 1),
            neighbour_count=log(len(spreads) + 1),
        )


def test_words_have_the_counts_of_the_vocabulary(wiki, analysis):
    counts, written = wiki.tables.vocabulary.counts.reshape(-1, 4), analysis.reading.words
    words, lower, capitals = (
        analysis.words[:-1][written.word > 0],
        *np.split(counts[written.word[written.word > 0], 1:], [1], 1),
    )
    articles = lower.sum(1) + capitals.sum(1)
    assert words["capital_share"] == pytest.approx((capitals.sum(1) + 0.3) / (articles + 0.5))
    assert words["idf"] == pytest.approx(
        np.log((len(wiki.facts.lengths) + 1) / (counts[written.term[written.word > 0], 0] + 1))
    )


def test_a_gaps_clues_depend_on_just_what_they_name(wiki):
    def clues(text):
        reading, _, *spotted = spot(wiki, text, NOTHING_HELD)
        return read_gaps(CHARACTERS, wiki.tables.naming, reading, *spotted).clues[3]

    def changed(text):
        differs = clues(text) != clues("So xa xb xc xd xe")
        return {name for name, change in zip(FEATURES["tagger"], differs, strict=True) if change}

    assert changed("So xa xb xc xd xf") == set()
    assert changed("So xf xb xc xd xe") == {"far_left_word"}
    assert changed("So xa xb xc xf xe") == {"far_right_word"}
    assert changed("So xa xf xc xd xe") == {"left_word", "words", "left_word_before", "left_ending"}
    assert changed("So xa xb xf xd xe") == {"right_word", "words", "right_word_after", "right_ending"}
    assert {"starting", "right_linked", "right_look", "shapes"} <= changed("So xa xb Vienna xd xe")
    assert "crossing" in changed("So xa Albert Einstein xd xe")


def test_salience_reads_overlaps_repeats_and_lines(model):
    analysis = analyse(model.wiki, UNTRAINED._replace(gaps=NO_NAMES), TEXT, None, NOTHING_HELD)
    ranking, phrases = rank(analysis, model.networks.ranker), analysis.phrases
    best, lines = analysis.candidates[ranking.best], TEXT.split("\n")
    for candidate, values, probability in zip(best, ranking.features, ranking.probabilities[ranking.best], strict=True):
        phrase = phrases[candidate["phrase"]]
        holds = (phrases["first"] <= phrase["first"]) & (phrases["after"] >= phrase["after"])
        held = (phrases["first"] >= phrase["first"]) & (phrases["after"] <= phrase["after"])
        assert_features(
            dict(zip(FEATURES["salience"], values, strict=True)),
            sense_probability=probability,
            outer=sqrt(phrases["chance"][holds & ~held].max(initial=0)),
            inner=sqrt(phrases["chance"][held & ~holds].max(initial=0)),
            mentions=log(np.count_nonzero(best["article"] == candidate["article"])),
            line_length=log(len(lines[int(phrase["start"] > len(lines[0]))])),
            joined_left=analysis.edges[phrase["first"], JOIN],
            next_sign=TEXT[phrase["end"]] in ".,",
        )
    assert ranking.features[:, : len(FEATURES["ranker"])].tobytes() == analysis.rows[ranking.best].tobytes()
    assert ranking.features[:, FEATURES["salience"].index("inner")].any()


def scored_and_pairs(model, text):
    analysis = analyse(model.wiki, UNTRAINED, text, None, NOTHING_HELD)
    ranking = rank(analysis, model.networks.ranker)
    scored = score(model.wiki, analysis, ranking, np.linspace(0.1, 0.9, len(ranking.best)), 0)
    return scored, find_pairs(scored, short_forms(CHARACTERS, analysis.reading, analysis.words, analysis.phrases, 0))


def test_short_names_are_paired_with_what_they_may_shorten(model):
    scored, pairs = scored_and_pairs(model, NAMES)
    written, firm = [NAMES[row["start"] : row["end"]] for row in scored], "Zorblat Grill Company"
    assert [(written[short], written[full], relation) for short, full, relation, _ in pairs.tolist()] == [
        ("ZOG", firm, DEFINED),
        ("Einstein", "Albert Einstein", LAST_WORDS),
        ("Albert", "Albert Einstein", FIRST_WORDS),
        ("ZGC", firm, INITIALS),
        ("ZOG", firm, DEFINED),
    ]
    short, full = scored[pairs[1]["short"]], scored[pairs[1]["full"]]
    assert full["type"] == PERSON
    assert_features(
        dict(zip(FEATURES["coreference"], coreference_rows(scored, pairs)[1], strict=True)),
        distance=log(NAMES.rindex("Einstein") - NAMES.index("Albert") + 20),
        full_words=log(2),
        surname=full["confidence"] + (1 - full["confidence"]) / 8,
        agreement=short["confidence"],
        rival=0,
    )


def test_a_short_name_mixes_its_own_reading_with_its_antecedents(model):
    scored, pairs = scored_and_pairs(model, NAMES)
    before = scored.copy()
    resolve(scored, pairs, np.full(len(pairs), 0.7))
    short, full = pairs[1]["short"], pairs[1]["full"]
    assert scored[short]["confidence"] == pytest.approx(before["confidence"][[short, full]] @ [0.3, 0.7])
    assert scored[pairs[2]["short"]]["entity"] == before[full]["entity"]


def test_repeats_are_as_salient_as_the_most_salient(model):
    scored, _ = scored_and_pairs(model, "In Bern, in Rome and in Bern.")
    share_salience(scored)
    assert scored["salience"].tolist() == pytest.approx([0.9, 0.5, 0.9])


def test_relatedness_is_the_mean_likeness_of_a_candidates_citers_to_the_passage(wiki, analysis):
    entities = wiki.entity[analysis.candidates["article"]].tolist()
    votes = dict(sorted(zip(entities, ballots(analysis).tolist(), strict=True)))  # the highest of each entity
    citers = {entity: wiki.inlinks.row(entity).tolist() for entity in votes}
    weights = {
        entity: vote * log(len(wiki.inlinks.offsets) / (len(citers[entity]) + 1)) * (vote >= context.LEAST_VOTE)
        for entity, vote in votes.items()
    }
    polls, norm = Counter(), sqrt(sum(weight**2 for weight in weights.values())) + 1
    for entity, weight in weights.items():
        polls.update(dict.fromkeys(citers[entity], weight))

    def likeness(citer, entity):
        return (polls[citer] - weights[entity]) / norm / sqrt(len(wiki.outlinks.row(citer)) + context.DEGREE_FLOOR)

    few = [row for row, entity in enumerate(entities) if len(citers[entity]) <= context.CANDIDATE_LINKS]
    plain = [np.mean([likeness(citer, entities[row]) for citer in citers[entities[row]]] or 0) for row in few]
    assert max(plain) > 0.05
    assert analysis.rows["relatedness"][few] == pytest.approx(np.log(100 * np.array(plain) + 1), abs=ROUGH_LOG)


def test_context_is_the_cosine_of_concept_vectors(wiki, analysis):
    space, vector = wiki.tables.space, np.zeros(len(wiki.tables.space.entity))
    for term, idf in zip(analysis.reading.words.term, analysis.words["idf"], strict=False):
        postings = slice(*space.postings.offsets[term : term + 2])
        vector[space.postings.concepts[postings]] += (idf > LEAST_IDF) * idf * space.postings.weights[postings]
    pages = wiki.tables.vocabulary.page[analysis.candidates["article"]]
    for name, described, seen in (("context", space.own, 1), ("foreign_context", space.foreign, space.shared)):
        concepts, weights = (column.reshape(-1, CONCEPTS)[pages] for column in described)
        plain = (vector[concepts] * weights).sum(axis=1) / np.linalg.norm(vector * seen)
        assert plain.max() > 0.1
        assert analysis.rows[name] ** 2 == pytest.approx(plain, abs=1e-4)


@pytest.mark.parametrize("phrase", ["Switserland", "Wolfgang Mozart", "Einstein Albert", "Univerzity Vienna"])
def test_overlaps_are_shares_of_common_trigrams(sample, wiki, phrase):
    def trigrams(text):
        return {f"  {word} "[start : start + 3] for word in text.lower().split() for start in range(len(word) + 1)}

    analysis = analyse(wiki, UNTRAINED, phrase, [(0, len(phrase))], NOTHING_HELD)
    best = analysis.rows["phrase_overlap"].argmax()
    own, title = trigrams(phrase), trigrams(sample.index["en"].articles.title[analysis.candidates["article"][best]])
    plain = len(own & title) / len(own), len(own & title) / len(title)
    # Trigrams share 256 bits, so a few fall together.
    assert analysis.rows[["phrase_overlap", "title_overlap"]][best].tolist() == pytest.approx(plain, abs=0.1)
    assert min(plain) > 0.5
