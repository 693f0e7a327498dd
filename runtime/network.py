"""What the HTTP libraries' failures mean to a user."""

import http.client
import socket
import ssl
import zlib

import urllib3

LONGEST_CAUSE = 200  # characters; a server may have written them
# The first that fits. The system's own words, such as "Connection refused", serve for the rest.
WORDS: dict[type[BaseException], str] = {
    socket.gaierror: "no host of this name is known",
    ssl.SSLCertVerificationError: "its certificate is not trusted, has expired, or is another host's",
    ssl.SSLError: "no secure connection could be made",
    http.client.RemoteDisconnected: "the connection dropped",
    urllib3.exceptions.IncompleteRead: "the connection dropped",
    http.client.HTTPException: "its answer is not valid HTTP",
    zlib.error: "its answer cannot be unpacked",
}


def cause(error: BaseException) -> str:
    """The innermost reason, such as "Connection refused"; the libraries wrap it three deep."""
    while inner := error.__cause__ or error.__context__:
        error = inner
    words = next((words for kind, words in WORDS.items() if isinstance(error, kind)), None)
    return words or str(getattr(error, "strerror", None) or error)[:LONGEST_CAUSE]
