"""One player's game, split into what the dice did and what the choices cost."""

from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.core.contract.engine import Step
from scorekeeper.core.dice import Dice
from scorekeeper.games.yacht.engine import YachtEngine, is_virtual_throw, recorded_in_full
from scorekeeper.games.yacht.moves import Keep, Write
from scorekeeper.games.yacht.rules.scoring import Card
from scorekeeper.games.yacht.solver.strategy import Choice, Strategy
from scorekeeper.games.yacht.state import YachtState

_ROUNDING = 1e-6  # choices closer than this are equally good


class Graded(NamedTuple):
    """One choice, beside the best there was."""

    turn: int
    dice: Dice
    played: Keep | Write
    best: Keep | Write
    lost: float


class Swing(NamedTuple):
    """One throw, and what it added to the expected total."""

    turn: int
    dice: Dice
    gain: float


class Grades:
    """Every recorded choice and throw of one player."""

    def __init__(self, engine: YachtEngine, strategy: Strategy, turns: Sequence[Sequence[Step[YachtState]]]) -> None:
        self._engine, self._strategy = engine, strategy
        self.par = strategy.expected(Card({}))
        self.choices: list[Graded] = []
        self.swings: list[Swing] = []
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

    def _grade_turn(self, turn: Sequence[Step[YachtState]]) -> bool:
        """Grade what the turn recorded, and say whether that was all of it."""
        card, number, rolls = turn[0].before.card, turn[0].before.turn, self._engine.scoring.rolls
        outlook, prospect = self._strategy.outlook(card), self.expected[-1]
        in_full = recorded_in_full(turn) or rolls == 1
        all_seen = in_full
        for step in turn if in_full else turn[-1:]:
            before, hand = step.before.hand, self._engine.hand_after(step)
            left = rolls - hand.throws if in_full else 0
            if hand.throws > before.throws or (hand.dice and not in_full):
                if in_full and before.dice and (before.holding or is_virtual_throw(step)):
                    choices = self._strategy.choices(card, before.dice, left + 1, outlook)
                    prospect = self._grade(number, before.dice, choices, Keep.of(before.held))
                elif before.dice:
                    all_seen = False
                value = outlook.of_hand(hand.dice, left)
                self.swings.append(Swing(number, hand.dice, value - prospect))
                prospect = value
            if isinstance(step.move, Write) and hand.dice:
                choices = self._strategy.choices(card, hand.dice, left, outlook)
                self._grade(number, hand.dice, choices, Write(step.move.box))
        return all_seen and bool(hand.dice)

    def _grade(self, turn: int, dice: Dice, choices: list[Choice], move: Keep | Write) -> float:
        played = next(choice for choice in choices if choice.move == move)
        lost = choices[0].expected - played.expected
        self.choices.append(Graded(turn, dice, move, choices[0].move, lost if lost > _ROUNDING else 0.0))
        return played.expected
