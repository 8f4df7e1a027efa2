"""The choices of the player to move, best first, by the best aim that can be worked out exactly."""

from copy import copy
from typing import NamedTuple

from scorekeeper.core.contract.engine import seat_to_play
from scorekeeper.core.contract.optional_parts import SolverCache
from scorekeeper.core.dice import Dice, spell
from scorekeeper.core.options import RuleSet
from scorekeeper.games.farkle.rule_text import dice_in_words
from scorekeeper.games.farkle.solver.duel import LONGEST_CHASE, duel_of
from scorekeeper.games.farkle.solver.limits import is_duel, too_much_to_solve
from scorekeeper.games.farkle.solver.turn import Throws, TurnPlan, average_plan, chase_plan, throws_under
from scorekeeper.games.farkle.state import FarkleState, Hand


class Choice(NamedTuple):
    """What to set aside, and whether to bank then."""

    keep: Dice  # empty if there is no throw on the table
    banks: bool
    stake: int  # in points, with the keep
    dice_left: int
    worth: float

    def words(self, with_keep: bool) -> str:
        then = f"bank {self.stake}" if self.banks else f"throw {dice_in_words(self.dice_left)}"
        return f"keep {spell(self.keep)} and {then}" if self.keep and with_keep else then


def choices_under(plan: TurnPlan, hand: Hand) -> list[Choice]:
    """Among equal choices, banking comes first, and then the most points."""
    scoring, choices = plan.throws.scoring, []
    keeps = [(keep.dice, keep.points) for keep in scoring.keeps(hand.thrown)] if hand.thrown else [((), 0)]
    for dice, points in keeps:
        stake, left = hand.stake + points, scoring.dice_after(hand.dice, len(dice))
        units = plan.throws.units(stake)
        if plan.may_bank(units, left):
            choices.append(Choice(dice, True, stake, left, plan.bank(units)))
        choices.append(Choice(dice, False, stake, left, plan.worth_of_throwing(units, left)))
    wins = [choice for choice in choices if choice.banks and choice.stake >= plan.winning_points]
    return sorted(choices, key=lambda choice: (choice not in wins, -round(choice.worth, 12), not choice.banks))


def gap_to_high(throws: Throws, state: FarkleState, stake: int) -> int:
    """How many units the player to move is behind. A hopeless gap is cut short, since the work grows with it."""
    return min(throws.units(state.high - state.totals[seat_to_play(state)]), stake + 4 * LONGEST_CHASE)


def later_players(throws: Throws, state: FarkleState) -> tuple[tuple[int, int], ...]:
    """In the last round, how far behind each of those still to come is, and the least that they may bank."""
    seats = (seat for seat in state.playing[1:] if seat not in state.done)
    return tuple((throws.units(state.high - state.totals[seat]), throws.floor(seat in state.opened)) for seat in seats)


def plan_to_win(rules: RuleSet, state: FarkleState, cache: SolverCache) -> TurnPlan | None:
    """None if that cannot be worked out exactly, or not without a wait that the caller cannot afford."""
    throws, seat = throws_under(rules, cache), seat_to_play(state)
    stake, floor = throws.units(state.hand.stake), throws.floor(seat in state.opened)
    if too_much_to_solve(throws, state, cache):
        return None
    if is_duel(throws, state):
        duel = duel_of(throws, cache)
        mine, theirs = (throws.units(state.totals[player]) for player in state.playing)
        return duel.plan(mine, theirs, stake) if cache.can_wait or duel.is_solved else None
    if not state.is_last_round:
        return None
    gap = gap_to_high(throws, state, stake)
    if not (later := later_players(throws, state)):
        return chase_plan(throws, gap, floor, lowest=stake)
    from scorekeeper.games.farkle.solver.last_round import HIGHS, outcomes  # numpy is heavy

    standing: list[list[float]] = outcomes(throws, later).tolist()

    def bank(banked: int) -> float:
        stands, stands_alone = standing[min(banked - gap, HIGHS - 1)] if banked >= gap else (0, 0)
        return (stands + stands_alone * (banked > gap)) / 2

    return TurnPlan(throws, bank, 0, floor, gap + HIGHS, stake)


def plan_instead(rules: RuleSet, state: FarkleState, cache: SolverCache) -> TurnPlan:
    """Where there is no plan to win: for the best average, and in the last round only among banks that lead."""
    if not state.is_last_round:
        return plan_for_average(rules, state, cache)
    throws = throws_under(rules, cache)
    stake, floor = throws.units(state.hand.stake), throws.floor(seat_to_play(state) in state.opened)
    return average_plan(throws, max(floor, gap_to_high(throws, state, stake) + 1), stake)


def plan_for_average(rules: RuleSet, state: FarkleState, cache: SolverCache) -> TurnPlan:
    """Where reaching the target ends the game at once, a stake that reaches it is banked all the same."""
    throws, seat = throws_under(rules, cache), seat_to_play(state)
    plan = copy(average_plan(throws, throws.floor(seat in state.opened), throws.units(state.hand.stake)))
    if not throws.scoring.has_last_round or len(state.playing) == 1:
        plan.winning_points = throws.scoring.target - state.totals[seat]
    return plan
