"""Searching and reconciling, on a small English wiki with language links and a smaller Polish one."""

import json

import pytest
from starlette.testclient import TestClient

import xlexica
from support.wikis import build_wikis
from xlexica.annotator.matching.matcher import Matcher
from xlexica.lexica_store.index.names import SYMBOLS

PERSON, PLACE = "{{Infobox person|birth_date=%s}} [[Category:%s births]]", "{{Infobox settlement|population=1}}"
ENGLISH = {
    "Winston Churchill": f"Winston Churchill (1874–1965) led [[London]]. {PERSON % (1874, 1874)}"
    "[[ru:Черчилль, Уинстон]]",
    "Émile Zola": f"Émile Zola (1840–1902) wrote. {PERSON % (1840, 1840)}",
    "Nguyễn Văn Đức": "A player.",
    "London": f"A city of [[Winston Churchill]]. {PLACE} [[pl:Londyn]] [[fr:Londres]]",
    "Moscow": f"A city. {PLACE} [[pl:Moskwa]] [[ru:Москва]]",
    "Łódź": f"A city. {PLACE}",
    "Stonebridge": f"A town. {PLACE}",
    "Little Marsh": "#REDIRECT [[Stonebridge#Villages]]",
    "Stanbridge": "#REDIRECT [[Stonebridge]]",
    "United States": "A country. [[ru:Соединённые Штаты Америки]]",
    "Apollo 11": "A flight.",
    "C++": "A language.",
    "C": "A letter.",
    "Lake Ohrid": "A lake. [[fi:Ohrid järvi]]",
    "Lake Ladoga": "A lake. [[fi:Ladoga järvi]]",
    "Lake Garda": "A lake.",
    "Garda Castle": "A castle.",
}
SHIFTED = ["Barova", "Belino", "Bodrum", "Budeni", "Tabara", "Subeto", "Korbal", "Nebula", "Balabo", "Ribemo"]
ENGLISH |= {
    title: f"A village. [[eo:{title.lower().replace('b', 'm').title()}]] [[hu:Kis{title[::-1]}]]" for title in SHIFTED
}
POLISH = {"Moskwa": "Miasto. [[en:Moscow]]", "Londyn": "Miasto. [[en:London]]"}


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    return build_wikis(tmp_path_factory.mktemp("names"), {"en": ENGLISH, "pl": POLISH})


@pytest.fixture(scope="module")
def client(build):
    with TestClient(xlexica.create_app(build.root)) as client:
        yield client


def reconcile(client, query, lang="en", **cell):
    queries = json.dumps({"q": {"query": query, **cell}})
    return client.get(f"/reconcile/{lang}", params={"queries": queries}).json()["q"]["result"]


@pytest.mark.parametrize(
    ("name", "lang", "title"),
    [
        ("Churchill, Winston", "en", "Winston Churchill"),
        ("Churchill, Winston, 1874-1965", "en", "Winston Churchill"),
        ("W. Churchill", "en", "Winston Churchill"),
        ("Vinston Churchill", "en", "Winston Churchill"),
        ("Xondon", "en", "London"),
        ("Lodz", "en", "Łódź"),
        ("Emile Zola", "en", "Émile Zola"),
        ("Nguyen Van Duc", "en", "Nguyễn Văn Đức"),
        ("Moscow", "pl", "Moscow"),
        ("Черчилль, Уинстон", "pl", "Winston Churchill"),
        ("Уинстона Черчилля", "ru", "Winston Churchill"),
        ("Лондоне", "ru", "London"),
        ("США", "ru", "United States"),
        ("Garda järvi", "fi", "Lake Garda"),
        ("C++", "en", "C++"),
        ("C", "en", "C"),
    ],
)
def test_search_and_reconciliation_find_a_name_however_it_is_written(client, name, lang, title):
    (search,) = client.get("/lookup", params={"name": name, "lang": lang, "output_lang": "en"}).json()["names"]
    assert search["matches"][0]["title"] == title
    assert reconcile(client, name, lang)[0]["id"].removeprefix("en:") in (title.replace(" ", "_"), "Moskwa")


def test_python_searches_all_languages_and_stays_silent_on_the_unknown(build):
    found, unknown, other, empty = xlexica.open(build.root).match(["Londyn", "Zorblat", "Apollo 12", " "])
    assert (found.matches[0].title, found.matches[0].lang, found.matches[0].types) == ("Londyn", "pl", ("Place",))
    assert found.matches[0].probability > 0.9
    assert all(match.probability < 0.1 for match in (*unknown.matches, *other.matches, *empty.matches))


def test_letters_and_near_languages_are_learned_from_title_pairs(build):
    matcher, b, m = Matcher(build), SYMBOLS.index("b"), SYMBOLS.index("m")
    esperanto, french = matcher.language("eo"), matcher.language("fr")
    assert esperanto.letters.kept[b, m] > 0 > french.letters.kept[b, m]
    affinity = dict(zip(build.manifest.output_languages, esperanto.tongue.affinity, strict=True))
    assert affinity["eo"] > affinity["en"] > 5 * affinity["hu"]


def test_a_match_is_never_automatic_against_a_type_or_a_year(client):
    def is_sure(query, **cell):
        return reconcile(client, query, **cell)[0]["match"]

    assert is_sure("Churchill, Winston, 1874-1965", type="Person")
    assert is_sure("Winston Churchill", properties=[{"pid": "born", "v": "1874-11-30"}])
    assert is_sure("London", properties=[{"pid": "year", "v": 1990}])
    assert not is_sure("Winston Churchill", type="Place")
    assert not is_sure("Churchill, Winston, 1871-1947")
    assert not is_sure("Winston Churchill", properties=[{"pid": "born", "v": 1940}])


def test_a_redirect_to_a_section_is_no_automatic_match(client):
    (part, *_), (whole, *_) = reconcile(client, "Little Marsh"), reconcile(client, "Stanbridge")
    assert (part["id"], part["match"], whole["id"], whole["match"]) == ("Stonebridge", False, "Stonebridge", True)
    assert part["score"] <= 50


def test_types_are_offered_and_given(client):
    assert {"id": "Person", "name": "Person"} in client.get("/reconcile/en").json()["defaultTypes"]
    assert client.get("/reconcile/en/suggest/type?prefix=pl").json()["result"][0]["id"] == "Place"
    assert reconcile(client, "Moscow")[0]["type"] == [{"id": "Place", "name": "Place"}]


def test_the_id_of_an_entity_that_the_wiki_lacks_works_everywhere(client):
    manifest, (best, *_) = client.get("/reconcile/ru").json(), reconcile(client, "Москва", "ru")
    assert (best["id"], best["name"]) == ("en:Moscow", "Москва")
    assert reconcile(client, best["id"], "ru")[0]["score"] == 100
    for kind in ("preview", "view"):
        assert client.get(
            manifest[kind]["url"].replace("{{id}}", best["id"]), headers={"Accept": "application/json"}
        ).is_success
    extend = json.dumps({"ids": [best["id"]], "properties": [{"id": "title:pl"}, {"id": "types"}]})
    rows = client.post("/reconcile/ru", data={"extend": extend}).json()["rows"]
    assert rows[best["id"]] == {"title:pl": [{"str": "Moskwa"}], "types": [{"str": "Place"}]}


def test_info_counts_the_names_of_each_language(client):
    editions = client.get("/info").json()["editions"]
    assert (editions["fr"]["names"], editions["eo"]["names"]) == (1, len(SHIFTED))
