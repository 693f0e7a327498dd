"""Predicting links between the wikis of real builds: the sample, tiny ones, and a generated pair."""

import os
import re
import subprocess
import sys
import time

import numpy as np
import psutil
import pytest
from click.testing import CliRunner
from distributed import LocalCluster

from benchmarks import generate
from support.wikis import build_wikis
from xlexica.cli import application
from xlexica.crosslinker.wikis import _leaving_room, predict
from xlexica.crosslinker.wikis.learned.blocking import SearchSpace, measure
from xlexica.crosslinker.wikis.learned.channels import Channels
from xlexica.crosslinker.wikis.learned.clues import _mentions
from xlexica.crosslinker.wikis.learned.judge import Judge, prior_shift, rivals
from xlexica.crosslinker.wikis.learned.names import foreign_titles, near_editions
from xlexica.crosslinker.wikis.learned.screen import Shortlist
from xlexica.crosslinker.wikis.pair import WikiPair
from xlexica.crosslinker.wikis.scratch import scratch_folder
from xlexica.crosslinker.wikis.wang import concept_annotation
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.pool import Pool

MISSING = {
    "Seine": "Seine",
    "Tagus": "Tajo",
    "Vltava": "Moldau",
    "Yangtze": "Jangtsekiang",
    "Eiffel Tower": "Eiffelturm",
    "Theory of relativity": "Relativitätstheorie",
    "Gold": "Gold",
    "Thermometer": "Thermometer",
    "Trojan War": "Trojanischer Krieg",
    "Leopard": "Leopard",
    "Amazon rainforest": "Amazonas-Regenwald",
}
METHODS = ["learned", "wang"]


def found(build, left="en", right="de", **options):
    return predict(build, left, right, pool=Pool(1), **options)


def titles(alignment):
    return {link.left: link.right for link in alignment}


def ids(build, left, right):
    return build.index["en"].article(left), build.index["de"].article(right)


@pytest.fixture(scope="module")
def learned(sample):
    return found(sample)


def tiny_wikis():
    river = "A river of 1,234 km near [[Vienna]], fed by [[Snow]]. [[File:Bend.jpg]]"
    fluss = "Ein Fluss von 1.234 km bei [[Wien]], aus [[Schnee]]. [[File:Bend.jpg]]"
    return {
        "en": {
            "Vienna": "The [[Danube|blue river]] and the [[Alder]] pass. A blue river is a [[Alder|blue river]], "
            "or the [[Danube|blue river]]. [[de:Wien]]",
            "Snow": "Snow melts into the blue river. [[fr:Neige]]",
            "Danube": river,
            "Alder": "A brook of 77 km. [[de:Wien]]",
            "Elm": "A ditch of 33 km. [[de:Ulme (Fluss)]]",
            "Birch": "A creek of 55 km. [[fr:Bouleau]]",
        },
        "de": {
            "Wien": "Die [[Donau]] fließt vorbei. [[en:Vienna]]",
            "Schnee": "Schnee schmilzt. [[fr:Neige]]",
            "Donau": fluss,
            "Alder": "Ein Bach von 77 km.",
            "Elm": "Ein Graben von 33 km.",
            "Birch": "Ein Lauf von 55 km. [[fr:Birch (rivière)]]",
        },
        "es": {"Lluvia": "Cae.", "Nieve": ""},
        "eo": {"Vieno": "[[en:Vienna]]", "!": "{{stub}}"},
        "it": {"Vienna": "Una città. [[en:Vienna]]"},
    }


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return build_wikis(tmp_path_factory.mktemp("tiny"), tiny_wikis())


def test_the_samples_missing_links_are_found_and_its_lone_articles_left_alone(learned):
    assert titles(learned) == MISSING


def test_links_are_found_across_scripts(sample):
    links = titles(found(sample, "zh", "en", rounds=1))
    assert set(links.values()) == set(MISSING)
    assert (links["长江"], links["塞纳河"], links["塔霍河"]) == ("Yangtze", "Seine", "Tagus")


