"""What dice score, and what may be banked. The engine, the referee and the solver all ask here."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from scorekeeper.core.dice import Dice, without
from scorekeeper.core.options import RuleSet
from scorekeeper.games.farkle.options import PIG

SINGLES = {1: 100, 5: 50}
STRAIGHTS = {"straight": (1, 2, 3, 4, 5, 6), "low-straight": (1, 2, 3, 4, 5), "high-straight": (2, 3, 4, 5, 6)}
_SHAPES: dict[tuple[int, ...], str] = {(2, 2, 2): "three-pairs", (2, 4): "four-and-a-pair", (3, 3): "two-triples"}
NO_SCORE = "no-score"
BUSTS_THAT_COST = 3  # in a row, where there is a penalty


def shape_of(dice: Dice) -> str | None:
    """The option that prices these six dice as pairs or triples, if there is one."""
    return _SHAPES.get(tuple(sorted(Counter(dice).values())))


class Group(NamedTuple):
    """Dice that score together."""

    dice: Dice
    points: int
    rule: str


class ScoringDice(NamedTuple):
    """Dice that may be set aside, in their best reading."""

    dice: Dice  # sorted
    groups: tuple[Group, ...]

    @property
    def points(self) -> int:
        return sum(group.points for group in self.groups)


class Scoring(ABC):
    """One rule set. Every score is a multiple of `unit`."""

    dice: int
    unit: int
    bust: str  # what a throw that scores nothing is called
    opening = minimum = penalty = 0
    must_throw_hot_dice = has_last_round = False

    def __init__(self, rules: RuleSet) -> None:
        self.rules, self.target = rules, rules.number("target")
        self._keeps: dict[Dice, list[ScoringDice]] = {}

    @abstractmethod
    def _ways_to_score(self, throw: Dice) -> Iterator[ScoringDice]: ...

    def keeps(self, throw: Dice) -> list[ScoringDice]:
        """Every way to score a throw: the most points first, and of equals the fewest dice."""
        throw = tuple(sorted(throw))
        if throw not in self._keeps:
            self._keeps[throw] = sorted(
                self._ways_to_score(throw), key=lambda keep: (-keep.points, len(keep.dice), keep.dice)
            )
        return self._keeps[throw]

    def dice_after(self, thrown: int, kept: int) -> int:
        """Once all have scored, all are thrown again."""
        return thrown - kept or self.dice

    def least_bank(self, has_opened: bool) -> int:
        return max(self.unit, self.minimum, 0 if has_opened else self.opening)

    def may_bank(self, stake: int, dice_left: int, has_opened: bool) -> bool:
        return stake >= self.least_bank(has_opened) and not (self.must_throw_hot_dice and dice_left == self.dice)


class PigScoring(Scoring):
    dice, unit, bust = 1, 1, "bust"
    minimum = 2

    def _ways_to_score(self, throw: Dice) -> Iterator[ScoringDice]:
        if throw != (1,):
            yield ScoringDice(throw, (Group(throw, throw[0], "turn"),))


class FarkleScoring(Scoring):
    dice, unit, bust = 6, 50, "farkle"

    def __init__(self, rules: RuleSet) -> None:
        super().__init__(rules)
        self.opening, self.minimum, self.penalty = map(rules.number, ("opening", "minimum", "three-farkles"))
        self.must_throw_hot_dice = rules.word("hot-dice") == "must"
        self.has_last_round = rules.word("last-round") == "yes"
        self._readings: dict[Dice, ScoringDice | None] = {(): ScoringDice((), ())}

    def alike(self, face: int, number: int) -> int:
        """What three or more of one face pay as a group."""
        triple = self.rules.number("three-ones") if face == 1 else 100 * face
        beyond = number - 3
        pays = {"flat": 1000 * beyond, "double": triple * 2**beyond, "add": triple * (1 + beyond), "none": 0}
        return pays[self.rules.word("more-alike")] if beyond else triple

    def _ways_to_score(self, throw: Dice) -> Iterator[ScoringDice]:
        subsets = {dice for size in range(1, len(throw) + 1) for dice in combinations(throw, size)}
        keeps = list(filter(None, map(self._best_reading, subsets)))
        if not keeps and len(throw) == self.dice and (points := self.rules.number(NO_SCORE)):
            keeps = [ScoringDice(throw, (Group(throw, points, NO_SCORE),))]
        return iter(keeps)

    def _best_reading(self, dice: Dice) -> ScoringDice | None:
        """None unless every die scores."""
        if dice not in self._readings:
            readings = [
                ScoringDice(dice, (group, *rest.groups))
                for group in self.groups_in(dice)
                if (rest := self._best_reading(without(dice, group.dice) or ()))
            ]
            self._readings[dice] = max(readings, key=lambda reading: reading.points, default=None)
        return self._readings[dice]

    def groups_in(self, dice: Dice) -> list[Group]:
        """Each group that scores, the largest first. They may overlap."""
        counts, number = Counter(dice), self.rules.number
        groups = [Group(dice, number(shape), shape)] if (shape := shape_of(dice)) else []
        groups += [Group(run, number(rule), rule) for rule, run in STRAIGHTS.items() if counts.keys() >= set(run)]
        for face, times in counts.items():
            for size in range(times, 2, -1):
                rule = "more-alike" if size > 3 else "three-ones" if face == 1 else "three-alike"
                groups.append(Group((face,) * size, self.alike(face, size), rule))
        groups += [Group((face,), points, "singles") for face, points in SINGLES.items() if face in counts]
        return [group for group in groups if group.points]


@lru_cache(maxsize=64)
def scoring_of(rules: RuleSet) -> Scoring:
    return PigScoring(rules) if rules.game == PIG else FarkleScoring(rules)
