"""One data folder: the names of its parts, its lock, and the way to read a file in it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from scorekeeper.core.errors import StoreError
from scorekeeper.core.report import Json
from scorekeeper.store.files import database
from scorekeeper.store.files.database import FileRead
from scorekeeper.store.files.disk import DISK, FileSource, failure, make_folder
from scorekeeper.store.files.documents import TableName
from scorekeeper.store.folder.location import HOUSES_FILE

if TYPE_CHECKING:
    from filelock import BaseFileLock

LOCK_SECONDS = 15


class Finding(NamedTuple):
    """Something that the user should be told about a file, though the command can go on."""

    path: Path
    message: str
    hides_games: bool = False  # whether an answer may leave games out because of it


class Home:
    """`warn` is given each finding that a query works around. The store itself keeps none."""

    def __init__(
        self, folder: Path, warn: Callable[[Finding], None] = lambda finding: None, source: FileSource = DISK
    ) -> None:
        self.folder, self.warn, self.source = folder, warn, source
        self.counter = folder / "counter.json"
        self.players = folder / "players.json"
        self.houses = folder / HOUSES_FILE
        self.live = folder / "live"
        self.archive = folder / "archive"
        self.index = folder / "index"
        self.damaged = folder / "damaged"
        self.replaced = folder / "replaced"
        self._lock: BaseFileLock | None = None

    def would_read(self, path: Path) -> bool:
        """Whether a file written to this path would be taken for stored data."""
        place, folder = Path(os.path.realpath(path)), Path(os.path.realpath(self.folder))
        if place.parent == folder:
            return place.suffix == ".json" and place.name.startswith(
                (self.counter.stem, self.players.stem, self.houses.stem)
            )
        return place.parent in (folder / self.live.name, folder / self.archive.name, folder / self.index.name)

    def read(self, path: Path, table: TableName) -> FileRead:
        return database.examine(path, table, self.source)

    def read_or_warn(self, path: Path, table: TableName) -> dict[int, Json] | None:
        """For a file that the caller can do without. None if it is damaged or cannot be read."""
        file = self.read(path, table)
        if file.error:
            self.warn(Finding(path, str(file.error)))
            return None
        return file.documents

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
