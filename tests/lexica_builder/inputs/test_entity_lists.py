import pytest

from xlexica.lexica_builder.inputs import entity_lists
from xlexica.lexica_builder.inputs.entity_lists import Entry
from xlexica.runtime.errors import LexicaError

HEAD = "id,label,lang,aliases,description,type,same_as\n"
PREFIXES = """@prefix skos: <http://www.w3.org/2004/02/skos/core#> . @prefix : <https://t.example/> .
@prefix xl: <http://www.w3.org/2008/05/skos-xl#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .\n"""


@pytest.fixture
def read(tmp_path):
    def read(content, name="list.csv"):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return entity_lists.read([tmp_path / name], "https://b.example/")

    return read


def test_a_table_as_a_spreadsheet_saves_it(read):
    rows = [
        "\ufeffID;Label;Language;Aliases;Type;Same as;Price",
        "SKU:1_a b;Pump;EN-gb; P1 | Pump ||;musical artist|dbo:Device|ORGANIZATION;Q7|wien;3",
        "SKU:1_a b;Water pump;en-US;;;https://de.m.wikipedia.org/wiki/K%C3%B6ln_(Stadt)",
        ";;;;;;",
        "<urn:x:2>;Pumpe;nb;;;https://www.wikidata.org/wiki/Q8",
    ]
    local, named = read("\r\n".join(rows))
    assert (local.iri, named.iri) == ("https://b.example/resource/own/SKU:1_a%20b", "urn:x:2")
    assert (local.entries, list(named.entries)) == ({"en": Entry(["Pump", "P1", "Water pump"])}, ["no"])
    assert local.types == ["MusicalArtist", "Device", "Organisation"]
    assert local.same_as + named.same_as == [
        "http://www.wikidata.org/entity/Q7",
        "http://dbpedia.org/resource/wien",
        "http://de.dbpedia.org/resource/Köln_(Stadt)",
        "http://www.wikidata.org/entity/Q8",
    ]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (",B,en", " has no id"),
        ("2,,en", " has no label"),
        ("2,B", " has no lang"),
        ("2,B,english", ": 'english' is not a language code"),
        ("1,B,en", r": '1' has the label 'A' in en already \(line 2\)"),
        ("javascript://x,B,en", ": .* is not an IRI"),
        ("https://a.example/b c,B,en", ": .* is not an IRI"),
        ("2,B,en,,,,https://a.example/%", ": .* is not an IRI"),
        ("2,B,en,,,Gerät", ": the type 'Gerät'"),
        ("2,B\x1b,en", ": .* is no name"),
        ("2,_,en", ": .* is no name"),
        (f"2,B,en,{'x' * 256}", ": .* is no name"),
    ],
)
def test_a_bad_row_is_named_by_its_line(read, row, message):
    with pytest.raises(LexicaError, match=rf"list\.csv, line 3{message}"):
        read(f"{HEAD}1,A,en\n{row}")


def test_a_thesaurus(read):
    turtle = """:all a skos:ConceptScheme ; skos:prefLabel "All"@en .
    :old skos:prefLabel "Old"@en ; owl:deprecated true .
    :a a skos:Concept, <http://dbpedia.org/ontology/River> ; skos:altLabel "Ister"@en, "DNB" ;
        skos:hiddenLabel "Donua"@de ;
        xl:prefLabel [ xl:literalForm "Donau"@de-AT ] ; skos:prefLabel "Danube"@en, "x"@qaa ;
        skos:scopeNote "Use for all of it."@en, "Ein Fluss."@de, "Un fleuve."@fr ; skos:definition "A river."@en ;
        skos:exactMatch <https://en.wikipedia.org/wiki/Danube> ; skos:closeMatch :b .
    <https://d-nb.info/gnd/1> owl:sameAs :a .
    :b skos:prefLabel "Plain" ."""
    river, plain = entities = read(PREFIXES + turtle, "t.ttl")
    with pytest.raises(LexicaError, match=r"t\.ttl, <https://t.example/b>: its labels name no language"):
        entity_lists.languages(read(PREFIXES + turtle, "t.ttl"), None, [])
    assert entity_lists.languages(entities, "FR", []) == {"de", "en", "fr"}
    assert river.entries == {
        "en": Entry(["Danube", "Ister", "DNB"], "A river."),
        "de": Entry(["Donau", "Donua", "DNB"], "Ein Fluss."),
    }
    assert (river.types, plain.entries) == (["River"], {"fr": Entry(["Plain"])})
    assert river.same_as == ["http://dbpedia.org/resource/Danube", "https://d-nb.info/gnd/1"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", HEAD, "no row below its header"),
        ("a.csv", "name,lang\nA,en", "needs a header row that names the columns id, label, lang"),
        ("a.ttl", PREFIXES + ":a :b :c .", "no concept with a SKOS label"),
        ("a.ttl", PREFIXES + '<#a> skos:prefLabel "A"@en .', "the concept 'A' needs a whole IRI"),
        ("a.ttl", PREFIXES + ':a skos:prefLabel "A .', "line 3"),
    ],
)
def test_a_file_without_entities_says_why(read, name, content, message):
    with pytest.raises(LexicaError, match=message):
        read(content, name)
