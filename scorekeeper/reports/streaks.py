"""Runs of wins, and of days on which today's game was played."""

from collections.abc import Iterable
from datetime import date

from scorekeeper.play.record import Kind
from scorekeeper.store.totals import ALONE, BETWEEN, LOST, WON, PlayerTotals, day_at


def win_streaks(row: PlayerTotals) -> tuple[int, int]:
    """The current run of wins and the longest. A game alone breaks none."""
    in_order = row.positions == sorted(row.positions)  # as they nearly always are, and far quicker to find
    results = row.results if in_order else "".join(map(row.results.__getitem__, row.in_order()))
    runs = results.replace(ALONE, "").replace(BETWEEN, LOST).split(LOST)
    return runs[-1].count(WON), max(map(len, runs))


def daily_scores(rows: Iterable[PlayerTotals]) -> dict[int, int]:
    """One player's counted score for each day, by the date's ordinal. After a merge, the day's first stands."""
    counted = [
        (position, score)
        for row in rows
        if Kind.TODAY[0] in row.kinds
        for position, score, kind in zip(row.positions, row.scores, row.kinds, strict=True)
        if kind == Kind.TODAY[0]
    ]
    return {day_at(position): score for position, score in sorted(counted, reverse=True)}


def day_streaks(days: Iterable[int], today: date) -> tuple[int, int]:
    """The current run of days and the longest. Yesterday's run still stands until today is over."""
    ending: dict[int, int] = {}
    for day in sorted(days):
        ending[day] = ending.get(day - 1, 0) + 1
    now = today.toordinal()
    return ending.get(now) or ending.get(now - 1, 0), max(ending.values(), default=0)
