"""The prefixes of the RDF, and the flags that the index and the tables share with it."""

from enum import IntEnum, IntFlag

from xlexica.lexica_store.rdf import iris

XL = iris.BASE + "vocab#"
PREFIXES = {
    "xl": XL,
    "ontolex": "http://www.w3.org/ns/lemon/ontolex#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
    "dct": "http://purl.org/dc/terms/",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "prov": "http://www.w3.org/ns/prov#",
    "void": "http://rdfs.org/ns/void#",
    "dbo": "http://dbpedia.org/ontology/",
    "dbr": iris.dbpedia_prefix("en"),
    "wd": iris.WIKIDATA,
}


def expand(name: str) -> str:
    """The IRI of a prefixed name such as `xl:key`."""
    prefix, _, local = name.partition(":")
    return PREFIXES[prefix] + local


class Source(IntFlag):
    """Why a surface form names an article. In RDF: `xl:source xl:Title`, and so on."""

    Title = 1
    Redirect = 2
    Anchor = 4
    Disambiguation = 8
    ShortTitle = 16  # a title or redirect without its qualifier: "Mercury" for "Mercury (planet)"
    Alias = 32  # from the user's own list


class Place(IntEnum):
    """Where in its article a link stands."""

    LEAD = 0
    INFOBOX = 1
    BODY = 2
