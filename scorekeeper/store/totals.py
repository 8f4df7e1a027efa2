"""Finished games, added up for each player and rule set. Sums of any two batches of games can be joined."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from scorekeeper.core.options import RuleSet
from scorekeeper.play.outcome import Outcome, Status
from scorekeeper.play.record import GameInfo

WON, LOST, BETWEEN, ALONE = "W", "L", "-", "."
CHANCE_WINS, CHANCE_LOSSES, HINTED = "chance wins", "chance losses", "hinted"
_NUMBERS = 10**9


def position(day: str | None, number: int) -> int:
    """Where a game comes in history: by date, the undated first, and then by number."""
    return (date.fromisoformat(day).toordinal() if day else 0) * _NUMBERS + number


def number_at(place: int) -> int:
    return place % _NUMBERS


def day_at(place: int) -> int:
    """The ordinal of the game's date, or 0."""
    return place // _NUMBERS


@dataclass
class PlayerTotals:
    """The lists and strings are columns, with an item for each game."""

    name: str
    rules: RuleSet
    positions: list[int] = field(default_factory=list)
    scores: list[int] = field(default_factory=list)
    places: list[int] = field(default_factory=list)
    results: str = ""
    kinds: str = ""  # the first letter of each game's kind
    best: int | None = None  # among games without a hint
    facts: dict[str, float] = field(default_factory=dict)

    def join(self, other: "PlayerTotals") -> None:
        self.positions += other.positions
        self.scores += other.scores
        self.places += other.places
        self.results += other.results
        self.kinds += other.kinds
        if other.best is not None:
            self.best = max(other.best, self.best or 0)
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
    for seat in seats:
        result = WON if outcome.won(seat) else LOST if outcome.lost[seat] else BETWEEN
        facts = {
            **outcome.facts[seat],
            CHANCE_WINS: sum(map(outcome.won, seats)) / len(seats),
            CHANCE_LOSSES: sum(outcome.lost) / len(seats),
            HINTED: int(seat in game.hinted),
        }
        score = outcome.totals[seat]
        totals = PlayerTotals(
            game.players[seat],
            game.rules.scoring,
            [position(game.date, number)],
            [score],
            [outcome.places[seat] or len(seats)],  # whoever was still in when others left comes behind the rest
            result if len(game.players) > 1 else ALONE,
            game.kind[0],
            None if seat in game.hinted else score,
            facts,
        )
        yield seat, totals
