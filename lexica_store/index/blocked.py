"""The user's block list, as keys and articles. The lexicon lacks blocked senses, but a method may guess them."""

from pathlib import Path

import msgspec

from xlexica.runtime.errors import damaged

FILE = "blocked.json"
EVERY_ARTICLE = -1

Blocked = dict[str, dict[str, list[int]]]  # by language and key, the articles that it must never be linked to


def write(index: Path, blocked: Blocked) -> None:
    (index / FILE).unlink(missing_ok=True)  # it may be shared with the generation in service
    (index / FILE).write_bytes(msgspec.json.encode(blocked, order="sorted"))


def read(index: Path) -> Blocked:
    try:
        return msgspec.json.decode((index / FILE).read_bytes(), type=Blocked)
    except (OSError, msgspec.DecodeError) as error:
        raise damaged(index / FILE, error) from error
