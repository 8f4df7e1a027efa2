"""Working out what an import will do. Every game is checked before any is stored, and none is stored twice."""

import io
import pickle
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import IO, NamedTuple

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.names import name_key
from scorekeeper.core.report import Json
from scorekeeper.formats.found import Detail, FileGame, Problem
from scorekeeper.store.files.documents import names_today, stored_from
from scorekeeper.store.folder.game_files import unusable
from scorekeeper.store.folder.number_ranges import ranges_of
from scorekeeper.store.merging.other_home import Loss, OtherHome, Remark
from scorekeeper.store.merging.people import is_later, merged_roster, note_seats
from scorekeeper.store.merging.result import ImportResult
from scorekeeper.store.merging.settling import ImportPolicy, Settlement, settle
from scorekeeper.store.merging.typed_ids import TypedGameIds, digest
from scorekeeper.store.store import Store, cannot_tell
from scorekeeper.store.stored_game import Lineage, Player, StoredGame
from scorekeeper.store.versions.relation import Relation, substance

SAMPLE = 20


class _Held(NamedTuple):
    """Enough of a stored game to know it again."""

    number: int
    fingerprint: str
    deleted: bool
    player_ids: tuple[str, ...]


class Change(NamedTuple):
    """What becomes of a stored game, provided that nobody saves it first."""

    number: int
    lineage: Lineage
    successor: int | None  # a place in the spool; None if another number has the later version


