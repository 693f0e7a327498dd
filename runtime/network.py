"""What the HTTP libraries' failures mean to a user."""

import urllib3

LONGEST_CAUSE = 200  # characters; a server may have written them


def cause(error: BaseException) -> str:
    """The innermost reason, such as "Connection refused"; the libraries wrap it three deep."""
    while inner := error.__cause__ or error.__context__:
        error = inner
    if isinstance(error, urllib3.exceptions.IncompleteRead):
        return "the connection dropped"
    return str(getattr(error, "strerror", None) or error)[:LONGEST_CAUSE]
