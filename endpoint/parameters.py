"""Query strings and forms. Bytes that are not UTF-8 are refused: replacing them would shift offsets and miss names."""

from urllib.parse import unquote_to_bytes

from lexica_store.errors import LexicaError, TooLarge

MOST_PARAMETERS = 10_000

Parameters = dict[str, list[str]]


def utf8(content: bytes) -> str:
    try:
        return content.decode()
    except UnicodeError as error:
        raise LexicaError(f"the request is not valid UTF-8: {error}") from None


def decode(encoded: bytes) -> Parameters:
    """As `parse_qs`, which takes several times as long."""
    if encoded.count(b"&") > MOST_PARAMETERS:
        raise TooLarge(f"the request is over the limit of {MOST_PARAMETERS} parameters")
    parameters: Parameters = {}
    for pair in filter(None, encoded.replace(b"+", b" ").split(b"&")):
        name, _, value = pair.partition(b"=")
        parameters.setdefault(utf8(unquote_to_bytes(name)), []).append(utf8(unquote_to_bytes(value)))
    return parameters
