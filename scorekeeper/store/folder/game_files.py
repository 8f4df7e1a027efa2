"""The reader of a data folder's games. Queries, `doctor` and `import` all use it.

A game is in a live file of its own, or in a shard of the archive. Every save goes to the live file. Archiving a
game that is over is only tidying up, so it can fail at any step and be done again. Where both places hold a game
of one number, `standing_of` says which counts.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from scorekeeper.core.errors import ScorekeeperError, StoreError
from scorekeeper.core.report import Json
from scorekeeper.play.record import new_id
from scorekeeper.store.files.database import FileRead
from scorekeeper.store.files.disk import move
from scorekeeper.store.files.documents import TableName, stored_from
from scorekeeper.store.home import Finding, Home
from scorekeeper.store.versions.relation import Relation, descends, relation_of

SHARD_SIZE = 250
LIVE_NAME, SHARD_NAME = r"([1-9][0-9]{0,8})\.json", r"([0-9]{4}|[1-9][0-9]{4,6})\.json"
_COPIED_FOLDER = r"(archive|live) [(0-9][^/]*"  # as a sync tool names it: `archive (1)`


def shard_of(number: int) -> int:
    return number // SHARD_SIZE


def numbers_in(shard: int) -> range:
    return range(shard * SHARD_SIZE, (shard + 1) * SHARD_SIZE)


def reaches(run: Sequence[int], shard: int) -> bool:
    """Whether any of a run of numbers, given by its first and last, belongs in a shard."""
    return shard_of(run[0]) <= shard <= shard_of(run[1])


def room_after(number: int) -> int:
    """How many of the games after this one go in one shard."""
    return SHARD_SIZE - (number + 1) % SHARD_SIZE


def numbered(names: Iterable[str], pattern: str) -> list[int]:
    return sorted(int(match[1]) for name in names if (match := re.fullmatch(pattern, name)))


def is_conflict_copy(name: str, pattern: str) -> bool:
    """Whether a file beside those that match the pattern is a copy of one, as a sync tool or a person names it."""
    if re.fullmatch(pattern, name) or name.startswith(".") or name.endswith(".tmp"):
        return False
    return name.endswith(".json") or "conflict" in name.lower()


def is_in_copied_folder(name: str) -> bool:
    """Whether a path within a home, written with slashes, is a file of games in a conflict copy of a folder."""
    return bool(re.fullmatch(rf"{_COPIED_FOLDER}/[0-9][^/]*\.json", name))


class LiveStanding(Enum):
    """How a live file stands to the archive's game of the same number."""

    CURRENT = auto()
    STALE = auto()  # the archive has this version, or a later one
    RIVAL = auto()  # it is another game, or a version that has diverged from the archive's


def standing_of(live: Json, archived: Json | None) -> LiveStanding:
    if archived is None:
        return LiveStanding.CURRENT
    if live["uid"] == archived["uid"] and descends(live["lineage"], archived["lineage"]):
        return LiveStanding.CURRENT
    if live["uid"] == archived["uid"] and descends(archived["lineage"], live["lineage"]):
        return LiveStanding.STALE
    try:
        relation = relation_of(stored_from(0, live, {}), stored_from(0, archived, {}))
    except ScorekeeperError:  # one of them does not replay, so both are kept for `doctor`
        return LiveStanding.RIVAL
    if relation is Relation.LATER:
        return LiveStanding.CURRENT
    return LiveStanding.STALE if relation in (Relation.SAME, Relation.EARLIER) else LiveStanding.RIVAL


class Shard(NamedTuple):
    """What a data folder holds under one shard's game numbers."""

    number: int
    archive: FileRead
    live: dict[int, FileRead]  # by game number
    standings: dict[int, LiveStanding]  # of each live file that could be read

    @property
    def files(self) -> list[FileRead]:
        return [*self.live.values(), self.archive]

    def live_games(self, standing: LiveStanding) -> dict[int, Json]:
        numbers = (number for number in self.standings if self.standings[number] is standing)
        return {number: self.live[number].documents[number] for number in numbers}

    @property
    def games(self) -> dict[int, Json]:
        """The game that counts under each number."""
        return self.archive.documents | self.live_games(LiveStanding.CURRENT)

    @property
    def findings(self) -> list[Finding]:
        """Why `games` may lack some."""
        found = [unusable(file) for file in self.files if file.error]
        for number in self.live_games(LiveStanding.RIVAL):
            path = self.live[number].path
            message = f"{path} is not the game {number} that the archive holds, and is left out"
            found.append(Finding(path, f"{message}; `scorekeeper doctor --repair` keeps both.", hides_games=True))
        return found


