"""Best play, given what each card is worth. One turn is small enough for plain Python, so numpy stays unloaded."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from scorekeeper.core.contract.optional_parts import SolverCache
from scorekeeper.core.dice import Dice
from scorekeeper.core.options import RuleSet
from scorekeeper.games.yacht.moves import Keep, Write
from scorekeeper.games.yacht.rules.scoring import FIVE_ALIKE, HANDS, Card, Pay, Scoring, scoring_of, with_box
from scorekeeper.games.yacht.solver.position import Position
from scorekeeper.games.yacht.solver.table_layout import METHOD, NEW_CARD, AverageTable, TableLayout
from scorekeeper.games.yacht.solver.turn import Outlook, holds_from

_ALIKE_AT = {hand: HANDS.index(hand) for hand in FIVE_ALIKE}
_MID_GAME = 3  # filled boxes, from which the rest is an eighth of the whole or less, and not worth keeping


class Choice(NamedTuple):
    """A box to write or dice to hold, and what is to be expected of it."""

    expected: float
    move: Keep | Write


class AimedChoice(NamedTuple):
    """A choice with its average, and its best chance of some goal."""

    choice: Choice
    chance: float


class Policy(ABC):
    """A way to play: the one that makes the most of `expected`."""

    scoring: Scoring

    @abstractmethod
    def expected(self, card: Card) -> float:
        """What a card is worth between turns."""

    def outlook(self, card: Card) -> Outlook:
        columns = []
        for box in self.scoring.empty(card):
            pays = self.scoring.plain_points[box]
            values = {points: self.expected(with_box(card, box, Pay(points))) for points in set(pays)}
            columns.append([values[points] for points in pays])
        final = [max(values) for values in zip(*columns, strict=True)]
        for hand, index in _ALIKE_AT.items():
            final[index] = max(choice.expected for choice in self._boxes(card, hand))
        return Outlook(final)

    def worth(self, position: Position) -> float:
        outlook = self.outlook(position.card)
        if position.choosing:
            return outlook.of_hand(position.dice, position.throws_left)
        return outlook.of_hold(position.dice, position.throws_left)

    def choices(self, card: Card, dice: Dice, throws_left: int, outlook: Outlook | None = None) -> list[Choice]:
        """Best first. Among equals, writing a box comes before throwing again."""
        choices = self._boxes(card, dice)
        if throws_left:
            outlook = outlook or self.outlook(card)
            choices += [Choice(outlook.of_hold(hold, throws_left), Keep(hold)) for hold in holds_from(dice)]
        return sorted(choices, key=lambda choice: -round(choice.expected, 9))

    def _boxes(self, card: Card, dice: Dice) -> list[Choice]:
        offers = self.scoring.offers(dice, card).items()
        return [Choice(self.expected(with_box(card, box, pay)), Write(box)) for box, pay in offers if pay]


class Strategy(Policy):
    """Play for the best average final total, on `start` and the cards that can follow it."""

    def __init__(self, rules: RuleSet, cache: SolverCache, start: Card = NEW_CARD) -> None:
        self.scoring = scoring_of(rules)
        key = cache_key("averages", rules)
        whole = cache.get(key, self._solve) if len(start.boxes) < _MID_GAME else cache.load(key)
        if whole is None:
            from scorekeeper.games.yacht.solver.averages import solve_rest  # numpy is heavy
            from scorekeeper.games.yacht.solver.sheet_graph import SheetGraph

            self.table = solve_rest(SheetGraph(TableLayout(self.scoring, start)))
        else:
            self.table = AverageTable(TableLayout(self.scoring), memoryview(whole).cast("f"))

    def _solve(self, progress: Callable[[float], None]) -> bytes:
        from scorekeeper.games.yacht.solver.averages import solve

        return solve(TableLayout(self.scoring), progress)

    def expected(self, card: Card) -> float:
        return self.table.expected(card)


def cache_key(what: str, rules: RuleSet) -> str:
    return f"{what} {METHOD} {sys.byteorder} {rules.base} {rules.scoring.options}"
