"""The templates that mark a disambiguation page, for pages of which no page_props.sql knows.

A wrong name here drops real articles. So the names are exact, since a hatnote's is often much alike (fr `homonymes`,
en `italic disambiguation`), and a short one counts only in its own edition: English `{{dp}}` links a dwarf planet.
"""

_ENGLISH_KINDS = (
    "airport|biology|call sign|caselaw|chinese title|genus|hospital|human name|letter-number combination|mathematical"
    "|military unit|music|number|place name|road|school|species latin name|station|synagogue|taxonomy"
)
_ANYWHERE = (
    "disambiguation|disambiguation cleanup|disambig|disambig-cleanup|disamb|hndis|geodis|numberdis|mathdab"
    "|begriffsklärung|desambiguación|desambiguacion|desambiguació|desambiguação|desambiguáncia|desambig|disambigua"
    "|disambiguasi|homonymie|bandeau standard pour page d'homonymie|razločitev|消歧义|消歧義|消歧义页|消歧義頁|分歧页"
    "|分歧頁|扤清楚|aimai|曖昧さ回避|동음이의|неоднозначность|многозначность|список однофамильцев|неоднозначність"
    "|чеперушка|айрық|вишезначна одредница|förgrening|ujednoznacznienie|rozcestník|täsmennyssivu|egyért|pekerside"
    "|dezambiguizare|anlam ayrımı|trang định hướng|ابهام‌زدایی|פירושונים|แก้กำกวม|αποσαφήνιση|soilleireachadh|klerheans"
    "|flertydig|zambiguaçon|äiznamoičenduz"
)
_BY_EDITION = {
    "ar": "توضيح",
    "bg": "пояснение",
    "en": "dab",
    "es": "des",
    "kw": "kler",
    "nl": "dp|dpintro",
    "no": "peker",
    "simple": "dab",
    "sv": "gren",
    "vi": "định hướng",
    "zh": "dab",
}


def template_names(lang: str) -> frozenset[str]:
    """In lower case."""
    own = _BY_EDITION[lang].split("|") if lang in _BY_EDITION else []
    return frozenset([*own, *_ANYWHERE.split("|"), *(f"{kind} disambiguation" for kind in _ENGLISH_KINDS.split("|"))])
