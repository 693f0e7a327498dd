// An entity: its article in each loaded edition, its names in every language and its owl:sameAs links.
import { button, external, fill, h, panel, setTitle } from "../../lib/dom.js";
import { byName, languageName, loaded, paragraph, phrase, preferred } from "../../lib/languages.js";
import { count, number } from "../../lib/numbers.js";
import { entityLink, formLink, predictedTag, readable } from "../../widgets/links.js";
import { empty } from "../../widgets/notices.js";
import { table } from "../../widgets/table.js";

const group = (title, chips, none) =>
  h("div.group", h("h3", title), chips.length ? h("div.chips", chips) : h("p.note", none));

function edition({ lang, title, url, abstract, inlinks, predicted, categories, links_in, links_out }, forms = []) {
  const neighbours = (links) => links.map(({ title }) => entityLink({ lang, title }, ".chip"));
  const named = ({ form, link_count }) => formLink({ lang, form }, ".chip", h("small", number(link_count)));
  return [
    h(
      "div.row.apart",
      h("p.row", h("span.name", external(url, phrase(title, lang))), predicted && predictedTag()),
      h("small", `linked from ${count(inlinks, "article")}`),
    ),
    abstract ? paragraph(abstract, lang, ".prose") : h("p.note", "This article has no abstract."),
    forms.length > 0 && group("Surface forms, with their links", forms.map(named)),
    group("Links to", neighbours(links_out), "It links to no other article."),
    group("Linked from", neighbours(links_in), "No other article links to it."),
    categories.length > 0 &&
      group(
        "Categories",
        categories.map((name) => h("span.tag", phrase(name, lang))),
      ),
  ];
}

function editions(articles, forms, first) {
  if (!first) return panel("Articles", empty("No loaded edition has an article about it"));
  const body = h("div.stack");
  const tabs = articles.map((article) => button(".chip", () => show(article), languageName(article.lang)));
  function show(article) {
    tabs.forEach((tab, index) => (tab.ariaPressed = String(articles[index] === article)));
    fill(body, edition(article, forms[article.lang]));
  }
  show(first);
  return h("section.panel", h("div.row.apart", h("h2", count(articles.length, "article")), h("div.chips", tabs)), body);
}

export function entityPage({ entity, labels: linked, forms, articles, same_as }) {
  // An article that a predicted link adds is not among the labels.
  const labels = { ...linked, ...Object.fromEntries(articles.map(({ lang, title }) => [lang, title])) };
  const asked = location.pathname.match(/\/resource\/entity\/([^/]+)\//)?.[1];
  const lang =
    asked in labels ? asked : (preferred(Object.keys(labels)) ?? articles[0]?.lang ?? Object.keys(labels)[0]);
  setTitle(labels[lang]);
  const predicted = new Set(articles.filter((article) => article.predicted).map((article) => article.lang));
  const names = table(
    "Names",
    [
      { title: "Language", value: languageName },
      {
        title: "Name",
        value: (code) => labels[code],
        cell: (code) => [phrase(labels[code], code), " ", predicted.has(code) && predictedTag()],
      },
    ],
    Object.keys(labels).sort((a, b) => loaded.includes(b) - loaded.includes(a) || byName(a, b)),
    { page: 12 },
  );
  const sameAs = same_as.map(({ iri, predicted }) =>
    h("li", external(iri, phrase(readable(iri))), " ", predicted && predictedTag()),
  );
  return [
    h(
      "header.heading",
      h("small", "Entity"),
      h("h1", phrase(labels[lang], lang)),
      h("p.iris", external(entity, phrase(readable(entity)))),
    ),
    h(
      "div.columns",
      editions(articles, forms, articles.find((article) => article.lang === lang) ?? articles[0]),
      h(
        "div.stack",
        panel(`Names in ${count(Object.keys(labels).length, "language")}`, names),
        panel("owl:sameAs", sameAs.length ? h("ul.iris.same-as", sameAs) : h("p.note", "It has no other IRI.")),
      ),
    ),
  ];
}
