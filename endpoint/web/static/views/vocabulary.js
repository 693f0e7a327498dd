// The HTML view of /ontology, drawn from its JSON-LD.
import { address, get, send } from "../lib/api.js";
import { h, panel } from "../lib/dom.js";
import { shortened } from "../widgets/links.js";
import { frame } from "./data/frame.js";

const RDFS = "http://www.w3.org/2000/01/rdf-schema#";

const values = (node, property) => node[RDFS + property] ?? [];
const english = (node, property) =>
  values(node, property).find((value) => (value["@language"] ?? "en") === "en")?.["@value"];

export default async function vocabulary(main) {
  const [nodes, { prefixes }] = await Promise.all([
    send(address("ontology", { format: "json-ld" })).then((response) => response.json()),
    get("examples"),
  ]);
  const types = (node) => (node["@type"] ?? node[`${prefixes.rdf}type`]?.map((type) => type["@id"]) ?? []).join(" ");
  const kind = (node) =>
    /Class\b/.test(types(node)) ? "Classes" : /Property\b/.test(types(node)) ? "Properties" : "Values";

  function term(node) {
    const facts = ["domain", "range"].flatMap((property) =>
      values(node, property).map((value) => `${property} ${shortened(value["@id"], prefixes)}`),
    );
    return h(
      "div",
      { id: node["@id"].slice(prefixes.xl.length) },
      h("dt", h("code", shortened(node["@id"], prefixes))),
      h("dd", h("p", english(node, "comment") ?? english(node, "label")), h("small", facts.join(" · "))),
    );
  }

  const terms = Map.groupBy(
    nodes.filter((node) => node["@id"].startsWith(prefixes.xl) && node["@id"] !== prefixes.xl),
    kind,
  );
  main.append(
    frame("ontology", "The vocabulary", [
      "OntoLex-Lemon carries the structure, and ",
      h("code", "xl:"),
      " the counts. It is also here as ",
      h("a", { href: address("ontology", { format: "turtle" }) }, "Turtle"),
      ".",
    ]),
    ...["Classes", "Properties", "Values"]
      .filter((name) => terms.has(name))
      .map((name) => panel(name, h("dl.terms", terms.get(name).map(term)))),
    panel(
      "Prefixes",
      h(
        "dl.terms",
        Object.entries(prefixes).map(([name, iri]) =>
          h("div", h("dt", h("code", `${name}:`)), h("dd", h("code", iri))),
        ),
      ),
    ),
  );
  // The terms were not there yet when the browser looked for the address's fragment.
  if (location.hash) location.replace(location.hash);
}
