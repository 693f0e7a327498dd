// What to annotate and how. Examples come from the served build.
import { button, fill, h } from "../../lib/dom.js";
import { info } from "../../lib/info.js";
import { languageName, languageOptions, loaded, phrase, preferred } from "../../lib/languages.js";
import { memory } from "../../lib/memory.js";
import { draftButton } from "../../widgets/draft.js";
import { choices, field, segments, select, submitByKeys } from "../../widgets/fields.js";

const NAMES = {
  dbpedia: "DBpedia",
  wikipedia: "Wikipedia",
  wikidata: "Wikidata",
  learned: "Learned",
  xlisa: "X-LiSA",
  prior: "Prior only",
  all: "Names and terms",
  names: "Names, unknown too",
  wiki: "As an editor would",
};
const OPTIONS = ["lang", "output_lang", "mentions", "kb", "method"];

const named = (values) => choices(values.map((value) => [value, NAMES[value] ?? value]));

function languageMenu(name, unset) {
  const others = info.output_languages.filter((lang) => !loaded.includes(lang));
  return select(
    { name },
    choices([["", unset]]),
    h("optgroup", { label: "Loaded" }, choices(languageOptions(loaded))),
    others.length > 0 && h("optgroup", { label: "Through language links" }, choices(languageOptions(others))),
  );
}

/** With many languages, one example of each. The reader's own comes last: a foreign text shows more of what the lexica do. */
function exampleTexts(own) {
  const groups = Map.groupBy(info.examples, ({ lang }) => lang);
  if (groups.size < 3) return info.examples.map(({ lang, title, text }) => ({ label: phrase(title, lang), text }));
  return info.languages
    .filter(({ lang }) => groups.has(lang))
    .sort((a, b) => (a.lang === own) - (b.lang === own) || b.counts.articles - a.counts.articles)
    .map(({ lang }) => ({
      label: languageName(lang),
      text: groups
        .get(lang)
        .map(({ text }) => text)
        .join("\n"),
    }));
}

/** run(request) is called for each request; the form has start(request or null) and say(status). */
export function requestForm(run) {
  const own = preferred(info.output_languages);
  const examples = exampleTexts(own);
  const sources = {
    text: h("textarea", {
      name: "text",
      rows: 3,
      dir: "auto",
      required: true,
      spellcheck: "false",
      "aria-label": "Text",
      placeholder: "Paste a text, or choose an example",
    }),
    url: h("input", {
      name: "url",
      type: "url",
      required: true,
      "aria-label": "Address of the web page",
      placeholder: "https://…",
    }),
  };
  const status = h("div");
  const draft = draftButton(".chip", "Your text", {
    kept: memory("draft"),
    examples: examples.map(({ text }) => text),
    read: () => sources.text.value,
    write: (text) => start(withOptions({ text })),
  });
  addEventListener("pagehide", draft.keep);

  const form = h(
    "form.panel.request",
    { onsubmit, onkeydown: submitByKeys },
    h(
      "div.sources",
      segments(
        "Input",
        "source",
        [
          ["text", "Text"],
          ["url", "Web page"],
        ],
        showSource,
      ),
      examples.length > 0 &&
        h(
          "div.chips.examples",
          { role: "group", "aria-label": "Examples" },
          draft,
          h("small", "Examples"),
          examples.map((example) => button(".chip", () => tryOut(example), example.label)),
        ),
    ),
    Object.values(sources),
    h(
      "div.options",
      { onchange: () => request()[form.elements.source.value] && form.requestSubmit() },
      field("Input language", languageMenu("lang", "Detect")),
      field("Output language", languageMenu("output_lang", "Same as the input")),
      field("Find", select({ name: "mentions" }, named(["all", "names", "wiki"]))),
      field("Knowledge base", select({ name: "kb" }, named(info.kbs))),
      field("Method", select({ name: "method" }, named(info.methods))),
      h("div.row.submit", status, h("button.primary", "Annotate")),
    ),
  );
  form.elements.output_lang.value = own ?? "";

  function showSource() {
    for (const [name, input] of Object.entries(sources))
      input.hidden = input.disabled = name !== form.elements.source.value;
  }

  function request(names = [form.elements.source.value, ...OPTIONS]) {
    return Object.fromEntries(
      names.map((name) => [name, form.elements[name].value.toWellFormed()]).filter(([, value]) => value),
    );
  }

  // The language is left to detection, so that the next text pasted is not read as the example's language.
  const withOptions = ({ text }) => ({ ...request(OPTIONS), text, lang: "" });

  function tryOut(example) {
    draft.keep();
    start(withOptions(example));
  }

  function onsubmit(event) {
    event.preventDefault();
    run(request());
  }

  async function start(given) {
    given ??= examples[0] && withOptions(examples[0]);
    if (!given) return;
    form.elements.source.value = given.url ? "url" : "text";
    showSource();
    for (const name of [form.elements.source.value, ...OPTIONS]) {
      const control = form.elements[name];
      control.value = given[name] ?? "";
      // A remembered language may be gone from a newer build.
      if (control.selectedIndex < 0) control.selectedIndex = 0;
    }
    await run(request());
  }

  showSource();
  return Object.assign(form, { start, say: (words) => fill(status, words) });
}
