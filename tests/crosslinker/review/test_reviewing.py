"""Decisions are the user's: how they are read, kept and applied. The wikis are model-written."""

import shutil
import threading
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

import xlexica
from support.wikis import build_wikis
from xlexica import crosslinking
from xlexica.cli import application
from xlexica.crosslinker.links import Alignment, Link
from xlexica.crosslinker.review import decisions
from xlexica.lexica_store.build import directory
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.pool import Pool

HEADER = "left_lang\tleft\tright_lang\tright\tdecision\n"


@pytest.fixture
def root(sample_dir, tmp_path):
    return shutil.copytree(sample_dir, tmp_path / "build")


def publish(root, left, right, *pairs, confidence=0.9):
    links = [Link(*pair, confidence, 1, ("Alike.",)) for pair in pairs]
    return crosslinking.publish_links(root, left, right, Alignment(links, "learned", 9))


def served(root):
    return {(link.left, link.right): link for link in Build.open(root).index.predicted.links}


def written(root, text, encoding="utf-8"):
    (path := root.parent / "mine.tsv").write_bytes(text.encode(encoding))
    return path


def review(root, *rows):
    return xlexica.review(root, written(root, HEADER + "".join(row.replace("|", "\t") + "\n" for row in rows)))


def run(*arguments):
    return CliRunner().invoke(application(), list(map(str, arguments)))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffLeft;Right;Decision\r\n\r\nTheory_of_relativity ;relativitätstheorie;YES\r\nGold;Gold;\r\n;;\r\n",
        'Reviewed in May\nleft,right,note,decision\n"Theory of relativity",Relativitätstheorie,"a, b",accepted\n',
        unicodedata.normalize("NFD", HEADER + "EN\t_Theory of relativity\tde\tRelativitätstheorie\taccept"),
        HEADER + "de\tRelativitätstheorie\ten\tTheory of relativity\tno\n"
        "en\tTheory of relativity\tde\tRelativitätstheorie\taccept\n",
    ],
)
def test_decisions_are_read_as_people_save_them(root, text):
    xlexica.review(root, written(root, text), pair=("en", "de"))
    assert decisions.kept(root) == [("en", "Theory of relativity", "de", "Relativitätstheorie", True)]


@pytest.mark.parametrize(
    ("text", "encoding", "message"),
    [
        ("Gold\tGold\taccept\n", "utf-8", "needs a header row"),
        (HEADER + "en\tGold\tde\tGold\tmaybe\n", "utf-8", "line 2: the decision is 'maybe'"),
        (HEADER + "en\tGold\tde\tGold\tyes\nen\tGolt\tde\tGold\tno\n", "utf-8", "line 3: there is no article 'Golt'"),
        (HEADER + "en\tGold\tit\tOro\tno\n", "utf-8", "line 2: language 'it' is not in this build"),
        (HEADER + "en\tGold\ten\tSeine\tno\n", "utf-8", "both articles are in en"),
        (HEADER + "en Gold de Gold no\n", "utf-8", "line 2"),
        ("left,right,decision\nParis, Texas,Gold,no\n", "utf-8", "line 2: there are more cells"),
        (HEADER, "utf-16", "mine.tsv is not UTF-8"),
        (HEADER, "utf-16-le", "mine.tsv is not UTF-8"),
        (HEADER + "en\tZurich\tde\tZürich\tyes\n", "cp1252", "mine.tsv is not UTF-8"),
        (HEADER + "en\tGold\tde\tGold\t\n", "utf-8", "holds no decision"),
        ("left,right,decision,decision\nGold,Gold,no,\n", "utf-8", "two columns are called decision"),
    ],
)
def test_a_bad_decisions_file_changes_nothing(sample_dir, tmp_path, text, encoding, message):
    with pytest.raises(LexicaError, match=message):
        xlexica.review(sample_dir, written(tmp_path / "build", text, encoding), pair=("en", "de"))
    assert not (sample_dir / "decisions.tsv").exists()


