"""Putting a selection of links into a generation: its index, its SPARQL store and a dump file of their own."""

import gzip
import hashlib
import shutil
from pathlib import Path

from pyoxigraph import NamedNode, Quad, RdfFormat, serialize

from xlexica.crosslinker.review import provenance
from xlexica.crosslinker.review.selection import Selection
from xlexica.lexica_store.build import directory
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.build.manifest import Dump
from xlexica.lexica_store.index import predicted
from xlexica.lexica_store.rdf.publishing import replace_published
from xlexica.lexica_store.rdf.sparql import open_store


def publish(current: Build, selection: Selection) -> None:
    """Switch to a generation with these links, unless it is in service already. Needs `directory.writing`."""
    if selection.published == predicted.read(current.predicted):
        return
    folder = directory.draft(current.root, directory.PUBLISHING)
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
        install(Build(folder), selection)
        directory.switch(current.root, folder)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def install(draft: Build, selection: Selection) -> None:
    """Make these the links of a generation that is not in service yet."""
    manifest, links = draft.manifest, selection.published.links
    manifest.id = manifest.id.partition("-")[0]
    shutil.rmtree(draft.predicted, ignore_errors=True)
    if selection.published.every:
        predicted.write(draft.predicted, selection.published, selection.counterparts)
    if links:
        manifest.id += "-" + hashlib.sha256((draft.predicted / predicted.LINKS).read_bytes()).hexdigest()[:8]
    if manifest.rdf:
        quads = provenance.quads(draft, links)
        replace_published(draft, NamedNode(predicted.graph_iri(manifest.base_iri)), quads)
        manifest.dumps = [dump for dump in manifest.dumps if dump.name != predicted.DUMP] + _dump(draft, quads)
        manifest.counts["triples"] = sum(dump.triples for dump in manifest.dumps)
    manifest.write(draft.folder)


def _dump(draft: Build, quads: list[Quad]) -> list[Dump]:
    path = draft.dumps / predicted.DUMP
    path.unlink(missing_ok=True)  # it may be shared with the generation in service
    if not quads:
        return []
    content = gzip.compress(serialize(quads, format=RdfFormat.N_QUADS) or b"", 6, mtime=0)
    path.write_bytes(content)
    return [Dump(path.name, len(content), hashlib.sha256(content).hexdigest(), len(quads))]
