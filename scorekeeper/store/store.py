"""Changing what is stored. Each change is one atomic write, made under the lock."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import groupby

from scorekeeper.core.errors import Conflict, InputError, StoreError
from scorekeeper.core.names import checked_name, name_key
from scorekeeper.core.report import Json
from scorekeeper.play.outcome import Outcome
from scorekeeper.play.record import GameRecord
from scorekeeper.store import database
from scorekeeper.store.disk import remove
from scorekeeper.store.documents import GAMES, game_document, summary_from
from scorekeeper.store.game_files import shelf_of
from scorekeeper.store.queries import GameQueries
from scorekeeper.store.stored_game import StoredGame


class Store(GameQueries):
    """The games and players of one data folder."""

    def add(self, record: GameRecord, outcome: Outcome) -> StoredGame:
        with self.home.locked():
            (stored,) = self._numbered([(record, outcome)])
            database.write(self.files.live_path(stored.number), GAMES, {stored.number: game_document(stored)})
            self._tidy(stored)
        return stored

    def add_many(self, games: Sequence[tuple[GameRecord, Outcome]]) -> list[StoredGame]:
        """Games that are over go straight to the archive. They are written in order, so a rerun keeps it."""
        with self.home.locked():
            numbered = self._numbered(games)
            for (in_play, shelf), run in groupby(
                numbered, lambda stored: (stored.summary.in_play, shelf_of(stored.number))
            ):
                documents = {stored.number: game_document(stored) for stored in run}
                if not in_play:
                    self._shelve(shelf, documents)
                    continue
                for number, document in documents.items():
                    database.write(self.files.live_path(number), GAMES, {number: document})
        return numbered

    def save(self, changed: StoredGame) -> StoredGame:
        """Write a new revision, unless someone else has since this one was read."""
        number = changed.number
        with self.home.locked():
            with database.opened(self.files.live_path(number), GAMES) as table:
                current = next(iter(table), None) or self.files.find(number)
                if current and current["revision"] != changed.revision:
                    raise Conflict(f"Game {number} was changed in another terminal, so that was not recorded.")
                changed = self._reseated(changed)
                stored = changed._replace(revision=changed.revision + 1, written=self.counter.stamp(number))
                database.put(table, {number: game_document(stored)})
            self._tidy(stored)
        return stored

    def shelve_live(self) -> None:
        """Archive every live game that is over. The caller holds the lock."""
        for number, document in self.files.live().items():
            if not summary_from(number, document, {}).in_play:
                with suppress(StoreError):  # it is safe where it is
                    self._shelve(shelf_of(number), {number: dict(document)})
                    remove(self.files.live_path(number))

    def rename(self, old: str, new: str) -> tuple[str, str]:
        old, new = self.roster.find(old), checked_name(new)
        self.roster.rename(old, new)
        return old, new

    def merge(self, source: str, target: str) -> tuple[str, str]:
        source, target = self.roster.find(source), self.roster.find(target)
        if source == target:
            raise InputError(f"{source} is one player already; name two different ones.")
        with self.home.locked():
            for stored in self.summaries():
                if {name_key(source), name_key(target)} <= set(map(name_key, stored.info.players)):
                    deleted = " (deleted, but restorable)" if stored.deleted else ""
                    raise InputError(
                        f"{source} and {target} both sat in game {stored.number}{deleted}, so they are two people."
                    )
            self.check_whole("whether they ever sat in one game")
            self.roster.rename(source, target, merging=True)
        return source, target

    def check_whole(self, question: str) -> None:
        for path in self.home.missing_games:
            raise StoreError(f"Without {path} there is no telling {question}; run `scorekeeper doctor` first.")

    def _numbered(self, games: Sequence[tuple[GameRecord, Outcome]]) -> list[StoredGame]:
        ids = self.roster.enrol([name for game, _ in games for name in game.info.players])
        first = self.counter.highest() + 1
        written = self.counter.stamp(first + len(games) - 1)
        numbered = []
        for number, (game, outcome) in enumerate(games, first):
            names = game.info.players
            player_ids = tuple(ids[name_key(name)] for name in names)
            numbered.append(StoredGame(number, game, outcome, player_ids, names, written=written))
        return numbered

    def _reseated(self, changed: StoredGame) -> StoredGame:
        """With an id for each of the record's players. Whoever was seated keeps theirs, even if renamed since."""
        names = changed.info.players
        if names == changed.names_read:
            return changed
        ids = dict(zip(map(name_key, changed.names_read), changed.player_ids, strict=True))
        names_today = self.roster.names_by_id()
        staying = [name for name in names if name_key(name) in ids]
        seated_today = {name_key(names_today.get(ids[name_key(name)], name)): name for name in staying}
        newcomers = [name for name in names if name_key(name) not in ids]
        for name in newcomers:
            if name_key(name) in seated_today:
                raise InputError(f"{name} is already in this game, as {seated_today[name_key(name)]}.")
        ids = self.roster.enrol(newcomers) | ids
        return changed._replace(player_ids=tuple(ids[name_key(name)] for name in names), names_read=names)

    def _tidy(self, stored: StoredGame) -> None:
        if not stored.summary.in_play:
            with suppress(StoreError):  # the entry is saved, whatever happens here
                self.shelve_live()

    def _shelve(self, shelf: int, documents: Mapping[int, Json]) -> None:
        with database.opened(self.files.path(shelf), GAMES) as table:
            database.put(table, documents)
            shelved: dict[int, Json] = {document.doc_id: document for document in table}
        self.index.refresh(shelf, shelved)
