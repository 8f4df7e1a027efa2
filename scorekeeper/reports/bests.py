"""The all-time bests under each rule set, with the game behind each."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from scorekeeper import __version__, games
from scorekeeper.core.contract.feats import Feat
from scorekeeper.core.contract.ranking import Ranking
from scorekeeper.core.options import RuleSet
from scorekeeper.play.outcome import Outcome, Status
from scorekeeper.play.record import GameInfo
from scorekeeper.play.replay import Replay
from scorekeeper.reports.memo import Memo
from scorekeeper.reports.statistics.streaks import streak_ends, win_streaks
from scorekeeper.store.cache import Cache
from scorekeeper.store.queries import GameQueries
from scorekeeper.store.stored_game import GameSummary
from scorekeeper.store.totals import PlayerTotals, counted_under, position, result_of

HIGHEST = Feat("highest", "Highest total", "point")
LOWEST = Feat("lowest", "Lowest total", "point", Ranking.LOWEST)
CLOSEST = Feat("closest", "Closest finish", "point", Ranking.LOWEST)
WIDEST = Feat("widest", "Widest finish", "point")
STREAK = Feat("streak", "Longest winning streak", "win")
SHORTEST_STREAK = 2


class Holding(NamedTuple):
    """A game that holds a best, and for whom."""

    position: int
    players: tuple[str, ...]


class Best(NamedTuple):
    """The best figure for a feat, and every game that reached it."""

    feat: Feat
    value: int
    holdings: list[Holding]  # the oldest first


class Claim(NamedTuple):
    """One game's figure for a feat."""

    feat: Feat
    value: int
    seats: Sequence[int]


@lru_cache(maxsize=64)
def feats_of(rules: RuleSet) -> tuple[Feat, ...]:
    """In the order that they are shown."""
    game = games.definition(rules)
    of_totals = (HIGHEST, LOWEST, CLOSEST, WIDEST) if game.ranking else ()
    return (*of_totals, *(game.feats().offered() if game.feats else ()), STREAK)


def claims(info: GameInfo, outcome: Outcome, own: Sequence[dict[str, int]]) -> Iterator[Claim]:
    """Of a finished game. A player who took a hint has none."""
    feats, totals = feats_of(info.rules), outcome.totals
    seats = [seat for seat, place in enumerate(outcome.places) if place and seat not in info.hinted]
    if ranking := games.ranking(info.rules):
        for seat in seats:
            if (total := totals[seat]) is not None:
                yield Claim(HIGHEST, total, [seat])
                yield Claim(LOWEST, total, [seat])
        leaders, gap = outcome.first_and_second(), outcome.margin(ranking)
        if gap is not None and info.hinted.isdisjoint(leaders):
            yield Claim(CLOSEST, gap, leaders)
            yield Claim(WIDEST, gap, leaders)
    for seat in seats if own else ():
        yield from (Claim(feat, own[seat][feat.key], [seat]) for feat in feats if feat.key in own[seat])


def longest_streak(rows: Sequence[PlayerTotals]) -> Best | None:
    """The game behind a streak is its last."""
    wins = max((win_streaks(row)[1] for row in rows), default=0)
    if wins < SHORTEST_STREAK:
        return None
    ends = [Holding(end, (row.name,)) for row in rows for end in streak_ends(row, wins)]
    return Best(STREAK, wins, _one_for_each_game(ends))


class BestsFinder:
    """Goes through games in any order, and keeps only what is best so far."""

    def __init__(self, store: GameQueries, cache: Cache) -> None:
        self._store, self._cache = store, cache

    def among(self, summaries: Iterable[GameSummary]) -> dict[RuleSet, list[Best]]:
        bests: dict[RuleSet, dict[Feat, Best]] = defaultdict(dict)
        results: dict[RuleSet, dict[str, PlayerTotals]] = defaultdict(dict)
        finished = (game for game in summaries if game.outcome.status is Status.FINISHED)
        for game, own in self._with_own_feats(finished):
            rules, place = counted_under(game.info.rules), position(game.info.date, game.number)
            _weigh(bests[rules], game, own, place)
            _note_results(results[rules], game, place)
        found = {}
        for rules, by_feat in bests.items():
            held = [by_feat[feat] for feat in feats_of(rules) if feat in by_feat]
            found[rules] = [best._replace(holdings=_one_for_each_game(best.holdings)) for best in held]
            if streak := longest_streak(list(results[rules].values())):
                found[rules].append(streak)
        return found

    def _with_own_feats(self, summaries: Iterable[GameSummary]) -> Iterator[tuple[GameSummary, list[dict[str, int]]]]:
        """The first release stored no feats, so each of its games is replayed once."""
        memo: Memo[list[dict[str, int]]] = Memo(self._cache, f"feats {__version__}")
        unknown = {}
        for game in summaries:
            if game.outcome.feats is not None:
                yield game, game.outcome.feats
            elif (version := _version(game)) in memo:
                yield game, memo[version]
            else:
                unknown[game.number] = game
        if not unknown:
            return
        with self._cache.progress("Looking through older games, just this once") as report:
            for done, whole in enumerate(self._store.several(sorted(unknown))):
                memo[_version(whole.summary)] = own = Replay.of(whole.record).outcome().feats or []
                yield whole.summary, own
                report(done / len(unknown))
        memo.save(unused_too=True)


def _version(game: GameSummary) -> str:
    return f"{game.info.uid} {game.written}"


def _weigh(bests: dict[Feat, Best], game: GameSummary, own: Sequence[dict[str, int]], place: int) -> None:
    for feat, value, seats in claims(game.info, game.outcome, own):
        best = bests.get(feat)
        if best is None or feat.ranking.beats(value, best.value):
            best = bests[feat] = Best(feat, value, [])
        if value == best.value:
            best.holdings.append(Holding(place, tuple(game.info.players[seat] for seat in seats)))


def _note_results(rows: dict[str, PlayerTotals], game: GameSummary, place: int) -> None:
    """Only the two columns that a streak needs."""
    for seat, name in enumerate(game.info.players):
        if seat not in game.outcome.left:
            if name not in rows:
                rows[name] = PlayerTotals(name, game.info.rules)
            rows[name].positions.append(place)
            rows[name].results += result_of(game.outcome, seat)


def _one_for_each_game(holdings: Iterable[Holding]) -> list[Holding]:
    players: dict[int, tuple[str, ...]] = defaultdict(tuple)
    for holding in holdings:
        players[holding.position] += holding.players
    return [Holding(place, names) for place, names in sorted(players.items())]
