"""The spaCy component `xlexica`. spaCy finds it by an entry point, so nothing else imports this module."""

from typing import Any, Literal

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import filter_spans

from xlexica import lexica
from xlexica.annotator.request import Annotation
from xlexica.lexica_store.index.types import COARSE, UNTYPED, coarse

Earlier = Literal["keep", "only", "replace"]


@Language.factory(
    "xlexica",
    default_config={"build": None, "lang": None, "output_lang": None, "earlier": "keep", "options": {}},
    assigns=["doc.ents", "token.ent_iob", "token.ent_type", "token.ent_kb_id"],
)
def make(
    nlp: Language, name: str, build: str, lang: str | None, output_lang: str | None, earlier: Earlier, options: dict
) -> "Component":
    """`lang` defaults to the pipeline's, and is detected in the multilingual one. `options` are those of `annotate`."""
    lang = lang or (None if nlp.lang in ("xx", "mul") else nlp.lang)
    return Component(lexica.open(build), earlier, {"lang": lang, "output_lang": output_lang, **options})


class Component:
    def __init__(self, opened: lexica.Lexica, earlier: Earlier, options: dict[str, Any]) -> None:
        self.lexica, self.earlier, self.options = opened, earlier, options
        opened.annotate("", **options)  # a bad option fails now, and not with the first document

    def __call__(self, doc: Doc) -> Doc:
        kept = [] if self.earlier == "replace" else self._linked(doc)
        taken = {token for span in kept for token in range(span.start, span.end)}
        found = [] if self.earlier == "only" else self.lexica.annotate(doc.text, **self.options).annotations
        spans = (_span(doc, annotation) for annotation in found)
        free = (span for span in spans if span and taken.isdisjoint(range(span.start, span.end)))
        doc.ents = [*kept, *filter_spans(free)]
        return doc

    def _linked(self, doc: Doc) -> list[Span]:
        """An earlier component's entities, with their labels. One that has an id keeps that too."""
        ents = list(doc.ents)
        if open_ents := [ent for ent in ents if not ent.kb_id_]:
            offsets = [(ent.start_char, ent.end_char) for ent in open_ents]
            reply = self.lexica.annotate(doc.text, spans=offsets, **self.options)
            for ent, annotation in zip(open_ents, reply.annotations, strict=True):
                ent.kb_id_ = annotation.iri or ""
                _describe(ent, annotation)
        return ents


def _span(doc: Doc, annotation: Annotation) -> Span | None:
    label, iri = (UNTYPED, *COARSE)[coarse(tuple(annotation.types))], annotation.iri or ""
    if span := doc.char_span(annotation.start, annotation.end, label, iri, alignment_mode="expand", span_id=iri):
        _describe(span, annotation)
    return span


def _describe(span: Span, annotation: Annotation) -> None:
    """Plain values, so that a Doc can be saved and sent between processes."""
    span._.xlexica = {name: getattr(annotation, name) for name in ("title", "types", "confidence", "salience")}


Span.set_extension("xlexica", default=None, force=True)
