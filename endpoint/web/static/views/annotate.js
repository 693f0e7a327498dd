// Annotate: the request form, and the reply as highlighted text, an overview and a graph.
import { latest, post } from "../lib/api.js";
import { fill, h, heading } from "../lib/dom.js";
import { languageName } from "../lib/languages.js";
import { count } from "../lib/numbers.js";
import { slider } from "../widgets/fields.js";
import { failure, waiting } from "../widgets/notices.js";
import { card } from "./annotate/card.js";
import { weigh } from "./annotate/entities.js";
import { exportBar } from "./annotate/exports.js";
import { requestForm } from "./annotate/form.js";
import { graph } from "./annotate/graph.js";
import { recall, remember } from "./annotate/memory.js";
import { overview } from "./annotate/overview.js";
import { passage } from "./annotate/passage.js";

// The server is asked for everything down to this confidence, so the slider needs no further request.
const FLOOR = 0.01;

function result(request, reply) {
  let threshold = Math.max(FLOOR, reply.default_min_confidence);
  const details = card(reply);
  const text = passage(reply.text ?? request.text, reply, details.open);
  const [summary, drawing] = [overview(reply), graph(reply, details.open)];
  const tally = h("p.note", { role: "status" });

  function show(confidence) {
    threshold = confidence;
    const kept = reply.annotations.filter((annotation) => annotation.confidence >= threshold);
    const entities = weigh(kept, reply.entities);
    text.show(threshold);
    summary.show(entities);
    drawing.show(entities);
    const found = `${count(kept.length, "mention")} of ${count(entities.length, "entity", "entities")}`;
    const none = reply.annotations.length
      ? "No mention is this sure; lower the confidence"
      : "No known name is in this text";
    tally.textContent = `${languageName(reply.lang)}${request.lang ? "" : " (detected)"} · ${kept.length ? found : none}`;
  }

  show(threshold);
  return h(
    "div.columns.result",
    h(
      "div.stack",
      h(
        "section.panel",
        h(
          "div.row.apart",
          h("div", h("h2", "Annotated text"), tally),
          slider("Confidence at least", threshold, show, FLOOR),
        ),
        text,
        exportBar(() => ({ ...request, min_confidence: threshold })),
      ),
      drawing,
    ),
    summary,
    details,
  );
}

export default async function annotate(main) {
  const output = h("div.output");
  const run = latest(
    async (signal, request) => {
      remember(request);
      output.ariaBusy = "true";
      form.say(waiting(request.url ? "Fetching and annotating the page…" : "Annotating…"));
      const reply = await (await post("annotate", { ...request, explain: true, min_confidence: FLOOR }, signal)).json();
      finish(result(request, reply));
    },
    (error) => finish(failure(error)),
  );

  function finish(content) {
    fill(output, content).ariaBusy = "false";
    form.say();
  }

  const form = requestForm(run);
  main.append(
    heading(
      "Find the entities in a text",
      "Names in one language are linked to entities in another. Choose a highlighted name to see why.",
    ),
    form,
    output,
  );
  await form.start(recall());
}
