import hashlib
import json
import os
import re
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from support.dumpsite import TABLES, dump_site
from xlexica.lexica_builder.download import client, download
from xlexica.runtime.errors import LexicaError

ARTICLES = Random(0).randbytes(300_000)
NAME = "kwwiki-20270101-pages-articles.xml.bz2"
WHOLE = {"articlesdump": {"pages-articles.xml.bz2": ARTICLES}}
JOBS = WHOLE | {job: {ending: ending.encode()} for job, ending in TABLES.items()}
PARTS = {f"pages-articles{n}.xml-p{n}0p{n}9.bz2": b"part %d" % n for n in (10, 2, 1)}


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setattr(client, "FIRST_PAUSE_SECONDS", 0)
    with dump_site() as site:
        site.add_run("kwwiki", "20270101", JOBS)
        yield site


@pytest.fixture
def fetch(site, tmp_path):
    return lambda *languages, **options: download(languages or ["kw"], site.url, tmp_path, **options)


def names(paths):
    return [path.name for path in paths]


def tables(date):
    return [f"kwwiki-{date}-{ending}" for ending in TABLES.values()]


def ranges(site):
    return [headers["Range"] for path, headers, _ in site.requests if path.endswith(NAME)]


def test_fetches_articles_tables_and_site_information_and_nothing_else(site, fetch, capsys):
    site.add_run("kwwiki", "20261201", JOBS)
    site.add_run("kwwiki", "20270101", JOBS | {"pagelinkstable": {"pagelinks.sql.gz": b"large"}})
    paths = fetch()
    assert names(paths) == [NAME, *tables("20270101")]
    assert [path.read_bytes() for path in paths] == [ARTICLES, *(ending.encode() for ending in TABLES.values())]
    assert sorted(paths[0].parent.iterdir()) == sorted(paths)
    out, err = capsys.readouterr()
    assert not out
    assert f"300.0 kB  {NAME}" in err
    assert "needs 300.1 kB of disk" in err


def test_every_request_says_who_asks(site, fetch, monkeypatch):
    monkeypatch.setenv("XLEXICA_CONTACT", "ops@example.org\r\nX: ü")
    fetch()
    (agent,) = {headers["User-Agent"] for _, headers, _ in site.requests}
    assert re.fullmatch(r"xlexica/\S+ \(ops@example.org%0D%0AX: %C3%BC\) python-requests/\S+", agent)


@pytest.mark.parametrize("job", ["articlesdump", "langlinkstable"])
@pytest.mark.parametrize("status", ["waiting", "in-progress", "failed"])
def test_an_unfinished_run_gives_way_to_the_one_before(site, fetch, capsys, job, status):
    site.add_run("kwwiki", "20270201", JOBS, {job: status})
    assert names(fetch()) == [NAME, *tables("20270101")]
    assert "not finished yet: 20270201" in capsys.readouterr().err


@pytest.mark.parametrize("status", [None, b'{"jobs": {"artic', b"<html>Sign in</html>", b'{"jobs": []}'])
def test_a_run_without_a_readable_status_is_unfinished(site, fetch, status):
    site.files["/kwwiki/20270201/dumpstatus.json"] = status
    assert fetch()[0].name == NAME


def test_no_finished_run_is_an_error(site, fetch):
    site.add_run("kwwiki", "20270101", JOBS, {"articlesdump": "in-progress"})
    with pytest.raises(LexicaError, match=r"no dump of kwwiki .* is finished"):
        fetch()


def test_a_skipped_table_is_not_waited_for(site, fetch, capsys):
    site.add_run("kwwiki", "20270101", JOBS, {"langlinkstable": "skipped"})
    assert names(fetch()) == [NAME, *tables("20270101")[1:]]
    assert "will lack what is in langlinks.sql.gz" in capsys.readouterr().err


@pytest.mark.parametrize(
    "jobs",
    [
        {"articlesdump": PARTS, "articlesdumprecombine": WHOLE["articlesdump"]},
        {"articlesdump": PARTS | WHOLE["articlesdump"]},
        {"articlesdump": PARTS, "articlesmultistreamdump": {"pages-articles-multistream.xml.bz2": ARTICLES}},
    ],
)
def test_parts_come_in_order_and_without_the_recombined_file(site, fetch, jobs):
    site.add_run("kwwiki", "20270101", jobs)
    assert [path.read_bytes() for path in fetch()] == [b"part 1", b"part 2", b"part 10"]


def test_multistream_serves_when_it_is_done_first(site, fetch):
    multistream = {"pages-articles-multistream.xml.bz2": ARTICLES, "pages-articles-multistream-index.txt.bz2": b"1:1:A"}
    site.add_run("kwwiki", "20270101", WHOLE | {"articlesmultistreamdump": multistream}, {"articlesdump": "waiting"})
    assert names(fetch()) == ["kwwiki-20270101-pages-articles-multistream.xml.bz2"]


