// The types of the mentions: a key to their colours, and a filter.
import { button, h } from "../../lib/dom.js";
import { TYPES, typeOf } from "../../lib/types.js";

/** The element returned has chosen(), the types to keep; with none, all are kept. */
export function legend(annotations, onChange) {
  const [present, chosen] = [new Set(annotations.map(typeOf)), new Set()];

  function chip(type) {
    const element = button(".chip", toggle, h("span.swatch", { "data-type": type }), " ", TYPES[type]);
    function toggle() {
      element.ariaPressed = !chosen.delete(type) && Boolean(chosen.add(type));
      onChange();
    }
    return Object.assign(element, { ariaPressed: false });
  }

  const chips = Object.keys(TYPES)
    .filter((type) => present.has(type))
    .map(chip);
  const label = { role: "group", "aria-label": "Types", hidden: chips.length === 0 };
  return Object.assign(h("div.chips", label, h("small", "Show only"), chips), { chosen: () => [...chosen] });
}
