"""What can always be worked out again. A bad file here is replaced, and a failed write only costs time."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from zlib import crc32

from scorekeeper.core.errors import StoreError
from scorekeeper.store.files.disk import write_atomically

Progress = Callable[[str], AbstractContextManager[Callable[[float], None]]]
_CHECK = 4  # bytes of checksum, at the end


def no_progress(label: str) -> AbstractContextManager[Callable[[float], None]]:
    return nullcontext(lambda share: None)


class Cache:
    """The cache folder, and what this process has already read from it."""

    def __init__(self, folder: Path, progress: Progress = no_progress, can_wait: bool = True) -> None:
        self.folder, self.can_wait = folder, can_wait
        self.progress = progress
        self._tables: dict[str, bytes | memoryview] = {}

    def get(self, key: str, build: Callable[[Callable[[float], None]], bytes]) -> bytes | memoryview:
        if key not in self._tables:
            table = self.load(key)
            if table is None:
                with self.progress("Working out best play for these rules") as report:
                    table = memoryview(build(report))
                self.store(key, table)
            self._tables[key] = table
        return self._tables[key]

    def load(self, key: str) -> memoryview | None:
        try:
            content = memoryview(self._path(key).read_bytes())
        except OSError:
            return None
        return content[:-_CHECK] if content[-_CHECK:] == _checksum(key, content[:-_CHECK]) else None

    def store(self, key: str, content: bytes | memoryview) -> None:
        with suppress(StoreError):
            write_atomically(self._path(key), b"".join((content, _checksum(key, content))), f".{os.getpid()}")

    def _path(self, key: str) -> Path:
        from hashlib import sha256

        return self.folder / f"{sha256(key.encode()).hexdigest()[:24]}.bin"


def _checksum(key: str, content: bytes | memoryview) -> bytes:
    return crc32(content, crc32(key.encode())).to_bytes(_CHECK)
