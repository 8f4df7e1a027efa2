"""Finding stored games: one by number, many by date, or everyone's totals."""

import heapq
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.report import Json
from scorekeeper.core.spelling import tidy, whole_number
from scorekeeper.store.files.documents import stored_from, summary_from
from scorekeeper.store.folder.counter import GameCounter
from scorekeeper.store.folder.game_files import GameFiles, numbers_on, shard_of
from scorekeeper.store.folder.number_ranges import Ranges, games_named, includes, joined, ranges_of
from scorekeeper.store.game_filter import GameFilter
from scorekeeper.store.home import Home
from scorekeeper.store.index import Index, ShardSpan
from scorekeeper.store.results import PlayerResults, Results, position
from scorekeeper.store.roster import Roster
from scorekeeper.store.stored_game import GameSummary, StoredGame

LAST = "last"
_WHAT_TO_DO = "Put the file back or import a backup; `scorekeeper doctor --repair` goes on without."


class Survey(NamedTuple):
    """What is in a home, short of opening its shards."""

    live: dict[int, Json]
    spans: dict[int, ShardSpan]  # of every shard
    missing: Ranges


class GameQueries:
    """The reading half of the Store. It needs no lock."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self.files = GameFiles(home)
        self.index = Index(self.files)
        self.roster = Roster(home, self._names_in_games)
        self.counter = GameCounter(self.files)

    def live(self) -> dict[int, Json]:
        """The live games that are current. A shard is opened only if it has a game of the same number."""
        live = self.files.live_files()
        for shard, span in self.index.spans(set(map(shard_of, live))).items():
            contested = [number for number in live if includes(span.numbers, number)]
            archived = self.files.archived(shard) if contested else {}
            for number in contested:
                if not self.files.is_current(number, live[number], archived.get(number)):
                    del live[number]
        return live

    def survey(self) -> Survey:
        """The start of any query over all games. Whatever such a query would leave out is noted in the home."""
        self.home.gaps.clear()
        counter = self.counter.read()  # in the order of writing reversed, so that no new game looks missing
        indexed = self.index.shards()
        found = [*ranges_of(self.files.live_numbers())]
        live = self.live()
        spans = self.index.spans(self.files.archived_shards())
        for shard, span in spans.items():
            unread = self.home.unread and self.files.shard_path(shard) in self.home.unread
            found += [numbers_on(shard)] if unread else span.numbers
        for path in (self.files.shard_path(shard) for shard in indexed if shard not in spans):
            self.home.gaps[path] = f"{path} is missing. {_WHAT_TO_DO}"
        if missing := counter.missing(found, list(spans)):
            path = self.files.shard_path(shard_of(missing[0][0]))
            absent = "No" if path.exists() else f"{path} is missing, and no other"
            self.home.gaps[path] = f"{absent} file holds {games_named(missing)}. {_WHAT_TO_DO}"
        for path in self.files.copies():
            self.home.gaps[path] = f"{path} is a copy that is not read; `scorekeeper doctor --repair` takes it in."
        return Survey(live, spans, missing)

    def get(self, number: int) -> StoredGame | None:
        document = self.files.find(number)
        return stored_from(number, document, self.roster.names_by_id()) if document else None

    def several(self, numbers: Iterable[int]) -> Iterator[StoredGame]:
        """In the order asked for. A run of games on one shard opens it once."""
        live, names = self.live(), self.roster.names_by_id()
        for shard, run in groupby(numbers, shard_of):
            documents = self.files.on_shard(shard, live)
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
        stored = self.get(self.counter.read().last)
        if not stored or stored.deleted != deleted:
            latest = max((game for game in self.summaries() if game.deleted == deleted), key=_recency, default=None)
            stored = self.get(latest.number) if latest else None
        if not stored:
            raise InputError(
                "No game is deleted." if deleted else "There are no games yet; `scorekeeper play` starts one."
            )
        return stored

    def unfinished(self) -> list[GameSummary]:
        """Most recently played first."""
        games = _summaries(self.live(), self.roster.names_by_id())
        return sorted((game for game in games if game.in_play), key=_recency, reverse=True)

    def everything(self) -> Iterator[StoredGame]:
        """Every game, deleted ones too, by number."""
        names = self.roster.names_by_id()
        return (stored_from(number, document, names) for number, document in self.documents())

    def summaries(self, backwards: bool = False) -> Iterator[GameSummary]:
        """Of every game, deleted ones too, by number."""
        names = self.roster.names_by_id()
        return (summary_from(number, document, names) for number, document in self.documents(backwards))

    def documents(self, backwards: bool = False) -> Iterator[tuple[int, Json]]:
        """Only one shard is in memory at a time."""
        live = self.survey().live
        for shard in sorted({*self.files.archived_shards(), *map(shard_of, live)}, reverse=backwards):
            documents = self.files.on_shard(shard, live)
            yield from ((number, documents[number]) for number in sorted(documents, reverse=backwards))

    def _names_in_games(self) -> list[str]:
        """From the index and the live games, so that a misspelt name opens no shard."""
        playing = (name for game in self.unfinished() for name in game.info.players)
        return [*(row.name for row in self.totals(GameFilter())), *playing]

    def numbers_in_use(self) -> Ranges:
        spans = self.index.spans(self.files.archived_shards()).values()
        return joined([*ranges_of(self.files.live_numbers()), *(run for span in spans for run in span.numbers)])

    def newest(self, wanted: GameFilter) -> Iterator[GameSummary]:
        """Newest first. A shard is opened only when it could hold the next game."""
        live, spans, _ = self.survey()
        names = self.roster.names_by_id()
        unopened = sorted(spans.items(), key=lambda item: item[1].newest)
        waiting: list[tuple[int, GameSummary]] = []

        def offer(documents: Mapping[int, Json]) -> None:
            for game in filter(wanted.takes, _summaries(documents, names)):
                heapq.heappush(waiting, (-position(game.info.date, game.number), game))

        offer(live)
        for shard, span in reversed(unopened):
            while waiting and -waiting[0][0] > span.newest:
                yield heapq.heappop(waiting)[1]
            if wanted.overlaps(span.oldest, span.newest):
                offer({number: game for number, game in self.files.archived(shard).items() if number not in live})
        while waiting:
            yield heapq.heappop(waiting)[1]

    def results(self, wanted: GameFilter, without: int = 0) -> Results:
        """Of the wanted games, less the one with this number. The index serves unless games must be picked out."""
        live, names = self.survey().live, self.roster.names_by_id()
        by_rules_alone = wanted == GameFilter(rules=wanted.rules, exact_rules=wanted.exact_rules)
        changed = set(map(shard_of, [*live, without] if without else live))
        results = Results()
        for shard in sorted({*self.files.archived_shards(), *changed}):
            if by_rules_alone and shard not in changed:
                results.join(self.index.results(shard))
            else:
                games = (game for game in _summaries(self.files.on_shard(shard, live), names) if game.number != without)
                for game in self.index.with_feats(filter(wanted.takes, games)):
                    results.add(game)
        for rules in results.rule_sets:
            if not wanted.takes_rules(rules):
                results.drop(rules)
        results.names |= names
        return results

    def totals(self, wanted: GameFilter) -> list[PlayerResults]:
        return self.results(wanted).players()


def _recency(game: GameSummary) -> tuple[int, int]:
    return game.written, game.number


def _summaries(documents: Mapping[int, Json], names: dict[str, str]) -> list[GameSummary]:
    return [summary_from(number, document, names) for number, document in sorted(documents.items())]
