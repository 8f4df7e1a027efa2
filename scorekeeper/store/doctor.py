"""Checking every file and replaying every game; and mending what can be mended without losing anything."""

import json
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from itertools import count
from pathlib import Path
from typing import NamedTuple

from scorekeeper.core.errors import InputError, StoreError
from scorekeeper.core.names import name_key
from scorekeeper.core.report import Json
from scorekeeper.play.replay import Replay
from scorekeeper.store import counter, database, house_rules, index, roster
from scorekeeper.store.disk import failure, numbered_files, remove, write_atomically
from scorekeeper.store.documents import GAMES, game_document, stored_from
from scorekeeper.store.store import Store


class Finding(NamedTuple):
    file: str
    problem: str
    repair: str | None = None  # what was done about it


class Doctor:
    """One check of a data folder."""

    def __init__(self, store: Store, repair: bool) -> None:
        self.findings: list[Finding] = []
        self.games: set[int] = set()
        self._store, self._home = store, store.home
        self._repair = repair and store.home.folder.exists()
        self._seen_players: dict[str, str] = {}

    def run(self, progress: Callable[[float], None]) -> None:
        home, files = self._home, self._store.files
        with home.locked() if self._repair else nullcontext():
            self._check_counter()  # first, while damaged files still show which numbers were used
            self._check_file(home.houses, house_rules.TABLE)
            self._check_file(self._store.index.periods_path, index.TABLE, derived=True)
            for number in numbered_files(home.live):
                self._check_games(files.live_path(number))
            all_shelves = sorted({*files.archived_shelves(), *numbered_files(home.index)})
            for done, shelf in enumerate(all_shelves, 1):
                self._check_shelf(shelf)
                progress(done / len(all_shelves))
            self._check_players()
            if self._repair:
                self._store.shelve_live()
        home.unread.clear()  # the findings say it all

    def _found(self, path: Path, problem: str, mend: Callable[[], str]) -> None:
        self.findings.append(Finding(str(path), problem, mend() if self._repair else None))

    def _check_file(self, path: Path, table: str, derived: bool = False) -> dict[int, Json] | None:
        """The documents that can be trusted, or None if the file is not ours to judge."""
        try:
            return database.read(path, table)
        except database.Damaged as error:
            intact = {} if derived else database.salvage(path, table)
            self._found(path, error.why, lambda: self._replace(path, table, intact))
            return intact
        except StoreError as error:
            self.findings.append(Finding(str(path), str(error)))
            return None

    def _replace(self, path: Path, table: str, documents: Mapping[int, Json]) -> str:
        """Copy the file aside, and only then put what is good in its place."""
        names = (f"{path.parent.name}-" * (path.parent != self._home.folder) + f"{path.name}.{n}" for n in count(1))
        aside = next(place for name in names if not (place := self._home.damaged / name).exists())
        try:
            write_atomically(aside, path.read_bytes())
        except OSError as error:
            raise failure("read", path, error) from error
        if documents:
            database.CheckedStorage(path).write({table: {str(key): document for key, document in documents.items()}})
        else:
            remove(path)
        kept = f", keeping the {len(documents)} intact of its {table}" if documents else ""
        return f"set aside as {aside}{kept}"

    def _check_counter(self) -> None:
        highest = self._store.counter.highest()
        documents = self._check_file(self._home.counter, counter.TABLE, derived=True)
        if self._repair and documents == {} and highest:
            database.write(self._home.counter, counter.TABLE, {1: counter.Count(highest)._asdict()})

    def _check_games(self, path: Path) -> dict[int, Json] | None:
        documents = self._check_file(path, GAMES)
        if documents is None:
            return None
        replayed, problems = {}, []
        for number, document in documents.items():
            try:
                stored = stored_from(number, document, {})
                outcome = Replay.of(stored.record).outcome()
            except InputError as error:
                problems.append(f"game {number} does not replay: {error}")
                continue
            if not outcome.agrees_with(stored.outcome):
                problems.append(f"game {number} has totals that differ from its replay")
            replayed[number] = game_document(stored._replace(outcome=outcome))
            self._seen_players.update(zip(stored.player_ids, stored.info.players, strict=True))
        if problems:
            self._found(path, "; ".join(problems), lambda: self._replace(path, GAMES, replayed))
        self.games.update(replayed)
        return replayed

    def _check_shelf(self, shelf: int) -> None:
        path, shelf_index = self._store.files.path(shelf), self._store.index
        totals_path, existed, stamp = shelf_index.totals_path(shelf), path.exists(), shelf_index.stamp(shelf)
        documents = self._check_games(path)
        saved = (self._check_file(totals_path, index.TABLE, derived=True) or {}).get(1)
        if documents is None:
            return
        if saved and not existed:
            self._found(
                path, "it is missing, with its games", lambda: f"its index was {self._replace(totals_path, '', {})}"
            )
        # A stale stamp is no damage: any reader brings it up to date.
        period = shelf_index.saved(shelf_index.periods_path).get("shelves", {}).get(str(shelf))
        if period and period[0] == stamp and period[1:] != list(index.period_of(documents)):
            self._found(shelf_index.periods_path, f"it does not match {path.name}", lambda: "rebuilt")
        if saved and saved["stamp"] == stamp and saved["rows"] != json.loads(json.dumps(index.rows_of(documents))):
            self._found(totals_path, "it does not match its games", lambda: "rebuilt")
        if self._repair and path.exists():
            shelf_index.refresh(shelf, documents)
        elif self._repair:
            remove(totals_path)

    def _check_players(self) -> None:
        path, before = self._home.players, len(self.findings)
        documents = self._check_file(path, roster.TABLE)
        if documents is None or (len(self.findings) > before and not self._repair):
            return
        spellings = {name_key(player["name"]): player["name"] for player in documents.values()}
        listed = {player["id"] for player in documents.values()}
        missing = [
            {"id": key, "name": spellings.setdefault(name_key(name), name)}
            for key, name in self._seen_players.items()
            if key not in listed
        ]

        def mend() -> str:
            database.write(path, roster.TABLE, dict(enumerate(missing, max(documents, default=0) + 1)))
            return "added under the names in their games"

        if missing:
            self._found(path, "it lacks players who are in games", mend)
