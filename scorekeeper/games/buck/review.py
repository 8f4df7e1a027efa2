"""Buck Dice has no choices, so its review tells the story of the odds."""

from collections import defaultdict
from collections.abc import Sequence
from heapq import nlargest
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from scorekeeper.core.contract.engine import Step
from scorekeeper.core.contract.forecast import percentages
from scorekeeper.core.contract.optional_parts import SolverCache
from scorekeeper.core.english import ordinal
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Block, Grid, Heading, Json, LineChart
from scorekeeper.games.buck.state import BuckState

if TYPE_CHECKING:
    from scorekeeper.games.buck.chance_path import Chances

_TURNING_POINTS = 3
_DECIMALS = 15  # later digits are rounding error, and would swell a long round's JSON by a fifth
_MOST_LINES, _MOST_POINTS = 8, 400  # more than these cannot be told apart on a chart


class TurningPoint(NamedTuple):
    """A throw, and its thrower's chance of losing on either side of it."""

    step: Step[BuckState]
    before: float
    after: float
    throw: int  # how many throws came before it
    players_turn: int  # which of its thrower's turns it was in, from 1

    def swing(self) -> float:
        """Rounded, so that of two equal swings the earlier is named, and rounding error does not choose."""
        return round(abs(self.after - self.before), 12)

    def as_json(self) -> Json:
        return {"turn": self.step.before.turn, "throw": str(self.step.move), "before": self.before, "after": self.after}


class BuckReview(NamedTuple):
    """How everyone's chance of losing moved through a round."""

    end: BuckState
    path: "Chances"  # a row before each throw and one at the end, and a column for each seat
    turning_points: list[TurningPoint]

    def blocks(self) -> list[Block]:
        blocks: list[Block] = ["Buck Dice has no choices, so nobody played well or badly: it was all the dice."]
        if self.turning_points:
            rows = [self._row(point) for point in self.turning_points]
            blocks += [
                self._chart(),
                Heading("The throws that turned the round"),
                Grid(("To lose", "Throw"), rows, "lw"),
            ]
        return blocks

    def _row(self, point: TurningPoint) -> tuple[str, str]:
        """The chances are rounded with everyone else's, so that they read as they did during the round."""
        seat = point.step.seat
        before, after = (percentages(row)[seat] for row in self.path[point.throw : point.throw + 2].tolist())
        when = f"{self.end.names[seat]}'s {ordinal(point.players_turn)} turn"
        return f"{before} to {after}", f"{when}. {point.step.ruling.reason}"

    def _chart(self) -> LineChart:
        names, stride = self.end.names, ceil(len(self.path) / _MOST_POINTS)
        title = "Chance of losing (%), " + ("throw by throw" if stride == 1 else f"in steps of {stride} throws")
        if len(names) > _MOST_LINES:
            title += f", for the {_MOST_LINES} who came closest"
        seats = nlargest(_MOST_LINES, range(len(names)), key=lambda seat: self.path[:, seat].max())
        rows = [*range(0, len(self.path) - 1, stride), -1]
        return LineChart(title, {names[seat]: (100 * self.path[rows, seat]).tolist() for seat in sorted(seats)}, 0)

    def points_lost(self, seat: int) -> None:
        return None

    def as_json(self) -> Json:
        players = [
            {
                "name": name,
                "total": self.end.totals[seat],
                "lose": self.path[:, seat].round(_DECIMALS).tolist(),
                "turning_points": [point.as_json() for point in self.turning_points if point.step.seat == seat],
            }
            for seat, name in enumerate(self.end.names)
        ]
        return {"players": players}


def graded(steps: Sequence[Step[BuckState]]) -> bool:
    return False


def review(rules: RuleSet, steps: Sequence[Step[BuckState]], cache: SolverCache) -> BuckReview:
    from scorekeeper.games.buck.chance_path import chances_at  # numpy is heavy

    end = steps[-1].after
    chances = chances_at(rules, [*(step.before for step in steps), end], len(end.names))
    throws = [index for index, step in enumerate(steps) if step.move.in_turn]

    points, turns = [], defaultdict[int, set[int]](set)
    for throw, index in enumerate(throws):
        step = steps[index]
        turns[step.seat].add(step.before.turn)
        before, after = chances[index : index + 2, step.seat].tolist()
        points.append(TurningPoint(step, before, after, throw, len(turns[step.seat])))
    largest = nlargest(_TURNING_POINTS, points, key=TurningPoint.swing)
    return BuckReview(end, chances[[*throws, -1]], sorted(largest, key=lambda point: point.step.before.turn))
