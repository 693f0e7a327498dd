from xlexica import contents
from xlexica.annotator import stored


def test_every_stored_array_declares_bounds_and_keeps_them(sample):
    """A file that fails here is missing from packs. See runtime/bounds.py and annotator/stored.py."""
    declared, records = contents.entities(), {"index/blocked.json"}
    for lang, sizes in contents.check_index(sample.folder, sample.manifest):
        contents.check(sample.folder, contents.models(lang), sizes)
        declared |= contents.lexicon(lang) | contents.models(lang)
        records |= {f"models/{lang}/{name}" for name in stored.RECORDS}
    files = (path for part in ("index", "models") for path in (sample.folder / part).rglob("*") if path.is_file())
    assert {str(path.relative_to(sample.folder)) for path in files} == {f"{name}.npy" for name in declared} | records
