"""What five dice pay. The engine, the referee and the solver all score through this one class."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from scorekeeper.core.dice import FACES, Dice
from scorekeeper.core.options import RuleSet
from scorekeeper.games.yacht.rules.boxes import (
    BIG,
    CHANCE,
    FOUR_KIND,
    FULL_HOUSE,
    ONE_PAIR,
    SMALL,
    THREE_KIND,
    TWO_PAIRS,
    UPPER,
    YACHT,
)
from scorekeeper.games.yacht.rules.variants import DICE, VARIANTS, boxes_of, label_of

HANDS: tuple[Dice, ...] = tuple(combinations_with_replacement(FACES, DICE))
FIVE_ALIKE: tuple[Dice, ...] = tuple((face,) * DICE for face in FACES)
JOKER_BOXES = (FULL_HOUSE, SMALL, BIG)
ALIKE = {ONE_PAIR: 2, THREE_KIND: 3, FOUR_KIND: 4, YACHT: 5}
EXACT_STRAIGHTS = {SMALL: (1, 2, 3, 4, 5), BIG: (2, 3, 4, 5, 6)}
RUNS = {SMALL: 4, BIG: 5}


class Card(NamedTuple):
    """One player's column on the sheet."""

    boxes: Mapping[str, int]  # only the filled ones
    extra: int = 0
    final: int | None = None  # a whole game, when only its total was kept

    @property
    def upper(self) -> int:
        return sum(self.boxes.get(box, 0) for box in UPPER)


class Further(NamedTuple):
    """All that matters about the sheet when five alike come with the yacht box already filled."""

    yacht_scored: bool
    own_box_empty: bool
    lower_box_empty: bool


class Pay(NamedTuple):
    """What writing in a box earns."""

    points: int
    extra: int = 0
    joker: bool = False  # the dice count for this box only because they are one


def longest_run(dice: Dice) -> int:
    longest = run = 0
    for face in FACES:
        run = run + 1 if face in dice else 0
        longest = max(longest, run)
    return longest


def faces_with(dice: Dice, least: int) -> list[int]:
    """The faces that show at least this often, highest first."""
    return [face for face in reversed(FACES) if dice.count(face) >= least]


