"""Building, annotating and serving, each beside its peers, on the same dumps. The service uses the first dump."""

import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.build import chosen_dumps, dump_parser
from benchmarks.harness import XLEXICA, measure

NAMES = ("build", "annotate", "service")


def main() -> None:
    parser = dump_parser(__doc__)
    parser.prog = "python -m benchmarks"
    parser.add_argument("--only", action="append", choices=NAMES, help="run this one; may be repeated")
    options, failed = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as scratch:
        dumps = chosen_dumps(options, Path(scratch))
        for name in options.only or NAMES:
            print(f"## {name.capitalize()}\n", flush=True)
            if name == "service":
                (dump, flags), out = dumps[0], Path(scratch, "served")
                measure(*XLEXICA, "build", dump, "--out", out, *flags)
                arguments: list[str | Path] = [out]
            else:
                arguments = ["--peers", options.peers]
                arguments += [dump for dump, flags in dumps if not flags]
                arguments += [word for dump, flags in dumps if flags for word in (*flags, str(dump))]
            if subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *arguments]).returncode:
                failed.append(name)
            print(flush=True)
    if failed:
        sys.exit(f"These benchmarks failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
