"""schemathesis makes requests from the server's own document."""

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

# A generated `url` would name some real host.
NO_FETCH = "no address"


def without_urls(value):
    if isinstance(value, dict):
        return {key: NO_FETCH if key == "url" and each else without_urls(each) for key, each in value.items()}
    return [without_urls(each) for each in value] if isinstance(value, list) else value


@pytest.fixture(scope="module")
def schema(server):
    return schemathesis.openapi.from_url(f"{server.url}/openapi.json")


def test_the_document_is_valid_and_has_every_route_of_the_design(schema):
    schema.validate()
    paths = set(schema.raw_schema["paths"])
    assert {"/sparql", "/annotate", "/lookup", "/dumps/", "/.well-known/void", "/ontology", "/health"} < paths
    assert {"/spotlight/{lang}/spot", "/nif/{lang}", "/reconcile/{lang}", "/resource/{name}", "/metrics"} < paths


def test_no_generated_request_gets_a_server_error(schema):
    session, sent = requests.Session(), []
    for result in schema.get_all_operations():
        if "{output_lang}" in result.ok().path:  # the same views as without
            continue

        @settings(
            max_examples=5,
            derandomize=True,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(result.ok().as_strategy())
        def call(case):
            case.query, case.body = without_urls(case.query), without_urls(case.body)
            case.call_and_validate(session=session, checks=[not_a_server_error, response_schema_conformance])
            sent.append(case.path)

        call()
    assert len(set(sent)) > 25
