// Predicted links: a queue to accept or reject by keyboard. Decisions stay in the browser until they are downloaded.
import { address, get, latest } from "../lib/api.js";
import { button, fill, h, heading } from "../lib/dom.js";
import { save } from "../lib/files.js";
import { info } from "../lib/info.js";
import { languageName } from "../lib/languages.js";
import { number } from "../lib/numbers.js";
import { choices, field, select, slider } from "../widgets/fields.js";
import { empty, failure, waiting } from "../widgets/notices.js";
import * as decisions from "./review/decisions.js";
import { queue } from "./review/queue.js";

const PAGE = 100;
const PAUSE_MS = 120;

export default async function review(main) {
  main.append(
    heading(
      "Review predicted links",
      "These articles seem to be about the same thing, but no editor has linked them yet.",
    ),
  );
  if (info.predicted.length === 0) {
    const advice =
      info.languages.length < 2
        ? ["They are found between two languages, and this build has one."]
        : [
            "Find and publish some with ",
            h("code", `xlexica crosslink DIR ${info.languages[0].lang} ${info.languages[1].lang} --publish`),
            ", then reload this page.",
          ];
    return main.append(h("div.panel", empty("No links have been predicted for this build", advice)));
  }

  const asked = new URLSearchParams(location.search);
  let threshold = Math.min(Math.max(Number(asked.get("min_confidence")) || 0, 0), 1);
  const pair = select(
    { onchange: () => load() },
    choices(
      info.predicted.map(({ left, right, count }) => [
        `${left} ${right}`,
        `${languageName(left)} – ${languageName(right)} (${number(count)})`,
      ]),
    ),
  );
  pair.selectedIndex = Math.max(
    0,
    info.predicted.findIndex(({ left, right }) => left === asked.get("left") && right === asked.get("right")),
  );

  const [body, tally] = [h("div", waiting("Loading the links…")), h("small", { role: "status" })];
  const aside = h("p.notice", { hidden: true });
  const download = button(
    "",
    () => save("decisions.tsv", decisions.file(decisions.waiting())),
    "Download decisions",
  );
  const forget = (verdicts) => () =>
    confirm(`Forget ${number(verdicts().length)} of the decisions in this browser?`) && decisions.forget(verdicts());
  const clear = button(".quiet", forget(decisions.waiting), "Clear");

  function showTally() {
    const [made, others] = [decisions.waiting(), decisions.setAside()];
    const count = (wanted) => number(made.filter(({ verdict }) => verdict === wanted).length);
    const undone = made.some(({ verdict }) => verdict === "undecided") ? `, ${count("undecided")} undone` : "";
    tally.textContent = made.length
      ? `${count("accept")} accepted, ${count("reject")} rejected${undone}`
      : "No decisions to apply";
    download.disabled = clear.disabled = made.length === 0;
    aside.hidden = others.length === 0;
    fill(
      aside,
      `Left out of the download: ${number(others.length)} of this browser’s decisions, on links that this build ` +
        "does not publish or that were decided otherwise since. ",
      button(".quiet", () => save("other-decisions.tsv", decisions.file(others)), "Download those"),
      button(".quiet", forget(decisions.setAside), "Forget those"),
    );
  }

  const load = latest(
    async (signal) => {
      const [left, right] = pair.value.split(" ");
      const filter = { left, right, min_confidence: threshold };
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      const page = (offset, limit = PAGE) => get("links", { ...filter, offset, limit }, signal);
      const [{ links, total }] = await Promise.all([page(0), decisions.refresh(signal)]);
      history.replaceState(null, "", address("review", filter));
      fill(
        body,
        total
          ? await queue(links, total, page, signal)
          : h("div.panel", empty("No link is this sure", "Lower the confidence to see more.")),
      );
    },
    (error) => fill(body, failure(error)),
  );

  main.append(
    h(
      "div.panel.filters",
      field("Languages", pair),
      slider("Confidence at least", threshold, (value) => {
        threshold = value;
        load();
      }),
      h("div.row", tally, download, clear),
    ),
    aside,
    body,
    h(
      "p.note",
      "Decisions stay in this browser. To apply them, download the file and run ",
      h("code", "xlexica review DIR decisions.tsv"),
      ". The page then shows them as applied.",
    ),
  );
  decisions.watch(showTally);
  // The reviewer comes back from the terminal. If the server is away, what was known before still holds.
  addEventListener("focus", () => decisions.refresh().catch(() => {}));
  download.disabled = clear.disabled = true;
  await load();
}