def test_a_review_changes_the_links_that_it_names_and_can_be_undone(root):
    publish(root, "en", "de", ("Gold", "Gold"), ("Tagus", "Tajo"), ("River Aire", "Spree"), confidence=0.2)
    publish(root, "es", "en", ("Oro", "Gold"))
    before, lexica = served(root), xlexica.open(root)
    path = written(
        root, "left;right;decision\nTajo;Tagus;accept\nSpree;River Aire;reject\nEiffelturm;Eiffel Tower;yes\n"
    )
    assert "--pair" in str(run("review", root, path).exception)
    assert "2 accepted, 1 rejected. Links in service: 4." in run("review", root, path, "--pair", "de", "en").stderr
    after = served(root)
    assert after.pop(("Tagus", "Tajo")).evidence == ("Accepted in a decisions file.", "Alike.")
    assert after.pop(("Eiffel Tower", "Eiffelturm")).confidence == 1
    assert after == {pair: before[pair] for pair in [("Gold", "Gold"), ("Oro", "Gold")]}

    build = Build.open(root)
    assert lexica.review(path, pair=("de", "en")).accepted == 2
    assert build.is_in_service()
    assert lexica.query("ASK { dbr:Eiffel_Tower owl:sameAs <http://de.dbpedia.org/resource/Eiffelturm> }")
    undone = review(root, "en|Tagus|de|Tajo|undo", "en|River Aire|de|Spree|undo", "en|Eiffel Tower|de|Eiffelturm|undo")
    assert "Reversed your earlier decision on 3 pairs" in undone.notes[0]
    assert served(root) == before


@pytest.mark.parametrize("searching", [False, True])
def test_accepted_links_go_first_whatever_pair_the_command_names(root, searching):
    publish(root, "de", "en", ("Tajo", "Tagus"), confidence=0.6)
    publish(root, "de", "zh", ("Tajo", "塔霍河"))
    path = written(
        root, HEADER + "de\tTajo\ten\tTagus\taccept\nen\tTagus\tzh\t塔霍河\treject\nes\tOro\tde\tGold\tyes\n"
    )
    if searching:
        notes = xlexica.crosslink(root, "en", "zh", decisions=path, publish=True, pool=Pool(1)).notes
    else:
        notes = xlexica.review(root, path).notes
    assert "Held back 1 pair (Tajo = 塔霍河) because you rejected the pair." in notes
    assert served(root)["Tajo", "Tagus"].method == served(root)["Oro", "Gold"].method == "accepted"
    assert not [pair for pair in served(root) if "塔霍河" in pair]


def test_a_search_for_a_review_or_by_the_doubtful_method_keeps_the_published_links(root):
    publish(root, "en", "de", ("River Aire", "Spree"), ("Gold", "Gold"), ("Seine", "Moldau"), confidence=0.1)
    search = ["crosslink", root, "en", "de", "--publish", "--workers", 1]
    before = served(root)
    assert "An earlier run found" in run(*search, "--method", "wang", "--rounds", 1).stderr
    assert served(root).items() > before.items()
    run(*search, "--decisions", written(root, HEADER + "en\tGold\tde\tGold\treject\n"))
    assert served(root)["River Aire", "Spree"] == before["River Aire", "Spree"]
    assert ("Gold", "Gold") not in served(root)
    run(*search, "--rounds", 1)
    assert ("River Aire", "Spree") not in served(root)


def test_the_kept_file_only_grows_and_in_its_own_layout(root):
    mine = "\ufeffMay\r\nNote;decision;left_lang;left;right_lang;right\r\n"
    mine += "ask;;en;Seine;de;Seine\r\nsure;yes;en;Gold;de;Gold"
    (elsewhere := root.parent / "kept.csv").write_bytes(mine.encode())
    (root / "decisions.tsv").symlink_to(elsewhere)
    assert "1 accepted" in run("review", root).stderr
    assert (elsewhere.read_bytes(), set(served(root))) == (mine.encode(), {("Gold", "Gold")})
    review(root, "de|Gold|en|Gold|accept", "en|Tagus|de|Tajo|reject")
    assert elsewhere.read_bytes() == f"{mine}\r\n;reject;en;Tagus;de;Tajo\r\n".encode()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("left;right;confidence;decision\nGold;Gold;0,9;accept\n", "utf-8"),
        ("left\tright\tdecision\nZürich\tZurich\taccept\n", "cp1252"),
        ("left\tright\tdecision\nGold\tGold\taccept\n", "utf-16"),
        ("left\tright\tnote\nGold\tGold\task again\n", "utf-8"),
        ("left\tright\nGold\tGold\tx\n", "utf-8"),
        ("Gold,Gold,Reject\r\n", "utf-8"),
    ],
)
def test_no_output_overwrites_a_review(sample_dir, tmp_path, text, encoding):
    path = written(tmp_path / "build", text, encoding)
    assert "would be overwritten" in str(run("crosslink", sample_dir, "de", "en", "--out", path).exception)
    with pytest.raises(LexicaError, match=r"mine\.tsv .*your decisions"):
        Alignment([], "learned", 0).write_tsv(path)
    assert path.read_bytes() == text.encode(encoding)


