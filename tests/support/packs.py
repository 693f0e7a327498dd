"""Packs as a stranger could make them: anything inside, under checksums that are right."""

import io
import zipfile

import msgspec
import numpy as np

from xlexica.packs import archive
from xlexica.runtime import squeezing
from xlexica.runtime.pool import Pool


def members_of(path):
    with zipfile.ZipFile(path) as pack:
        return {name: pack.read(name) for name in pack.namelist() if name != archive.SUMS}


def seal(path, members, compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile(path, "w", compression) as pack:
        for name, content in members.items():
            pack.writestr(name, content)
        pack.writestr(archive.SUMS, archive._sums(pack))
    return path


def encoded(*arrays):
    out = io.BytesIO()
    for values in arrays:
        squeezing.write(out, np.frombuffer(values, np.uint8) if isinstance(values, bytes) else values, Pool(1))
    return out.getvalue()


def decoded(content, *dtypes):
    """The member's first arrays, and the bytes after them."""
    source, arrays = io.BytesIO(content), []
    for dtype in map(np.dtype, dtypes):
        blocks = squeezing.read_blocks(source, squeezing.read_rows(source), dtype)
        arrays.append(np.concatenate([np.empty(0, dtype), *blocks]))
    return arrays, source.read()


def with_room(members):
    """So that an array which has grown meets its own check, and not the one of the pack's size."""
    label = msgspec.json.decode(members[archive.LABEL])
    return members | {archive.LABEL: msgspec.json.encode(label | {"bytes": label["bytes"] + 10**6})}


# The types of a chunk's arrays: its articles, and then the columns of its text and of its links.
TEXT, TEXTS = ["i4", "u1"], ["i4", "i4", "u1"]
CHUNK = {
    "articles": ["i4"],
    "doc": ["?", "i8"],
    "text": TEXT,
    "prose": ["i4"],
    **dict.fromkeys(("files", "urls", "infobox"), TEXTS),
    **{name: ["i4"] for name in ("row", "article", "target", "sense", "start", "end")},
    "place": ["u1"],
    **{name: ["?", *TEXT] for name in ("field", "red")},
}
CHUNK_TYPES = [dtype for dtypes in CHUNK.values() for dtype in dtypes]


def place_in_chunk(column):
    """Of the column's first array."""
    return sum(map(len, list(CHUNK.values())[: list(CHUNK).index(column)]))
