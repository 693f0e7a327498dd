"""Training and evaluation, on a generated wiki whose words tell its senses apart."""

import codecs
import json
import shutil
from random import Random

import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit

from support.wikis import build_wikis
from xlexica.annotator.evaluation import gold, heldout
from xlexica.annotator.evaluation.scoring import calibration_error, evaluate
from xlexica.annotator.learned.analysis import analyse
from xlexica.annotator.learned.network import Network, forward, shares
from xlexica.annotator.linker import Linker
from xlexica.annotator.model import NOTHING_HELD
from xlexica.annotator.request import METHODS
from xlexica.annotator.training import descent, names, train
from xlexica.annotator.training.descent import Examples, fit, linear
from xlexica.annotator.training.fitting import _fit_salience
from xlexica.annotator.training.tagging import UNTRAINED
from xlexica.annotator.training.word_counts import learn_endings
from xlexica.annotator.xlisa.local import IndexSource
from xlexica.cli import application
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.pool import Pool

TOPICS, NAMES = 8, 40


def generated_pages():
    """Each name has a sense in several topics. Links are sometimes inflected, and "often" is linked by mistake."""
    random = Random(0)

    def word():
        return "".join(random.choice("bdfgklmnprt") + random.choice("aeio") for _ in range(3))

    ambiguous = [word().title() for _ in range(NAMES)]
    pages = {"Often": ""}
    for topic in range(TOPICS):
        words, field = [word() for _ in range(30)], word()
        titles = {name: f"{name} ({field})" for name in random.sample(ambiguous, 30)}
        for number, title in enumerate(titles.values()):
            sentences = ["It is [[often]] so." if number == topic == 0 else "It is often so."]
            for name in random.sample(sorted(titles), 10):
                anchor = name + random.choice(["", "", "", "ux"])
                sentences.append(
                    f"The {' '.join(random.sample(words, 4))} [[{titles[name]}|{anchor}]] {random.choice(words)}."
                )
            pages[title] = " ".join(sentences) + f" See [[Lone {topic} {number}|the lone one {topic} {number}]]."
    return pages


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    return build_wikis(tmp_path_factory.mktemp("trained"), {"en": generated_pages()}, partial=True)


def reserved(linker, count=100):
    return list(heldout.documents(linker.build, "en", count, reserved=True))


def test_the_trained_model_beats_the_prior_on_reserved_articles(build):
    linker = Linker(build)
    assert linker.models["en"].tuning.links > 1500
    learned, xlisa, prior = evaluate(linker, "en", reserved(linker), METHODS).methods
    assert prior.accuracy < 30 < 60 < xlisa.accuracy
    assert learned.accuracy > 97
    assert learned.f1 > 95
    assert learned.given_calibration_error < 5


def test_training_never_sees_the_reserved_articles(build):
    kept, used = ({d.held.article for d in heldout.documents(build, "en", 1000, part)} for part in (True, False))
    assert len(kept) > 30
    assert len(kept) + len(used) == len(kept | used) == TOPICS * 30


def test_holding_an_article_out_gives_the_counts_of_a_wiki_without_it(build, tmp_path):
    linker = Linker(build)
    text, spans, targets, held = reserved(linker, 1)[0][:4]
    pages = generated_pages() | {build.index["en"].articles.title[held.article]: ""}
    without = Linker(build_wikis(tmp_path, {"en": pages}, partial=True))

    def counts(linker, held):
        wiki = linker.models["en"].wiki
        analysis, titles = analyse(wiki, UNTRAINED, text, None, held), linker.build.index["en"].articles.title
        phrases = analysis.phrases[["first", "after", "key_link_docs", "key_text_docs", "key_links", "spelt_links"]]
        fields = ["phrase", "inlinks", "key_links", "variant_links", "key_source"]
        senses = sorted((titles[c["article"]], *c[fields].tolist()) for c in analysis.candidates)
        _, _, rows, forms = IndexSource(linker.build.index, "en", wiki.tables, held).spots(text, spans[:-1])
        links = np.split(forms.links, forms.offsets[1:-1])
        return phrases.tolist(), senses, [(forms.link_docs[n], forms.text_docs[n], links[n].tolist()) for n in rows]

    assert counts(linker, held) == counts(without, NOTHING_HELD) != counts(linker, NOTHING_HELD)
    assert targets[-1] == -1  # only this article links to its "Lone"


def test_models_do_not_depend_on_the_number_of_workers(build, tmp_path):
    shutil.copytree(build.root, tmp_path / "copy")
    copy = Build.open(tmp_path / "copy")
    shutil.rmtree(copy.models)
    with Pool(2) as pool:
        train(copy, pool)
    files = [path.relative_to(build.models) for path in build.models.rglob("*.*")]
    assert {path.suffix for path in files} == {".npy", ".json"}
    assert [path for path in files if (build.models / path).read_bytes() != (copy.models / path).read_bytes()] == []


