"""Reading another data folder, a backup of one, or some of its files. Nothing in it is ever written to."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError, ScorekeeperError, StoreError, shown
from scorekeeper.core.report import Json
from scorekeeper.core.spelling import tidy
from scorekeeper.play.replay import Replay
from scorekeeper.store import backup
from scorekeeper.store.files.database import FileRead
from scorekeeper.store.files.disk import content_of, size_of
from scorekeeper.store.files.documents import TableName, player_from, stored_from
from scorekeeper.store.files.file_format import Damage, NewerFormat, table_in
from scorekeeper.store.folder.counter import CounterState
from scorekeeper.store.folder.game_files import GameFiles, LiveStanding, Shard, numbers_in
from scorekeeper.store.folder.number_ranges import games_named, ranges_of
from scorekeeper.store.home import Home
from scorekeeper.store.merging.people import merged_roster
from scorekeeper.store.merging.settling import ImportPolicy
from scorekeeper.store.queries import GameQueries
from scorekeeper.store.stored_game import Player, StoredGame
from scorekeeper.store.versions.relation import Relation, covers, relation_of

Loader = Callable[[], bytes | None]  # raises StoreError


class Loss(NamedTuple):
    """Something in the other home that cannot come in. It stops an import, unless bad games are to be skipped."""

    message: str
    games: int = 0
    is_unreadable: bool = False  # a whole file, so that nothing shows what it holds


class Remark(NamedTuple):
    """Something worth saying of the other home that stops nothing."""

    message: str


class _ListedFiles:
    """A FileSource for files that are known by their paths within a home."""

    def __init__(self, files: Mapping[str, Loader]) -> None:
        self._files = files
        self._names: dict[str, set[str]] = defaultdict(set)
        for name in files:
            parts = name.split("/")
            for depth, part in enumerate(parts[:2]):  # games are never deeper
                self._names["/".join(parts[:depth]) or "."].add(part)

    def names(self, folder: Path) -> list[str]:
        return sorted(self._names.get(folder.as_posix(), ()))

    def is_folder(self, path: Path) -> bool:
        return path.as_posix() in self._names

    def content(self, path: Path) -> bytes | None:
        load = self._files.get(path.as_posix())
        content = load() if load else None
        if content and content.count(b"{") + content.count(b"[") > limits.JSON_CONTAINERS:
            raise StoreError(f"{path.as_posix()} has over {limits.JSON_CONTAINERS:,} lists and objects.")
        return content


class OtherHome:
    """Unlike a query, an import also takes what was edited by hand, misnamed or left as a conflict copy."""

    def __init__(self, files: Mapping[str, Loader], whole: bool = True) -> None:
        self._loaders = files
        self._home = Home(Path(), source=_ListedFiles(files))
        self._files = GameFiles(self._home)
        self.whole = whole  # so its games keep their numbers where they can, and all its players come

    def players(self) -> tuple[dict[str, Player], list[Loss | Remark]]:
        players: dict[str, Player] = {}
        files = self._tables(TableName.PLAYERS)
        for file in files:
            listed = {document["id"]: player_from(document) for document in file.contents.usable.values()}
            players = merged_roster(players, listed, ImportPolicy.UPDATE)
        return players, [finding for file in files for finding in _findings(file, of_games=False)]

    def houses(self) -> tuple[dict[str, Json], list[Loss | Remark]]:
        """By tidied name. Of two with one name, the one that was saved later."""
        houses: dict[str, Json] = {}
        files = self._tables(TableName.HOUSES)
        for house in (house for file in files for house in file.contents.usable.values()):
            name = tidy(house["name"])
            houses[name] = max(houses.get(name, house), house, key=lambda version: int(version["saved"]))
        return houses, [finding for file in files for finding in _findings(file, of_games=False)]

    def _tables(self, table: TableName) -> list[FileRead]:
        """The file itself, and then its conflict copies."""
        return [self._home.read(Path(name), table) for name in sorted(self._loaders, key=len) if name.startswith(table)]

    def set_aside(self) -> Iterator[tuple[str, bytes] | Remark]:
        """The files that repairs and imports had set aside there, each with its path within a home."""
        for name, load in self._loaders.items():
            if not name.startswith(backup.SET_ASIDE):
                continue
            parts = name.split("/")
            if len(parts) > limits.FOLDER_DEPTH or any(len(part.encode()) > limits.FILE_NAME_BYTES for part in parts):
                yield Remark(f"Passed over {shown(name, 80)}, whose name is too long or too deep in folders.")
                continue
            try:
                if (content := load()) is not None:
                    yield name, content
            except StoreError as error:
                yield Remark(f"Passed over a file that had been set aside: {error}")

    def games(self, progress: Callable[[float], None]) -> Iterator[StoredGame | Loss | Remark]:
        """Each is replayed, and has the names saved in it. They come by number, and then those of conflict copies."""
        for found in self.documents(progress):
            if isinstance(found, Loss | Remark):
                yield found
                continue
            number, document = found
            try:
                game = stored_from(number, document, {})
                yield game._replace(outcome=Replay.of(game.record).outcome())
            except ScorekeeperError as error:
                yield Loss(f"Game {number} does not replay: {error}", games=1)

    def documents(self, progress: Callable[[float], None]) -> Iterator[tuple[int, Json] | Loss | Remark]:
        numbers, strays, all_read = [], [], True
        for shard in self._files.shards(progress=progress):
            findings = [finding for file in shard.files for finding in _findings(file, of_games=True)]
            all_read &= not any(isinstance(finding, Loss) for finding in findings)
            yield from findings
            games, others = _offered_by(shard)
            numbers += [*games, *(number for number, _ in others)]
            strays += others
            yield from sorted(games.items())
        yield from strays  # after the others, so that they take no number from a game that has it by right
        for path in self._files.conflict_copies():
            file = self._home.read(path, TableName.GAMES)
            yield from _findings(file, of_games=True)
            numbers += file.contents.usable
            yield from sorted(file.contents.usable.items())
        for counter in self._home.read(self._home.counter, TableName.COUNTER).documents.values() if all_read else ():
            if missing := CounterState(**counter).missing(ranges_of(numbers), self._files.archived_shards()):
                yield Remark(f"This may leave games out: its own {games_named(missing)} could not be found.")


def _offered_by(shard: Shard) -> tuple[dict[int, Json], list[tuple[int, Json]]]:
    """The games under their own numbers, and any others that the shard's files hold."""
    games, others = shard.games, list(shard.live_games(LiveStanding.RIVAL).items())
    for file in shard.files:
        for number, document in file.contents.usable.items():
            if number in file.documents:
                continue
            if number in games or number not in numbers_in(shard.number):
                others.append((number, document))
            else:
                games[number] = document
    return games, others


