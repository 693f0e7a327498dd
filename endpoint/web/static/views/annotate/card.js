// The card of one mention: its entity, the other candidates, and why this one won.
import { button, external, fill, h } from "../../lib/dom.js";
import { languageName, paragraph, phrase } from "../../lib/languages.js";
import { percent } from "../../lib/numbers.js";
import { bar } from "../../widgets/bar.js";
import { entityLink, predictedTag, readable } from "../../widgets/links.js";
import { signals, why } from "./reasons.js";

const CANDIDATES = 4;

const candidate = (candidate, index) => h("li", h("small", index + 1), entityLink(candidate), bar(candidate.score));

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
    const { text, lang, iri, entity, confidence, predicted } = annotation;
    const candidates = annotation.candidates.slice(0, CANDIDATES);
    const { abstract, abstract_lang } = entities.get(entity);
    const close = button(".quiet.close", () => element.hidePopover(), "✕");
    close.ariaLabel = "Close";
    element.hidePopover();
    anchor = from;
    fill(
      element,
      h(
        "header",
        h("small", "“", phrase(text, reply.lang), `” · ${percent(confidence)} confidence`),
        h("h2", { id: "card-title" }, entityLink(annotation), " ", predicted && predictedTag()),
        h("small", external(iri, phrase(readable(iri)))),
      ),
      lang !== reply.output_lang &&
        h(
          "p.notice",
          `No ${languageName(reply.output_lang)} article is known, so this is the ${languageName(lang)} one.`,
        ),
      abstract && paragraph(abstract, abstract_lang, ".abstract"),
      h("div", h("h3", "Why this one"), h("p", why(candidates))),
      h("div", h("h3", "Candidates"), h("ol.candidates", candidates.map(candidate))),
      signals(candidates),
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
