// A table that sorts by any column with a `value`, and shows long lists a page at a time.
import { button, fill, h } from "../lib/dom.js";
import { number } from "../lib/numbers.js";

const collator = new Intl.Collator("en", { numeric: true });
const compare = (a, b) => (typeof a === "number" && typeof b === "number" ? a - b : collator.compare(a, b));

/**
 * A column is { title, value(row), cell(row), numeric }; a cell defaults to the value.
 * The element returned has show(rows), which keeps the reader's order. So does a reload, given a memory as `kept`.
 */
export function table(label, columns, rows, { page = 50, sortedBy = null, kept } = {}) {
  let [sorting, descending, limit] = kept?.recall() ?? [sortedBy, Boolean(columns[sortedBy]?.numeric), page];
  const tag = (name, column) => (column.numeric ? `${name}.numeric` : name);
  const cell = (column, row) => column.cell?.(row) ?? (column.numeric ? number(column.value(row)) : column.value(row));
  const line = (row) =>
    h(
      "tr",
      columns.map((column) => h(tag("td", column), cell(column, row))),
    );

  const headers = columns.map((column, index) =>
    h(
      tag("th", column),
      { scope: "col" },
      column.value ? button(".sort", () => sort(index), column.title) : column.title,
    ),
  );
  const body = h("tbody");
  const more = button(".more", () => {
    limit *= 4;
    show(rows);
  });

  function sort(index) {
    descending = sorting === index ? !descending : Boolean(columns[index].numeric);
    sorting = index;
    show(rows);
  }

  function show(given) {
    rows = given;
    kept?.remember([sorting, descending, limit]);
    const value = columns[sorting]?.value;
    const sorted = value ? rows.toSorted((a, b) => (descending ? -1 : 1) * compare(value(a), value(b))) : rows;
    headers.forEach((th, index) => (th.ariaSort = index !== sorting ? null : descending ? "descending" : "ascending"));
    // A few rows take less room than the button that would hide them.
    more.hidden = rows.length <= limit + 3;
    more.textContent = `Show more (${number(rows.length - limit)} left)`;
    fill(body, (more.hidden ? sorted : sorted.slice(0, limit)).map(line));
  }

  show(rows);
  const scroller = h(
    "div.scroller",
    { role: "group", "aria-label": label, tabindex: 0 },
    h("table", h("thead", h("tr", headers)), body),
  );
  return Object.assign(h("div.table", scroller, more), { show });
}
