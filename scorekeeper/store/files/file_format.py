"""The bytes of a stored file: TinyDB's usual JSON, with one document a line.

The first line holds the format version, the documents' ids and a checksum of the rest, which settles the usual
case at once. Each document also has a checksum that no layout or order of keys changes. So a file that was only
reformatted is whole, and of any other it can be told which documents are intact, which edited and which lost.
"""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple
from zlib import crc32

from scorekeeper.core.errors import ScorekeeperError, StoreError
from scorekeeper.core.report import Json
from scorekeeper.store.files import migrations
from scorekeeper.store.files.documents import TableName

_MOST_FAILURES = 300  # more than a shard has games. Each failed attempt to read one can cost a pass over the file
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_encode_sorted = json.JSONEncoder(separators=(",", ":"), check_circular=False, sort_keys=True).encode


class NewerFormat(StoreError):
    """A file that a later release wrote."""


class Damage(StrEnum):
    """What is wrong with a file."""

    EDITED = "it was edited"  # and is still JSON, so nothing in it is unaccounted for
    BROKEN = "it is cut short or was edited"
    EMPTY = "it is empty"


class FileContents(NamedTuple):
    """A file's documents by id, in the current format."""

    intact: dict[int, Json]
    edited: dict[int, Json]  # changed from outside and still usable, with what is derived worked out again
    lost: dict[int, str]  # why, for each that cannot be used
    damage: Damage | None = None  # None if the file is whole

    @property
    def usable(self) -> dict[int, Json]:
        return self.intact | self.edited


def encoded(table: TableName, documents: Mapping[int, Json]) -> bytes:
    lines = (f'"{key}":{{"crc":{_checksum(document)},{_encode(document)[1:]}' for key, document in documents.items())
    body = (f'"{table}":{{\n' + ",\n".join(lines) + "\n}}\n").encode()
    meta = {"format": migrations.FORMAT, "checksum": crc32(body), "ids": list(documents)}
    return f'{{"meta":{{"1":{_encode(meta)}}},\n'.encode() + body


def decoded(content: bytes, table: TableName, name: object) -> FileContents:
    """`name` is what to call the file if it is from a newer version."""
    first_line, _, body = content.partition(b"\n")
    ours = re.fullmatch(rb'\{"meta":\{"1":\{"format":([0-9]{1,9}),"checksum":([0-9]{1,10})[^}]*\}\},\r?', first_line)
    if not ours or int(ours[2]) != crc32(body) or not body.startswith(f'"{table}"'.encode()):
        return _examined(content, table, name, relaid=not ours)
    version = _checked_version(int(ours[1]), name)
    documents = {}
    for key, document in json.loads(b"{" + body)[table].items():
        del document["crc"]
        documents[int(key)] = migrations.upgraded(version, table, document)
    return FileContents(documents, {}, {})


def table_in(content: bytes) -> TableName | None:
    """The table that some stored file holds, or None if this is not one."""
    text = _text(content)
    if not text.lstrip().startswith("{") or not re.search(r'"(crc|checksum)"\s*:\s*[0-9]', text):
        return None
    match = re.search(rf'"({"|".join(TableName)})"\s*:\s*\{{', text)
    return TableName(match[1]) if match else None


def _checksum(document: Json) -> int:
    return crc32(_encode_sorted(document).replace(".0,", ",").replace(".0}", "}").encode())  # some tools drop a .0


def _checked_version(version: int, name: object) -> int:
    if version > migrations.FORMAT:
        raise NewerFormat(f"{name} is from a newer version of scorekeeper and was left as it is; upgrade to read it.")
    return version


def _text(content: bytes) -> str:
    return content.decode(json.detect_encoding(content), "replace")


def _examined(content: bytes, table: TableName, name: object, relaid: bool) -> FileContents:
    """A file that is not byte for byte as it was written, judged a document at a time."""
    from scorekeeper.store.files.hand_edits import mended  # the reader of records is slow to load, and rarely needed

    text = _text(content)
    stated = re.search(r'"format"\s*:\s*([1-9][0-9]{0,8})', text)
    version = _checked_version(int(stated[1]), name) if stated else _version_by_shape(text)
    found, well_formed = _documents_in(text, table)
    passing = {key for key, document in found.items() if _passes(document, version)}
    # Format 1's checksums depend on the order of keys and on numbers that jq rounds. Where a new layout has
    # broken most of them, a document that needs no mending is taken to be as it was.
    lenient = version == 1 and relaid and well_formed and 2 * len(passing) < len(found)
    intact, edited = {}, {}
    lost = {key: "it cannot be read" for key in _ids_in(text) if key not in found}
    for key, document in found.items():
        if key not in passing and "\ufffd" in json.dumps(document, ensure_ascii=False):  # `_text` put it there
            lost[key] = "it has text that is not UTF-8"
            continue
        try:
            current = migrations.upgraded(version, table, document)
            change = None if key in passing else mended(table, key, current)
        except (LookupError, TypeError, ValueError, AttributeError):
            lost[key] = "a field is missing or of the wrong kind"
        except ScorekeeperError as error:
            lost[key] = str(error).rstrip(".")
        else:
            if change is None or (lenient and not change.needed):
                intact[key] = current
            else:
                edited[key] = change.document
    if well_formed:
        return FileContents(intact, edited, lost, Damage.EDITED if edited or lost else None)
    return FileContents(intact, edited, lost, Damage.BROKEN if text.strip() else Damage.EMPTY)


def _version_by_shape(text: str) -> int:
    """For a file that has lost its first line. The step up from format 2 leaves a later document as it is."""
    return 1 if '"counts"' in text else 2


def _passes(document: Json, version: int) -> bool:
    stated = document.pop("crc", None)
    return stated in (_checksum(document), crc32(_encode(document).encode()) if version == 1 else -1)


def _documents_in(text: str, table: TableName) -> tuple[dict[int, Json], bool]:
    """Whatever can still be read, and whether the file as a whole is JSON of the right shape."""
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {_id(key): dict(document.items()) for key, document in json.loads(text)[table].items()}, True
    found, failures = {}, 0
    for start in re.finditer(r'"([1-9][0-9]{0,8})"\s*:\s*(?=\{)', text):
        try:
            document, _ = json.JSONDecoder().raw_decode(text, start.end())
        except (ValueError, RecursionError):
            if (failures := failures + 1) > _MOST_FAILURES:
                break
        else:
            if "crc" in document:
                found[int(start[1])] = document
    return found, False


def _id(key: str) -> int:
    if not re.fullmatch("[1-9][0-9]{0,8}", key):
        raise ValueError(key)
    return int(key)


def _ids_in(text: str) -> list[int]:
    """Those that the file says it holds, and those whose start can still be seen."""
    listed = re.search(r'"ids"\s*:\s*\[([0-9,\s]{0,1000000})\]', text)
    started = re.findall(r'"([0-9]{1,9})"\s*:\s*\{\s*"crc"', text)
    return sorted(map(int, {*re.findall("[0-9]{1,9}", listed[1] if listed else ""), *started}))
