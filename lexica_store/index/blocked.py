"""The user's block list, as keys and articles. The lexicon lacks blocked senses, but a method may guess them."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from xlexica.lexica_store.text.punctuation import MARKS
from xlexica.runtime.errors import damaged

FILE = "blocked.json"
EVERY_ARTICLE = -1

Blocked = dict[str, dict[str, list[int]]]  # by language and key, the articles that it must never be linked to


class Ban(frozenset[int]):
    """The articles that one name must never be linked to."""

    def forbids(self, article: int | None) -> bool:
        return EVERY_ARTICLE in self or article in self


def bans(blocked: Mapping[str, Sequence[int]], names: list[str]) -> list[Ban]:
    """By one language's list. Punctuation around a name does not get it past."""
    from xlexica.lexica_store.text.tokens import keys  # it loads numba, which most readers of an index do without

    return [Ban((*blocked.get(key, ()), *blocked.get(key.strip(MARKS), ()))) for key in keys(names)]


def write(index: Path, blocked: Blocked) -> None:
    (index / FILE).unlink(missing_ok=True)  # it may be shared with the generation in service
    (index / FILE).write_bytes(msgspec.json.encode(blocked, order="sorted"))


def read(index: Path) -> Blocked:
    try:
        return msgspec.json.decode((index / FILE).read_bytes(), type=Blocked)
    except (OSError, msgspec.DecodeError) as error:
        raise damaged(index / FILE, error) from error
