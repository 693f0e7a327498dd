"""How well a build's types agree with a table of English titles and their types.

    python -m benchmarks.entity_types BUILD TABLE

The table has a header, a title in its first column, and in its second person, place, organisation or other; several
are parted by |. A row counts for each of its types. "other" is right if the entity has none of the three.
"""

import argparse
import csv
from collections import defaultdict
from pathlib import Path
from statistics import mean

from xlexica.lexica_builder.types.cues import EXAMPLES
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.rdf import iris

NAMED = {"Person", "Place", "Organisation"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("build", type=Path)
    parser.add_argument("table", type=Path)
    arguments = parser.parse_args()
    index, right = Build.in_service(arguments.build).index, defaultdict(list)
    with arguments.table.open(encoding="utf-8") as table:
        for title, types in list(csv.reader(table, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]:
            entity = index.entities.iri.find(iris.dbpedia("en", title))
            if entity is not None and title not in EXAMPLES:  # the cues name those outright
                ours = {name.lower() for name in NAMED.intersection(index.types[entity])} or {"other"}
                for name in types.split("|"):
                    right[name].append(ours <= set(types.split("|")))
    for name, results in sorted(right.items()):
        print(f"{name:14}{100 * mean(results):5.1f}% of {len(results)}")
    print(f"{'mean':14}{100 * mean(map(mean, right.values())):5.1f}%")


if __name__ == "__main__":
    main()
