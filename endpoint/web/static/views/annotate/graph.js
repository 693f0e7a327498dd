// The disambiguation graph in columns: mentions, lines to their candidates, and arcs between related candidates.
// Every node has a row of its own, so labels never collide, in any script or width.
import { button, fill, h, panel, svg } from "../../lib/dom.js";
import { phrase } from "../../lib/languages.js";
import { decimal, percent } from "../../lib/numbers.js";
import { entityLink } from "../../widgets/links.js";
import { empty } from "../../widgets/notices.js";

const MENTIONS = 10;
const CANDIDATES = 3;

/** Each entity's different names. "Paris" may be ambiguous where "Paris, France" is not. */
const names = (entities) =>
  entities.flatMap(({ annotations }) => [...Map.groupBy(annotations, ({ text }) => text).values()].map(([first]) => first));

/** Half of the room is kept for ambiguous names, which are what the graph is about; the weightiest fill the rest. */
function drawn(entities) {
  const [all, firsts] = [names(entities), entities.map(({ annotations }) => annotations[0])];
  const ambiguous = all.filter(({ candidates }) => candidates.length > 1).slice(0, MENTIONS / 2);
  return [...new Set([...ambiguous, ...firsts, ...all])].slice(0, MENTIONS);
}

/** The mentions drawn, in the text's order, and a row for each distinct candidate. */
function layout(entities) {
  const chosen = new Set(entities.map(({ entity }) => entity));
  const rows = new Map();
  let next = 0;
  const mentions = drawn(entities)
    .sort((a, b) => a.start - b.start)
    .map((annotation) => {
      const [top, candidates] = [next, annotation.candidates.slice(0, CANDIDATES)];
      for (const candidate of candidates) {
        if (!rows.has(candidate.entity))
          rows.set(candidate.entity, { ...candidate, row: next++, chosen: chosen.has(candidate.entity) });
      }
      next = Math.max(next, top + 1);
      return { annotation, candidates, row: (top + next - 1) / 2 };
    });
  return { mentions, rows, height: next };
}

function drawing(reply, entities, open) {
  const { mentions, rows, height } = layout(entities);
  const edges = [];
  const canvas = (paths) =>
    svg("svg", { viewBox: `0 -0.5 1 ${height}`, preserveAspectRatio: "none", "aria-hidden": "true" }, paths);

  function edge(style, d, weight, ends, title) {
    const path = svg(`path${style}`, { d, "--weight": weight }, svg("title", title));
    edges.push({ path, ends });
    return path;
  }

  function node(element, row, ...ends) {
    const light = (on) =>
      edges.forEach((edge) => edge.path.classList.toggle("lit", on && ends.some((end) => edge.ends.includes(end))));
    element.onpointerenter = element.onfocus = () => light(true);
    element.onpointerleave = element.onblur = () => light(false);
    element.title = element.textContent;
    return h("li", { "--row": row }, element);
  }

  const lines = mentions.flatMap(({ annotation, candidates, row }) =>
    candidates.map(({ entity, score }) => {
      const to = rows.get(entity).row;
      return edge(
        entity === annotation.entity ? ".won" : ".lost",
        `M0 ${row}C.5 ${row} .5 ${to} 1 ${to}`,
        score,
        [annotation, entity],
        `score ${percent(score)}`,
      );
    }),
  );
  // An edge names its ends by IRI, so none is drawn to an IRI that two entities share.
  const byIri = Map.groupBy(rows.values(), ({ iri }) => iri);
  const arcs = reply.graph
    .filter(({ source, target }) => [source, target].every((iri) => byIri.get(iri)?.length === 1))
    .map(({ source, target, relatedness }) => {
      const [[a], [b]] = [byIri.get(source), byIri.get(target)];
      const reach = 1.3 * Math.sqrt(Math.abs(a.row - b.row) / height);
      return edge(
        a.chosen && b.chosen ? ".related" : ".lost",
        `M0 ${a.row}C${reach} ${a.row} ${reach} ${b.row} 0 ${b.row}`,
        relatedness,
        [a.entity, b.entity],
        `relatedness ${decimal(relatedness)}`,
      );
    });

  return h(
    "div.graph",
    { "--rows": height },
    h(
      "ul",
      { "aria-label": "Mentions" },
      mentions.map(({ annotation, row }) =>
        node(
          button(
            ".node.name",
            ({ currentTarget }) => open(annotation, currentTarget),
            phrase(annotation.text, reply.lang),
          ),
          row,
          annotation,
          annotation.entity,
        ),
      ),
    ),
    canvas(lines),
    h(
      "ul",
      { "aria-label": "Candidates" },
      [...rows.values()].map((candidate) =>
        node(entityLink(candidate, candidate.chosen ? ".node.won" : ".node"), candidate.row, candidate.entity),
      ),
    ),
    canvas(arcs),
  );
}

/** open(annotation, element) is called for a chosen mention; the element returned has show(entities). */
export function graph(reply, open) {
  const body = h("div.stack");
  function show(entities) {
    const { length } = names(entities);
    const some = length > MENTIONS ? ` It shows ${MENTIONS} of the ${length} names.` : "";
    const key = `Lines lead from mentions to candidates, and arcs join related ones; thicker is stronger.${some}`;
    fill(body, entities.length ? [h("p.note", key), drawing(reply, entities, open)] : empty("No mentions to draw"));
  }
  return Object.assign(panel("Disambiguation graph", body), { show });
}
