// Names for editions' codes, and text marked with its language so that fonts and direction come out right.
import { get } from "./api.js";
import { h } from "./dom.js";
import { info } from "./info.js";

const names = (await get("static/vendor/cldr/languages.json")).main.en.localeDisplayNames.languages;

export const loaded = info.languages.map(({ lang }) => lang);

export const tag = (lang) => info.editions[lang]?.tag ?? lang;

export function languageName(lang) {
  const language = names[tag(lang).split("-")[0]];
  return names[tag(lang)] ?? (language ? `${language} (${lang})` : lang);
}

export const byName = (a, b) => languageName(a).localeCompare(languageName(b), "en");

/** [code, name] pairs for a menu, in order of name. */
export const languageOptions = (langs) => langs.toSorted(byName).map((lang) => [lang, languageName(lang)]);

/** The first of `langs` that the browser says its user reads. */
export const preferred = (langs) =>
  navigator.languages.map((wish) => wish.split("-")[0]).find((lang) => langs.includes(lang));

export const phrase = (text, lang) => h("bdi", { lang: lang && tag(lang) }, text);

export const paragraph = (text, lang, style = "") => h(`p${style}`, { lang: tag(lang), dir: "auto" }, text);

export const languageTag = (lang) => h("span.tag", { title: languageName(lang) }, lang);
