"""What is said when a game ends: the night's tally, a new best, a short review, and today's lines to share."""

from datetime import date
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.core.english import count
from scorekeeper.core.names import name_key
from scorekeeper.core.report import Json
from scorekeeper.play.record import FINISHED, GameRecord, Outcome
from scorekeeper.play.replay import Replay
from scorekeeper.reports.streaks import daily_scores, day_streaks
from scorekeeper.store.cache import Cache
from scorekeeper.store.queries import GameFilter, GameQueries

_SMALL_SLIP = 2.0  # points


class RunTally(NamedTuple):
    """Of a run of games, by the seats of the game at the table."""

    games: int
    won: list[int]
    lost: list[int]

    def plus(self, players: tuple[str, ...], game: GameRecord, outcome: Outcome) -> "RunTally":
        if outcome.status != FINISHED:
            return self
        won = {name_key(name) for seat, name in enumerate(game.players) if outcome.won(seat)}
        lost = {name_key(name) for seat, name in enumerate(game.players) if outcome.lost[seat]}
        return RunTally(
            self.games + 1,
            [before + (name_key(name) in won) for before, name in zip(self.won, players, strict=True)],
            [before + (name_key(name) in lost) for before, name in zip(self.lost, players, strict=True)],
        )


def earlier_tally(store: GameQueries, game: GameRecord) -> RunTally:
    """The other games of this game's run."""
    tally = RunTally(0, [0] * len(game.players), [0] * len(game.players))
    for stored in store.everything(backwards=True) if game.run else ():
        other = stored.game
        if game.run in (other.run, other.uid) and other.uid != game.uid and not stored.deleted:
            tally = tally.plus(game.players, other, stored.outcome)
        if other.uid == game.run:
            break
    return tally


def bests(store: GameQueries, game: GameRecord) -> list[int | None]:
    """Each seat's best total so far under these rules."""
    rows = store.totals(GameFilter(exact_rules=game.rules)) if games.engine(game.rules).ranks_by_total else []
    known = {name_key(row.name): row.best for row in rows}
    return [known.get(name_key(name)) for name in game.players]


def tally_line(players: tuple[str, ...], tally: RunTally) -> str:
    each = (f"{name} won {won}, lost {lost}" for name, won, lost in zip(players, tally.won, tally.lost, strict=True))
    return f"After {count(tally.games, 'game')}: {'; '.join(each)}."


def new_bests(match: Replay, before: list[int | None]) -> list[str]:
    if match.game.hinted or not match.engine.ranks_by_total:
        return []
    outcome = match.outcome()
    news = [
        f"{name}: {total}" + ("" if best is None else f", up from {best}")
        for name, total, place, best in zip(match.game.players, outcome.totals, outcome.places, before, strict=True)
        if place and (best is None or total > best)
    ]
    return [f"A new best for {'; '.join(news)}!"] if news else []


def perfect_line(total: int) -> str:
    return f"Perfect play makes {total} with these dice."


def review_lines(match: Replay, store: GameQueries, cache: Cache, today: date) -> list[str]:
    game, reviewer = match.game, games.reviewer(match.game.rules)
    if not reviewer.graded(match.steps):
        return []
    review = reviewer.review(game.rules, match.steps, cache)
    if game.counts is None:
        return review.short
    perfect = games.daily().perfect_total(game.rules, match.draw, cache)
    rows = store.totals(GameFilter(rules=game.rules.name))
    streak, _ = day_streaks(daily_scores(row for row in rows if name_key(row.name) == name_key(game.players[0])), today)
    return [
        *review.short,
        perfect_line(perfect),
        f"Streak: {count(streak, 'day')}.",
        "",
        *_to_share(match, review.players[0], streak),
    ]


def _to_share(match: Replay, player: Json, streak: int) -> list[str]:
    """No die and no box is named, so friends who have yet to play learn nothing of the throws."""
    lost = [0.0] * (len(player["expected"]) - 1)
    for choice in player["choices"]:
        lost[choice["turn"] - 1] += choice["lost"]
    marks = "".join("-" if points > _SMALL_SLIP else "+" if points else "*" for points in lost)
    standing = f"streak {streak}" if match.game.counts else "practice"
    return [
        f"scorekeeper {match.game.date}",
        f"{player['total']} points, {standing}",
        f"{marks} (* best, + close, - a slip)",
    ]
