// The links of one language pair, best first, beside the one under review.
import { button, external, fill, h } from "../../lib/dom.js";
import { languageName, paragraph, phrase } from "../../lib/languages.js";
import { number, percent } from "../../lib/numbers.js";
import { bar } from "../../widgets/bar.js";
import { entityLink } from "../../widgets/links.js";
import { empty, failure, waiting } from "../../widgets/notices.js";
import * as decisions from "./decisions.js";

const WORDS = { accept: "Accepted", reject: "Rejected", undecided: "Undecided" };
const LONGEST_PAGE = 1000;
const TYPING = "select, textarea, input:not([type=range]), [contenteditable]";

function article(link, side) {
  const [lang, title, abstract, url] = ["_lang", "", "_abstract", "_url"].map((suffix) => link[side + suffix]);
  return h(
    "article",
    h("small", languageName(lang)),
    h("h2", entityLink({ lang, title })),
    abstract ? paragraph(abstract, lang) : h("p.note", "This article has no abstract."),
    url && h("small", external(url, "Read it on the wiki")),
  );
}

function comparison(link) {
  return [
    h("div.sides", article(link, "left"), article(link, "right")),
    h(
      "div.evidence",
      h("div", h("h3", "Confidence"), bar(link.confidence), h("small", `Method ${link.method}, round ${link.round}`)),
      h(
        "div",
        h("h3", "Evidence"),
        h(
          "ul",
          link.evidence.map((sentence) => h("li", sentence)),
        ),
      ),
    ),
  ];
}

