"""Builds, reviews, publishes, upgrades and readers in any order. `tests/check_reviews.py` runs it at length."""

from hypothesis import HealthCheck, settings
from hypothesis.stateful import run_state_machine_as_test

from support.reviews import Life


def test_no_order_of_commands_loses_a_verdict_or_breaks_a_reader():
    quick = settings(max_examples=2, stateful_step_count=15, suppress_health_check=list(HealthCheck))
    run_state_machine_as_test(Life, settings=quick)
