"""Fuzzing `unpack`. Most changes keep within the declared bounds, to learn whether those are enough."""

import shutil
import time
import traceback
import warnings
from collections import Counter
from contextlib import suppress
from pathlib import Path

import msgspec
import numpy as np

import xlexica
from support.packs import CHUNK_TYPES, decoded, encoded, members_of, seal, with_room
from support.wikis import SAMPLE
from xlexica.lexica_store.build.generation import Build
from xlexica.packs import contents
from xlexica.runtime.errors import LexicaError

TEXTS = {
    "de": "Mozart reiste von Wien nach Prag. Albert Einstein sah die Donau und Merkur. Einsteins Eiffelturm, Wienn.",
    "en": "Albert Einstein saw Mercury from Vienna, on the Danube (DB). Einstein met W. Mozart in Prag and Wien.",
}
JSON_VALUES = [None, 0, -1, 2**40, 1e308, "", "..", "a'\"<>\\ ", "x" * 300, [], {}, True]


def within(values, bounds, sizes, random):
    """Other values that the bounds allow, in some or all of the rows."""
    below = sizes.get(bounds.below, bounds.below)
    if bounds.ascending:
        inner = random.integers(0, below + 1, len(values)) // random.choice([1, below + 1]) if below else values * 0
        inner = np.sort(inner if random.random() < 0.7 else below - inner)
        return np.r_[0, inner[1:-1], below][-len(values) :].astype(values.dtype)
    if values.dtype.kind in "iu" and bounds.pattern is None:
        least = np.iinfo(values.dtype).min if bounds.least is None else bounds.least
        most = np.iinfo(values.dtype).max if below is None else (below + bounds.base) * bounds.scale - 1
        choices = np.array([least, max(most, least), 0, 1], values.dtype)
    else:
        choices = np.array({"f": [0, -9e5, 9e5, 1e-40], "b": [0, 1], "u": [*b"a .("]}[values.dtype.kind], values.dtype)
    other = [random.choice(choices, len(values)), random.choice(choices), random.permutation(values)][
        random.integers(3)
    ]
    return np.where(random.random(len(values)) < random.choice([0.05, 0.5, 1]), other, values)


def resized(arrays, declared, sizes, random):
    """With another value for one of the sizes, in all arrays that name it."""
    size = random.choice([name for name, rows in sizes.items() if rows])
    rows, changed = int(random.choice([0, 1, sizes[size] // 2, sizes[size] - 1, sizes[size] + 1])), {}
    for name, bounds in declared.items():
        values = arrays[name]
        if size in bounds.per:
            values = np.resize(values, (len(values) - bounds.extra) // sizes[size] * rows + bounds.extra)
        below = rows if bounds.below == size else sizes.get(bounds.below)
        if bounds.ascending and (size in bounds.per or bounds.below == size):
            values = np.r_[np.sort(values.clip(max=below))[:-1], below].astype(values.dtype)
        elif bounds.below == size:
            values = values.clip(max=(rows + bounds.base) * bounds.scale - 1)
        changed |= {name: values} if values is not arrays[name] else {}
    return size, changed


def scrambled(value, random):
    """JSON with one value, or one key, changed."""
    if not (isinstance(value, dict | list) and value) or random.random() < 0.05:
        return JSON_VALUES[random.integers(len(JSON_VALUES))]
    key = random.choice(list(value)).item() if isinstance(value, dict) else random.integers(len(value))
    copy = value.copy()
    copy[key] = scrambled(value[key], random)
    if random.random() < 0.1:
        del copy[key]
    return copy


class Changes:
    def __init__(self, build, members, random):
        self.members, self.random, self.declared = members, random, contents.shipped(build.manifest)
        self.sizes = contents.check(build.folder, build.manifest)["de"]
        self.arrays = {name: decoded(members[name], own.dtype)[0][0] for name, own in self.declared.items()}
        self.declared = {name: own for name, own in self.declared.items() if "/en." not in name and "/en/" not in name}

    def next(self):
        """What is changed, and the members that differ."""
        kinds = [self.values, self.size, self.table, self.manifest, self.raw]
        return self.random.choice(kinds, p=[0.6, 0.15, 0.1, 0.1, 0.05])()

    def values(self):
        names = self.random.choice([name for name in self.declared if len(self.arrays[name])], 2).tolist()
        changed = {name: within(self.arrays[name], self.declared[name], self.sizes, self.random) for name in names}
        return names, {name: encoded(values) for name, values in changed.items()}

    def size(self):
        size, changed = resized(self.arrays, self.declared, self.sizes, self.random)
        return size, {name: encoded(values) for name, values in changed.items()}

    def table(self):
        arrays, _ = decoded(self.members[name := "tables/de/00000"], *CHUNK_TYPES)
        values = arrays[place := self.random.integers(len(arrays))]
        other = self.random.permutation(values) if self.random.random() < 0.5 else np.zeros_like(values)
        arrays[place] = np.where(self.random.random(len(values)) < self.random.choice([0.05, 1]), other, values)
        return f"{name}, array {place}", {name: encoded(*arrays)}

    def manifest(self):
        changed = scrambled(msgspec.json.decode(self.members["manifest.json"]), self.random)
        return "manifest.json", {"manifest.json": msgspec.json.encode(changed)}

    def raw(self):
        content = bytearray(self.members[name := self.random.choice(list(self.members)).item()])
        content[self.random.integers(min(len(content), 40))] ^= 1 << self.random.integers(8)
        return f"bytes of {name}", {name: bytes(content)}


def use(root, derive):
    """What a server and the command line do with a build. `derive` adds what reads its tables."""
    lexica = xlexica.open(root)
    for lang, text in TEXTS.items():
        for method in ("learned", "xlisa", "prior"):
            lexica.annotate(text, lang=lang, method=method, output_lang="en", explain=True, min_confidence=0)
            lexica.annotate(text, lang=lang, method=method, spans=[(0, 6), (7, 15), (len(text) - 6, len(text) - 1)])
        forms = lexica.lookup(text.split(), lang)
        lexica.names([sense.entity for form in forms for sense in form.senses])
        lexica.match(text.split(", ") + text.split(), lang)
    lexica.annotate(TEXTS["de"])
    lexica.annotate("Albert Einstein visite Vienne et Mozart.", lang="fr")
    if derive:
        (manifest := Build.open(root).manifest).code = "0"
        manifest.write(Build.open(root).folder)
        xlexica.upgrade(root, workers=1)


def fuzz(folder, duration, seed):
    """Returns whether anything but a LexicaError was raised."""
    warnings.simplefilter("ignore")  # senseless counts give senseless scores
    random, out, path, outcomes = np.random.default_rng(seed), Path(folder, "out"), Path(folder, "pack"), Counter()
    xlexica.build(SAMPLE.glob("[de][en]wiki*"), root := Path(folder, "build"), rdf=False, workers=1)
    use(root, False)
    xlexica.pack(root, path, workers=1)
    changes, started = Changes(Build.open(root), with_room(members_of(path)), random), time.process_time()
    while time.process_time() < started + duration:
        what, changed = changes.next()
        seal(path, changes.members | changed)
        shutil.rmtree(out, ignore_errors=True)
        outcome = "refused"
        try:
            with suppress(LexicaError):
                xlexica.unpack(path, out, workers=1)
                outcome = "used"
                use(out, "tables/de/00000" in changed or random.random() < 0.03)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            print(f"{what}: {error!r:.100} at {Path(place.filename).name}:{place.lineno}", flush=True)
            outcome = "failed"
        outcomes[outcome] += 1
    print(dict(outcomes))
    return bool(outcomes["failed"])
