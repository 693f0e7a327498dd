// X-LiSA's overview (section 4, figure 2d): the entities' articles by language and relevance, and a table of the entities.
import { fill, h, panel, svg } from "../../lib/dom.js";
import { languageName, languageTag, loaded, phrase } from "../../lib/languages.js";
import { decimal, percent } from "../../lib/numbers.js";
import { entityLink, predictedTag } from "../../widgets/links.js";
import { empty } from "../../widgets/notices.js";
import { table } from "../../widgets/table.js";
import { RELEVANCE } from "./entities.js";

const LANGUAGES = 6;

const having = (entities, lang) => entities.filter(({ languages }) => languages.includes(lang));

function ring(rows, total, entities) {
  let start = 0;
  const slices = rows.map(({ lang, found, colour }) => {
    const length = (100 * found.length) / total;
    start += length;
    return svg(
      "circle",
      {
        r: 42,
        pathLength: 100,
        "--colour": colour,
        "stroke-dasharray": `${Math.max(length - 0.8, 0)} 100`,
        "stroke-dashoffset": length - start,
      },
      svg("title", `${languageName(lang)}: ${percent(length / 100)} of their articles`),
    );
  });
  return svg(
    "svg.ring",
    { viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    svg("g", { transform: "rotate(-90)" }, slices),
    svg("text.total", { y: 3 }, entities.length),
    svg("text", { y: 17 }, entities.length === 1 ? "entity" : "entities"),
  );
}

function bars({ lang, found, colour }, most) {
  const counts = RELEVANCE.map((relevance) => [
    relevance,
    found.filter((entity) => entity.relevance === relevance).length,
  ]);
  return h(
    "li",
    h("span.swatch", { "--colour": colour }),
    h("span.language", { title: languageName(lang) }, languageName(lang)),
    h("span.value", `${found.length} of ${most}`),
    h(
      "span.stacked",
      { role: "img", "aria-label": counts.map(([relevance, n]) => `${n} ${relevance}`).join(", ") },
      counts.map(
        ([relevance, n]) =>
          n > 0 && h(`span.${relevance}`, { "--share": n / most, title: `${n} ${relevance}` }, n / most >= 0.1 && n),
      ),
    ),
  );
}

const named = (entity, wanted) => [
  entityLink(entity),
  " ",
  entity.lang !== wanted && languageTag(entity.lang),
  entity.annotations[0].predicted && predictedTag(),
];

function mentions({ annotations }, lang) {
  return [...Map.groupBy(annotations, ({ text }) => text)].map(([text, same], index) => [
    index > 0 && ", ",
    phrase(text, lang),
    same.length > 1 && ` ×${same.length}`,
  ]);
}

/** The element returned has show(entities). */
export function overview(reply) {
  // Chosen once, so that a language keeps its place and colour while the slider moves.
  const coverage = (lang) => having(reply.entities, lang).length;
  const languages = [
    ...new Set([reply.lang, reply.output_lang, ...loaded.toSorted((a, b) => coverage(b) - coverage(a))]),
  ]
    .filter(coverage)
    .slice(0, LANGUAGES);
  const charts = h("div.charts");
  const list = table(
    "Entities",
    [
      { title: "Entity", value: ({ title }) => title, cell: (entity) => named(entity, reply.output_lang) },
      {
        title: "Mentions",
        value: ({ annotations }) => annotations.length,
        cell: (entity) => h("small", mentions(entity, reply.lang)),
      },
      {
        title: "Weight",
        numeric: true,
        value: ({ weight }) => weight,
        cell: ({ weight, relevance }) => [
          decimal(weight),
          " ",
          h(`span.swatch.${relevance}`, { role: "img", "aria-label": `${relevance} relevance` }),
        ],
      },
    ],
    [],
    { page: 16, sortedBy: 2 },
  );
  const key = h(
    "p.key.note",
    RELEVANCE.map((relevance) => h("span", h(`span.swatch.${relevance}`), ` ${relevance}`)),
  );
  const body = h("div.stack", h("div.row.apart", h("h3", "Entities with an article in each language"), key), charts, list);
  const nothing = empty("No entities to show");

  function show(entities) {
    [body.hidden, nothing.hidden] = [entities.length === 0, entities.length > 0];
    const rows = languages.map((lang, index) => ({
      lang,
      found: having(entities, lang),
      colour: `var(--series-${index})`,
    }));
    const total = rows.reduce((sum, { found }) => sum + found.length, 0) || 1;
    fill(
      charts,
      ring(rows, total, entities),
      h(
        "ul",
        rows.map((row) => bars(row, entities.length)),
      ),
    );
    list.show(entities);
  }

  const element = panel("Overview", body, nothing);
  element.classList.add("overview");
  return Object.assign(element, { show });
}
