"""Expected failures. Their messages are written for the person who must act."""


class LexicaError(Exception):
    """Bad input or an unusable build; shown as one message, with no traceback."""


class TooLarge(LexicaError):
    """Input past a stated limit."""


def damaged(path: object, cause: object) -> LexicaError:
    return LexicaError(f"{path} is damaged or missing ({cause}); build again from the dumps")
