"""TinyDB on checked, atomic files."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from tinydb import Storage, TinyDB
from tinydb.middlewares import CachingMiddleware
from tinydb.table import Document, Table

from scorekeeper.core.errors import StoreError
from scorekeeper.core.report import Json
from scorekeeper.store.files.disk import content_of, write_atomically
from scorekeeper.store.files.documents import TableName
from scorekeeper.store.files.file_format import FileContents, decoded, encoded


class Damaged(StoreError):
    """A file that is neither as it was written nor merely reformatted."""

    def __init__(self, path: Path, contents: FileContents) -> None:
        super().__init__(
            f"{path} is damaged ({contents.damage}) and was left as it is; `scorekeeper doctor --repair` mends it."
        )
        self.contents = contents


def examine(path: Path, table: TableName) -> FileContents:
    """What a file holds, whole or not. An absent file holds nothing."""
    content = content_of(path)
    return FileContents({}, {}, {}) if content is None else decoded(content, table, path)


def rewrite(path: Path, table: TableName, documents: Mapping[int, Json]) -> None:
    """Whatever the file held is gone, so the caller must have read it under the lock."""
    write_atomically(path, encoded(table, documents))


class CheckedStorage(Storage):
    """One table in one file, which is refused if it is damaged."""

    def __init__(self, path: Path, table: TableName) -> None:
        self._path, self._table = path, table

    def read(self) -> dict[str, Json]:
        contents = examine(self._path, self._table)
        if contents.damage:
            raise Damaged(self._path, contents)
        return {self._table: {str(key): document for key, document in contents.intact.items()}}

    def write(self, data: dict[str, Json]) -> None:
        rewrite(self._path, self._table, {int(key): document for key, document in data[self._table].items()})


@contextmanager
def opened(path: Path, table: TableName) -> Iterator[Table]:
    """A fresh handle. The file is read once, and written once if the block changes it and does not fail."""
    database = TinyDB(path, table, storage=CachingMiddleware(CheckedStorage))  # type: ignore[no-untyped-call]
    yield database.table(table, cache_size=0)
    database.close()


def read(path: Path, table: TableName) -> dict[int, Json]:
    with opened(path, table) as documents:
        return {document.doc_id: document for document in documents}


def write(path: Path, table: TableName, documents: Mapping[int, Json]) -> None:
    """Insert or replace, by id."""
    with opened(path, table) as existing:
        existing.remove(doc_ids=[key for key in documents if existing.contains(doc_id=key)])
        existing.insert_multiple(Document(document, key) for key, document in documents.items())
