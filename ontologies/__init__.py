"""The vocabulary of the lexica and the SHACL shapes that their triples follow, both in Turtle."""

from pathlib import Path

VOCABULARY = Path(__file__).with_name("xlexica.ttl")
SHAPES = Path(__file__).with_name("shapes.ttl")