def test_a_model_of_other_features_is_refused(build, tmp_path):
    copy = Build.open(shutil.copytree(build.root, tmp_path / "copy"))
    tuning = json.loads((path := copy.models / "en" / "tuning.json").read_bytes())
    tuning["features"]["ranker"].reverse()
    path.write_text(json.dumps(tuning))
    with pytest.raises(LexicaError, match=f"other features.*`xlexica upgrade {copy.root}`"):
        Linker(copy)


def test_endings_are_learnt_from_anchors(build):
    assert learn_endings(build.index["en"]) == ["ux"]


def test_the_most_linked_are_chosen_a_block_at_a_time(monkeypatch):
    monkeypatch.setattr(names, "MOST_VARIANTS", 7)
    counts = np.random.default_rng(0).integers(0, 9, 50)
    assert names.most_linked(counts, 10).tolist() == np.argsort(-counts, kind="stable")[:10].tolist()


def test_examples_are_joined_up_to_the_limit(monkeypatch, tmp_path):
    monkeypatch.setattr(descent, "MOST_ROWS", 7)
    part = Examples(np.ones((3, 2)), np.array([0, 0, 1]), np.ones(3, bool), np.arange(3))
    assert Examples.join([part] * 3, tmp_path).groups.tolist() == [0, 0, 1, 2, 2, 3]


def test_unseen_inflections_and_turned_names_are_found(tmp_path):
    cities = ("Москва", "Самара", "Калуга")
    pages = dict.fromkeys(cities, "Город.") | {"Чайковский, Пётр Ильич": "Композитор."}
    pages["Поездка"] = "В [[Москва|Москве]] и в [[Самара|Самаре]]."
    built = build_wikis(tmp_path, {"ru": pages})
    mentions = Linker(built).link("Жил в Калуге Пётр Чайковский.", "ru").mentions
    assert [built.index.titles(m.article)["ru"] for m in mentions] == ["Калуга", "Чайковский, Пётр Ильич"]


@pytest.mark.parametrize("text", ["", "{{Stub}}", "!", "[[Bern]] " * 2000], ids=["empty", "template", "sign", "self"])
def test_a_wiki_of_one_page_still_links_it(tmp_path, text):
    linker = Linker(build_wikis(tmp_path, {"en": {"Bern": text}}))
    assert [linker.link("In Bern", "en", method, [(3, 7)]).mentions[0].article for method in METHODS] == [0, 0, 0]


def test_an_alias_is_linked_without_any_count(tmp_path):
    (tmp_path / "aliases.tsv").write_text("form\ttitle\nhive\tHead office\n")
    pages = {f"Note {number}": "Go to the hive." for number in range(80)} | {"Head office": ""}
    built = build_wikis(tmp_path, {"en": pages}, aliases=tmp_path / "aliases.tsv")
    (mention,) = Linker(built).link("See you at the hive.", "en").mentions
    assert (mention.start, built.index.titles(mention.article)) == (15, {"en": "Head office"})


def test_salience_is_calibrated_for_the_most_salient_of_its_repeats():
    """Each article is named eight times, so the highest of its logits is well above their mean."""
    random, pairs = np.random.default_rng(0), np.arange(3000).repeat(8)
    right = (random.random(3000) < 0.3)[pairs]
    rows = np.column_stack((np.ones(len(pairs)), right + random.normal(size=len(pairs)))).astype(np.float32)
    network, _ = _fit_salience(linear(np.zeros(2, np.float32)), [], Examples(rows, np.arange(len(pairs)), right, pairs))
    assert expit(forward(network, rows).logits.reshape(-1, 8).max(axis=1)).mean() == pytest.approx(
        right.mean(), abs=0.02
    )


def test_the_network_learns_what_no_linear_model_can():
    features = np.random.default_rng(0).normal(5, 2, (6000, 3)).astype(np.float32)
    features[:, 0] = 1
    right = (features[:, 1] > 5) != (features[:, 2] > 5)
    rows = np.arange(6000)
    network = fit(Examples(features, rows, right, rows), np.ones(6000), np.zeros(3, np.float32), 10, 128)
    assert isinstance(network, Network)
    assert np.mean((forward(network, features).logits > 0) == right) > 0.95


@pytest.mark.parametrize(("count", "width"), [(0, 3), (1, 8), (64, 21), (150, 89)])
def test_the_network_computes_the_plain_formula(count, width):
    shapes = (count, width), (width,), (width, 12), (12, 5), (5,)
    features, direct, first, second, output = (np.random.default_rng(0).normal(size=s).astype("f4") for s in shapes)
    expected = features @ direct + ((features @ first).clip(0) @ second).clip(0) @ output
    network = Network(direct, first.ravel(), second.ravel(), output)
    assert forward(network, features).logits == pytest.approx(expected, rel=1e-4, abs=1e-4)


