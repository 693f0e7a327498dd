"""`xlexica annotate`, for single documents and for JSON Lines."""

import json
import subprocess
import sys

import numpy as np
import pytest
from click.testing import CliRunner
from distributed import LocalCluster

import xlexica
from xlexica import Failure, LexicaError
from xlexica.annotator import batch, json_lines
from xlexica.cli import application

CITIES = ["Vienna", "Prague", "Madrid", "Lisbon"]


@pytest.fixture
def annotate(sample_dir):
    return lambda *flags: CliRunner().invoke(application(), ["annotate", str(sample_dir), *map(str, flags)])


def replies(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def titles(reply):
    return [annotation["title"] for annotation in reply["annotations"]]


def documents(count):
    return [{"id": number, "text": f"We went to {CITIES[number % 4]}."} for number in range(count)]


def test_the_default_is_a_table(annotate):
    header, row = annotate("--text", "Wien", "--lang", "de", "--output-lang", "en").stdout.splitlines()
    assert (header.split()[:4], row.split()[:4]) == (["start", "end", "text", "title"], ["0", "4", "Wien", "Vienna"])


def test_flags_reach_the_request(annotate):
    flags = "--lang en --span 0:6 --span 8:14 --only-category Rivers --weights --kb wikipedia --format JSON"
    (reply,) = replies(annotate("--text", "Vienna, Danube", *flags.split()))
    assert titles(reply) == [None, "Danube"]
    assert reply["entities"][0]["iri"] == "https://en.wikipedia.org/wiki/Danube"


@pytest.mark.parametrize(
    ("name", "content", "start"),
    [
        ("a.txt", "\ufeffNach\r\nÖsterreich".encode(), 6),
        ("a.HTM", '<meta charset="iso-8859-1"><p>Nach Österreich'.encode("latin-1"), 5),
        ("saved", "\ufeff<!-- saved --><!DOCTYPE html><p>Nach &Ouml;sterreich".encode(), 5),
    ],
)
def test_files_as_users_save_them(annotate, tmp_path, name, content, start):
    (tmp_path / name).write_bytes(content)
    (reply,) = replies(annotate("--file", tmp_path / name, "--lang", "de", "--format", "json"))
    assert [(found["start"], found["title"]) for found in reply["annotations"]] == [(start, "Österreich")]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("", "exactly one of"),
        ("--text a --url b", "exactly one of"),
        ("--text a --endpoint b", "either"),
        ("--text a --format pdf", "json, xml, nif"),
        ("--text a --span one", "0:6"),
        ("--file missing.txt", "cannot read missing.txt"),
        ("--file utf16", "not UTF-8"),
        ("--file utf16 --max-text-mb 0.00001", "limit"),
        ("--jsonl utf16", "UTF-16"),
        ("--jsonl utf16 --lang jp", "de, en, es, zh"),
        ("--jsonl utf16 --format xml", "one document"),
    ],
)
def test_bad_use_gets_one_message(annotate, tmp_path, monkeypatch, flags, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "utf16").write_text('{"text": "Wien"}', encoding="utf-16")
    result = annotate(*flags.split())
    assert (type(result.exception).__mro__.count(LexicaError), result.stdout) == (1, "")
    assert message in str(result.exception)


def test_a_bad_line_gives_an_error_line_and_the_rest_go_on(annotate, tmp_path):
    lines = [
        '\ufeff{"id": "a", "text": "Wien", "source": "news"}'.encode(),
        b"",
        b'{"id": "b", "text": "Wien"',
        b'{"id": 3, "text": "Wien", "lang": "jp"}',
        b'["Wien"]',
        b'{"id": "e", "text": "Wien", "outputLang": "es"}',
        b'{"text": "K\xf6ln"}',
        b'{"text": "' + b"x" * 400_000 + b'"}',
        b"[" * 5000,
        b'{"id": "z", "text": "Wien", "output_lang": "es", "lang": null}',
    ]
    (tmp_path / "in").write_bytes(b"\r\n".join(lines))
    result = annotate("--jsonl", tmp_path / "in", "--lang", "de", "--output-lang", "en", "--max-text-mb", 0.001)
    first, *failed, last = replies(result)
    assert (first["id"], titles(first), last["id"], titles(last)) == ("a", ["Vienna"], "z", ["Viena"])
    assert [line["id"] for line in failed] == [None, 3, None, "e", None, None, None]
    assert [line["error"].partition(":")[0] for line in failed] == [f"line {number}" for number in range(3, 10)]
    assert "7 of 9" in str(result.exception)


@pytest.fixture
def lines(tmp_path, monkeypatch):
    """A file that is cut into many tasks."""
    monkeypatch.setattr(json_lines, "BLOCK_BYTES", 200)
    monkeypatch.setattr(batch, "SMALL_BYTES", 500)
    (tmp_path / "in").write_text("".join(json.dumps(document) + "\n" for document in documents(200)))
    return tmp_path / "in"


def test_workers_answer_in_order(annotate, lines):
    spread = replies(annotate("--jsonl", lines, "--workers", 2))
    assert [(reply["id"], titles(reply)) for reply in spread] == [(n, [CITIES[n % 4]]) for n in range(200)]


def test_a_dask_cluster_gives_the_same_answers(annotate, lines, sample_dir):
    lexica, loopback = xlexica.open(sample_dir), {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, processes=False, protocol="tcp", **loopback) as cluster:
        spread = annotate("--jsonl", lines, "--scheduler", cluster.scheduler_address)
        assert cluster.workers[0].state.executed_count > 10
        many = list(lexica.annotate_many(documents(100), scheduler=cluster.scheduler_address))
    assert spread.stdout == annotate("--jsonl", lines, "--workers", 1).stdout
    assert many == list(lexica.annotate_many(documents(100)))


def test_a_program_can_await_each_reply(sample_dir):
    command = [sys.executable, "-m", "xlexica", "annotate", sample_dir, "--jsonl", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for document in documents(2):
            print(json.dumps(document), file=process.stdin, flush=True)
            assert titles(json.loads(process.stdout.readline())) == [CITIES[document["id"]]]
    assert process.returncode == 0


def test_many_documents_are_drawn_lazily(sample_dir):
    given = iter(["Wien", {"id": 7, "text": 5}, "never read"])
    answers = xlexica.open(sample_dir).annotate_many(given, lang="de", output_lang="en")
    assert next(answers).annotations[0].title == "Vienna"
    assert next(answers) == Failure(7, "invalid request: Expected `str | null`, got `int` - at `$.text`")
    assert next(given) == "never read"


def test_numpys_numbers_serve_as_pythons(sample_dir):
    lexica = xlexica.open(sample_dir)
    plain = lexica.annotate("Wien", lang="de", id=3, spans=[(0, 4)], min_confidence=0.5)
    for spans in (np.array([[0, 4]]), [(np.int64(0), np.int32(4))]):
        assert lexica.annotate("Wien", lang="de", id=np.int64(3), spans=spans, min_confidence=np.float64(0.5)) == plain
