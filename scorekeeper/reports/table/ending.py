"""What is said when a game ends: new bests, a short review, and today's lines to share."""

from datetime import date

from scorekeeper import games
from scorekeeper.core.english import count
from scorekeeper.core.names import name_key
from scorekeeper.play.outcome import Status
from scorekeeper.play.record import Daily, GameInfo
from scorekeeper.play.replay import Replay
from scorekeeper.reports.bests import beaten_lines
from scorekeeper.reports.statistics.streaks import daily_scores, day_streaks
from scorekeeper.store.cache import Cache
from scorekeeper.store.game_filter import GameFilter
from scorekeeper.store.queries import GameQueries
from scorekeeper.store.stored_game import GameSummary


def bests(store: GameQueries, game: GameInfo) -> list[int | None]:
    """Each seat's best total so far under these rules."""
    known = {}
    if ranking := games.ranking(game.rules):
        known = {name_key(row.name): row.best(ranking) for row in store.totals(GameFilter(exact_rules=game.rules))}
    return [known.get(name_key(name)) for name in game.players]


def lines(
    replay: Replay,
    game: GameSummary,
    store: GameQueries,
    cache: Cache,
    before: list[int | None],
    review: list[str],
    today: date,
) -> list[str]:
    """For a game that is saved as finished. `before` is from `bests`, and `review` from `review_lines`."""
    said = [*new_bests(replay, before), *beaten_lines(game, store), *review]
    return [*said, *daily_lines(replay, store, cache, today)] if replay.info.daily else said


def new_bests(replay: Replay, before: list[int | None]) -> list[str]:
    ranking = games.ranking(replay.info.rules)
    if not ranking:
        return []
    outcome, news = replay.outcome(), []
    for seat, name in enumerate(replay.info.players):
        total, best = outcome.totals[seat], before[seat]
        if total is None or not outcome.places[seat] or seat in replay.info.hinted:
            continue
        if best is None:
            news.append(f"{name}: {total}")
        elif ranking.beats(total, best):
            news.append(f"{name}: {total}, {'up' if total > best else 'down'} from {best}")
    return [f"A new best for {'; '.join(news)}!"] if news else []


def review_lines(replay: Replay, cache: Cache) -> list[str]:
    reviewer = replay.game.reviewer and replay.game.reviewer()
    if reviewer and replay.status is Status.FINISHED and reviewer.graded(replay.steps):
        return reviewer.review(replay.info.rules, replay.steps, cache).closing_lines()
    return []


def perfect_line(total: int) -> str:
    return f"Perfect play makes {total} with these dice."


def daily_lines(replay: Replay, store: GameQueries, cache: Cache, today: date) -> list[str]:
    """For a finished game of the day: perfect play, the streak, and the lines to share."""
    streak = _streak(replay.info, store, today)
    return [
        perfect_line(games.daily().perfect_total(replay.info.rules, replay.draw, cache)),
        f"Streak: {count(streak, 'day')}.",
        "",
        *lines_to_share(replay, store, cache),
    ]


def lines_to_share(replay: Replay, store: GameQueries, cache: Cache) -> list[str]:
    """With the streak as it stood on the game's own day, so that they are the same whenever they are asked for."""
    info, standing = replay.info, "practice"
    if info.daily is Daily.COUNTS and info.date:
        standing = f"streak {_streak(info, store, date.fromisoformat(info.date))}"
    return [
        f"scorekeeper {info.date}",
        f"{replay.state.totals[0]} points, {standing}",
        games.daily().marks_to_share(info.rules, replay.steps, cache),
    ]


def _streak(info: GameInfo, store: GameQueries, day: date) -> int:
    rows = store.totals(GameFilter(rules=info.rules.name))
    own = [row for row in rows if name_key(row.name) == name_key(info.players[0])]
    return day_streaks(daily_scores(own), day)[0]
