"""What is said when a game ends: a new best, a short review, and today's lines to share."""

from datetime import date

from scorekeeper import games
from scorekeeper.core.english import count
from scorekeeper.core.names import name_key
from scorekeeper.play.record import Daily, GameInfo
from scorekeeper.play.replay import Replay
from scorekeeper.reports.streaks import daily_scores, day_streaks
from scorekeeper.store.cache import Cache
from scorekeeper.store.game_filter import GameFilter
from scorekeeper.store.queries import GameQueries


def bests(store: GameQueries, game: GameInfo) -> list[int | None]:
    """Each seat's best total so far under these rules."""
    rows = store.totals(GameFilter(exact_rules=game.rules)) if games.definition(game.rules).ranks_by_total else []
    known = {name_key(row.name): row.best for row in rows}
    return [known.get(name_key(name)) for name in game.players]


def new_bests(replay: Replay, before: list[int | None]) -> list[str]:
    if not replay.game.ranks_by_total:
        return []
    outcome = replay.outcome()
    news = [
        f"{name}: {total}" + ("" if best is None else f", up from {best}")
        for seat, (name, total, place, best) in enumerate(
            zip(replay.info.players, outcome.totals, outcome.places, before, strict=True)
        )
        if place and seat not in replay.info.hinted and (best is None or total > best)
    ]
    return [f"A new best for {'; '.join(news)}!"] if news else []


def review_lines(replay: Replay, cache: Cache) -> list[str]:
    reviewer = replay.game.reviewer and replay.game.reviewer()
    if reviewer and reviewer.graded(replay.steps):
        return reviewer.review(replay.info.rules, replay.steps, cache).closing_lines()
    return []


def perfect_line(total: int) -> str:
    return f"Perfect play makes {total} with these dice."


def daily_lines(replay: Replay, store: GameQueries, cache: Cache, today: date) -> list[str]:
    """For a finished game of the day: perfect play, the streak, and the lines to share."""
    info, daily = replay.info, games.daily()
    rows = store.totals(GameFilter(rules=info.rules.name))
    own = [row for row in rows if name_key(row.name) == name_key(info.players[0])]
    streak, _ = day_streaks(daily_scores(own), today)
    standing = f"streak {streak}" if info.daily is Daily.COUNTS else "practice"
    return [
        perfect_line(daily.perfect_total(info.rules, replay.draw, cache)),
        f"Streak: {count(streak, 'day')}.",
        "",
        f"scorekeeper {info.date}",
        f"{replay.state.totals[0]} points, {standing}",
        daily.marks_to_share(info.rules, replay.steps, cache),
    ]
