"""Where one player stands, and the totals that they could still end on."""

from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.core.dice import Dice
from scorekeeper.games.yacht.rules.boxes import UPPER, YACHT
from scorekeeper.games.yacht.rules.scoring import FIVE_ALIKE, Card, Further, Pay, Scoring, with_box
from scorekeeper.games.yacht.rules.variants import DICE

EXACT_BOXES = 5  # empty boxes, up to which the chance of each total is worked out exactly
AIM_BOXES = 6  # and up to which play for a target is


class Position(NamedTuple):
    """A card, and the turn under way on it."""

    card: Card
    dice: Dice  # five on the table, or fewer that are held for the next throw
    throws_left: int

    @classmethod
    def between_turns(cls, scoring: Scoring, card: Card) -> "Position":
        return cls(card, (), scoring.rolls)

    @property
    def choosing(self) -> bool:
        return len(self.dice) == DICE


def possible_totals(scoring: Scoring, position: Position) -> range:
    """No dice and no choices lead to a total outside this range."""
    if not scoring.empty(position.card):
        total = scoring.total(position.card)
        return range(total, total + 1)
    if position.choosing and not position.throws_left:
        offers = scoring.offers(position.dice, position.card).items()
        ranges = [_from_card(scoring, with_box(position.card, box, pay)) for box, pay in offers if pay]
        return range(min(span.start for span in ranges), max(span.stop for span in ranges))
    return _from_card(scoring, position.card)


def _from_card(scoring: Scoring, card: Card) -> range:
    worst = best = card
    for box in scoring.empty(card):
        worst = with_box(worst, box, Pay(min(scoring.plain_points[box])))
        best = with_box(best, box, max(_pays(scoring, card, box), key=lambda pay: pay.points + pay.extra))
    return range(scoring.total(worst), scoring.total(best) + 1)


def _pays(scoring: Scoring, card: Card, box: str) -> Iterator[Pay]:
    """The most that plain dice pay in a box, and what five alike may pay there once the yacht box is filled."""
    yield Pay(max(scoring.plain_points[box]))
    if box != YACHT and YACHT in scoring.boxes:
        scored = card.boxes.get(YACHT, max(scoring.plain_points[YACHT])) > 0
        for dice, upper_box in zip(FIVE_ALIKE, UPPER, strict=True):
            if pay := scoring.pay(dice, box, Further(scored, own_box_empty=upper_box == box, lower_box_empty=False)):
                yield pay
