"""Guesses at how many rows a filter lets through."""

from pyoxigraph import Literal

from xlexica.lexica_store.rdf.columns.layout import Catalogue
from xlexica.lexica_store.rdf.syntax.algebra import Expression, Operation

SEARCHES = {"=", "IN", "SAMETERM", "CONTAINS", "STRSTARTS", "STRENDS", "REGEX"}
TYPICAL_SEARCH = 0.002


def passing_share(condition: Expression, catalogue: Catalogue, search: float = TYPICAL_SEARCH) -> float:
    """The shares of the languages are known. A search for some text or term is taken to pass the share `search`."""
    match condition:
        case Operation("||", options):
            return min(1, sum(passing_share(option, catalogue, search) for option in options))
        case Operation("&&", operands):
            return min(passing_share(operand, catalogue, search) for operand in operands)
        case Operation("=" | "IN" | "LANGMATCHES", arguments) if any(map(_is_language, arguments)):
            if tags := [each.value.lower() for each in arguments if isinstance(each, Literal)]:
                return sum(1 if tag == "*" else catalogue.language_shares.get(tag, 0) for tag in tags)
        case Operation(name) if name in SEARCHES:
            return search
    return 0.5


def _is_language(expression: Expression) -> bool:
    return isinstance(expression, Operation) and expression.name == "LANG"
