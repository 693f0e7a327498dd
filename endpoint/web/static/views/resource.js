// The HTML view of /resource/…: the same address, asked for JSON, gives a surface form, an entity or JSON-LD.
import { get, send } from "../lib/api.js";
import { h, heading } from "../lib/dom.js";
import { info } from "../lib/info.js";
import { failure } from "../widgets/notices.js";
import { searchBox } from "../widgets/search.js";
import { entityPage } from "./resource/entity.js";
import { formPage } from "./resource/form.js";
import { statementsPage } from "./resource/statements.js";

const FORMATS = { ...(info.has_rdf && { turtle: "Turtle", "json-ld": "JSON-LD", "n-triples": "N-Triples" }), json: "JSON" };

function here(format) {
  const url = new URL(location);
  url.searchParams.set("format", format);
  return url;
}

async function pageOf(found) {
  if (Array.isArray(found)) return statementsPage(found, (await get("examples")).prefixes);
  return ("senses" in found ? formPage : entityPage)(found);
}

export default async function resource(main) {
  main.append(searchBox());
  try {
    const found = await (await send(here("json"))).json();
    const formats = Object.entries(FORMATS).map(([format, name]) => h("a.chip", { href: here(format) }, name));
    main.append(
      ...(await pageOf(found)),
      h("p.chips", h("small", "This page as data"), formats),
    );
  } catch (error) {
    if (![400, 404].includes(error.status)) throw error;
    main.append(heading("Not in the lexica", "Search above for another spelling or language."), failure(error));
  }
}
