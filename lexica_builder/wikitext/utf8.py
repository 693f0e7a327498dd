"""What kernels need to read passages as bytes. No class holds PASSAGE, so no search leaves its passage or the array."""

import re

import numpy as np
import pyarrow as pa

from xlexica.lexica_builder.wikitext.marks import PASSAGE
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined

_SPACES = (ord(" "), ord("\t"), ord("\r"), 0xA0, 0x202F, 0x205F, 0x3000)
_EN_QUAD, _HAIR_SPACE = 0x2000, 0x200A  # and the typographer's spaces between them


def byte_class(pattern: str) -> Array:
    """For each byte, whether the pattern matches it."""
    return np.array([chr(byte) != PASSAGE and bool(re.match(pattern, chr(byte), re.A)) for byte in range(256)])


def slices(text: Array, starts: Array, ends: Array) -> pa.Array:
    """The spans as strings. They must be in order, and not overlap."""
    offsets = np.append(np.column_stack((starts, ends)), len(text)).astype(np.int32)
    with_gaps = pa.StringArray.from_buffers(len(offsets) - 1, pa.py_buffer(offsets), pa.py_buffer(text))
    return with_gaps.take(np.arange(0, len(with_gaps), 2))


@inlined
def skip(text: Array, at: int, among: Array) -> int:
    while among[text[at]]:
        at += 1
    return at


@inlined
def starts_character(byte: int) -> bool:
    return byte & 0xC0 != 0x80


@inlined
def character(text: Array, at: int) -> tuple[int, int]:
    """The code point that starts here, and where the next one does."""
    code = np.int64(text[at])
    width = 1 + (code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0)
    if width > 1:
        code &= 0x7F >> width
    for following in range(at + 1, at + width):
        code = code << 6 | text[following] & 0x3F
    return code, at + width  # type: ignore[return-value]


@inlined
def is_space(code: int) -> bool:
    return code in _SPACES or _EN_QUAD <= code <= _HAIR_SPACE
