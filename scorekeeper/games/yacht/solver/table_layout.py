"""How the solver's table is laid out, for the solver that writes it and the strategy that reads it."""

from scorekeeper.games.yacht.rules.boxes import UPPER, YACHT
from scorekeeper.games.yacht.rules.scoring import Card, Scoring

METHOD = 1  # part of the cache key: raise it when the layout or the solver's results change


class TableLayout:
    """A float32 for each set of filled boxes, state of the yacht box and upper total, in that order.

    Each holds the average still to come with best play. The bonus counts as to come until the end.
    """

    def __init__(self, scoring: Scoring) -> None:
        # The upper boxes take the lowest bits, wherever the sheet lists them.
        self.upper = [box for box in UPPER if box in scoring.boxes]
        self.bits = {box: 1 << index for index, box in enumerate([*self.upper, *scoring.lower])}
        self.cap = scoring.bonus_at if scoring.bonus else 0  # upper totals beyond this are all alike
        self.flags = 2 if scoring.extra else 1  # whether the yacht box holds points matters only for extras
        self.shape = (1 << len(scoring.boxes), self.flags, self.cap + 1)

    def index(self, card: Card) -> int:
        filled = sum(map(self.bits.__getitem__, card.boxes))
        flag = self.flags > 1 and card.boxes.get(YACHT, 0) > 0
        return (filled * self.flags + flag) * (self.cap + 1) + min(card.upper, self.cap)
