"""Working out what an import will do. Every game is checked before any is stored, and none is stored twice."""

import io
import pickle
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import IO, NamedTuple

from scorekeeper.core import limits
from scorekeeper.core.errors import InputError, ScorekeeperError, StoreError, shown
from scorekeeper.formats.found import FileGame, Problem
from scorekeeper.formats.input_file import scratch_file
from scorekeeper.play.replay import Replay
from scorekeeper.store.files.documents import names_today
from scorekeeper.store.merging.arrivals import (
    Arrival,
    Match,
    compared,
    distinct,
    paired,
    twin_for,
    without_say_in_deletion,
)
from scorekeeper.store.merging.other_home import OtherHome
from scorekeeper.store.merging.people import merged_roster
from scorekeeper.store.merging.record_versions import with_version
from scorekeeper.store.merging.result import Gaps, ImportPolicy, ImportResult, Loss, Remark
from scorekeeper.store.merging.typed_ids import TypedGameIds
from scorekeeper.store.numbers import numbered
from scorekeeper.store.roster import is_later, latest_players
from scorekeeper.store.store import Store
from scorekeeper.store.stored_game import HouseRule, Player, StoredGame
from scorekeeper.store.versions import Relation, first_lineage, has_seen, is_alike, successor

SAMPLE = 20


class Change(NamedTuple):
    """A game to write, and the versions that go to replaced/ for it."""

    game: StoredGame
    losers: Sequence[StoredGame] = ()
    earlier: StoredGame | None = None


