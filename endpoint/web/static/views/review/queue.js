// The links of one language pair, best first, beside the one under review.
import { button, external, fill, h } from "../../lib/dom.js";
import { languageName, paragraph, phrase } from "../../lib/languages.js";
import { number, percent } from "../../lib/numbers.js";
import { bar } from "../../widgets/bar.js";
import { entityLink } from "../../widgets/links.js";
import { failure } from "../../widgets/notices.js";
import * as decisions from "./decisions.js";

const WORDS = { accept: "Accepted", reject: "Rejected" };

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

/** page(offset) fetches further links. The keys and the watch on decisions end with `signal`. */
export function queue(links, total, page, signal) {
  let current = Math.max(
    0,
    links.findIndex((link) => !decisions.of(link)),
  );
  let fetching;
  const items = [];
  const [list, detail, problem] = [h("ol"), h("div.stack", { "aria-live": "polite" }), h("div.problem")];
  const [position, verdict] = [h("small"), h("span.verdict")];
  const more = button(".more", () => fetchMore(), "Show more");

  const actions = {
    a: ["Accept", ".accept", () => decide("accept")],
    r: ["Reject", ".reject", () => decide("reject")],
    u: ["Undo", ".quiet", undo],
    k: ["Previous", ".quiet", () => move(current - 1)],
    j: ["Next", ".quiet", () => move(current + 1)],
  };

  function addItems() {
    for (const link of links.slice(items.length)) {
      const index = items.length;
      items.push(
        button(
          "",
          () => move(index),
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

  function fetchMore() {
    fetching ??= page(links.length)
      .then(
        (next) => {
          links.push(...next.links);
          fill(problem);
          addItems();
        },
        (error) => fill(problem, failure(error)),
      )
      .finally(() => (fetching = null));
    return fetching;
  }

  function mark() {
    items.forEach((item, index) => {
      const decision = decisions.of(links[index]);
      item.dataset.decision = decision ?? "";
      item.firstChild.ariaLabel = WORDS[decision] ?? "Undecided";
    });
    verdict.dataset.decision = items[current].dataset.decision;
    verdict.textContent = items[current].firstChild.ariaLabel;
  }

  async function move(index) {
    if (index >= links.length && index < total) await fetchMore();
    if (!links[index]) return;
    Object.assign(items[current], { ariaCurrent: null, tabIndex: -1 });
    const item = Object.assign(items[(current = index)], { ariaCurrent: "true", tabIndex: 0 });
    if (list.contains(document.activeElement)) item.focus({ preventScroll: true });
    // Only the list scrolls: scrollIntoView would also move the page, away from the articles.
    list.scrollTop = Math.min(
      item.offsetTop,
      Math.max(list.scrollTop, item.offsetTop + item.offsetHeight - list.clientHeight),
    );
    position.textContent = `Link ${number(index + 1)} of ${number(total)}`;
    fill(detail, comparison(links[index]));
    mark();
  }

  function decide(decision) {
    try {
      decisions.set(links[current], decision);
    } catch {
      return fill(
        problem,
        failure({
          message: "The browser could not store this decision. Download the decisions so far, then clear them.",
        }),
      );
    }
    return move(current + 1);
  }

  /** Deciding moves on, so on an undecided link the one before is meant. */
  async function undo() {
    if (!decisions.of(links[current])) await move(current - 1);
    decisions.set(links[current], null);
  }

  addEventListener(
    "keydown",
    (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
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
  // The list can scroll to the first undecided link only once it is on the page.
  queueMicrotask(() => move(current));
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
