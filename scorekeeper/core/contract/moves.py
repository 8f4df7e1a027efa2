"""Entries as typed values. Text becomes a move once, and a move becomes text only for a file or a screen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import ClassVar

from scorekeeper.core.dice import Dice, spell

ROLL_OFF = "roll-off"  # starts an entry that decides who goes first
_ROLLED = "roll="  # marks virtual dice, as in roll=345


class Request(StrEnum):
    """What a line can ask for that is not yet a move."""

    ROLL = "roll"  # the move that is kept names the dice that came


class DiceSource(Enum):
    TYPED = auto()
    VIRTUAL = auto()

    def spell(self, dice: Dice) -> str:
        return _ROLLED + spell(dice) if self is DiceSource.VIRTUAL else spell(dice)


def split_source(word: str) -> tuple[str, DiceSource]:
    """The faces in a word that `DiceSource.spell` may have written, and where they came from."""
    return word.removeprefix(_ROLLED), DiceSource.VIRTUAL if word.startswith(_ROLLED) else DiceSource.TYPED


class Move(ABC):
    """One entry in a game."""

    in_turn: ClassVar[bool] = False

    @abstractmethod
    def __str__(self) -> str:
        """Its one spelling, which is what is stored."""

    def spoken(self, names: Sequence[str]) -> str:
        """For people to read: a player is named, not numbered."""
        return str(self)


class GameMove(Move):
    """A move that one game defines, and its engine judges. It is part of a turn unless it says otherwise."""

    in_turn = True

    @abstractmethod
    def dice_source(self) -> DiceSource | None:
        """Where its dice or its score came from; None for a mere choice."""


# The moves that every game has. They hold seats, counted from 1 when stored, so that renaming rewrites no game.


@dataclass(frozen=True)
class Leave(Move):
    WORD = "leave"
    seat: int

    def __str__(self) -> str:
        return f"{self.WORD} {self.seat + 1}"

    def spoken(self, names: Sequence[str]) -> str:
        return f"{self.WORD} {names[self.seat]}"


@dataclass(frozen=True)
class Abandon(Move):
    WORD = "abandon"

    def __str__(self) -> str:
        return self.WORD
