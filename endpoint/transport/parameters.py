"""Query strings and forms. Bytes that are not UTF-8 are refused: replacing them would shift offsets and miss names."""

import binascii
import re

from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.sansio.multipart import Data, Epilogue, Field, File, MultipartDecoder

from xlexica.runtime.errors import LexicaError, TooLarge

MOST_PARAMETERS = 10_000
TOO_MANY = f"the request is over the limit of {MOST_PARAMETERS} parameters"
STRAY_PERCENT = re.compile(rb"%(?![0-9A-Fa-f]{2})")

Parameters = dict[str, list[str]]


def utf8(content: bytes) -> str:
    try:
        return content.decode()
    except UnicodeError as error:
        raise LexicaError(f"the request is not valid UTF-8: {error}") from None


def unquoted(value: bytes) -> str:
    """Percent-encoding is quoted-printable with another sign, and the decoder of that is ten times as fast."""
    if b"%" in value:
        value = binascii.a2b_qp(STRAY_PERCENT.sub(b"%25", value).replace(b"=", b"=3D").replace(b"%", b"="))
    return utf8(value)


def decode(encoded: bytes) -> Parameters:
    """As `parse_qs`, which takes several times as long."""
    if encoded.count(b"&") > MOST_PARAMETERS:
        raise TooLarge(TOO_MANY)
    parameters: Parameters = {}
    for pair in filter(None, encoded.replace(b"+", b" ").split(b"&")):
        name, _, value = pair.partition(b"=")
        parameters.setdefault(unquoted(name), []).append(unquoted(value))
    return parameters


def decode_multipart(content: bytes, boundary: str) -> Parameters:
    """Fields and files alike."""
    decoder, parts = MultipartDecoder(boundary.encode(), max_parts=MOST_PARAMETERS), list[tuple[str, bytearray]]()
    decoder.receive_data(content)
    decoder.receive_data(None)
    try:
        while not isinstance(event := decoder.next_event(), Epilogue):
            if isinstance(event, Field | File):
                parts.append((event.name, bytearray()))
            elif isinstance(event, Data):
                parts[-1][1].extend(event.data)
    except RequestEntityTooLarge:
        raise TooLarge(TOO_MANY) from None
    except ValueError:
        raise LexicaError("the multipart form is cut short or malformed") from None
    parameters: Parameters = {}
    for name, value in parts:
        parameters.setdefault(name, []).append(utf8(bytes(value)))
    return parameters
