"""What an article's unlinked names refer to (after Nothman et al. 2013).

Editors link a thing once, and never the article's own subject. So a later name that repeats a link's anchor, or is
short for it, is taken for a mention too. A referent is an article, or a number below -1 for the target of a red link.
"""

import re

from xlexica.annotator.evaluation.heldout import LabelledText
from xlexica.annotator.model import PERSON
from xlexica.lexica_store.text.titles import AFTER_HEAD
from xlexica.runtime.arrays import Array

UNKNOWN = -1
WORD = re.compile(r"[^\s·・]+")
DEFINITION = re.compile(r" ?\((\w+)\)")


class Referents:
    def __init__(self, document: LabelledText, title: str, types: Array) -> None:
        self.sure: dict[str, int] = {}  # by anchor, initials, and a person's first or last name
        self.parts: dict[str, int] = {}  # by the first or last word of another name, which may well mean something else
        self.by_link, red = [], dict[str, int]()
        for (start, end), article in zip(document.spans, document.linked, strict=True):
            anchor = document.text[start:end]
            self.by_link.append(referent := article if article >= 0 else red.setdefault(anchor, -2 - len(red)))
            self._note(anchor, referent, article >= 0 and types[article] == PERSON)
            if (defined := DEFINITION.match(document.text, end)) and defined[1].isupper():
                _put(self.sure, defined[1], referent)
        subject, name = document.held.article, re.sub(AFTER_HEAD, "", title)
        self._note(name, subject, types[subject] == PERSON)
        if types[subject] == PERSON and name:
            self.sure[WORD.findall(name)[-1]] = subject  # rather than any relative

    def _note(self, name: str, referent: int, is_person: bool) -> None:
        _put(self.sure, name, referent)
        if len(words := WORD.findall(name)) > 1:
            for word in (words[0], words[-1]):
                _put(self.sure if is_person else self.parts, word, referent)
            if len(initials := "".join(word[0] for word in words if word[0].isupper())) > 1:
                _put(self.sure, initials, referent)


def _put(referents: dict[str, int], name: str, referent: int) -> None:
    referents[name] = referent if referents.get(name, referent) == referent else UNKNOWN
