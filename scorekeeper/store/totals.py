"""Finished games, added up for each player and rule set. Sums of any two batches of games can be joined."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from functools import lru_cache

from scorekeeper import games
from scorekeeper.core.contract.ranking import Ranking
from scorekeeper.core.names import name_key
from scorekeeper.core.options import RuleSet
from scorekeeper.play.outcome import Outcome, Status
from scorekeeper.play.record import GameInfo, Kind
from scorekeeper.store.stored_game import GameSummary

_NUMBERS = 10**9


class GameResult(StrEnum):
    """How a game went for one player, as a letter."""

    WON = "W"
    LOST = "L"
    BETWEEN = "-"
    ALONE = "."


class Sum(StrEnum):
    """What is added up for every game, beside the game's own facts."""

    CHANCE_WINS = "chance wins"
    CHANCE_LOSSES = "chance losses"
    HINTED = "hinted"


def position(day: str | None, number: int) -> int:
    """Where a game comes in history: by date, the undated first, and then by number."""
    return (date.fromisoformat(day).toordinal() if day else 0) * _NUMBERS + number


def number_at(place: int) -> int:
    return place % _NUMBERS


def day_at(place: int) -> int:
    """The ordinal of the game's date, or 0."""
    return place // _NUMBERS


def date_at(place: int) -> date | None:
    return date.fromordinal(day_at(place)) if day_at(place) else None


def letter_of(kind: Kind) -> str:
    return kind[0]


@lru_cache(maxsize=256)
def counted_under(rules: RuleSet) -> RuleSet:
    """The rule set whose statistics a game goes into."""
    return rules.scoring


def result_of(outcome: Outcome, seat: int) -> GameResult:
    if len(outcome.places) == 1:
        return GameResult.ALONE
    if outcome.won(seat):
        return GameResult.WON
    return GameResult.LOST if outcome.lost[seat] else GameResult.BETWEEN


@dataclass
class PlayerTotals:
    """The lists and strings are columns, with an item for each game."""

    name: str
    rules: RuleSet
    positions: list[int] = field(default_factory=list)
    scores: list[int | None] = field(default_factory=list)
    places: list[int] = field(default_factory=list)
    results: str = ""  # of GameResult
    kinds: str = ""  # see `letter_of`
    best: int | None = None  # among games without a hint
    facts: dict[str, float] = field(default_factory=dict)

    def join(self, other: "PlayerTotals") -> None:
        self.positions += other.positions
        self.scores += other.scores
        self.places += other.places
        self.results += other.results
        self.kinds += other.kinds
        self.best = (games.ranking(self.rules) or Ranking.HIGHEST).best([self.best, other.best])
        for fact, value in other.facts.items():
            self.facts[fact] = self.facts.get(fact, 0) + value

    def in_order(self) -> list[int]:
        """The indexes of the games, oldest first."""
        return sorted(range(len(self.positions)), key=self.positions.__getitem__)


def totals_in(number: int, game: GameInfo, outcome: Outcome) -> Iterable[tuple[int, PlayerTotals]]:
    """What one game adds for each seat that it counts for."""
    if outcome.status is not Status.FINISHED:
        return
    seats = [seat for seat in range(len(game.players)) if seat not in outcome.left]
    chances: dict[str, float] = {
        Sum.CHANCE_WINS: sum(map(outcome.won, seats)) / len(seats),
        Sum.CHANCE_LOSSES: sum(outcome.lost) / len(seats),
    }
    rules, place, kind = counted_under(game.rules), position(game.date, number), letter_of(game.kind)
    for seat in seats:
        score, hinted = outcome.totals[seat], seat in game.hinted
        totals = PlayerTotals(
            game.players[seat],
            rules,
            [place],
            [score],
            [outcome.places[seat] or len(seats)],  # whoever was still in when others left comes behind the rest
            result_of(outcome, seat).value,
            kind,
            None if hinted else score,
            {**outcome.facts[seat], **chances, Sum.HINTED: int(hinted)},
        )
        yield seat, totals


def totals_of(summaries: Iterable[GameSummary]) -> list[PlayerTotals]:
    """A row for each name and rule set, from games that are already at hand."""
    rows: dict[tuple[str, RuleSet], PlayerTotals] = {}
    for game in summaries:
        for _, totals in totals_in(game.number, game.info, game.outcome):
            row = rows.setdefault((name_key(totals.name), totals.rules), totals)
            if row is not totals:
                row.join(totals)
    return list(rows.values())
