"""Functions of one string, applied to whole Arrow columns without a Python object for each row."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from xlexica.lexica_store.rdf import iris
from xlexica.lexica_store.text.tokens import code_points
from xlexica.runtime.arrays import Array

TEXT = pa.large_string()


def concatenated(*parts: pa.Array | str, nulls: str = "emit_null") -> pa.Array:
    """Row by row. With `nulls="replace"`, a null counts as empty."""
    columns = (pa.scalar(part, TEXT) if isinstance(part, str) else part.cast(TEXT) for part in (*parts, ""))
    return pc.binary_join_element_wise(*columns, null_handling=nulls)


def each_distinct(function: Callable[[Any], str | None], values: pa.Array) -> pa.Array:
    distinct = values.dictionary_encode()
    return pa.array([*map(function, distinct.dictionary.to_pylist())], TEXT).take(distinct.indices)


def mended(function: Callable[[str], str], texts: pa.Array, pattern: str, others: pa.Array) -> pa.Array:
    """`function` of the few texts in which `pattern` is found, and `others` for the rest."""
    odd = pc.match_substring_regex(texts, pattern)
    return pc.replace_with_mask(others.cast(TEXT), odd, each_distinct(function, texts.filter(odd)))


def escaped(names: pa.Array) -> pa.Array:
    return mended(iris.escape, names, iris.SUSPECT, pc.replace_substring(names, " ", "_"))


def titled(prefixes: pa.Array | str, titles: pa.Array) -> pa.Array:
    """As `iris.titled`."""
    names, in_query = escaped(titles), pc.match_substring(prefixes, "?")
    if np.any(in_query.as_py() if isinstance(prefixes, str) else in_query):
        names = pc.if_else(in_query, each_distinct(lambda name: name.translate(iris.IN_QUERY), names), names)
    return concatenated(prefixes, names)


def content(texts: pa.Array) -> pa.Buffer:
    """The bytes of all texts, one after the other."""
    texts = texts.cast(TEXT)
    _, offsets, values = texts.buffers()
    start, stop = np.frombuffer(offsets, np.int64)[[texts.offset, texts.offset + len(texts)]]
    return values[start:stop]


def joined(texts: pa.Array) -> tuple[Array, Array]:
    """As `lexica_store.text.tokens.joined`."""
    return code_points(str(content(texts), "utf-8")), np.append(0, np.cumsum(pc.utf8_length(texts), dtype=np.int64))