class ImportPlan:
    """Games wait in a temporary file, the spool, so that memory does not grow with their length."""

    def __init__(self, store: Store, spool: IO[bytes], policy: ImportPolicy) -> None:
        self.store, self.policy, self._spool = store, policy, spool
        self.result = ImportResult()
        self.new: list[int] = []  # each is the place of a Change in the spool
        self.changes: list[int] = []
        self.source: OtherHome | None = None
        self.gaps = Gaps()
        self.has_unread_files = False
        self.their_players: dict[str, Player] = {}
        self.their_houses: list[HouseRule] = []
        self.our_players = store.roster.players()
        self._roster = self.our_players  # as it will be afterwards
        self._arrived: dict[str, list[int]] = defaultdict(list)  # places in the spool, by uid

    def read_file(self, found: Iterable[FileGame]) -> None:
        typed = TypedGameIds()
        for replay, source in self.result.good_games(found):
            record = replay.record
            record = record._replace(info=record.info._replace(uid=record.info.uid or typed.uid_of(record)))
            game = StoredGame(0, record, replay.outcome(), lineage=first_lineage(record))
            exported = with_version(game, source.version)
            self._offer(Arrival(exported or game, exported is not None, source.detail))
        self._settle_all({})

    def read_home(self, source: OtherHome, progress: Callable[[float], None]) -> None:
        self.source = source
        listed: list[Player] = []
        seated: dict[str, Player] = {}
        claims: dict[str, tuple[int, int]] = {}
        for found in source.contents():
            match found:
                case StoredGame():
                    self.result.games += 1
                    self._offer(Arrival(found))
                    claim = found.numbered_at, found.number
                    claims[found.key] = min(claim, claims.get(found.key, claim))
                    for key, name in zip(found.player_ids, found.info.members, strict=True):
                        seated |= {key: Player(key, name, added_at=found.saved_at)} if key else {}
                case Player():
                    listed.append(found)
                case HouseRule():
                    self.their_houses.append(found)
                case Remark():
                    self.result.remarks.append(found.message)
                case Loss():
                    self.has_unread_files |= found.is_unreadable
                    self.result.count_bad(found.games, [Problem(0, found.message)])
                case Gaps():
                    self.gaps = found
        theirs = {key: player for key, player in seated.items() if key not in self.our_players}
        theirs |= latest_players(player for player in listed if source.is_whole or player.id in seated)
        self.their_players, self._roster = theirs, merged_roster(self.our_players, theirs, self.policy)
        numbers = numbered([(number, at, key) for key, (at, number) in claims.items()], set(self.gaps.numbers))
        self._settle_all(numbers, progress)

    def change_at(self, place: int) -> Change:
        self._spool.seek(place)
        change: Change = pickle.load(self._spool)
        return change

    def _arrival_at(self, place: int) -> Arrival:
        self._spool.seek(place)
        arrival: Arrival = pickle.load(self._spool)
        return arrival

    def _spooled(self, item: Arrival | Change) -> int:
        place = self._spool.seek(0, io.SEEK_END)
        pickle.dump(item, self._spool)
        return place

    def _offer(self, arrival: Arrival) -> None:
        places = self._arrived[arrival.game.info.uid]
        places.append(self._spooled(arrival))
        if len(places) > limits.VERSIONS:
            raise InputError(
                f"Over {limits.VERSIONS} games have the id {shown(arrival.game.info.uid)}; give each its own."
            )

    def _settle_all(self, numbers: dict[str, int], progress: Callable[[float], None] = lambda share: None) -> None:
        """Plan for every arrival. `numbers` are those that the games have in the other home, by key."""
        listing, keys, new = self.store.files.listing(), defaultdict(list), []
        names = {key: player.name for key, player in self._roster.items()}
        for number, row in listing.rows.items():
            keys[row.summary(number, {}).info.uid].append(row.key)
        for done, (uid, places) in enumerate(self._arrived.items(), 1):
            stored = list(filter(None, (self.store.whole(key, listing, names) for key in keys[uid])))
            arrivals = distinct([self._arrival_at(place) for place in places])
            if len(arrivals) < len(places) and not stored and self.source is None:
                self.result.remarks.append(f"The file holds the game with id {uid} more than once; the latest counts.")
            for place, (game, *_) in enumerate(arrivals if self.source else ()):
                game = game.renamed(names_today(game.player_ids, game.info.players, names))
                arrivals[place] = arrivals[place]._replace(game=game._replace(number=numbers[game.key]))
            new += self._settle(stored, arrivals)
            progress(done / len(self._arrived))
        self.new = [place for _, place in sorted(new)]
        self.result.new = len(self.new)
        self.result.sample = [self.change_at(place).game.summary for place in self.new[:SAMPLE]]

    def _settle(self, stored: list[StoredGame], arrivals: list[Arrival]) -> list[tuple[int, int]]:
        """Plan for one uid. Gives the number that each new game comes with, and its place in the spool."""
        found, new = list(paired(stored, arrivals, self._roster)), []
        pairs = [pair for pair in found if isinstance(pair, Match)]
        both_have_one = not all(game.deleted for game in stored) and not all(each.game.deleted for each in arrivals)
        if len(pairs) == len(stored) > 1 and both_have_one and all(pair.update.game.deleted for pair in pairs):
            # Each home deleted a different one of two twins, and neither meant to lose both.
            spared = [pair.arrival._replace(game=without_say_in_deletion(pair.arrival.game)) for pair in pairs]
            pairs = [compared(pair.stored, each, self._roster) for pair, each in zip(pairs, spared, strict=True)]
        for pair in pairs:
            self._settle_pair(pair)
        for arrival in (arrival for arrival in found if isinstance(arrival, Arrival)):
            if game := self._replayed(arrival.game):
                if stored or len(arrivals) > 1:
                    self.result.twins[game.info.uid] = [other.number for other in stored]
                    game = game._replace(twin=game.twin or twin_for(game))
                new.append((game.number, self._spooled(Change(game, arrival.losers))))
        return new

    def _settle_pair(self, pair: Match) -> None:
        stored, arrival, relation, (game, losers) = pair
        result, losers = self.result, [*arrival.losers, *losers]
        if self.policy is ImportPolicy.REPLACE and relation is not Relation.SAME:
            game, losers = successor(stored, arrival.game), []
        elif self.policy is ImportPolicy.KEEP:
            game, losers = stored, []
        is_updated = not is_alike(game, stored)
        is_news = not has_seen(stored, game) or game.record.corrections != stored.record.corrections
        if is_updated or losers or is_news or game.player_ids not in ((), stored.player_ids):
            if (replayed := self._replayed(game)) is None:
                return
            game = replayed if game.player_ids else replayed._replace(player_ids=stored.player_ids)
            game = game._replace(names_read=game.names_read or stored.names_read, files=stored.files)
            game = game._replace(number=stored.number, numbered_at=stored.numbered_at, twin=stored.twin)
            self.changes.append(self._spooled(Change(game, losers, stored if is_updated else None)))
        if is_updated:
            result.updated.append(stored.number)
            if stored.deleted != game.deleted:
                what = "is deleted in the file, and so here" if game.deleted else "was deleted here, and comes back"
                result.remarks.append(f"Game {stored.number} {what}.")
        elif stored.deleted and pair.update.game.deleted and (relation is Relation.EARLIER or not self.source):
            result.deleted.append(stored.number)
        elif relation is Relation.SAME:
            self._note_renames(stored)
        else:
            result.kept[stored.number] = relation

    def _replayed(self, game: StoredGame) -> StoredGame | None:
        """What comes from another home is judged again. The games in a file of any other kind already have been."""
        try:
            return game._replace(outcome=Replay.of(game.record).outcome()) if self.source else game
        except ScorekeeperError as error:
            self.result.games -= 1
            self.result.count_bad(1, [Problem(0, f"Game {game.number} does not replay: {error}")])
            self.gaps = self.gaps._replace(numbers=[*self.gaps.numbers, game.number])
            return None

    def _note_renames(self, game: StoredGame) -> None:
        """Count a game as changed if it differs only by what its players are called in the two homes."""
        for key in game.player_ids:
            ours, theirs = self.our_players.get(key), self.their_players.get(key)
            if ours and self._roster[key].name != ours.name:
                self.result.updated.append(game.number)
                return
            if ours and theirs and theirs.name != ours.name:
                self.result.kept[game.number] = Relation.LATER if is_later(theirs, ours) else Relation.EARLIER


def games_only_in(other: OtherHome, store: Store) -> int:
    """How many of its games this store lacks, wholly or in part."""
    with scratch_file() as spool:
        plan = ImportPlan(store, spool, ImportPolicy.UPDATE)
        plan.read_home(other, lambda share: None)
        if plan.has_unread_files:
            raise StoreError("Not all of it can be read.")
        changes = map(plan.change_at, plan.changes)
        return len(plan.new) + sum(bool(change.earlier or change.losers) for change in changes)
