import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import xlexica
from support.wikis import build_wikis, write_dump, write_table
from xlexica.lexica_builder.stages import joining

DBR = "http://dbpedia.org/resource/"


def iri(build, lang, title):
    lexicon = build.index[lang]
    return build.index.entities.iri[lexicon.articles.entity[lexicon.article(title)]]


def ground(build, lang, title, *target):
    return tuple(build.index.ground(lang, build.index[lang].article(title), *target)[:3])


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """Three wikis with noisy links, and no English."""
    folder = tmp_path_factory.mktemp("small")
    write_table(folder / "dumps", "kw", "langlinks", [(4, "en", "Truro"), (4, "nb", "Truro by")])
    gd = {
        "Alba": "[[en:Scotland]] [[de:Schottland]] [[fr:Écosse]] [[kw:Alban]]",
        "Poileataigs": "[[en:Politics of Scotland]] [[de:Politik Schottlands]] [[kw:Alban]]",
        "Gàidhealtachd": "[[en:Scotland]]",
        "Muir": "[[en:Sea]] [[de:Meer]]",
        "Baile": "[[kw:Tre]]",
        "Dà rud": "[[en:One]] [[en:Two]] [[kw:Mor#Arvor]]",
        "Tràigh": "[[de:Strand]] [[en:Beach]]",
    }
    kw = {
        "Alban": "[[en:Scotland]] [[de:Schottland]] [[gd:Alba]] [[zh:苏格兰]]",
        "Mor": "[[en:Sea]] [[de:Meer]]",
        "Tre": "[[gd:Baile]]",
        "Truru": "[[en:Old name]]",
        "Treth": "[[de:Strand]]",
    }
    return build_wikis(folder, {"gd": gd, "kw": kw, "br": {"Traezh": "[[de:Strand]] [[en:Sand]]"}})


def test_articles_join_by_mutual_links_or_by_agreement(small):
    assert iri(small, "gd", "Alba") == iri(small, "kw", "Alban") == DBR + "Scotland"
    assert iri(small, "gd", "Muir") == iri(small, "kw", "Mor") == DBR + "Sea"
    assert iri(small, "gd", "Baile") == iri(small, "kw", "Tre") == "http://gd.dbpedia.org/resource/Baile"


def test_a_conflicting_link_joins_nothing(small):
    assert iri(small, "gd", "Poileataigs") == DBR + "Politics_of_Scotland"
    assert iri(small, "gd", "Dà rud") == "http://gd.dbpedia.org/resource/Dà_rud"


def test_a_third_article_does_not_bridge_a_conflict(small):
    assert (iri(small, "gd", "Tràigh"), iri(small, "br", "Traezh")) == (DBR + "Beach", DBR + "Sand")


def test_the_weaker_claim_to_a_title_keeps_its_own_iri(small):
    assert iri(small, "gd", "Gàidhealtachd") == "http://gd.dbpedia.org/resource/Gàidhealtachd"
    assert ground(small, "gd", "Gàidhealtachd", "en")[0] == "Scotland"


def test_a_link_to_the_title_of_another_entity_gives_way(tmp_path):
    gd = {"Eilean": "[[en:Taiwan]] [[fr:Île]] [[de:Insel]]", "Stàit": "[[en:Taiwan]] [[kw:Stat]]"}
    build = build_wikis(tmp_path, {"gd": gd, "kw": {"Stat": "[[en:Republic of China]] [[gd:Stàit]]"}})
    assert [ground(build, "gd", title, "en")[0] for title in gd] == ["Taiwan", "Republic of China"]


def test_an_entity_that_the_languages_of_a_request_lack_is_named_by_a_wiki_that_has_it(small):
    def name(lang, title):
        return small.index.name(small.index[lang].articles.entity[small.index[lang].article(title)], "fr", "zh")[:2]

    assert (name("kw", "Truru"), name("kw", "Tre")) == (("Truro", "en"), ("Baile", "gd"))


def test_output_in_languages_that_are_not_loaded(small):
    assert ground(small, "gd", "Alba", "fr", "wikipedia") == ("Écosse", "fr", "https://fr.wikipedia.org/wiki/Écosse")
    assert ground(small, "gd", "Alba", "zh") == ("苏格兰", "zh", "http://zh.dbpedia.org/resource/苏格兰")
    assert ground(small, "gd", "Baile", "en") == ("Baile", "gd", "http://gd.dbpedia.org/resource/Baile")


def test_the_sql_table_overrides_the_text(small):
    assert (ground(small, "kw", "Truru", "en")[0], ground(small, "kw", "Truru", "no")[0]) == ("Truro", "Truro by")


