// The card of one mention: its entity, the other candidates, and why this one won.
import { button, external, fill, h } from "../../lib/dom.js";
import { languageName, paragraph, phrase } from "../../lib/languages.js";
import { decimal, percent } from "../../lib/numbers.js";
import { bar } from "../../widgets/bar.js";
import { entityLink, predictedTag, readable } from "../../widgets/links.js";

const CANDIDATES = 5;
// A part of the score -> what it means for a candidate to lead on it.
const LEADS = {
  prior: "is the more common meaning of this name",
  context: "fits the words around it better",
  relatedness: "is more closely related to the other entities here",
};
const list = new Intl.ListFormat("en");
const words = (part) => part.replaceAll("_", " ");

function why([winner, rival]) {
  if (!rival) return "The lexica know no other meaning of this name.";
  const leads = (a, b) => Object.keys(a.parts).filter((part) => a.parts[part] - b.parts[part] >= 0.005);
  const say = (parts) => list.format(parts.map((part) => LEADS[part] ?? `leads on ${words(part)}`));
  const [ahead, behind] = [leads(winner, rival), leads(rival, winner)];
  const name = () => phrase(rival.title, rival.lang);
  return [
    ahead.length ? ["Against ", name(), `, it ${say(ahead)}.`] : ["It leads ", name(), " on none of the signals below, only on the score as a whole."],
    ahead.length > 0 && behind.length > 0 && [" That outweighs that ", name(), ` ${say(behind)}.`],
  ];
}

function candidate(candidate) {
  const parts = Object.entries(candidate.parts).map(([part, value]) => `${words(part)} ${decimal(value)}`);
  return h("li", entityLink(candidate), bar(candidate.score), h("small", parts.join(" · ")));
}

/** The element returned has open(annotation, anchor). */
export function card(reply) {
  const entities = new Map(reply.entities.map((entity) => [entity.iri, entity]));
  const element = h("div.panel.card", { popover: "auto", role: "dialog", tabindex: -1, "aria-labelledby": "card-title" });
  let anchor;

  element.addEventListener("beforetoggle", ({ newState }) => {
    anchor.classList.toggle("chosen", newState === "open");
    if (newState === "closed" && element.contains(document.activeElement)) anchor.focus({ preventScroll: true });
  });
  element.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget && relatedTarget !== anchor && !element.contains(relatedTarget)) element.hidePopover();
  });

  function open(annotation, from) {
    const { text, lang, iri, confidence, candidates, predicted } = annotation;
    const { abstract, abstract_lang } = entities.get(iri);
    const close = button(".quiet.close", () => element.hidePopover(), "✕");
    close.ariaLabel = "Close";
    element.hidePopover();
    anchor = from;
    fill(element,
      h("header",
        h("small", "“", phrase(text, reply.lang), `” · ${percent(confidence)} confidence`),
        h("h2", { id: "card-title" }, entityLink(annotation), " ", predicted && predictedTag()),
        h("small", external(iri, phrase(readable(iri)))),
      ),
      lang !== reply.output_lang && h("p.notice", `No ${languageName(reply.output_lang)} article is known, so this is the ${languageName(lang)} one.`),
      abstract && paragraph(abstract, abstract_lang ?? reply.lang, ".abstract"),
      h("div", h("h3", "Why this one"), h("p", why(candidates))),
      h("div", h("h3", "Candidates"), h("ol.candidates", candidates.slice(0, CANDIDATES).map(candidate))),
      close,
    );
    const { left, bottom } = [...anchor.getClientRects()].at(-1);
    element.style.setProperty("--left", `${left}px`);
    element.style.setProperty("--top", `${bottom + scrollY}px`);
    element.showPopover();
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
  }

  return Object.assign(element, { open });
}