def test_a_newer_content_export_is_taken_with_the_newest_finished_tables(site, fetch):
    site.add_run("kwwiki", "20270201", JOBS, {"articlesdump": "in-progress"})
    site.add_export("kwwiki", "2027-02-01", {"p10p99": b"second", "p2p9": ARTICLES})
    site.add_export("kwwiki", "2027-03-01", {"p2p9": b"early"}, finished=False)
    paths = fetch()
    assert names(paths) == ["kwwiki-2027-02-01-p2p9.xml.bz2", "kwwiki-2027-02-01-p10p99.xml.bz2", *tables("20270201")]
    assert paths[0].read_bytes() == ARTICLES


def test_a_dated_run_wins_over_an_export_of_its_day(site, fetch):
    site.add_export("kwwiki", "2027-01-01", {"p1p9": b"all namespaces"})
    assert fetch()[0].name == NAME


def test_a_site_with_exports_alone_serves(site, fetch):
    site.add_export("gdwiki", "2027-01-01", {"p1p9": ARTICLES})
    assert [path.read_bytes() for path in fetch("gd")] == [ARTICLES]


@pytest.mark.parametrize(
    ("typed", "wiki"),
    [("zh-yue", "zh_yuewiki"), ("be-tarask", "be_x_oldwiki"), (" DE", "dewiki"), ("gdwiki", "gdwiki")],
)
def test_codes_become_database_names_once_each(site, fetch, typed, wiki):
    site.add_run(wiki, "20270101", WHOLE)
    assert names(fetch(typed, "", typed)) == [f"{wiki}-20270101-pages-articles.xml.bz2"]


@pytest.mark.parametrize(
    ("lang", "message"), [("xx", "lists no dumps of xxwiki"), ("../kw", "not a Wikipedia's language code")]
)
def test_an_unknown_language_fails_before_any_dump_is_fetched(site, fetch, lang, message):
    with pytest.raises(LexicaError, match=message):
        fetch("kw", lang)
    assert ranges(site) == []


def test_a_dropped_connection_resumes_as_long_as_it_gains(site, fetch):
    site.faults[NAME] = ["drop"] * 10
    assert fetch()[0].read_bytes() == ARTICLES
    assert ranges(site)[:3] == [None, "bytes=150000-", "bytes=225000-"]


def test_a_server_without_ranges_starts_over(site, fetch):
    site.faults[NAME] = ["drop", "ignore range"]
    assert fetch()[0].read_bytes() == ARTICLES
    assert len(ranges(site)) == 2


def test_the_next_run_resumes_one_that_gave_up(site, fetch):
    site.faults[NAME] = ["drop", *[(503, {})] * (client.ATTEMPTS - 1)]
    with pytest.raises(LexicaError, match=f"{NAME} in 8 attempts: HTTP 503"):
        fetch()
    assert fetch()[0].read_bytes() == ARTICLES
    assert ranges(site).count(None) == 1


def test_a_429_is_waited_out(site, fetch):
    site.faults[NAME] = [(429, {"Retry-After": "1"})]
    site.faults["dumpstatus.json"] = [(429, {"Retry-After": "soon"})]
    assert fetch()[0].read_bytes() == ARTICLES
    refused, served = [moment for path, _, moment in site.requests if path.endswith(NAME)]
    assert served - refused >= 1


@pytest.mark.parametrize(
    ("fault", "message"), [((429, {"Retry-After": "3600"}), "pause of 60 minutes"), ((403, {}), "answered HTTP 403")]
)
def test_a_refusal_is_not_retried(site, fetch, fault, message):
    site.faults[NAME] = [fault]
    with pytest.raises(LexicaError, match=message):
        fetch()
    assert len(ranges(site)) == 1


def test_a_damaged_transfer_is_fetched_again(site, fetch):
    site.faults[NAME] = ["damage"]
    assert fetch()[0].read_bytes() == ARTICLES


@pytest.mark.parametrize(
    "served", [ARTICLES[::-1], ARTICLES + b"more", ARTICLES[:1000]], ids=["other", "long", "short"]
)
def test_a_wrong_checksum_names_the_file_and_keeps_none_of_it(site, fetch, tmp_path, served):
    site.files[f"/kwwiki/20270101/{NAME}"] = served
    with pytest.raises(LexicaError, match=f"{NAME} came twice with a sha1 checksum"):
        fetch()
    assert not list(tmp_path.rglob("*pages-articles*"))


def test_a_file_is_never_taken_without_a_checksum(site, fetch):
    site.add_run("kwwiki", "20270101", WHOLE, sums=())
    with pytest.raises(LexicaError, match="is finished"):
        fetch()
    site.files["/kwwiki/20270101/kwwiki-20270101-sha1sums.txt"] = (
        f"{hashlib.sha1(ARTICLES).hexdigest()}  {NAME}\n".encode()
    )
    assert fetch()[0].read_bytes() == ARTICLES


