"""Copy the web page's third-party files, with their licences, from their npm releases: `make vendor`.

The copies are committed, so only this script needs npm. It checks each release against the SHA-512 sum in
assets/package-lock.json, and runs none of their code.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
YASGUI = ROOT / "endpoint/web/static/vendor/yasgui"
CLDR = ROOT / "endpoint/web/static/vendor/cldr"
AXE = ROOT / "tests/support/vendor/axe-core"


def bundled(source_map: Path) -> list[str]:
    """The packages that a bundle was made from."""
    sources = json.loads(source_map.read_bytes())["sources"]
    matches = (re.search(r".*node_modules/((?:@[^/]+/)?[^/]+)", source) for source in sources)
    return sorted({match[1] for match in matches if match})


def notice(package: Path) -> str:
    """A package's name, its declared licence and the licence texts that it ships."""
    facts = json.loads((package / "package.json").read_bytes())
    texts = [path.read_text("utf-8") for path in sorted(package.iterdir()) if re.match("(?i)licen[cs]e", path.name)]
    heading = f"== {facts['name']} {facts['version']} ({facts.get('license', 'see below')}) =="
    return "\n\n".join([heading, *map(str.strip, texts)])


def copy(files: list[Path], packages: list[Path], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for file in files:
        shutil.copyfile(file, folder / file.name)
    (folder / "LICENSES.txt").write_text("\n\n\n".join(map(notice, packages)) + "\n", "utf-8", newline="\n")


def main() -> None:
    npm = shutil.which("npm") or sys.exit("Refreshing the vendored files needs npm on the PATH.")
    with tempfile.TemporaryDirectory() as work:
        shutil.copytree(ROOT / "scripts/assets", work, dirs_exist_ok=True)
        subprocess.run([npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=work, check=True)
        modules = Path(work, "node_modules")
        build = modules / "@zazuko/yasgui/build"
        # The source map names no style sheets, so the package of the tables' CSS is added here.
        names = ["@zazuko/yasgui", "@triply/yasgui-utils", *bundled(build / "yasgui.min.js.map"), "datatables.net-dt"]
        copy([build / "yasgui.min.js", build / "yasgui.min.css"], [modules / name for name in names], YASGUI)
        # Browsers know the names of the larger languages only.
        copy([modules / "cldr-localenames-full/main/en/languages.json"], [modules / "cldr-localenames-full"], CLDR)
        copy([modules / "axe-core/axe.min.js"], [modules / "axe-core"], AXE)


if __name__ == "__main__":
    main()
