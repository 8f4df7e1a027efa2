"""One player's game, split into what the dice did and what the choices cost."""

from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.core.contract.engine import Step, seat_to_play
from scorekeeper.core.dice import Dice
from scorekeeper.games.yacht.engine import YachtEngine, is_virtual_throw, recorded_in_full
from scorekeeper.games.yacht.moves import Keep, Write
from scorekeeper.games.yacht.rules.scoring import Card
from scorekeeper.games.yacht.solver.position import Position
from scorekeeper.games.yacht.solver.strategy import Strategy
from scorekeeper.games.yacht.solver.turn import Outlook
from scorekeeper.games.yacht.state import YachtState

_ROUNDING = 1e-6  # choices closer than this are equally good

Turn = Sequence[Step[YachtState]]


def round_in(state: YachtState) -> int:
    """The round that the player to move is in, from 1."""
    return len(state.card.boxes) + 1


class Graded(NamedTuple):
    """One choice, beside the one that was best for the average."""

    state: YachtState
    position: Position
    played: Keep | Write
    best: Keep | Write
    lost: float

    @property
    def seat(self) -> int:
        return seat_to_play(self.state)

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def round(self) -> int:
        return round_in(self.state)


class ThrowLuck(NamedTuple):
    """One throw, and what it added to the expected total."""

    state: YachtState  # before the throw
    dice: Dice
    gain: float


class Grades:
    """Every recorded choice and throw of one player."""

    def __init__(self, engine: YachtEngine, strategy: Strategy, turns: Sequence[Turn]) -> None:
        self._engine, self._strategy = engine, strategy
        self.par = strategy.expected(Card({}))
        self.choices: list[Graded] = []
        self.throws: list[ThrowLuck] = []
        self.expected = [self.par]  # the final total, as it looked after each turn
        self.unseen = 0  # turns with choices that were not recorded
        for turn in turns:
            if not self._grade_turn(turn):
                self.unseen += 1
            card = turn[-1].after.cards[turn[-1].seat]
            self.expected.append(strategy.expected(card) if card.final is None else card.final)

    @property
    def lost(self) -> float:
        return sum((choice.lost for choice in self.choices), 0.0)

    def _grade_turn(self, turn: Turn) -> bool:
        """Grade what the turn recorded, and say whether that was all of it."""
        card, rolls = turn[0].before.card, self._engine.scoring.rolls
        outlook, prospect = self._strategy.outlook(card), self._strategy.expected(card)
        in_full = recorded_in_full(turn) or rolls == 1
        all_seen = in_full
        for step in turn if in_full else turn[-1:]:
            before, hand = step.before.hand, self._engine.hand_after(step)
            left = rolls - hand.throws if in_full else 0
            if hand.throws > before.throws or (hand.dice and not in_full):
                if in_full and before.dice and (before.holding or is_virtual_throw(step)):
                    prospect = self._grade(step, Position(card, before.dice, left + 1), Keep.of(before.held), outlook)
                elif before.dice:
                    all_seen = False
                value = outlook.of_hand(hand.dice, left)
                self.throws.append(ThrowLuck(step.before, hand.dice, value - prospect))
                prospect = value
            if isinstance(step.move, Write) and hand.dice:
                self._grade(step, Position(card, hand.dice, left), Write(step.move.box), outlook)
        return all_seen and bool(hand.dice)

    def _grade(self, step: Step[YachtState], position: Position, move: Keep | Write, outlook: Outlook) -> float:
        """Note one choice, and give the total that it left to be expected."""
        choices = self._strategy.choices(*position, outlook)
        played = next(choice for choice in choices if choice.move == move)
        lost = choices[0].expected - played.expected
        self.choices.append(Graded(step.before, position, move, choices[0].move, lost if lost > _ROUNDING else 0.0))
        return played.expected
