"""A backup is a zip file of everything in a data folder that cannot be worked out again."""

import re
import time
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import IO

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError, StoreError, shown
from scorekeeper.store.files.disk import content_of
from scorekeeper.store.folder.game_files import GameFiles, is_in_copied_folder
from scorekeeper.store.home import Finding, Home

SET_ASIDE = ("damaged/", "replaced/")
_DATA = ("counter", "live/", "archive/", "players", "houses")
_ZIP_DATES = (1980, 1, 1, 0, 0, 0), (2107, 12, 31, 0, 0, 0)  # the first and last that the format can hold
_ENCRYPTED = 1  # a bit in a member's flags


def is_data_file(name: str) -> bool:
    """Whether a path within a home, written with slashes, belongs in a backup."""
    parts = name.split("/")
    if name.endswith(".tmp") or any(not part or part.startswith(".") or re.search(r"[\\:]", part) for part in parts):
        return False
    if name.startswith(SET_ASIDE) or is_in_copied_folder(name):
        return True
    return name.startswith(_DATA) and ".json" in name and len(parts) == (2 if parts[0] in ("live", "archive") else 1)


def data_files(home: Home) -> Iterator[Path]:
    """Each folder is listed only when it is reached, in an order that makes a backup safe with no lock.

    A game moves from live/ to archive/, and its players are stored before it. So a game that is saved meanwhile
    is still in the backup, with its players, and the counter expects no other.
    """

    def paths() -> Iterator[Path]:
        names = home.source.names
        yield from (home.folder / name for name in names(home.folder) if name.startswith("counter"))
        for folder in (home.live, home.archive):
            yield from (folder / name for name in names(folder))
        yield from (path for path in GameFiles(home).conflict_copies() if path.parent not in (home.live, home.archive))
        yield from (home.folder / name for name in names(home.folder) if name.startswith(("players", "houses")))
        for folder in (home.damaged, home.replaced):
            yield from _files_under(home, folder, limits.FOLDER_DEPTH)

    return (path for path in paths() if is_data_file(path.relative_to(home.folder).as_posix()))


def _files_under(home: Home, folder: Path, depth: int) -> Iterator[Path]:
    """A folder that is too deep is given as if it were a file, so that reading it fails and names it."""
    for path in (folder / name for name in home.source.names(folder)):
        if depth > 1 and home.source.is_folder(path):
            yield from _files_under(home, path, depth - 1)
        else:
            yield path


def write_backup(home: Home, file: IO[bytes], progress: Callable[[float], None]) -> None:
    """Files go in as they are, damaged ones too. One that cannot be read at all is warned of."""
    total = sum(1 for _ in data_files(home))
    made = min(max(time.localtime()[:6], _ZIP_DATES[0]), _ZIP_DATES[1])
    with zipfile.ZipFile(file, "w") as archive:
        for done, path in enumerate(data_files(home), 1):
            try:
                content = content_of(path)
            except StoreError as error:
                home.warn(Finding(path, str(error), hides_games=path.parent != home.folder))
                continue
            if content is not None:
                member = zipfile.ZipInfo(path.relative_to(home.folder).as_posix(), made)
                member.external_attr = 0o644 << 16
                archive.writestr(member, content, zipfile.ZIP_DEFLATED)
            progress(done / max(total, done))


def members_of(file: IO[bytes]) -> dict[str, Callable[[], bytes]] | None:
    """The way to read each data file in a backup, by its path within the home. None for any other zip file."""
    try:
        archive = zipfile.ZipFile(file)
    except Exception as error:  # zipfile lets through whatever struct and the codecs raise
        file.seek(0)
        if re.search(rb"(counter|players|houses|archive/[0-9]+|live/[0-9]+)\.json", file.read(100)):
            raise InputError("This backup is cut short or damaged; copy it again from where it was made.") from error
        return None
    members = {member.filename.replace("\\", "/"): member for member in archive.infolist() if not member.is_dir()}
    if not any(map(is_data_file, members)):  # someone zipped the folder itself
        members = {name.partition("/")[2]: member for name, member in members.items()}
    members = {name: member for name, member in members.items() if is_data_file(name)}
    if archive.infolist() and not members:
        return None
    if any(member.flag_bits & _ENCRYPTED for member in members.values()):
        raise InputError("This backup has a password; unzip it, and import the folder.")
    if sum(member.file_size for member in members.values()) > limits.BACKUP_BYTES:
        largest = max(members, key=lambda name: members[name].file_size)
        raise InputError(
            f"This backup unpacks to over {limits.BACKUP_BYTES >> 30} GB, and its largest file is "
            f"{shown(largest, 80)}; unzip it, and import the folder."
        )
    return {name: partial(_unpacked, archive, name, member) for name, member in members.items()}


def check_size(name: object, size: int) -> None:
    """For a file of another home, which is read whole."""
    if size > limits.WHOLE_FILE_BYTES:
        raise StoreError(f"{name} is too large; a file of a data folder takes {limits.WHOLE_FILE_BYTES >> 20} MB.")


def _unpacked(archive: zipfile.ZipFile, name: str, member: zipfile.ZipInfo) -> bytes:
    check_size(name, member.file_size)
    # zipfile unpacks all that it reads of a bzip2 or LZMA member, whatever size that states, so it is fed little.
    step = 64 if member.compress_type in (zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA) else 2**20
    try:
        with archive.open(member) as file:
            if isinstance(file, zipfile.ZipExtFile):
                file.MIN_READ_SIZE = step
            return b"".join(iter(partial(file.read, step), b""))
    except NotImplementedError as error:
        raise StoreError(f"{name} is packed in a way that cannot be read; unzip it, and import the folder.") from error
    except Exception as error:  # each way of packing has errors of its own
        raise StoreError(f"{name} is damaged in the zip file.") from error
