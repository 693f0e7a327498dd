"""The linear models that training starts from, and all that a wiki has that is too small for it. Others weigh 0."""

import numpy as np

from xlexica.annotator.learned.linking import FEATURES, Networks
from xlexica.annotator.training.descent import linear
from xlexica.annotator.training.tagging import UNTRAINED

WEIGHTS = {
    "ranker": {
        "one": -2.0, "log_share": 0.6, "share_gap": 0.25, "is_sense": 3.0, "is_variant": 1.5, "is_title": 0.3,
        "is_initials": 2.0, "inlinks": 0.1, "both_overlap": 1.0, "phrase_overlap": 1.5, "is_near": -13.5,
        "near_overlap": 18.0, "case_mismatch": -1.0, "title_in_passage": 0.3, "title_nearby": 0.3, "support": 1.5,
        "context": 3.0, "foreign_context": 1.0, "neighbours_gap": 0.3, "linked_from_context": 0.5,
        "relatedness_gap": 0.3, "usage_gap": 0.3, "usage_nearby": 0.2,
    },
    "salience": {
        "one": -1.2, "mention_probability": 0.9, "sense_probability": 1.5, "words": 0.8, "first_capital": 1.5,
        "number": -1.5, "is_sense": 0.7, "case_mismatch": -1.5, "context": 0.5, "previous_name": -0.5,
        "next_name": -0.7, "outer": -1.5, "is_variant_title": 0.6, "slight": -5.0, "is_near": -2.0,
    },
    "coreference": {
        "one": -1.0, "is_last": 2.6, "is_initials": 5.0, "is_defined": 9.0, "has_small_word": -4.0, "surname": 3.0,
        "full_place": -3.0, "full_organisation": -1.0, "agreement": 3.0, "rival": -1.0,
    },
}  # fmt: skip
LEAST_SALIENCE = 0.3


def hand_set() -> Networks:
    weights = {name: np.zeros(len(FEATURES[name]), np.float32) for name in WEIGHTS}
    for name, by_feature in WEIGHTS.items():
        weights[name][[FEATURES[name].index(feature) for feature in by_feature]] = list(by_feature.values())
    return Networks(UNTRAINED, **{name: linear(direct) for name, direct in weights.items()})
