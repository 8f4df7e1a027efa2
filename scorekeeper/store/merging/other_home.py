"""Reading another home, a backup of one, or some of its files. Nothing in it is ever written to."""

import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError, ScorekeeperError, StoreError
from scorekeeper.core.report import Json
from scorekeeper.core.spelling import tidy
from scorekeeper.formats.found import Problem
from scorekeeper.play.replay import Replay
from scorekeeper.store.backup import KEEPSAKES, data_files, is_data_file
from scorekeeper.store.files.disk import content_of
from scorekeeper.store.files.documents import TableName, player_from, stored_from
from scorekeeper.store.files.file_format import Damage, decoded, table_in
from scorekeeper.store.folder.counter import CounterState
from scorekeeper.store.folder.game_files import (
    LIVE_NAME,
    SHARD_NAME,
    LiveStanding,
    is_copy,
    is_in_copied_folder,
    numbered,
    shard_of,
    standing_of,
)
from scorekeeper.store.folder.number_ranges import games_named, ranges_of
from scorekeeper.store.merging.people import merged_roster
from scorekeeper.store.merging.settling import ImportPolicy
from scorekeeper.store.stored_game import Player, StoredGame

Loader = Callable[[], bytes | None]
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, OSError, ValueError)


class OtherHome:
    """The files of a home, by their paths within it."""

    def __init__(self, files: Mapping[str, Loader], whole: bool = True) -> None:
        self._files = files
        self.whole = whole  # so its games keep their numbers where they can, and all its players come
        self.problems: list[Problem] = []
        self.remarks: list[str] = []
        self.unusable_games = 0

    def players(self) -> dict[str, Player]:
        players: dict[str, Player] = {}
        for documents in self._tables(TableName.PLAYERS):
            listed = {document["id"]: player_from(document) for document in documents.values()}
            players = merged_roster(players, listed, ImportPolicy.UPDATE)
        return players

    def houses(self) -> dict[str, Json]:
        """By tidied name; of two alike, the one saved later."""
        houses: dict[str, Json] = {}
        for documents in self._tables(TableName.HOUSES):
            for house in documents.values():
                name = tidy(house["name"])
                houses[name] = max(houses.get(name, house), house, key=lambda own: int(own["saved"]))
        return houses

    def keepsakes(self) -> Iterator[tuple[str, bytes]]:
        """What repairs and imports had set aside there."""
        for name, load in self._files.items():
            if name.startswith(KEEPSAKES) and (content := load()) is not None:
                yield name, content

    def games(self, progress: Callable[[float], None]) -> Iterator[StoredGame]:
        """Under the names saved in them. They come by number, and then those of conflict copies."""
        numbers = []
        for name, number, document in self._game_documents(progress):
            numbers.append(number)
            try:
                game = stored_from(number, document, {})
                yield game._replace(outcome=Replay.of(game.record).outcome())
            except ScorekeeperError as error:
                self.unusable_games += 1
                self.problems.append(Problem(0, f"{name}: game {number} does not replay: {error}"))
        for counter in () if self.problems else self._counter():
            if missing := counter.missing(ranges_of(numbers), numbered(self._names_in("archive"), SHARD_NAME)):
                self.remarks.append(f"This may leave games out: its own {games_named(missing)} could not be found.")

    def _game_documents(self, progress: Callable[[float], None]) -> Iterator[tuple[str, int, Json]]:
        live: dict[int, Json] = {}
        rivals: list[tuple[str, int, Json]] = []
        for own in numbered(self._names_in("live"), LIVE_NAME):
            documents = self._usable(name := f"live/{own}.json", TableName.GAMES)
            live |= {own: documents.pop(own)} if own in documents else {}
            rivals += [(name, number, document) for number, document in documents.items()]
        shards = sorted({*numbered(self._names_in("archive"), SHARD_NAME), *map(shard_of, live)})
        for done, shard in enumerate(shards, 1):
            archived = self._usable(name := f"archive/{shard:04}.json", TableName.GAMES)
            for number in sorted({*archived, *(own for own in live if shard_of(own) == shard)}):
                standing = standing_of(live[number], archived.get(number)) if number in live else None
                if standing is LiveStanding.CURRENT:
                    yield f"live/{number}.json", number, live[number]
                    continue
                yield name, number, archived[number]
                if standing is LiveStanding.RIVAL:
                    rivals.append((f"live/{number}.json", number, live[number]))
            progress(done / len(shards))
        yield from rivals
        for name in self._copies():
            yield from ((name, *game) for game in sorted(self._usable(name, TableName.GAMES).items()))

    def _copies(self) -> Iterator[str]:
        for folder, pattern in (("archive", SHARD_NAME), ("live", LIVE_NAME)):
            yield from (f"{folder}/{own}" for own in self._names_in(folder) if is_copy(own, pattern))
        yield from filter(is_in_copied_folder, self._files)

    def _names_in(self, folder: str) -> list[str]:
        return [name.removeprefix(f"{folder}/") for name in self._files if name.startswith(f"{folder}/")]

    def _tables(self, table: TableName) -> Iterator[dict[int, Json]]:
        """The file itself, and then its conflict copies."""
        return (self._usable(name, table) for name in sorted(self._files, key=len) if name.startswith(table))

    def _counter(self) -> list[CounterState]:
        content = self._files["counter.json"]() if "counter.json" in self._files else None
        intact = decoded(content, TableName.COUNTER, "counter.json").intact if content else {}
        return [CounterState(**document) for document in intact.values()]

    def _usable(self, name: str, table: TableName) -> dict[int, Json]:
        content = self._files[name]() if name in self._files else None
        if content is None:
            return {}
        try:
            contents = decoded(content, table, name)
        except StoreError as error:  # it is newer, which is a fault of the input and not of this home
            raise InputError(str(error)) from error
        what = "game" if table is TableName.GAMES else "entry"
        self.remarks += [f"{name}: {what} {key} was edited by hand, and is taken as it is." for key in contents.edited]
        self.problems += [Problem(0, f"{name}: {what} {key} is lost: {why}.") for key, why in contents.lost.items()]
        self.unusable_games += len(contents.lost) if table is TableName.GAMES else 0
        if contents.damage not in (None, Damage.EDITED) and not contents.lost:
            self.problems.append(Problem(0, f"{name} is damaged ({contents.damage})."))
        return contents.usable