def test_wikidata_items_and_redirects(tmp_path):
    de = {"Kleindorf": "[[en:Kleindorf]]", "Weiler": "[[en:Hamlet]]", "Wien": "x", "Prag": "[[en:Praha]]"}
    de["Fluss"] = "[[en:River]]"
    en = {"Big Town": "x", "Kleindorf": "#REDIRECT [[Big Town#Villages]]", "Hamlet": "#REDIRECT [[Big Town]]"}
    en |= {"Vienna": "x", "Prague": "x", "Praha": "#REDIRECT [[Prague]]", "River": "[[de:Fluss]]"}
    for lang, items in {"de": {3: 1741, 5: 8}, "en": {1: 2, 3: 3, 4: 1741, 7: 9}}.items():
        rows = [(page, "wikibase_item", f"Q{item}", None) for page, item in items.items()]
        write_table(tmp_path / "dumps", lang, "page_props", rows)
    (links := tmp_path / "links.nt").write_text(
        f"<{DBR}Praha> <http://www.w3.org/2002/07/owl#sameAs> <http://sws.geonames.org/3067696/> .\n"
    )
    build = build_wikis(tmp_path, {"de": de, "en": en}, same_as=links, rdf=True)
    assert [iri(build, "de", title) for title in ("Wien", "Prag")] == [DBR + "Vienna", DBR + "Prague"]
    for title in ("Kleindorf", "Weiler", "Fluss"):
        assert (
            iri(build, "de", title) == ground(build, "de", title, "en")[2] == f"http://de.dbpedia.org/resource/{title}"
        )
    assert ground(build, "de", "Wien", "en", "wikidata") == ("Vienna", "en", "http://www.wikidata.org/entity/Q1741")
    assert ground(build, "de", "Prag", "de", "geonames")[2] == "http://sws.geonames.org/3067696/"
    lexica = xlexica.open(tmp_path / "build")
    assert lexica.query("ASK { dbr:Vienna owl:sameAs wd:Q1741 }")
    named = "?e owl:sameAs <http://sws.geonames.org/3067696/> . ?f ontolex:sense/ontolex:reference ?e; rdfs:label ?l"
    assert {row["l"] for row in lexica.query(f"SELECT ?l {{ {named} }}")} == {"Prag", "Prague", "Praha"}


def test_a_company_wiki_keeps_its_own_urls(tmp_path):
    pages = {"Widget Pro": "Made in [[Plant 7]]. [[de:Widget]]", "Plant 7": "Makes the [[Widget Pro]]."}
    write_dump(tmp_path / "dumps", "en", pages, base="https://wiki.example/w/index.php?title=Home", name="Intranet")
    assert build_wikis(tmp_path, {}).manifest.output_languages == ["en"]
    (found,) = xlexica.open(tmp_path / "build").annotate("We ship the Widget Pro today.").annotations
    assert found.iri == "https://wiki.example/w/index.php?title=Widget_Pro"


@pytest.mark.parametrize(
    ("base", "ending"), [("wiki/index.php/", "R&D_in_C++"), ("index.php?title=", "R%26D_in_C%2B%2B")]
)
def test_a_company_wikis_iris_lead_to_its_pages(tmp_path, base, ending):
    prefix, pages = f"https://wiki.example/{base}", {"R&D in C++": "A team. [[Category:R&D in C++]]"}
    write_dump(tmp_path / "dumps", "en", pages, base=prefix + "Home", name="Intranet")
    build = build_wikis(tmp_path, {}, rdf=True)
    lexica = xlexica.open(build.root)
    assert iri(build, "en", "R&D in C++") == lexica.lookup("R&D in C++")[0].senses[0].iri == prefix + ending
    assert build.index.entity(prefix + ending) == 0
    rows = lexica.query("SELECT * { ?page dct:subject ?category OPTIONAL { ?page owl:sameAs ?other } }")
    assert rows == [{"page": prefix + ending, "category": f"{prefix}Category:{ending}", "other": None}]


def test_wikimedias_prefixes_do_not_hide_a_company_wikis_pages(tmp_path):
    titles = ["HR: Onboarding", "IT:Helpdesk", "Jira: Setup", "EN: Standards"]
    pages = dict.fromkeys(titles, "A page.") | {"Home": " ".join(f"[[{title}]]" for title in titles)}
    write_dump(tmp_path / "dumps", "en", pages, base="https://wiki.example/wiki/Home", name="Intranet")
    assert build_wikis(tmp_path, {}).manifest.wikis["en"].counts["links"] == 4


def test_dbpedias_links_are_not_a_company_wikis(tmp_path):
    write_dump(tmp_path / "dumps", "en", {"Mercury": "Our billing."}, base="https://wiki.example/Home", name="Intranet")
    links = tmp_path / "links.nt"
    links.write_text(f"<{DBR}Mercury> <http://www.w3.org/2002/07/owl#sameAs> <http://sws.geonames.org/1/> .")
    with pytest.raises(xlexica.LexicaError, match="no link in"):
        build_wikis(tmp_path, {}, same_as=links)


def test_a_disambiguation_page_names_no_entity_in_a_partial_build(tmp_path):
    wikis = {"en": {"Mercury": "{{Disambig}}", "Sun": "A star."}, "de": {"Quecksilber": "Ein Metall. [[en:Mercury]]"}}
    assert iri(build_wikis(tmp_path, wikis, partial=True), "de", "Quecksilber").startswith("http://de.")


@given(st.integers(0, 10**9))
def test_no_entity_has_two_articles_of_a_wiki_or_two_items(seed):
    pick, size = random.Random(seed), 30
    wiki = np.int16([pick.randrange(4) for _ in range(size)])
    item = np.int64([pick.choice([0, 0, 1, 2, 3]) for _ in range(size)])
    claims = [sorted({own, *pick.sample(range(6), 2)}) for own in wiki]
    langs = np.int16([lang for row in claims for lang in row])
    titles = np.uint64([pick.randrange(3) for _ in langs])
    nodes = joining.Nodes(wiki, item, np.cumsum([0, *map(len, claims)]), langs, titles)
    for column in nodes:
        column.flags.writeable = False  # as when mapped, which spares a second compilation
    heads = joining.join(nodes, *map(np.int32, np.triu_indices(size, 1)))
    assert len(set(heads)) < size
    for head in set(heads):
        assert len(set(wiki[heads == head])) == sum(heads == head)
        assert len(set(item[heads == head]) - {0}) <= 1
