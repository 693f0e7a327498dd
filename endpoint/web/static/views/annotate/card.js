// The card of one mention: its entity, the other candidates, and why this one won.
import { button, external, fill, h } from "../../lib/dom.js";
import { languageName, loaded, paragraph, phrase } from "../../lib/languages.js";
import { percent } from "../../lib/numbers.js";
import { TYPES, typeOf } from "../../lib/types.js";
import { bar } from "../../widgets/bar.js";
import { entityLink, predictedTag, readable } from "../../widgets/links.js";
import { signals, why } from "./reasons.js";

const CANDIDATES = 4;

const candidate = (candidate, index) => h("li", h("small", index + 1), entityLink(candidate), bar(candidate.score));

const typeTag = (annotation) => annotation.types.length > 0 && h("span.tag", TYPES[typeOf(annotation)] ?? annotation.types[0]);

/** Where the entity comes from, if not from the wikis that the reader would expect. */
function origin({ lang }, { languages }, reply) {
  const wikis = new Intl.ListFormat("en").format(languages.filter((each) => loaded.includes(each)).map(languageName));
  const sentences = [
    !(loaded.includes(reply.lang) && languages.includes(reply.lang)) && `This entity is known from ${wikis}.`,
    lang !== reply.output_lang &&
      reply.output_lang !== "und" &&
      `No ${languageName(reply.output_lang)} article is known, so this is the ${languageName(lang)} one.`,
  ].filter(Boolean);
  return sentences.length > 0 && h("p.notice", sentences.join(" "));
}

const unknown = (annotation, reply) => [
  h("header", h("h2", { id: "card-title" }, phrase(annotation.text, reply.lang), " ", typeTag(annotation))),
  h("p", "This reads as a name, but no entity of this build is likely to be meant."),
];

function known(annotation, entity, reply) {
  const { text, iri, confidence, predicted } = annotation;
  const candidates = annotation.candidates.slice(0, CANDIDATES);
  return [
    h(
      "header",
      h("small", "“", phrase(text, reply.lang), `” · ${percent(confidence)} confidence`),
      h("h2", { id: "card-title" }, entityLink(annotation), " ", predicted && predictedTag()),
      h("small", typeTag(annotation), " ", external(iri, phrase(readable(iri)))),
    ),
    origin(annotation, entity, reply),
    entity.abstract && paragraph(entity.abstract, entity.abstract_lang, ".abstract"),
    h("div", h("h3", "Why this one"), h("p", why(candidates))),
    h("div", h("h3", "Candidates"), h("ol.candidates", candidates.map(candidate))),
    signals(candidates),
  ];
}

/** The element returned has open(annotation, anchor). */
export function card(reply) {
  const entities = new Map(reply.entities.map((entity) => [entity.entity, entity]));
  const element = h("div.panel.card", {
    popover: "auto",
    role: "dialog",
    tabindex: -1,
    "aria-labelledby": "card-title",
  });
  let anchor;

  element.addEventListener("beforetoggle", ({ newState }) => {
    anchor.classList.toggle("chosen", newState === "open");
    if (newState === "closed" && element.contains(document.activeElement)) anchor.focus({ preventScroll: true });
  });
  element.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget && relatedTarget !== anchor && !element.contains(relatedTarget)) element.hidePopover();
  });

  function open(annotation, from) {
    const close = button(".quiet.close", () => element.hidePopover(), "✕");
    close.ariaLabel = "Close";
    element.hidePopover();
    anchor = from;
    const entity = entities.get(annotation.entity);
    fill(element, entity ? known(annotation, entity, reply) : unknown(annotation, reply), close);
    const { left, bottom } = [...anchor.getClientRects()].at(-1);
    element.style.setProperty("--left", `${left}px`);
    element.style.setProperty("--top", `${bottom + scrollY}px`);
    element.showPopover();
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
  }

  return Object.assign(element, { open });
}
