// Why a candidate won, in words and in figures, from the parts of the candidates' scores.
import { h } from "../../lib/dom.js";
import { phrase } from "../../lib/languages.js";
import { decimal } from "../../lib/numbers.js";

// What it means to lead on a part.
const LEADS = {
  prior: "is the more common meaning of this name",
  context: "fits the topic of the text better",
  foreign_context: "fits the topic better by its articles in other languages",
  relatedness: "is closer to the other entities here",
  neighbours: "is linked from more articles on this subject",
  usage_passage: "usually stands among words like these",
  phrase_overlap: "has a title more like the name",
  pagerank: "gets more support in the disambiguation graph",
};
const list = new Intl.ListFormat("en");
const words = (part) => part.replaceAll("_", " ");

/** The parts on which `a` leads `b` most clearly. Parts have different scales, so the lead is relative. */
function leads(a, b, most) {
  const lead = (part) => (a.parts[part] - b.parts[part]) / (Math.abs(a.parts[part]) + Math.abs(b.parts[part]) + 0.1);
  const parts = Object.keys(a.parts)
    .filter((part) => lead(part) > 0.01)
    .sort((x, y) => lead(y) - lead(x));
  return list.format(parts.slice(0, most).map((part) => LEADS[part] ?? `leads on ${words(part)}`));
}

export function why([winner, rival]) {
  if (winner.parts.full_name) return "The text also gives its full name.";
  if (!rival) return "It is the only candidate for this name.";
  const [ahead, behind] = [leads(winner, rival, 2), leads(rival, winner, 1)];
  const name = phrase(rival.title, rival.lang);
  if (!ahead) return ["It comes before ", name, " on the score as a whole, not on any one signal shown here."];
  return ["Compared with ", name, `, it ${ahead}`, behind && `, although the other ${behind}`, "."];
}

/** A row for each part and a column for each candidate, numbered as in the card's list. */
export function signals(candidates) {
  const rows = Object.keys(candidates[0].parts).map((part) =>
    h(
      "tr",
      h("td", words(part)),
      candidates.map(({ parts }) => h("td.numeric", part in parts ? decimal(parts[part]) : "–")),
    ),
  );
  const head = h(
    "tr",
    h("th", "Signal"),
    candidates.map(({ title }, index) => h("th.numeric", { title }, `No. ${index + 1}`)),
  );
  return h(
    "details.signals",
    h("summary", "The signals behind the scores"),
    h("table", h("thead", head), h("tbody", rows)),
  );
}