def test_few_seeds_bring_a_warning_and_no_estimate_of_precision(learned):
    assert learned.expected_precision is None
    assert "read each link's evidence" in learned.notes[0]


def test_evidence_names_what_the_pages_share(learned):
    evidence = " ".join(next(link for link in learned if link.left == "Gold").evidence)
    assert "the title “Gold” and the title “Gold”" in evidence
    assert "Both give the figures 79" in evidence
    assert "Chemical element / Chemisches Element" in evidence


def test_wangs_method_finds_the_samples_missing_links(sample):
    alignment = found(sample, method="wang")
    assert titles(alignment).items() >= MISSING.items()
    assert len({link.right for link in alignment}) == len(alignment)
    assert all(link.evidence and 0 < link.confidence < 1 for link in alignment)


@pytest.mark.parametrize("method", METHODS)
def test_decisions_are_honoured(sample, method):
    accepted, rejected = [ids(sample, "Seine", "Moldau")], [ids(sample, "Gold", "Gold")]
    links = titles(found(sample, method=method, rounds=1, min_confidence=0, accepted=accepted, rejected=rejected))
    assert links["Leopard"] == "Leopard"
    assert "Seine" not in links
    assert "Moldau" not in links.values()
    assert links.get("Gold") != "Gold"


def test_a_seeds_features_do_not_depend_on_that_seed(sample, tmp_path):
    pair = WikiPair(sample, "en", "de")
    source, vienna = Channels(pair, pair.examples, Pool(1), tmp_path), np.array(ids(sample, "Vienna", "Wien"))[:, None]
    space = SearchSpace(pair.open, [pair.third_editions(0), pair.third_editions(1)])
    others = pair.seeds[:, pair.seeds[0] != vienna[0]]
    assert others.shape[1] == pair.seeds.shape[1] - 1
    known, unknown = (measure(source.given(seeds), source.names, space, 0, vienna) for seeds in (pair.seeds, others))
    # The seed still takes one of the places among other articles' concepts, which moves weights a little.
    assert known == pytest.approx(unknown, abs=0.04, nan_ok=True)


def test_a_seeds_link_into_the_other_wiki_is_not_among_its_names(sample):
    pair = WikiPair(sample, "en", "de")
    vienna = np.array(ids(sample, "Vienna", "Wien")[:1])
    names = foreign_titles(pair.wikis[0], vienna, near_editions(pair, 0))[0].written
    assert "Viena" in names
    assert "Wien" not in names


def test_articles_that_link_to_one_page_elsewhere_are_seeds(tiny):
    assert set(map(tuple, WikiPair(tiny, "en", "de").seeds.T)) == {
        ids(tiny, "Vienna", "Wien"),
        ids(tiny, "Snow", "Schnee"),
    }


@pytest.mark.parametrize("method", METHODS)
def test_an_article_whose_link_reaches_the_other_wiki_gets_no_second_link(tiny, method):
    links = titles(found(tiny, method=method, min_confidence=0))
    assert links["Danube"] == "Donau"
    assert "Alder" not in links
    assert "Alder" not in titles(found(tiny, "de", "en", method=method, min_confidence=0)).values()


def test_a_broken_language_link_counts_as_missing_and_the_evidence_says_so(tiny):
    link = next(link for link in found(tiny, min_confidence=0) if link.left == "Elm")
    assert link.right == "Elm"
    assert link.evidence[-1] == "The en page links to “Ulme (Fluss)”, which is no article in the dump of de."


def test_in_a_partial_build_a_link_to_an_unknown_page_is_not_broken(tmp_path):
    build = build_wikis(tmp_path, tiny_wikis(), partial=True)
    assert "Elm" not in titles(found(build, min_confidence=0))
    assert "Elm" not in titles(found(build, "de", "en", min_confidence=0)).values()


def test_articles_that_link_to_different_pages_elsewhere_are_not_joined(tiny):
    assert titles(found(tiny, min_confidence=0)).get("Birch") != "Birch"


