// Links to the pages of entities and surface forms.
import { entityPath, formPath } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { phrase } from "../lib/languages.js";

export const entityLink = ({ lang, title }, style = "") => h(`a${style}`, { href: entityPath(lang, title) }, phrase(title, lang));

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
