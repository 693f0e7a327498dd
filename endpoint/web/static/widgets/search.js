// Search as you type. The results are plain links, which the arrow keys also walk.
import { address, formPath, get, latest } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { info } from "../lib/info.js";
import { languageOptions, languageTag, loaded, phrase, preferred } from "../lib/languages.js";
import { count, percent } from "../lib/numbers.js";
import { choices, select } from "./fields.js";
import { empty, failure, waiting } from "./notices.js";

const LIMIT = 20;
const LIKELY = 0.05;
const PAUSE_MS = 120;

function hit({ form, lang, senses, link_doc_count }) {
  const meanings = senses.slice(0, 3).map((sense, index) => [index > 0 && " · ", phrase(sense.title, sense.lang)]);
  return h(
    "li",
    h(
      "a",
      { href: formPath(lang, form) },
      languageTag(lang),
      h("strong", phrase(form, lang)),
      h("span.meanings", meanings, senses.length > 3 && " · …"),
      h("small", link_doc_count ? `a link in ${count(link_doc_count, "article")}` : ""),
    ),
  );
}

function matched({ entity, title, lang, abstract, probability }) {
  const parts = [h("strong", phrase(title, lang)), h("span.meanings", phrase(abstract)), h("small", percent(probability))];
  return h("li", h("a", { href: address("resource", { iri: entity }) }, languageTag(lang), parts));
}

/** The names that start so. In all languages, also the entities that the words may mean in any other spelling. */
async function byName(prefix, lang, signal) {
  const output_lang = preferred(info.output_languages);
  const asked = { prefix, name: lang ? null : prefix, lang, output_lang, limit: LIMIT, details: true };
  const { forms, names } = await get("lookup", asked, signal);
  const listed = new Set(forms.flatMap(({ senses }) => senses.map(({ entity }) => entity)));
  const others = names
    .flatMap(({ matches }) => matches)
    .filter(({ entity, probability }) => !listed.has(entity) && probability >= LIKELY);
  return [...forms.map(hit), ...others.map(matched)];
}

/** An IRI, or an article's address. */
async function byAddress(iri, signal) {
  try {
    const { labels = {}, form } = await get("resource", { iri }, signal);
    const lang = preferred(Object.keys(labels)) ?? Object.keys(labels)[0];
    const name = h("strong", phrase(labels[lang] ?? form ?? iri, lang));
    return [h("li", h("a", { href: address("resource", { iri }) }, h("span.tag", "IRI"), name))];
  } catch (error) {
    if (![400, 404].includes(error.status)) throw error;
    return [];
  }
}

/** onSearch(query, lang) hears of every search; the element's search(query, lang) starts one. */
export function searchBox(onSearch = () => {}) {
  const input = h("input", {
    type: "search",
    dir: "auto",
    autocomplete: "off",
    spellcheck: "false",
    maxlength: 2000,
    "aria-label": "Search for a name",
    placeholder: "Search for a name in any language, or paste an address",
  });
  const language = select({ "aria-label": "Language" }, choices([["", "All languages"], ...languageOptions(loaded)]));
  const results = h("div.results");
  const status = h("span.unseen", { role: "status" });

  const run = latest(
    async (signal) => {
      const prefix = input.value.trimStart();
      onSearch(prefix, language.value);
      if (!prefix) return fill(results);
      if (!results.hasChildNodes()) fill(results, waiting("Searching…"));
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      const isAddress = /^https?:\/\//i.test(prefix);
      const hits = await (isAddress ? byAddress(prefix.trim(), signal) : byName(prefix, language.value, signal));
      const advice = `Try fewer letters, or ${language.value ? "all languages" : "another spelling"}.`;
      const none = isAddress
        ? empty("Nothing in the lexica has this address", "Try its name.")
        : empty(["No name is like “", phrase(prefix), "”"], advice);
      fill(results, hits.length ? h("ul", hits) : none);
      status.textContent = count(hits.length, "name");
    },
    (error) => fill(results, failure(error)),
  );

  function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.target === language || event.isComposing) return;
    event.preventDefault();
    const stops = [input, ...results.querySelectorAll("a")];
    stops[stops.indexOf(event.target) + step]?.focus();
  }

  async function onsubmit(event) {
    event.preventDefault();
    await run();
    results.querySelector("a")?.click();
  }

  function search(query, lang) {
    input.value = query;
    language.value = loaded.includes(lang) ? lang : "";
    input.focus();
    return run();
  }

  input.oninput = language.onchange = run;
  const form = h(
    "form.search",
    { role: "search", onsubmit, onkeydown },
    h("div.query", input, language),
    status,
    results,
  );
  return Object.assign(form, { search });
}
