"""Someone's file, opened for reading more than once in bounded memory, whatever its encoding."""

import codecs
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryFile
from typing import IO

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError, StoreError, shown

_BLOCK = 2**20
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class InputFile:
    def __init__(self, file: IO[bytes], progress: Callable[[float], None] = lambda share: None) -> None:
        self.file = file
        self.progress = progress
        self._size = file.seek(0, io.SEEK_END)
        _check_size(self._size)
        file.seek(0)
        self.head = file.read(4096)
        self._encoding = ""

    def lines(self) -> Iterator[str]:
        """Each line with its ending. One past the length limit ends the reading."""
        self._encoding = self._encoding or self._find_encoding()
        self.file.seek(0)
        text = io.TextIOWrapper(self.file, self._encoding, newline="")
        number = 0
        try:
            while line := text.readline(limits.LINE_LENGTH + 3):
                number += 1
                if len(line.rstrip("\r\n")) > limits.LINE_LENGTH:
                    raise InputError(
                        f"Line {number} is too long; a line takes at most {limits.LINE_LENGTH:,} characters."
                    )
                yield line.lstrip("\ufeff").rstrip("\x1a")  # joined files keep their marks, and DOS's end
        except UnicodeError as error:
            raise InputError(f"This is not {self._encoding} text throughout; save it again as UTF-8.") from error
        finally:
            if not self.file.closed:
                text.detach()

    def report_progress(self) -> None:
        self.progress(self.file.tell() / max(self._size, 1))

    def _find_encoding(self) -> str:
        for mark, encoding in _MARKS:
            if self.head.startswith(mark):
                return encoding
        even, odd = self.head[::2].count(0), self.head[1::2].count(0)
        if max(even, odd) > len(self.head) / 8 > min(even, odd):
            return "utf-16-be" if even > odd else "utf-16-le"
        if even or odd:
            raise InputError("This is not a text file; give records, CSV or an xlsx workbook.")
        self.file.seek(0)
        decoder, plain = codecs.getincrementaldecoder("utf-8")(), True
        try:
            while block := self.file.read(_BLOCK):
                plain = decoder.decode(block).isascii() and plain
            decoder.decode(b"", final=True)
        except UnicodeDecodeError as error:
            # Text that began as real UTF-8 would come out garbled as Windows-1252, so it is left to fail.
            if plain and error.object[: error.start].isascii():
                return "cp1252"
        return "utf-8"


def _check_size(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise InputError(f"The file is too large; the limit is {limits.FILE_BYTES >> 20} MB.")


@contextmanager
def scratch_file() -> Iterator[IO[bytes]]:
    """A temporary file. Running out of room in it is not the fault of the input."""
    try:
        with TemporaryFile() as file:
            yield file
    except OSError as error:
        raise StoreError(f"Cannot write a temporary file: {error.strerror}.") from error


@contextmanager
def opened(path: str, progress: Callable[[float], None]) -> Iterator[InputFile]:
    """A file, or standard input for "-"."""
    with ExitStack() as stack:
        try:
            file: IO[bytes] = sys.stdin.buffer if path == "-" else stack.enter_context(open(path, "rb"))
        except OSError as error:
            raise InputError(f"Cannot read {shown(path, 200)}: {error.strerror}.") from error
        if path == "-" or not file.seekable():
            stream, file = file, stack.enter_context(scratch_file())
            while block := stream.read(_BLOCK):
                file.write(block)
                _check_size(file.tell())
        yield InputFile(file, progress)
