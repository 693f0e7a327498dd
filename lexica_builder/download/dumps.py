"""Which files make up a wiki's newest finished dump.

The site has two layouts. A dated run has articles, SQL tables and site information, and a status file. A content
export has XML alone, with all namespaces, so it is taken only when it is newer, and borrows each table from the newest
dated run that has finished it.
"""

import re
from dataclasses import dataclass, field
from functools import cached_property

import msgspec

from xlexica.lexica_builder.download.client import Client, RemoteFile
from xlexica.runtime.errors import LexicaError

EXPORTS = "other/mediawiki_content_current"
# Each of these jobs holds all the articles; the first that is done is taken.
ARTICLE_JOBS = ("articlesdump", "articlesmultistreamdump", "articlesdumprecombine", "articlesmultistreamdumprecombine")
SQL_JOBS = {
    "langlinkstable": "langlinks.sql.gz",
    "pagepropstable": "page_props.sql.gz",
    "redirecttable": "redirect.sql.gz",
}
TABLE_JOBS = SQL_JOBS | {"namespaces": "siteinfo-namespaces.json.gz"}
ARTICLES_IN_EXPORT = 0.55  # in August 2024, English had 22.8 GB of articles in 41.9 GB of all namespaces
HIDDEN = (403, 404)  # what servers answer for a folder that they lack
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
    share: float = 1.0  # of its XML that a build keeps
    notes: list[str] = field(default_factory=list)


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
    listings = ((folder, _dates(client.text(f"{folder}/", absent), r"\d{8}")) for folder, absent in _run_folders(wiki))
    folder, run_dates = next((listing for listing in listings if listing[1]), (wiki, []))
    export_dates = _dates(client.text(f"{EXPORTS}/{wiki}/", HIDDEN), r"\d{4}-\d\d-\d\d")
    if not run_dates and not export_dates:
        raise LexicaError(f"{client.site} lists no dumps of {wiki}; check the language code and the mirror's URL")

    runs = [_Run(client, wiki, date, f"{folder}/{date}") for date in run_dates]
    dump = next((RemoteDump(wiki, run.date, files) for run in runs if (files := run.articles())), None)
    for date in export_dates:
        if (not dump or _day(date) > dump.date) and (files := _export(client, wiki, date)):
            dump = RemoteDump(wiki, date, files, ARTICLES_IN_EXPORT)
            break
    if not dump:
        raise LexicaError(f"no dump of {wiki} at {client.site} is finished; try again later, or another mirror")

    usable = [run for run in runs if "-" in dump.date or run.date <= dump.date]  # a dated run has its own tables
    for job, ending in TABLE_JOBS.items():
        if found := next(((run.date, file) for run in usable for file in run.table(job)), None):
            dump.files.append(found[1])
            dump.notes += [f"{ending} is of {found[0]}"] * (found[0] != _day(dump.date))
        else:
            dump.notes.append(f"the build will lack what is in {ending}, which the site does not offer")
    if later := sorted({_day(date) for date in run_dates + export_dates if _day(date) > _day(dump.date)}):
        dump.notes.append(f"not finished yet: {', '.join(later)}")
    return dump


def _run_folders(wiki: str) -> list[tuple[str, tuple[int, ...]]]:
    """Each with the statuses which mean that it is not there. Some mirrors keep the runs in a folder beside `other`."""
    return [(wiki, (404,)), (f"dumps/{wiki}", HIDDEN)]


@dataclass
class _Run:
    client: Client
    wiki: str
    date: str
    folder: str

    @cached_property
    def jobs(self) -> dict[str, _Job]:
        try:
            return msgspec.json.decode(self.client.text(f"{self.folder}/dumpstatus.json"), type=_Status).jobs
        except msgspec.DecodeError:  # not there yet, or caught while it was being written
            return {}

    def articles(self) -> list[RemoteFile]:
        """None until the SQL tables are done too. The site information comes last and hardly changes, so may be old."""
        awaited = (name for name, job in self.jobs.items() if name in SQL_JOBS and job.status != "skipped")
        if not all(map(self.table, awaited)):
            return []
        pattern = rf"{self.wiki}-{self.date}-pages-articles(?:-multistream)?(\d*)\.xml(-p\d+p\d+)?\.bz2"
        for job in (self.jobs[name] for name in ARTICLE_JOBS if name in self.jobs):
            matches = [match for name in job.files if (match := re.fullmatch(pattern, name))]
            parts = [match for match in matches if any(match.groups())]
            if files := self._files(job, _in_order([match[0] for match in parts or matches])):
                return files
        return []

    def table(self, name: str) -> list[RemoteFile]:
        return self._files(self.jobs.get(name, _Job()), [f"{self.wiki}-{self.date}-{TABLE_JOBS[name]}"])

    def _files(self, job: _Job, names: list[str]) -> list[RemoteFile]:
        """None unless the job is done and every file has a published checksum."""
        if job.status != "done":
            return []
        folder, files, sums = self.folder, [], None
        for name in names:
            file = job.files.get(name, _File())
            if not file.sha1 and not file.md5:  # some mirrors copy the status before the checksums are in it
                sums = sums or _checksums(self.client.text(f"{folder}/{self.wiki}-{self.date}-sha1sums.txt"))
                file.sha1 = sums.get(name)
            if not (checksum := file.sha1 or file.md5):
                return []
            path = f"{folder}/{name}"
            files.append(
                RemoteFile(path, file.size or self.client.size(path), "sha1" if file.sha1 else "md5", checksum)
            )
        return files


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
