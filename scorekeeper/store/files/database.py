"""TinyDB on checked, atomic files."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tinydb import Storage, TinyDB
from tinydb.middlewares import CachingMiddleware
from tinydb.table import Document, Table

from scorekeeper.core.errors import StoreError
from scorekeeper.core.report import Json
from scorekeeper.store.files.disk import DISK, FileSource, write_atomically
from scorekeeper.store.files.documents import TableName
from scorekeeper.store.files.file_format import FileContents, decoded, encoded


class FileRead(NamedTuple):
    """One file as it was found. An absent file holds nothing, and has no error."""

    path: Path
    contents: FileContents
    documents: dict[int, Json]  # those that a query may use
    error: StoreError | None = None  # why they may not be all

    @property
    def is_unreadable(self) -> bool:
        """Whether nothing is known of what it holds, as against being damaged or misnamed."""
        return self.error is not None and not self.contents.damage and not self.contents.intact

    def whole(self) -> dict[int, Json]:
        """The documents, for a caller that cannot do with only some."""
        if self.error:
            raise self.error
        return self.documents


def examine(path: Path, table: TableName, source: FileSource = DISK) -> FileRead:
    try:
        content = source.content(path)
        contents = FileContents({}, {}, {}) if content is None else decoded(content, table, path)
    except StoreError as error:
        return FileRead(path, FileContents({}, {}, {}), {}, error)
    if not contents.damage:
        return FileRead(path, contents, contents.intact)
    message = f"{path} is damaged ({contents.damage}) and was left as it is; `scorekeeper doctor --repair` mends it."
    return FileRead(path, contents, contents.intact, StoreError(message))


def rewrite(path: Path, table: TableName, documents: Mapping[int, Json]) -> None:
    """Whatever the file held is gone, so the caller must have read it under the lock."""
    write_atomically(path, encoded(table, documents))


class CheckedStorage(Storage):
    """One table in one file, which is refused if it is damaged."""

    def __init__(self, path: Path, table: TableName) -> None:
        self._path, self._table = path, table

    def read(self) -> dict[str, Json]:
        documents = read(self._path, self._table)
        return {self._table: {str(key): document for key, document in documents.items()}}

    def write(self, data: dict[str, Json]) -> None:
        rewrite(self._path, self._table, {int(key): document for key, document in data[self._table].items()})


@contextmanager
def opened(path: Path, table: TableName) -> Iterator[Table]:
    """A fresh handle. The file is read once, and written once if the block changes it and does not fail."""
    database = TinyDB(path, table, storage=CachingMiddleware(CheckedStorage))  # type: ignore[no-untyped-call]
    yield database.table(table, cache_size=0)
    database.close()


def read(path: Path, table: TableName) -> dict[int, Json]:
    return examine(path, table).whole()


def write(path: Path, table: TableName, documents: Mapping[int, Json]) -> None:
    """Insert or replace, by id."""
    with opened(path, table) as existing:
        existing.remove(doc_ids=[key for key in documents if existing.contains(doc_id=key)])
        existing.insert_multiple(Document(document, key) for key, document in documents.items())
