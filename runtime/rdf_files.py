"""RDF files as users bring them: in any syntax, perhaps compressed, and a little sloppy."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeGuard
from xml.parsers import expat

from pyoxigraph import NamedNode, Quad, RdfFormat, parse

from xlexica.runtime.errors import LexicaError, TooLarge
from xlexica.runtime.streams import blocks

SAME = {"http://www.w3.org/2002/07/owl#sameAs", "http://www.w3.org/2004/02/skos/core#exactMatch"}
# The parser has no limits of its own here, and would run out of memory or stack.
LONGEST_ENTITY = 10_000
DEEPEST_TRIPLE_TERM = 500
BYTES_PER_READ = 8192  # so few triple terms can open and close unseen within one read


def statements(path: Path) -> Iterator[Quad]:
    """The file's name gives the syntax. Relative IRIs start from the file's own address; see also `is_iri`."""
    if not (syntax := syntax_of(path)):
        raise LexicaError(
            f"cannot tell the RDF syntax of {path}; its name must end in .nt, .nq, .ttl, .trig, .n3, .rdf, .owl, "
            ".xml or .jsonld, and then perhaps .gz, .bz2 or .xz"
        )
    try:
        if syntax == RdfFormat.RDF_XML:
            _check_entities(path)
        # Real dumps hold odd language tags and sloppy addresses, which must not stop the run.
        yield from parse(
            _Shallow(path), syntax, base_iri=path.absolute().as_uri(), rename_blank_nodes=True, lenient=True
        )
    except (SyntaxError, expat.ExpatError, ValueError, LookupError) as error:  # expat's last two are about encodings
        if "LoadDocumentCallback" in str(error):
            raise LexicaError(f"{path} names a remote @context, which is not fetched; put it into the file") from None
        hint = "; if it is Turtle, end its name in .ttl" * (".owl" in path.name.lower())
        raise LexicaError(f"{path} is not valid {syntax.name} in UTF-8: {error.args[0]}{hint}") from error
    except OSError as error:
        raise LexicaError(f"cannot read {path}: {error.strerror or error}") from error


def same_as_pairs(path: Path) -> Iterator[tuple[Any, Any]]:
    """The two terms of each owl:sameAs and skos:exactMatch statement."""
    return ((quad.subject, quad.object) for quad in statements(path) if quad.predicate.value in SAME)


def is_iri(term: object) -> TypeGuard[NamedNode]:
    """Whether it is a valid one, which may be written out."""
    try:
        return isinstance(term, NamedNode) and NamedNode(term.value) == term
    except ValueError:
        return False


def syntax_of(path: Path) -> RdfFormat | None:
    for ending in (suffix[1:].lower() for suffix in reversed(path.suffixes)):
        if syntax := RdfFormat.from_extension("rdf" if ending == "owl" else ending):
            return syntax
    return None


def _check_entities(path: Path) -> None:
    lengths: dict[str, int] = {}

    def declare(name: str, _is_parameter: bool, value: str | None, *_: Any) -> None:
        lengths[name] = len(value or "") + sum(lengths.get(used, 0) for used in re.findall(r"&([^&;]+);", value or ""))
        if lengths[name] > LONGEST_ENTITY:
            raise TooLarge(f"{path} declares an XML entity of more than {LONGEST_ENTITY:,} characters")

    parser = expat.ParserCreate()
    parser.EntityDeclHandler = declare
    for block in blocks(path):
        parser.Parse(block)
    parser.Parse(b"", True)


class _Shallow(io.BytesIO):
    """Hands the parser a file in small blocks, and stops where triple terms nest too deeply."""

    def __init__(self, path: Path) -> None:
        self.path, self.blocks, self.block, self.depth = path, blocks(path), io.BytesIO(), 0

    def read(self, size: int | None = -1) -> bytes:
        size = min(size or 0, BYTES_PER_READ)
        if not (piece := self.block.read(size)):
            self.block = io.BytesIO(next(self.blocks, b""))
            piece = self.block.read(size)
        self.depth = max(0, self.depth + piece.count(b"<<(") - piece.count(b")>>"))
        if self.depth > DEEPEST_TRIPLE_TERM:
            raise TooLarge(f"{self.path} nests triple terms more than {DEEPEST_TRIPLE_TERM} deep")
        return piece
