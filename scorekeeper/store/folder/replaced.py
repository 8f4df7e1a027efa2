"""What a change pushes out is kept, in a folder laid out like a home, so that `import` can bring it back."""

from collections.abc import Mapping
from datetime import date
from itertools import count
from pathlib import Path

from scorekeeper.core.report import Json
from scorekeeper.store.files import database
from scorekeeper.store.files.disk import move
from scorekeeper.store.files.documents import TableName
from scorekeeper.store.home import Home


class Replaced:
    """One change's folder under replaced/, made when first needed. The caller holds the lock."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self.folder: Path | None = None

    def keep(self, path: Path, table: TableName, documents: Mapping[int, Json]) -> None:
        """Documents that are about to go from a file of the home."""
        if documents:
            database.write(self._place_of(path), table, documents)

    def take(self, path: Path) -> Path:
        """Move a whole file here, and say where it is now."""
        move(path, place := self._place_of(path))
        return place

    def _place_of(self, path: Path) -> Path:
        if self.folder is None:
            names = (f"{date.today()}-{number}" for number in count(1))
            self.folder = next(folder for name in names if not (folder := self._home.replaced / name).exists())
        return self.folder / path.relative_to(self._home.folder)
