"""Everything in a home that cannot be worked out again, as one zip file."""

import re
import time
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO

from scorekeeper.core.errors import StoreError
from scorekeeper.store.files.disk import content_of, file_names
from scorekeeper.store.folder.game_files import files_in_copied_folders, is_in_copied_folder
from scorekeeper.store.home import Home

KEEPSAKES = ("damaged/", "replaced/")
# A game moves from live/ to archive/, and its players are enrolled first. Read in this order with no lock, a
# game that is saved meanwhile is still in the backup, with its players, and the counter expects no other.
_PARTS = ("counter", "live/", "archive/", "players", "houses", *KEEPSAKES)


def is_data_file(name: str) -> bool:
    """Whether a path within a home, written with slashes, belongs in a backup."""
    parts = name.split("/")
    if name.endswith(".tmp") or any(not part or part.startswith(".") or re.search(r"[\\:]", part) for part in parts):
        return False
    if name.startswith(KEEPSAKES) or is_in_copied_folder(name):
        return True
    return name.startswith(_PARTS) and ".json" in name and len(parts) == (2 if parts[0] in ("live", "archive") else 1)


def data_files(folder: Path) -> list[Path]:
    return [path for part in _PARTS for path in _files_of(folder, part)]


def _files_of(folder: Path, part: str) -> Iterator[Path]:
    if part in KEEPSAKES:
        paths = sorted(path for path in (folder / part).rglob("*") if path.is_file())
    elif part.endswith("/"):
        paths = [folder / part / name for name in file_names(folder / part)]
        paths += [path for path in files_in_copied_folders(folder) if path.parent.name.startswith(part[:-1])]
    else:
        paths = [folder / name for name in file_names(folder) if name.startswith(part)]
    return (path for path in paths if is_data_file(path.relative_to(folder).as_posix()))


def write_backup(home: Home, file: IO[bytes], progress: Callable[[float], None]) -> None:
    """Files go in as they are, damaged ones too. One that cannot be read at all is noted in the home."""
    total, done = len(data_files(home.folder)), 0
    with zipfile.ZipFile(file, "w") as archive:
        for path in (path for part in _PARTS for path in _files_of(home.folder, part)):
            try:
                content = content_of(path)
            except StoreError as error:
                home.unread[path] = str(error)
                continue
            if content is not None:
                member = zipfile.ZipInfo(path.relative_to(home.folder).as_posix(), time.localtime()[:6])
                member.external_attr = 0o644 << 16
                archive.writestr(member, content, zipfile.ZIP_DEFLATED)
            done += 1
            progress(done / max(total, done))
