"""Highlighted HTML. The document holds no text but the input's, so removing its tags gives the input back."""

from collections.abc import Iterable
from html import escape

from xlexica.annotator.request import Annotation, Reply
from xlexica.lexica_store.rdf.iris import language_tag

# A page keeps its looks, and can neither run scripts nor send forms.
CONTENT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline' http: https:; img-src http: https: data:; "
    "font-src http: https: data:; media-src http: https:; form-action 'none'; base-uri 'none'"
)
# Only a header can ask for a sandbox.
HTML_POLICY = f"sandbox allow-popups allow-popups-to-escape-sandbox; {CONTENT_POLICY}"
HEAD = (
    f'<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="{CONTENT_POLICY}">'
    '<meta name="referrer" content="no-referrer"><meta name="viewport" content="width=device-width, initial-scale=1">'
)
LINK_STYLE = "background:#fff0b3;color:#111"
BODY_STYLE = "white-space:pre-wrap;font:1rem/1.6 system-ui,sans-serif;max-width:48rem;margin:2rem auto;padding:0 1rem"


def write(reply: Reply, text: str) -> bytes:
    return (
        f'<!doctype html><html lang="{escape(language_tag(reply.lang))}"><head>{HEAD}</head>'
        f'<body dir="auto" style="{BODY_STYLE}">{highlight(text, reply.annotations)}</body></html>'
    ).encode()


def highlight(text: str, annotations: Iterable[Annotation]) -> str:
    """The text as an HTML fragment, with a link around each mention that has an entity."""
    parts, done = [], 0
    for annotation in annotations:
        if annotation.iri and annotation.title:
            parts.append(
                f'{escape(text[done : annotation.start], quote=False)}<a class="xlexica" '
                f'href="{escape(annotation.iri)}" title="{escape(annotation.title)}" '
                f'data-confidence="{annotation.confidence}" style="{LINK_STYLE}">'
                f"{escape(annotation.text, quote=False)}</a>"
            )
            done = annotation.end
    # A parser would turn a bare carriage return into a line feed.
    return "".join([*parts, escape(text[done:], quote=False)]).replace("\r", "&#13;")
