"""Lists of games, and the orders that they can come in."""

import heapq
from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import islice

from scorekeeper import games
from scorekeeper.core.english import series
from scorekeeper.core.report import Grid, Json, Mention, Phrase, Report
from scorekeeper.play.outcome import Outcome, Status
from scorekeeper.play.record import GameInfo
from scorekeeper.reports.bests import first_and_second
from scorekeeper.reports.summaries import brief_json, marks
from scorekeeper.store.game_filter import GameFilter
from scorekeeper.store.stored_game import GameSummary

_NOTE_LISTED = 60  # characters
_HEADER, _ALIGN = ("Game", "Date", "Rules", "Scores"), "rllw"
_LAST = float("inf")


class Order(StrEnum):
    DATE = "date"
    SCORE = "score"
    MARGIN = "margin"


def in_order(newest_first: Iterator[GameSummary], order: Order, limit: int | None = None) -> Iterable[GameSummary]:
    """Games that have no score or margin come last, and equals stay newest first."""
    if order is Order.DATE:
        return islice(newest_first, limit)
    key = _by_score if order is Order.SCORE else _by_margin
    return sorted(newest_first, key=key) if limit is None else heapq.nsmallest(limit, newest_first, key=key)


def _by_score(game: GameSummary) -> float:
    outcome = game.outcome
    if outcome.status is not Status.FINISHED or 1 not in outcome.places:
        return _LAST
    return -outcome.totals[outcome.places.index(1)]


def _by_margin(game: GameSummary) -> float:
    """In a race, all but the loser end on the same total, so it is how far short the loser was."""
    outcome = game.outcome
    leaders = first_and_second(outcome)
    if outcome.status is not Status.FINISHED or not leaders:
        return _LAST
    winning = outcome.totals[leaders[0]]
    if games.definition(game.info.rules).ranks_by_total:
        return winning - outcome.totals[leaders[1]]
    return winning - outcome.totals[outcome.lost.index(True)] if any(outcome.lost) else _LAST


def named_scores(game: GameInfo, outcome: Outcome) -> Phrase:
    """Everyone's total by place, and whatever sets the game apart."""
    finished = outcome.status is Status.FINISHED
    parts: list[str | Mention] = []
    for seat in sorted(range(len(game.players)), key=lambda seat: outcome.places[seat] or _LAST):
        parts += [", ", Mention(game.players[seat], finished and outcome.won(seat)), f" {outcome.totals[seat]}"]
    notes = marks(game) if finished else [outcome.status, *marks(game)]
    if outcome.left:
        notes.append(f"{series(game.players[seat] for seat in outcome.left)} left")
    return Phrase(*parts[1:], f" ({', '.join(notes)})" if notes else "")


def game_row(number: str, game: GameInfo, outcome: Outcome) -> tuple[str, str, str, str]:
    said: str = named_scores(game, outcome)
    if game.tags:
        said = Phrase(said, f"  [{', '.join(game.tags)}]")
    if game.note:
        said = Phrase(said, f'  "{shortened(game.note, _NOTE_LISTED)}"')
    return number, game.date or "no date", game.rules.label, said


def shortened(note: str, longest: int) -> str:
    return note if len(note) <= longest else note[: longest - 3].rstrip() + "..."


def listing(listed: Iterable[tuple[str, GameInfo, Outcome]]) -> Grid:
    return Grid(_HEADER, [game_row(*game) for game in listed], _ALIGN)


def history_json(found: Iterable[GameSummary]) -> list[Json]:
    return [brief_json(game.number, game.info, game.outcome) for game in found]


def history_report(found: Iterable[GameSummary], wanted: GameFilter, as_json: bool) -> Report:
    """Only the form that is asked for is made, since it may be of every game."""
    if as_json:
        return Report(history_json(found), [])
    grid = listing((str(game.number), game.info, game.outcome) for game in found)
    return Report([], [grid if grid.rows else wanted.none_found("deleted games" if wanted.deleted else "games")])
