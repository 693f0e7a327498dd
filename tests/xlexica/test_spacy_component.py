import pytest
import spacy

from xlexica import LexicaError

TEXT = "Mozart reiste von Wien nach Prag."


def pipeline(sample_dir, ruled=(), **config):
    nlp = spacy.blank("de")
    if ruled:
        nlp.add_pipe("entity_ruler").add_patterns([{"label": "LOC", "pattern": name} for name in ruled])
    nlp.add_pipe("xlexica", config={"build": str(sample_dir), "output_lang": "en", **config})
    return nlp


def entities(doc):
    return [(ent.text, ent.label_, ent.kb_id_.rpartition("/")[2]) for ent in doc.ents]


def test_entities_have_types_and_ids_in_other_processes_and_after_saving(sample_dir, tmp_path):
    nlp = pipeline(sample_dir)
    expected = [
        ("Mozart", "Person", "Wolfgang_Amadeus_Mozart"),
        ("Wien", "Place", "Vienna"),
        ("Prag", "Place", "Prague"),
    ]
    docs = list(nlp.pipe([TEXT, ""] * 2, n_process=2, batch_size=1))
    assert [*map(entities, docs)] == [expected, []] * 2
    assert docs[2].ents[1]._.xlexica["title"] == "Vienna"
    nlp.to_disk(tmp_path / "saved")
    assert entities(spacy.load(tmp_path / "saved")(TEXT)) == expected


@pytest.mark.parametrize(
    ("earlier", "labels"), [("keep", "Person LOC Place"), ("only", "LOC"), ("replace", "Person Place Place")]
)
def test_an_earlier_components_entities_are_linked(sample_dir, earlier, labels):
    found = entities(pipeline(sample_dir, ["Wien"], earlier=earlier)(TEXT))
    assert " ".join(label for _, label, _ in found) == labels
    assert ("Wien", "Vienna") in [(text, entity) for text, _, entity in found]


def test_a_bad_option_fails_when_the_component_is_added(sample_dir):
    with pytest.raises(LexicaError, match="Town"):
        pipeline(sample_dir, options={"only_types": ["Town"]})
