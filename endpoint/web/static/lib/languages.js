// Names for editions' codes, and text marked with its language so that fonts and direction come out right.
import { h } from "./dom.js";
import { info } from "./info.js";

const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

export const loaded = info.languages.map(({ lang }) => lang);

export const tag = (lang) => info.editions[lang]?.tag ?? lang;

export function languageName(lang) {
  // A longer code (simple, zh-classical) names an edition, which the name of its language would not tell apart.
  return (lang.length <= 3 && lang === tag(lang) && names.of(lang)) || info.editions[lang]?.name || lang;
}

export const byName = (a, b) => languageName(a).localeCompare(languageName(b), "en");

/** [code, "German (de)"] pairs for a menu, in order of name. */
export const languageOptions = (langs) =>
  langs.toSorted(byName).map((lang) => [lang, languageName(lang) === lang ? lang : `${languageName(lang)} (${lang})`]);

/** The first of `langs` that the browser says its user reads. */
export const preferred = (langs) => navigator.languages.map((wish) => wish.split("-")[0]).find((lang) => langs.includes(lang));

export const phrase = (text, lang) => h("bdi", { lang: lang && tag(lang) }, text);

export const paragraph = (text, lang, style = "") => h(`p${style}`, { lang: tag(lang), dir: "auto" }, text);

export const languageTag = (lang) => h("span.tag", { title: languageName(lang) }, lang);
