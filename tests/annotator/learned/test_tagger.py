"""The tagger's kernels against plain formulas, and what it learns from generated wikis of three kinds of writing."""

from dataclasses import replace
from itertools import pairwise, product
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import softmax

import xlexica
from support.wikis import build_wikis
from xlexica.annotator.evaluation import heldout
from xlexica.annotator.evaluation.scoring import evaluate
from xlexica.annotator.learned.analysis import WikiTables, analyse, spot
from xlexica.annotator.learned.phrases import SPOTTED, borders
from xlexica.annotator.learned.tagger import lattice, linear
from xlexica.annotator.learned.tagger.lattice import CLOSE, JOIN, OPEN, OUTSIDE, SPLIT
from xlexica.annotator.learned.tagger.typer import ABBREVIATION, CALENDAR, TITLE, context_clues, spelling_clues
from xlexica.annotator.linker import Linker
from xlexica.annotator.model import NAMES, NOTHING, NOTHING_HELD, NOUNS, PERSON, PLACE, TYPES
from xlexica.annotator.text.words import terms_around
from xlexica.annotator.training import adagrad, namesakes, naming, tagging
from xlexica.annotator.training.guessing import guess_types
from xlexica.annotator.training.labels import label
from xlexica.annotator.training.posts import Slang, as_post
from xlexica.annotator.training.referents import UNKNOWN, Referents
from xlexica.annotator.training.samples import samples
from xlexica.lexica_builder.types import assigning
from xlexica.lexica_store.text.tokens import CHARACTERS

# Whether the tokens before and after an edge are in a name.
SIDES = {OUTSIDE: (0, 0), OPEN: (0, 1), CLOSE: (1, 0), SPLIT: (1, 1), JOIN: (1, 1)}
ROUGH_EXP = 0.06  # how far the lattice's quick exponential may move a probability


def paths(scores):
    """Every way through the gaps, with its probability."""
    ways = product(SIDES, repeat=len(scores))
    ways = [way for way in ways if all(SIDES[left][1] == SIDES[right][0] for left, right in pairwise(way))]
    return zip(ways, softmax([scores[range(len(scores)), way].sum() for way in ways]), strict=True)


@settings(max_examples=20)
@given(st.integers(0, 1000))
def test_the_lattice_sums_over_all_paths(seed):
    scores = np.random.default_rng(seed).normal(0, 2, (5, linear.WIDTH)).astype(np.float32)
    edges, names = np.zeros((5, lattice.EDGES)), dict.fromkeys(((a, b) for b in range(5) for a in range(b)), 0.0)
    for way, probability in paths(scores):
        edges[range(5), way] += probability
        for first, after in names:
            is_name = way[first] in (OPEN, SPLIT) and set(way[first + 1 : after]) <= {JOIN} and way[after] != JOIN
            names[first, after] += probability * is_name
    found = lattice.edge_probabilities(scores)
    assert found == pytest.approx(edges, abs=ROUGH_EXP)
    chosen = set(map(tuple, lattice.find_names(found).tolist()))
    assert {name for name in names if names[name] > 0.5 + ROUGH_EXP} <= chosen
    assert all(names[name] > lattice.LEAST_NAME - ROUGH_EXP for name in chosen)


def plain_rows(clues, rows):
    mixed = (clues.astype(np.uint64) | np.arange(1, clues.shape[1] + 1, dtype=np.uint64) << 32) * linear.MIXER >> 32
    return mixed * rows >> 32


def test_scores_are_sums_of_rows_and_a_step_is_adagrad():
    random = np.random.default_rng(0)
    clues, weights = random.integers(0, 1 << 32, (9, 4), np.uint32), random.normal(size=(50, 8)).astype(np.float32)
    assert adagrad.scores_of(weights.ravel(), clues) == pytest.approx(weights[plain_rows(clues, 50)].sum(1), abs=1e-5)

    descent, errors = adagrad.Descent.of(50, 0.3), random.choice(np.float32([-0.5, 0, 0.9]), (9, 8))
    plain, squares = np.zeros((50, 8)), np.ones((50, 8))
    for rows, error in zip(plain_rows(clues, 50), errors, strict=True):
        for row in rows:
            squares[row] += error**2
            plain[row] -= 0.3 * error / np.sqrt(squares[row])
    adagrad.step(descent, clues, errors)
    assert descent.weights == pytest.approx(plain.ravel(), abs=1e-5)


