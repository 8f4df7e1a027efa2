"""A finished game of Farkle or Pig: each recorded choice, luck beside choices, and how the chances moved."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import ceil
from typing import NamedTuple

from scorekeeper.core.contract.engine import Step, turns_of
from scorekeeper.core.contract.forecast import percent
from scorekeeper.core.contract.optional_parts import SolverCache
from scorekeeper.core.dice import spaced
from scorekeeper.core.errors import InputError
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Block, Grid, Heading, Json, LineChart, named
from scorekeeper.games.farkle.engine import FarkleEngine, lists_its_throws
from scorekeeper.games.farkle.forecaster import forecast
from scorekeeper.games.farkle.notation import Bank, Keep, Score
from scorekeeper.games.farkle.solver.choices import Choice, choices_under, plan_for_average, plan_to_win
from scorekeeper.games.farkle.solver.turn import TurnPlan
from scorekeeper.games.farkle.state import FarkleState

Turn = Sequence[Step[FarkleState]]
_SHOWN = 3
_WORTH_A_MENTION = 0.005  # of the chance to win
_MOST_POINTS, _MOST_LINES = 40, 8  # on the chart
_MOST_CHANCES = 500  # points times players, since a point takes longer with each player
_GAMES_A_POINT = 3_000


class Grade(NamedTuple):
    """One choice beside the best, by one aim."""

    played: Choice
    best: Choice

    @property
    def loss(self) -> float:
        return max(self.best.worth - self.played.worth, 0.0)


class Decision(NamedTuple):
    """What a player did with one throw."""

    state: FarkleState  # with the throw on the table
    round: int
    keep: tuple[int, ...]
    banks: bool

    def under(self, plan: TurnPlan) -> Grade:
        choices = choices_under(plan, self.state.hand)
        return Grade(next(c for c in choices if (c.keep, c.banks) == (self.keep, self.banks)), choices[0])


def graded(steps: Sequence[Step[FarkleState]]) -> bool:
    return any(lists_its_throws(turn) and len(turn) > 1 for turn in turns_of(steps))


def review(rules: RuleSet, steps: Sequence[Step[FarkleState]], cache: SolverCache) -> "FarkleReview":
    return FarkleReview(rules, steps, cache)


class _Player:
    """One player's turns that were given throw by throw. What they banked is par plus luck, less the choices."""

    def __init__(self, rules: RuleSet, turns: Sequence[Turn], cache: SolverCache) -> None:
        self._rules, self._cache, engine = rules, cache, FarkleEngine(rules)
        self.turns, self.banked, self.par = 0, 0, 0.0
        self.for_average: dict[Decision, Grade] = {}
        for number, turn in enumerate(turns, 1):
            first, last = turn[0], turn[-1]
            if lists_its_throws(turn) and not last.after.hands[last.seat].turn:
                plan = plan_for_average(rules, first.before, cache)
                self.turns += 1
                self.par += plan.worth_of_throwing(0, engine.scoring.dice)
                self.banked += max(last.after.totals[last.seat] - first.before.totals[last.seat], 0)
                self.for_average |= {made: made.under(plan) for made in _decisions(engine, turn, number)}

    @cached_property
    def to_win(self) -> dict[Decision, Grade]:
        """The decisions that can be graded exactly by the chance of winning."""
        plans: dict[int, TurnPlan | None] = {}
        for made in self.for_average:
            if made.round not in plans:
                plans[made.round] = plan_to_win(self._rules, made.state, self._cache)
        return {made: made.under(plan) for made in self.for_average if (plan := plans[made.round])}

    def points_lost(self, made: Decision) -> float:
        """A choice that was the best for winning has lost nothing."""
        loss = self.for_average[made].loss
        return 0.0 if loss and made in self.to_win and self.to_win[made].loss < 1e-9 else loss

    @property
    def lost(self) -> float:
        return sum(map(self.points_lost, self.for_average))

    @property
    def luck(self) -> float:
        return self.banked - self.par + self.lost


def _decisions(engine: FarkleEngine, turn: Turn, number: int) -> Iterator[Decision]:
    for step, following in zip(turn, [*turn[1:], turn[-1]], strict=True):
        if step.before.hand.thrown and not isinstance(step.move, Score):
            then = following.move if isinstance(step.move, Keep) else step.move
            yield Decision(
                step.before, number, engine.keep_before(step.before.hand, step.move).dice, isinstance(then, Bank)
            )


