"""Interleave builds, reviews, publishes, upgrades and readers at length, against a plain model.

python tests/check_reviews.py [--lives 50] [--steps 30] [--seed 0] [--rdf]
"""

import argparse
from collections import Counter

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from support.reviews import Life

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"lives": 50, "steps": 30, "seed": 0}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--rdf", action="store_true", help="also build the SPARQL store, and query it")
    asked, seen = parser.parse_args(), Counter()

    @seed(asked.seed)
    class Counted(Life):
        rdf = asked.rdf

        def settle(self, named=()):
            super().settle(named)
            seen.update(["changes", *(f"{method} links compared" for method in self.served.values())])

    length = {"max_examples": asked.lives, "stateful_step_count": asked.steps}
    # Shrinking would make hundreds of builds.
    patience = {"deadline": None, "suppress_health_check": list(HealthCheck), "phases": [Phase.generate]}
    run_state_machine_as_test(Counted, settings=settings(database=None, **length, **patience))
    print("No fault:", ", ".join(f"{number:,} {what}" for what, number in seen.items()))
