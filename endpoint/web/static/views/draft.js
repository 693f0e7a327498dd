// Draft: link suggestions for pasted wikitext. The editor keeps or drops each, and copies the result.
import { latest, post } from "../lib/api.js";
import { button, fill, h, heading, panel, reveal } from "../lib/dom.js";
import { save } from "../lib/files.js";
import { languageOptions, loaded, phrase, preferred } from "../lib/languages.js";
import { memory } from "../lib/memory.js";
import { count } from "../lib/numbers.js";
import { bar } from "../widgets/bar.js";
import { choices, field, select, submitByKeys } from "../widgets/fields.js";
import { entityLink } from "../widgets/links.js";
import { empty, failure, waiting } from "../widgets/notices.js";
import { table } from "../widgets/table.js";

const kept = memory("wikitext");

function result({ wikitext, lang }, links) {
  // Offsets count code points, and JavaScript's strings count UTF-16 units.
  const [points, dropped] = [Array.from(wikitext), new Set()];
  const source = h("pre.source", { tabindex: 0, dir: "auto", "aria-label": "Wikitext with links", role: "group" });
  const status = h("small", { role: "status" });

  function draw() {
    let place = 0;
    const parts = links
      .filter((link) => !dropped.has(link))
      .map(({ start, end, markup }) => [points.slice(place, start).join(""), h("ins", ((place = end), markup))]);
    fill(source, parts, points.slice(place).join(""));
    status.textContent = `${count(parts.length, "link")} added`;
  }

  function choice(link) {
    const onchange = ({ target }) => draw(target.checked ? dropped.delete(link) : dropped.add(link));
    return h("input", { type: "checkbox", checked: !dropped.has(link), "aria-label": `Link ${link.text}`, onchange });
  }

  async function copy() {
    try {
      await navigator.clipboard.writeText(source.textContent);
      status.textContent = "Copied to the clipboard.";
    } catch {
      // Browsers keep the clipboard from pages that are not served over HTTPS.
      getSelection().selectAllChildren(source);
      status.textContent = "Selected: copy it with Ctrl+C or ⌘C.";
    }
  }

  draw();
  const columns = [
    { title: "Keep", cell: choice },
    { title: "Words", value: ({ text }) => text, cell: ({ text }) => phrase(text, lang) },
    { title: "Article", value: ({ title }) => title, cell: ({ title }) => entityLink({ lang, title }) },
    { title: "Score", numeric: true, value: ({ score }) => score, cell: ({ score }) => bar(score) },
  ];
  const download = button("", () => save("draft.wiki", new Blob([source.textContent])), "Download");
  return h(
    "div.columns",
    panel("With links", source, h("div.row.apart", status, h("div.row", button("", copy, "Copy"), download))),
    panel("Suggestions", table("Suggestions", columns, links)),
  );
}

export default function draft(main) {
  const text = h("textarea", { rows: 10, dir: "auto", required: true, "aria-label": "Wikitext", spellcheck: "false" });
  const [lang, title] = [select({}, choices(languageOptions(loaded))), h("input", { type: "text", dir: "auto" })];
  const output = h("div");
  const request = () => ({ wikitext: text.value.toWellFormed(), lang: lang.value, title: title.value.toWellFormed() });

  const run = latest(
    async (signal) => {
      fill(output, waiting("Looking for links…"));
      const asked = request();
      const { links } = await (await post("suggest", asked, signal)).json();
      const none = empty("No link to suggest", "The page links what this wiki’s editors would, or is in another language.");
      reveal(fill(output, links.length ? result(asked, links) : h("div.panel", none)));
    },
    (error) => fill(output, failure(error)),
  );

  const before = kept.recall() ?? {};
  [text.value, title.value] = [before.wikitext ?? "", before.title ?? ""];
  lang.value = loaded.includes(before.lang) ? before.lang : (preferred(loaded) ?? loaded[0]);
  addEventListener("pagehide", () => kept.remember(request()));
  main.append(
    heading("Add links to a draft", "Paste a page’s wikitext. Only first mentions are linked, and nothing else changes."),
    h(
      "form.panel",
      { onsubmit: (event) => run(event.preventDefault()), onkeydown: submitByKeys },
      text,
      h("div.settings", field("Wiki", lang), field("Title, if it has one", title), h("button.primary", "Suggest links")),
    ),
    output,
  );
}
