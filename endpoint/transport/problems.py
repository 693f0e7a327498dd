"""Errors as the service sends them: `application/problem+json` (RFC 9457)."""

from http import HTTPStatus

import msgspec

from xlexica.runtime.errors import LexicaError, TooLarge

MEDIA_TYPE = "application/problem+json"
RETRY_AFTER_SECONDS = 2
CLIENT_GONE = 499  # nginx's status for it, which only the log and the metrics see
LONGEST_DETAIL = 2000  # messages quote the input, which may be megabytes
STATUSES = {
    400: "Bad input, or a SPARQL query that went over a limit.",
    403: "A SPARQL update, or a private build asked for under another host's name.",
    404: "No such route or resource, or the build has no RDF.",
    406: "No format fits the Accept header.",
    408: "The request came too slowly.",
    413: "The request is over a limit of size, number or memory.",
    415: "The route does not read this Content-Type.",
    424: "The web page to annotate cannot be fetched.",
    503: "Overload. Try again after the seconds in Retry-After.",
}

Headers = list[tuple[str, str]]


class Problem(msgspec.Struct):
    type: str
    title: str
    status: int
    detail: str


class Refusal(LexicaError):
    """An expected failure with a status of its own."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Overloaded(Refusal):
    def __init__(self, message: str) -> None:
        super().__init__(503, f"{message}; try again in a few seconds")


def status_of(error: LexicaError) -> int:
    if isinstance(error, Refusal):
        return error.status
    return 413 if isinstance(error, TooLarge) else 400


def readable(detail: str) -> str:
    return detail[:LONGEST_DETAIL].encode(errors="backslashreplace").decode()


def problem(status: int, detail: str) -> tuple[int, Headers, bytes]:
    headers = [("Content-Type", MEDIA_TYPE)]
    if status == 503:
        headers.append(("Retry-After", str(RETRY_AFTER_SECONDS)))
    if status == 408:
        headers.append(("Connection", "close"))
    title = "Client Closed Request" if status == CLIENT_GONE else HTTPStatus(status).phrase
    return status, headers, msgspec.json.encode(Problem("about:blank", title, status, readable(detail)))
