"""Files and folders in, tables out."""

import csv
import io
import json
import pickle
import sys
import zipfile

import pandas as pd
import pyarrow as pa
import pytest
import requests
from click.testing import CliRunner

import xlexica
from support.documents import write_docx, write_pdf
from xlexica import LexicaError
from xlexica.annotator import batch, files, json_lines
from xlexica.cli import application


@pytest.fixture
def annotate(sample_dir):
    return lambda *flags: CliRunner().invoke(application(), ["annotate", str(sample_dir), *map(str, flags)])


@pytest.fixture(scope="module")
def lexica(sample_dir):
    return xlexica.open(sample_dir)


@pytest.fixture
def news(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / "news" / "May").mkdir(parents=True)
    (folder / "a.TXT").write_text("\ufeffWir fuhren nach Wien.\r\n", encoding="utf-8")
    (folder / "b.html").write_text("<nav>Berlin</nav><p>Wir fuhren nach Prag.</p>", encoding="utf-8")
    write_pdf(folder.parent / "c.pdf", ["Wir fuhren nach Öster-", "reich."], ["Dann kam Madrid."])
    write_docx(folder.parent / "d.docx", "Wir fuhren nach Lissabon.", "Wir sahen die Donau.")
    for name in ("photo.jpg", ".hidden.txt", "~$d.docx"):
        (folder.parent / name).write_text("Berlin")
    return folder.parent.relative_to(tmp_path)


def table(result):
    assert result.stdout_bytes.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(result.stdout_bytes.decode("utf-8-sig"))))


@pytest.mark.parametrize("processes", [False, True])
def test_a_folder_becomes_a_table_and_a_bad_file_fails_alone(annotate, news, monkeypatch, processes):
    monkeypatch.setattr(batch, "SMALL_BYTES", 0 if processes else 10**9)
    (news / "broken.pdf").write_bytes(b"%PDF-1.4 and no more")
    result = annotate("--file", news, "--lang", "de", "--output-lang", "en", "--format", "csv", "--workers", 2)
    assert [(row["document"], row["title"], row["type"]) for row in table(result)] == [
        ("news/May/a.TXT", "Vienna", "Place"),
        ("news/May/b.html", "Prague", "Place"),
        ("news/c.pdf", "Austria", "Place"),
        ("news/c.pdf", "Madrid", "Place"),
        ("news/d.docx", "Lisbon", "Place"),
        ("news/d.docx", "Danube", "Place"),
    ]
    assert "1 with .jpg" in result.stderr
    assert "news/broken.pdf cannot be read as a PDF" in result.stderr
    assert str(result.exception) == "1 of 5 files failed"


def test_each_file_is_answered_and_extracted_text_comes_with_its_offsets(annotate, news):
    both = "--file", news / "c.pdf", "--file", news / "d.docx", "--lang", "de"
    replies = [json.loads(line) for line in annotate(*both, "--format", "json").stdout.splitlines()]
    assert [reply["id"] for reply in replies] == ["news/c.pdf", "news/d.docx"]
    replies.append(json.loads(annotate(*both[2:], "--format", "json").stdout))
    spans = [reply["text"][found["start"] : found["end"]] for reply in replies for found in reply["annotations"]]
    assert spans == ["Österreich", "Madrid", "Lissabon", "Donau", "Lissabon", "Donau"]
    assert [line for line in annotate(*both).stdout.splitlines() if ":" in line[-1:]] == ["news/c.pdf:", "news/d.docx:"]


def test_files_that_cannot_be_read_say_why(tmp_path, news, monkeypatch):
    write_pdf(tmp_path / "scan.pdf", [])
    (tmp_path / "old.doc").write_bytes(b"\xd0\xcf\x11\xe0\xa1")
    with zipfile.ZipFile(tmp_path / "sheet.docx", "w") as archive:
        archive.writestr("a", "b")
    causes = {"scan.pdf": "OCR", "old.doc": "old or encrypted Office", "sheet.docx": "no Word document"}
    for name, cause in causes.items():
        with pytest.raises(LexicaError, match=cause):
            files.read(tmp_path / name, 1000)
    with pytest.raises(LexicaError, match="larger than the limit"):
        files.read(news / "d.docx", 10)
    for module, name in (("pypdfium2", "c.pdf"), ("docx", "d.docx")):
        monkeypatch.setitem(sys.modules, module, None)
        with pytest.raises(LexicaError, match=r"xlexica\[documents\]"):
            files.read(news / name, 1000)


