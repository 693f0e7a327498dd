"""What people expect of ordinary text, on the sample wiki, which is too small to train on."""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.wikis import build_wikis
from xlexica.annotator.learned.passage import PASSAGE_CHARACTERS, passages
from xlexica.annotator.linker import Linker
from xlexica.annotator.request import METHODS
from xlexica.runtime.errors import LexicaError

PIECES = ("Paris", "paris", "Albert Einstein", "Einstein", "University of", "Vienna", "北京", "US", "1905", "İß", "🎉")
GAPS = (" ", ". ", "\n\n", "-", "", ", ", "\u0301", "\0")
TEXTS = st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from(GAPS)).map("".join), max_size=12).map("".join)


@pytest.fixture(scope="module")
def linker(sample):
    return Linker(sample)


def links(linker, text, lang="en", **options):
    titles, mentions = linker.build.index.titles, linker.link(text, lang, **options).mentions
    return [(text[m.start : m.end], None if m.article is None else titles(m.article)[lang]) for m in mentions]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("🎉🎉 Lisbon", [("Lisbon", "Lisbon")]),
        ("the University of Vienna library", [("University of Vienna", "University of Vienna")]),
        ("They played in [Prague].", [("Prague", "Prague")]),
        ("flights to madrid", [("madrid", "Madrid")]),
        ("FLIGHTS TO MADRID", [("MADRID", "Madrid")]),
        ("İİ Straße, Berlin", [("Berlin", "Berlin")]),
        ("", []),
        (" \n", []),
    ],
)
def test_mentions_have_exact_offsets(linker, method, text, expected):
    assert links(linker, text, method=method) == expected


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("text", ["北京是中国的首都", "北京是中國的首都"])
def test_chinese_needs_no_spaces(linker, method, text):
    assert links(linker, text, "zh", method=method) == [(text[:2], "北京市"), (text[3:5], "中国")]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Mercury is the closest planet to the Sun.", "Mercury (planet)"),
        ("Mercury is a toxic metal used in thermometers.", "Mercury (element)"),
        ("Mercury was the Roman god of trade.", "Mercury (mythology)"),
        ("Paris took Helen to Troy.", "Paris (mythology)"),
        ("Paris is the capital of France.", "Paris"),
        ("Paris is a small city in Texas.", "Paris, Texas"),
        ("Jaguar sold cars in Leeds", "Jaguar Cars"),
        ("Jaguars hunt in the Amazon rainforest.", "Jaguar"),
    ],
)
def test_context_chooses_the_sense(linker, text, title):
    word = text.split()[0]
    assert links(linker, text)[0] == (word, title)
    assert links(linker, text, spans=[(0, len(word))]) == [(word, title)]


@pytest.mark.parametrize("text", ["tell us", "TELL US", "Please tell us about it.", "She bought 3 of them for 1905."])
def test_common_words_and_numbers_are_left_alone(linker, text):
    assert links(linker, text) == []


def test_an_acronym_is_linked_where_case_tells(linker):
    assert links(linker, "Tell us about the US.") == [("US", "United States")]


def test_a_surname_follows_its_full_name(linker):
    text = "Freud on trial\nSigmund Freud met Albert Einstein. Then Freud left, and Dr. Freud wrote."
    assert [title for word, title in links(linker, text) if "Freud" in word] == ["Sigmund Freud"] * 4
    start = text.index("Freud left")
    assert links(linker, text, spans=[(start, start + 5)]) == [("Freud", "Sigmund Freud")]
    assert linker.link(text, "en", explain=True).mentions[-1].candidates[0].parts["full_name"] == 1


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("The University of Vienna is old. Vienna is older.", ("Vienna", "Vienna")),
        ("Paris took Helen of Troy to Troy.", ("Troy", "Troy")),
        ("She lives in Paris, Texas. It is hot in Texas.", ("Texas", "Texas")),
        ("Jaguar Cars is old.", ("Jaguar Cars", "Jaguar Cars")),
    ],
)
def test_a_part_of_a_name_is_not_taken_for_the_whole(linker, text, last):
    assert links(linker, text)[-1] == last


