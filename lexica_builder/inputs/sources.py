"""Sorts the files given to a build into wikis, by their content and their names."""

import datetime
import hashlib
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

from xlexica.lexica_builder.inputs import siteinfo, sql_dump, xml_dump
from xlexica.lexica_builder.inputs.editions import CATEGORY, Edition, Site, edition_code, is_edition, known_site
from xlexica.lexica_builder.inputs.survey import LEAST_TRANSLATED, may_hold_articles, survey
from xlexica.lexica_store.build.manifest import File, Wiki
from xlexica.lexica_store.rdf import iris
from xlexica.lexica_store.text.titles import typed
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.streams import UnknownArchive, blocks

DUMP_NAME = re.compile(r"(?<!-rss)\.(xml|sql)(-p\w+)?(\.(bz2|gz|xz|7z|zip|zst|rar))?$|siteinfo", re.I)
ODD_CODES = ("simple", "be-tarask", "zh-min-nan", "zh-classical")
LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2})?|[a-z]{2,3}-[a-z]{3}|" + "|".join(ODD_CODES))
DATE = re.compile(r"(?<!\d)20\d\d-?\d\d-?\d\d(?!\d)")
SNIFFED_BYTES = 1 << 17


@dataclass(frozen=True)
class Input:
    path: Path
    file: File

    @classmethod
    def of(cls, path: Path) -> "Input":
        with path.open("rb") as content:
            digest = hashlib.file_digest(content, "sha256").hexdigest()
        name = path.name.encode(errors="replace").decode()
        return cls(path.absolute(), File(name, path.stat().st_size, digest))


@dataclass
class SourceWiki:
    """One wiki's files."""

    wiki: Wiki
    edition: Edition
    database: str | None
    stated: str | None  # the language in the header, which --lang may overrule
    namespaces: dict[int, str]
    dumps: list[Input] = field(default_factory=list)
    tables: list[tuple[str, Input]] = field(default_factory=list)
    settings: list[Input] = field(default_factory=list)

    @property
    def scanned(self) -> list[tuple[str | None, Input]]:
        """The SQL dumps, each with its table, and the XML dumps."""
        return [*self.tables, *((None, dump) for dump in self.dumps)]

    @property
    def inputs(self) -> list[Input]:
        return [*(given for _, given in self.scanned), *self.settings]


def find_sources(
    paths: Iterable[Path], lang: str | None, say: Callable[[str], None], namespaces: Sequence[str] = ()
) -> dict[str, SourceWiki]:
    """`lang` overrides the language that the dumps state. The `namespaces` hold articles too."""
    sources: dict[str, SourceWiki] = {}
    companions: list[tuple[Path, str | None]] = []
    for path, named in _files(paths, say):
        try:
            start = next(blocks(path, size=SNIFFED_BYTES), b"")
        except UnknownArchive:
            if named or not path.with_suffix("").exists():
                raise
            continue  # it is unpacked already
        if re.match(rb"\s*(<[?!][^>]*>\s*|\]>\s*)*<mediawiki[\s>]", start):
            if not xml_dump.is_stub(start):
                _add_dump(sources, path, xml_dump.header(path, start), lang)
            elif named:
                raise LexicaError(f"{path} is a stub dump, which has no text; give the pages-articles dump")
            else:
                say(f"Skipped {path.name}: a stub dump has no text.")
        elif re.match(
            rb'\s*(\{\s*"(batchcomplete|query|warnings|general|namespaces)"|(<\?xml[^>]*>\s*)?<api[\s>])', start
        ):
            companions.append((path, None))
        elif (table := sql_dump.table_name(start)) in sql_dump.TABLES:
            companions.append((path, table))
        elif table:
            say(f"Skipped {path.name}: the table {table} is not needed.")
        elif not start.strip():
            raise LexicaError(f"{path} is empty")
        elif named or re.search(r"wiki.*-(pages-|langlinks|page_props|redirect)", path.name):
            raise LexicaError(f"{path} is not a MediaWiki XML export, an SQL dump with its CREATE TABLE, or siteinfo")
        else:
            say(f"Skipped {path.name}: it is not a dump.")
    if not sources:
        raise LexicaError("no MediaWiki XML export was given; a build needs one, such as *-pages-articles.xml.bz2")
    for path, table in companions:
        _add_companion(sources, path, table, lang is not None, say)
    for name in namespaces:
        _add_namespace(sources, name)
    for source in [source for source in sources.values() if not source.wiki.wikipedia]:
        _survey(sources, source, say)
    return dict(sorted(sources.items()))


