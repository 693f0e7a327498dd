import importlib
import sys

from xlexica.runtime import fingerprints

CALLEE = 'def answer():\n    """{docstring}"""\n    return {value}  # {comment}\n'


def test_the_logic_changes_with_imported_code_and_not_with_its_comments(tmp_path, monkeypatch):
    (package := tmp_path / "scanning").mkdir()
    (package / "caller.py").write_text("from scanning import (\n    callee,\n)\n")
    (package / "callee.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    importlib.import_module("scanning.caller")

    def digest(docstring, value, comment):
        (package / "callee.py").write_text(CALLEE.format(docstring=docstring, value=value, comment=comment))
        fingerprints.of_logic.cache_clear()
        return fingerprints.of_logic("scanning.caller")

    assert digest("One.", 1, "a") == digest("Two.", 1, "b") != digest("One.", 2, "a")
    del sys.modules["scanning"]
