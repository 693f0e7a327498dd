"""A wiki's usual spelling of each word, and the prefixes that it joins to the words that it links."""

from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from xlexica.annotator.text.languages import sample
from xlexica.annotator.text.spelling import SHORTEST_STEM, Orthography, word_pattern
from xlexica.annotator.training.names import most_linked
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.text import spotting
from xlexica.lexica_store.text.tokens import CHARACTERS, joined, keys
from xlexica.runtime import hashing
from xlexica.runtime.arrays import Ragged, owners_of, save

SAMPLED_LINKS, SAMPLED_PROSE, MOST_FORMS = 5000, 20_000_000, 1_000_000
LONGEST_PREFIX = 3
PREFIX_SHARE, FEWEST_LINKS = 0.002, 3  # a prefix of fewer links is an editor's slip
VARIANT_SHARE = 0.25  # of the commonest word with the same loose spelling; a rarer one is read as that


def build_spelling(build: Build, lang: str) -> None:
    lexicon, stem = build.index[lang], build.models / lang / "spelling"
    orthography = Orthography(lang, lexicon.articles.title)
    prefixes = sorted({*orthography.prefixes, *learn_prefixes(build, lang, orthography)})
    words, uses, phrases, rows = list[str](), list[int](), list[str](), list[int]()
    if prefixes or not orthography.is_plain:
        groups = _spellings(build, lang, orthography)
        for loose, spellings in groups.items():
            phrases.append(loose)
            rows.append(len(words))
            commonest = spellings.most_common()
            usual = [word for word, count in commonest if count >= VARIANT_SHARE * commonest[0][1]]
            words += usual
            uses += [spellings.total()] * len(usual)
    # Of phrases with one key the last counts, so the words come after the loose spellings.
    last = dict(zip(keys([*phrases, *words[::-1]]), [*rows, *reversed(range(len(words)))], strict=True))
    entries = spotting.entries(CHARACTERS, *joined(list(last)), np.array([*last.values()], np.int32))
    table = hashing.empty_table(len(entries[0]))
    spotting.add_entries(table, *entries)
    save(Path(f"{stem}.table"), table)
    save(Path(f"{stem}.counts"), np.array(uses, np.int32))
    for name, strings in {"words": words, "prefixes": prefixes}.items():
        content = np.frombuffer("".join(strings).encode(), np.uint8)
        save(Path(f"{stem}.{name}"), Ragged(np.cumsum([0, *(len(each.encode()) for each in strings)]), content))


def learn_prefixes(build: Build, lang: str, orthography: Orthography) -> list[str]:
    """What stands before the first word of a title where it is linked, within the anchor or joined to it."""
    corpus, titles, pattern = build.corpus(lang), build.index[lang].articles.title, word_pattern()
    links, seen = corpus.links(len(corpus) // 2), Counter[str]()
    texts, owners = corpus.read("text", len(corpus) // 2, ["text"])["text"], owners_of(links.offsets)
    sampled, row, text = np.flatnonzero(links.target >= 0)[:SAMPLED_LINKS], -1, ""
    for owner, start, target in zip(*(c[sampled].tolist() for c in (owners, links.start, links.target)), strict=True):
        if owner != row:
            row, text = owner, texts[owner].as_py()
        while start and pattern.match(text, start - 1, start):
            start -= 1
        written, title = pattern.match(text, start), pattern.match(titles[target])
        if written and title and len(written[0]) >= len(title[0]) and not written[0][0].isupper():
            word, own = orthography.loose(written[0]), orthography.loose(title[0])
            prefix = word.removesuffix(own)
            if len(own) > SHORTEST_STEM and prefix != word and prefix.isalpha() and len(prefix) <= LONGEST_PREFIX:
                seen[prefix] += not written[0][-len(title[0])].islower()
    return [prefix for prefix, count in seen.items() if count >= max(FEWEST_LINKS, PREFIX_SHARE * len(sampled))]


def _spellings(build: Build, lang: str, orthography: Orthography) -> dict[str, Counter[str]]:
    """By loose spelling, how often the wiki's prose and its surface forms have each word."""
    lexicon, pattern = build.index[lang], word_pattern()
    counts = Counter(found[0] for found in pattern.finditer(sample(lexicon.articles.abstract, SAMPLED_PROSE)))
    for form in most_linked(lexicon.forms.link_docs, MOST_FORMS).tolist():
        counts.update(pattern.findall(lexicon.forms.label[form]))
    groups = defaultdict[str, Counter[str]](Counter)
    for word, count in counts.items():
        groups[orthography.loose(word)][word] = count
    return groups
