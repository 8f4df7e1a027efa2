"""Checking every file and replaying every game; and mending what can be mended without losing anything."""

from collections import defaultdict
from collections.abc import Callable, Container, Mapping
from contextlib import nullcontext
from itertools import count
from pathlib import Path
from typing import NamedTuple

from scorekeeper.core.english import count as counted
from scorekeeper.core.english import series
from scorekeeper.core.errors import InputError, StoreError
from scorekeeper.core.names import name_key
from scorekeeper.core.report import Json
from scorekeeper.play.replay import Replay
from scorekeeper.store.files import database
from scorekeeper.store.files.database import FileRead
from scorekeeper.store.files.disk import content_of, remove, write_atomically
from scorekeeper.store.files.documents import TableName, game_document, stored_from
from scorekeeper.store.files.file_format import FileContents
from scorekeeper.store.folder.game_files import Shard, numbers_in, reaches, shard_of
from scorekeeper.store.folder.number_ranges import games_named, ranges_of, without
from scorekeeper.store.folder.replaced import Replaced
from scorekeeper.store.home import Home
from scorekeeper.store.merging import conflict_copies
from scorekeeper.store.merging.people import namesakes
from scorekeeper.store.merging.result import diverged_sentence
from scorekeeper.store.merging.settling import latest
from scorekeeper.store.store import Store
from scorekeeper.store.stored_game import Player

_DERIVED = (TableName.COUNTER, TableName.INDEX)


class Fault(NamedTuple):
    """One problem that `doctor` found."""

    file: str
    problem: str
    repair: str | None = None  # what was done about it


