"""Forms, senses and counts, each checked against values counted from the pages here."""

import numpy as np
import pytest

import xlexica
from support.wikis import build_wikis, dump_xml, write_dump, write_table
from xlexica.lexica_store.rdf.vocabulary import Source
from xlexica.runtime.errors import LexicaError

PAGES = {
    "Bern": "The capital. [[Category:Cities]]",
    "Bern (band)": "A band.",
    "Berne": "#REDIRECT [[Bärn]]",
    "Bärn": "#REDIRECT [[Bern]]",
    "Loop": "#REDIRECT [[Pool]]",
    "Pool": "#REDIRECT [[Loop]]",
    "Aare": "It flows through [[Bern]]." + " Bern." * 9,
    "Alps": "[[Berne|Bern]], [[Bern]] and [[Bern (band)|Bern]]. [[No such page|Foo]], [[Loop]], [[Reds]]. [[Aare]]2.",
    "Tour": "From Bern to BERN, by the [[Aare|river]].",
    "Shout": "BERN!",
    "Reds": "Reds may be:\n* [[Liverpool F.C.]], near the [[Alps]]\n{{disambiguation}}",
    "The Reds": "#REDIRECT [[Reds]]",
    "Liverpool F.C.": "A club.",
    "Category:Cities": "[[Category:Places]]",
    "Talk:Bern": "[[Alps|chat]]",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_wikis(tmp_path_factory.mktemp("lexicon"), {"en": PAGES})


def form_number(lexicon, label):
    labels = list(lexicon.forms.label)
    return labels.index(label) if label in labels else None


def senses(lexicon, label):
    if (form := form_number(lexicon, label)) is None:
        return {}
    table = lexicon.senses
    return {
        lexicon.articles.title[table.article[row]]: (table.links[row], table.link_docs[row], table.source[row])
        for row in range(*lexicon.forms.senses[form : form + 2])
    }


def test_links_are_counted_by_occurrence_and_by_article(built):
    assert senses(built.index["en"], "Bern") == {
        "Bern": (3, 2, Source.Title | Source.Anchor),
        "Bern (band)": (1, 1, Source.ShortTitle | Source.Anchor),
    }


def test_phrases_are_counted_by_article(built):
    lexicon = built.index["en"]
    form = form_number(lexicon, "Bern")
    key = lexicon.forms.key[form]
    assert (lexicon.forms.link_docs[form], lexicon.forms.text_docs[form]) == (2, 3)
    assert (lexicon.keys.link_docs[key], lexicon.keys.text_docs[key], lexicon.keys.occurrences[key]) == (2, 4, 16)


def test_an_anchor_within_a_word_still_occurs(built):
    lexicon = built.index["en"]
    form = form_number(lexicon, "Aare")
    assert (lexicon.forms.link_docs[form], lexicon.forms.text_docs[form]) == (1, 1)


def test_redirect_chains_are_followed_and_loops_dropped(built):
    assert senses(built.index["en"], "Berne") == {"Bern": (0, 0, Source.Redirect)}
    assert senses(built.index["en"], "Loop") == {}


def test_a_disambiguation_page_gives_senses_and_is_no_article(built):
    lexicon = built.index["en"]
    assert senses(lexicon, "Reds") == senses(lexicon, "The Reds") == {"Liverpool F.C.": (0, 0, Source.Disambiguation)}
    assert lexicon.article("Reds") is None


def test_only_pages_that_exist_are_articles(built):
    lexicon = built.index["en"]
    assert list(lexicon.articles.title) == ["Aare", "Alps", "Bern", "Bern (band)", "Liverpool F.C.", "Shout", "Tour"]
    assert senses(lexicon, "Foo") == senses(lexicon, "chat") == {}
    assert senses(lexicon, "Shout") == {"Shout": (0, 0, Source.Title)}


def test_the_graph_and_the_categories(built):
    lexicon, entities = built.index["en"], built.index.entities
    bern = lexicon.article("Bern")
    linking = entities.inlinks.row(lexicon.articles.entity[bern])
    assert [entities.iri[entity].rpartition("/")[2] for entity in linking] == ["Aare", "Alps"]
    assert lexicon.articles.inlink_count[bern] == 2
    assert list(lexicon.categories) == ["Cities", "Places"]
    assert (list(lexicon.articles.categories.row(bern)), list(lexicon.category_parents.row(0))) == ([0], [1])


def test_the_corpus_agrees_with_the_index(sample):
    for lang in sample.languages:
        lexicon, chunk = sample.index[lang], sample.corpus(lang).chunk(0)
        links = chunk.links
        counted = np.bincount(links.sense[links.sense >= 0], minlength=len(lexicon.senses.links))
        assert counted.tolist() == lexicon.senses.links.tolist()
        for row, text in enumerate(chunk.texts):
            for link in range(*links.offsets[row : row + 2]):
                if (sense := links.sense[link]) >= 0:
                    assert text[links.start[link] : links.end[link]] == lexicon.forms.label[lexicon.senses.form[sense]]


def test_partial_dumps_count_link_targets(tmp_path):
    lexicon = build_wikis(tmp_path, {"en": PAGES}, partial=True).index["en"]
    assert senses(lexicon, "Foo") == {"No such page": (1, 1, Source.Anchor)}
    assert not lexicon.articles.has_page[lexicon.article("No such page")]


def test_links_reach_a_title_in_the_other_han_variant(tmp_path):
    lexicon = build_wikis(tmp_path, {"zh": {"台湾": "岛。", "海": "[[臺灣]]是岛。"}}).index["zh"]
    assert senses(lexicon, "臺灣") == {"台湾": (1, 1, Source.Anchor)}


@pytest.mark.parametrize(
    ("lang", "template", "is_article"),
    [
        ("en", "dp|Eris", True),
        ("nl", "dp", False),
        ("en", "Italic disambiguation", True),
        ("en", "Place_name disambiguation", False),
        ("fr", "Homonymes|Mars", True),
        ("fr", "Homonymie|patronyme", False),
        ("pl", "DisambigR|Mars", True),
        ("pl", "Disambig", False),
    ],
)
def test_only_a_real_disambiguation_template_costs_a_page_its_article(tmp_path, lang, template, is_article):
    built = build_wikis(tmp_path, {lang: {"Mars": "{{" + template + "}}\n* [[Sun]]", "Sun": "A star."}})
    assert (built.index[lang].article("Mars") is not None) == is_article


def test_page_props_outweighs_a_guess_from_a_template(tmp_path):
    write_table(tmp_path / "dumps", "en", "page_props", [(1, "wikibase_item", "Q111", None)])
    pages = {"Mars": "{{Disambig}} A planet.", "Venus": "{{Disambig}}\n* [[Mars]]"}
    assert list(build_wikis(tmp_path, {"en": pages}).index["en"].articles.title) == ["Mars"]


def test_sql_tables_tell_redirects_and_disambiguations(tmp_path):
    pages = {"Oslo": "A city.", "Kristiania": "#OMDIRIGERING [[Oslo]]", "Os": "* [[Oslo]]\n{{Pk}}"}
    write_table(tmp_path / "dumps", "nn", "redirect", [(2, 0, "Oslo", "", "")])
    write_table(tmp_path / "dumps", "nn", "page_props", [(3, "disambiguation", "", None)])
    lexicon = build_wikis(tmp_path, {"nn": pages}).index["nn"]
    assert senses(lexicon, "Kristiania") == {"Oslo": (0, 0, Source.Redirect)}
    assert senses(lexicon, "Os") == {"Oslo": (0, 0, Source.Disambiguation)}


def test_a_page_in_two_parts_counts_once_in_its_newest_text(tmp_path):
    write_dump(tmp_path / "dumps", "en", {"A": "[[B|new]]", "B": "b"})
    older = dump_xml("en", {"A": "[[B|old]]", "C": "c"}).replace("2026-12-24", "2020-01-01")
    (tmp_path / "dumps" / "enwiki-20270101-pages-articles2.xml").write_text(older)
    assert list(build_wikis(tmp_path, {}).index["en"].forms.label) == ["A", "B", "C", "new"]


def test_aliases_and_the_block_list(tmp_path):
    (aliases := tmp_path / "aliases.csv").write_text("form,title\nFederal City,berne\n")
    (block := tmp_path / "block.tsv").write_text("form\ttitle\nRIVER\t\nbern\tBern (band)\n")
    lexicon = build_wikis(tmp_path, {"en": PAGES}, aliases=aliases, block=block).index["en"]
    assert senses(lexicon, "Federal City") == {"Bern": (0, 0, Source.Alias)}
    assert (senses(lexicon, "river"), list(senses(lexicon, "Bern"))) == ({}, ["Bern"])
    (found,) = xlexica.open(tmp_path / "build").annotate("We saw the Federal City.").annotations
    assert (found.text, found.title) == ("Federal City", "Bern")
    for row, message in (("x,Bren,", "there is no article 'Bren'"), ("x,Bern,English", "'english' is not a language")):
        aliases.write_text(f"form,title,lang\n{row}\n")
        with pytest.raises(LexicaError, match=f"line 2: {message}"):
            build_wikis(tmp_path, {}, aliases=aliases)


def test_an_older_redirect_table_does_not_undo_the_xml(tmp_path):
    pages = {"Ada": "She left [[Band]].", "Band": "A band.", "Choir": "A choir.", "Singers": "#REDIRECT [[Choir]]"}
    write_table(tmp_path / "dumps", "en", "redirect", [(1, 0, "Band", "", ""), (4, 0, "Band", "", "Members")])
    lexicon = build_wikis(tmp_path, {"en": pages}).index["en"]
    assert [lexicon.articles.title[lexicon.article(title)] for title in pages] == ["Ada", "Band", "Choir", "Choir"]


def test_a_disambiguation_pages_qualifier_is_dropped_in_any_language(tmp_path):
    pages = {"Merkür (anlam ayrımı)": "* [[Cıva]]\n{{Anlam ayrımı}}", "Cıva": "Bir element."}
    assert senses(build_wikis(tmp_path, {"tr": pages}).index["tr"], "Merkür") == {"Cıva": (0, 0, Source.Disambiguation)}


def test_an_alias_for_a_title_in_another_edition_is_refused(tmp_path):
    (tmp_path / "aliases.csv").write_text("form,title\nFederal City,de:Bern\n")
    with pytest.raises(LexicaError, match="no article 'de:Bern'"):
        build_wikis(tmp_path, {"en": {"Bern": "A city."}}, aliases=tmp_path / "aliases.csv")


def test_siteinfo_names_further_namespaces_of_articles(tmp_path):
    dump = write_dump(tmp_path / "dumps", "es", {"Anexo:Ríos": "Una lista.", "Tajo": "Ver [[anexo:ríos|los ríos]]."})
    dump.write_text(dump.read_text("utf-8").replace("<ns>0", "<ns>104", 1), "utf-8")
    answer = '{"query": {"namespaces": {"104": {"id": 104, "content": "", "*": "Anexo"}}}}'
    (tmp_path / "dumps/eswiki-siteinfo.json").write_text(answer)
    assert senses(build_wikis(tmp_path, {}).index["es"], "los ríos") == {"Anexo:Ríos": (1, 1, Source.Anchor)}
