"""The templates that stand inside sentences, and what each shows. `python -m benchmarks.gaps` counts the missing ones.

Names are patterns, in lower case. The English ones hold everywhere, since small wikis copy them; an edition's own win.
"""

import re
from functools import cache

from xlexica.lexica_builder.wikitext import showing
from xlexica.lexica_builder.wikitext.marks import PIPE
from xlexica.lexica_builder.wikitext.showing import Date, Show, joined, pattern

_MONTHS_EN = "January February March April May June July August September October November December"
_MONTHS_FR = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
_MONTHS_RU = "января февраля марта апреля мая июня июля августа сентября октября ноября декабря"
_ROMAN = "(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})"

ANYWHERE: dict[str, Show] = {
    # Signs
    "!": pattern(PIPE),
    "!!": pattern(PIPE * 2),
    "=": pattern("&#61;"),
    "'|okina": pattern("&#39;"),
    "'s": pattern("&#39;s"),
    "nbsp|thinsp": pattern(" "),
    "·": pattern(" · "),
    "co2": pattern("CO2"),
    "sic": joined(""),
    "ndash|endash|en dash": pattern("–"),
    "mdash|emdash|em dash": pattern("—"),
    "snd|spnd|spaced ndash|spaced en dash": pattern(" – "),
    # Dressed words
    "nowrap|nobr|nobreak|small|smaller|big|smallcaps|sc|em|strong|var|mvar|math|abbr|tooltip": pattern("{1}"),
    "vanchor|visible anchor|unicode|polytonic|nastaliq|iast|cyrl|keypress|code|val": pattern("{1|text}"),
    "linktext|chem|chem2|fchim": joined(""),
    "frac|sfrac|fraction|дробь": pattern("{1} {2}/{3}", "{1}/{2}", "1/{1}"),
    # Other languages
    r"lang-[\w-]+|nihongo ?\d?|japonais|нихонго(?:-но-намаэ)?": pattern("{1|text|2|3}"),
    "lang|langx|langue|rtl-lang|native name|native phrase|script": pattern("{2|text|texte}"),
    "transl|transliteration": pattern("{3|2}"),
    r"zh|zh-\w+": pattern("{c|t|s|1|p}"),
    r"ipa(?:-[\w-]+|2|link|blink|slink)?|api|apib|pron-en|proneng|audio-ipa|мфа": showing.words,
    r"ipac-\w+|msapi": joined("", "/{}/"),
    "respell": joined("-"),
    # Numbers and dates
    "convert|cvt|convert/spell|unité|unité/2|nombre": showing.measure,
    "coord|coor ?d?m?s?": showing.coordinates,
    "date|date-|date de naissance|date de décès|date de mort|date sport|date rapide": joined(" ", most=3),
    "(?:birth|death|start|end)[ -]date(?: and age)?|dob|bda|dda": Date(_MONTHS_EN, "321"),
    "oldstyledate": pattern("{1} {2}"),
    "circa|c\\.": pattern("c. {1}", "c."),
    "as of": pattern("{alt}", "as of {1}"),
    "by|baseball year|fy|ye|vgy|f1|escyr|nbay|nfly|year": pattern("{1}"),
    r"us\$|usd|inr|aud|gbp|eur|euro": pattern("{1} {0}", "{0}"),
    # Links
    "flag|flagcountry|flagu|flag country": showing.country,
    "sortname": pattern("[[{3}|{1} {2}]]", "[[{1} {2} ({dab})|{1} {2}]]", "[[{1} {2}]]"),
    "ship|hms|uss|sms|ss|mv|rms|hmas|hmcs|hmnzs|hnoms|hnlms|hswms|uscgc|usns|usat|ins": showing.ship,
    "sclass2?-?": pattern("[[{1}-class {2}]]"),
    "city-state|uscity": pattern("[[{1}, {2}|{1}]], [[{2}]]"),
    "rws|stnlnk": pattern("[[{1} railway station|{2|1}]]"),
    "airport codes|code aéroport": joined(", ", "({})"),
    "height": pattern("{ft} ft {in} in", "{m} m", "{cm} cm"),
    "c[bf]b link": pattern("{title|team}"),
    "bibleverse": joined(" "),
    "usc": pattern("{1} U.S.C. § {2}"),
    "ussc": pattern("{1|volume} U.S. {2|page}"),
    # Links to articles that so far exist only in another language
    "ill|illm|interlanguage link(?: multi)?|仮リンク": showing.interlanguage_link,
    r"link-\w+|le": pattern("[[{1}|{3|1}]]"),
    "tsl|translink": pattern("[[{3|2}|{4|3|2}]]"),
    "lien": pattern("[[{fr|1|trad}|{texte|fr|1|trad}]]"),
    "нп[2-5]?|не переведено ?[2-5]|iw2?": pattern("[[{1}|{2|1}]]", "{2|4}"),
}

