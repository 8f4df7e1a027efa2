"""The all-time bests that a game has just beaten."""

from collections.abc import Iterator

from scorekeeper import __version__
from scorekeeper.core.english import count, series
from scorekeeper.play.record import GameInfo
from scorekeeper.play.replay import Replay
from scorekeeper.reports.bests import SHORTEST_STREAK, Best, BestsFinder, longest_streak
from scorekeeper.reports.bests_report import holders
from scorekeeper.reports.memo import Memo
from scorekeeper.store.cache import Cache
from scorekeeper.store.game_filter import GameFilter
from scorekeeper.store.queries import GameQueries
from scorekeeper.store.totals import number_at


def beaten_lines(replay: Replay, store: GameQueries, cache: Cache) -> list[str]:
    """For a game that is saved as finished. The first of its kind has beaten nothing."""
    news = [
        f"{best.feat.title.lower()}, {count(best.value, best.feat.unit)} ({holders(best, best.holdings[0])}; was {was})"
        for best, was in _beaten(replay.info, store, cache)
    ]
    return [f"One for the scorebook: {series(news)}!"] if news else []


def _beaten(info: GameInfo, store: GameQueries, cache: Cache) -> Iterator[tuple[Best, int]]:
    rules, finder = info.rules.scoring, BestsFinder(store, cache)
    wanted = GameFilter(exact_rules=rules)
    # A shard's bests are remembered, so that the end of a game does not wait for the whole history to be read.
    memo: Memo[dict[str, int]] = Memo(cache, f"bests by shard {__version__} {rules}")
    by_shard, this_game = [], []
    for stamp, read in store.shards():
        if stamp in memo:
            by_shard.append(memo[stamp])
            continue
        games = list(filter(wanted.takes, read()))
        others = [game for game in games if game.info.uid != info.uid]
        this_game += [game for game in games if game.info.uid == info.uid]
        by_shard.append({best.feat.key: best.value for best in finder.among(others).get(rules, ())})
        if stamp and len(others) == len(games):
            memo[stamp] = by_shard[-1]
    memo.save()
    for best in finder.among(this_game[:1]).get(rules, ()):
        earlier = best.feat.ranking.best(values.get(best.feat.key) for values in by_shard)
        if earlier is not None and best.feat.ranking.beats(best.value, earlier):
            yield best, earlier
    streak = longest_streak(store.totals(wanted))
    if this_game and streak and streak.value > SHORTEST_STREAK:
        ended_by = [number_at(holding.position) for holding in streak.holdings]
        if ended_by == [this_game[0].number]:
            yield streak, streak.value - 1