class ImportPlan:
    """Games wait in a temporary file, the spool, so that memory does not grow with their length."""

    def __init__(self, store: Store, spool: IO[bytes], policy: ImportPolicy) -> None:
        self.store, self.policy = store, policy
        self.result = ImportResult()
        self.new: list[int] = []  # places in the spool, in the file's order
        self.changes: list[Change] = []  # by number
        self.source: OtherHome | None = None
        self.their_players: dict[str, Player] = {}
        self.their_houses: dict[str, Json] = {}
        self._spool = spool
        self._held: dict[str, list[_Held]] = defaultdict(list)
        self._arrived: dict[str, dict[str, int]] = defaultdict(dict)  # each uid's places, by fingerprint
        self._contested: set[str] = set()
        self._sheets: dict[int, Detail] = {}  # the places of games that are only their score sheets
        names = store.roster.names_by_id()
        self.our_players = {} if store.roster.is_damaged() else store.roster.players()
        self._roster = self.our_players  # as it will be afterwards
        self._names = names
        for number, document in _all_documents(store):
            saved = stored_from(number, document, {})
            note_seats(self.our_players, saved.player_ids, saved.info.players)
            self._held[saved.info.uid].append(
                _Held(number, _fingerprint(saved, names), saved.deleted, saved.player_ids)
            )
        self.numbers_seen = ranges_of(own.number for versions in self._held.values() for own in versions)

    def read_file(self, found: Iterable[FileGame]) -> None:
        typed = TypedGameIds(self._held)
        for replay, source in self.result.good_games(found):
            record = replay.record
            if not record.info.uid:
                record = record._replace(info=record.info._replace(uid=typed.uid_of(record, source.former_readings)))
            game = StoredGame(0, record, replay.outcome(), (), ())
            place = self._offer(game, _fingerprint(game, {}))
            if source.detail is not Detail.WHOLE:
                self._sheets[place] = source.detail
        self._settle_all()

    def read_home(self, source: OtherHome, progress: Callable[[float], None]) -> None:
        self.source = source
        (self.their_houses, of_houses), (listed, of_players) = source.houses(), source.players()
        theirs = self.their_players = dict(listed) if source.whole else {}
        names = self._names | {key: player.name for key, player in listed.items()}
        for game in chain(of_houses, of_players, source.games(progress)):
            if isinstance(game, Remark):
                self.result.remarks.append(game.message)
            elif isinstance(game, Loss):
                self.result.count_bad(game.games, [Problem(0, game.message)])
            else:
                self.result.games += 1
                for key, name in zip(game.player_ids, game.info.players, strict=True):
                    if key in listed or key not in self.our_players:
                        theirs.setdefault(key, listed.get(key) or Player(key, name))
                note_seats(theirs, game.player_ids, game.info.players)
                self._offer(game, _fingerprint(game, names))
        self._roster = merged_roster(self.our_players, theirs, self.policy)
        self._names = {key: player.name for key, player in self._roster.items()}
        # Two copies that read alike may seat different ids, and differ once one of those is renamed.
        renamed = {key for key, player in self.our_players.items() if self._names[key] != player.name}
        for uid in self._arrived:
            if any(renamed.intersection(own.player_ids) for own in self._held.get(uid, ())):
                self._contested.add(uid)
        self._settle_all()

    def game_at(self, place: int) -> StoredGame:
        self._spool.seek(place)
        game: StoredGame = pickle.load(self._spool)
        return game

    def _named(self, game: StoredGame) -> StoredGame:
        return game.renamed(names_today(game.player_ids, game.info.players, self._names)) if game.player_ids else game

    def _spooled(self, game: StoredGame) -> int:
        place = self._spool.seek(0, io.SEEK_END)
        pickle.dump(game, self._spool)
        return place

    def _offer(self, game: StoredGame, fingerprint: str) -> int:
        uid = game.info.uid
        versions, held = self._arrived[uid], self._held.get(uid, [])
        key = f"{fingerprint} {game.number} {game.deleted}"
        if key not in versions:
            versions[key] = self._spooled(game)
        if len(versions) > limits.VERSIONS:
            raise InputError(f"Over {limits.VERSIONS} different games have the id {shown(uid)}; give each its own.")
        differs = any(own.fingerprint != fingerprint or (game.lineage and own.deleted != game.deleted) for own in held)
        if differs or len(versions) > 1 or len(held) > 1:
            self._contested.add(uid)
        return versions[key]

    def _settle_all(self) -> None:
        for uid, versions in self._arrived.items():
            if uid not in self._contested and uid not in self._held:
                self.new += versions.values()
            elif uid not in self._contested and self.source is None:
                self.result.deleted += [own.number for own in self._held[uid] if own.deleted]
        for uid, stored in self._contested_games():
            arrived = {place: self._named(self.game_at(place)) for place in self._arrived[uid].values()}
            if not stored and len({game.number for game in arrived.values()} - {0}) == len(arrived):
                settlement = Settlement(new=list(arrived))  # separate games there, so separate games here
            else:
                held = [self._named(game) for game in stored]
                settlement = settle(held, arrived, self._sheets, self.policy, self._roster)
            self._record(uid, stored, settlement)
        self.new.sort()
        self.changes.sort(key=lambda change: change.number)
        self.result.new = len(self.new)
        self.result.sample = [self._named(self.game_at(place)).summary for place in self.new[:SAMPLE]]

    def _contested_games(self) -> Iterator[tuple[str, list[StoredGame]]]:
        """In the order of the shards, so that each is opened once."""
        numbers = {uid: [own.number for own in self._held.get(uid, ())] for uid in self._contested}
        uids = sorted(numbers, key=lambda uid: (numbers[uid], uid))
        games = self.store.several(number for uid in uids for number in numbers[uid])
        return ((uid, list(islice(games, len(numbers[uid])))) for uid in uids)

    def _record(self, uid: str, stored: list[StoredGame], settlement: Settlement) -> None:
        result = self.result
        self.new += settlement.new
        if settlement.new and len(stored) + len(settlement.new) > 1:
            result.diverged[uid] = [game.number for game in stored if game not in settlement.superseded]
        elif not stored and self.source is None:
            result.remarks.append(f"The file holds the game with id {uid} more than once; the latest version counts.")
        for held, successor in settlement.successors:
            self.changes.append(Change(held.number, held.lineage, self._spooled(successor)))
            result.updated.append(held.number)
            if held.deleted != successor.deleted:
                change = (
                    "is deleted in the file, and so here" if successor.deleted else "was deleted here, and comes back"
                )
                result.remarks.append(f"Game {held.number} {change}.")
        for held in settlement.superseded:
            self.changes.append(Change(held.number, held.lineage, None))
            result.remarks.append(f"Game {held.number} is an earlier version of another game here, and makes way.")
        for held, relation in settlement.kept:
            if held.deleted and relation is not Relation.LATER:
                result.deleted.append(held.number)
            else:
                result.kept[held.number] = relation
        for held in settlement.same:
            self._record_renames(held)

    def _record_renames(self, game: StoredGame) -> None:
        """Of a game that differs at most by what its players are called in the two homes."""
        if game.deleted and self.source is None:
            self.result.deleted.append(game.number)
        for key in game.player_ids:
            ours, theirs = self.our_players.get(key), self.their_players.get(key)
            if ours and self._roster[key].name != ours.name:
                self.result.updated.append(game.number)
                return
            if ours and theirs and theirs.name != ours.name:
                self.result.kept[game.number] = Relation.LATER if is_later(theirs, ours) else Relation.EARLIER


def _all_documents(store: Store) -> Iterator[tuple[int, Json]]:
    """A game in a damaged file might be added a second time, so that is an error. A missing game is not."""
    for shard in store.files.shards():
        for file in shard.files:
            if file.error:
                store.home.warn(unusable(file))
                raise cannot_tell("which games are already here", file.path)
        yield from sorted(shard.games.items())


def _fingerprint(game: StoredGame, names: dict[str, str]) -> str:
    players = names_today(game.player_ids, game.info.players, names) if game.player_ids else game.info.players
    return digest(substance(game.record), *map(name_key, players))
