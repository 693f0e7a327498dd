"""A build's life as a state machine, beside a plain model of what must be in service. The wikis are model-written."""

import shutil
import tempfile
from itertools import combinations, count
from pathlib import Path
from unittest import mock

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import xlexica
from support.wikis import build_wikis
from xlexica import crosslinking, deriving
from xlexica.crosslinker.links import Alignment, Link
from xlexica.crosslinker.review import decisions
from xlexica.lexica_store.build.generation import Build

LANGUAGES = ("en", "de", "es")
ARTICLES = [(lang, number) for lang in LANGUAGES for number in range(3)]
EDITORS_LINK = frozenset({("en", 0), ("de", 0)})
LINKS = "SELECT ?link { GRAPH ?graph { ?link a xl:PredictedLink } }"
some_pairs = st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), min_size=1, max_size=3, unique=True)


def title(article, moved=False):
    return f"{article[0].title()}{article[1]}" + " (moved)" * moved


def article(lang, written):
    return lang, int(written[2])


def languages(pair):
    return frozenset(lang for lang, _ in pair)


class Life(RuleBasedStateMachine):
    """A pair is a frozenset of two articles, and an article is a language and a number."""

    rdf = False

    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.root, self.clock, self.readers, self.file = self.folder / "build", count(1), [], b""
        self.verdicts = {}  # by pair, the latest last
        self.predictions = {}  # the confidence of each pair, as titled when it was found
        self.accepted = set()  # the pairs that were accepted when the last generation was made, if published
        self.served = {}  # the method of each pair

    def teardown(self):
        for reader in self.readers:
            self.check_reader(*reader)
        shutil.rmtree(self.folder)

    def titled(self, pair):
        return frozenset((end[0], title(end, end in self.moved)) for end in pair)

    def settle(self, named=()):
        """Accepted pairs join their articles, the latest first, and then the predictions, the surest first."""
        groups = {end: frozenset({end}) for end in ARTICLES if end[0] in self.loaded and end not in self.deleted}
        if self.linked and groups.keys() >= EDITORS_LINK:
            groups |= dict.fromkeys(EDITORS_LINK, EDITORS_LINK)
        editors = set(groups.values())
        rejected = [pair for pair, said in self.verdicts.items() if said == "reject" and pair not in editors]

        def join(pair):
            if not groups.keys() >= pair or pair in editors:
                return False
            group = frozenset().union(*(groups[end] for end in pair))
            if len(languages(group)) < len(group) or any(apart <= group for apart in rejected):
                return False
            groups.update(dict.fromkeys(group, group))
            return True

        published = {*named, *map(languages, [*self.predictions, *self.accepted])}
        accepted = [pair for pair, said in reversed(self.verdicts.items()) if said == "accept"]
        self.served = {pair: "accepted" for pair in accepted if join(pair) and languages(pair) in published}
        self.accepted = {pair for pair in accepted if languages(pair) in published}
        for found in sorted(self.predictions, key=self.predictions.get, reverse=True):
            pair = frozenset(article(*end) for end in found)
            if self.verdicts.get(pair, "undo") == "undo" and languages(pair) <= self.loaded:
                if found == self.titled(pair) and join(pair):
                    self.served[pair] = "learned"
                else:
                    del self.predictions[found]

    @initialize()
    def build(self):
        self.rebuild(None, set(), set(), linked=False)

    @rule(
        absent=st.sampled_from([None, None, *LANGUAGES]),
        moved=st.sets(st.sampled_from(ARTICLES), max_size=2),
        deleted=st.sets(st.sampled_from(ARTICLES), max_size=1),
        linked=st.booleans(),
    )
    def rebuild(self, absent, moved, deleted, linked):
        self.loaded, self.moved, self.deleted, self.linked = {*LANGUAGES} - {absent}, moved, deleted, linked
        wikis = {lang: {} for lang in LANGUAGES if lang != absent}
        for end in (end for end in ARTICLES if end[0] != absent and end not in deleted):
            link = f" [[de:{title(('de', 0), ('de', 0) in moved)}]]" * (linked and end == ("en", 0))
            name, other = title(end, end in moved), title(end, end not in moved)
            wikis[end[0]] |= {name: f"A tree.{link * (('de', 0) not in deleted)}", other: f"#REDIRECT [[{name}]]"}
        shutil.rmtree(self.folder / "dumps", ignore_errors=True)
        build_wikis(self.folder, wikis, rdf=self.rdf)
        self.settle()

    @rule()
    def upgrade(self):
        with mock.patch.object(deriving, "code", return_value=f"{next(self.clock):016x}"):  # as if by a new version
            xlexica.upgrade(self.root, workers=1)
        self.settle()

    def two_languages(self, data):
        return data.draw(st.permutations(sorted(self.loaded)))[:2]

    def pairs(self, data, left, right):
        pairs = [((left, a), (right, b)) for a, b in data.draw(some_pairs)]
        return [pair for pair in pairs if not self.deleted & {*pair}]

    def forget(self, pair_of_languages, spared=lambda pair: False):
        for found in list(self.predictions):
            if languages(found) == pair_of_languages and not spared(frozenset(article(*end) for end in found)):
                del self.predictions[found]

    @rule(data=st.data())
    def publish(self, data):
        left, right = self.two_languages(data)
        self.forget({left, right}, spared=lambda pair: self.verdicts.get(pair, "undo") != "undo")
        links = []
        for pair in self.pairs(data, left, right):
            confidence = next(self.clock) * 37 % 997 / 1000
            links.append(Link(*(title(end, end in self.moved) for end in pair), confidence))
            self.predictions[self.titled(pair)] = max(confidence, self.predictions.get(self.titled(pair), 0))
        crosslinking.publish_links(self.root, left, right, Alignment(links, "learned", 0))
        self.settle([frozenset({left, right})])

    @precondition(lambda self: self.served)
    @rule(data=st.data())
    def unpublish(self, data):
        withdrawn = languages(data.draw(st.sampled_from(list(self.served))))
        crosslinking.unpublish(self.root, *sorted(withdrawn))
        self.forget(withdrawn)
        self.accepted = {pair for pair in self.accepted if languages(pair) != withdrawn}
        self.settle()

    @rule(data=st.data())
    def review(self, data):
        """Of links that were published, also those that wait for a language, and of any others."""
        rows = [sorted(self.titled(pair)) for pair in self.pairs(data, *self.two_languages(data))]
        if self.predictions:
            rows += map(sorted, data.draw(st.lists(st.sampled_from(list(self.predictions)), max_size=3)))
        said = {}
        for row in rows:
            pair = frozenset(article(*end) for end in row)
            said.pop(pair, None)
            said[pair] = (*row[0], *row[1], data.draw(st.sampled_from(["accept", "accept", "reject", "undo"])))
        if not said:
            return
        lines = ["\t".join(row) + "\n" for row in (decisions.COLUMNS, *said.values())]
        (path := self.folder / "review.tsv").write_text("".join(lines), encoding="utf-8")
        xlexica.review(self.root, path)
        for pair, (*_, verdict) in said.items():
            if self.verdicts.get(pair) != verdict:
                self.verdicts.pop(pair, None)
                self.verdicts[pair] = verdict
        self.settle([languages(pair) for pair, row in said.items() if row[-1] == "accept"])

    @rule()
    def open_reader(self):
        """It reads nothing until the end, when many generations may have come and gone."""
        self.readers.append((xlexica.open(self.root), {pair: self.titled(pair) for pair in self.served}))

    def check_reader(self, lexica, served):
        for (lang, name), (other_lang, other_name) in map(sorted, served.values()):
            (form,) = lexica.lookup(name, lang, output_lang=other_lang)
            assert other_name in [sense.title for sense in form.senses]
        assert not self.rdf or len(lexica.query(LINKS)) == len(served)

    @invariant()
    def the_models_links_are_in_service(self):
        links = Build.open(self.root).index.predicted.links
        found = {decisions.Decision.on(link).ends: link.method for link in links}
        assert found == {self.titled(pair): method for pair, method in self.served.items()}
        assert len(links) == len(found)

    @invariant()
    def no_rejected_pair_is_reached_through_a_third_language(self):
        index = Build.open(self.root).index
        for one, other in combinations([end for end in ARTICLES if end[0] in self.loaded], 2):
            if self.verdicts.get(frozenset({one, other})) == "reject" and not self.deleted & {one, other}:
                ids = [index[end[0]].article(title(end)) for end in (one, other)]
                assert index.predicted.counterpart(one[0], ids[0], other[0]) != ids[1]

    @invariant()
    def no_verdict_is_lost_or_reversed(self):
        kept = {frozenset(article(*end) for end in made.ends): made.accepted for made in decisions.kept(self.root)}
        assert {pair: decisions.WORDS[accepted] for pair, accepted in kept.items()} == self.verdicts
        before, self.file = self.file, (self.root / decisions.FILE).read_bytes() if kept else b""
        assert self.file.startswith(before)
