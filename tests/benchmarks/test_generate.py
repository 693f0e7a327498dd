import gzip
import re
from collections import Counter

import pytest
from lxml import etree

from benchmarks import edition, generate


@pytest.fixture(autouse=True)
def few_skeletons(monkeypatch):
    monkeypatch.setattr(edition, "SKELETONS", 20)


def pages(dump):
    root = etree.parse(dump).getroot()
    return [(page.findtext("{*}title"), page.findtext("{*}revision/{*}text")) for page in root.iterfind("{*}page")]


def targets(text):
    return re.findall(r"\[\[([^]|#:]+)[]|#]", text)


def test_the_seed_alone_decides_the_files(tmp_path):
    one, again, other = (
        [path.read_bytes() for path in generate.wiki(tmp_path / str(number), 300_000, seed)]
        for number, seed in enumerate((1, 1, 2))
    )
    assert one == again != other


def test_a_wiki_has_the_size_asked_for_unique_titles_and_a_long_tail(tmp_path):
    dump, _ = generate.wiki(tmp_path, 5e6)
    assert dump.stat().st_size == pytest.approx(5e6, rel=0.15)  # a vocabulary this small has short words
    texts = dict(found := pages(dump))
    assert len(texts) == len(found)
    assert all(targets(text)[0] in texts for text in texts.values() if text.startswith("#REDIRECT"))
    links = Counter(target for text in texts.values() for target in targets(text))
    counts = sorted(links.values())
    assert counts[-1] > 50 * counts[len(counts) // 2]
    assert 0.6 < sum(count for target, count in links.items() if target in texts) / links.total() < 0.95


def test_a_pair_gives_the_known_links_and_hides_the_others(tmp_path):
    pair = generate.pair(tmp_path, 200)
    english, table, german, _ = pair.files
    assert len(pair.known) + len(pair.hidden) == 120
    assert 40 < len(pair.hidden) < 80
    titles = [title for title, _ in pages(english)]
    rows = re.findall(r"\((\d+),'de','([^']+)'\)", gzip.decompress(table.read_bytes()).decode())
    assert sorted((titles[int(page) - 1], title) for page, title in rows) == sorted(pair.known)

    left, right, translation = dict(pages(english)), dict(pages(german)), dict(pair.known)

    def shared_links(pairs):
        return sum(len({translation.get(t) for t in targets(left[a])} & set(targets(right[b]))) for a, b in pairs)

    ones, others = zip(*pair.hidden, strict=True)
    assert shared_links(pair.hidden) > shared_links(zip(ones, others[1:], strict=False))
