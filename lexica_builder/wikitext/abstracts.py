"""An article's opening sentences."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

ABSTRACT_LENGTH = 300
OPENING = 10 * ABSTRACT_LENGTH  # characters of a page in which its first real paragraph is looked for
OPENING_PARAGRAPHS = 4
PARAGRAPH_BYTES = 40  # a shorter one is likely a caption or a title
# Brackets list names, sounds and dates. Where one of them shows nothing, its separator goes too, or the whole bracket.
_SEPARATORS = r"[\s,;:，；]"
_LOOSE = re.compile(rf"[(（]{_SEPARATORS}|[(（\s,;:，；][)）]|[,;] ?[,;]")
_LEFT_OVER = re.compile(rf" ?[(（]{_SEPARATORS}*+[)）]|([(（]){_SEPARATORS}++|{_SEPARATORS}++([)）])|(?:[,;] ?)+([,;])")
_SENTENCES = re.compile(r".{40,}(?:(?<=\w{3}|..[)\]\"”])[.!?](?= )|[。！？।])")


def abstracts(pages: pa.Table) -> pa.Array:
    """Without the space that an editor, or a note that is left out, put before a comma or a full stop."""
    return pc.replace_substring_regex(opening_sentences(pages), r" ([,.])( |$)", r"\1\2")


def opening_sentences(pages: pa.Table) -> pa.Array:
    """From the lead of each scanned page, or from its body if it has none."""
    openings, leads = pc.utf8_slice_codeunits(pages["text"], 0, OPENING).to_numpy(), pages["lead"].to_numpy()
    ends = np.where(leads > 0, leads, pages["prose"].to_numpy())
    return pa.array(
        (abstract(text[:end]) for text, end in zip(openings, ends, strict=True)), pa.string(), size=len(ends)
    )


def abstract(prose: str) -> str:
    """The first whole sentences of the first real paragraph."""
    paragraphs = prose.split("\n\n", OPENING_PARAGRAPHS)
    first = next((text for text in paragraphs if len(text.encode()) >= PARAGRAPH_BYTES), max(paragraphs, key=len))
    text = first[: 2 * ABSTRACT_LENGTH].replace("\n", " ")
    if _LOOSE.search(text):  # far quicker to search for
        text = _LEFT_OVER.sub(r"\1\2\3", text)
    if len(text) <= ABSTRACT_LENGTH:
        return text
    sentences = _SENTENCES.match(text, 0, ABSTRACT_LENGTH)
    return sentences[0] if sentences else text[: ABSTRACT_LENGTH - 1].rsplit(" ", 1)[0] + "…"
