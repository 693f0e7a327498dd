// Explore: the search, and a few places to start from.
import { address } from "../lib/api.js";
import { h, heading, panel } from "../lib/dom.js";
import { info } from "../lib/info.js";
import { byName, languageName, loaded } from "../lib/languages.js";
import { entityLink } from "../widgets/links.js";
import { searchBox } from "../widgets/search.js";

function starts(lang) {
  const examples = info.examples.filter((example) => example.lang === lang);
  return (
    examples.length > 0 &&
    h(
      "div",
      h("dt", languageName(lang)),
      h(
        "dd.chips",
        examples.map((example) => entityLink(example, ".chip")),
      ),
    )
  );
}

export default async function explore(main) {
  const suggestions = panel("Or start from an entity", h("dl.by-language", loaded.toSorted(byName).map(starts)));
  const box = searchBox((q, lang) => {
    suggestions.hidden = q !== "" || info.examples.length === 0;
    history.replaceState(null, "", address("explore", { q, lang }));
  });
  main.append(
    heading("Explore the lexica", "Look up what a name can mean, and what a thing is called in every language."),
    box,
    suggestions,
  );
  const asked = new URLSearchParams(location.search);
  await box.search(asked.get("q") ?? "", asked.get("lang"));
}