class Scoring:
    """The boxes of one rule set, and what any dice pay in each."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.boxes = boxes_of(rules)
        self.labels = {box: label_of(rules, box) for box in self.boxes}
        self.lower = tuple(box for box in self.boxes if box not in UPPER)
        self.rolls = rules.number("rolls")
        self.bonus = rules.number("bonus") if len(self.lower) < len(self.boxes) else 0
        self.bonus_at = rules.number("bonus-at")
        self.extra = rules.number("extra-yacht") if YACHT in self.boxes else 0
        self.joker = rules.word("joker") if YACHT in self.boxes else "none"
        self.exact_straights = VARIANTS[rules.base].exact_straights
        self.yacht_is_full_house = rules.word("yacht-is-full-house") == "yes"
        self.matched_only = rules.word("of-a-kind") == "matched"
        self.fixed = {box: rules.number(box) for box in (*JOKER_BOXES, YACHT) if rules.word(box) != "sum"}
        self._earnable: dict[str, frozenset[int]] = {}

    def counted(self, dice: Dice, box: str) -> Dice:
        """The dice that make this box's pattern and count towards it; none if they miss it."""
        if box in UPPER:
            face = UPPER.index(box) + 1
            return (face,) * dice.count(face)
        if box in ALIKE:
            faces = faces_with(dice, ALIKE[box])
            if faces and (box == ONE_PAIR or self.matched_only):
                return (faces[0],) * ALIKE[box]
            made = bool(faces)
        elif box == TWO_PAIRS:
            faces = faces_with(dice, 2)
            return tuple(sorted(faces * 2)) if len(faces) == 2 else ()
        elif box == FULL_HOUSE:
            made = len(faces_with(dice, 2)) == 2 == len(set(dice))
            made = made or (self.yacht_is_full_house and dice in FIVE_ALIKE)
        elif box == CHANCE:
            made = True
        elif self.exact_straights:
            made = tuple(sorted(dice)) == EXACT_STRAIGHTS[box]
        else:
            made = longest_run(dice) >= RUNS[box]
        return dice if made else ()

    def further(self, dice: Dice, card: Card) -> Further | None:
        if YACHT not in card.boxes or dice not in FIVE_ALIKE:
            return None
        empty = self.empty(card)
        return Further(card.boxes[YACHT] > 0, UPPER[dice[0] - 1] in empty, any(b in empty for b in self.lower))

    def pay(self, dice: Dice, box: str, further: Further | None = None) -> Pay | None:
        """What an empty box pays, or None if the forced joker forbids it."""
        counted = self.counted(dice, box)
        extra, joker = 0, False
        if further:
            if self.joker == "forced":
                if further.own_box_empty and box != UPPER[dice[0] - 1]:
                    return None
                if not further.own_box_empty and further.lower_box_empty and box in UPPER:
                    return None
            extra = self.extra if further.yacht_scored else 0
            joker = self.joker != "none" and not further.own_box_empty and box in JOKER_BOXES and not counted
        if not counted and not joker:
            return Pay(0, extra)
        return Pay(self.fixed.get(box, sum(counted or dice)), extra, joker)

    def offers(self, dice: Dice, card: Card) -> dict[str, Pay | None]:
        further = self.further(dice, card)
        return {box: self.pay(dice, box, further) for box in self.empty(card)}

    @cached_property
    def plain_points(self) -> dict[str, list[int]]:
        """For each box, what each of HANDS pays when it is not a further five alike."""
        return {box: [(self.pay(hand, box) or Pay(0)).points for hand in HANDS] for box in self.boxes}

    def earnable(self, box: str, card: Card) -> set[tuple[int, int]]:
        """Every pair of points and extra that a bare score in this box may claim."""
        if box not in self._earnable:
            pays = (self.pay(hand, box) for hand in HANDS if hand not in FIVE_ALIKE)
            self._earnable[box] = frozenset(pay.points for pay in pays if pay)
        claims = {(points, 0) for points in self._earnable[box]}
        for hand in FIVE_ALIKE:
            if pay := self.pay(hand, box, self.further(hand, card)):
                claims |= {(pay.points, 0), (pay.points, pay.extra)}
        return claims

    def legal(self, dice: Dice, card: Card) -> list[str]:
        """The boxes that may be chosen. With no dice known, those are all the empty ones."""
        return [box for box, pay in self.offers(dice, card).items() if pay] if dice else self.empty(card)

    def empty(self, card: Card) -> list[str]:
        return [box for box in self.boxes if box not in card.boxes] if card.final is None else []

    def bonus_of(self, card: Card) -> int:
        return self.bonus if card.upper >= self.bonus_at else 0

    def total(self, card: Card) -> int:
        if card.final is not None:
            return card.final
        return sum(card.boxes.values()) + card.extra + self.bonus_of(card)

    @cached_property
    def total_range(self) -> range:
        """The range from the worst possible total to the best."""
        worst = sum(min(points) for points in self.plain_points.values())
        best = Card({box: max(points) for box, points in self.plain_points.items()})
        extras = self.extra * (len(self.boxes) - 1) if best.boxes.get(YACHT) else 0
        if self.joker != "none" and FULL_HOUSE in self.boxes and FULL_HOUSE not in self.fixed:
            best = Card({**best.boxes, FULL_HOUSE: sum(FIVE_ALIKE[-1])})  # five sixes, as a joker
        return range(worst, self.total(best) + extras + 1)


scoring_of = lru_cache(maxsize=64)(Scoring)


def with_box(card: Card, box: str, pay: Pay) -> Card:
    return Card({**card.boxes, box: pay.points}, card.extra + pay.extra)
