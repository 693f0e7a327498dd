// Verdicts on links: those that the served build has applied, and those that wait in this browser to be downloaded as
// the file that `xlexica review` reads. A verdict is "accept", "reject" or "undecided".
import { get, root } from "../../lib/api.js";

// One storage item a link, so that two tabs never overwrite each other's work. It holds the verdict and, after a tab,
// the applied one that it overrules.
const PREFIX = `xlexica${root}decision\t`;
const COLUMNS = ["left_lang", "left", "right_lang", "right"];

// A pair is the same whichever language was published as the left one.
const key = (link) => [`${link.left_lang}\t${link.left}`, `${link.right_lang}\t${link.right}`].sort().join("\t");
// The browser itself tells only the other tabs.
const announce = () => dispatchEvent(new Event("storage"));

let applied = new Map();

function stored(pair) {
  const [verdict, overruled = "undecided"] = localStorage.getItem(PREFIX + pair)?.split("\t") ?? [];
  // A verdict counts only against what its maker saw. Else it would undo a later one, or name another build's articles.
  return { pair, verdict, counts: verdict !== undefined && applied.get(pair) === overruled };
}

const everyStored = () =>
  Object.keys(localStorage)
    .filter((name) => name.startsWith(PREFIX))
    .sort()
    .map((name) => stored(name.slice(PREFIX.length)));

/** Learn what the build has applied, and forget the verdicts that need not wait any longer. */
export async function refresh(signal) {
  const served = Object.entries(await get("links/verdicts", {}, signal));
  applied = new Map(
    served.flatMap(([verdict, rows]) =>
      rows.map(([left_lang, left, right_lang, right]) => [key({ left_lang, left, right_lang, right }), verdict]),
    ),
  );
  for (const { pair, verdict } of everyStored())
    if (applied.get(pair) === verdict) localStorage.removeItem(PREFIX + pair);
  announce();
}

export function of(link) {
  const { pair, verdict, counts } = stored(key(link));
  return counts ? verdict : (applied.get(pair) ?? "undecided");
}

export const isApplied = (link) => of(link) === applied.get(key(link));
export const waiting = () => everyStored().filter(({ counts }) => counts);
export const setAside = () => everyStored().filter(({ counts }) => !counts);
export const watch = (listener, signal) => addEventListener("storage", listener, { signal });

export function set(link, verdict) {
  const pair = key(link);
  const overruled = applied.get(pair) ?? "undecided";
  if (verdict === overruled) localStorage.removeItem(PREFIX + pair);
  else localStorage.setItem(PREFIX + pair, overruled === "undecided" ? verdict : `${verdict}\t${overruled}`);
  announce();
}

export function forget(verdicts) {
  verdicts.forEach(({ pair }) => localStorage.removeItem(PREFIX + pair));
  announce();
}

export function file(verdicts) {
  // A wiki ignores a leading underscore, and a spreadsheet then takes the title as text.
  const rows = verdicts.map(
    ({ pair, verdict }) => `${pair.replace(/\t(?=[=+\-@"＝＋－＠])/g, "\t_")}\t${verdict.replace("undecided", "undo")}\n`,
  );
  return new Blob([`${COLUMNS.join("\t")}\tdecision\n`, ...rows], { type: "text/tab-separated-values" });
}
