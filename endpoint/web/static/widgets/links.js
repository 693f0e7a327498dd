// Links to the pages of entities and surface forms.
import { address, entityPath, formPath } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { loaded, phrase } from "../lib/languages.js";

/** Only the titles of loaded editions have addresses of their own; the others go by the entity's IRI. */
export function entityLink({ lang, title, entity }, style = "") {
  const href = loaded.includes(lang) ? entityPath(lang, title) : address("resource", { iri: entity });
  return h(`a${style}`, { href }, phrase(title, lang));
}

export const formLink = ({ lang, form }, style = "", ...more) =>
  h(`a${style}`, { href: formPath(lang, form) }, phrase(form, lang), more);

export const predictedTag = () => h("span.tag.predicted", { title: "No editor has made this link" }, "predicted");

/** An IRI with its letters unescaped, for reading. */
export function readable(iri) {
  try {
    return decodeURI(iri);
  } catch {
    return iri;
  }
}

/** An IRI as a prefixed name, if one of `prefixes` fits. */
export function shortened(iri, prefixes) {
  const name = Object.keys(prefixes).find((name) => iri.startsWith(prefixes[name]));
  return readable(name ? `${name}:${iri.slice(prefixes[name].length)}` : iri);
}