def with_lists(sources: dict[str, SourceWiki], languages: Iterable[str], base_iri: str) -> dict[str, SourceWiki]:
    """With a wiki of no dump for each language that only the user's own entities have."""
    lists = {}
    for lang in set(languages) - sources.keys():
        wiki = Wiki(lang, "Own entities", f"{base_iri}resource/entity/{lang}/", False, None, is_list=True)
        edition = Edition(lang, False, replace(known_site(lang, wikipedia=False), first_letter=False))
        lists[lang] = SourceWiki(wiki, edition, None, lang, {})
    return dict(sorted((sources | lists).items()))


def _add_namespace(sources: dict[str, SourceWiki], given: str) -> None:
    name, offered = typed(given).rstrip(":").lower(), set[str]()
    for source in sources.values():
        own = {number: spelt for number, spelt in source.namespaces.items() if may_hold_articles(number)}
        offered |= set(own.values())
        if (number := source.edition.site.namespaces.get(name)) in own:
            source.wiki.namespaces = sorted({*source.wiki.namespaces, own[number]})
            site = source.edition.site.updated(Site(content={own[number]: number}))
            source.edition = replace(source.edition, site=site)
    sites = [source.edition.site for source in sources.values()]
    if not any(site.namespaces.get(name) in site.content.values() for site in sites):
        raise LexicaError(
            f"--namespace {given!r} is none of those that could hold articles: {', '.join(sorted(offered))}"
        )


def _survey(sources: dict[str, SourceWiki], source: SourceWiki, say: Callable[[str], None]) -> None:
    """Note the namespaces that are left out, and make a wiki of each language that the pages are translated into."""
    wiki, site = source.wiki, source.edition.site
    found = survey((dump.path for dump in source.dumps), site)
    skipped = (
        number for number in source.namespaces if found.namespaces[number] and number not in site.content.values()
    )
    source.edition = replace(source.edition, endings=tuple(found.translations))
    for ending, share in found.translations.items():
        if (lang := edition_code(ending)) == wiki.lang:
            continue  # a copy of the original
        if share < LEAST_TRANSLATED:
            say(f"Skipped the pages that end in /{ending}: they translate only {share:.0%} of {wiki.name}.")
        elif lang in sources or not is_edition(lang):
            say(f"Skipped the pages that end in /{ending}: a build has one wiki a language, and no variants.")
        else:
            own = known_site(lang, wikipedia=False)
            edition = replace(source.edition, lang=lang, site=replace(site, trail=own.trail, prefix=own.prefix))
            edition = replace(edition, ending=ending, original=wiki.lang)
            sources[lang] = replace(source, wiki=msgspec.structs.replace(wiki, lang=lang), edition=edition, tables=[])
    wiki.skipped_namespaces = {source.namespaces[number]: found.namespaces[number] for number in skipped}


def _files(paths: Iterable[Path], say: Callable[[str], None]) -> Iterator[tuple[Path, bool]]:
    """Each file once, in name order, and whether the user named it."""
    found: dict[Path, tuple[Path, bool]] = {}
    for path in paths:
        if not path.exists():
            raise LexicaError(f"{path} does not exist")
        if not path.is_dir():
            found[path.resolve()] = path, True
            continue
        for inner in sorted(path.rglob("*")):
            hidden = any(part.startswith(".") for part in inner.relative_to(path).parts)
            if not inner.is_dir() and not hidden and DUMP_NAME.search(inner.name):
                found.setdefault(inner.resolve(), (inner, False))
            elif inner.is_file() and not hidden and inner.parent == path:
                say(f"Skipped {inner.name}: it is not named like a dump.")
    return iter(sorted(found.values(), key=lambda item: (item[0].name, item[0])))


