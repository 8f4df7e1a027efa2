"""Working out what an import will do. Every game is checked before any is stored, and none is stored twice."""

import io
import pickle
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, tee, zip_longest
from typing import IO, NamedTuple

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.names import name_key
from scorekeeper.core.report import Json
from scorekeeper.formats.found import Detail, FileGame, Problem
from scorekeeper.play.replay import Replay
from scorekeeper.store.files.documents import names_today, stored_from
from scorekeeper.store.folder.game_files import unusable
from scorekeeper.store.folder.number_ranges import ranges_of
from scorekeeper.store.merging.misread_games import MisreadGames, Scores
from scorekeeper.store.merging.other_home import Loss, OtherHome, Remark
from scorekeeper.store.merging.people import merged_roster, note_seats
from scorekeeper.store.merging.result import ImportResult
from scorekeeper.store.merging.settling import ImportPolicy, Settlement, settle
from scorekeeper.store.merging.typed_ids import TypedGameIds, digest
from scorekeeper.store.roster import is_later
from scorekeeper.store.store import Store, cannot_tell
from scorekeeper.store.stored_game import Lineage, Player, StoredGame
from scorekeeper.store.versions.inference import is_bare
from scorekeeper.store.versions.relation import Relation, substance

SAMPLE = 20


class _Held(NamedTuple):
    """Enough of a stored game to know it again."""

    number: int
    fingerprint: str
    deleted: bool
    player_ids: tuple[str, ...]


class _Arrival(NamedTuple):
    """A game from a file of records or scores."""

    game: StoredGame
    detail: Detail
    scores: Scores | None  # if an earlier release may have stored it under another id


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
        self._misread = MisreadGames()
        names = store.roster.names_by_id()
        self.our_players = {} if store.roster.is_damaged() else store.roster.players()
        self._roster = self.our_players  # as it will be afterwards
        self._names = names
        for number, document in _all_documents(store):
            saved = stored_from(number, document, {})
            note_seats(self.our_players, saved.player_ids, saved.info.players)
            if saved.maybe_misread:
                self._misread.add(number, saved.record, saved.outcome)
            self._held[saved.info.uid].append(
                _Held(number, _fingerprint(saved, names), saved.deleted, saved.player_ids)
            )
        self.numbers_seen = ranges_of(known.number for versions in self._held.values() for known in versions)

    def read_file(self, found: Iterable[FileGame]) -> None:
        typed = TypedGameIds(self._held)
        read = (self._from_file(replay, source.detail, typed) for replay, source in self.result.good_games(found))
        arrivals, ahead = tee(read)
        for place_in_file, ((game, detail, scores), following) in enumerate(
            zip_longest(arrivals, islice(ahead, 1, None))
        ):
            if known := self._held.get(game.info.uid):
                self._misread.claim(known[0].number, game.info.uid)
            elif scores and (uid := self._misread.uid_for(scores, following and following.scores, not place_in_file)):
                game = game._replace(record=game.record._replace(info=game.info._replace(uid=uid)))
            place = self._offer(game, _fingerprint(game, {}))
            if detail is not Detail.WHOLE:
                self._sheets[place] = detail
        self._settle_all()

    def _from_file(self, replay: Replay, detail: Detail, typed: TypedGameIds) -> _Arrival:
        record, outcome = replay.record, replay.outcome()
        if record.info.uid:  # an export's record may be of a game that an earlier release read from a sheet
            return _Arrival(StoredGame(0, record, outcome, (), (), maybe_misread=detail is Detail.WHOLE), detail, None)
        scores = Scores.of(record, outcome) if self._misread and is_bare(record) else None
        record = record._replace(info=record.info._replace(uid=typed.uid_of(record)))
        return _Arrival(StoredGame(0, record, outcome, (), ()), detail, scores)

    def read_home(self, source: OtherHome, progress: Callable[[float], None]) -> None:
        self.source = source
        (self.their_houses, of_houses), (listed, of_players) = source.houses(), source.players()
        theirs = self.their_players = dict(listed) if source.whole else {}
        names = self._names | {key: player.name for key, player in listed.items()}
        seated: dict[str, tuple[str, ...]] = defaultdict(tuple)  # their players' ids, by the game's uid
        for game in chain(of_houses, of_players, source.games(progress)):
            if isinstance(game, Remark):
                self.result.remarks.append(game.message)
            elif isinstance(game, Loss):
                self.result.count_bad(game.games, [Problem(0, game.message)])
            else:
                self.result.games += 1
                for key, name in zip(game.player_ids, game.info.players, strict=True):
                    if key in listed or (key and key not in self.our_players):
                        theirs.setdefault(key, listed.get(key) or Player(key, name))
                note_seats(theirs, game.player_ids, game.info.players)
                seated[game.info.uid] += game.player_ids
                self._offer(game, _fingerprint(game, names))
        self._roster = merged_roster(self.our_players, theirs, self.policy)
        self._names = {key: player.name for key, player in self._roster.items()}
        # Two copies that read alike may seat different ids, and differ once one of those is renamed.
        everyone = chain(self.our_players.items(), theirs.items())
        renamed = {key for key, player in everyone if self._names[key] != player.name}
        for uid in self._arrived:
            if any(renamed.intersection((*held.player_ids, *seated[uid])) for held in self._held.get(uid, ())):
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
        differs = any(
            known.fingerprint != fingerprint or (game.lineage and known.deleted != game.deleted) for known in held
        )
        if differs or len(versions) > 1 or len(held) > 1:
            self._contested.add(uid)
        return versions[key]

    def _settle_all(self) -> None:
        for uid, versions in self._arrived.items():
            if uid not in self._contested and uid not in self._held:
                self.new += versions.values()
            elif uid not in self._contested and self.source is None:
                self.result.deleted += [known.number for known in self._held[uid] if known.deleted]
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
        numbers = {uid: [known.number for known in self._held.get(uid, ())] for uid in self._contested}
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
