"""The package's source files, by module name."""

import os
from pathlib import Path

import xlexica

PACKAGE = Path(xlexica.__file__).parent
FILES = [
    Path(folder, name)
    for folder, _, names in os.walk(PACKAGE, followlinks=True)
    for name in names
    if Path(folder).name != "__pycache__"
]
SOURCES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in FILES
    if path.suffix == ".py"
}
