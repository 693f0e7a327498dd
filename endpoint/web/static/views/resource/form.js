// A surface form: its senses with their probabilities, and how often it is a link.
import { h, panel, setTitle } from "../../lib/dom.js";
import { languageName, paragraph, phrase } from "../../lib/languages.js";
import { count, number, percent } from "../../lib/numbers.js";
import { bar } from "../../widgets/bar.js";
import { figures } from "../../widgets/figures.js";
import { entityLink } from "../../widgets/links.js";

const SOURCES = { anchor: "link text", shorttitle: "short title", disambiguation: "disambiguation page" };

function sense(sense) {
  return h(
    "li",
    h(
      "div",
      h(
        "p.row",
        entityLink(sense, ".name"),
        sense.sources.map((source) => h("span.tag", SOURCES[source] ?? source)),
      ),
      sense.abstract && paragraph(sense.abstract, sense.lang, ".abstract"),
    ),
    h("div", bar(sense.prior_probability), h("small", count(sense.link_count, "link"))),
  );
}

export function formPage({ form, lang, senses, link_doc_count, text_doc_count, mention_probability }) {
  setTitle(form);
  return [
    h("header.heading", h("small", `Surface form in ${languageName(lang)}`), h("h1", "“", phrase(form, lang), "”")),
    h(
      "div.columns",
      panel(
        count(senses.length, "sense"),
        h(
          "p.note",
          "Each bar is a prior probability: of the links with this text, the share that lead to that entity.",
        ),
        h("ol.senses", senses.map(sense)),
      ),
      panel(
        "How often it is a link",
        figures([
          ["mention probability", percent(mention_probability)],
          ["articles that link it", number(link_doc_count)],
          ["articles that contain it", number(text_doc_count)],
        ]),
      ),
    ),
  ];
}