class FarkleReview:
    def __init__(self, rules: RuleSet, steps: Sequence[Step[FarkleState]], cache: SolverCache) -> None:
        self._rules, self._cache, self._end, self._turns = rules, cache, steps[-1].after, turns_of(steps)
        self._scoring = FarkleEngine(rules).scoring
        self._why_no_chart: list[str] = []
        self._players = {
            seat: _Player(rules, [turn for turn in self._turns if turn[0].seat == seat], cache)
            for seat in sorted(self._end.playing)
        }

    def points_lost(self, seat: int) -> float | None:
        player = self._players.get(seat)
        return player.lost if player and player.turns else None

    @cached_property
    def _stride(self) -> int:
        points = min(_MOST_POINTS, _MOST_CHANCES // len(self._end.names))
        return max(ceil(len(self._turns) / points), 1)

    @cached_property
    def _chances(self) -> dict[int, list[float]]:
        """Each player's, at the start of every so many turns and at the end."""
        if self._end.has_only_totals or len(self._players) < 2:
            return {}
        states = [*(turn[0].before for turn in self._turns[:: self._stride]), self._end]
        try:
            rows = [forecast(self._rules, state, self._cache, _GAMES_A_POINT).chances for state in states]
        except InputError as too_long:
            self._why_no_chart.append(str(too_long))
            return {}
        return {seat: [(row[seat] or 0.0) if seat < len(row) else 0.0 for row in rows] for seat in self._players}

    def blocks(self) -> list[Block]:
        names = self._end.names
        rows = [
            (
                named(names[seat]),
                str(player.turns),
                str(player.banked),
                f"{player.par:.0f}",
                f"{player.luck:+z.0f}",
                f"{-player.lost:z.0f}",
            )
            for seat, player in self._players.items()
            if player.turns
        ]
        blocks: list[Block] = ["No dice were recorded, so there is no luck or choice to review."]
        if rows:
            blocks = [
                Grid(("Player", "Turns", "Banked", "Par", "Luck", "Choices"), rows),
                "These are the turns whose dice were recorded. Par is their average with the best choices.",
            ]
        if self._chances:
            closest = sorted(self._chances, key=lambda seat: -max(self._chances[seat]))[:_MOST_LINES]
            series = {names[seat]: [100 * chance for chance in self._chances[seat]] for seat in sorted(closest)}
            blocks.append(LineChart("Chance of winning (%), turn by turn", series, 0, self._stride))
        blocks += self._why_no_chart
        if slips := [
            (named(names[seat]), slip) for seat, player in self._players.items() for slip in self._slips(player)
        ]:
            blocks += [Heading("Worth a second look"), Grid(("Player", "Choice"), slips, "lw")]
        return blocks

    def _slips(self, player: _Player) -> list[str]:
        """The costliest first: in the chance of winning where that is known, and else in points."""
        in_chance = [(made, grade) for made, grade in player.to_win.items() if grade.loss >= _WORTH_A_MENTION]
        others = ((made, grade) for made, grade in player.for_average.items() if made not in player.to_win)
        in_points = [(made, grade) for made, grade in others if grade.loss >= self._scoring.unit / 2]
        slips, with_keep = [], self._scoring.dice > 1
        for made, grade in (
            item for items in (in_chance, in_points) for item in sorted(items, key=lambda item: -item[1].loss)
        ):
            cost = (
                f"{percent(grade.loss, 1)} of the chance to win"
                if made in player.to_win
                else f"{grade.loss:.0f} points"
            )
            chosen = f"{grade.played.words(with_keep)}, where it was best to {grade.best.words(with_keep)}"
            slips.append(f"Round {made.round}, with {spaced(made.state.hand.thrown)}: {chosen}. That cost {cost}.")
        return slips[:_SHOWN]

    def as_json(self) -> Json:
        players = [
            {
                "name": self._end.names[seat],
                "total": self._end.totals[seat],
                "banked": player.banked,
                "par": player.par,
                "luck": player.luck,
                "lost": player.lost,
                "choices": [self._choice_json(player, made) for made in player.for_average],
                "win": self._chances.get(seat, []),
            }
            for seat, player in self._players.items()
        ]
        return {"players": players}

    def _choice_json(self, player: _Player, made: Decision) -> Json:
        grade, with_keep = player.to_win.get(made), self._scoring.dice > 1
        played, best = grade or player.for_average[made]
        return {
            "turn": made.state.turn,
            "dice": list(made.state.hand.thrown),
            "played": played.words(with_keep),
            "best": best.words(with_keep),
            "lost": player.points_lost(made),
            "to_win": {"played": played.worth, "best": best.worth} if grade else None,
        }
