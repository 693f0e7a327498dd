"""Published predictions of language links."""

from pathlib import Path


class PredictedLinks:
    def __init__(self, folder: Path) -> None:
        from lexica_store.arrays import load

        self._counterparts = {tuple(path.stem.split(".")): load(path) for path in folder.glob("*.*.npy")}

    def counterpart(self, lang: str, article: int, other_lang: str) -> int | None:
        others = self._counterparts.get((lang, other_lang))
        return None if others is None or others[article] < 0 else int(others[article])
