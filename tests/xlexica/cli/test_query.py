"""`xlexica query`, which runs in the user's own process."""

import subprocess

import pytest

from support.servers import XLEXICA


def run(folder, query):
    return subprocess.run([*XLEXICA, "query", folder, "-"], input=query, capture_output=True)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        (b"ASK { FILTER(<a:f>(1)) }", b"<a:f> is not supported"),
        ('ASK { ?s ?p "Zürich"@de }'.encode("latin-1"), b"not valid UTF-8"),
        (b"ASK " + b"{" * 5000 + b"}" * 5000, b"the limit of 500"),
    ],
    ids=["unknown function", "Latin-1", "nested"],
)
def test_a_bad_query_gets_one_line_with_its_cause(sample_dir, query, cause):
    ended = run(sample_dir, query)
    (message,) = ended.stderr.splitlines()
    assert (ended.returncode, cause in message) == (1, True)


def test_a_saved_query_runs_and_its_strings_are_no_nesting(sample_dir):
    query = f'\ufeffASK {{\r\n  ?s rdfs:label "Österreich"@de FILTER(?s != "{"(" * 600}")\r\n}}\r\n'
    assert run(sample_dir, query.encode()).stdout == b"true\n"
