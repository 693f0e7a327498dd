// The heading and menu that the Data pages share.
import { root } from "../../lib/api.js";
import { h, heading, setTitle } from "../../lib/dom.js";

const PAGES = { data: "Languages", "dumps/": "Downloads", exports: "Exports", ontology: "Vocabulary", api: "API" };

export function frame(current, title, lead) {
  setTitle(title);
  const links = Object.entries(PAGES).map(([path, name]) =>
    h("a", { href: root + path, "aria-current": path === current && "page" }, name),
  );
  return h("div.frame", heading(title, lead), h("nav.pages", { "aria-label": "Data" }, links));
}
