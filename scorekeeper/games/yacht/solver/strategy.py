"""Best play from the solver's table. One turn is small enough for plain Python, so numpy stays unloaded."""

import sys
from collections.abc import Callable
from typing import NamedTuple

from scorekeeper.core.contract.optional_parts import TableCache
from scorekeeper.core.dice import Dice
from scorekeeper.core.options import RuleSet
from scorekeeper.games.yacht.moves import Keep
from scorekeeper.games.yacht.rules.scoring import FIVE_ALIKE, HANDS, Card, Pay, scoring_of, written
from scorekeeper.games.yacht.solver.table_layout import METHOD, TableLayout
from scorekeeper.games.yacht.solver.turn import Outlook, holds_from

_ALIKE_AT = {hand: HANDS.index(hand) for hand in FIVE_ALIKE}


class Choice(NamedTuple):
    expected: float  # the final total
    box: str = ""
    hold: Dice = ()

    @property
    def entry(self) -> str:
        return self.box or str(Keep.of(self.hold))


class Strategy:
    def __init__(self, rules: RuleSet, tables: TableCache) -> None:
        self.scoring = scoring_of(rules)
        self._layout = TableLayout(self.scoring)
        key = f"{METHOD} {sys.byteorder} {rules.base} {rules.scoring.options}"
        self._table = memoryview(tables.get(key, self._solve)).cast("f")

    def _solve(self, progress: Callable[[float], None]) -> bytes:
        from scorekeeper.games.yacht.solver.averages import solve

        return solve(self.scoring, progress)

    def expected(self, card: Card) -> float:
        """The average final total from here, before the turn's first throw."""
        return sum(card.boxes.values()) + card.extra + self._table[self._layout.index(card)]

    def outlook(self, card: Card) -> Outlook:
        columns = []
        for box in self.scoring.empty(card):
            pays = self.scoring.plain_points[box]
            values = {points: self.expected(written(card, box, Pay(points))) for points in set(pays)}
            columns.append(map(values.__getitem__, pays))
        final = list(map(max, zip(*columns, strict=True)))
        for hand, index in _ALIKE_AT.items():
            final[index] = max(choice.expected for choice in self._boxes(card, hand))
        return Outlook(final)

    def choices(self, card: Card, dice: Dice, throws_left: int, outlook: Outlook | None = None) -> list[Choice]:
        """Best first. Among equals, writing a box comes before throwing again."""
        choices = self._boxes(card, dice)
        if throws_left:
            outlook = outlook or self.outlook(card)
            choices += [Choice(outlook.of_hold(hold, throws_left), hold=hold) for hold in holds_from(dice)]
        return sorted(choices, key=lambda choice: -round(choice.expected, 9))

    def _boxes(self, card: Card, dice: Dice) -> list[Choice]:
        offers = self.scoring.offers(dice, card).items()
        return [Choice(self.expected(written(card, box, pay)), box) for box, pay in offers if pay]
