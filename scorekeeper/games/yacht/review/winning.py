"""A game as a contest: how the chances of winning moved, and the choices that were made for the win."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from scorekeeper.core.contract.engine import Step
from scorekeeper.core.contract.forecast import Forecast, WinChance
from scorekeeper.core.contract.optional_parts import SolverCache
from scorekeeper.games.yacht.coaching.forecaster import chances_in, opponents_to_beat, positions_in
from scorekeeper.games.yacht.moves import Final, Write
from scorekeeper.games.yacht.review.grading import Graded, round_in
from scorekeeper.games.yacht.rules.boxes import YACHT
from scorekeeper.games.yacht.solver.position import Position
from scorekeeper.games.yacht.solver.strategy import Strategy
from scorekeeper.games.yacht.state import YachtState

if TYPE_CHECKING:
    from scorekeeper.games.yacht.solver.prospects import Prospects

_TURNING_POINTS = 3
_FEW_BOXES = 4  # this many may be filled from the top down by chance
_NOTICEABLE = 0.01  # the least that a turn or a choice must move its player's chance to be worth a mention
_CARE = 0.35  # smaller samples: every turn needs a forecast, and a chart cannot show a fraction of a point


class TurningPoint(NamedTuple):
    """The step that ended a turn, and everyone's chances on either side of that turn."""

    step: Step[YachtState]
    before: Forecast
    after: Forecast

    @property
    def chances(self) -> tuple[float, float]:
        """Its player's chance of first place, before and after."""
        return self.before.chances[self.step.seat] or 0.0, self.after.chances[self.step.seat] or 0.0

    @property
    def swing(self) -> float:
        before, after = self.chances
        return abs(after - before)


class PlayToWin(NamedTuple):
    """The chances after a choice that cost average points, and after the best choice for the average."""

    played: WinChance
    for_average: WinChance

    @property
    def gain(self) -> float:
        """The gain in the chance of first place, or in the chance of having it alone if that is more."""
        return max(ours - theirs for ours, theirs in zip(self.played, self.for_average, strict=True))

    @property
    def is_worth_a_mention(self) -> bool:
        return self.gain >= _NOTICEABLE


class Contest:
    """Each part is worked out only when it is asked for, since the end of a game and statistics need none."""

    def __init__(self, strategy: Strategy, steps: Sequence[Step[YachtState]], cache: SolverCache) -> None:
        self._strategy, self.scoring, self._cache = strategy, strategy.scoring, cache
        self._start, self._end = steps[0].before, steps[-1].after
        self._turn_ends = [step for step in steps if isinstance(step.move, Write | Final)]

    @property
    def order_is_known(self) -> bool:
        """False for a bare total, or for cards copied from the top down, where an import puts five alike first."""
        rows: dict[int, list[int]] = defaultdict(list)
        had_dice = False
        for step in self._turn_ends:
            if not isinstance(step.move, Write):
                return False
            had_dice |= bool(step.move.dice or step.before.hand.dice)
            if step.move.box != YACHT:
                rows[step.seat].append(self.scoring.boxes.index(step.move.box))
        return had_dice or not all(len(filled) > _FEW_BOXES and filled == sorted(filled) for filled in rows.values())

    @cached_property
    def by_turn(self) -> list[Forecast]:
        """The chances at the start, and after each turn. The last is the result."""
        states = [self._start, *(step.after for step in self._turn_ends[:-1]), self._end]
        return [chances_in(self._prospects, self._end.names, positions_in(self.scoring, state)) for state in states]

    @property
    def by_round(self) -> list[Forecast]:
        """The chances as each round begins, and then the result."""
        starts: dict[int, Forecast] = {}
        for step, before in zip(self._turn_ends, self.by_turn, strict=False):
            starts.setdefault(round_in(step.before), before)
        return [*starts.values(), self.by_turn[-1]]

    @cached_property
    def turning_points(self) -> list[TurningPoint]:
        """The turns that moved their player's chance the most, in the order that they were played."""
        turns = [
            TurningPoint(step, self._chances_before(step), after)
            for step, after in zip(self._turn_ends, self.by_turn[1:], strict=False)
            if len(step.before.names) - len(step.before.left) > 1
        ]
        largest = sorted((turn for turn in turns if turn.swing >= _NOTICEABLE), key=lambda turn: -turn.swing)
        return sorted(largest[:_TURNING_POINTS], key=lambda turn: turn.step.before.turn)

    def could_be_to_win(self, choice: Graded) -> bool:
        return bool(choice.lost and opponents_to_beat(self.scoring, choice.state, choice.seat))

    def plays_to_win(self, choices: Sequence[Graded]) -> list[tuple[Graded, PlayToWin]]:
        """One player's choices that cost average points and that a hint to win would have preferred."""
        found = []
        goal, goal_turn = None, None
        for choice in filter(self.could_be_to_win, choices):
            if goal is None or choice.state.turn != goal_turn:
                opponents = opponents_to_beat(self.scoring, choice.state, choice.seat)
                goal, goal_turn = self._prospects.to_win(choice.position.card, opponents), choice.state.turn
            chances = {each.choice.move: each.chance for each in goal.choices(choice.position, self._strategy)}
            best_first = list(chances)
            if best_first.index(choice.played) < best_first.index(choice.best):
                outright = goal.outright_chances(choice.position)
                played, best = (WinChance(chances[move], outright[move]) for move in (choice.played, choice.best))
                found.append((choice, PlayToWin(played, best)))
        return found

    def _chances_before(self, step: Step[YachtState]) -> Forecast:
        """The chances as the turn began. They differ from the last turn's end if someone has joined or left."""
        positions = positions_in(self.scoring, step.before)
        positions[step.seat] = Position.between_turns(self.scoring, step.before.card)
        return chances_in(self._prospects, self._end.names, positions)

    @cached_property
    def _prospects(self) -> "Prospects":
        from scorekeeper.games.yacht.solver.prospects import Prospects  # numpy is heavy

        return Prospects(self.scoring.rules, self._cache, _CARE)
