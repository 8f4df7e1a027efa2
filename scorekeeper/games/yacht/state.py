"""The state of a Yacht game, and the rules for throwing and holding within one turn."""

from typing import NamedTuple

from scorekeeper.core.dice import Dice, spell, without
from scorekeeper.core.english import count
from scorekeeper.core.rulings import RuleBook
from scorekeeper.games.yacht.notation import Move
from scorekeeper.games.yacht.rules.scoring import Card
from scorekeeper.games.yacht.rules.variants import DICE


class Hand(NamedTuple):
    """The dice on the table in the turn under way."""

    dice: Dice = ()
    throws: int = 0
    held: Dice = ()  # lasts until it is changed
    holding: bool = False  # the hold was entered after the last throw
    stood: bool = False

    @property
    def throw_due(self) -> bool:
        return self.holding and len(self.held) < DICE

    def throws_left(self, rolls: int) -> int:
        return 0 if self.stood else rolls - self.throws


class YachtState(NamedTuple):
    names: tuple[str, ...]
    cards: tuple[Card, ...]
    totals: tuple[int, ...]
    seat: int | None
    turn: int = 1
    hand: Hand = Hand()
    left: frozenset[int] = frozenset()

    @property
    def card(self) -> Card:
        """The card of whoever is to play."""
        return self.cards[self.seat or 0]


class TurnRules:
    def __init__(self, rolls: int, book: RuleBook) -> None:
        self._rolls = rolls
        self._book = book

    def check_can_throw(self, hand: Hand) -> None:
        if hand.stood:
            raise self._book.refusal("turn", f"The player stood on {spell(hand.dice)}; choose a box.")
        if not hand.throws_left(self._rolls):
            limit = count(self._rolls, "throw")
            raise self._book.refusal("turn", f"A turn has only {limit}; choose a box for {spell(hand.dice)}.")

    def throw(self, hand: Hand, dice: Dice) -> Hand:
        self.check_can_throw(hand)
        if len(hand.held) == DICE:
            raise self._book.refusal("turn", "All five dice are held; release some, or choose a box.")
        if without(dice, hand.held) is not None:
            return Hand(dice, hand.throws + 1, hand.held)
        if hand.holding:
            held = spell(hand.held)
            reason = f"{held} was held, and {spell(dice)} does not include it; type dice that do, or keep again."
            raise self._book.refusal("turn", reason)
        return Hand(dice, hand.throws + 1)  # typing the hold is optional, so it may have changed unsaid

    def keep(self, hand: Hand, held: Dice) -> Hand:
        self.check_thrown(hand)
        self.check_can_throw(hand)
        if without(hand.dice, held) is None:
            reason = f"{spell(held)} is not among {spell(hand.dice)}; keep only dice that are on the table."
            raise self._book.refusal("turn", reason)
        return hand._replace(held=held, holding=True)

    def stand(self, hand: Hand) -> Hand:
        self.check_thrown(hand)
        return Hand(hand.dice, hand.throws, stood=True)

    def check_thrown(self, hand: Hand) -> None:
        if not hand.dice:
            raise self._book.refusal("turn", "No dice are on the table; enter a throw first, as in 33355.")

    def to_score(self, hand: Hand, move: Move) -> Hand:
        """The dice that a box is written from. None are known for a bare score that follows a hold."""
        if not move.dice:
            if move.points is None:
                self.check_thrown(hand)
            return Hand() if move.points is not None and hand.throw_due else hand
        said_again = sorted(move.dice) == sorted(hand.dice) and not hand.throw_due
        return hand if said_again else self.throw(hand, move.dice)
