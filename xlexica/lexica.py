"""The Python API: `open` a build or `connect` to an endpoint, then annotate, look up and query."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypedDict, Unpack

import pyoxigraph

from xlexica import exporting
from xlexica.annotator import batch, files, frames
from xlexica.annotator.batch import AnnotatorSpec
from xlexica.annotator.documents import DocumentAnnotator
from xlexica.annotator.drafts.suggesting import MIN_SCORE, Draft, Suggested, suggest
from xlexica.annotator.request import FIELDS, MAX_BYTES, Failure, Format, Mentions, Method, Reply, Request, parse
from xlexica.exporting import Export
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.build.manifest import Manifest
from xlexica.lexica_store.rdf import sparql
from xlexica.lexica_store.rdf.vocabulary import PREFIXES
from xlexica.runtime.paths import expanded
from xlexica.runtime.pool import Pool

if TYPE_CHECKING:
    from xlexica.annotator.matching.matcher import Matcher
    from xlexica.annotator.matching.search import Search
    from xlexica.crosslinker.links import Alignment, Review
    from xlexica.lexica_store.index.lookup import EntityNames, Form, Lookup

Value = str | int | float | bool | None
NUMBERS = {PREFIXES["xsd"] + name: kind for name, kind in {"integer": int, "decimal": float, "double": float}.items()}


class Options(TypedDict, total=False):
    """The fields of a request besides its text."""

    html: str | None
    url: str | None
    id: str | int | None
    lang: str | None
    output_lang: str | None
    kb: str
    method: Method | None
    mentions: Mentions
    min_confidence: float | None
    spans: Sequence[Sequence[int]] | None
    explain: bool
    weights: bool
    only_entities: Sequence[str] | None
    only_types: Sequence[str] | None
    only_categories: Sequence[str] | None
    category_depth: int


class Annotating:
    """What a build and an endpoint both offer. Threads may share one."""

    def __init__(self, spec: AnnotatorSpec) -> None:
        self._spec = spec
        self._annotator: DocumentAnnotator = spec.make()

    def __getstate__(self) -> dict[str, Any]:
        """Another process opens the same generation or endpoint."""
        return {name: value for name, value in vars(self).items() if name in ("_spec", "_build")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _annotator=state["_spec"].make())

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._spec.source} ({', '.join(self.languages)})>"

    @property
    def languages(self) -> list[str]:
        """The languages whose texts can be annotated."""
        return list(self._annotator.languages)

    def annotate(self, text: str | None = None, **options: Unpack[Options]) -> Reply:
        """Link the names in `text`, `html` or the page at `url`. Raises `LexicaError` for a bad request."""
        return self._annotator.annotate(_request(text, options))

    def render(self, text: str | None = None, *, format: Format, **options: Unpack[Options]) -> str:
        """Annotate, and write the reply as json, csv, xml, nif, html or a table."""
        return self._annotator.render(_request(text, options), format).decode()

    def annotate_many(
        self,
        documents: Path | Iterable[str | Path | Mapping[str, Any]],
        *,
        workers: int | None = 1,
        scheduler: str | None = None,
        **options: Unpack[Options],
    ) -> Iterator[Reply | Failure]:
        """A reply for each text, request, file or row of a DataFrame, lazily and in order. A `Path` may be a folder.

        `options` are the documents' defaults. A bad one gives a `Failure`, and the rest go on. `workers=None` starts a
        process for each core, and `scheduler` is the address of a Dask cluster.
        """
        if isinstance(documents, str | Mapping):
            raise TypeError("annotate_many takes several documents; for one, call annotate")
        _request("", options)
        batch.check_defaults(self._annotator, options)
        requests = _requests(documents)
        if workers == 1 and not scheduler:
            return (batch.answer(self._annotator, request, options) for request in requests)
        return batch.annotate_documents(self._spec, requests, options, Pool(workers, scheduler=scheduler))


class RemoteLexica(Annotating):
    """A SPARQL endpoint that holds a build's dumps."""