def _add_dump(sources: dict[str, SourceWiki], path: Path, header: xml_dump.Header, override: str | None) -> None:
    lang = edition_code(override) if override else header.lang
    if not lang:
        raise LexicaError(f"{path} does not say what language it is in; name it with --lang")
    if not LANGUAGE_CODE.fullmatch(lang) or lang == "entities":
        raise LexicaError(f"{lang!r} is not a language code such as en or zh-yue; name the language with --lang")
    page_url = iris.wikipedia_prefix(lang) if header.wikipedia else header.page_url
    if not page_url:
        raise LexicaError(f"{path} has no usable <base> URL in its <siteinfo>, so its pages have no address")
    if lang not in sources:
        edition = Edition(lang, header.wikipedia, known_site(lang, header.wikipedia).updated(header.site))
        wiki = Wiki(lang, header.name, page_url, header.wikipedia, None, header.namespaces.get(CATEGORY, "Category"))
        sources[lang] = SourceWiki(wiki, edition, header.database, header.lang, header.namespaces)
    source = sources[lang]
    if source.wiki.page_url != page_url:
        raise LexicaError(f"{path} and {source.dumps[0].path} are two wikis in {lang!r}; a build has one a language")
    if source.stated != header.lang:
        raise LexicaError(f"{path} and {source.dumps[0].path} are in different languages; --lang is for one wiki")
    dump = Input.of(path)
    if all(dump.file.sha256 != other.file.sha256 for other in source.dumps):
        source.dumps.append(dump)
    if date := _date(path.name):
        # Mixing two months would bring deleted pages back.
        if source.wiki.wikipedia and source.wiki.dump_date not in (None, date):
            raise LexicaError(f"{path} and {source.dumps[0].path} are dumps of different dates; give only one of them")
        source.wiki.dump_date = max(date, source.wiki.dump_date or "")


def _date(name: str) -> str | None:
    found = DATE.search(name)
    with suppress(ValueError):
        return datetime.date.fromisoformat(found[0].replace("-", "")).isoformat() if found else None
    return None


def _add_companion(
    sources: dict[str, SourceWiki], path: Path, table: str | None, overridden: bool, say: Callable[[str], None]
) -> None:
    """An SQL table or siteinfo file belongs to the wiki that its name starts with."""
    database = re.split(r"[-.]", path.name.lower())[0]
    if not table:
        database = siteinfo.database_name(path) or database
    owners = [
        source
        for source in sources.values()
        if database in (source.database, *(re.split(r"[-.]", dump.path.name.lower())[0] for dump in source.dumps))
        or (source.wiki.wikipedia and edition_code(database.removesuffix("wiki")) == source.wiki.lang)
    ]
    if not owners and database.endswith("wiki") and not overridden:
        say(f"Skipped {path.name}: no XML dump of {database} was given.")
        return
    if len(owners := owners or list(sources.values())) > 1:
        raise LexicaError(f"cannot tell which wiki {path} belongs to; start its name as the dump's, such as dewiki-")
    source = owners[0]
    if table:
        given, earlier = Input.of(path), dict(source.tables).get(table)
        if earlier and earlier.file.sha256 != given.file.sha256:
            raise LexicaError(f"{path} and {earlier.path} are two dumps of the table {table}; give only one of them")
        source.tables += [] if earlier else [(table, given)]
    else:
        source.settings.append(Input.of(path))
        source.edition = replace(source.edition, site=source.edition.site.updated(siteinfo.read(path)))