def home_of_files(folder: Path, paths: Iterable[Path]) -> OtherHome:
    return OtherHome({path.relative_to(folder).as_posix(): partial(_file_content, path) for path in paths})


def home_in_folder(folder: Path) -> OtherHome:
    """A data folder, or its live or archive folder."""
    folder = Path(os.path.abspath(folder))
    try:
        paths = data_files(folder)
        if not paths and folder.name in ("live", "archive"):
            paths = [path for path in data_files(folder.parent) if path.parent == folder or path.stem == "players"]
            folder = folder.parent
    except StoreError as error:
        raise InputError(str(error)) from error
    if not paths:
        raise InputError(f"{folder} is a directory with no scorekeeper data; give a file, or a data folder.")
    return home_of_files(folder, paths)


def home_in_file(file: IO[bytes], path: Path | None) -> OtherHome | None:
    """A backup, or one file of a home; None for any other file. `path` is where it is, if it is anywhere."""
    file.seek(0)
    head = file.read(4096)
    if head.startswith(b"PK"):
        return _home_in_zip(file, head)
    if (table := table_in(head)) is None:
        return None
    content = head + file.read()
    if table in (TableName.COUNTER, TableName.INDEX):
        raise InputError("That file of a data folder holds no games; give the folder itself.")
    if table is not TableName.GAMES:
        return OtherHome({f"{table}.json": lambda: content})
    files: dict[str, Loader] = {"archive/the file.json": lambda: content}
    if path and path.absolute().parent.name in ("live", "archive"):
        files["players.json"] = partial(_file_content, path.absolute().parent.parent / "players.json")
    return OtherHome(files, whole=False)


def _home_in_zip(file: IO[bytes], head: bytes) -> OtherHome | None:
    try:
        archive = zipfile.ZipFile(file)
    except _ZIP_FAULTS as error:
        if re.search(rb"(counter|players|houses|archive/[0-9]+|live/[0-9]+)\.json", head[:100]):
            raise InputError("This backup is cut short or damaged; copy it again from where it was made.") from error
        return None
    members = {member.filename.replace("\\", "/"): member for member in archive.infolist() if not member.is_dir()}
    if not any(map(is_data_file, members)):  # someone zipped the folder itself
        members = {str(PurePosixPath(*PurePosixPath(name).parts[1:])): own for name, own in members.items()}
    files = {name: partial(_member_content, archive, own) for name, own in members.items() if is_data_file(name)}
    return OtherHome(files) if files or not archive.infolist() else None


def _member_content(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.file_size > limits.FILE_BYTES:
        raise InputError(f"A file in the backup is too large; the limit is {limits.FILE_BYTES >> 20} MB.")
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except _ZIP_FAULTS:
        return b"damaged in the zip file"  # so it is named like any damaged file, and the rest can still come in


def _file_content(path: Path) -> bytes | None:
    try:
        return content_of(path)
    except StoreError as error:
        raise InputError(str(error)) from error
