"""Putting predicted links into a generation: its index, its SPARQL store and a dump file of their own."""

import gzip
import hashlib
import shutil
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from pyoxigraph import NamedNode, Quad, RdfFormat, Store, serialize

from xlexica.crosslinker.review import decisions, provenance
from xlexica.crosslinker.review.consistency import Joins, precedence
from xlexica.lexica_store.build import directory
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.build.manifest import Dump
from xlexica.lexica_store.index import predicted
from xlexica.lexica_store.index.predicted import PredictedLink, PredictedLinks
from xlexica.lexica_store.rdf.sparql import open_store
from xlexica.lexica_store.rdf.vocabulary import expand
from xlexica.runtime.errors import LexicaError

DRAFT = "links"


class Publication(NamedTuple):
    """The links in service afterwards, those that were there before, and the refused ones by reason."""

    links: list[PredictedLink]
    before: list[PredictedLink]
    refused: dict[str, list[PredictedLink]]


def publish(root: Path, languages: set[str], links: Sequence[PredictedLink]) -> Publication:
    """Switch to a generation in which `links` replace those published for the two languages."""
    with directory.writing(root):
        current = Build.open(root)
        before = PredictedLinks(current.predicted).links
        others = [link for link in before if link.languages != languages]
        if not links and others == before:
            return Publication(before, before, {})
        folder = directory.draft(root, DRAFT)
        shutil.rmtree(folder)
        try:
            # The store's log and settings are rewritten when it opens, so only its own backup may share files.
            skipped = {current.store.name, current.predicted.name}
            shutil.copytree(
                current.folder,
                folder,
                copy_function=directory.link_file,
                ignore=lambda parent, _: skipped if Path(parent) == current.folder else (),
            )
            if current.manifest.rdf:
                open_store(current).backup(folder / current.store.name)
            kept, refused = install(Build(folder), [*others, *links])
            directory.switch(root, folder)
        finally:
            shutil.rmtree(folder, ignore_errors=True)
    return Publication(kept, before, refused)


def install(draft: Build, links: Iterable[PredictedLink]) -> tuple[list[PredictedLink], dict[str, list[PredictedLink]]]:
    """Make these the links of a generation that is not in service yet, as far as editors and decisions allow."""
    joins = Joins(draft.index, decisions.verdicts(draft).rejected)
    kept: list[PredictedLink] = []
    refused: dict[str, list[PredictedLink]] = defaultdict(list)
    for link in sorted(links, key=precedence, reverse=True):
        reason = joins.add(link.left_lang, link.left, link.right_lang, link.right)
        (refused[reason] if reason else kept).append(link)

    manifest = draft.manifest
    manifest.id = manifest.id.partition("-")[0]
    shutil.rmtree(draft.predicted, ignore_errors=True)
    if kept:
        predicted.write(draft.predicted, kept, joins.counterparts())
        manifest.id += "-" + hashlib.sha256((draft.predicted / predicted.LINKS).read_bytes()).hexdigest()[:8]
    if manifest.rdf:
        quads = provenance.quads(draft, kept)
        _load(draft, quads)
        manifest.dumps = [dump for dump in manifest.dumps if dump.name != predicted.DUMP] + _dump(draft, quads)
        manifest.counts["triples"] = sum(dump.triples for dump in manifest.dumps)
    manifest.write(draft.folder)
    return kept, dict(refused)


def _load(draft: Build, quads: list[Quad]) -> None:
    graph = NamedNode(predicted.graph_iri(draft.manifest.base_iri))
    try:
        store = Store(draft.store)
        link = f"?left <{expand('owl:sameAs')}> ?right"
        store.update(f"DELETE {{ {link} }} WHERE {{ GRAPH {graph} {{ {link} }} }} ; DROP SILENT GRAPH {graph}")
        store.extend(quads)
        store.flush()
    except (OSError, RuntimeError) as error:
        raise LexicaError(f"the links could not be written to the SPARQL store: {error}") from error


def _dump(draft: Build, quads: list[Quad]) -> list[Dump]:
    path = draft.dumps / predicted.DUMP
    path.unlink(missing_ok=True)  # it may be shared with the generation in service
    if not quads:
        return []
    content = gzip.compress(serialize(quads, format=RdfFormat.N_QUADS) or b"", 6, mtime=0)
    path.write_bytes(content)
    return [Dump(path.name, len(content), hashlib.sha256(content).hexdigest(), len(quads))]