def test_a_role_is_a_words_commonest_type_and_place():
    def sighting(word, kind, place):
        return (word * TYPES + kind) * 3 + place

    seen = [sighting(1, PERSON, naming.FIRST)] * 5 + [sighting(1, PLACE, naming.LAST), sighting(2, PLACE, naming.LAST)]
    kinds, places = naming.usual_roles(naming.roles(np.array(seen + [sighting(3, PLACE, naming.LAST)] * 50), 4))
    assert (kinds.tolist(), places[[1, 3]].tolist()) == ([0, PERSON, 0, PLACE], [naming.FIRST, naming.LAST])


def test_later_names_refer_to_what_was_linked():
    text = "Ada Rook and Ben Rook joined the Bank of Tarn (TB) and Vale Mills."
    spans = [(0, 8), (13, 21), (33, 45), (55, 65)]
    document = heldout.LabelledText(text, spans, [], NOTHING_HELD._replace(article=3), [0, 1, 2, -1])
    referents = Referents(document, "Cy Hale (poet)", np.array([PERSON, PERSON, 0, PERSON]))
    sure = {name: referents.sure.get(name) for name in ("Ada", "Rook", "BT", "TB", "Hale", "Vale Mills", "Tarn")}
    assert sure == {"Ada": 0, "Rook": UNKNOWN, "BT": 2, "TB": 2, "Hale": 3, "Vale Mills": -2, "Tarn": None}
    assert referents.parts["Tarn"] == 2


# {p} is a person, {s} a surname, {t} a town, {c} a company and {n} a common noun.
SENTENCES = {
    "en": [
        "Then Senator {p} said that the {n} was old. {s} said so again.",
        "They sailed to {t} on Monday with a {n}.",
        "Shares of {c} rose when {p} said no. Later {s} said yes.",
        "The {n} is kept in {t} by the staff of {c} today.",
        "It was sold to {c} Ltd. by old Dr. {p} last year.",
    ],
    "de": [
        "Dann sagte {p} etwas über die {n} im Jahr danach.",
        "Sie fuhren nach {t} und kauften eine {n} als Geschenk.",
        "Die Aktie der Firma {c} stieg, sagte {p} dazu.",
    ],
    "zh": ["當時{p}說這個{n}很好。", "他們坐船到{t}去買一個{n}。", "今年{c}的股價上升，於是{p}說了話。"],
}


class World:
    def __init__(self, lang):
        self.lang, self.random = lang, Random(lang)
        self.given = [self.word(1) for _ in range(12)]
        self.things = {kind: [self.new(kind) for _ in range(500)] for kind in "ptcn"}

    def word(self, syllables):
        if self.lang == "zh":
            return "".join(chr(0x9A00 + self.random.randrange(150)) for _ in range(syllables))
        return "".join(self.random.choice("bdfgklmnprst") + self.random.choice("aeiou") for _ in range(syllables + 1))

    def new(self, kind):
        given, word = self.random.choice(self.given), self.word(2)
        if self.lang == "zh":
            return {"p": given + word, "t": word + "市", "c": word + "公司", "n": word}[kind]
        name = {"p": f"{given} {word}", "t": word + "burg", "c": f"{word} works", "n": word + "ung"}[kind]
        return name if (kind, self.lang) == ("n", "en") else name.title()

    def pages(self):
        """Most things are rare, and have no text of their own."""
        titles = ((number, title) for own in self.things.values() for number, title in enumerate(own))
        return {title[0].upper() + title[1:]: self.page() if number < 60 else "" for number, title in titles}

    def page(self):
        sentences = []
        for sentence in self.random.choices(SENTENCES[self.lang], k=18 if self.lang == "zh" else 7):
            things = {kind: own[int(500 * self.random.random() ** 3)] for kind, own in self.things.items()}
            linked = {kind: f"[[{name}]]" if self.random.random() < 0.8 else name for kind, name in things.items()}
            sentences.append(sentence.format(s=things["p"].split()[-1], **linked))
        return " ".join(sentences)

    def types(self):
        host = "dbpedia.org" if self.lang == "en" else f"{self.lang}.dbpedia.org"
        return "".join(
            f"<http://{host}/resource/{title[0].upper()}{title[1:].replace(' ', '_')}> "
            f"a <http://dbpedia.org/ontology/{name}> .\n"
            for kind, name in zip("ptcn", ("Person", "Place", "Organisation", "Food"), strict=True)
            for title in self.things[kind]
        )


@pytest.fixture(scope="module")
def worlds():
    return {lang: World(lang) for lang in SENTENCES}