def _findings(file: FileRead, of_games: bool) -> Iterator[Loss | Remark]:
    name, contents, what = file.path.as_posix(), file.contents, "game" if of_games else "entry"
    if isinstance(file.error, NewerFormat):
        raise InputError(str(file.error))  # the fault is in the input, and not in this home
    for key in contents.edited:
        yield Remark(f"{name}: {what} {key} was edited by hand, and is taken as it is.")
    for key, why in contents.lost.items():
        yield Loss(f"{name}: {what} {key} is lost: {why}.", games=int(of_games))
    if contents.damage not in (None, Damage.EDITED) and not contents.lost:
        yield Loss(f"{name} is damaged ({contents.damage}).")
    elif file.is_unreadable:
        yield Loss(str(file.error), is_unreadable=True)


def games_only_in(other: OtherHome, store: GameQueries) -> int:
    """How many of its games this store lacks, or has only an earlier or diverged version of."""
    here = defaultdict(list)
    for number, document in store.documents():
        here[document["uid"]].append((number, document["lineage"]))
    lacking = 0
    for found in other.documents(lambda share: None):
        if isinstance(found, Loss) and found.is_unreadable:
            raise StoreError(found.message)
        if isinstance(found, Loss | Remark):
            continue
        number, document = found
        versions = here[document["uid"]]
        if not any(covers(lineage, document["lineage"]) for _, lineage in versions):
            theirs, ours = stored_from(number, document, {}), (store.get(number) for number, _ in versions)
            if not any(game and relation_of(game, theirs) in (Relation.SAME, Relation.LATER) for game in ours):
                lacking += 1
    return lacking


def home_of_files(folder: Path, paths: Iterable[Path]) -> OtherHome:
    return OtherHome({path.relative_to(folder).as_posix(): partial(_file_content, path) for path in paths})


def home_in_folder(folder: Path) -> OtherHome:
    """A data folder, or its live or archive folder."""
    folder = Path(os.path.abspath(folder))
    try:
        paths = list(backup.data_files(Home(folder)))
        if not paths and folder.name in ("live", "archive"):
            beside = backup.data_files(Home(folder.parent))
            paths = [path for path in beside if path.parent == folder or path.stem == "players"]
            folder = folder.parent
    except StoreError as error:
        raise InputError(str(error)) from error
    if not paths:
        raise InputError(f"{folder} is a directory with no scorekeeper data; give a file, or a data folder.")
    return home_of_files(folder, paths)


def home_in_backup(file: IO[bytes]) -> OtherHome | None:
    """None for any other file."""
    file.seek(0)
    members = backup.members_of(file) if file.read(2) == b"PK" else None
    return None if members is None else OtherHome(members)


def home_in_file(file: IO[bytes], path: Path | None) -> OtherHome | None:
    """A backup, or one file of a home; None for any other file. `path` is None for standard input."""
    if home := home_in_backup(file):
        return home
    file.seek(0)
    if (table := table_in(file.read(4096))) is None:
        return None
    if table in (TableName.COUNTER, TableName.INDEX):
        raise InputError("That file of a data folder holds no games; give the folder itself.")

    def content() -> bytes:
        backup.check_size("The file", file.seek(0, os.SEEK_END))
        file.seek(0)
        return file.read()

    if table is not TableName.GAMES:
        return OtherHome({f"{table}.json": content})
    files: dict[str, Loader] = {"archive/the file.json": content}
    if path and path.absolute().parent.name in ("live", "archive"):
        files["players.json"] = partial(_file_content, path.absolute().parent.parent / "players.json")
    return OtherHome(files, whole=False)


def _file_content(path: Path) -> bytes | None:
    backup.check_size(path, size_of(path))
    return content_of(path)
