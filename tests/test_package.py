"""What is installed: one import name with every file, whose modules import each other one way."""

import ast
import graphlib
import inspect
import shutil
import subprocess
import sys
import tarfile
import typing
import zipfile

import pytest

import xlexica
from support.sources import FILES, PACKAGE, SOURCES


def made(kind, project, out):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", kind, "-d", out], cwd=project, check=True)
    return next(out.iterdir())


@pytest.mark.parametrize("through_sdist", [False, True])
def test_the_wheel_holds_every_file_under_one_name(tmp_path, through_sdist):
    project = PACKAGE.parent
    if through_sdist:
        with tarfile.open(made("sdist", project, tmp_path / "sdist")) as archive:
            archive.extractall(tmp_path / "source", filter="data")
        (project,) = (tmp_path / "source").iterdir()
    with zipfile.ZipFile(made("wheel", project, tmp_path / "wheel")) as wheel:
        wheel.extractall(site := tmp_path / "site")
        installed = {name for name in wheel.namelist() if ".dist-info/" not in name}
    assert installed == {path.relative_to(PACKAGE.parent).as_posix() for path in FILES} >= {"xlexica/py.typed"}

    (own := tmp_path / "own").mkdir()
    for folder in PACKAGE.iterdir():
        if folder.is_symlink():
            (own / f"{folder.name}.py").write_text("raise SystemExit('the user has a module of this name')")
    script = "import sys; sys.path.insert(1, sys.argv[1]); import xlexica.endpoint.app as app; print(app.__file__)"
    assert subprocess.check_output([sys.executable, "-c", script, site], cwd=own, text=True).startswith(str(site))


def imported_by(path):
    """Imports inside functions and those for type checkers count too."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module in SOURCES:
            children = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (child if child in SOURCES else node.module for child in children)


def test_no_files_import_each_other_in_a_cycle():
    order = graphlib.TopologicalSorter({name: set(imported_by(path)) for name, path in SOURCES.items()})
    assert len(list(order.static_order())) == len(SOURCES)


def types_in(hint):
    yield hint
    for argument in typing.get_args(hint):
        for inner in argument if isinstance(argument, list) else [argument]:
            yield from types_in(inner)


def test_every_class_in_a_public_signature_is_exported():
    exported = {name: getattr(xlexica, name) for name in xlexica.__all__}
    classes = [each for each in exported.values() if inspect.isclass(each) and each is not xlexica.Pool]
    methods = [method for each in classes for name, method in inspect.getmembers(each) if not name.startswith("_")]
    hints = (
        typing.get_type_hints(each, localns=exported)
        for each in (*classes, *filter(inspect.isfunction, (*methods, *exported.values())))
    )
    named = {kind for each in hints for hint in each.values() for kind in types_in(hint) if inspect.isclass(kind)}
    assert {kind for kind in named if kind.__module__.startswith("xlexica")} <= set(classes) | {xlexica.Pool}


def test_the_build_id_follows_the_training_code(tmp_path):
    copy = shutil.copytree(PACKAGE, tmp_path / "xlexica", ignore=shutil.ignore_patterns("__pycache__", "static"))
    with (copy / "annotator/training/descent.py").open("a") as file:
        file.write("LEARNING_RATE = 1\n")
    script = "from xlexica.deriving import code; print(code())"
    digests = (subprocess.check_output([sys.executable, "-c", script], cwd=cwd) for cwd in (tmp_path, PACKAGE.parent))
    assert len(set(digests)) == 2
