"""Fuzz the wikitext reader, the SQL reader or unpack: python tests/check_fuzz.py wikitext|sql|unpack SECONDS [SEED]

Random inputs must give a result or a LexicaError. For the readers, a short random pattern is also repeated to two
sizes, and the time must grow about as the size does. It times things, so it is not part of the test suite.
With NUMBA_BOUNDSCHECK=1 and a NUMBA_CACHE_DIR of its own, it also finds a kernel that leaves its array.
"""

import random
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from support import hostile_packs
from support.wikis import SAMPLE, WIKITEXT_PIECES, table_sql
from xlexica.lexica_builder.inputs import sql_dump
from xlexica.lexica_builder.inputs.editions import Edition, known_site
from xlexica.lexica_builder.wikitext.abstracts import abstract
from xlexica.lexica_builder.wikitext.scanner import Scanner
from xlexica.runtime.errors import LexicaError

SQL_PIECES = [
    *"(),;'\\\n 1a`",
    "NULL",
    "''",
    "\\'",
    "(1,'de','A'),",
    "INSERT INTO `langlinks` VALUES ",
    "\udcff",
    "\r\n",
]
SMALL, FACTOR, MOST_GROWTH = 20_000, 16, 48  # quadratic time would grow 256 times


def wikitext_reader():
    scanners = [Scanner(Edition(lang, True, known_site(lang, True))) for lang in ("en", "zh", "ar", "ca")]

    def read(*texts):
        scanner = scanners[len(set(texts[0])) % len(scanners)]
        pages, links = (table.to_pydict() for table in scanner.scan(texts))
        for wikitext, text, prose in zip(texts, pages["text"], pages["prose"], strict=True):
            scanner.redirect(wikitext), abstract(text[:prose])
            assert min(text, default=" ") >= "\t"
        for page, anchor, start in zip(links["page"], links["anchors"], links["starts"], strict=True):
            assert pages["text"][page].startswith(anchor, start)

    return read, WIKITEXT_PIECES, next(SAMPLE.glob("en*.xml")).read_text(encoding="utf-8"), ""


def sql_reader(folder):
    def read(*texts):
        for text in texts:
            (path := Path(folder, "fuzz.sql")).write_bytes(text.encode(errors="surrogateescape") or b" ")
            with suppress(LexicaError):
                if sql_dump.table_name(path.read_bytes()[:1000]) == "langlinks":
                    for chunk in sql_dump.chunks(path):
                        assert len({len(sql_dump.text(column)) for column in sql_dump.columns(path, *chunk)}) == 1

    head = table_sql("langlinks", []) + "INSERT INTO `langlinks` VALUES "
    return read, SQL_PIECES, table_sql("langlinks", [(n, "de", "A),(B's\\") for n in range(9)], "\n"), head


def seconds(read, text):
    started = time.process_time()
    read(text)
    return time.process_time() - started


def fuzz(read, pieces, real, head, duration, pick):
    inputs, patterns, slow = 0, 0, []
    while time.process_time() < duration:
        texts = []
        for _ in range(500):
            start = pick.randrange(max(1, len(real) - 2000))
            mutated = list(real[start : start + 2000])
            for _ in range(pick.randrange(12)):
                place = pick.randrange(len(mutated))
                mutated[place : place + pick.randrange(4)] = [pick.choice(pieces)]
            texts += ["".join(mutated), head + "".join(pick.choices(pieces, k=pick.randrange(80)))]
        try:
            read(*texts)
        except Exception:
            print(f"fails on one of {texts!r}")
            raise
        inputs += len(texts)
        for _ in range(10):
            before, unit, after, closer = ("".join(pick.choices(pieces, k=pick.randrange(n))) for n in (3, 5, 3, 2))
            count = SMALL // max(1, len(unit + closer))
            texts = [head + before + unit * n + after + closer * n for n in (count, count * FACTOR)]
            patterns += 1
            if all(seconds(read, texts[1]) > MOST_GROWTH * seconds(read, texts[0]) + 0.02 for _ in range(2)):
                print(f"worse than linear: {before!r} + {unit!r} * n + {after!r} + {closer!r} * n", flush=True)
                slow.append(unit)
    print(f"{inputs:,} inputs and {patterns:,} repeated patterns; {len(slow)} worse than linear")
    return bool(slow)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        duration, seed = float(sys.argv[2]), int(sys.argv[3]) if sys.argv[3:] else 0
        if sys.argv[1] == "unpack":
            sys.exit(hostile_packs.fuzz(folder, duration, seed))
        reader = wikitext_reader() if sys.argv[1] == "wikitext" else sql_reader(folder)
        sys.exit(fuzz(*reader, duration, random.Random(seed)))
