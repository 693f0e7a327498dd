"""JSON Lines: requests as they arrive, and replies with their requests' own keys."""

import codecs
import io
import select
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec

from xlexica.annotator.request import Failure, Reply
from xlexica.runtime.errors import LexicaError

BLOCK_BYTES = 1 << 17
PAUSE_SECONDS = 0.005
REPLY_KEYS = frozenset((*Reply.__struct_fields__, *Failure.__struct_fields__))


class LineBlock(NamedTuple):
    first: int  # the number of the first line
    data: bytes | None  # None stands for one line that is too long to hold
    more: bool  # further input is waiting


def until_pause(arriving: Iterable[LineBlock]) -> Iterator[LineBlock]:
    for lines in arriving:
        yield lines
        if not lines.more:
            return


def blocks(stream: io.BufferedIOBase, max_bytes: int) -> Iterator[LineBlock]:
    """Whole lines, as many as have arrived."""
    longest = 6 * max_bytes + BLOCK_BYTES  # JSON may spend six bytes on a character
    number, unfinished, skipping = 1, bytearray(), False
    while block := stream.read1(BLOCK_BYTES):
        if number == 1 and not unfinished and block.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise LexicaError("the input is UTF-16, but JSON Lines must be UTF-8; save it as UTF-8")
        if skipping:
            skipping, block = b"\n" not in block, block.partition(b"\n")[2]
        unfinished += block
        whole = len(unfinished) - len(block.rpartition(b"\n")[2]) if b"\n" in block else 0
        more = stream.seekable() or bool(select.select([stream], [], [], PAUSE_SECONDS)[0])
        if whole or not more:
            yield LineBlock(number, bytes(unfinished[:whole]), more)
            number += block.count(b"\n")
            del unfinished[:whole]
        if len(unfinished) > longest:
            yield LineBlock(number, None, False)
            number, unfinished, skipping = number + 1, bytearray(), True
    if unfinished:
        yield LineBlock(number, bytes(unfinished), False)


def decoded(lines: LineBlock, max_bytes: int) -> Iterator[tuple[int, object]]:
    """Each line's number, and its value or the `Failure` to read it."""
    if lines.data is None:
        yield lines.first, Failure(None, f"larger than the limit of {max_bytes / 1e6:g} MB (--max-text-mb)")
    for number, line in enumerate((lines.data or b"").split(b"\n"), lines.first):
        if line := line.removeprefix(codecs.BOM_UTF8).strip():
            try:
                value = msgspec.json.decode(line)
            except UnicodeDecodeError:
                value = Failure(None, "not UTF-8; save the file as UTF-8")
            except (msgspec.DecodeError, RecursionError) as error:
                value = Failure(None, f"not one JSON object on one line: {error}")
            yield number, value


def flattened(reply: Reply | Failure) -> object:
    """With the request's own keys beside the reply's. Only those that would clash stay under `own`."""
    if not reply.own:
        return reply
    clashing = {key: value for key, value in reply.own.items() if key in REPLY_KEYS}
    beside = {key: value for key, value in reply.own.items() if key not in REPLY_KEYS}
    return msgspec.to_builtins(msgspec.structs.replace(reply, own=clashing or None)) | beside


def encoded(replies: Iterable[Reply | Failure]) -> bytes:
    return msgspec.json.Encoder().encode_lines(map(flattened, replies))