def test_shares_leave_room_for_no_article():
    assert shares(np.log([1.0, 2.0, 3.0]), np.array([0, 0, 1])) == pytest.approx([1 / 4, 2 / 4, 3 / 4])


@given(st.lists(st.lists(st.floats(-200, 200), min_size=1, max_size=5), min_size=1, max_size=5))
def test_shares_and_that_of_no_article_sum_to_one(groups):
    owners = np.repeat(np.arange(len(groups)), list(map(len, groups)))
    nothing = [1 / (1 + np.exp(group).sum()) for group in groups]
    assert np.bincount(owners, shares(np.concatenate(groups), owners)) + nothing == pytest.approx(1)


def test_calibration_error_by_hand():
    assert calibration_error([(0.95, True), (0.95, False), (0.2, False), (0.2, False)]) == (2 * 45 + 2 * 20) / 4


TEXT = "Paris took Helen to Troy, far from Zorblat and Berlin and the old town."
GOLD = [(0, 5, "Paris (mythology)"), (20, 24, "Rome"), (35, 42, "Zorblat"), (47, 53, "Berlin"), (62, 70, "Prague")]


def run(*arguments):
    result = CliRunner().invoke(application(), ["evaluate", *map(str, arguments)], catch_exceptions=False)
    return result.stdout


def test_a_gold_file_is_scored_with_mistakes_by_kind(sample_dir, tmp_path):
    mentions = [{"start": start, "end": end, "title": title.replace(" ", "_")} for start, end, title in GOLD]
    line = json.dumps({"lang": "EN", "text": TEXT, "mentions": mentions})
    (tmp_path / "gold.jsonl").write_bytes(codecs.BOM_UTF8 + f"\r\n{line}\r\n\r\n".encode())
    report = json.loads(run(sample_dir, "--gold", tmp_path / "gold.jsonl", "--json"))
    assert (report["documents"], report["mentions"], report["unknown"]) == (1, 4, 1)
    learned = report["methods"][0]
    # Found: Paris (mythology), Helen of Troy, Troy and Berlin.
    assert [learned[name] for name in ("accuracy", "precision", "recall", "f1", "mention_f1")] == [50] * 5
    assert learned["given_mistakes"]["wrong choice"] == 0
    assert sum(learned["given_mistakes"].values()) == 2
    assert {kind: n for kind, n in learned["found_mistakes"].items() if n} == {
        "not spotted": 1,
        "wrong article": 1,
        "not in the gold": 2,
    }


def test_nif_gold_in_another_language_resolves_through_entities(sample, tmp_path):
    (tmp_path / "gold.ttl").write_text(
        """@prefix nif: <http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#> .
        <urn:d> nif:isString "In Wien" .
        <urn:m> nif:referenceContext <urn:d> ; nif:beginIndex 3 ; nif:endIndex 7 ;
            <http://www.w3.org/2005/11/its/rdf#taIdentRef> <http://dbpedia.org/resource/Vienna> ."""
    )
    (document,) = gold.read(sample, tmp_path / "gold.ttl", "de")["de"]
    assert document[:3] == ("In Wien", [(3, 7)], [sample.index["de"].article("Wien")])


def test_gold_that_names_no_article_is_refused(sample, tmp_path):
    (tmp_path / "gold.jsonl").write_text('{"text": "Wien", "mentions": [{"start": 0, "end": 4, "entity": "Wien"}]}')
    with pytest.raises(LexicaError, match='needs a "title"'):
        gold.read(sample, tmp_path / "gold.jsonl", "de")


def test_a_gold_title_may_have_decomposed_accents(sample, tmp_path):
    line = {"text": "Land", "mentions": [{"start": 0, "end": 4, "title": "O\u0308sterreich"}]}
    (tmp_path / "gold.jsonl").write_text(json.dumps(line))
    assert gold.read(sample, tmp_path / "gold.jsonl", "de")["de"][0].targets == [
        sample.index["de"].article("Österreich")
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no gold mentions"),
        ("start,end", "line 1"),
        ('{"text": "Bern", "mentions": [{"start": 0, "end": 4}]}', "pass --lang"),
        ('{"lang": "xx", "text": "Bern", "mentions": []}', "line 1: language 'xx'"),
        ('\n{"lang": "en", "text": "Bern", "mentions": [{"start": 0, "end": 9}]}', "line 2: the mention 0-9"),
    ],
)
def test_a_bad_gold_file_is_refused(sample, tmp_path, content, message):
    (tmp_path / "gold.jsonl").write_text(content)
    with pytest.raises(LexicaError, match=message):
        gold.read(sample, tmp_path / "gold.jsonl", None)


def test_the_command_scores_held_out_articles(build):
    lines = run(build.root, "--articles", 5).splitlines()
    assert lines[0] == "en: 5 documents, 50 mentions (5 more lead to no article of this build)"
    assert lines[1].split() == list(METHODS)
