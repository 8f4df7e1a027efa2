"""Someone's file, opened for reading more than once in bounded memory, whatever its encoding."""

import codecs
import io
import math
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryFile
from typing import IO

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError, StoreError, shown

_BLOCK = 2**20
_SAMPLE_BLOCK, _SAMPLE_BYTES = 256, 2**20
# Lowest first. The library's own ranking takes some short UTF-8 files with unusual names for Windows-1252.
_ENCODING_RANKS = {"utf_32": 0, "utf_16": 1, "utf_8": 2, "cp1252": 3, "utf_16_le": 4, "utf_16_be": 4}


class InputFile:
    """A seekable file, and its text. `encoding` is empty until it is given or the text is read."""

    def __init__(self, file: IO[bytes], encoding: str = "") -> None:
        self.file = file
        self.progress: Callable[[float], None] = lambda share: None
        self._size = file.seek(0, io.SEEK_END)
        _check_size(self._size)
        file.seek(0)
        self.head = file.read(4096)
        self.encoding = encoding
        self.encoding_was_given = bool(encoding)

    def lines(self) -> Iterator[str]:
        """Each line with its ending. One past the length limit ends the reading."""
        encoding = self._settled_encoding()
        self.file.seek(0)
        text = io.TextIOWrapper(self.file, encoding, newline="")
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
            raise self.not_text() from error
        finally:
            if not self.file.closed:
                text.detach()

    def whole(self, kind: str) -> bytes:
        """For a format that cannot be read as a stream."""
        if self._size > limits.WHOLE_FILE_BYTES:
            raise InputError(f"{kind} takes at most {limits.WHOLE_FILE_BYTES >> 20} MB; export the scores as CSV.")
        self.file.seek(0)
        return self.file.read()

    def opening(self) -> str:
        """The first characters, however long the first line is."""
        return self.head.decode(self._settled_encoding(), "ignore").lstrip("\ufeff")

    def report_progress(self) -> None:
        self.progress(self.file.tell() / max(self._size, 1))

    def not_text(self) -> InputError:
        return InputError(f"This is not {self.encoding} text throughout; save it again as UTF-8, or give --encoding.")

    def _settled_encoding(self) -> str:
        self.encoding = self.encoding or _encoding_of(self._sample())
        return self.encoding

    def _sample(self) -> bytes:
        """The file's start and its first stretch beyond ASCII, with no character cut in two."""
        self.file.seek(0)
        sample = b""
        while len(sample) < _SAMPLE_BYTES and (block := self.file.read(_SAMPLE_BLOCK)):
            if not sample or not block.isascii():
                sample += block
            if not sample.isascii() and block[-2:].isascii():
                break
        return sample


def _encoding_of(sample: bytes) -> str:
    from charset_normalizer import from_bytes

    # With no threshold: a sheet of commas and names is messier than the prose that the library expects.
    matches = from_bytes(sample, cp_isolation=list(_ENCODING_RANKS), threshold=math.inf, preemptive_behaviour=False)
    encodings = [match.encoding for match in matches if _is_text(str(match))]
    if not encodings:
        raise InputError("This is not a text file in UTF-8, UTF-16 or Windows-1252; if it is text, give --encoding.")
    return codecs.lookup(min(encodings, key=_ENCODING_RANKS.__getitem__)).name


def _is_text(text: str) -> bool:
    """Text has no NUL, and gaps between its words. Almost any bytes would pass as UTF-16 otherwise."""
    return "\0" not in text and (text.isascii() or sum(map(text.count, "\n\r\t ,;")) > 1)


def checked_encoding(name: str) -> str:
    try:
        "a".encode(name)  # also refuses codecs that are not for text, such as zip
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        raise InputError(f"There is no encoding {shown(name)}; name one such as utf-8, cp1250 or mac-roman.") from None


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
def opened(path: str, encoding: str = "") -> Iterator[InputFile]:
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
        yield InputFile(file, encoding)
