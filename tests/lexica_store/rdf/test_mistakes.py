"""A syntax error says where and what, in one line."""

import pytest

from xlexica import LexicaError
from xlexica.lexica_store.rdf.sparql import Engines


@pytest.fixture(scope="module")
def engines(sample):
    return Engines.of(sample)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("SELECT * { ?s foaf:name ?o }", "line 1, column 15: the prefix `foaf:` is not declared; add a line"),
        ("SELECT * {\r\n  dbr:Mercury_(planet) ?p ?o }", "line 2, column 15: a prefixed name cannot hold `(`"),
        ("ASK {dbr:Mercury_(planet) ?p ?o}", "line 1, column 18: a prefixed name cannot hold `(`"),
        ("SELECT * { ?s ?p dbr:AC/DC }", "line 1, column 24: a prefixed name cannot hold `/`"),
        ("SELECT * { ?s ?p dbr:Paris,_Texas }", "line 1, column 27: a prefixed name cannot hold `,`"),
        ("SELECT ?s WHERE {", "line 1, column 18: expected a triple pattern, a keyword such as FILTER, or `}`, but"),
        ("SELECT * { ?s ?p ?o\n?a ?b ?c }", "line 2, column 1: expected `.`, `;` or `}`, but found `?a`"),
        ('SELECT * { ?s ?p "中國 }', "line 1, column 18: this string is not closed"),
        ("SELECT * { ?s ?p <http://a/b c> }", "line 1, column 18: this IRI is not closed, or holds a space"),
        ('ASK { FILTER(REGEX(?s, "\\d")) }', "line 1, column 24: `\\d` is not an escape"),
        ("ASK { FILTER(LOWER(?s)) }", "line 1, column 14: `LOWER` is not a function"),
        ("SELECT COUNT(*) { ?s ?p ?o }", "line 1, column 8: expected `*`, a variable or `(… AS ?name)`"),
        ("SELECT ?s (COUNT(*) AS ?n) { ?s ?p ?o }", "line 1, column 8: ?s is selected, but neither grouped"),
        ("ASK { ?s ?p ?o BIND(1 AS ?o) }", "line 1, column 16: ?o is already in use"),
        ("ASK { FILTER(STRLEN(?a, ?b)) }", "line 1, column 14: STRLEN takes 1 argument, not 2"),
        ("SELECT * {} LIMIT 1 ORDER BY ?s", "line 1, column 21: expected the end of the query, but found `ORDER`"),
        ("ASK { << ?s ?p }", "line 1, column "),
        ("# a comment\nDROP ALL", "line 2, column 1: updates are refused"),
        (" \n", "the query is empty"),
    ],
)
@pytest.mark.parametrize("method", [Engines.query, Engines.explain])
def test_a_mistake_is_named(engines, method, query, expected):
    with pytest.raises(LexicaError) as error:
        method(engines, query)
    message = str(error.value)
    assert expected in message
    assert (len(message) < 160, "\n" in message, "update" in message) == (True, False, "DROP" in query)


def test_no_cut_or_misspelt_query_gets_another_kind_of_error(engines):
    query = """PREFIX e: <http://e/> SELECT DISTINCT ?a (GROUP_CONCAT(?c; SEPARATOR="\\t") AS ?n) {
      ?a (e:p|^e:q)/!a* [ e:r (1 -2.5 "x"@en) ] OPTIONAL { ?a ?b ?c } VALUES (?a ?b) { (e:s UNDEF) }
      FILTER(?c NOT IN (1) || !REGEX(?c, "a", "i") && NOT EXISTS { {} UNION { SELECT * {} } }) BIND(IF(1, 2, 3) AS ?d)
    } GROUP BY ?a HAVING(COUNT(*) > 1) ORDER BY DESC(?a) LIMIT 1"""
    engines.explain(query)
    refused = 0
    for text in (query[:at] + rest for at in range(1, len(query)) for rest in ("", query[at + 1 :])):
        try:
            engines.explain(text)
        except LexicaError as error:
            assert str(error).startswith("the query is not valid SPARQL: line "), text
            refused += 1
    assert refused > len(query)
