"""A five-dice game at one moment."""

from typing import NamedTuple

from scorekeeper.core.contract.engine import seat_to_play
from scorekeeper.core.dice import Dice
from scorekeeper.games.yacht.rules.scoring import Card
from scorekeeper.games.yacht.rules.variants import DICE


class Hand(NamedTuple):
    """The dice on the table in the turn under way."""

    dice: Dice = ()
    throws: int = 0
    held: Dice = ()  # lasts until it is changed
    holding: bool = False  # the hold was entered after the last throw
    stood: bool = False
    turn: int | None = None  # its number, once a throw has begun it

    @property
    def throw_due(self) -> bool:
        return self.holding and len(self.held) < DICE

    def throws_left(self, rolls: int) -> int:
        return 0 if self.stood else rolls - self.throws


class YachtState(NamedTuple):
    """Everyone's card, whose turn it is, and the dice on the table."""

    names: tuple[str, ...]
    cards: tuple[Card, ...]
    totals: tuple[int, ...]
    parked: tuple[Hand, ...]  # by seat: dice that wait for their player, while someone else has the turn
    starter: int
    seat: int | None
    turns_begun: int = 0
    hand: Hand = Hand()
    left: frozenset[int] = frozenset()
    scored_from_dice: frozenset[int] = frozenset()  # the seats with a box whose dice are known

    @property
    def turn(self) -> int:
        return self.turns_begun + 1 if self.hand.turn is None else self.hand.turn

    @property
    def card(self) -> Card:
        """The card of whoever is to play."""
        return self.cards[seat_to_play(self)]
