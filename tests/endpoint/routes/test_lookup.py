import unicodedata
from collections import defaultdict

import numpy as np
import pytest
import requests
from hypothesis import given, settings
from hypothesis import strategies as st

from xlexica.lexica_store.index.lookup import Lookup, largest
from xlexica.lexica_store.rdf.sparql import open_store
from xlexica.lexica_store.rdf.vocabulary import PREFIXES

DBR = "http://dbpedia.org/resource/"
ALL_SENSES = """SELECT * {
  ?form rdfs:label ?label ; ontolex:sense ?sense ; xl:linkDocCount ?linked ; xl:textDocCount ?containing .
  ?sense ontolex:reference ?entity ; xl:linkCount ?links .
  OPTIONAL { ?sense xl:priorProbability ?prior } OPTIONAL { ?form xl:mentionProbability ?mention } }"""


@pytest.fixture(scope="module")
def lookup(sample):
    return Lookup(sample)


def test_the_index_and_the_rdf_agree_on_every_sense_in_both_directions(lookup, sample):
    rows, names = list(open_store(sample).query(ALL_SENSES, prefixes=PREFIXES)), defaultdict(set)
    assert len(rows) == sum(wiki.counts["senses"] for wiki in sample.manifest.wikis.values())
    for row in rows:
        label, entity, links = row["label"], row["entity"].value, int(row["links"].value)
        (form,) = lookup.forms([label.value], label.language)
        (sense,) = (each for each in form.senses if each.entity == entity)
        counts = int(row["linked"].value), int(row["containing"].value), links
        assert (form.link_doc_count, form.text_doc_count, sense.link_count) == counts
        shares = [float(row[name].value) if row[name] else 0 for name in ("prior", "mention")]
        assert [sense.prior_probability, form.mention_probability] == pytest.approx(shares, abs=1e-6)
        names[entity].add((label.language, label.value, links))
    for found in lookup.entities(names):
        forms = {(lang, name.form, name.link_count) for lang, each in found.forms.items() for name in each}
        assert forms == names[found.entity]


def test_another_spelling_finds_the_sum_of_its_key(lookup):
    decomposed = unicodedata.normalize("NFD", " Österreich ")
    exact, spaced, shouted, unknown = lookup.forms(["Österreich", decomposed, "ÖSTERREICH", "Zorblat"], "de")
    assert [form.match for form in (exact, spaced, shouted, unknown)] == ["spelling", "spelling", "key", None]
    assert exact.senses == spaced.senses == shouted.senses
    assert unknown.senses == []
    lower, upper = lookup.forms(["mercury", "Mercury"], "en")
    (both,) = lookup.forms(["Mercury"], "en", fold=True)
    total = [sum(sense.link_count for sense in form.senses) for form in (lower, upper, both)]
    assert total[0] + total[1] == total[2] > max(total[:2])


def test_a_prefix_gives_itself_and_then_the_most_linked(lookup):
    assert lookup.prefix("jaguar", "en")[0].form.lower() == "jaguar"
    forms = lookup.prefix("P", limit=8)
    counts = [form.link_doc_count for form in forms]
    assert len(forms) == 8
    assert all(form.form.lower().startswith("p") for form in forms)
    assert min(counts) > 0
    assert lookup.prefix("Zorb") == []


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.integers(0, 5)), st.integers(0, 10))
def test_largest_is_a_stable_sort_cut_short(values, count):
    assert largest(np.array(values, np.uint32), count) == sorted(range(len(values)), key=lambda at: -values[at])[:count]


def test_the_route_takes_a_batch_by_url_or_json(server):
    options = {"lang": "de", "output_lang": "fr", "kb": "wikipedia"}
    entities = ["https://de.wikipedia.org/wiki/Wien", DBR + "Zorblat"]
    by_url = requests.get(f"{server.url}/lookup", options | {"form": ["Wien", "Merkur"], "entity": entities})
    by_json = requests.post(f"{server.url}/lookup", json=options | {"forms": ["Wien", "Merkur"], "entities": entities})
    assert by_url.json() == by_json.json()
    (vienna, mercury), (known, unknown) = by_url.json()["forms"], by_url.json()["entities"]
    assert vienna["senses"][0]["iri"] == "https://fr.wikipedia.org/wiki/Vienne_(Autriche)"
    assert {sense["entity"] for sense in mercury["senses"]} >= {DBR + "Mercury_(planet)", DBR + "Mercury_(mythology)"}
    assert (known["entity"], known["labels"]["es"], list(known["forms"])) == (DBR + "Vienna", "Viena", ["de"])
    assert unknown["forms"] == {}
    assert requests.get(by_url.url, headers={"If-None-Match": by_url.headers["ETag"]}).status_code == 304


@pytest.mark.parametrize(
    ("query", "cause"), [("", "form"), ("form=a&lang=jp", "de, en"), ("from=a", "from"), ("prefix=a&limit=0", "limit")]
)
def test_a_bad_look_up_names_its_cause(server, query, cause):
    reply = requests.get(f"{server.url}/lookup?{query}")
    assert reply.status_code == 400
    assert cause in reply.json()["detail"]
