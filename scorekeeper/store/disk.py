"""Writing a file so that it is either all there or not changed at all."""

import os
from contextlib import suppress
from pathlib import Path

from scorekeeper.core.errors import StoreError


def failure(verb: str, path: Path, error: OSError) -> StoreError:
    return StoreError(f"Cannot {verb} {path}: {error.strerror or error}.")


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        _sync_folder(folder.parent)


def write_atomically(path: Path, content: bytes, writer: str = "") -> None:
    """Holders of the lock share one temporary name, so kills leave no litter. Others pass a `writer` of their own."""
    temporary = f"{path}{writer}.tmp"
    try:
        make_folder(path.parent)
        with open(temporary, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, path)
    except OSError as error:
        with suppress(OSError):
            os.unlink(temporary)
        raise failure("write", path, error) from error
    _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    # Windows and some file systems cannot. The rename has happened, so it must not be reported as failed.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise failure("remove", path, error) from error


def numbered_files(folder: Path) -> list[int]:
    try:
        names = os.listdir(folder)
    except FileNotFoundError:
        return []
    except OSError as error:
        raise failure("read", folder, error) from error
    stems = (name.removesuffix(".json") for name in names if name.endswith(".json"))
    return sorted({int(stem) for stem in stems if stem.isascii() and stem.isdigit()})
