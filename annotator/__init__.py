"""Text in, entities out. `Annotator` is imported on first use, so that the light modules here stay light."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from annotator.annotator import Annotator

__all__ = ["Annotator"]


def __getattr__(name: str) -> Any:
    if name != "Annotator":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from annotator.annotator import Annotator

    return Annotator
