"""What `prior` and `xlisa` ask of a wiki, be it a local build or a SPARQL endpoint."""

from typing import NamedTuple, Protocol

from xlexica.annotator.mentions import Spans
from xlexica.runtime.arrays import Array, owners_of


class FormCounts(NamedTuple):
    """Surface forms with their raw counts. The senses of each lie between the offsets, most linked first."""

    link_docs: Array
    text_docs: Array
    offsets: Array
    articles: Array
    links: Array


class SpottedForms(NamedTuple):
    """Spans of a text, each with its row of `forms`."""

    starts: Array
    ends: Array
    rows: Array
    forms: FormCounts


class Mentions(NamedTuple):
    """Spans in order, with their mention probability. Their candidates lie between the offsets."""

    starts: Array
    ends: Array
    probabilities: Array
    offsets: Array
    articles: Array
    priors: Array

    @property
    def owners(self) -> Array:
        """The mention of each candidate."""
        return owners_of(self.offsets)

    def part(self, run: slice) -> "Mentions":
        offsets = self.offsets[run.start : run.stop + 1]
        spans, own = (self.starts[run], self.ends[run], self.probabilities[run]), slice(offsets[0], offsets[-1])
        return Mentions(*spans, offsets - offsets[0], self.articles[own], self.priors[own])


class WikiSource(Protocol):
    """What the methods need to know of one wiki."""

    @property
    def size(self) -> int:
        """The number of articles, |N| in eq. 10."""

    def spots(self, text: str, spans: Spans | None) -> SpottedForms:
        """Every n-gram that is a surface form, overlaps included; or else one spot for each given span."""

    def in_links(self, articles: Array) -> tuple[Array, Array, Array]:
        """`starts, ends, sources`: the sorted articles that link to `articles[i]` are `sources[starts[i]:ends[i]]`."""

    def similarities(self, text: str, mentions: Mentions) -> Array:
        """The context similarity (eq. 9) of each candidate. Unused when `alpha` is 1."""
