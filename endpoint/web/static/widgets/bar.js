import { h } from "../lib/dom.js";
import { percent } from "../lib/numbers.js";

/** A share between 0 and 1, as a bar with its figure. */
export const bar = (share, figure = percent(share)) =>
  h("span.bar", h("span.track", { "--share": Math.max(0, Math.min(share, 1)) }), h("span.value", figure));
