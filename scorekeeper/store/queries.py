"""Finding stored games: one by number, many by date, or everyone's totals."""

import heapq
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.names import name_key
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Json
from scorekeeper.core.spelling import tidy, whole_number
from scorekeeper.play.record import PLAYING, GameRecord
from scorekeeper.store.counter import GameCounter
from scorekeeper.store.documents import StoredGame, stored_from
from scorekeeper.store.game_files import GameFiles, shelf_of
from scorekeeper.store.home import Home
from scorekeeper.store.index import Index, add_up
from scorekeeper.store.roster import Roster
from scorekeeper.store.totals import PlayerTotals, day_at, position

LAST = "last"


class GameFilter(NamedTuple):
    players: tuple[str, ...] = ()  # all of them sat in the game
    rules: str | None = None
    exact_rules: RuleSet | None = None  # with --set, the options must match too
    since: str | None = None
    until: str | None = None
    kinds: tuple[str, ...] = ()
    deleted: bool | None = False  # None for either

    def takes_rules(self, rules: RuleSet) -> bool:
        if self.exact_rules:
            return rules.scoring == self.exact_rules.scoring
        return self.rules is None or tidy(self.rules) == tidy(rules.name)

    def takes(self, stored: StoredGame) -> bool:
        game = stored.game
        return (
            self.deleted in (None, stored.deleted)
            and all(name_key(name) in map(name_key, game.players) for name in self.players)
            and (not self.kinds or game.kind in self.kinds)
            and self._takes_date(game)
            and self.takes_rules(game.rules)
        )

    def _takes_date(self, game: GameRecord) -> bool:
        if not game.date:
            return not self.since and not self.until
        return (self.since or "") <= game.date <= (self.until or game.date)

    def overlaps(self, oldest: int, newest: int) -> bool:
        too_new = self.until and day_at(oldest) > day_at(position(self.until, 0))
        return not too_new and newest >= position(self.since, 0)


class GameQueries:
    def __init__(self, home: Home) -> None:
        self.home = home
        self.files = GameFiles(home)
        self.index = Index(self.files)
        self.roster = Roster(home)
        self.counter = GameCounter(self.files)

    def get(self, number: int) -> StoredGame | None:
        document = self.files.find(number)
        return stored_from(number, document, self.roster.names_by_id()) if document else None

    def several(self, numbers: Iterable[int]) -> Iterator[StoredGame]:
        """In the order asked for. A run of games on one shelf opens it once."""
        live, names = self.files.live(), self.roster.names_by_id()
        for shelf, run in groupby(numbers, shelf_of):
            documents = self.files.on_shelf(shelf, live)
            yield from (stored_from(number, documents[number], names) for number in run if number in documents)

    def load(self, reference: str, deleted: bool = False) -> StoredGame:
        """A game by its number, or `last`."""
        if tidy(reference) == LAST:
            return self._last(deleted)
        number = whole_number(reference.strip())
        if number is None:
            raise InputError(f"{shown(reference)} is not a game; give its number, or last.")
        stored = self.get(number)
        if stored is None:
            raise InputError(f"There is no game {number}; `scorekeeper history` lists the games.")
        if stored.deleted and not deleted:
            raise InputError(f"Game {number} is deleted; `scorekeeper restore {number}` brings it back.")
        if deleted and not stored.deleted:
            raise InputError(f"Game {number} is not deleted; `scorekeeper history --deleted` lists those that are.")
        return stored

    def _last(self, deleted: bool) -> StoredGame:
        count = self.counter.read()
        stored = self.get(count.last) if count else None
        if not stored or stored.deleted != deleted:
            candidates = (stored for stored in self.everything() if stored.deleted == deleted)
            stored = max(candidates, key=lambda stored: (stored.written, stored.number), default=None)
        if not stored:
            raise InputError(
                "No game is deleted." if deleted else "There are no games yet; `scorekeeper play` starts one."
            )
        return stored

    def unfinished(self) -> list[StoredGame]:
        """Most recently played first."""
        games = self._decoded(self.files.live(), self.roster.names_by_id())
        playing = (stored for stored in games if stored.outcome.status == PLAYING and not stored.deleted)
        return sorted(playing, key=lambda stored: (stored.written, stored.number), reverse=True)

    def everything(self, after: int = 0, backwards: bool = False) -> Iterator[StoredGame]:
        """Every game above a number, deleted ones too, by number. Only one shelf is in memory at a time."""
        live, names = self.files.live(), self.roster.names_by_id()
        for shelf in sorted({*self.files.archived_shelves(), *map(shelf_of, live)}, reverse=backwards):
            if shelf >= shelf_of(after):
                games = self._decoded(self.files.on_shelf(shelf, live), names)
                yield from (stored for stored in (games[::-1] if backwards else games) if stored.number > after)

    def newest(self, wanted: GameFilter) -> Iterator[StoredGame]:
        """Newest first, without their entries. A shelf is opened only when it could hold the next game."""
        live, names = self.files.live(), self.roster.names_by_id()
        spans = sorted(self.index.spans().items(), key=lambda item: item[1][1])
        waiting: list[tuple[int, StoredGame]] = []

        def offer(documents: Mapping[int, Json]) -> None:
            for stored in filter(wanted.takes, self._decoded(documents, names)):
                brief = stored._replace(
                    game=stored.game._replace(entries=()), outcome=stored.outcome._replace(facts=[])
                )
                heapq.heappush(waiting, (-position(stored.game.date, stored.number), brief))

        offer(live)
        while waiting or spans:
            if waiting and (not spans or -waiting[0][0] > spans[-1][1][1]):
                yield heapq.heappop(waiting)[1]
                continue
            shelf, span = spans.pop()
            if wanted.overlaps(*span):
                offer({number: game for number, game in self.files.archived(shelf).items() if number not in live})

    def totals(self, wanted: GameFilter) -> list[PlayerTotals]:
        """A row for each player and rule set. The index serves unless single games must be picked out."""
        live, names = self.files.live(), self.roster.names_by_id()
        from_index = wanted == GameFilter(rules=wanted.rules, exact_rules=wanted.exact_rules)
        changed = set(map(shelf_of, live))
        rows: dict[tuple[str, RuleSet], PlayerTotals] = {}
        for shelf in sorted({*self.files.archived_shelves(), *changed}):
            found: Iterable[tuple[str, PlayerTotals]]
            if from_index and shelf not in changed:
                found = self.index.totals(shelf)
            else:
                found = add_up(filter(wanted.takes, self._decoded(self.files.on_shelf(shelf, live), names)))
            for player, totals in found:
                name = names.get(player, totals.name)
                if (key := (name_key(name), totals.rules)) not in rows:
                    rows[key] = PlayerTotals(name, totals.rules)
                rows[key].join(totals)
        return [row for row in rows.values() if wanted.takes_rules(row.rules)]

    @staticmethod
    def _decoded(documents: Mapping[int, Json], names: dict[str, str]) -> list[StoredGame]:
        return [stored_from(number, document, names) for number, document in sorted(documents.items())]