@pytest.fixture(scope="module")
def people(tmp_path_factory):
    names = ["Anna Jordan", "Anna O'Neal", "Anna al-Sadr", "Anna Lloyd-Weiss", "Anna Novak", "Rosa Berg", "Rosa Neal"]
    pages = {name: f"So [[{name}]] sings." for name in names} | {
        "Choir": "With " + ", ".join(f"[[{n}]]" for n in names)
    }
    pages |= {f"Note {number}": "They sing and go on." for number in range(20)}
    return Linker(build_wikis(tmp_path_factory.mktemp("people"), {"en": pages}))


@pytest.mark.parametrize("surname", ["O'Neal", "O’Neal", "al-Sadr", "Lloyd-Weiss"])
def test_a_joined_surname_is_linked_whole(people, surname):
    text, title = f"We heard Anna {surname}. We liked {surname}.", f"Anna {surname}".replace("’", "'")
    assert links(people, text)[1:] == [(surname, title)]
    assert links(people, text, spans=[(text.rindex(surname), len(text) - 1)]) == [(surname, title)]


@pytest.mark.parametrize(
    ("text", "later"),
    [
        ("We heard Anna Jordan with Rosa Jordan.", []),
        ("We heard Rosa Neal with O'Neal.", []),
        ("We heard Anna Jordan with Dr Jordan.", [("Jordan", "Anna Jordan")]),
        ("We heard Anna Jordan, an anti-Jordan song.", [("Jordan", "Anna Jordan")]),
    ],
)
def test_a_namesake_is_somebody_else(people, text, later):
    assert [link for link in links(people, text)[1:] if link != ("O'Neal", "Anna O'Neal")] == later


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(("gap", "found"), [("\n", True), ("\r\n", True), ("\n\n", False), (" ", False)])
def test_chinese_may_be_wrapped_within_a_name(linker, method, gap, found):
    assert ((f"维{gap}也纳", "维也纳") in links(linker, f"他住在维{gap}也纳。", "zh", method=method)) == found


def test_a_surname_beats_a_better_known_place(tmp_path):
    people = {f"Anna {name}": f"Anna {name} sings." for name in ("Jordan", "Weiss", "Novak")}
    places = {f"Place {number}": "It lies in [[Jordan]], as Anna said." for number in range(5)}
    linker = Linker(build_wikis(tmp_path, {"en": {"Jordan": "A country.", **people, **places}}))
    assert links(linker, "We saw Jordan.") == [("Jordan", "Jordan")]
    assert links(linker, "We heard Anna Jordan. We liked Jordan.")[-1] == ("Jordan", "Anna Jordan")


@pytest.mark.parametrize("method", METHODS)
def test_a_span_without_an_article_stays(linker, method):
    assert links(linker, "Zorblat saw Bern !", method=method, spans=[(0, 7), (12, 16), (16, 17)]) == [
        ("Zorblat", None),
        ("Bern", "Bern"),
        (" ", None),
    ]
    assert links(linker, "Bern", method=method, spans=[]) == []
    assert links(linker, "Paris", method=method, spans=[(0, 5)], min_confidence=1) == [("Paris", None)]


def test_a_span_may_be_misspelt_or_partial(linker):
    assert links(linker, "Wolfgang Mozart", spans=[(0, 15)]) == [("Wolfgang Mozart", "Wolfgang Amadeus Mozart")]
    assert links(linker, "Switserland", spans=[(0, 11)]) == [("Switserland", "Switzerland")]


@pytest.mark.parametrize("method", METHODS)
def test_explain_ranks_the_candidates(linker, method):
    linking = linker.link("Paris is on the Seine.", "en", method, explain=True)
    candidates = linking.mentions[0].candidates
    scores = [candidate.score for candidate in candidates]
    assert len(scores) == 3
    assert scores == sorted(scores, reverse=True)
    assert candidates[0].article == linking.mentions[0].article
    assert {"prior", "mention_probability"} <= set(candidates[0].parts)
    chosen = {mention.article for mention in linking.mentions}
    assert any({edge.left, edge.right} == chosen for edge in linking.edges) == (method != "prior")


@pytest.mark.parametrize("method", METHODS)
def test_every_repeat_in_a_long_text_is_linked(linker, method):
    paragraph = "The Danube flows through Vienna.\n\n"
    mentions = linker.link(paragraph * 2000, "en", method).mentions
    assert len(mentions) == 4000
    assert mentions[-1].end == 2000 * len(paragraph) - 3


