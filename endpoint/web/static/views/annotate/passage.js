// The text with its mentions highlighted in place. It is one tab stop; the arrow keys move between mentions.
import { button, fill, h } from "../../lib/dom.js";
import { tag } from "../../lib/languages.js";
import { TYPES, typeOf } from "../../lib/types.js";

const FIRST_CODE_POINTS = 20_000;
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** open(annotation, element) is called for a chosen mention; the element returned has show(annotations). */
export function passage(text, { lang, annotations }, open) {
  // Offsets count code points, and JavaScript's strings count UTF-16 units.
  const points = Array.from(text);
  const slice = (start, end) => points.slice(start, end).join("");
  const spans = new Map();
  let [limit, shown] = [FIRST_CODE_POINTS, new Map()];

  const body = h("p.prose.passage", { lang: tag(lang), dir: "auto", onclick: choose, onkeydown });
  const more = button(
    ".more",
    () => {
      limit *= 4;
      draw();
      show([...shown.values()]);
    },
    "Show more of the text",
  );

  function draw() {
    let position = 0;
    spans.clear();
    fill(
      body,
      annotations
        .filter(({ start }) => start < limit)
        .map((annotation) => {
          const before = slice(position, annotation.start);
          const style = { "--confidence": annotation.confidence, "data-type": typeOf(annotation) };
          const span = h("span", style, slice(annotation.start, annotation.end));
          spans.set(span, annotation.start);
          position = annotation.end;
          return [before, span];
        }),
      slice(position, limit),
    );
    more.hidden = Math.max(position, limit) >= points.length;
  }

  function show(chosen) {
    shown = new Map(chosen.map((annotation) => [annotation.start, annotation]));
    for (const [span, start] of spans) {
      const kept = shown.get(start);
      span.className = !kept ? "" : kept.iri ? "mention" : "mention unknown";
      const title = kept && [kept.title ?? "Unknown name", TYPES[typeOf(kept)]].filter(Boolean).join(" · ");
      const attributes = { role: "button", tabindex: -1, "aria-haspopup": "dialog", title };
      for (const [name, value] of Object.entries(attributes))
        kept ? span.setAttribute(name, value) : span.removeAttribute(name);
    }
    body.querySelector(".mention")?.setAttribute("tabindex", 0);
  }

  function choose({ target }) {
    if (target.matches(".mention")) open(shown.get(spans.get(target)), target);
  }

  function onkeydown(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter" || event.key === " ") choose(event);
    else if (event.key in STEPS) {
      const mirrored = body.matches(":dir(rtl)") && /Left|Right/.test(event.key);
      const mentions = [...body.querySelectorAll(".mention")];
      const next = mentions[mentions.indexOf(event.target) + STEPS[event.key] * (mirrored ? -1 : 1)] ?? event.target;
      for (const mention of mentions) mention.tabIndex = mention === next ? 0 : -1;
      next.focus();
    } else return;
    event.preventDefault();
  }

  draw();
  const hint = h("p.note.hint", "The arrow keys move between mentions, and Enter opens one.");
  return Object.assign(h("div", body, hint, more), { show });
}