OWN = {"source": "=1+1", "url": "https://example.org/a", "title": "News", "build": 7, "tags": ["a", {"b": None}]}


def test_own_keys_come_back_in_json_lines_and_over_http(annotate, tmp_path, server):
    asked = [{"text": "Wien", "lang": "de", **OWN}, {"text": "Wien", "lang": "x1", "source": "wire"}]
    (tmp_path / "in").write_text("".join(json.dumps(each) + "\n" for each in asked))
    lines = [json.loads(line) for line in annotate("--jsonl", tmp_path / "in").stdout.splitlines()]
    for reply, failed in (lines, requests.post(f"{server.url}/annotate?format=json", json=asked).json()):
        assert {key: reply[key] for key in OWN} | reply["own"] == OWN
        assert reply["annotations"][0]["title"] == "Wien"
        assert (sorted(failed), failed["source"], "format" in reply) == (["error", "id", "source"], "wire", False)


def test_a_table_has_own_keys_as_inert_text_however_late_they_come(annotate, tmp_path, monkeypatch):
    monkeypatch.setattr(json_lines, "BLOCK_BYTES", 200)
    asked = [{"id": "@a", "text": "Wien", **OWN}, *[{"text": ""}] * 20, {"id": 2**60, "text": "Prag", "late": 1}]
    (tmp_path / "in").write_text("".join(json.dumps(each) + "\n" for each in asked))
    first, last = table(annotate("--jsonl", tmp_path / "in", "--lang", "de", "--format", "csv"))
    shown = [first[name] for name in ("document", "source", "title", "document_title", "tags", "other")]
    assert shown == ["'@a", "'=1+1", "Wien", "News", '["a",{"b":null}]', ""]
    assert (last["document"], last["other"]) == (str(2**60), '{"late":1}')


def test_one_text_as_csv_over_http(server):
    reply = requests.get(f"{server.url}/annotate", {"text": "Wien", "lang": "de"}, headers={"Accept": "text/csv"})
    assert reply.content.decode("utf-8-sig").splitlines()[1].startswith(',0,4,"Wien","Wien","de"')


def test_a_dataframe_goes_in_and_replies_become_one(lexica):
    day = pd.Timestamp("2027-01-02")
    frame = pd.DataFrame({"text": ["Wien", None, "Prag"], "day": day, "lang": ["de", "de", None]}, index=[*"abc"])
    mentions = pd.DataFrame(xlexica.rows(lexica.annotate_many(frame, lang="de", output_lang="en")))
    assert mentions.document.tolist() == ["a", "b", "c"]
    assert mentions.title.dropna().tolist() == ["Vienna", "Prague"]
    assert (mentions.error.notna().tolist(), {*mentions.day}) == ([False, True, False], {day})
    (reply,) = lexica.annotate_many(pa.table({"text": ["Wien"], "page": [3]}), lang="de")
    assert (reply.id, reply.own, reply.annotations[0].title) == (0, {"page": 3}, "Wien")
    with pytest.raises(LexicaError, match="needs a column called text, html or url, but has: body"):
        list(lexica.annotate_many(pd.DataFrame({"body": ["Wien"]})))


def test_python_reads_folders_and_a_lexica_can_be_pickled(lexica, news):
    lexica.lookup("Wien")
    copy = pickle.loads(pickle.dumps(lexica))
    found = [(row["document"], row["text"]) for row in xlexica.rows(copy.annotate_many(news / "May", lang="de"))]
    assert found == [("news/May/a.TXT", "Wien"), ("news/May/b.html", "Prag")]
    assert copy.names("Wien") == lexica.names("http://dbpedia.org/resource/Vienna") == copy.names("vienna")
