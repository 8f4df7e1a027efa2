"""Where each game's document is: in its own live file, or on a shard of the archive.

Every save goes to the live file. Archiving a game that is over is only tidying up: it can fail or be cut short
at any step and be done again. Where both hold a game of one number, `standing_of` says which counts.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from pathlib import Path

from scorekeeper.core.errors import ScorekeeperError, StoreError
from scorekeeper.core.report import Json
from scorekeeper.play.record import new_id
from scorekeeper.store.files import database
from scorekeeper.store.files.disk import file_names, move
from scorekeeper.store.files.documents import TableName, stored_from
from scorekeeper.store.home import Home
from scorekeeper.store.versions.relation import Relation, descends, kinship

SHARD_SIZE = 250
LIVE_NAME, SHARD_NAME = r"([1-9][0-9]{0,8})\.json", r"([0-9]{4}|[1-9][0-9]{4,6})\.json"


def shard_of(number: int) -> int:
    return number // SHARD_SIZE


def numbers_on(shard: int) -> tuple[int, int]:
    """The first and the last."""
    return shard * SHARD_SIZE, (shard + 1) * SHARD_SIZE - 1


def reaches(run: Sequence[int], shard: int) -> bool:
    """Whether any of a run of numbers, given by its first and last, belongs on a shard."""
    return shard_of(run[0]) <= shard <= shard_of(run[1])


def room_after(number: int) -> int:
    """How many of the games after this one go on one shard."""
    return SHARD_SIZE - (number + 1) % SHARD_SIZE


def numbered(names: Iterable[str], pattern: str) -> list[int]:
    return sorted(int(match[1]) for name in names if (match := re.fullmatch(pattern, name)))


def is_copy(name: str, pattern: str) -> bool:
    """Whether a file beside those that match the pattern is a copy of one, as a sync tool or a person names it."""
    if re.fullmatch(pattern, name) or name.startswith(".") or name.endswith(".tmp"):
        return False
    return name.endswith(".json") or "conflict" in name.lower()


def is_in_copied_folder(name: str) -> bool:
    """Whether a path within a home is a file of games in a folder that a sync tool doubled, as `archive (1)`."""
    return bool(re.fullmatch(r"(archive|live) [(0-9][^/]*/[0-9][^/]*\.json", name))


def files_in_copied_folders(home: Path) -> list[Path]:
    return [path for path in sorted(home.glob("* */*")) if is_in_copied_folder(path.relative_to(home).as_posix())]


class LiveStanding(Enum):
    """How a live file stands to the archive's game of the same number."""

    CURRENT = auto()
    STALE = auto()  # the archive has this version, or a later one
    RIVAL = auto()  # it is another game, or a version that has parted from the archive's


def standing_of(live: Json, archived: Json | None) -> LiveStanding:
    if archived is None:
        return LiveStanding.CURRENT
    if live["uid"] == archived["uid"] and descends(live["lineage"], archived["lineage"]):
        return LiveStanding.CURRENT
    if live["uid"] == archived["uid"] and descends(archived["lineage"], live["lineage"]):
        return LiveStanding.STALE
    try:
        kin = kinship(stored_from(0, live, {}), stored_from(0, archived, {}))
    except ScorekeeperError:  # one of them does not replay
        return LiveStanding.RIVAL
    if kin is Relation.LATER:
        return LiveStanding.CURRENT
    return LiveStanding.STALE if kin in (Relation.SAME, Relation.EARLIER) else LiveStanding.RIVAL


class Misnamed(StoreError):
    """A whole file of games, under the name of another."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} holds games that belong elsewhere; `scorekeeper doctor --repair` takes them in.")


class GameFiles:
    """The live files and the archive. A shard is one file of the archive, with a run of games by number."""

    def __init__(self, home: Home) -> None:
        self.home = home

    def live_path(self, number: int) -> Path:
        return self.home.live / f"{number}.json"

    def shard_path(self, shard: int) -> Path:
        return self.home.archive / f"{shard:04}.json"

    def live_numbers(self) -> list[int]:
        return numbered(file_names(self.home.live), LIVE_NAME)

    def archived_shards(self) -> list[int]:
        return numbered(file_names(self.home.archive), SHARD_NAME)

    def copies(self) -> list[Path]:
        """The conflict copies of files of games."""
        folders = {self.home.archive: SHARD_NAME, self.home.live: LIVE_NAME}
        beside = [folder / name for folder, own in folders.items() for name in file_names(folder) if is_copy(name, own)]
        return beside + files_in_copied_folders(self.home.folder)

    def make_copy_of(self, path: Path) -> Path:
        """Rename a file of games as a conflict copy, which frees its name and loses nothing."""
        move(path, copy := path.with_stem(f"{path.stem} (copy {new_id()[:8]})"))
        return copy

    def read_live(self, number: int) -> Json | None:
        documents = database.read(self.live_path(number), TableName.GAMES)
        if documents.keys() - {number}:
            raise Misnamed(self.live_path(number))
        return documents.get(number)

    def read_shard(self, shard: int) -> dict[int, Json]:
        documents = database.read(self.shard_path(shard), TableName.GAMES)
        if set(map(shard_of, documents)) - {shard}:
            raise Misnamed(self.shard_path(shard))
        return documents

    def live_files(self) -> dict[int, Json]:
        """Read these before the archive, and a game that is archived meanwhile is still seen."""
        documents = {}
        for number in self.live_numbers():
            try:
                if document := self.read_live(number):
                    documents[number] = document
            except StoreError as error:
                self.home.unread[self.live_path(number)] = str(error)
        return documents

    def archived(self, shard: int) -> dict[int, Json]:
        """A shard's games; of a damaged one, those that are intact."""
        path = self.shard_path(shard)
        self.home.unread.pop(path, None)
        try:
            return self.read_shard(shard)
        except StoreError as error:
            self.home.unread[path] = str(error)
            intact = error.contents.intact if isinstance(error, database.Damaged) else {}
            return {number: document for number, document in intact.items() if shard_of(number) == shard}

    def on_shard(self, shard: int, live: Mapping[int, Json]) -> dict[int, Json]:
        """The games of one shard as they now are, given the live games that are current."""
        return self.archived(shard) | {number: game for number, game in live.items() if shard_of(number) == shard}

    def is_current(self, number: int, live: Json, archived: Json | None) -> bool:
        """Whether a live file is the game of its number. A rival is noted, since it is being left out."""
        standing = standing_of(live, archived)
        if standing is LiveStanding.RIVAL:
            self.home.gaps[self.live_path(number)] = (
                f"{self.live_path(number)} is not the game {number} that the archive holds, and is left out; "
                "`scorekeeper doctor --repair` keeps both."
            )
        return standing is LiveStanding.CURRENT

    def find(self, number: int) -> Json | None:
        live, archived = self.read_live(number), self.archived(shard_of(number)).get(number)
        if live and self.is_current(number, live, archived):
            return live
        if archived is None and (why := self.home.unread.pop(self.shard_path(shard_of(number)), None)):
            raise StoreError(why)
        return archived

    def highest_number(self, cautious: bool) -> int:
        """The highest number in any file. If `cautious`, an unreadable shard is taken to be full."""
        numbers = [0, *self.live_numbers()]
        for shard in self.archived_shards()[-1:]:
            numbers += self.archived(shard)
            if cautious and self.shard_path(shard) in self.home.unread:
                numbers.append(numbers_on(shard)[1])
        return max(numbers)