def test_far_passages_do_not_sway_each_other(linker):
    filler = "Nothing more was said about it that day. " * 200
    text = f"Mercury is a planet near the Sun. {filler}Mercury is a toxic metal in thermometers."
    assert [title for word, title in links(linker, text) if word == "Mercury"] == [
        "Mercury (planet)",
        "Mercury (element)",
    ]


def test_answers_do_not_change(linker, sample):
    text = "Paris took Helen to Troy. Mercury is near the Sun, and Albert Einstein lived in Bern."
    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(lambda _: linker.link(text, "en", explain=True), range(50)))
    assert answers == [Linker(sample).link(text, "en", explain=True)] * 50


def test_an_unknown_method_is_refused(linker):
    with pytest.raises(LexicaError, match="learned, xlisa, prior"):
        linker.link("Bern", "en", "magic")


@settings(max_examples=150)
@given(TEXTS | st.text(max_size=30), st.sampled_from(METHODS), st.sampled_from([None, 0]), st.data())
def test_any_text_gives_ordered_mentions(linker, text, method, min_confidence, data):
    mentions = linker.link(text, "en", method, min_confidence=min_confidence, explain=True).mentions
    assert all(0 <= m.start < m.end <= len(text) and 0 <= m.confidence <= 1 for m in mentions)
    assert all(a.end <= b.start for a, b in pairwise(mentions))
    spans = list(pairwise(sorted(data.draw(st.sets(st.integers(0, len(text)), max_size=6)))))
    assert [(m.start, m.end) for m in linker.link(text, "en", method, spans, explain=True).mentions] == spans


@given(TEXTS, st.sampled_from(METHODS))
def test_a_mentions_candidates_share_a_probability_of_one(linker, text, method):
    for mention in linker.link(text, "en", method, min_confidence=0, explain=True).mentions:
        scores = [candidate.score for candidate in mention.candidates]
        assert all(0 <= score <= 1 for score in scores)
        # `learned` leaves the rest to no article, and `prior` to the senses that are too rare to list.
        assert sum(scores) == pytest.approx(1) if method == "xlisa" else sum(scores) <= 1 + 1e-9


@given(st.sampled_from(["x", "word ", "A line.\n"]), st.integers(0, 4000), st.sets(st.integers(0, 4000), max_size=6))
def test_passages_cover_the_text_and_cut_no_span(piece, count, cuts):
    text = piece * count
    spans = list(pairwise(sorted({cut * len(text) // 4000 for cut in cuts})))
    found = list(passages(text, spans))
    assert "".join(text[start:end] for start, end, _ in found) == text
    assert [span for start, end, own in found for span in own if start <= span[0] and span[1] <= end] == spans
    assert all(end - start <= 1.25 * PASSAGE_CHARACTERS for start, end, _ in passages(text))


def test_punctuation_stays_out_of_a_mention_unless_it_belongs_to_the_name(tmp_path):
    pages = {"Prague": "A city.", "United States": "A country.", "A": "[[Prague|Prague.]] [[United States|U.S]]"}
    pages |= dict.fromkeys("BCD", "In [[Prague]] and the [[United States|U.S.]] too.")
    linker = Linker(build_wikis(tmp_path, {"en": pages}))
    for method in METHODS:
        found = links(linker, "From the U.S. to Prague.", method=method)
        assert found == [("U.S.", "United States"), ("Prague", "Prague")]


def test_so_it_does_for_a_term_that_is_no_name(tmp_path):
    pages = {"Tin": "A metal.", **dict.fromkeys("AB", "Of [[tin|tin.]]"), **dict.fromkeys("CDE", "Of [[tin]] too.")}
    assert links(Linker(build_wikis(tmp_path, {"en": pages})), "It is made of tin.") == [("tin", "Tin")]


@pytest.mark.parametrize("method", METHODS)
def test_a_wiki_without_surface_forms_links_nothing(tmp_path, method):
    (tmp_path / "block.csv").write_text("form\nFoo\n")
    linker = Linker(build_wikis(tmp_path, {"en": {"Foo": "A page."}}, block=tmp_path / "block.csv"))
    assert links(linker, "Bar, Baz", method=method) == []
    assert links(linker, "Bar, Baz", method=method, spans=[(0, 3)]) == [("Bar", None)]
