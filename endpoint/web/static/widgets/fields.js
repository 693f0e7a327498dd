// Labelled form controls.
import { h } from "../lib/dom.js";
import { percent } from "../lib/numbers.js";

export const field = (label, control) => h("label.field", h("span", label), control);

/** `options` are [value, label] pairs. */
export const choices = (options) => options.map(([value, label]) => h("option", { value }, label));

export const select = (attributes, ...options) => h("select", attributes, options);

/** For a form with a text box, where Enter alone makes a new line. */
export function submitByKeys({ key, ctrlKey, metaKey, currentTarget }) {
  if (key === "Enter" && (ctrlKey || metaKey)) currentTarget.requestSubmit();
}

/** A slider over probabilities that reports every move. `initial` words may stand for its value until it moves. */
export function slider(label, value, onMove, { min = 0, initial } = {}) {
  const shown = h("span.value", { "aria-hidden": "true" });
  const input = h("input", { type: "range", min, max: 1, step: 0.01, value });
  const show = (words = percent(input.valueAsNumber)) => (shown.textContent = input.ariaValueText = words);
  input.oninput = () => {
    show();
    onMove(input.valueAsNumber);
  };
  show(initial);
  return h("label.slider", h("span", label), input, shown);
}

/** One of a few choices, as radio buttons drawn side by side. */
export function segments(label, name, options, onchange) {
  const radios = options.map(([value, text], index) =>
    h("label", h("input", { type: "radio", name, value, checked: index === 0 }), h("span", text)),
  );
  return h("div.segments", { role: "radiogroup", "aria-label": label, onchange }, radios);
}
