import re

from support.sources import SOURCES
from xlexica.runtime import patterns

POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{[\d,]*\})\+")


def test_a_run_ends_after_its_last_whole_item_and_gives_nothing_back():
    assert re.match(patterns.run_of("ab", "c(?!c)"), "abcabcc")[0] == "abcab"
    assert not re.match(patterns.run_of("a") + "a", "aaa")


def test_no_other_pattern_has_a_possessive_group():
    assert [path.name for path in SOURCES.values() if POSSESSIVE_GROUP.search(path.read_text("utf-8"))] == [
        "patterns.py"
    ]
