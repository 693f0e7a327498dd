"""Digests of our own code, which tell whether work that it left on disk still holds."""

import ast
import hashlib
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

IMPORT = re.compile(r"^from ([\w.]+) import (\([^)]*\)|.*)", re.M)
DEFINITIONS = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)


@cache
def of_source(module: str) -> bytes:
    """Changes with any edit to a loaded module, or to one of ours that it imports. Quick enough for every start."""
    return hashlib.sha256(_source(module).encode() + b"".join(map(of_source, _imported(module)))).digest()


@cache
def of_logic(module: str) -> bytes:
    """The same, but comments, docstrings and layout do not count."""
    tree = ast.parse(_source(module))
    for node in ast.walk(tree):
        if isinstance(node, DEFINITIONS) and ast.get_docstring(node) is not None:
            del node.body[0]
    return hashlib.sha256(ast.unparse(tree).encode() + b"".join(map(of_logic, _imported(module)))).digest()


@cache
def of_folders(*names: str) -> str:
    """Of the code and data in these folders of the package."""
    files = (path for name in names for path in Path(__file__).parents[1].joinpath(name).rglob("*"))
    sources = sorted(path for path in files if path.suffix in (".py", ".json", ".toml", ".npz", ".xml"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:16]


def _source(module: str) -> str:
    return Path(str(sys.modules[module].__file__)).read_text(encoding="utf-8")


def _imported(module: str) -> Iterator[str]:
    ours = {name.partition(".")[0] for name in (__name__, module)}
    for parent, children in IMPORT.findall(_source(module)):
        if parent.partition(".")[0] in ours:
            for name in (parent, *(f"{parent}.{child}" for child in re.findall(r"\w+", children))):
                if name in sys.modules and not hasattr(sys.modules[name], "__path__"):
                    yield name
