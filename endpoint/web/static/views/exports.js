// Exports: a form whose answer the browser saves as it streams in.
import { root } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { info } from "../lib/info.js";
import { languageOptions, loaded, preferred } from "../lib/languages.js";
import { TYPES } from "../lib/types.js";
import { choices, field, select } from "../widgets/fields.js";
import { frame } from "./data/frame.js";

const KINDS = {
  glossary: ["Bilingual glossary", "Terms with their translations, synonyms, counts and probabilities.", "csv tsv tbx"],
  synonyms: ["Synonyms", "A line of names for each entity, for Solr, Elasticsearch and OpenSearch.", "txt"],
  gazetteer: ["Gazetteer", "Patterns with types and IRIs, for spaCy’s entity ruler.", "jsonl"],
  ...(!info.partial && { wanted: ["Wanted articles", "Red links by their number, with other wikis’ articles.", "csv tsv"] }),
};

export default function exports(main) {
  const kind = select({ name: "kind" }, choices(Object.entries(KINDS).map(([value, [name]]) => [value, name])));
  const lang = select({ name: "lang" }, choices(languageOptions(loaded)));
  const [other, format, about] = [select({ name: "output_lang" }), select({ name: "format" }), h("p.note")];
  const type = select({ name: "only_types" }, choices([["", "All but dates"], ...Object.entries(TYPES)]));
  const least = h("input", { name: "min_count", type: "number", min: 0, placeholder: "Default" });

  // Only what the server accepts is offered, since a refusal would take the browser off this page.
  function offer() {
    const [, words, formats] = KINDS[kind.value];
    const others = info.output_languages.filter((each) => each !== lang.value);
    const [before, needed] = [other.value, kind.value === "glossary"];
    fill(other, choices([["", needed ? "Choose…" : "None"], ...languageOptions(others)]));
    other.value = others.includes(before) ? before : ((needed && preferred(others)) || "");
    Object.assign(other, { required: needed, disabled: kind.value === "gazetteer" });
    fill(format, choices(formats.split(" ").map((name) => [name, name.toUpperCase()])));
    about.textContent = words;
  }

  kind.onchange = lang.onchange = offer;
  offer();
  const fields = {
    Export: kind,
    Language: lang,
    "Second language": other,
    Type: type,
    "Links at least": least,
    Format: format,
  };
  main.append(
    frame("exports", "Export the lexica", "Names and their translations, as files for other tools."),
    h(
      "form.panel",
      { action: `${root}export` },
      h(
        "div.fields",
        Object.entries(fields).map(([label, control]) => field(label, control)),
      ),
      h("div.row.apart", about, h("button.primary", "Download")),
    ),
  );
}
