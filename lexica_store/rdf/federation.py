"""Refuse SERVICE clauses, which Oxigraph would follow to any address, even from a read-only store.

A word filter is wrong both ways: `SERVICESILENT<…>{}` parses, and `"secret service"` is harmless. So Oxigraph's own
parser decides. Misspelling the word leaves a literal, a name, an IRI or a comment valid, and breaks the keyword.
"""

import contextlib
import re
from typing import Any

from pyoxigraph import Literal, Store, Variable

from xlexica.runtime.errors import LexicaError

WORD = re.compile(r"(?<=ser)v(?=ice)", re.IGNORECASE)
# Binding a variable that the query lacks stops Oxigraph after parsing and before evaluating.
PARSE_ONLY: dict[Any, Any] = {Variable("xlexica_parse_only"): Literal("")}


def refuse_service(query: str, *, prefixes: dict[str, str] | None = None, base_iri: str | None = None) -> None:
    """Return only if the query has no SERVICE clause. A malformed query may raise SyntaxError, as running it would."""
    if "service" not in query.lower():
        return
    misspelt = WORD.sub(lambda letter: "q" if letter[0] == "v" else "Q", query)

    def syntax_error(text: str) -> str | None:
        try:
            with contextlib.suppress(RuntimeError):
                Store().query(text, prefixes=prefixes, base_iri=base_iri, substitutions=PARSE_ONLY)
        except SyntaxError as error:
            return str(error)
        return None

    if (error := syntax_error(misspelt)) is None:
        return
    # The stray character keeps the query from ever running, and shows whether it fails at the same place.
    if syntax_error(query + "\n\0") == syntax_error(misspelt + "\n\0"):
        raise SyntaxError(error)
    raise LexicaError("SERVICE is refused: queries read this store only and never call other endpoints")
