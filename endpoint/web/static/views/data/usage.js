// What a program's author needs besides the routes: calls that work on this build, its limits, and the errors.
import { address } from "../../lib/api.js";
import { h, panel } from "../../lib/dom.js";
import { info } from "../../lib/info.js";
import { number, size } from "../../lib/numbers.js";

const LIMITS = {
  max_text_bytes: ["Largest text or web page", size],
  max_batch: ["Most documents, look-ups or cells in one request", number],
  annotation_memory_bytes: ["Memory for annotating; explain and formats other than JSON need three times as much", size],
  max_query_bytes: ["Largest SPARQL query", size],
  query_timeout_s: ["Time for a SPARQL query", (seconds) => `${seconds} s`],
  query_memory_bytes: ["Memory for a SPARQL query", size],
  max_result_bytes: ["Largest SPARQL result", size],
};

const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

function curl(path, fields) {
  const data = Object.entries(fields).map(([name, value]) => `--data-urlencode ${quoted(`${name}=${value}`)}`);
  return [`curl --get ${quoted(address(path).href)}`, ...data].join(" \\\n  ");
}

/** `pairs` are a term and what is said of it. */
const terms = (pairs) =>
  h(
    "dl.terms",
    pairs.map(([term, words]) => h("div", h("dt", term), h("dd", words))),
  );

export function calls() {
  const { lang, title } = info.examples[0] ?? { lang: info.languages[0].lang, title: "Paris" };
  const label = `${JSON.stringify(title)}@${info.editions[lang].tag}`;
  const commands = {
    "Annotate a text": curl("annotate", { lang, text: title }),
    "Look up a name": curl("lookup", { lang, form: title }),
    "Query with SPARQL": info.has_rdf && curl("sparql", { query: `SELECT ?thing { ?thing rdfs:label ${label} }` }),
    "As Spotlight's clients do": curl(`spotlight/${lang}/annotate`, { text: title }),
    "As OpenRefine does": curl(`reconcile/${lang}`, { queries: JSON.stringify({ q0: { query: title } }) }),
  };
  const possible = Object.entries(commands).filter(([, command]) => command);
  return panel("Example calls", terms(possible.map(([job, command]) => [job, h("pre.listing", command)])));
}

export const limits = () =>
  panel(
    "Limits of this server",
    terms(Object.entries(LIMITS).map(([name, [words, format]]) => [format(info.limits[name]), words])),
  );

export const errors = (responses) =>
  panel(
    "Errors",
    h("p.note", "An error is ", h("code", "application/problem+json"), ", with its cause in ", h("code", "detail"), "."),
    terms(Object.entries(responses).map(([status, { description }]) => [status, description])),
  );
