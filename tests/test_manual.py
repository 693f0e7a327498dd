"""The examples in the README and the manual run as they are written, and what they point at exists."""

import doctest
import pkgutil
import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

import xlexica
from support.documents import write_pdf
from support.wikis import SAMPLE
from xlexica.annotator.request import FIELDS
from xlexica.cli import annotate, application

DOCS = Path(__file__).parents[1] / "docs"
README = DOCS.parent / "README.md"
RECIPES = ("annotating.md", "exporting.md", "sparql.md", "suggesting.md")
MANUAL = (DOCS / "annotating.md").read_text(encoding="utf-8")


@pytest.fixture
def localised(sample_dir, server):
    return lambda text: text.replace("build/sample", str(sample_dir)).replace("http://127.0.0.1:8080", server.url)


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", page.read_text(encoding="utf-8"), re.S)


def commands(page):
    """Each command of the page's console blocks, with what it is shown to print."""
    return [step.split("\n", 1) for block in blocks(page, "console") for step in re.split(r"(?m)^\$ ", block)[1:]]


def assert_prints(command, shown):
    feeder, _, command = command.rpartition(" | ")
    lines = "".join(line + "\n" for line in shlex.split(feeder)[2:])
    result = CliRunner().invoke(application(), shlex.split(command)[1:], input=lines)
    printed = result.stdout.removeprefix("\ufeff") + (f"xlexica: {result.exception}\n" if result.exception else "")
    # Confidences move with the models.
    pattern = re.sub(r"[01]\\\.\d+", r"[01]\\.\\d+", re.escape(shown)).replace("…", ".*")
    assert re.fullmatch(pattern, printed, re.S), printed


@pytest.fixture
def users_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("draft.wiki").write_text(blocks(DOCS / "suggesting.md", "text")[0], encoding="utf-8")
    Path("news").mkdir()
    Path("news/monday.txt").write_text("Wir fuhren nach Wien.")
    write_pdf(Path("news/tuesday.pdf"), ["We went to Lisbon."])


@pytest.mark.parametrize(("command", "shown"), [step for page in RECIPES for step in commands(DOCS / page)])
def test_a_command_prints_what_the_manual_shows(localised, users_files, command, shown):
    assert_prints(localised(command), shown)


def test_the_readme_runs_from_its_first_command(tmp_path, monkeypatch):
    shutil.copytree(SAMPLE, tmp_path / "xlexica/sample")
    monkeypatch.chdir(tmp_path)
    for command, shown in commands(README):
        assert_prints(command, shown)


@pytest.mark.parametrize(
    ("page", "word"), [("sparql.md", "Wien Vienna"), ("spotlight.md", "resource/Danube"), ("exporting.md", "Vienna")]
)
def test_the_clients_examples_run(localised, users_files, capsys, page, word):
    for example in blocks(DOCS / page, "python"):
        exec(localised(example), {})
    assert word in capsys.readouterr().out


def test_the_recipe_for_own_entities_runs(tmp_path, monkeypatch):
    page = DOCS / "entities.md"
    shutil.copytree(SAMPLE, tmp_path / "dumps", ignore=shutil.ignore_patterns("es*", "zh*"))
    monkeypatch.chdir(tmp_path)
    Path("products.csv").write_text(blocks(page, "csv")[0], encoding="utf-8")
    Path("thesaurus.ttl").write_text(blocks(page, "turtle")[0], encoding="utf-8")
    for command, shown in commands(page):
        assert_prints(command + " --workers 1" * command.startswith("xlexica build"), shown)


def test_the_language_link_examples_run(sample_dir, tmp_path, monkeypatch):
    page = DOCS / "language-links.md"
    shutil.copytree(sample_dir, tmp_path / "lexica")
    monkeypatch.chdir(tmp_path)
    Path("decisions.tsv").write_text(blocks(page, "text")[0], encoding="utf-8")
    exec(blocks(page, "python")[0], {})
    assert "Tagus\tTajo" in Path("links.tsv").read_text(encoding="utf-8")
    assert len(xlexica.open("lexica").query(blocks(page, "sparql")[0])) > 5


def test_the_functions_of_the_equations_exist():
    names = re.findall(r"\| `(\w+(?:\.\w+){2,})` \|", (DOCS / "architecture.md").read_text(encoding="utf-8"))
    assert len(names) > 15
    assert all(callable(pkgutil.resolve_name(name)) for name in names)


@pytest.mark.parametrize("page", [README, *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_manual_names_every_field_and_flag():
    flags = {parameter.opts[0] for parameter in annotate.command.params} - {"directory"}
    assert [name for name in FIELDS | flags if f"`{name}" not in MANUAL] == []


def test_the_python_examples_give_what_they_show(localised):
    examples = "\n".join(blocks(DOCS / "python.md", "pycon"))
    test = doctest.DocTestParser().get_doctest(localised(examples), {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert (failed, attempted) == (0, examples.count(">>> "))
