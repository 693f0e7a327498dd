"""Published links as RDF: owl:sameAs in the default graph, and again in a named graph with how each was found."""

from collections.abc import Iterable, Iterator
from typing import cast

from pyoxigraph import Literal, NamedNode, Quad

from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.predicted import PredictedLink, graph_iri
from xlexica.lexica_store.rdf import iris
from xlexica.lexica_store.rdf.vocabulary import expand

Term = NamedNode | Literal


def term(name: str) -> NamedNode:
    return NamedNode(expand(name))


def quads(build: Build, links: Iterable[PredictedLink]) -> list[Quad]:
    """Each once, in the order of the links."""
    base = build.manifest.base_iri
    graph, same_as = NamedNode(graph_iri(base)), term("owl:sameAs")

    def entity(lang: str, title: str) -> NamedNode:
        return NamedNode(build.index.entities.iri[cast(int, build.index[lang].entity(title))])

    def described(subject: NamedNode, facts: Iterable[tuple[str, Term]]) -> Iterator[Quad]:
        return (Quad(subject, term(name), value, graph) for name, value in facts)

    found: list[Quad] = []
    runs = set()
    for link in links:
        left, right = entity(link.left_lang, link.left), entity(link.right_lang, link.right)
        run = NamedNode(f"{base}resource/run/{link.left_lang}/{link.right_lang}/{link.published}")
        facts: list[tuple[str, Term]] = [
            ("rdf:type", term("xl:PredictedLink")),
            ("rdf:subject", left),
            ("rdf:predicate", same_as),
            ("rdf:object", right),
            ("xl:confidence", Literal(link.confidence)),
            ("xl:method", Literal(link.method)),
            ("xl:round", Literal(link.round)),
            *(("xl:evidence", Literal(sentence, language="en")) for sentence in link.evidence),
            ("prov:wasGeneratedBy", run),
        ]
        found += [Quad(left, same_as, right), Quad(left, same_as, right, graph)]
        found += described(NamedNode(link.iri(base)), facts)
        if run not in runs:
            runs.add(run)
            software = NamedNode(f"{base}resource/software/xlexica-{iris.escape(link.version)}")
            facts = [
                ("rdf:type", term("prov:Activity")),
                ("prov:endedAtTime", Literal(link.published, datatype=term("xsd:dateTime"))),
                *(("prov:used", NamedNode(iris.wiki(lang, base))) for lang in (link.left_lang, link.right_lang)),
                ("prov:wasAssociatedWith", software),
            ]
            found += described(run, facts)
            facts = [("rdf:type", term("prov:SoftwareAgent")), ("rdfs:label", Literal(f"xlexica {link.version}"))]
            found += described(software, facts)
    return list(dict.fromkeys(found))