class Doctor:
    """One check of a home."""

    def __init__(self, folder: Path, repair: bool) -> None:
        self.faults: list[Fault] = []
        self.remarks: list[str] = []  # worth knowing, and no problem
        self.games: set[int] = set()
        self._home = Home(folder)  # which warns of nothing, since the faults say it all
        self._store = Store(self._home)
        self._repair = repair and folder.exists()
        self._replaced = Replaced(self._home)
        self._seen_players: dict[str, str] = {}
        self._dropped: set[int] = set()
        self._all_read = True  # whether every file of games could be read

    def run(self, progress: Callable[[float], None]) -> None:
        home, files = self._home, self._store.files
        with home.locked() if self._repair else nullcontext():
            self._check_counter()  # first, while damaged files still show which numbers were used
            self._check_file(home.houses, TableName.HOUSES)
            self._check_file(self._store.index.spans_path, TableName.INDEX)
            only_indexed = set(self._store.index.shards())
            for shard in files.shards(progress=progress):
                self._check_shard(shard, is_indexed=shard.number in only_indexed)
                only_indexed.discard(shard.number)
            for number in sorted(only_indexed):
                self._check_shard(files.shard(number, {}), is_indexed=True)
            self._check_players()
            self._check_conflict_copies()
            self._check_missing()
            if self._repair or not self.faults:
                self._check_duplicates()
                self._check_namesakes()
            if self._repair:
                self._store.archive_finished()

    def _found(self, path: Path, problem: str, mend: Callable[[], str]) -> None:
        self.faults.append(Fault(str(path), problem, mend() if self._repair else None))

    def _contents(self, file: FileRead) -> FileContents | None:
        """None if the file cannot be read or is from a newer version, so that it must be left alone."""
        if not file.is_unreadable:
            return file.contents
        self.faults.append(Fault(str(file.path), str(file.error).rstrip(".")))
        return None

    def _check_file(self, path: Path, table: TableName) -> dict[int, Json] | None:
        """The documents that can be used."""
        contents = self._contents(self._home.read(path, table))
        if contents is None or not contents.damage:
            return contents.intact if contents else None
        usable = {} if table in _DERIVED else dict(sorted(contents.usable.items()))
        problems = [str(contents.damage)]
        if table not in _DERIVED:
            problems += [f"{each['name']} was edited by hand, and can be kept" for each in contents.edited.values()]
            problems += [f"entry {key} is lost: {why}" for key, why in contents.lost.items()]
        self._found(path, "; ".join(problems), lambda: self._replace(path, table, usable))
        return usable

    def _replace(self, path: Path, table: TableName, documents: Mapping[int, Json]) -> str:
        """Copy the file aside, and only then put what is good in its place."""
        name = "-".join(path.relative_to(self._home.folder).parts)
        aside = next(place for number in count(1) if not (place := self._home.damaged / f"{name}.{number}").exists())
        if (content := content_of(path)) is None:
            raise StoreError(f"{path} went away during the repair; run it again.")
        write_atomically(aside, content)
        if not documents:
            remove(path)
            return f"set aside as {aside}"
        database.rewrite(path, table, documents)
        kept = (
            games_named(ranges_of(documents))
            if table is TableName.GAMES
            else counted(len(documents), "entry", "entries")
        )
        return f"set aside as {aside}, keeping {kept}"

    def _check_counter(self) -> None:
        state = self._store.counter.read()
        if self._check_file(self._home.counter, TableName.COUNTER) == {} and self._repair and state.highest:
            self._store.counter.write(state)

    def _check_games(self, file: FileRead, numbers: Container[int]) -> dict[int, Json] | None:
        """The games that can be kept, of a file that should hold only these numbers."""
        path, contents = file.path, self._contents(file)
        if contents is None:
            self._all_read = False
            return None
        if any(number not in numbers for number in contents.usable):
            problem = "it holds games that belong under another file's name"
            self._found(path, problem, lambda: f"renamed {self._store.files.rename_as_copy(path).name}")
            return None
        problems = [str(contents.damage)] if contents.damage else []
        problems += [f"game {number} was edited by hand, and still replays" for number in contents.edited]
        lost, replayed = dict(contents.lost), {}
        for number, document in sorted(contents.usable.items()):
            try:
                stored = stored_from(number, document, {})
                outcome = Replay.of(stored.record).outcome()
            except InputError as error:
                lost[number] = f"it does not replay: {str(error).rstrip('.')}"
                continue
            if not outcome.agrees_with(stored.outcome):
                problems.append(f"game {number} has totals that differ from its replay")
                document = game_document(stored._replace(outcome=outcome))
            replayed[number] = document
            self._seen_players.update(
                (key, name) for key, name in zip(stored.player_ids, stored.info.players, strict=True) if key
            )
        for why, dropped in _by_reason(lost).items():
            problems.append(f"{games_named(ranges_of(dropped))} cannot be kept ({why})")
        if problems:
            self._found(path, "; ".join(problems), lambda: self._replace(path, TableName.GAMES, replayed))
        self.games.update(replayed)
        self._dropped.update(lost)
        return replayed

    def _check_shard(self, shard: Shard, is_indexed: bool) -> None:
        for number, file in shard.live.items():
            self._check_games(file, [number])
        path, index = shard.archive.path, self._store.index
        is_absent = not index.stamp(shard.number)
        if is_absent and not is_indexed:  # it has only live games so far
            return
        documents = self._check_games(shard.archive, numbers_in(shard.number))
        self._check_file(index.summary_path(shard.number), TableName.INDEX)
        if documents is None:
            return
        # Where the counter shows which games are missing, `_check_missing` names them.
        if is_absent and not any(reaches(run, shard.number) for run in self._store.examine().missing):
            self._found(path, "it is missing, with its games", lambda: "no longer looked for")
        for wrong in index.mismatches(shard.number, documents):
            self._found(wrong, f"it does not match {path.name}", lambda: "rebuilt")
        if self._repair and path.exists():
            index.refresh(shard.number, documents)
        elif self._repair:
            remove(index.summary_path(shard.number))

    def _check_players(self) -> None:
        path, before = self._home.players, len(self.faults)
        documents = self._check_file(path, TableName.PLAYERS)
        if documents is None or (len(self.faults) > before and not self._repair):
            return
        spellings = {name_key(player["name"]): player["name"] for player in documents.values()}
        listed = {player["id"] for player in documents.values()}
        missing = [
            Player(key, spellings.setdefault(name_key(name), name))
            for key, name in self._seen_players.items()
            if key not in listed
        ]

        def mend() -> str:
            self._store.roster.put(missing)
            return "added under the names in their games"

        if missing:
            self._found(path, f"it lacks players who are in games: {series(each.name for each in missing[:20])}", mend)

    def _check_conflict_copies(self) -> None:
        found = conflict_copies.found_in(self._store)
        done: Mapping[Path, str] = {}
        if found and self._repair:
            try:
                done, result = conflict_copies.take_in(self._store, list(found), self._replaced)
            except (InputError, StoreError) as error:  # some file is from a newer version, or cannot be read
                self.remarks.append(str(error))
            else:
                self.games.update(result.added)
                self.remarks += conflict_copies.sentences(result)
        self.faults += [Fault(str(path), problem, done.get(path)) for path, problem in found.items()]

    def _check_missing(self) -> None:
        missing, counter = self._store.examine().missing, self._store.counter
        if self._repair and self._home.read(self._home.counter, TableName.COUNTER).error:
            return
        if unnamed := without(missing, ranges_of(self._dropped)):
            path = self._store.files.shard_path(shard_of(unnamed[0][0]))
            problem = f"{'no' if path.exists() else 'it is missing, and no other'} file holds {games_named(unnamed)}"
            self._found(path, problem, lambda: "no longer looked for, though a backup can still be imported")
        state = counter.read()
        if self._repair and (missing or state.unsure_up_to) and self._all_read:
            counter.write(state._replace(issued=self._store.numbers_in_use(), unsure_up_to=0))
        elif self._repair and missing:
            counter.forget(missing)

    def _check_duplicates(self) -> None:
        """Games that share a uid."""
        numbers = defaultdict(list)
        for number, document in self._store.documents():
            numbers[document["uid"]].append(number)
        for sharing in (group for group in numbers.values() if len(group) > 1):
            games = {game.number: game for game in self._store.several(sharing)}
            staying = latest(games, self._store.roster.players())
            for game in (game for number, game in games.items() if number not in staying):
                path = self._store.files.shard_path(shard_of(game.number))
                problem = (
                    f"game {game.number} is only a copy, or an earlier version, of {games_named(ranges_of(staying))}"
                )
                if self._repair:
                    self._replaced.keep(path, TableName.GAMES, {game.number: game_document(game)})
                    self._store.discard(game)
                    self.games.discard(game.number)
                self._found(self._home.folder, problem, lambda: f"set aside in {self._replaced.folder}")
            if len(counting := [number for number, game in staying.items() if not game.deleted]) > 1:
                self.remarks.append(diverged_sentence(counting))

    def _check_namesakes(self) -> None:
        if self._store.roster.is_damaged():
            return
        for namesake in namesakes(self._store, self._store.roster.players()):
            if self._repair:
                self._store.roster.put([namesake.player])
            repair = f"one is now {namesake.player.name}" if self._repair else None
            self.faults.append(Fault(str(self._home.players), str(namesake), repair))


def _by_reason(lost: Mapping[int, str]) -> dict[str, list[int]]:
    numbers = defaultdict(list)
    for number, why in lost.items():
        numbers[why].append(number)
    return numbers
