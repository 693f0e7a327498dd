"""The markup that gives a phrase in several scripts or spellings."""

import re

DEEPEST = 8  # rules within rules; each level is a pass over the page
_VARIANTS = re.compile(r"-\{([^{}]*+)\}-")
_VARIANT = re.compile(r"(?:^|;)\s*+(?:[^;:=]{0,80}=>)?[a-z]{2,3}(?:-[A-Za-z]{2,4})*\s*+:([^;]*+)")
_FLAGS = re.compile(r"\s*+([A-Za-z;\- ]{0,40})\|")


def choose(text: str) -> str:
    """Of -{zh-cn:A;zh-tw:B}-, show the first."""
    for _ in range(DEEPEST):
        text, count = _VARIANTS.subn(_chosen, text)
        if not count:
            break
    return text


def _chosen(rule: re.Match[str]) -> str:
    text = rule[1]
    if flags := _FLAGS.match(text):
        if flags[1].strip() in ("H", "T", "-", "D", "N"):
            return ""
        text = text[flags.end() :]
        if flags[1].strip() == "R":
            return text
    variant = _VARIANT.match(text)
    return variant[1].strip() if variant else text
