"""Workbooks as pages of cells. Each format is read as a stream, so a far-off cell costs no more than a near one."""

import zipfile
from typing import IO

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError, ScorekeeperError, shown
from scorekeeper.formats.input_file import InputFile
from scorekeeper.formats.spreadsheet.workbooks import ods, xls, xlsx
from scorekeeper.formats.spreadsheet.workbooks.worksheet import Worksheet

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(source: InputFile) -> bool:
    return source.head.startswith((_ZIP, _COMPOUND_FILE))


def worksheets(source: InputFile, spool: IO[bytes]) -> list[Worksheet]:
    """Every worksheet, with its rows copied to `spool`: the libraries are too slow to be read three times."""
    try:
        return _read(source, spool)
    except ScorekeeperError:
        raise
    except Exception as error:  # the libraries let through whatever zipfile, struct and the XML parser raise
        raise InputError(
            f"This is not a readable xlsx, ods or xls workbook ({shown(str(error), 80)}). "
            "If it has a password, save a copy without one."
        ) from error


def _read(source: InputFile, spool: IO[bytes]) -> list[Worksheet]:
    if source.head.startswith(_COMPOUND_FILE):
        return xls.worksheets(source.whole("An xls workbook"), spool)
    archive = zipfile.ZipFile(source.file)
    if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
        raise InputError(f"The workbook unpacks to over {limits.WORKBOOK_BYTES >> 20} MB; save it as CSV.")
    if ods.CONTENT in archive.namelist():
        return ods.worksheets(archive, spool)
    return xlsx.worksheets(source.file, spool)
