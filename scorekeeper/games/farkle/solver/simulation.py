"""Everyone's chances by seeded play: for the best average until the last round, and then to pass the leader."""

from functools import lru_cache

import numpy as np

from scorekeeper.games.farkle.scoring import BUSTS_THAT_COST
from scorekeeper.games.farkle.solver.arrays import Floats, Ints, ThrowArrays
from scorekeeper.games.farkle.solver.turn import Throws, TurnPlan, average_plan, chase_plan
from scorekeeper.games.farkle.state import FarkleState

GAMES = 12_000  # a standard error of under half a point
_LEVELS = 500  # stakes that a policy covers, in units
_SLOTS = 6**6  # every throw has a whole number of these equal chances
_MOST_ROUNDS = 2_000
_SAMPLE_TURNS = 100_000
_NEVER = 2**30  # a stake that no turn reaches


class _Policies:
    """For each policy and stake: the offer that is taken from each class of throw, and whether to bank.

    The first two play for the average, before and after opening. The third chases a total, and counts a stake
    from the bottom of its range, so that passing comes at the top.
    """

    def __init__(self, throws: Throws) -> None:
        arrays = ThrowArrays(throws)
        plans = [average_plan(throws, throws.floor(False)), average_plan(throws, throws.floor(True))]
        cache = [self._tabulated(plan, arrays) for plan in (*plans, chase_plan(throws, _LEVELS - 2, _LEVELS - 2))]
        self.units, self.left, self.banks = (np.array(table) for table in zip(*cache, strict=True))
        # For each number of dice, a class for every slot. The slots that are left over are busts.
        self.class_in = np.full((throws.scoring.dice, _SLOTS), -1)
        for row, chances in zip(self.class_in, arrays.chances, strict=True):
            classes = np.repeat(np.arange(len(chances)), (chances * _SLOTS).round().astype(int))
            row[: len(classes)] = classes

    @staticmethod
    def _tabulated(plan: TurnPlan, arrays: ThrowArrays) -> tuple[Ints, Ints, Ints]:
        numbers, stakes = plan.throws.numbers, np.arange(_LEVELS)
        worth = np.array([[plan.worth(stake, dice) for dice in numbers] for stake in range(_LEVELS + plan.throws.most)])
        best = worth[stakes[:, None, None] + arrays.units, arrays.left - 1].argmax(axis=2)
        banks = [
            [plan.may_bank(s, dice) and plan.bank(s) >= worth[s, dice - 1] for dice in numbers] for s in range(_LEVELS)
        ]
        every_class = np.arange(len(arrays.units))
        return arrays.units[every_class, best], arrays.left[every_class, best], np.array(banks)


_policies = lru_cache(maxsize=4)(_Policies)


@lru_cache(maxsize=4)
def _sample_turns(throws: Throws) -> Ints:
    """What whole turns for the best average bank, in a row for before opening and a row for after."""
    policy = np.repeat([0, 1], _SAMPLE_TURNS)
    floor = np.where(policy, throws.floor(True), throws.floor(False))
    shift, winning = np.zeros_like(policy), np.full_like(policy, _NEVER)
    random = np.random.default_rng(1)
    return _turns(throws, random, policy, shift, floor, winning, 0, throws.scoring.dice, True).reshape(2, -1)


def simulated(
    throws: Throws, state: FarkleState, stake: int, dice: int, must_throw: bool = False, games: int = GAMES
) -> tuple[Floats, Floats]:
    """For each of `state.playing`, the chance of first place and of having it alone. The first has this turn so far."""
    scoring, seats, random = throws.scoring, state.playing, np.random.default_rng(0)
    target, penalty = throws.units(scoring.target), throws.units(scoring.penalty)
    totals = np.tile([[throws.units(state.totals[seat])] for seat in seats], games)
    opened = np.tile([[seat in state.opened] for seat in seats], games)
    busts = np.tile([[state.busts[seat]] for seat in seats], games)
    done = np.tile([[seat in state.done] for seat in seats], games)
    is_last_round = np.full(games, state.is_last_round)
    largest_turn = _sample_turns(throws).max()
    for turn in range(_MOST_ROUNDS * len(seats)):
        if (player := turn % len(seats)) == 0 and done.all():
            break
        live = np.flatnonzero(~done[player])
        total, is_last = totals[player, live], is_last_round[live]
        floor = np.where(opened[player, live], throws.floor(True), throws.floor(False))
        policy, shift = opened[player, live] * 1, np.zeros(len(live), int)
        gap = totals[:, live[is_last]].max(axis=0) - total[is_last]
        policy[is_last], shift[is_last] = 2, _LEVELS - 2 - np.maximum(gap, floor[is_last] - 1)
        winning = np.maximum(target - total, floor) if not scoring.has_last_round else np.full(len(live), _NEVER)
        start = (stake, dice, must_throw) if turn == 0 else (0, scoring.dice, True)
        # Most turns do not depend on the totals, and drawing those from a sample is far quicker than throwing them.
        banked = _sample_turns(throws)[opened[player, live] * 1, random.integers(_SAMPLE_TURNS, size=len(live))]
        thrown = is_last | (winning <= largest_turn) | (turn == 0)
        banked[thrown] = _turns(throws, random, policy[thrown], shift[thrown], floor[thrown], winning[thrown], *start)
        busts[player, live] = run = np.where(banked > 0, 0, busts[player, live] + 1)
        totals[player, live] = total = total + banked - penalty * ((run > 0) & (run % BUSTS_THAT_COST == 0))
        opened[player, live] |= banked > 0
        is_last_round[live] |= total >= target
        done[player, live] = is_last_round[live]
        if not scoring.has_last_round:
            done[:, live[total >= target]] = True
    first = totals == totals.max(axis=0)
    return first.mean(axis=1), (first & (first.sum(axis=0) == 1)).mean(axis=1)


def _turns(
    throws: Throws,
    random: np.random.Generator,
    policy: Ints,
    shift: Ints,
    floor: Ints,
    winning: Ints,
    stake: int,
    dice: int,
    must_throw: bool,
) -> Ints:
    """What is banked in one turn of each game. A stake of `winning` wins at once, and so is always banked."""
    policies, scoring = _policies(throws), throws.scoring
    stakes, left, going = np.full(len(policy), stake), np.full(len(policy), dice), np.arange(len(policy))
    while len(going):
        level = (stakes[going] + shift[going]).clip(0, _LEVELS - 1)
        if not must_throw:
            may_bank = (stakes[going] >= floor[going]) & (
                (left[going] < scoring.dice) | (not scoring.must_throw_hot_dice)
            )
            wants_to = policies.banks[policy[going], level, left[going] - 1] | (stakes[going] >= winning[going])
            goes_on = ~(may_bank & wants_to)
            going, level = going[goes_on], level[goes_on]
        must_throw = False
        thrown = policies.class_in[left[going] - 1, random.integers(_SLOTS, size=len(going))]
        stakes[going[thrown < 0]] = 0
        going, level, thrown = going[thrown >= 0], level[thrown >= 0], thrown[thrown >= 0]
        stakes[going] += policies.units[policy[going], level, thrown]
        left[going] = policies.left[policy[going], level, thrown]
    return stakes
