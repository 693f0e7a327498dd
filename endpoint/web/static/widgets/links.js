// Links to the pages of entities, surface forms and other things of the build.
import { address, entityPath, formPath, root } from "../lib/api.js";
import { external, h } from "../lib/dom.js";
import { info } from "../lib/info.js";
import { loaded, phrase } from "../lib/languages.js";

const DBPEDIA = /^http:\/\/([\w-]+\.)?dbpedia\.org\/resource\//;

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

/** This server's page for an IRI of the build's own. */
function pagePath(iri, { xl }) {
  if (iri.startsWith(xl)) return `${root}ontology#${iri.slice(xl.length)}`;
  if (iri.startsWith(`${info.base_iri}graph/`)) return `${root}review`;
  const starts = [`${info.base_iri}resource/`, ...info.languages.map(({ site }) => site)];
  return (DBPEDIA.test(iri) || starts.some((start) => iri.startsWith(start))) && address("resource", { iri });
}

export function iriLink(iri, prefixes) {
  const [label, href] = [h("bdi", shortened(iri, prefixes)), pagePath(iri, prefixes)];
  return href ? h("a", { href }, label) : external(iri, label);
}

/** An RDF literal, with its language tag if it has one. */
export const literal = (value, lang) => [h("bdi", { lang }, value), lang && [" ", h("span.tag", lang)]];
