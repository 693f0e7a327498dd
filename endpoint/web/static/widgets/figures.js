import { h } from "../lib/dom.js";

/** Large figures with their names, from [name, figure] pairs. */
export const figures = (pairs) =>
  h(
    "dl.figures",
    pairs.map(([name, figure]) => h("div", h("dt", name), h("dd", figure))),
  );
