"""A building block for regular expressions that must take linear time."""


def run_of(*alternatives: str) -> str:
    """Any number of them, never given back.

    Before Python 3.11.5, as in Debian 12, such a run ends in the wrong place unless its last alternative fails at once.
    """
    return f"(?:{'|'.join(alternatives)}|(?!))*+"
