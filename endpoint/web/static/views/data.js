// Data: what the served build holds.
import { root } from "../lib/api.js";
import { external, h, panel } from "../lib/dom.js";
import { info } from "../lib/info.js";
import { languageName, languageTag } from "../lib/languages.js";
import { number } from "../lib/numbers.js";
import { figures } from "../widgets/figures.js";
import { table } from "../widgets/table.js";
import { frame } from "./data/frame.js";

const COUNTS = {
  articles: "Articles",
  redirects: "Redirects",
  forms: "Surface forms",
  senses: "Senses",
  links: "Links",
  language_links: "Language links",
};

export default function data(main) {
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  const totals = {
    "languages loaded": info.languages.length,
    "output languages": info.output_languages.length,
    entities: info.counts.entities,
    "surface forms": sum(info.languages.map(({ counts }) => counts.forms)),
    "predicted links": sum(info.predicted.map(({ count }) => count)),
    triples: info.counts.triples ?? 0,
  };
  main.append(
    frame("data", "What this build holds", [
      "Made from wiki dumps. Programs can read the same from the ",
      h("a", { href: `${root}.well-known/void` }, "VoID description"),
      ".",
    ]),
    h("div.panel", figures(Object.entries(totals).map(([name, total]) => [name, number(total)]))),
    panel(
      "Languages",
      table(
        "Languages",
        [
          {
            title: "Wiki",
            value: ({ lang }) => languageName(lang),
            cell: ({ lang, site }) => [external(site, languageName(lang)), " ", languageTag(lang)],
          },
          { title: "Dump date", value: ({ dump_date }) => dump_date ?? "unknown" },
          ...Object.entries(COUNTS).map(([name, title]) => ({
            title,
            numeric: true,
            value: ({ counts }) => counts[name] ?? 0,
          })),
        ],
        info.languages,
        { sortedBy: 2, page: 500 },
      ),
    ),
  );
}
