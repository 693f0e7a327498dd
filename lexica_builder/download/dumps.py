"""Which files make up a wiki's newest finished dump.

The site has two layouts. A dated run has articles, SQL tables and site information, and a status file. A content
export has XML alone, with all namespaces, so it is taken only when it is newer, and borrows the tables of a dated run.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import msgspec

from xlexica.lexica_builder.download.client import Client, RemoteFile
from xlexica.runtime.errors import LexicaError

EXPORTS = "other/mediawiki_content_current"
# Each of these jobs holds all the articles; the first that is done is taken.
ARTICLE_JOBS = ("articlesdump", "articlesmultistreamdump", "articlesdumprecombine", "articlesmultistreamdumprecombine")
TABLE_JOBS = {
    "langlinkstable": "langlinks.sql.gz",
    "pagepropstable": "page_props.sql.gz",
    "redirecttable": "redirect.sql.gz",
    "namespaces": "siteinfo-namespaces.json.gz",
}
# Editions whose database keeps an older code.
RENAMED = {
    "be_tarask": "be_x_old",
    "gsw": "als",
    "lzh": "zh_classical",
    "nan": "zh_min_nan",
    "nb": "no",
    "rup": "roa_rup",
    "sgs": "bat_smg",
    "vro": "fiu_vro",
    "yue": "zh_yue",
}


@dataclass
class RemoteDump:
    wiki: str  # the database name, such as "enwiki"
    date: str  # as its layout spells it
    files: list[RemoteFile]
    notes: list[str]


class _File(msgspec.Struct):
    size: int | None = None
    sha1: str | None = None
    md5: str | None = None


class _Job(msgspec.Struct):
    status: str = ""
    files: dict[str, _File] = {}


class _Status(msgspec.Struct):
    jobs: dict[str, _Job]


def database(lang: str) -> str:
    code = lang.strip().lower().replace("-", "_").removesuffix("wiki")
    if not re.fullmatch(r"[a-z][a-z0-9_]{1,30}", code):
        raise LexicaError(f"{lang!r} is not a Wikipedia's language code; give codes such as en,de,zh-yue")
    return RENAMED.get(code, code) + "wiki"


def newest(client: Client, wiki: str) -> RemoteDump:
    run_dates = _dates(client.text(f"{wiki}/"), r"\d{8}")
    export_dates = _dates(client.text(f"{EXPORTS}/{wiki}/", absent=(403, 404)), r"\d{4}-\d\d-\d\d")
    if not run_dates and not export_dates:
        raise LexicaError(f"{client.site} lists no dumps of {wiki}; check the language code and the mirror's URL")

    dump, tables, tables_date = None, None, None
    for run in _runs(client, wiki, run_dates):
        its_tables = run.tables()
        if tables is None:
            tables, tables_date = its_tables, run.date
        if its_tables is not None and (articles := run.articles()):
            dump = RemoteDump(wiki, run.date, articles + its_tables, [])
            break
    for date in export_dates:
        if (not dump or _day(date) > dump.date) and (articles := _export(client, wiki, date)):
            dump = RemoteDump(
                wiki, date, articles + (tables or []), [f"the tables are of {tables_date}"] if tables else []
            )
            break
    if not dump:
        raise LexicaError(f"no dump of {wiki} at {client.site} is finished; try again later, or another mirror")

    if later := sorted({_day(date) for date in run_dates + export_dates if _day(date) > _day(dump.date)}):
        dump.notes.append(f"not finished yet: {', '.join(later)}")
    if lacking := [name for name in TABLE_JOBS.values() if not any(file.name.endswith(name) for file in dump.files)]:
        dump.notes.append(f"the build will lack what is in {', '.join(lacking)}, which the site does not offer")
    return dump


@dataclass
class _Run:
    client: Client
    wiki: str
    date: str
    jobs: dict[str, _Job]

    def articles(self) -> list[RemoteFile] | None:
        pattern = rf"{self.wiki}-{self.date}-pages-articles(?:-multistream)?(\d*)\.xml(-p\d+p\d+)?\.bz2"
        for job in (self.jobs[name] for name in ARTICLE_JOBS if name in self.jobs):
            matches = [match for name in job.files if (match := re.fullmatch(pattern, name))]
            parts = [match for match in matches if any(match.groups())]
            if files := self._files(job, _in_order([match[0] for match in parts or matches])):
                return files
        return None

    def tables(self) -> list[RemoteFile] | None:
        """None until they are all done. A job that this wiki never runs is not waited for."""
        tables = []
        for name, ending in TABLE_JOBS.items():
            if (job := self.jobs.get(name)) and job.status != "skipped":
                if not (files := self._files(job, [f"{self.wiki}-{self.date}-{ending}"])):
                    return None
                tables += files
        return tables

    def _files(self, job: _Job, names: list[str]) -> list[RemoteFile] | None:
        """None unless the job is done and every file has a published checksum."""
        if job.status != "done":
            return None
        folder, files, sums = f"{self.wiki}/{self.date}", [], None
        for name in names:
            file = job.files.get(name, _File())
            if not file.sha1 and not file.md5:  # some mirrors copy the status before the checksums are in it
                sums = sums or _checksums(self.client.text(f"{folder}/{self.wiki}-{self.date}-sha1sums.txt"))
                file.sha1 = sums.get(name)
            if not (checksum := file.sha1 or file.md5):
                return None
            path = f"{folder}/{name}"
            files.append(
                RemoteFile(path, file.size or self.client.size(path), "sha1" if file.sha1 else "md5", checksum)
            )
        return files


def _runs(client: Client, wiki: str, dates: list[str]) -> Iterator[_Run]:
    for date in dates:
        try:
            status = msgspec.json.decode(client.text(f"{wiki}/{date}/dumpstatus.json"), type=_Status)
        except msgspec.DecodeError:  # not there yet, or caught while it was being written
            continue
        yield _Run(client, wiki, date, status.jobs)


def _export(client: Client, wiki: str, date: str) -> list[RemoteFile]:
    """SHA256SUMS is written last, so an unfinished export has no files."""
    folder = f"{EXPORTS}/{wiki}/{date}/xml/bzip2"
    sums = _checksums(client.text(f"{folder}/SHA256SUMS"))
    names = _in_order([name for name in sums if re.fullmatch(rf"{wiki}-[\w-]+\.xml\.bz2", name)])
    return [RemoteFile(f"{folder}/{name}", client.size(f"{folder}/{name}"), "sha256", sums[name]) for name in names]


def _dates(listing: str, pattern: str) -> list[str]:
    """The dated folders in a directory listing, newest first."""
    return sorted(set(re.findall(rf"""href=["']?(?:[^"'>\s]*/)?({pattern})/?["'>\s]""", listing, re.I)), reverse=True)


def _day(date: str) -> str:
    return date.replace("-", "")


def _checksums(text: str) -> dict[str, str]:
    return {name: checksum for checksum, name in re.findall(r"^([0-9a-fA-F]+) +\*?(?:\./)?(\S+)", text, re.M)}


def _in_order(names: list[str]) -> list[str]:
    return sorted(names, key=lambda name: [int(number) for number in re.findall(r"\d+", name)])
