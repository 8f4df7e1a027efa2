"""Changing what is stored. Each change is one atomic write, made under the lock."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import chain, groupby

from scorekeeper.core.errors import Conflict, InputError, StoreError
from scorekeeper.core.names import checked_name, name_key
from scorekeeper.core.report import Json
from scorekeeper.play.outcome import Outcome
from scorekeeper.play.record import GameRecord
from scorekeeper.store.files import database
from scorekeeper.store.files.disk import remove
from scorekeeper.store.files.documents import TableName, game_document, summary_from
from scorekeeper.store.folder.game_files import LiveStanding, reaches, shard_of, standing_of
from scorekeeper.store.folder.number_ranges import includes, ranges_of
from scorekeeper.store.folder.replaced import Replaced
from scorekeeper.store.home import Finding
from scorekeeper.store.queries import GameQueries
from scorekeeper.store.stored_game import Player, StoredGame
from scorekeeper.store.versions.relation import covers, descends, new_sitting


class Store(GameQueries):
    """The games and players of one data folder."""

    def add(self, record: GameRecord, outcome: Outcome) -> StoredGame:
        with self.home.locked():
            new = StoredGame(self.counter.highest() + 1, record, outcome, (), (), revision=0)
            return self._write_next_version(new)

    def save(self, changed: StoredGame) -> StoredGame:
        """Write a new version, unless someone else has since this one was read.

        If files were copied in meanwhile and its number is now another game's, it is given a new one.
        """
        with self.home.locked():
            return self._write_next_version(changed._replace(number=self._number_for(changed)))

    def put(self, games: Sequence[StoredGame]) -> None:
        """Write versions that came from elsewhere, each new or a descendant of the game under its number.

        Games that are over go straight to the archive. They are written in order, so a rerun keeps it. The
        caller holds the lock.
        """
        games, live_numbers = self._with_ids(games), set(self.files.live_numbers())
        for (in_play, shard), group in groupby(games, lambda game: (game.summary.in_play, shard_of(game.number))):
            counter, run = self.counter.read(), list(group)
            for game in run:
                if game.number in live_numbers:
                    self._clear_live_file(game)
                if in_play:
                    self._write_live(game)
            if not in_play:
                documents = {game.number: game_document(game) for game in run}
                self._write_shard(shard, self.files.shard_file(shard).whole() | documents)
                for number in live_numbers.intersection(game.number for game in run):
                    with suppress(StoreError):  # it is stale now, and the archive outranks it
                        remove(self.files.live_path(number))
            self.counter.note(counter, run)

    def discard(self, game: StoredGame) -> None:
        """Free the number of a game that another number holds too. The caller holds the lock, and has kept a copy."""
        self._clear_live_file(game)
        self.counter.forget(ranges_of([game.number]))
        games = self.files.shard_file(shard_of(game.number)).whole()
        if games.pop(game.number, None):
            self._write_shard(shard_of(game.number), games)
        remove(self.files.live_path(game.number))

    def archive_finished(self) -> None:
        """Archive every live game that is over, and drop stale live files. The caller holds the lock."""
        live = {number: file.documents[number] for number, file in self.files.live_files().items() if file.documents}
        spans = self.index.spans(set(map(shard_of, live)))
        for number, document in live.items():
            over, span = not summary_from(number, document, {}).in_play, spans.get(shard_of(number))
            if over or (span and includes(span.numbers, number)):
                with suppress(StoreError):  # it is safe where it is
                    self._archive(number, document, over)

    def rename(self, old: str, new: str) -> tuple[str, str]:
        old, new = self.roster.find(old), checked_name(new)
        someone_else = name_key(new) != name_key(old)
        found = self._list_everyone()
        if someone_else and name_key(new) in map(name_key, found):
            self._check_never_met(old, new)
        with self.home.locked():
            if someone_else and name_key(new) in map(name_key, self.roster.names()):
                raise InputError(f"{new} is already on record; `players merge` makes two players one.")
            self.roster.rename(old, new)
        return old, new

    def merge(self, source: str, target: str) -> tuple[str, str]:
        source, target = self.roster.find(source), self.roster.find(target)
        if source == target:
            raise InputError(f"{source} is one player already; name two different ones.")
        self._list_everyone()
        with self.home.locked():
            self._check_never_met(source, target)
            unread = (finding for shard in self.files.shards() for finding in shard.findings)
            for finding in chain(self.examine().findings, unread):
                raise cannot_tell("whether they ever sat in one game", finding.path)
            self.roster.rename(source, target)
        return source, target

    def _list_everyone(self) -> list[str]:
        """A roster from an older copy may lack players, whom a rename would miss. Add them, and give their names."""
        seated: dict[str, str] = {}
        for game in self.summaries():
            seated.update(zip(game.player_ids, game.info.players, strict=True))
        with self.home.locked():
            listed = self.roster.players()
            if unlisted := [Player(key, name) for key, name in seated.items() if key and key not in listed]:
                self.roster.put(unlisted)
        return [player.name for player in unlisted]

    def _check_never_met(self, one: str, other: str) -> None:
        for game in self.summaries():
            if {name_key(one), name_key(other)} <= set(map(name_key, game.info.players)):
                deleted = " (deleted, but restorable)" if game.deleted else ""
                raise InputError(f"{one} and {other} both sat in game {game.number}{deleted}, so they are two people.")

    def _number_for(self, read: StoredGame) -> int:
        """Where a successor to this version may be written."""
        number = read.number
        live = self._read_live(number)
        if live and _leads_to(live, read):
            return number  # the usual case, which opens no shard
        current = self.files.find(number)
        for document in filter(None, (live, current)):
            if document["uid"] == read.info.uid and descends(document["lineage"], read.lineage):
                raise Conflict(f"Game {number} was changed in another terminal, so that was not recorded.")
        if current is None or _leads_to(current, read):
            self._clear_live_file(read)
            return number
        moved = (other for other, document in self.live().items() if _leads_to(document, read))
        return self._renumbered(number, next(moved, None))

    def _renumbered(self, number: int, new: int | None = None) -> int:
        new = new or self.counter.highest() + 1
        message = f"A different game {number} was copied in. Both are kept, and this one is game {new}."
        self.home.warn(Finding(self.files.live_path(number), message))
        return new

    def _clear_live_file(self, successor: StoredGame) -> None:
        """Before a live file is replaced, keep it as a conflict copy, unless its successor descends from it."""
        live, path = self._read_live(successor.number), self.files.live_path(successor.number)
        if live and not _leads_to(live, successor):
            self.files.rename_as_copy(path)

    def _write_next_version(self, game: StoredGame) -> StoredGame:
        self._check_newcomers(game)
        (game,) = self._with_ids([game])
        sitting, counter = game.sitting or new_sitting(), self.counter.read()
        game = game._replace(
            revision=game.revision + 1,
            written=max(counter.next_stamp(), game.written),
            lineage={**game.lineage, sitting: game.lineage.get(sitting, 0) + 1},
            sitting=sitting,
        )
        self._write_live(game)
        self.counter.note(counter, [game])
        if not game.summary.in_play:
            with suppress(StoreError):  # the entry is saved, whatever happens here
                game = self._moved_if_rival(game)
                self.archive_finished()
        return game

    def _moved_if_rival(self, game: StoredGame) -> StoredGame:
        """Saves do not open the archive. If it now turns out to hold another game of this number, this one moves."""
        archived = self.files.shard_file(shard_of(game.number)).whole().get(game.number)
        if standing_of(game_document(game), archived) is not LiveStanding.RIVAL:
            return game
        moved = game._replace(number=self._renumbered(game.number))
        self.put([moved])
        remove(self.files.live_path(game.number))
        return moved

    def _check_newcomers(self, game: StoredGame) -> None:
        """A new name must not be that of a seated player who was renamed in another terminal."""
        if not game.names_read or game.info.players == game.names_read:
            return
        ids, today = _known_ids(game), self.roster.names_by_id()
        staying = [name for name in game.info.players if name_key(name) in ids]
        seated = {name_key(today.get(ids[name_key(name)], name)): name for name in staying}
        for name in game.info.players:
            if name not in staying and name_key(name) in seated:
                raise InputError(f"{name} is already in this game, as {seated[name_key(name)]}.")

    def _with_ids(self, games: Sequence[StoredGame]) -> list[StoredGame]:
        """With an id for each of the record's players. Whoever was seated keeps theirs, even if renamed since.

        The computer is on no roster, and its id is empty.
        """
        known = [_known_ids(game) for game in games]
        newcomers = []
        for game, ids in zip(games, known, strict=True):
            newcomers += [name for name in game.info.people if name_key(name) not in ids]
        enrolled = self.roster.enrol(newcomers) if newcomers else {}
        seated = []
        for game, ids in zip(games, known, strict=True):
            player_ids = tuple(
                "" if game.info.level_of(seat) else ids.get(key) or enrolled[key]
                for seat, key in enumerate(map(name_key, game.info.players))
            )
            seated.append(game._replace(player_ids=player_ids, names_read=game.info.players))
        return seated

    def _read_live(self, number: int) -> Json | None:
        return self.files.live_file(number).whole().get(number)

    def _write_live(self, game: StoredGame) -> None:
        database.write(self.files.live_path(game.number), TableName.GAMES, {game.number: game_document(game)})

    def _archive(self, number: int, live: Json, over: bool) -> None:
        shard = shard_of(number)
        games = self.files.shard_file(shard).whole()
        if not games and any(reaches(run, shard) for run in self.survey().missing):
            return  # a missing shard may yet be put back, and must not then cost this game
        archived = games.get(number)
        standing = standing_of(live, archived)
        if standing is LiveStanding.STALE:
            self._keep_unless_ancestor(number, live, games[number])
            remove(self.files.live_path(number))
        elif standing is LiveStanding.CURRENT and over:
            if archived:
                self._keep_unless_ancestor(number, archived, live)
            self._write_shard(shard, games | {number: live})
            remove(self.files.live_path(number))

    def _keep_unless_ancestor(self, number: int, going: Json, staying: Json) -> None:
        """Where only their entries say which of two versions is the later, the other is kept to be safe."""
        if not covers(staying["lineage"], going["lineage"]):
            Replaced(self.home).keep(self.files.shard_path(shard_of(number)), TableName.GAMES, {number: going})

    def _write_shard(self, shard: int, documents: Mapping[int, Json]) -> None:
        database.rewrite(self.files.shard_path(shard), TableName.GAMES, dict(sorted(documents.items())))
        self.index.refresh(shard, documents)


def cannot_tell(question: str, path: object) -> StoreError:
    return StoreError(f"Cannot tell {question}, since {path} cannot be used; run `scorekeeper doctor` first.")


def _leads_to(document: Json, game: StoredGame) -> bool:
    """Whether the document is this version of the game, or an ancestor of it."""
    return document["uid"] == game.info.uid and covers(game.lineage, document["lineage"])


def _known_ids(game: StoredGame) -> dict[str, str]:
    return dict(zip(map(name_key, game.names_read), game.player_ids, strict=True))
