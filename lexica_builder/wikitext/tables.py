"""Tables, in wikitext or HTML, which stand apart from the running text."""

import re

from xlexica.runtime.patterns import run_of

DEEPEST = 4  # HTML tables within tables; each level is a pass over the page
# Tables are known by their lines alone, because templates often open or close them.
_LINE = r"\n[ \t:\x05]*+(?:\{\||[|!])[^\n]*+"
_TABLE = re.compile(_LINE + run_of(_LINE))
_HTML_TABLE = re.compile(r"<(?i:table)\b" + run_of("[^<]++", r"<(?!/?(?i:table)\b)") + r"</(?i:table)\s*>")
_FRAME = re.compile(r"\n[ \t:\x05]*+(?:(?:\{\||\|-)[^\n]*+|\|\})")
_ATTRIBUTE = r"""[ \t\x05]*+(?:style|class|v?align|colspan|rowspan|bgcolor|width|scope) ?= ?(?:"[^"\n|]*+"?|[\w#%]++)"""
_UP_TO_PIPE = run_of(r"[^|\[\n!]++", "!(?!!)") + r"\|(?!\|)"
_CELL = re.compile(rf"(?:\n[ \t:\x05]*+(?:\|\+|[|!])|\|\||!!)(?:{_UP_TO_PIPE}|{run_of(_ATTRIBUTE)})")


def take_out(text: str, asides: list[str]) -> str:
    """Each cell becomes a paragraph of an aside."""

    def cells(table: re.Match[str]) -> str:
        asides.append(_CELL.sub("\n\n", _FRAME.sub("", table[0])))
        return "\n"

    text = _TABLE.sub(cells, text)
    for _ in range(DEEPEST if "<" in text else 0):
        text, count = _HTML_TABLE.subn(cells, text)
        if not count:
            break
    return text
