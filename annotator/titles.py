"""Which of the titles in a filter no entity has. Most are typing mistakes, and would silently keep nothing."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from xlexica.lexica_store.index.index import Index
from xlexica.runtime.arrays import expand


def unknown_titles(index: Index, titles: frozenset[str], output_lang: str) -> set[str]:
    """Any letter case will do, and a title in the output language or in any loaded one."""
    from xlexica.lexica_store.text.spotting import find_keys

    left = {title.casefold(): title for title in titles}
    for lexicon in index.lexicons.values():
        left = {folded: title for folded, title in left.items() if lexicon.articles.title.find(title) is None}
        keys = find_keys(lexicon.keys.table, list(left.values()))
        senses = expand(lexicon.forms.senses, expand(lexicon.keys.forms, keys[keys >= 0])[1])[1]
        for title in lexicon.articles.title.arrow.take(lexicon.senses.article[senses]).to_pylist():
            left.pop(title.casefold(), None)
    linked = set(index.manifest.output_languages).difference(index.lexicons)
    for lexicon in index.lexicons.values() if output_lang in linked else ():
        if left:
            links, wanted = lexicon.articles.language_links, pa.array([title.lower() for title in left.values()])
            own = links.title.arrow.take(
                np.flatnonzero(links.lang == index.manifest.output_languages.index(output_lang))
            )
            for title in own.filter(pc.is_in(pc.utf8_lower(own), wanted)).to_pylist():
                left.pop(title.casefold(), None)
    return set(left.values())
