"""One turn's best play, given what each way of ending it is worth. This is plain Python, so a hint needs no numpy."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from math import ceil, factorial, inf, prod
from operator import itemgetter, mul
from typing import NamedTuple

from scorekeeper import __version__
from scorekeeper.core.contract.optional_parts import SolverCache
from scorekeeper.core.dice import FACES, Dice
from scorekeeper.core.options import RuleSet
from scorekeeper.games.farkle.scoring import Scoring, scoring_of

_HOT_DICE_RUN = 8  # so many of the best throws in a row are too unlikely to matter


class ThrowClass(NamedTuple):
    """Throws that offer the same points for the same numbers of dice left."""

    dice: int
    chance: float
    offers: tuple[tuple[int, int], ...]  # each the units that it scores, and the dice that it leaves


def throws_of(dice: int) -> Iterator[tuple[Dice, int]]:
    """Each throw, sorted, with the number of ways that it can fall."""
    for throw in combinations_with_replacement(FACES, dice):
        yield throw, factorial(dice) // prod(map(factorial, Counter(throw).values()))


@lru_cache(maxsize=64)
def bust_chance(scoring: Scoring, dice: int) -> float:
    return sum(ways for throw, ways in throws_of(dice) if not scoring.keeps(throw)) / int(len(FACES) ** dice)


def _classes(scoring: Scoring) -> Iterator[ThrowClass]:
    for dice in range(1, scoring.dice + 1):
        ways_of: Counter[tuple[tuple[int, int], ...]] = Counter()
        for throw, ways in throws_of(dice):
            most = {scoring.dice_after(dice, len(keep.dice)): keep.points for keep in reversed(scoring.keeps(throw))}
            ways_of[tuple(sorted(((points // scoring.unit, left) for left, points in most.items()), reverse=True))] += (
                ways
            )
        yield from (ThrowClass(dice, ways / len(FACES) ** dice, offers) for offers, ways in ways_of.items())


class Throws:
    """All that the solver knows of the dice under one rule set. Lists by number of dice start at one die."""

    def __init__(self, rules: RuleSet, cache: SolverCache) -> None:
        self.scoring = scoring = scoring_of(rules)
        self.key = f"{__version__} {rules.game} {rules.scoring.options}"
        stored = json.loads(
            bytes(cache.get(f"throws {self.key}", lambda _: json.dumps(list(_classes(scoring))).encode()))
        )
        every = [ThrowClass(dice, chance, tuple(map(tuple, offers))) for dice, chance, offers in stored]
        self.classes = [throw for throw in every if throw.offers]
        self.numbers = range(1, scoring.dice + 1)
        self.bust_chances = [sum(t.chance for t in every if t.dice == dice and not t.offers) for dice in self.numbers]
        self.most = max(throw.offers[0][0] for throw in self.classes)
        is_forced_on = scoring.must_throw_hot_dice or not self.bust_chances[-1]
        self.run_on = (
            _HOT_DICE_RUN * min(self.most, 60) if is_forced_on else 0
        )  # how far past a sure bank a turn may go

    def units(self, points: int) -> int:
        return points // self.scoring.unit

    def floor(self, has_opened: bool) -> int:
        return self.units(self.scoring.least_bank(has_opened))

    @cached_property
    def sure_bank(self) -> int:
        """A stake from which no throw that has any risk is worth it on average."""
        gains = [sum(t.chance * t.offers[0][0] for t in self.classes if t.dice == dice) for dice in self.numbers]
        return max(ceil(gain / risk) for gain, risk in zip(gains, self.bust_chances, strict=True) if risk)


throws_under = lru_cache(maxsize=8)(Throws)


class TurnPlan:
    """What each stake from `lowest` up is worth with each number of dice left. From `top` on, it is banked.

    `bank` gives the worth of banking a stake, which must be at least `floor`, and `bust` is that of losing it.
    """

    winning_points = inf  # a stake that wins the game, where `bank` does not show that

    def __init__(
        self, throws: Throws, bank: Callable[[int], float], bust: float, floor: int, top: int, lowest: int = 0
    ) -> None:
        self.throws, self.bank, self.bust, self.floor = throws, bank, bust, floor
        self.lowest, self.top = lowest, max(top, floor, lowest) + throws.run_on
        width = throws.scoring.dice
        # A throw's offers are looked up in one list, at fixed distances from the stake's own place.
        distances = sorted({units * width + left - 1 for throw in throws.classes for units, left in throw.offers})
        by_dice = []
        for dice in throws.numbers:
            classes = [throw for throw in throws.classes if throw.dice == dice]
            places = ([distances.index(units * width + left - 1) for units, left in throw.offers] for throw in classes)
            by_dice.append(([throw.chance for throw in classes], [itemgetter(*offers, offers[0]) for offers in places]))
        self._worth = worth = [0.0] * ((self.top - lowest) * width)
        worth += [bank(stake) for stake in range(self.top, self.top + throws.most + 1) for _ in range(width)]
        for stake in range(self.top - 1, lowest - 1, -1):
            start, banked = (stake - lowest) * width, bank(stake)
            offered = [worth[start + distance] for distance in distances]
            for index, (chances, pickers) in enumerate(by_dice):
                thrown = (
                    sum(map(mul, chances, [max(pick(offered)) for pick in pickers])) + throws.bust_chances[index] * bust
                )
                worth[start + index] = max(thrown, banked) if self.may_bank(stake, index + 1) else thrown

    def may_bank(self, stake: int, dice: int) -> bool:
        scoring = self.throws.scoring
        return stake >= self.floor and not (scoring.must_throw_hot_dice and dice == scoring.dice)

    def worth(self, stake: int, dice: int) -> float:
        if stake >= self.top:
            return self.bank(stake)
        return self._worth[(stake - self.lowest) * self.throws.scoring.dice + dice - 1]

    def worth_of_throwing(self, stake: int, dice: int) -> float:
        classes = (throw for throw in self.throws.classes if throw.dice == dice)
        scoring = sum(t.chance * max(self.worth(stake + units, left) for units, left in t.offers) for t in classes)
        return scoring + self.throws.bust_chances[dice - 1] * self.bust


@lru_cache(maxsize=16)
def _average_plan(throws: Throws, floor: int, lowest: int) -> TurnPlan:
    return TurnPlan(throws, lambda stake: float(stake * throws.scoring.unit), 0, floor, throws.sure_bank, lowest)


def average_plan(throws: Throws, floor: int, stake: int = 0) -> TurnPlan:
    """The plan for the most points in this turn, on average."""
    return _average_plan(throws, floor, stake if stake > throws.sure_bank else 0)


def chase_plan(throws: Throws, gap: int, floor: int, tie: float = 0.5, lowest: int = 0) -> TurnPlan:
    """The plan for a last turn in which a stake of more than `gap` wins."""
    return TurnPlan(throws, lambda stake: tie if stake == gap else float(stake > gap), 0, floor, gap + 1, lowest)
