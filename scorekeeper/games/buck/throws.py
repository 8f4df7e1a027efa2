"""What one Buck throw does."""

from typing import NamedTuple

from scorekeeper.core.dice import FACES, Dice, spell
from scorekeeper.core.english import count
from scorekeeper.core.errors import InputError
from scorekeeper.core.options import RuleSet
from scorekeeper.core.rulings import Ruling
from scorekeeper.games.buck.rules import rule_book

DICE = 3
MISS, ONE, TWO, LITTLE, BIG = OUTCOMES = ("miss", "+1", "+2", "little", "big")
AGAIN, PASS, OUT = "again", "pass", "out"
CALLED = {MISS: "a miss", ONE: "one point", TWO: "two points", LITTLE: "a Little Buck", BIG: "a Big Buck"}


def check_point(point: int) -> int:
    if point not in FACES:
        raise InputError(f"The point is a face from 1 to 6, not {point}.")
    return point


def outcome_of(dice: Dice, point: int) -> str:
    if point not in dice and len(set(dice)) == 1:
        return LITTLE
    return (MISS, ONE, TWO, BIG)[dice.count(point)]


class Effect(NamedTuple):
    points: int
    next: str
    rule: str


class Throws:
    def __init__(self, rules: RuleSet) -> None:
        self.book = rule_book(rules)
        self.target = rules.number("target")
        self.exact = rules.word("overshoot") != "allow"
        self._overshoot = rules.word("overshoot")
        self._after_little = rules.word("after-little-buck")
        self._big_goes_out = rules.word("big-buck") == "out"
        self._worth = {ONE: 1, TWO: 2, LITTLE: rules.number("little-buck"), BIG: self.target}

    def effect(self, outcome: str, total: int) -> Effect:
        if outcome == MISS:
            return Effect(0, PASS, "miss")
        if outcome == BIG and total == 0:
            return Effect(self.target, OUT, "big-buck")
        if outcome == BIG and self._big_goes_out:
            return Effect(self.target - total, OUT, "late-big-buck")
        points = self._worth[outcome]
        if total + points > self.target:
            if self.exact:
                return Effect(0, self._overshoot, "late-big-buck" if outcome == BIG else "overshoot")
            return Effect(points, OUT, "overshoot")
        if total + points == self.target:
            return Effect(points, OUT, "out")
        if outcome == LITTLE:
            return Effect(points, self._after_little, "little-buck")
        return Effect(points, AGAIN, "point")

    def judge(self, outcome: str, total: int, dice: Dice = ()) -> tuple[Effect, Ruling]:
        effect = self.effect(outcome, total)
        what = f"{spell(dice) if dice else 'that'} is {CALLED[outcome]}"
        then = {AGAIN: "throw again", PASS: "the dice pass on", OUT: "out"}[effect.next]
        if outcome == MISS:
            why = "no point, and not three alike"
        elif not effect.points:
            why = f"{total} + {self._worth[outcome]} would pass {self.target}, so it scores nothing"
        elif outcome == LITTLE:
            why = f"three alike score {count(effect.points, 'point')}, making {total + effect.points}"
        else:
            why = f"the total goes from {total} to {total + effect.points}"
        ruling = self.book.ruling(effect.rule, f"{what}: {why}; {then}.")
        if outcome == LITTLE:  # what it is worth decides whether it overshoots or goes out
            ruling = self.book.resting_on(ruling, "little-buck")
        return effect, ruling

    def needs(self, total: int) -> str:
        return f"exactly {self.target - total}" if self.exact else f"{self.target - total} or more"
