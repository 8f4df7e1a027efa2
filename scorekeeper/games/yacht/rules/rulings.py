"""Why five dice pay what they do: a ruling in a sentence that uses those dice."""

from functools import lru_cache
from typing import NamedTuple

from scorekeeper.core.dice import Dice, in_words, spaced
from scorekeeper.core.english import NUMBERS, count, series
from scorekeeper.core.options import RuleSet
from scorekeeper.core.rulings import Ruling, Source
from scorekeeper.games.yacht.rules.boxes import BIG, CHANCE, FULL_HOUSE, ONE_PAIR, SMALL, TWO_PAIRS, UPPER, YACHT
from scorekeeper.games.yacht.rules.scoring import (
    ALIKE,
    EXACT_STRAIGHTS,
    FIVE_ALIKE,
    JOKER_BOXES,
    RUNS,
    Card,
    Pay,
    Scoring,
    faces_with,
    longest_run,
    scoring_of,
)
from scorekeeper.games.yacht.rules.text import rule_book
from scorekeeper.games.yacht.rules.variants import DICE, VARIANTS, label_of


class Verdict(NamedTuple):
    pay: Pay | None  # None if the box may not be chosen
    ruling: Ruling


class BoxJudge:
    """Rules on writing in a box, and says why."""

    def __init__(self, scoring: Scoring) -> None:
        self.scoring = scoring
        self.book = rule_book(scoring)
        self._yacht = VARIANTS[scoring.rules.base].labels.get(YACHT, YACHT)  # as it stands in a sentence

    def verdict(self, dice: Dice, box: str, card: Card) -> Verdict:
        if box in card.boxes:
            return Verdict(None, self.filled(box, dice, card))
        further = self.scoring.further(dice, card)
        pay = self.scoring.pay(dice, box, further)
        if pay is None:
            return Verdict(None, self.book.ruling("further-yacht", self._forbidden(dice, card)))
        key, reason = self._natural(dice, box)
        if pay.joker:
            reason = f"{spaced(dice)} is a joker, so it counts as a {self.scoring.labels[box]}"
        reason += f": {count(pay.points, 'point')}"
        if further:
            reason += self._further_remark(dice, box, pay)
            if pay.extra or box in JOKER_BOXES or self.book.rules["further-yacht"].source == Source.HOUSE:
                key = "further-yacht"
        return Verdict(pay, self.book.resting_on(self.book.ruling(key, reason + "."), box))

    def bare(self, box: str, points: int, extra: int, card: Card) -> Verdict:
        """The verdict on a score that comes without its dice."""
        claims = self.scoring.earnable(box, card)
        if (points, extra) in claims:
            further = f", and {extra} extra for a further five alike" if extra else ""
            return Verdict(Pay(points, extra), self.book.ruling(box, f"{count(points, 'point')}{further}."))
        if (points, 0) not in claims:
            takes = _ranges({claim for claim, _ in claims})
            reason = f"No dice earn {points} in {self.scoring.labels[box]}; it takes {takes}."
            return Verdict(None, self.book.ruling(box, reason))
        earned = max(most for claim, most in claims if claim == points)
        score = f"{points} in {self.scoring.labels[box]}"
        reason = f"No five alike earns {extra} extra with {score} here; the extra would be {earned}."
        return Verdict(None, self.book.ruling("further-yacht" if YACHT in self.scoring.boxes else box, reason))

    def filled(self, box: str, dice: Dice, card: Card) -> Ruling:
        labels = self.scoring.labels
        legal = ", ".join(labels[other] for other in self.scoring.legal(dice, card))
        return self.book.ruling("sheet", f"{labels[box]} already holds {card.boxes[box]}; choose from {legal}.")

    def _forbidden(self, dice: Dice, card: Card) -> str:
        legal = series((self.scoring.labels[box] for box in self.scoring.legal(dice, card)), "or")
        return f"{spaced(dice)} is a forced joker, so it must go in {legal}."

    def _further_remark(self, dice: Dice, box: str, pay: Pay) -> str:
        if pay.extra:
            remark = f", and {pay.extra} extra for a further five alike"
        else:
            why = f"the {self._yacht} box holds 0" if self.scoring.extra else "these rules pay none"
            remark = f", with no extra for a further five alike, since {why}"
        if box in JOKER_BOXES and not pay.joker and not pay.points:
            upper_box = label_of(self.scoring.rules, UPPER[dice[0] - 1])
            remark += "; it is no joker" + ("" if self.scoring.joker == "none" else f" while {upper_box} is empty")
        return remark

    def _natural(self, dice: Dice, box: str) -> tuple[str, str]:
        """The rule that decides, and the reason, for dice taken as they lie."""
        counted, faces = self.scoring.counted(dice, box), spaced(dice)
        if box in UPPER:
            plural = "" if len(counted) == 1 else "s"
            return box, f"{faces} has {NUMBERS[len(counted)]} {UPPER.index(box) + 1}{plural}"
        if box == CHANCE:
            return box, f"{self.scoring.labels[box]} adds up all of {faces}"
        if box in RUNS:
            return self._straight(dice, box, bool(counted))
        if box == FULL_HOUSE:
            return box, self._full_house(dice, bool(counted))
        if box == TWO_PAIRS:
            if counted:
                return (
                    box,
                    f"{faces} holds pairs of {counted[0]}s and {counted[-1]}s, and those four dice count",
                )
            return box, f"{faces} does not hold two pairs of different faces"
        if not counted:
            return box, f"{faces} has no {NUMBERS[ALIKE[box]]} alike"
        if box == YACHT:
            return box, f"{faces} is five alike"
        face = faces_with(dice, ALIKE[box])[0]
        which = "all five dice count" if len(counted) == DICE else f"only {in_words(counted)} count"
        if dice.count(face) > ALIKE[box]:
            more = f"{NUMBERS[dice.count(face)]} {face}s, which is at least {NUMBERS[ALIKE[box]]} alike"
            return "at-least", f"{faces} has {more}, and {which}"
        made = f"{face}s as its highest pair" if box == ONE_PAIR else f"{NUMBERS[ALIKE[box]]} {face}s"
        return box, f"{faces} has {made}, and {which}"

    def _straight(self, dice: Dice, box: str, made: bool) -> tuple[str, str]:
        faces, run = spaced(dice), longest_run(dice)
        if self.scoring.exact_straights:
            return box, f"{faces} is {'' if made else 'not '}exactly the run {spaced(EXACT_STRAIGHTS[box])}"
        if not made:
            return box, f"{faces} has no {NUMBERS[RUNS[box]]} in a row"
        if box == SMALL and run == DICE:
            return "spare-die", f"{faces} is a {label_of(self.scoring.rules, BIG)}, which is also a small one"
        return box, f"{faces} has {NUMBERS[run]} in a row"

    def _full_house(self, dice: Dice, made: bool) -> str:
        faces = spaced(dice)
        if dice in FIVE_ALIKE:
            verdict = "counts as a full house here" if made else f"is a {self._yacht}, not a full house"
            return f"{faces} is all {dice[0]}s, and five alike {verdict}"
        if not made:
            return f"{faces} is not three of one face and two of another"
        pair, triple = sorted(set(dice), key=dice.count)
        return f"{faces} is three {triple}s and two {pair}s"


@lru_cache(maxsize=64)
def judge_of(rules: RuleSet) -> BoxJudge:
    return BoxJudge(scoring_of(rules))


def _ranges(numbers: set[int]) -> str:
    """Such as "0 or 5 to 30"."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if number - 1 in numbers:
            runs[-1].append(number)
        else:
            runs.append([number])
    return series((f"{run[0]} to {run[-1]}" if len(run) > 1 else run[0] for run in runs), "or")
