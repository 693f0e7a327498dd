"""Comments and extension tags, which MediaWiki takes out before anything else."""

import re

from xlexica.lexica_builder.wikitext.marks import DROPPED

LITERAL = {"nowiki", "pre"}
HIDDEN = (
    "math|chem|ce|syntaxhighlight|source|score|hiero|templatedata|templatestyles|timeline|graph|mapframe|maplink"
    "|inputbox|categorytree|includeonly|indicator|script|style"
)
_OPENING = re.compile(rf"<(?:!--|(?i:(ref|nowiki|pre|gallery|imagemap|{HIDDEN}))(?:[\s/][^<>]*+)?>)")
_CLOSING = {
    name: re.compile(rf"</(?i:{name})\s*>") for name in ("ref", "gallery", "imagemap", *LITERAL, *HIDDEN.split("|"))
}
_PLAIN_FORMULA = re.compile(r"[^\\{}\n]{1,30}")  # it reads the same without TeX
_AS_ENTITIES = {ord(character): f"&#{ord(character)};" for character in "[]{}|<>'=*#:;!_-"}
_SYNTAX = re.compile(r"&#?\w+;|[\[\]{}|<>'=*#:;!_-]")


def strip_tags(text: str, notes: list[str]) -> str:
    """Notes with links go to `notes`; the others are citations. A gallery becomes a file link for each line."""
    kept, position = [], 0
    unclosed = set()  # looking for the same missing end tag again would take quadratic time
    while opening := _OPENING.search(text, position):
        kept.append(text[position : opening.start()])
        position = opening.end()
        if not opening[1]:
            end = text.find("-->", position)
            position = len(text) if end < 0 else end + 3
            continue
        name = opening[1].lower()
        kept.append(DROPPED)
        if text[position - 2] == "/" or name in unclosed or name not in _CLOSING:
            continue
        if not (closing := _CLOSING[name].search(text, position)):
            unclosed.add(name)
            continue
        content, position = text[position : closing.start()], closing.end()
        if name == "ref":
            if "[[" in content:
                notes.append(strip_tags(content, notes))
        elif name in LITERAL or (name == "math" and _PLAIN_FORMULA.fullmatch(content)):
            kept.append(_SYNTAX.sub(lambda found: _AS_ENTITIES.get(ord(found[0][0]), found[0]), content))
        elif name == "gallery":
            kept += [_file_link(line) for line in strip_tags(content, notes).split("\n") if line.strip()]
        elif name == "imagemap":
            picture, _, areas = strip_tags(content, notes).strip().partition("\n")
            kept.append(_file_link(picture))
            notes.append("\n\n".join(re.findall(r"\[\[[^\[\]]++\]\]", areas)))
    kept.append(text[position:])
    return "".join(kept)


def _file_link(line: str) -> str:
    name, pipe, caption = line.partition("|")
    return f"[[File:{name.split(':', 1)[-1]}{pipe}{caption} ]]"