class Lexica(Annotating):
    """A build, as it was when opened. To see a later build, open the folder again."""

    def __init__(self, build: Build, max_bytes: int = MAX_BYTES, allow_hosts: tuple[str, ...] = ()) -> None:
        super().__init__(AnnotatorSpec(build.folder, max_bytes, allow_hosts))
        self._build = build

    def info(self) -> Manifest:
        """The build's id, inputs, wikis and counts."""
        return self._build.manifest

    def lookup(
        self,
        forms: str | Iterable[str],
        lang: str | None = None,
        *,
        output_lang: str | None = None,
        kb: str = "dbpedia",
        limit: int | None = None,
    ) -> list["Form"]:
        """Each surface form with its senses, most linked first; without `lang`, once for each loaded language."""
        return self._lookup.forms(forms, lang, output_lang, kb, limit)

    def search(
        self,
        prefix: str,
        lang: str | None = None,
        *,
        output_lang: str | None = None,
        kb: str = "dbpedia",
        limit: int | None = None,
    ) -> list["Form"]:
        """The surface forms that start so, whatever their letter case: the prefix itself, then the most linked."""
        return self._lookup.prefix(prefix, lang, output_lang, kb, limit)

    def match(
        self,
        names: str | Iterable[str],
        lang: str | None = None,
        *,
        output_lang: str | None = None,
        kb: str = "dbpedia",
        limit: int | None = None,
    ) -> list["Search"]:
        """The entities that each name may mean, in whatever language or spelling it is, likeliest first."""
        from xlexica.annotator.matching.search import search

        return search(self._matcher, [names] if isinstance(names, str) else list(names), lang, output_lang, kb, limit)

    def names(
        self, iris: str | Iterable[str], lang: str | None = None, *, limit: int | None = None
    ) -> list["EntityNames"]:
        """Each entity's titles and surface forms, by language. A title serves in place of an IRI."""
        return self._lookup.entities(iris, lang, limit)

    def suggest(
        self, wikitext: str, lang: str, *, title: str | None = None, min_score: float | None = None
    ) -> Suggested:
        """The page with links added at first mentions, and the list of them."""
        draft = Draft(
            wikitext=wikitext, lang=lang, title=title, min_score=MIN_SCORE if min_score is None else min_score
        )
        return suggest(self._build, self._annotator, draft)

    def export(
        self,
        kind: Export,
        out: str | PathLike[str],
        *,
        lang: str,
        output_lang: str | None = None,
        format: str | None = None,
        kb: str = "dbpedia",
        only_types: Sequence[str] | None = None,
        min_count: int | None = None,
    ) -> None:
        """Write the lexica as a file for other tools, with the options of `xlexica export`."""
        options: dict[str, Any] = {
            "output_lang": output_lang,
            "kb": kb,
            "only_types": only_types,
            "min_count": min_count,
        }
        exporting.export(self._build, kind, expanded(out), lang, format=format, **options)

    def query(self, query: str) -> list[dict[str, Any]] | bool:
        """Run SPARQL: a dict for each row of SELECT or triple of CONSTRUCT and DESCRIBE, and a bool for ASK.

        Numbers and booleans become Python's, other terms strings, and an unbound variable None.
        """
        result, _ = self._engines.query(query)
        if isinstance(result, pyoxigraph.QueryBoolean):
            return bool(result)
        names = ["subject", "predicate", "object"]
        if isinstance(result, pyoxigraph.QuerySolutions):
            names = [variable.value for variable in result.variables]
        return [dict(zip(names, map(_value, row), strict=True)) for row in result]

    def crosslink(
        self,
        left: str,
        right: str,
        *,
        method: Literal["learned", "wang"] = "learned",
        rounds: int | None = None,
        min_confidence: float | None = None,
        decisions: str | PathLike[str] | None = None,
        publish: bool = False,
        workers: int | None = None,
    ) -> "Alignment":
        """The missing language links between two wikis, best first. After `publish`, annotations follow them."""
        from xlexica.crosslinking import crosslink

        root = self._build.root
        with Pool(workers) as pool:
            links = crosslink(
                root,
                left,
                right,
                method=method,
                rounds=rounds,
                min_confidence=min_confidence,
                decisions=decisions,
                publish=publish,
                pool=pool,
            )
        if publish:
            self._move_on()
        return links

    def review(self, decisions: str | PathLike[str] | None = None, *, pair: tuple[str, str] | None = None) -> "Review":
        """Apply a file of accepted and rejected links, with no search. Afterwards, annotations follow it."""
        from xlexica.crosslinking import review

        applied = review(self._build.root, decisions, pair=pair)
        self._move_on()
        return applied

    def _move_on(self) -> None:
        """To the generation in service."""
        self._build = Build.open(self._build.root)
        self._spec = self._spec._replace(source=self._build.folder)
        self._annotator = self._spec.make()
        for cached in ("_lookup", "_matcher", "_engines"):
            vars(self).pop(cached, None)

    @cached_property
    def _lookup(self) -> "Lookup":
        from xlexica.lexica_store.index.lookup import Lookup

        return Lookup(self._build)

    @cached_property
    def _engines(self) -> sparql.Engines:
        return sparql.Engines.of(self._build)

    @cached_property
    def _matcher(self) -> "Matcher":
        from xlexica.annotator.matching.matcher import Matcher

        return Matcher(self._build)


def open(directory: str | PathLike[str], *, max_bytes: int = MAX_BYTES, allow_hosts: Collection[str] = ()) -> Lexica:
    """Open a folder made by `xlexica build`. `url=` may reach `allow_hosts` although they are not public."""
    return Lexica(Build.open(expanded(directory)), max_bytes, _hosts(allow_hosts))


def connect(url: str, *, max_bytes: int = MAX_BYTES, allow_hosts: Collection[str] = ()) -> RemoteLexica:
    """Annotate through a SPARQL endpoint, with no local build."""
    return RemoteLexica(AnnotatorSpec(url, max_bytes, _hosts(allow_hosts)))


def _hosts(hosts: Collection[str]) -> tuple[str, ...]:
    return (hosts,) if isinstance(hosts, str) else tuple(hosts)


def _request(text: str | None, options: Mapping[str, Any]) -> Request:
    if unknown := options.keys() - FIELDS:
        raise TypeError(f"unknown option {min(unknown)!r}; the options are {', '.join(Options.__annotations__)}")
    return parse({"text": text, **options})


def _requests(documents: Any) -> Iterator[object]:
    if hasattr(documents, "columns"):
        documents = frames.records(documents)
    for document in [documents] if isinstance(documents, Path) else documents:
        if isinstance(document, Path):
            yield from files.listed(expanded(document))
        else:
            yield {"text": document} if isinstance(document, str) else document


def _value(term: Any) -> Value:
    if isinstance(term, pyoxigraph.Literal):
        datatype = term.datatype.value
        if datatype == PREFIXES["xsd"] + "boolean":
            return term.value == "true"
        if datatype in NUMBERS:
            with suppress(ValueError):
                return NUMBERS[datatype](term.value)
    if isinstance(term, pyoxigraph.Triple):
        return str(term)
    return None if term is None else term.value
