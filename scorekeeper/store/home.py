"""The folder that holds everything, its lock, and notes of what a command had to do without."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from scorekeeper.core.errors import StoreError
from scorekeeper.core.report import Json
from scorekeeper.store.files import database
from scorekeeper.store.files.disk import failure, make_folder
from scorekeeper.store.files.documents import TableName

if TYPE_CHECKING:
    from filelock import BaseFileLock

LOCK_SECONDS = 15


class Home:
    """One data folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.counter = folder / "counter.json"
        self.players = folder / "players.json"
        self.houses = folder / "houses.json"
        self.live = folder / "live"
        self.archive = folder / "archive"
        self.index = folder / "index"
        self.damaged = folder / "damaged"
        self.replaced = folder / "replaced"
        self.unread: dict[Path, str] = {}  # why, for each file that could not be read
        self.gaps: dict[Path, str] = {}  # what is wrong, for each file whose games are missing or not taken in
        self.notices: list[str] = []  # what a change did that was not asked for
        self._lock: BaseFileLock | None = None

    @property
    def missing_games(self) -> list[str]:
        """The files whose games may have been left out."""
        return [str(path) for path in self.unread | self.gaps if path.parent not in (self.folder, self.index)]

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys([*(self.gaps | self.unread).values(), *self.notices]))

    def is_derived(self, path: Path) -> bool:
        return path == self.counter or path.parent == self.index

    def would_read(self, path: Path) -> bool:
        """Whether a file written there would be taken for one of the home's own."""
        place, folder = Path(os.path.realpath(path)), Path(os.path.realpath(self.folder))
        if place.parent == folder:
            return place.suffix == ".json" and place.name.startswith(
                (self.counter.stem, self.players.stem, self.houses.stem)
            )
        return place.parent in (folder / self.live.name, folder / self.archive.name, folder / self.index.name)

    def read_or_note(self, path: Path, table: TableName) -> dict[int, Json] | None:
        self.unread.pop(path, None)
        try:
            return database.read(path, table)
        except StoreError as error:
            self.unread[path] = str(error)
            return None

    @contextmanager
    def locked(self, seconds: float = LOCK_SECONDS) -> Iterator[None]:
        """Every write happens in here, and nothing in here waits for a person. Reading needs no lock."""
        from filelock import FileLock, Timeout

        self._lock = self._lock or FileLock(self.folder / "lock")
        try:
            make_folder(self.folder)
            self._lock.acquire(seconds, poll_interval=0.005)
        except Timeout:
            raise StoreError(f"Another scorekeeper has kept {self.folder} locked for {seconds} seconds.") from None
        except OSError as error:
            raise failure("write to", self.folder, error) from error
        try:
            yield
        finally:
            self._lock.release()
