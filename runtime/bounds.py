"""What a stored array must be for kernels to read it safely. It is declared beside the array's field:

    article: Annotated[Array, ids("articles", per="senses")]

`per` is the length: the name of a size, a number, or a product of them such as `("pages", 48)`. A size has the same
value wherever it is named, and the first array that leaves only one size open fixes it. A name that starts with a dot
is known only within its own tuple or dataclass, and one with a slash within its field. `runtime.checking` holds arrays
against these declarations.
"""

from typing import NamedTuple

Length = str | int | tuple[str | int, ...]


class Bounds(NamedTuple):
    """Of one flat array. Floats are always finite."""

    dtype: str
    per: Length
    extra: int = 0  # rows beyond `per`
    fewest: int = 0  # rows
    least: int | None = None
    below: str | int | None = None  # what values index
    base: int = 0  # a value is (index + base) * scale, plus flags below the scale
    scale: int = 1
    ascending: bool = False  # from 0 to `below` itself, as offsets do
    has_gap: bool = False  # a 0, which ends the search in a hash table
    pattern: str | None = None  # the array is the bytes of UTF-8 strings, each of which matches

    @property
    def factors(self) -> tuple[str | int, ...]:
        return self.per if isinstance(self.per, tuple) else (self.per,)


Parts = dict[str, Bounds]  # of a field that takes several arrays, by the rest of their names


def counts(dtype: str = "i4", *, per: Length, fewest: int = 0) -> Bounds:
    """Numbers that index nothing and are never negative."""
    return Bounds(dtype, per, fewest=fewest, least=0)


def numbers(dtype: str, *, per: Length, extra: int = 0, fewest: int = 0) -> Bounds:
    """Numbers that index nothing, and may be anything that their type can hold."""
    return Bounds(dtype, per, extra, fewest)


def ids(of: str | int, dtype: str = "i4", *, per: Length, none: bool = False, base: int = 0) -> Bounds:
    """Rows of `of`, counted from `base`. With `none`, the number before the first is allowed too."""
    return Bounds(dtype, per, least=base - none, below=of, base=base)


def offsets(into: str, dtype: str = "i8", *, per: Length, fewest: int = 0) -> Bounds:
    """Where the rows of `into` start that each row has, and where the last ones end."""
    return Bounds(dtype, per, extra=1, fewest=fewest + 1, least=0, below=into, ascending=True)


def text(*, per: Length, pattern: str = "") -> Parts:
    """For `Strings`. The pattern is RE2's."""
    return {"offsets": offsets("/bytes", per=per), "values": Bounds("u1", "/bytes", pattern=pattern)}


def lists(of: str, *, per: Length, starts: str = "i8", fewest: int = 0) -> Parts:
    """For a `Ragged` of ids. `starts` is the type of its offsets."""
    return {"offsets": offsets("/items", starts, per=per, fewest=fewest), "values": ids(of, per="/items")}


def slots(of: str | int, *, scale: int = 1) -> Parts:
    """For a `HashTable` whose numbers are 1 + a row of `of`, times `scale`; a table for spotting has the scale 2."""
    return {
        "hashes": Bounds("u8", "/slots", has_gap=True),
        "numbers": Bounds("i4", "/slots", least=0, below=of, base=1, scale=scale),
    }


class Given(dict[str, int]):
    """Beside a nested tuple, fixes sizes of its own: `Given(features=81)` is its ".features"."""
