// Annotate: the request form, and the reply as highlighted text, an overview and a graph.
import { latest, post } from "../lib/api.js";
import { fill, h, heading, reveal } from "../lib/dom.js";
import { languageName } from "../lib/languages.js";
import { memory } from "../lib/memory.js";
import { count } from "../lib/numbers.js";
import { slider } from "../widgets/fields.js";
import { empty, failure, waiting } from "../widgets/notices.js";
import { card } from "./annotate/card.js";
import { identified, weigh, withoutEntity } from "./annotate/entities.js";
import { exportBar } from "./annotate/exports.js";
import { requestForm } from "./annotate/form.js";
import { graph } from "./annotate/graph.js";
import { legend } from "./annotate/legend.js";
import { overview } from "./annotate/overview.js";
import { passage } from "./annotate/passage.js";

// The server is asked for everything down to this confidence, so the slider needs no further request.
const FLOOR = 0.01;
// A page that gives less text than this, and no name, has most likely not shown its content.
const STUB_LENGTH = 200;

const UNTOLD = "The language of this text cannot be told, so only sure names are marked. If you know it, choose it above.";

const [lastRequest, lastThreshold] = [memory("request"), memory("threshold")];

function unreadable({ text }) {
  const found = text.trim() && ["All it says is “", h("bdi", text.trim()), "”. "];
  const advice = "It may be drawn by scripts, or need a login. Copy its text from your browser and paste it here.";
  return h("div.panel", empty("This page has no text to read", found, advice));
}

function result(request, reply) {
  let threshold = lastThreshold.recall() ?? undefined;
  const isSure = ({ confidence }) => confidence >= (threshold ?? reply.default_min_confidence);
  const types = legend(reply.annotations, () => show(threshold));
  const isWanted = (annotation) => !types.chosen().length || types.chosen().some((type) => annotation.types.includes(type));
  // With names, one that is too unsure stays, without its entity.
  const asShown = (annotation) =>
    annotation.iri && isSure(annotation) ? [annotation] : request.mentions === "names" ? [withoutEntity(annotation)] : [];
  const asked = () => ({ ...request, min_confidence: threshold, only_types: types.chosen()[0] && types.chosen() });
  const details = card(reply);
  const text = passage(reply.text ?? request.text, reply, details.open);
  const [summary, drawing] = [overview(reply), graph(reply, details.open)];
  const tally = h("p.note", { role: "status" });

  function show(confidence) {
    lastThreshold.remember((threshold = confidence));
    const kept = reply.annotations.filter(isWanted).flatMap(asShown);
    const entities = weigh(kept, reply.entities);
    text.show(kept);
    summary.show(entities);
    drawing.show(entities);
    const found = `${count(kept.length, "mention")} of ${count(entities.length, "entity", "entities")}`;
    const none = reply.annotations.length
      ? "No mention is this sure; lower the confidence"
      : "No known name is in this text";
    const detected = request.lang || reply.lang === "und" ? "" : " (detected)";
    tally.textContent = `${languageName(reply.lang)}${detected} · ${kept.length ? found : none}`;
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
          slider("Confidence at least", threshold ?? reply.default_min_confidence, show, {
            min: FLOOR,
            initial: threshold ? undefined : "default",
          }),
        ),
        reply.lang === "und" && h("p.notice", UNTOLD),
        text,
        types,
        exportBar(asked, reply.text),
      ),
      drawing,
    ),
    summary,
    details,
  );
}

export default async function annotate(main) {
  const output = h("div.output");
  let asked = false; // by the user, after the result that the page starts with
  const run = latest(
    async (signal, request) => {
      // Another language or knowledge base names the same links, so the slider stays where it is.
      const last = lastRequest.recall();
      if (["text", "url", "method", "mentions"].some((name) => last?.[name] !== request[name])) lastThreshold.remember(null);
      lastRequest.remember(request);
      output.ariaBusy = "true";
      form.say(waiting(request.url ? "Fetching and annotating the page…" : "Annotating…"));
      const response = await post("annotate", { ...request, explain: true, min_confidence: FLOOR }, signal);
      const reply = identified(await response.json());
      if (request.url && reply.text.length < STUB_LENGTH && !reply.annotations.length) return finish(unreadable(reply));
      finish(result(request, reply));
    },
    (error) => finish(failure(error)),
  );

  function finish(content) {
    fill(output, content).ariaBusy = "false";
    form.say();
    if (asked) reveal(output);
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
  await form.start(lastRequest.recall());
  asked = true;
}
