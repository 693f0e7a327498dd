"""Regular expressions, from Oxigraph's dialect to RE2, which DuckDB has. Only what means the same in both is kept."""

import re

from xlexica.lexica_store.rdf.syntax.algebra import Untranslatable
from xlexica.lexica_store.rdf.translation.characters import escaped, evaluated, members
from xlexica.runtime.patterns import run_of

_PUNCTUATION = r"\\[ -/:;=?@\[-`{-~nrt]"
_MEMBER = rf"(?:[^\\\[\]&~^-]|{_PUNCTUATION})"
_CLASS_ESCAPE = r"\\[dDsSwW]|\\[pP](?:\{[\w=]+\}|[A-Z])"
_SAME_MEMBERS = run_of(rf"{_MEMBER}(?:-{_MEMBER})?")
_ANY_MEMBERS = run_of(r"[^\\\[\]]", _CLASS_ESCAPE, r"\\.")
PIECE = re.compile(
    rf"""(?P<same>{_PUNCTUATION} | \((?:\?:|(?!\?)) | [.^$|)]
      | (?:[*+?]|\{{[0-9]{{1,2}}(?:,[0-9]{{0,2}})?\}})\??(?![*+?{{])
      | \[\^?(?:-(?!-))?(?={_MEMBER}){_SAME_MEMBERS}-?\])
    | (?P<members>{_CLASS_ESCAPE} | \[\^?(?!\]){_ANY_MEMBERS}\])
    | (?P<letter>[^\\\[\](){{}}*+?])""",
    re.VERBOSE | re.DOTALL,
)
_WORDS = r"\w(?:[\w ]*\w)?"
WHOLE_WORDS = re.compile(rf"(\\b)?({_WORDS}|\((?:\?:)?{_WORDS}(?:\|{_WORDS})*\))(\\b)?")
GROUP_NUMBER = re.compile(r"\$([0-9])(?![0-9A-Za-z_])")
MOST_CLASSES = 8  # each takes Oxigraph some hundredths of a second to spell out


def for_search(pattern: str, flags: str) -> str:
    """RE2's `\\b` knows only ASCII. Around plain words, a look at the next character does the same."""
    words = WHOLE_WORDS.fullmatch(pattern) if "\\b" in pattern and "q" not in flags else None
    if not words or evaluated('REGEX(?text, "^[\\\\w ()|?:]+$")', text=words[2]) != "true":
        return _translated(pattern, flags)
    before, after = (r"(?:^|\W)" if words[1] else ""), (r"(?:\W|$)" if words[3] else "")
    return _translated(before + words[2] + after, flags)


def for_replacing(pattern: str, flags: str, replacement: str) -> tuple[str, str]:
    if _matches_nothing(pattern, flags):
        raise Untranslatable("replacing a pattern that can be empty")
    groups = sum(piece["same"] == "(" for piece in PIECE.finditer(pattern)) * ("q" not in flags)
    if "$" in GROUP_NUMBER.sub(lambda group: "$" * (int(group[1]) > groups), replacement):
        raise Untranslatable("a `$` in a replacement that is not a group's number")
    if groups and re.search(r"\)[*+{]", pattern):
        raise Untranslatable("replacing a repeated group")
    return _translated(pattern, flags), GROUP_NUMBER.sub(r"\\\1", replacement.replace("\\", "\\\\"))


def _matches_nothing(pattern: str, flags: str) -> bool:
    """Whether it matches the empty string."""
    if (matches := evaluated('REGEX("", ?pattern, ?flags)', pattern=pattern, flags=flags)) is None:
        raise Untranslatable("a regular expression that is not valid")
    return matches == "true"


def _translated(pattern: str, flags: str) -> str:
    _matches_nothing(pattern, flags)
    if "x" in flags:
        raise Untranslatable("the flag x of a regular expression")
    if "q" not in flags and pattern.startswith("(?i)"):
        pattern, flags = pattern[4:], flags + "i"
    modes = "".join(f"(?{flag})" for flag in "ism" if flag in flags)
    if "q" in flags:
        return modes + "".join(map(escaped, pattern))
    pieces = list(PIECE.finditer(pattern))
    if sum(len(piece[0]) for piece in pieces) < len(pattern) or len({p["members"] for p in pieces}) > MOST_CLASSES:
        raise Untranslatable("a regular expression that may mean something else to DuckDB")
    folded = "i" * ("i" in flags)
    return modes + "".join(members(piece[0], folded) if piece["members"] else piece[0] for piece in pieces)
