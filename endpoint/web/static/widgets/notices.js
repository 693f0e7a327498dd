// The empty, waiting and error states of every view.
import { h } from "../lib/dom.js";

export const waiting = (words) => h("p.waiting", { role: "status" }, words);

export const empty = (title, ...advice) => h("div.empty", h("strong", title), advice.length > 0 && h("p", advice));

export function failure({ message }) {
  // Messages are also printed after "error:" on the command line, so they may start in lower case.
  return h(
    "p.notice.failure",
    { role: "alert" },
    message.replace(/^[a-z]+ /, (word) => word[0].toUpperCase() + word.slice(1)),
  );
}
