"""X-LiSA's XML: the text with wiki links, then one `Annotation` for each mention that has an entity."""

import re
from html import escape

from xlexica.annotator.request import Reply

# XML cannot hold these even as references. One U+FFFD for each keeps the positions right.
ILLEGAL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write(reply: Reply, text: str) -> bytes:
    wikified, elements, done = [], [], 0
    ids: dict[str, int] = {}
    for annotation in reply.annotations:
        title, iri, label = annotation.title, annotation.iri, annotation.text
        if not (title and iri):
            continue
        wikified += [text[done : annotation.start], f"[[{label}]]" if label == title else f"[[{title}|{label}]]"]
        done = annotation.end
        elements.append(
            f'    <Annotation id="{ids.setdefault(iri, len(ids) + 1)}" displayName="{_value(title)}" '
            f'lang="{_value(annotation.lang)}" URL="{_value(iri)}" weight="{annotation.confidence}">\n'
            f'      <mention label="{_value(label)}" position="{annotation.start}" length="{len(label)}"/>\n'
            "    </Annotation>\n"
        )
    document = (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<Response lang="{_value(reply.lang)}" outputLang="{_value(reply.output_lang)}" '
        f'build="{_value(reply.build)}">\n'
        f"  <WikifiedDocument>{escape(''.join(wikified) + text[done:], quote=False)}</WikifiedDocument>\n"
        f"  <Annotations>\n{''.join(elements)}  </Annotations>\n"
        "</Response>"
    )
    return ILLEGAL.sub("\ufffd", document).replace("\r", "&#13;").encode()


def _value(text: str) -> str:
    return escape(text).replace("\n", "&#10;").replace("\t", "&#9;")
