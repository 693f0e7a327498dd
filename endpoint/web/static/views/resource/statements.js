// Anything else that the RDF describes, such as a sense, a category or a wiki: its statements, from JSON-LD.
import { h, panel, setTitle } from "../../lib/dom.js";
import { iriLink, literal, shortened } from "../../widgets/links.js";
import { table } from "../../widgets/table.js";

function statements(node, prefixes) {
  const { "@id": subject, "@type": types = [], ...properties } = node;
  const rows = [
    ...types.map((type) => [`${prefixes.rdf}type`, { "@id": type }]),
    ...Object.entries(properties).flatMap(([property, values]) => values.map((value) => [property, value])),
  ];
  const term = ({ "@id": iri, "@value": value, "@language": lang }) =>
    iri ? iriLink(iri, prefixes) : literal(String(value), lang);
  const columns = [
    { title: "Property", cell: ([property]) => iriLink(property, prefixes) },
    { title: "Value", cell: ([, value]) => h("span.iris", term(value)) },
  ];
  return [
    h("header.heading", h("small", "Resource"), h("h1.iris", h("bdi", shortened(subject, prefixes)))),
    panel("Statements", table("Statements", columns, rows)),
  ];
}

export function statementsPage(nodes, prefixes) {
  setTitle(shortened(nodes[0]["@id"], prefixes));
  return nodes.flatMap((node) => statements(node, prefixes));
}