@pytest.mark.parametrize("method", METHODS)
def test_one_accepted_pair_between_unrelated_wikis_gives_no_link(tiny, method):
    accepted = [(tiny.index["en"].article("Snow"), tiny.index["es"].article("Nieve"))]
    alignment = found(tiny, "en", "es", method=method, accepted=accepted)
    assert (alignment.seeds, alignment.links) == (1, [])


def test_a_wiki_with_nothing_missing_says_so(tiny):
    assert found(tiny, "en", "it").notes == ["Every article of it has its language link already."]


def test_without_seeds_it_says_what_to_load(tiny):
    with pytest.raises(LexicaError, match=r"langlinks\.sql\.gz"):
        found(tiny, "en", "es")


@pytest.mark.parametrize(
    ("right", "options", "message"),
    [("EN", {}, "two different wikis"), ("xx", {}, "not in this build"), ("de", {"method": "svm"}, "learned or wang")],
)
def test_bad_requests_are_explained(tiny, right, options, message):
    with pytest.raises(LexicaError, match=message):
        found(tiny, "en", right, **options)


def test_link_probability_divides_by_all_occurrences(tiny):
    wiki = WikiPair(tiny, "en", "de").wikis[0]
    row = concept_annotation.link_probabilities(wiki, wiki.inner_links()).toarray()[
        wiki.lexicon.keys.text.find("blue river")
    ]
    assert {wiki.articles.title[a]: row[a] for a in np.flatnonzero(row)} == pytest.approx(
        {"Danube": 2 / 5, "Alder": 1 / 5}
    )


def test_concept_annotation_adds_a_link_that_the_text_lacks(tiny, tmp_path):
    wiki = WikiPair(tiny, "en", "de").wikis[0]
    links = wiki.inner_links()
    added = concept_annotation.annotate(wiki, links, wiki.structure(links).links, wiki.pages, Pool(1), tmp_path)
    assert [(wiki.articles.title[a], wiki.articles.title[b]) for a, b in zip(*added[:2], strict=True)] == [
        ("Snow", "Danube")
    ]


def test_a_generated_pair_is_linked_as_precisely_as_reported(tmp_path):
    gold = set(generate.pair(tmp_path, 500, sentences=30).hidden)
    alignment = found(build_wikis(tmp_path, {}), rounds=1)
    right = len(gold & set(titles(alignment).items()))
    assert right / len(alignment) > 0.9
    assert right / len(gold) > 0.5
    assert alignment.expected_precision == pytest.approx(right / len(alignment), abs=0.05)
    assert alignment.blocking_recall > 0.85


def test_a_dask_cluster_gives_the_same_links(tiny):
    # Tasks are pickled for a cluster's workers even where those are threads.
    cluster = LocalCluster(
        n_workers=1, threads_per_worker=2, processes=False, host="127.0.0.1", protocol="tcp", dashboard_address=None
    )
    with cluster, Pool(scheduler=cluster.scheduler_address) as pool:
        for method in METHODS:
            options = {"method": method, "rounds": 1, "min_confidence": 0}
            assert predict(tiny, "en", "de", pool=pool, **options).links == found(tiny, **options).links
    assert not list(tiny.root.glob("xlexica-links-*"))


def test_the_next_run_clears_a_killed_runs_scratch_folder_but_not_a_living_ones(tiny):
    dying = f"""
from xlexica.crosslinker.wikis.scratch import Build, Path, Pool, os, scratch_folder
with scratch_folder(Build.open(Path({str(tiny.root)!r})), Pool(1)):
    os._exit(0)
"""
    subprocess.run([sys.executable, "-c", dying], check=True)
    assert len(list(tiny.root.glob("xlexica-links-*"))) == 1
    with scratch_folder(tiny, Pool(1)) as first, scratch_folder(tiny, Pool(1)) as second:
        assert set(tiny.root.glob("xlexica-links-*")) == {first, second}
    assert not list(tiny.root.glob("xlexica-links-*"))


