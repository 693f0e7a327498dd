from urllib.parse import parse_qs

from hypothesis import given, settings
from hypothesis import strategies as st

from xlexica.endpoint.transport.parameters import decode

PIECES = [
    "%",
    "%3D",
    "%3d",
    "%25",
    "%26",
    "%0A",
    "%C3%A9",
    "%e5%8c%97",
    "=",
    "=41",
    "&",
    "+",
    " ",
    "\n",
    "\r",
    "_",
    "z",
    "é",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_parameters_are_decoded_as_the_standard_library_does(encoded):
    assert decode(encoded.encode()) == parse_qs(encoded, keep_blank_values=True)