def test_a_table_without_verdicts_is_replaced(tmp_path):
    found = Alignment([Link('"Yes"', "No", 1.0, 0, ("Both give yes; no.",))], "learned", 0)
    (path := tmp_path / "links.tsv").write_text("left\tright\tdecision\nGold\tGold\t\n")
    for _ in range(2):
        found.write_tsv(path)
    assert path.read_text() == "".join(found.rows())


def test_publishes_wait_for_the_lock_and_none_is_lost(root):
    pairs = {("en", "de"): ("Tagus", "Tajo"), ("en", "es"): ("Gold", "Oro"), ("zh", "en"): ("长江", "Yangtze")}
    with ThreadPoolExecutor(3) as threads:
        with directory.writing(root):
            runs = [threads.submit(publish, root, *languages, pair) for languages, pair in pairs.items()]
            threading.Event().wait(0.2)
            assert not any(each.done() for each in runs)
        assert all(each.result()[0].startswith("Published 1 link ") for each in runs)
    assert set(served(root)) == set(pairs.values())


def test_a_verdict_given_during_a_search_outranks_its_result(root):
    found, put_into_service = crosslinking.search(root, "en", "de", "learned", 1, None, None, Pool(1))
    assert ("Gold", "Gold") in {(link.left, link.right) for link in found}
    review(root, "en|Gold|de|Gold|reject", "en|Seine|de|Moldau|accept")
    put_into_service()
    assert served(root).keys() & {("Gold", "Gold"), ("Seine", "Moldau"), ("Seine", "Seine")} == {("Seine", "Moldau")}


def test_verdicts_hold_in_a_build_that_was_shipped_without_its_decisions(root):
    publish(root, "en", "de", ("Gold", "Gold"), ("Tagus", "Tajo"))
    review(root, "en|Gold|de|Gold|reject", "en|Tagus|de|Tajo|accept")
    (root / "decisions.tsv").unlink()
    publish(root, "en", "es", ("Gold", "Oro"))
    assert {pair: link.method for pair, link in served(root).items()} == {
        ("Tagus", "Tajo"): "accepted",
        ("Gold", "Oro"): "learned",
    }


def test_links_wait_for_their_language_and_accepted_ones_follow_a_rename(tmp_path, capsys):
    en, de = dict.fromkeys(("Ash", "Elm", "Oak"), "A tree."), dict.fromkeys(("Esche", "Ulme", "Eiche"), "Ein Baum.")
    root = build_wikis(tmp_path, {"en": en, "de": de}).root
    publish(root, "en", "de", *zip(en, de, strict=True))
    review(root, "en|Ash|de|Esche|accept")
    next((tmp_path / "dumps").glob("dewiki*")).unlink()

    (kept := root / "decisions.tsv").write_bytes((readable := kept.read_bytes()).decode().encode("utf-16"))
    with pytest.raises(LexicaError, match=r"decisions\.tsv is not UTF-8"):
        build_wikis(tmp_path, {})
    assert not list(root.glob("drafts/*"))
    kept.write_bytes(readable)

    build_wikis(tmp_path, {}, verbose=True)
    assert "Set 3 links aside until de is built again." in capsys.readouterr().err
    assert not served(root)
    review(root, "en|Oak|de|Eiche|reject")
    build_wikis(tmp_path, {"de": de | {"Esche": "#REDIRECT [[Eschen]]", "Eschen": "Bäume."}})
    assert {pair: link.method for pair, link in served(root).items()} == {
        ("Ash", "Eschen"): "accepted",
        ("Elm", "Ulme"): "learned",
    }


def test_unreadable_decisions_stop_a_rebuild_before_its_work(tmp_path):
    root = build_wikis(tmp_path, {"en": {"Oslo": "A port."}}).root
    (root / decisions.FILE).write_text(HEADER, encoding="utf-16")
    scans = sorted((root / "scans").iterdir())
    with pytest.raises(LexicaError, match=r"decisions\.tsv is not UTF-8"):
        build_wikis(tmp_path, {"en": {"Bergen": "A port."}})
    assert sorted((root / "scans").iterdir()) == scans
