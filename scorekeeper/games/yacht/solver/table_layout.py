"""How a table of averages is laid out, for the solver that writes it and the strategy that reads it."""

from typing import NamedTuple

from scorekeeper.games.yacht.rules.boxes import UPPER, YACHT
from scorekeeper.games.yacht.rules.scoring import Card, Scoring

METHOD = 2  # part of every cache key: raise it when the layout or the solver's results change
NEW_CARD = Card({})


class TableLayout:
    """Numbers every sheet that can follow `start`. A sheet is as much of a card as bears on the play to come.

    Its lower half is the set of filled lower boxes, and whether the yacht box holds points.
    Its upper half is the set of filled upper boxes, and their total.
    """

    def __init__(self, scoring: Scoring, start: Card = NEW_CARD) -> None:
        self.scoring = scoring
        self.start = start
        self.boxes = scoring.empty(start)
        self.upper_bits = _bits([box for box in self.boxes if box in UPPER])
        self.lower_bits = _bits([box for box in self.boxes if box not in UPPER])
        self.cap = scoring.bonus_at if scoring.bonus else 0  # upper totals beyond this are all alike
        self.flags = 2 if scoring.extra else 1  # whether the yacht box holds points matters only for extras
        self.upper_halves = (self.cap + 1) << len(self.upper_bits)
        self.lower_halves = self.flags << len(self.lower_bits)

    def sheet_of(self, card: Card) -> int:
        upper_filled = sum(bit for box, bit in self.upper_bits.items() if box in card.boxes)
        lower_filled = sum(bit for box, bit in self.lower_bits.items() if box in card.boxes)
        upper = upper_filled * (self.cap + 1) + min(card.upper, self.cap)
        lower = lower_filled * self.flags
        if self.flags > 1 and card.boxes.get(YACHT):
            lower += 1
        return lower * self.upper_halves + upper


def _bits(boxes: list[str]) -> dict[str, int]:
    return {box: 1 << index for index, box in enumerate(boxes)}


def banked(card: Card) -> int:
    """The points on a card, less the bonus, which the solver counts as to come until the end."""
    return sum(card.boxes.values()) + card.extra


class AverageTable(NamedTuple):
    """For each sheet, the average still to come with best play."""

    layout: TableLayout
    to_come: "memoryview[float]"

    def expected(self, card: Card) -> float:
        return banked(card) + self.to_come[self.layout.sheet_of(card)]
