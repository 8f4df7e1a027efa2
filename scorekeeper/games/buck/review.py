"""Buck Dice has no choices, so its review tells the story of the odds."""

from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.core.contract.engine import Step
from scorekeeper.core.contract.optional_parts import TableCache
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Block, Grid, Heading, Json, LineChart
from scorekeeper.games.buck.odds import chances_by_seat
from scorekeeper.games.buck.state import BuckState

_TURNING_POINTS = 3


class TurningPoint(NamedTuple):
    """A throw, and its thrower's chance of losing on either side of it."""

    step: Step[BuckState]
    before: float
    after: float

    def as_json(self) -> Json:
        return {"turn": self.step.before.turn, "throw": str(self.step.move), "before": self.before, "after": self.after}


class BuckReview(NamedTuple):
    """How everyone's chance of losing moved through a round."""

    end: BuckState
    path: list[list[float]]  # before each throw and at the end, by seat
    turning_points: list[TurningPoint]

    def blocks(self) -> list[Block]:
        blocks: list[Block] = ["Buck Dice has no choices, so nobody played well or badly: it was all the dice."]
        if self.turning_points:
            percentages = {
                name: [100 * chances[seat] for chances in self.path] for seat, name in enumerate(self.end.names)
            }
            rows = [
                (str(step.before.turn), f"{before:.0%} to {after:.0%}", step.ruling.reason)
                for step, before, after in self.turning_points
            ]
            blocks += [
                LineChart("Chance of losing (%), throw by throw", percentages, first=0),
                Heading("The throws that turned the round"),
                Grid(("Turn", "Chance of losing", "Throw"), rows, "rlw"),
            ]
        return blocks

    def closing_lines(self) -> list[str]:
        return []

    def points_lost(self, seat: int) -> None:
        return None

    def as_json(self) -> Json:
        players = [
            {
                "name": name,
                "total": self.end.totals[seat],
                "lose": [chances[seat] for chances in self.path],
                "turning_points": [point.as_json() for point in self.turning_points if point.step.seat == seat],
            }
            for seat, name in enumerate(self.end.names)
        ]
        return {"players": players}


def graded(steps: Sequence[Step[BuckState]]) -> bool:
    return False


def review(rules: RuleSet, steps: Sequence[Step[BuckState]], tables: TableCache) -> BuckReview:
    end = steps[-1].after

    def chances(state: BuckState) -> list[float]:
        seats = range(len(end.names))
        if state.seat is None:
            return [float(seat == state.loser) for seat in seats]
        still_in = chances_by_seat(rules, state.totals, state.still_in, state.seat)
        return [still_in.get(seat, 0.0) for seat in seats]

    path, swings = [], []
    for step in steps:
        if step.move.in_turn:
            path.append(chances(step.before))
            swings.append(TurningPoint(step, path[-1][step.seat], chances(step.after)[step.seat]))
    largest = sorted(swings, key=lambda swing: -abs(swing.after - swing.before))[:_TURNING_POINTS]
    return BuckReview(end, [*path, chances(end)], sorted(largest, key=lambda swing: swing.step.before.turn))
