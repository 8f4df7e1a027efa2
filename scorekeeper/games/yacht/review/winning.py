"""A game as a contest: how the chances of winning moved, and the choices that were made for the win."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from scorekeeper.core.contract.engine import Step
from scorekeeper.core.contract.optional_parts import TableCache
from scorekeeper.games.yacht.coaching.race import opponents_to_beat, positions_in
from scorekeeper.games.yacht.moves import Final, Write
from scorekeeper.games.yacht.review.grading import Graded
from scorekeeper.games.yacht.rules.boxes import YACHT
from scorekeeper.games.yacht.solver.position import Position
from scorekeeper.games.yacht.solver.strategy import Strategy
from scorekeeper.games.yacht.state import YachtState

if TYPE_CHECKING:
    from scorekeeper.games.yacht.solver.prospects import Prospects

_TURNING_POINTS = 3
_FEW_BOXES = 4  # so few may well be filled from the top down in play
_NOTICEABLE = 0.01  # the least that a turn must move its player's chance to be named
_CARE = 0.35  # a chart needs a forecast for every turn, and cannot show a fraction of a point


class SwingTurn(NamedTuple):
    """The step that ended a turn, and its player's chance of winning on either side of that turn."""

    step: Step[YachtState]
    before: float
    after: float


class Gamble(NamedTuple):
    """The chance of winning after a choice that cost average points, and after the best for the average."""

    played: float
    for_average: float


class Contest:
    """Each part is worked out only when it is asked for, since the end of a game and statistics need none."""

    def __init__(self, strategy: Strategy, steps: Sequence[Step[YachtState]], tables: TableCache) -> None:
        self._strategy, self.scoring, self._tables = strategy, strategy.scoring, tables
        self._start, self._end = steps[0].before, steps[-1].after
        self._turn_ends = [step for step in steps if isinstance(step.move, Write | Final)]

    @property
    def order_is_known(self) -> bool:
        """Not with a bare total, nor with cards copied from the top down. An import writes five alike first."""
        rows: dict[int, list[int]] = defaultdict(list)
        had_dice = False
        for step in self._turn_ends:
            if not isinstance(step.move, Write):
                return False
            had_dice |= bool(step.move.dice or step.before.hand.dice)
            if step.move.box != YACHT:
                rows[step.seat].append(self.scoring.boxes.index(step.move.box))
        return had_dice or not all(len(own) > _FEW_BOXES and own == sorted(own) for own in rows.values())

    @cached_property
    def path(self) -> list[dict[int, float]]:
        """The chances by seat: at the start, and after each turn. The last is the result."""
        states = [self._start, *(step.after for step in self._turn_ends[:-1]), self._end]
        return [self._chances(state) for state in states]

    @cached_property
    def swings(self) -> list[SwingTurn]:
        """The turns that moved their player's chance the most, in the order that they were played."""
        turns = []
        for step, after in zip(self._turn_ends, self.path[1:], strict=False):
            if len(step.before.names) - len(step.before.left) > 1:
                turns.append(SwingTurn(step, self._chance_before(step), after.get(step.seat, 0.0)))
        noticeable = [turn for turn in turns if abs(turn.after - turn.before) >= _NOTICEABLE]
        largest = sorted(noticeable, key=lambda turn: -abs(turn.after - turn.before))[:_TURNING_POINTS]
        return sorted(largest, key=lambda turn: turn.step.before.turn)

    def could_be_gamble(self, choice: Graded) -> bool:
        return bool(choice.lost and opponents_to_beat(self.scoring, choice.state, choice.seat))

    def gambles(self, choices: Sequence[Graded]) -> list[tuple[Graded, Gamble]]:
        """Those of one player's choices that cost average points and that a hint to win would have preferred."""
        found = []
        goal, goal_turn = None, None
        for choice in filter(self.could_be_gamble, choices):
            if goal is None or choice.state.turn != goal_turn:
                opponents = opponents_to_beat(self.scoring, choice.state, choice.seat)
                goal, goal_turn = self._prospects.to_win(choice.position.card, opponents), choice.state.turn
            chances = {each.choice.move: each.chance for each in goal.choices(choice.position, self._strategy)}
            best_first = list(chances)
            if best_first.index(choice.played) < best_first.index(choice.best):
                found.append((choice, Gamble(chances[choice.played], chances[choice.best])))
        return found

    def _chance_before(self, step: Step[YachtState]) -> float:
        """As the turn began. The path will not do, for someone may have joined or left since the turn before."""
        positions = positions_in(self.scoring, step.before)
        positions[step.seat] = Position.between_turns(self.scoring, step.before.card)
        return self._prospects.chances(list(positions.values())).win[list(positions).index(step.seat)]

    def _chances(self, state: YachtState) -> dict[int, float]:
        positions = positions_in(self.scoring, state)
        return dict(zip(positions, self._prospects.chances(list(positions.values())).win, strict=True))

    @cached_property
    def _prospects(self) -> "Prospects":
        from scorekeeper.games.yacht.solver.prospects import Prospects  # numpy is heavy

        return Prospects(self.scoring.rules, self._tables, _CARE)