@pytest.fixture(scope="module")
def linker(worlds, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tagged")
    (folder / "types.ttl").write_text("".join(world.types() for world in worlds.values()), encoding="utf-8")
    wikis = {lang: world.pages() for lang, world in worlds.items()}
    return Linker(build_wikis(folder, wikis, types=folder / "types.ttl"))


def names(linker, text, lang):
    reply = xlexica.open(linker.build.root).annotate(text, lang=lang, mentions="names")
    return [(found.text, found.title, *found.types) for found in reply.annotations]


def test_each_wiki_shows_what_its_capitals_mark(linker):
    capitals = {lang: model.wiki.tables.naming.capitals[0] for lang, model in linker.models.items()}
    assert capitals == {"en": NAMES, "de": NOUNS, "zh": NOTHING}


@pytest.mark.parametrize(
    ("lang", "recase"), [("en", str), ("en", str.upper), ("en", str.title), ("de", str), ("zh", str)]
)
def test_unknown_names_are_found_and_typed_and_unknown_nouns_are_not(linker, worlds, lang, recase):
    new = {kind: worlds[lang].new(kind) for kind in "ptcn"}
    text = recase(" ".join(SENTENCES[lang][1:3]).format(s=new["p"].split()[-1], **new))
    expected = [(new["t"], "Place"), (new["c"], "Organisation"), (new["p"], "Person")]
    expected += [(new["p"].split()[-1], "Person")] * (lang == "en" and recase is str)
    assert names(linker, text, lang)[: None if recase is str else 3] == [
        (recase(name), None, kind) for name, kind in expected
    ]


def test_known_names_are_found_in_lower_case(linker, worlds):
    things = {kind: titles[0] for kind, titles in worlds["en"].things.items()}
    found = names(linker, SENTENCES["en"][3].format(**things).lower(), "en")
    assert found == [(things["t"].lower(), things["t"], "Place"), (things["c"].lower(), things["c"], "Organisation")]


def test_a_title_is_left_out_and_a_surname_follows_its_name(linker, worlds):
    person = worlds["en"].things["p"][0]
    surname = person.split()[-1]
    found = names(linker, f"On Monday Senator {person} said so. {surname} said so again.", "en")
    assert found == [(person, person, "Person"), (surname, person, "Person")]


def test_labels_are_sure_only_where_links_and_capitals_are(linker, worlds):
    wiki, person, town = linker.models["en"].wiki, worlds["en"].things["p"][0], worlds["en"].things["t"][0]
    text = f"Then Senator {person} sailed on Monday to {town} and Zorblat Vale"
    span, article = (13, 13 + len(person)), linker.build.index["en"].article(person)
    gaps = label(wiki, spot(wiki, text, NOTHING_HELD), [span], [article]).gaps
    allowed = [set(np.flatnonzero(gap[: lattice.EDGES]).tolist()) for gap in gaps]
    assert allowed[1:9] == [
        {OUTSIDE},
        {OPEN},
        {JOIN},
        {CLOSE},
        {OUTSIDE},
        {OUTSIDE},
        {OUTSIDE, OPEN},
        {OPEN, SPLIT, JOIN},
    ]
    assert allowed[9:] == [{CLOSE, SPLIT, JOIN}, {OPEN, SPLIT, JOIN}, {SPLIT, JOIN}, {CLOSE}]
    assert np.argwhere(gaps[:, lattice.EDGES :]).tolist() == [[2, 0], [3, 2], [4, 1]]


def test_a_common_word_may_be_a_name_by_its_capital_unless_it_opens_a_sentence(linker):
    wiki = linker.models["en"].wiki
    gaps = label(wiki, spot(wiki, "Staff sailed to the Staff today", NOTHING_HELD), [], []).gaps
    assert gaps[[0, 4], OPEN].tolist() == [False, True]
    assert gaps[4, OUTSIDE]


def test_titles_and_days_share_a_role(linker):
    wiki = linker.models["en"].wiki
    roles = wiki.tables.naming.roles[wiki.reader().read("Senator Dr Ltd Monday Sunday Shares").words.word]
    assert roles.tolist() == [TITLE, TITLE, ABBREVIATION, CALENDAR, CALENDAR, 0]


def test_a_company_is_found_with_a_suffix_that_its_title_lacks(linker, worlds):
    wiki, networks = linker.models["en"][:2]
    company = worlds["en"].things["c"][0]
    analysis = analyse(wiki, networks.tagger, f"{company} Ltd.", [(0, len(company) + 5)], NOTHING_HELD)
    variants = analysis.candidates["article"][analysis.rows["is_variant"] > 0]
    assert variants.tolist() == [linker.build.index["en"].article(company)]


def test_a_post_keeps_its_names_and_offsets(linker, worlds):
    wiki, person = linker.models["en"].wiki, worlds["en"].things["p"][0]
    text = f"we all saw {person} and then went home to sleep " * 20
    tokens = wiki.reader().read(text).tokens
    outside = np.array([word.islower() for word in text.split()])
    post = as_post(text, tokens, outside, Slang(linker.build.index["en"], wiki), Random(0))
    assert (len(post), post.count(person), post.rindex(person)) == (len(text), 20, text.rindex(person))
    assert "!" in post
    assert any(word.isupper() for word in post.split())
    assert set(post.lower().split()) - set(text.lower().split()) > {"!"}


def test_a_namesake_has_no_article(linker, worlds, monkeypatch):
    monkeypatch.setattr(namesakes, "SHARE", 1)
    (document,), wiki = heldout.documents(linker.build, "en", 1, reserved=True), linker.models["en"].wiki
    renamed = namesakes.Namesakes(linker.build.index["en"], wiki).put_into(document, Random(0))
    people = wiki.facts.types[document.linked] == PERSON
    assert people.any()
    assert renamed.targets == np.where(people, -1, document.targets).tolist()
    for (start, end), (old_start, old_end), is_person in zip(renamed.spans, document.spans, people, strict=True):
        assert renamed.text[start:end] in (
            worlds["en"].things["p"] if is_person else [document.text[old_start:old_end]]
        )


def test_types_are_guessed_from_titles_and_the_words_around_links(linker):
    wiki, articles = linker.models["en"].wiki, linker.build.index["en"].articles
    vocabulary, _, usage, _, known = wiki.tables
    hidden = np.arange(len(known.types)) % 4 == 0
    partial = replace(articles, has_page=~hidden)
    guesses = guess_types(partial, vocabulary, usage, wiki.reader(), known.types * ~hidden, known.proper)
    assert np.mean(guesses[hidden & (known.types > 0)] == known.types[hidden & (known.types > 0)]) > 0.95


def test_a_partial_build_gives_its_guesses(worlds, tmp_path, monkeypatch):
    world, pages = worlds["en"], worlds["en"].pages()
    monkeypatch.setattr(assigning, "SURE", 1)  # so that only the given types are known
    town = world.things["t"][0]
    del pages[town]
    given = (line for line in world.types().splitlines(keepends=True) if f"/{town}>" not in line)
    (tmp_path / "types.ttl").write_text("".join(given), encoding="utf-8")
    build = build_wikis(tmp_path, {"en": pages}, types=tmp_path / "types.ttl", partial=True)
    assert WikiTables.open(build, "en").facts.types[build.index["en"].article(town)] == PLACE


def test_the_tagger_reads_each_snippet_as_posts_too(linker):
    lexicon, wiki = linker.build.index["en"], linker.models["en"].wiki
    drawn = samples(lexicon, wiki, heldout.documents(linker.build, "en", 4, reserved=False))
    snippet = max((sample for sample in drawn if sample.is_snippet), key=lambda sample: len(sample.text))
    written, *posts = tagging._read(wiki, Slang(lexicon, wiki), snippet, None)
    assert posts
    for post in posts:
        assert post.labels is written.labels
        assert not np.array_equal(post.reading.codes, written.reading.codes)


def test_types_are_the_softmax_of_spelling_and_context(linker, worlds):
    wiki, networks, *_ = linker.models["en"]
    analysis = analyse(wiki, networks.tagger, f"They sailed to {worlds['en'].new('t')} on Monday.", None, NOTHING_HELD)
    rows, terms = np.flatnonzero(analysis.phrases["origin"] != SPOTTED), analysis.reading.words.term
    tokens = borders(analysis.phrases[rows])
    clues = context_clues(terms_around(terms, *tokens, np.array([0, len(terms)])))
    context = adagrad.scores_of(networks.tagger.by_context, clues)
    clues = spelling_clues(CHARACTERS, wiki.tables.naming.roles, analysis.reading, analysis.words, *tokens)
    overall = softmax(context + adagrad.scores_of(networks.tagger.by_spelling, clues), axis=1)
    assert analysis.typing.by_context[rows] == pytest.approx(softmax(context, axis=1), abs=1e-5)
    assert analysis.typing.overall[rows] == pytest.approx(overall, abs=1e-5)
    assert analysis.typing.by_context[rows].argmax() == PLACE


@pytest.mark.parametrize("lang", SENTENCES)
def test_evaluation_reports_names_and_types(linker, lang):
    documents = list(heldout.documents(linker.build, lang, 10, reserved=True))
    learned, prior = evaluate(linker, lang, documents, ["learned", "prior"]).methods
    assert prior.name_f1 > 95
    assert learned.name_f1 > (80 if lang == "en" else 95)  # the editors there leave "Ltd." out of their links
    assert learned.typed > 80
    assert learned.found_calibration_error < 5
