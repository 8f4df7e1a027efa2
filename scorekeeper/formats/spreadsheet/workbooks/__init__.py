"""Workbooks as sheets of cells. Each format is read as a stream, so a far-off cell costs no more than a near one."""

import zipfile
from typing import IO

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError, ScorekeeperError, shown
from scorekeeper.formats.input_file import WHAT_IS_READ, InputFile
from scorekeeper.formats.spreadsheet.workbooks.worksheet import Worksheet
from scorekeeper.formats.understanding import first_few

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ENCRYPTED_XLSX = "EncryptedPackage".encode("utf-16-le")  # the name of a stream in a compound file
_PASSWORD = "This file has a password; save a copy without one."


def is_workbook(source: InputFile) -> bool:
    return source.head.startswith((_ZIP, _COMPOUND_FILE))


def worksheets(source: InputFile, spool: IO[bytes]) -> list[Worksheet]:
    """Every worksheet. Its rows are copied to `spool`, because parsing them for each pass would be too slow."""
    try:
        return _read(source, spool)
    except ScorekeeperError:
        raise
    except Exception as error:  # the libraries let through whatever zipfile, struct and the XML parser raise
        reason = shown(str(error), 80)
        if "encrypted" in str(error):  # as xlrd and zipfile say it
            raise InputError(_PASSWORD) from error
        raise InputError(f"This is not a readable workbook ({reason}). {WHAT_IS_READ}") from error


def _read(source: InputFile, spool: IO[bytes]) -> list[Worksheet]:
    from scorekeeper.formats.spreadsheet.workbooks import ods, xls, xlsx  # their libraries are slow to load

    if source.head.startswith(_COMPOUND_FILE):
        content = source.whole("An xls workbook")
        if _ENCRYPTED_XLSX in content:
            raise InputError(_PASSWORD)
        return xls.worksheets(content, spool)
    archive = zipfile.ZipFile(source.file)
    if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
        raise InputError(f"The file unpacks to over {limits.WORKBOOK_BYTES >> 20} MB; save the scores as CSV.")
    if ods.is_encrypted(archive):
        raise InputError(_PASSWORD)
    found = (ods.worksheets if ods.CONTENT in archive.namelist() else xlsx.worksheets)(archive, spool)
    if not found:
        files = first_few([shown(name) for name in archive.namelist() if not name.endswith("/")][:3] or ["nothing"])
        raise InputError(
            f"This is a zip file with no worksheet in it; it starts with {files}. {WHAT_IS_READ} "
            "If one of those is inside, unpack it first."
        )
    return found
