"""The examples in docs/annotating.md and docs/python.md run as they are written."""

import doctest
import inspect
import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from annotator.request import FIELDS
from xlexica.cli import annotate, application

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "annotating.md").read_text(encoding="utf-8")


@pytest.fixture
def localised(sample_dir, server):
    return lambda text: text.replace("build/sample", str(sample_dir)).replace("http://127.0.0.1:8080", server.url)


@pytest.mark.parametrize(("command", "shown"), re.findall(r"```console\n\$ (.*?)\n(.*?)```", MANUAL, re.S))
def test_a_command_prints_what_the_manual_shows(localised, command, shown):
    feeder, _, command = localised(command).rpartition(" | ")
    lines = "".join(line + "\n" for line in shlex.split(feeder)[2:])
    result = CliRunner().invoke(application(), shlex.split(command)[1:], input=lines)
    printed = result.stdout + (f"xlexica: {result.exception}\n" if result.exception else "")
    # Confidences move with the models.
    pattern = re.sub(r"0\\\.\d+", r"[01]\\.\\d+", re.escape(shown)).replace("…", ".*")
    assert re.fullmatch(pattern, printed, re.S), printed


def test_the_manual_names_every_field_and_flag():
    flags = {"--" + name.replace("_", "-") for name in inspect.signature(annotate.command).parameters} - {"--directory"}
    assert [name for name in FIELDS | flags if f"`{name}" not in MANUAL] == []


def test_the_python_examples_give_what_they_show(localised):
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", (DOCS / "python.md").read_text(encoding="utf-8"), re.S))
    test = doctest.DocTestParser().get_doctest(localised(examples), {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert (failed, attempted) == (0, examples.count(">>> "))
