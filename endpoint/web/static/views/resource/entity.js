// An entity: its article in each loaded edition, its names in every language and its owl:sameAs links.
import { button, external, fill, h, panel, setTitle } from "../../lib/dom.js";
import { byName, languageName, loaded, paragraph, phrase, preferred } from "../../lib/languages.js";
import { pageMemory } from "../../lib/memory.js";
import { count, number } from "../../lib/numbers.js";
import { entityLink, formLink, predictedTag, readable } from "../../widgets/links.js";
import { empty } from "../../widgets/notices.js";
import { table } from "../../widgets/table.js";

const CHIPS = 40;

function group(lang, title, chips, none) {
  if (chips.length === 0) return none && h("div.group", h("h3", title), h("p.note", none));
  const opened = pageMemory(`${lang} ${title}`);
  const more = button(
    ".chip",
    () => {
      opened.remember(true);
      fill(list, chips);
      chips[CHIPS].focus();
    },
    `${number(chips.length - CHIPS)} more…`,
  );
  const list = h("div.chips", chips.length <= CHIPS || opened.recall() ? chips : [chips.slice(0, CHIPS), more]);
  return h("div.group", h("h3", title), list);
}

function edition(article, forms = []) {
  const { lang, title, url, abstract, inlinks, predicted, categories } = article;

  function neighbours(name, links, total, none) {
    const part = total > links.length ? `: the ${links.length} most linked of ${number(total)}` : "";
    const chips = links.map(({ title }) => entityLink({ lang, title }, ".chip"));
    return group(lang, `${name}, in any loaded wiki${part}`, chips, none);
  }

  const category = (name) => h("span.tag", phrase(name, lang));
  const named = ({ form, link_count }) => formLink({ lang, form }, ".chip", h("small", number(link_count)));
  return [
    h(
      "div.row.apart",
      h("p.row", h("span.name", external(url, phrase(title, lang))), predicted && predictedTag()),
      h("small", `linked from ${count(inlinks, "article")} of this wiki`),
    ),
    abstract ? paragraph(abstract, lang, ".prose") : h("p.note", "This article has no abstract."),
    group(lang, "Surface forms, with their links", forms.map(named)),
    neighbours("Links to", article.links_out, article.links_out_count, "It links to no other article."),
    neighbours("Linked from", article.links_in, article.links_in_count, "No other article links to it."),
    group(lang, "Categories", categories.map(category)),
  ];
}

function editions(articles, forms, first) {
  if (!first) return panel("Articles", empty("No loaded edition has an article about it"));
  const [body, chosen] = [h("div.stack"), pageMemory("edition")];
  const tabs = articles.map((article) => button(".chip", () => show(article), languageName(article.lang)));
  function show(article) {
    chosen.remember(article.lang);
    tabs.forEach((tab, index) => (tab.ariaPressed = String(articles[index] === article)));
    fill(body, edition(article, forms[article.lang]));
  }
  show(articles.find(({ lang }) => lang === chosen.recall()) ?? first);
  return h("section.panel", h("div.row.apart", h("h2", count(articles.length, "article")), h("div.chips", tabs)), body);
}

function names(labels, articles) {
  const predicted = articles.filter((article) => article.predicted).map((article) => article.lang);
  const langs = Object.keys(labels);
  const first = [preferred(langs), ...loaded];
  const cell = (lang) => [phrase(labels[lang], lang), " ", predicted.includes(lang) && predictedTag()];
  const columns = [
    { title: "Language", value: languageName },
    { title: "Name", value: (lang) => labels[lang], cell },
  ];
  langs.sort((a, b) => first.includes(b) - first.includes(a) || byName(a, b));
  return panel(`Names in ${count(langs.length, "language")}`, table("Names", columns, langs, { page: 12, kept: pageMemory("names") }));
}

function sameAs(links) {
  const cell = ({ iri, predicted }) =>
    h("span.iris", external(iri, phrase(readable(iri))), " ", predicted && predictedTag());
  const rows = links.toSorted((a, b) => b.predicted - a.predicted);
  const list = table("Other IRIs", [{ title: "IRI", value: ({ iri }) => iri, cell }], rows, { page: 6, kept: pageMemory("sameAs") });
  return panel("owl:sameAs", rows.length ? list : h("p.note", "It has no other IRI."));
}

export function entityPage({ entity, labels: linked, forms, articles, same_as }) {
  // An article that a predicted link adds is not among the labels.
  const labels = { ...linked, ...Object.fromEntries(articles.map(({ lang, title }) => [lang, title])) };
  const asked = location.pathname.match(/\/resource\/entity\/([^/]+)\//)?.[1];
  const lang =
    asked in labels ? asked : (preferred(Object.keys(labels)) ?? articles[0]?.lang ?? Object.keys(labels)[0]);
  const [mostLinked] = articles.toSorted((a, b) => b.inlinks - a.inlinks);
  setTitle(labels[lang]);
  return [
    h(
      "header.heading",
      h("small", "Entity"),
      h("h1", phrase(labels[lang], lang)),
      h("p.iris", external(entity, phrase(readable(entity)))),
    ),
    h(
      "div.columns",
      editions(articles, forms, articles.find((article) => article.lang === lang) ?? mostLinked),
      h("div.stack", names(labels, articles), sameAs(same_as)),
    ),
  ];
}