def test_md5_is_checked_where_there_is_no_sha1(site, fetch):
    site.add_run("kwwiki", "20270101", WHOLE, sums=["md5"])
    site.faults[NAME] = ["damage"]
    assert fetch()[0].read_bytes() == ARTICLES


def test_the_cache_spares_sound_files_only(site, fetch):
    first = fetch()
    assert fetch() == first
    assert len(ranges(site)) == 1
    first[0].write_bytes(ARTICLES[::-1])
    assert fetch()[0].read_bytes() == ARTICLES


def test_two_downloads_at_once_share_the_files_and_the_connection_limit(site, fetch):
    site.delay = 0.05
    with ThreadPoolExecutor() as threads:
        one, other = threads.map(fetch, ["kw", "kw"])
    assert one == other
    assert len(ranges(site)) == 1
    assert site.most_waiting <= 2


def test_too_little_disk_is_said_before_the_start(site, fetch):
    path = "/kwwiki/20270101/dumpstatus.json"
    status = json.loads(site.files[path])
    status["jobs"]["articlesdump"]["files"][NAME]["size"] = 10**18
    site.files[path] = json.dumps(status).encode()
    with pytest.raises(LexicaError, match=r"needs 1\.0 EB of disk"):
        fetch()
    assert ranges(site) == []


def test_the_caller_hears_the_size_before_the_start(site, fetch):
    heard = []
    fetch(check=lambda size: heard.append((size, ranges(site))))
    assert heard == [(len(ARTICLES), [])]


def test_a_name_from_the_site_cannot_leave_the_cache(site, fetch):
    site.add_run(
        "kwwiki", "20270101", {"articlesdump": {"/../../pages-articles.xml.bz2": b"x"} | WHOLE["articlesdump"]}
    )
    assert names(fetch()) == [NAME]


def test_a_site_that_is_down_is_named_without_its_password(site, tmp_path, capsys):
    site.shutdown()
    site.server_close()
    with pytest.raises(LexicaError, match=f"{site.url}/kwwiki/ in 3 attempts: .*refused") as error:
        download(["kw"], site.url.replace("//", "//me:secret@"), tmp_path)
    assert "secret" not in str(error.value) + capsys.readouterr().err


def test_a_mirror_that_is_no_url_and_a_cache_that_is_no_folder_are_explained(site, tmp_path):
    with pytest.raises(LexicaError, match="must be an http"):
        download(["kw"], str(tmp_path), tmp_path)
    (tmp_path / "file").touch()
    with pytest.raises(LexicaError, match="cannot keep downloads in"):
        download(["kw"], site.url, tmp_path / "file")


def test_each_table_is_the_newest_that_is_finished(site, fetch, capsys):
    """Wikimedia finishes the SQL tables on the first day, the articles on the third, and the site information last."""
    site.add_run("kwwiki", "20270201", JOBS, {"articlesdump": "waiting", "namespaces": "waiting"})
    site.add_export("kwwiki", "2027-02-01", {"p2p9": ARTICLES})
    expected = [*tables("20270201")[:3], tables("20270101")[3]]
    assert names(fetch())[1:] == expected
    assert "siteinfo-namespaces.json.gz is of 20270101" in capsys.readouterr().err
    site.add_run("kwwiki", "20270201", JOBS, {"namespaces": "waiting"})
    assert names(fetch()) == ["kwwiki-20270201-pages-articles.xml.bz2", *expected]


def test_an_unfinished_build_keeps_its_dump_while_that_can_be_had(site, fetch, tmp_path):
    first = fetch(choice=(choice := tmp_path / "choice"))
    site.add_run("kwwiki", "20270201", JOBS)
    assert fetch(choice=choice) == first
    first[0].unlink(), site.files.pop(f"/kwwiki/20270101/{NAME}")
    with pytest.raises(LexicaError, match="HTTP 404"):
        fetch(choice=choice)
    assert "20270201" in fetch(choice=choice)[0].name
    site.add_run("kwwiki", "20270301", JOBS)
    os.utime(choice, (0, 0))
    assert "20270301" in fetch(choice=choice)[0].name


def test_a_mirror_may_keep_its_runs_beside_the_exports(site, fetch):
    site.files = {f"/dumps{path}": content for path, content in site.files.items()}
    site.add_export("kwwiki", "2027-02-01", {"p2p9": ARTICLES})
    heard = []
    assert names(fetch(check=heard.append)) == ["kwwiki-2027-02-01-p2p9.xml.bz2", *tables("20270101")]
    assert heard == [165_000]  # the other namespaces take no room in the build