/** page(offset, limit) fetches further links. The keys and the watch on decisions end with `signal`. */
export async function queue(links, total, page, signal) {
  // The link on screen. Keys change no other, except that Undo retraces `trail`, the decisions that led here.
  let current = null;
  let trail = [];
  let fetching;
  const items = [];
  const [list, detail, problem] = [h("ol"), h("div.stack", { "aria-live": "polite" }), h("div.problem")];
  const [position, verdict] = [h("small"), h("span.verdict")];
  const more = button(".more", () => fetchMore(), "Show more");

  const actions = {
    a: ["Accept", ".accept", () => decide("accept")],
    r: ["Reject", ".reject", () => decide("reject")],
    u: ["Undo", ".quiet", undo],
    k: ["Previous", ".quiet", () => go((current ?? links.length) - 1)],
    j: ["Next", ".quiet", () => go((current ?? -1) + 1)],
  };

  function addItems() {
    for (const link of links.slice(items.length)) {
      const index = items.length;
      items.push(
        button(
          "",
          () => go(index),
          h("span.mark", { role: "img" }),
          h(
            "span.titles",
            h("span", phrase(link.left, link.left_lang)),
            h("small", phrase(link.right, link.right_lang)),
          ),
          h("span.value", percent(link.confidence)),
        ),
      );
      items[index].tabIndex = -1;
      list.append(h("li", items[index]));
    }
    more.hidden = links.length >= total;
    mark();
  }

  /** Resolves to whether there are more links now. */
  function fetchMore(limit) {
    fetching ??= page(links.length, limit)
      .then(
        (next) => {
          links.push(...next.links);
          total = next.links.length ? next.total : links.length;
          fill(problem);
          addItems();
          return next.links.length > 0;
        },
        (error) => !fill(problem, failure(error)),
      )
      .finally(() => (fetching = null));
    return fetching;
  }

  function mark() {
    items.forEach((item, index) => {
      item.dataset.decision = decisions.of(links[index]);
      item.firstChild.ariaLabel = WORDS[item.dataset.decision];
    });
    const decision = current === null ? "" : items[current].dataset.decision;
    const isApplied = decision && decision !== "undecided" && decisions.isApplied(links[current]);
    Object.assign(verdict, { hidden: !decision, textContent: WORDS[decision] + (isApplied ? " and applied" : "") });
    verdict.dataset.decision = decision;
  }

  /** Put a link on screen, or with null none, and `instead` in its place. */
  function show(index, ...instead) {
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    current = index;
    mark();
    position.textContent = index === null ? "" : `Link ${number(index + 1)} of ${number(total)}`;
    fill(detail, index === null ? instead : comparison(links[index]));
    list.querySelector('[tabindex="0"]')?.setAttribute("tabindex", -1);
    const item = Object.assign(items[index ?? 0], { tabIndex: 0 });
    if (index === null) return;
    item.ariaCurrent = "true";
    if (list.contains(document.activeElement)) item.focus({ preventScroll: true });
    scroll();
  }

  // Only the list scrolls: scrollIntoView would also move the page, away from the articles.
  function scroll() {
    const { offsetTop, offsetHeight } = items[current ?? 0];
    list.scrollTop = Math.min(offsetTop, Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight));
  }

  async function go(index) {
    if (index >= links.length && index < total) await fetchMore();
    if (!links[index]) return;
    trail = [];
    show(index);
  }

  /** Show the first undecided link from `start` on, or else from the top, or else say that there is none. */
  async function advance(start, limit) {
    const undecided = (from) => links.findIndex((link, index) => index >= from && decisions.of(link) === "undecided");
    while (undecided(start) < 0 && links.length < total) {
      show(null, waiting("Loading the links…"));
      const fetched = await fetchMore(limit);
      if (current !== null) return; // the reviewer chose a link meanwhile
      if (!fetched && links.length < total) return show(null);
    }
    const next = [undecided(start), undecided(0)].find((index) => index >= 0);
    if (next !== undefined) return show(next);
    const advice = "Download and apply any decisions that still wait, or choose other languages.";
    show(null, empty("Every link of this queue is decided", advice));
  }

  function store(index, decision) {
    try {
      decisions.set(links[index], decision);
      return true;
    } catch {
      const message = "The browser could not store this decision. Download the decisions so far, then clear them.";
      return !fill(problem, failure({ message }));
    }
  }

  function decide(decision) {
    if (current === null) return;
    const step = { index: current, before: decisions.of(links[current]) };
    if (!store(current, decision)) return;
    trail.push(step);
    advance(current + 1);
  }

  /** Take back the decision that led here, and show its link. After a move by hand, take back that of the link shown. */
  function undo() {
    const { index, before } = trail.pop() ?? { index: current, before: "undecided" };
    if (index !== null && store(index, before)) show(index);
  }

  addEventListener(
    "keydown",
    (event) => {
      if (!list.isConnected) return;
      if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest?.(TYPING)) return;
      // On a Cyrillic or Arabic keyboard, the key in the same place counts.
      const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "");
      const arrow = list.contains(event.target) && { ArrowUp: "k", ArrowDown: "j" }[event.key];
      const key = arrow || letter.toLowerCase();
      if (!(key in actions)) return;
      event.preventDefault();
      // A held key may run through the list, but must not decide on links that nobody saw.
      if (!event.repeat || "jk".includes(key)) actions[key][2]();
    },
    { signal },
  );
  decisions.watch(mark, signal);

  const buttons = Object.entries(actions).map(([key, [name, style, act]]) =>
    h(
      `button${style}`,
      { type: "button", onclick: act, "aria-keyshortcuts": key },
      name,
      h("kbd", { "aria-hidden": "true" }, key.toUpperCase()),
    ),
  );
  addItems();
  await advance(0, LONGEST_PAGE);
  signal.throwIfAborted();
  requestAnimationFrame(scroll); // the list can scroll only once it is on the page
  return h(
    "div.review",
    h(
      "section.panel.comparison",
      { "aria-label": "The link under review" },
      h("div.row.apart", h("div.row", position, verdict), h("div.row.actions", buttons)),
      problem,
      detail,
    ),
    h("section.panel.queue", { "aria-label": "All links" }, list, more),
  );
}
