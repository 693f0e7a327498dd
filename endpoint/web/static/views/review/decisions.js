// Accepted and rejected links, kept in this browser and written as the file that `xlexica crosslink --decisions` reads.
import { root } from "../../lib/api.js";

// One storage item a link, so that two tabs never overwrite each other's work.
const PREFIX = `xlexica${root}decision\t`;
const COLUMNS = ["left_lang", "left", "right_lang", "right"];

// A pair is the same whichever language was published as the left one.
const key = (link) => PREFIX + [`${link.left_lang}\t${link.left}`, `${link.right_lang}\t${link.right}`].sort().join("\t");
const keys = () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
// The browser itself tells only the other tabs.
const announce = () => dispatchEvent(new Event("storage"));

export const of = (link) => localStorage.getItem(key(link));
export const all = () =>
  new Map(
    keys()
      .sort()
      .map((key) => [key.slice(PREFIX.length), localStorage[key]]),
  );
export const watch = (listener, signal) => addEventListener("storage", listener, { signal });

/** `decision` is "accept", "reject", or null to take one back. */
export function set(link, decision) {
  if (decision) localStorage.setItem(key(link), decision);
  else localStorage.removeItem(key(link));
  announce();
}

export function clear() {
  keys().forEach((key) => localStorage.removeItem(key));
  announce();
}

export function file() {
  // A wiki ignores a leading underscore, and a spreadsheet then takes the title as text.
  const rows = [...all()].map(([link, decision]) => `${link.replace(/\t(?=[=+\-@"])/g, "\t_")}\t${decision}\n`);
  return new Blob([`${COLUMNS.join("\t")}\tdecision\n`, ...rows], { type: "text/tab-separated-values" });
}
