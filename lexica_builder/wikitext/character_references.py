"""Character references, such as &nbsp; and &#91;."""

import html
import html.entities
import re

_ENTITY = re.compile(rb"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z]\w{1,30});")


def decode(text: bytes | memoryview) -> bytes:
    return _ENTITY.sub(_decoded, text)


def _decoded(found: re.Match[bytes]) -> bytes:
    entity = found[0].decode()
    return (html.unescape(entity) if entity[1] == "#" else html.entities.html5.get(entity[1:], entity)).encode()