BY_EDITION: dict[str, dict[str, Show]] = {
    "en": {r"(?:km2?|mi2?|m|ft|kg|lb) to \w+": lambda given: f"{showing.words(given)} {given['0'].split()[0]}"},
    "fr": {
        "citation|citation étrangère|guil|guillemets": pattern("« {1} »"),
        "incise": pattern("— {1} —"),
        "abréviation(?: discrète)?|terme défini|souligner|grec ancien|grec moderne|lnobr|lnobr rom": pattern("{1}"),
        "référence (?:nécessaire|souhaitée|à confirmer|insuffisante)|refnec|refsou|citnec|page h'?": pattern("{1}"),
        "langue avec nom|lang|langue": pattern("{texte|3|2}"),
        "s|s-": pattern("{1}{2} siècle", "{1}e siècle"),
        "-s|-s-|sav": pattern("{1}{2} siècle av. J.-C.", "{1}e siècle av. J.-C."),
        "s mini-?|-s mini-?": pattern("{1}{2}", "{1}e"),
        "-?s2-?": pattern("{1}{2} et {3}{4} siècles", "{1}e et {2}e siècles"),
        "-?sp-?": pattern("{1}{2} {3} {4}{5} siècle", "{1}e {2} {3}e siècle"),
        "-m-?|mav": pattern("{1}{2} millénaire av. J.-C.", "{1}e millénaire av. J.-C."),
        # The name is the text: {{XIXe siècle}}, {{Ier}}, {{2e}}, {{1er janvier}}.
        rf"(?:{_ROMAN}|\d+)(?:e|er|re|d|de)(?: .+)?|{_ROMAN}|mgr|mme|mlle|dr|me|st|ste|et al\.": pattern(
            "{0} {1}", "{0}"
        ),
        "e|er|re|m[23]|km2|napoléon i(?:er|ii?)": pattern("{0}"),
        r"p\.|m\.|mm\.|pr|mlles|mmes": pattern("{0} {1}", "{0}"),
        "exp|ind|rom-maj|romain": pattern("{1}"),
        "av ?jc": pattern("{1} av. J.-C.", "av. J.-C."),
        "ap ?jc": pattern("{1} apr. J.-C.", "apr. J.-C."),
        "numéro|n°": pattern("n° {1}", "n°"),
        "heures?": pattern("{1} h {2}", "{1} h", "{2} min"),
        "num|nb|nau|tmp|température|conversion|dunité": showing.measure,
        "naissance décès âge": Date(_MONTHS_FR, "567"),
    },
    "ru": {
        "s|comment|comm|число|num|btname|bt|синоним": pattern("{1}"),
        r"bt-ruslat2?|bt-latrus2?": pattern("[[{1}]] ({2})", "{1|2}"),
        r"langi|lang2|l6e|langi-\w+": showing.words,
        "не переведено|нп1|нет перевода|translation": pattern("[[{надо|2}|{текст|3|надо|2}]]", "{текст|3|надо|2}"),
        "nl|нл": pattern("[[{2}, {1}|{1} {2}]]"),
        "дата ?(?:рождения|смерти)|др|дс|родился|умер|д|сс[23]?|oldstyledate2?": Date(_MONTHS_RU, "123"),
        "место ?(?:рождения|смерти|захоронения)|мр|мс|мз": pattern("{2}", "[[{1}]]", "{1}"),
        "библия2?": joined(" "),
        "сша|ссср": pattern("[[{0}]]"),
    },
}

# Notes, icons and requests to editors. They may follow a space, but the sentence is whole without them.
SILENT = re.compile(
    r"cit|vcite|sfn|harv|efn|ref|rp?$|note|cn$|fact|flag|drapeau|флаг|audio|prononciation|listen|anchor|ancre|#"
    r"|переход|нет аи|источник|книга|статья|ouvrage|article|lien web|literatur|dead link|clarif|post-nom"
)


def show_of(name: str, lang: str) -> Show | None:
    names, shows = _table(lang)
    return shows[(found.lastindex or 0) - 1] if (found := names.fullmatch(name)) else None


@cache
def _table(lang: str) -> tuple[re.Pattern[str], list[Show]]:
    rows = [*BY_EDITION.get(lang, {}).items(), *ANYWHERE.items()]
    return re.compile("|".join(f"({names})" for names, _ in rows)), [show for _, show in rows]