def test_an_interrupted_run_stops_its_workers_before_it_clears_their_folder(tiny):
    def write_on(folder):
        for number in range(10**6):
            (folder / f"{os.getpid()}-{number}").touch()

    def interrupting(scratch):
        yield scratch
        while not (written := list(scratch.glob("*-0"))):
            time.sleep(0.01)
        raise KeyboardInterrupt(int(written[0].name.partition("-")[0]))

    with Pool(2) as pool:
        with pytest.raises(KeyboardInterrupt) as interrupt, scratch_folder(tiny, pool) as scratch:
            pool.run(write_on, interrupting(scratch))
        assert not psutil.pid_exists(*interrupt.value.args)
        assert not scratch.exists()
        assert pool.run(abs, [-1, -2]) == [1, 2]


def test_workers_leave_room_for_the_main_process():
    with _leaving_room(Pool(6, "4GB"), 2 * 10**9) as pool:
        assert pool.workers == 2
    with pytest.raises(LexicaError, match="--memory 6GB"):
        _leaving_room(Pool(6, "4GB"), 5 * 10**9)


def test_the_papers_experiments_print_three_tables(sample_dir):
    result = CliRunner().invoke(application(), ["evaluate-links", str(sample_dir), "de", "en", "--workers", "1"])
    tables = [block for block in result.stdout.strip().split("\n\n") if block.startswith("|")]
    annotation, prediction, rounds = ([row.split(" | ") for row in table.splitlines()[2:]] for table in tables)
    assert [len(annotation), len(prediction), len(rounds)] == [3, 8, 4]
    assert float(annotation[0][2]) > 50, "most removed links are recovered"
    assert float(prediction[-1][4]) > 70, "the regression's F1 with all seeds"
    assert int(rounds[0][3]) > 0


def test_the_experiments_refuse_too_few_seeds(tiny):
    result = CliRunner().invoke(application(), ["evaluate-links", str(tiny.root), "en", "de"])
    assert "need 10 pairs" in str(result.exception)


def test_a_pairs_rival_is_the_best_other_pair_of_its_article():
    scores = np.array([3, 1, np.nan, 2, 2, 5])
    assert rivals(np.array([0, 0, 0, 1, 1, 4]), scores, -9).tolist() == [1, 3, 3, 2, 2, -9]


def test_confidence_falls_when_true_links_are_rarer_than_in_training():
    # Odds of 9 or 1/9 that were learned on half true links; with a tenth true, 18% of the pairs get the high odds.
    odds = np.log(np.repeat([9, 1 / 9], [18_000, 82_000]))
    assert prior_shift(odds, 0.5) == pytest.approx(np.log(1 / 9), abs=0.01)
    assert prior_shift(-odds, 0.5) == 0


def test_the_judge_doubts_its_choices_when_most_of_them_are_weak():
    def first_chance(odds):
        shortlist = Shortlist(np.stack([np.arange(len(odds))] * 2), np.zeros((len(odds), 1, 3)), np.array(odds))
        return Judge(np.array([1.0, 0, 0, 0]), [], np.array([1.0, 0]), share=0.5).choose(shortlist)[1][0]

    assert first_chance([2.0, -2.0]) == pytest.approx(1 / (1 + np.exp(-2)))
    assert first_chance([2.0] + [-2.0] * 200) < 0.5


def test_a_text_mentions_the_likely_senses_of_its_names_but_not_its_own_article(tiny):
    wiki = WikiPair(tiny, "en", "de").wikis[0]
    snow = np.array([wiki.lexicon.article("Snow")])
    mentioned = _mentions(wiki, snow, ["Snow falls on Vienna and on the blue river."]).indices
    assert {wiki.articles.title[article] for article in mentioned} == {"Vienna", "Danube", "Alder"}


@pytest.mark.parametrize("method", METHODS)
def test_a_wiki_of_pages_without_words_is_searched_like_any_other(tiny, method):
    assert found(tiny, "eo", "en", method=method, rounds=1).links == []


@pytest.mark.parametrize("method", METHODS)
def test_without_a_link_it_tells_of_the_near_misses(tiny, method):
    note = found(tiny, method=method, rounds=1, min_confidence=1).notes[-1]
    count, least = re.search(r"(\d+) near miss.*--min-confidence (.+)\.$", note).groups()
    assert len(found(tiny, method=method, rounds=1, min_confidence=float(least))) == int(count)
