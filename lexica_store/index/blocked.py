"""The user's block list, as keys and articles. The lexicon lacks blocked senses, but a method may guess them."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, Protocol

import msgspec

from xlexica.lexica_store.index.lexicon import Lexicon
from xlexica.lexica_store.text.punctuation import MARKS
from xlexica.runtime.errors import damaged

FILE = "blocked.json"
EVERY_ARTICLE = -1

Blocked = dict[str, dict[str, list[int]]]  # by language and key, the articles that it must never be linked to


class Listed(Protocol):
    """An index."""

    lexicons: dict[str, Lexicon]

    @property
    def blocked(self) -> Blocked: ...


class Ban(NamedTuple):
    """What one name must never be linked to, in a text of the language `lang`."""

    articles: dict[str, set[int]]  # by language
    lang: str
    lexicons: Mapping[str, Lexicon]

    def forbids(self, entity: int) -> bool:
        """The list of the text's language decides. Where its wiki lacks the entity, so do those that have it."""
        own = {lang: int(lexicon.article_of[entity]) for lang, lexicon in self.lexicons.items() if self.articles}
        at_home = own.get(self.lang, -1) >= 0
        return any(
            not banned.isdisjoint((EVERY_ARTICLE, own[lang]))
            for lang, banned in self.articles.items()
            if lang == self.lang or (own[lang] >= 0 and not at_home)
        )


def bans(index: Listed, lang: str, names: list[str]) -> list[Ban]:
    """Punctuation around a name does not get it past."""
    from xlexica.lexica_store.text.tokens import keys  # it loads numba, which most readers of an index do without

    def banned(key: str) -> dict[str, set[int]]:
        found = ((each, {*own.get(key, ()), *own.get(key.strip(MARKS), ())}) for each, own in index.blocked.items())
        return {each: articles for each, articles in found if articles}

    return [Ban(banned(key), lang, index.lexicons) for key in keys(names)]


def write(index: Path, blocked: Blocked) -> None:
    (index / FILE).unlink(missing_ok=True)  # it may be shared with the generation in service
    (index / FILE).write_bytes(msgspec.json.encode(blocked, order="sorted"))


def read(index: Path) -> Blocked:
    try:
        return msgspec.json.decode((index / FILE).read_bytes(), type=Blocked)
    except (OSError, msgspec.DecodeError) as error:
        raise damaged(index / FILE, error) from error