def unusable(file: FileRead) -> Finding:
    """The finding for a file of games that has an error."""
    return Finding(file.path, str(file.error), hides_games=True)


class GameFiles:
    """The live files and the archive. A shard is one file of the archive, with a run of games by number."""

    def __init__(self, home: Home) -> None:
        self.home = home

    def live_path(self, number: int) -> Path:
        return self.home.live / f"{number}.json"

    def shard_path(self, shard: int) -> Path:
        return self.home.archive / f"{shard:04}.json"

    def live_numbers(self) -> list[int]:
        return numbered(self.home.source.names(self.home.live), LIVE_NAME)

    def archived_shards(self) -> list[int]:
        return numbered(self.home.source.names(self.home.archive), SHARD_NAME)

    def conflict_copies(self) -> list[Path]:
        """Of files of games, and the files in conflict copies of their folders."""
        home, names = self.home, self.home.source.names
        copies = [home.archive / name for name in names(home.archive) if is_conflict_copy(name, SHARD_NAME)]
        copies += [home.live / name for name in names(home.live) if is_conflict_copy(name, LIVE_NAME)]
        for folder in (home.folder / name for name in names(home.folder) if re.fullmatch(_COPIED_FOLDER, name)):
            if home.source.is_folder(folder):
                copies += [folder / name for name in names(folder) if is_in_copied_folder(f"{folder.name}/{name}")]
        return copies

    def rename_as_copy(self, path: Path) -> Path:
        """Make a conflict copy of a file of games, which frees its name and loses nothing."""
        move(path, copy := path.with_stem(f"{path.stem} (copy {new_id()[:8]})"))
        return copy

    def live_file(self, number: int) -> FileRead:
        file = self._read(self.live_path(number), range(number, number + 1))
        return file._replace(documents={}) if file.error else file

    def shard_file(self, shard: int) -> FileRead:
        return self._read(self.shard_path(shard), numbers_in(shard))

    def _read(self, path: Path, numbers: range) -> FileRead:
        file = self.home.read(path, TableName.GAMES)
        belonging = {number: game for number, game in file.documents.items() if number in numbers}
        if len(belonging) == len(file.documents):
            return file
        error = StoreError(f"{path} holds games that belong elsewhere; `scorekeeper doctor --repair` takes them in.")
        return file._replace(documents=belonging, error=file.error or error)

    def live_files(self) -> dict[int, FileRead]:
        """Read these before the archive, and a game that is archived meanwhile is still seen."""
        return {number: self.live_file(number) for number in self.live_numbers()}

    def shard(self, shard: int, live_files: Mapping[int, FileRead]) -> Shard:
        archive = self.shard_file(shard)
        live = {number: live_files[number] for number in numbers_in(shard) if number in live_files}
        standings = {
            number: standing_of(file.documents[number], archive.documents.get(number))
            for number, file in live.items()
            if file.documents
        }
        return Shard(shard, archive, live, standings)

    def shards(
        self, backwards: bool = False, progress: Callable[[float], None] = lambda share: None
    ) -> Iterator[Shard]:
        """The whole folder, with one shard in memory at a time."""
        live = self.live_files()
        shards = sorted({*self.archived_shards(), *map(shard_of, live)}, reverse=backwards)
        for done, shard in enumerate(shards, 1):
            yield self.shard(shard, live)
            progress(done / len(shards))

    def archived(self, shard: int) -> FileRead:
        """A shard's file for a query, which makes do with the intact games of a damaged one."""
        file = self.shard_file(shard)
        if file.error:
            self.home.warn(unusable(file))
        return file

    def find(self, number: int) -> Json | None:
        """The game of this number. It is an error if it may be in a file that cannot be used."""
        live = self.live_file(number)
        live.whole()
        shard = self.shard(shard_of(number), {number: live})
        if number not in shard.games:
            shard.archive.whole()
        for finding in shard.findings:
            self.home.warn(finding)
        return shard.games.get(number)

    def highest_number(self, cautious: bool) -> int:
        """The highest number in any file. If `cautious`, a shard that cannot be read is taken to be full."""
        numbers = [0, *self.live_numbers()]
        for shard in self.archived_shards()[-1:]:
            file = self.archived(shard)
            numbers += numbers_in(shard) if cautious and file.error else file.documents
        return max(numbers)
