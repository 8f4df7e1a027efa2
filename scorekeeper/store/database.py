"""TinyDB on checked, atomic files.

A file is TinyDB's usual JSON with one document a line. Its first line holds the format version and a checksum
of the rest, and each document has a checksum of its own, so that a damaged file's intact lines can be saved.
"""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from tinydb import Storage, TinyDB
from tinydb.middlewares import CachingMiddleware
from tinydb.table import Document, Table

from scorekeeper.core.errors import StoreError
from scorekeeper.core.report import Json
from scorekeeper.store import migrations
from scorekeeper.store.disk import failure, write_atomically

Contents = dict[str, dict[str, Any]]
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Damaged(StoreError):
    def __init__(self, path: Path, why: str) -> None:
        super().__init__(f"{path} is damaged ({why}) and was left as it is; `scorekeeper doctor --repair` mends it.")
        self.why = why


def _first_line(version: int, body: bytes) -> bytes:
    return b'{"meta":{"1":{"format":%d,"checksum":%d}},' % (version, crc32(body))


def _version(content: bytes) -> int | None:
    match = re.search(rb'"format"\s*:\s*([0-9]{1,9})', content[:200])
    return int(match[1]) if match else None


def _content(path: Path) -> bytes | None:
    try:
        content = path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise failure("read", path, error) from error
    if (_version(content) or 0) > migrations.FORMAT:
        raise StoreError(f"{path} is from a newer version of scorekeeper and was left as it is; upgrade to read it.")
    return content


class CheckedStorage(Storage):
    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self) -> Contents:
        content = _content(self._path)
        if content is None:
            return {}
        first, _, body = content.partition(b"\n")
        version = _version(content)
        if not version or first != _first_line(version, body):
            raise Damaged(self._path, "it is cut short or was edited" if content.strip() else "it is empty")
        tables: Contents = json.loads(content)
        del tables["meta"]
        for name, documents in tables.items():
            for key, document in documents.items():
                del document["crc"]
                documents[key] = migrations.upgraded(version, name, document)
        return tables

    def write(self, data: Contents) -> None:
        sections = []
        for name, documents in data.items():
            texts = {key: _encode(document) for key, document in documents.items()}
            lines = (f'"{key}":{{"crc":{crc32(text.encode())},{text[1:]}' for key, text in texts.items())
            sections.append(f'"{name}":{{\n' + ",\n".join(lines) + "\n}")
        body = (",\n".join(sections) + "}\n").encode()
        write_atomically(self._path, _first_line(migrations.FORMAT, body) + b"\n" + body)


@contextmanager
def opened(path: Path, table: str) -> Iterator[Table]:
    """A fresh handle. The file is read once, and written once if the block changes it and does not fail."""
    database = TinyDB(path, storage=CachingMiddleware(CheckedStorage))  # type: ignore[no-untyped-call]
    yield database.table(table, cache_size=0)
    database.close()


def read(path: Path, table: str) -> dict[int, Json]:
    with opened(path, table) as documents:
        return {document.doc_id: document for document in documents}


def put(table: Table, documents: Mapping[int, Json]) -> None:
    """Insert or replace, by id."""
    table.remove(doc_ids=[key for key in documents if table.contains(doc_id=key)])
    table.insert_multiple(Document(document, key) for key, document in documents.items())


def write(path: Path, table: str, documents: Mapping[int, Json]) -> None:
    with opened(path, table) as existing:
        put(existing, documents)


def salvage(path: Path, table: str) -> dict[int, Json]:
    """The documents of a damaged file that are exactly as they were written."""
    content = _content(path) or b""
    candidates = {}
    try:
        candidates.update(json.loads(content)[table])  # whole, as after an editor has only reformatted it
    except (ValueError, LookupError, TypeError, RecursionError):
        for line in content.splitlines():
            with suppress(ValueError, RecursionError):
                candidates.update(json.loads(b"{" + line.strip().rstrip(b",") + b"}"))
    return {
        int(key): migrations.upgraded(_version(content) or migrations.FORMAT, table, document)
        for key, document in candidates.items()
        if str(key).isdecimal()
        and isinstance(document, dict)
        and document.pop("crc", None) == crc32(_encode(document).encode())
    }
