"""Each game's own part of the table screen, in a module named after the game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple, cast

from scorekeeper.play.replay import Replay
from scorekeeper.reports.ending import RunTally
from scorekeeper.ui.screen.drawing import Line

Keys = tuple[tuple[str, str], ...]


class Extras(NamedTuple):
    """What the table knows beyond the game itself. A replay has none of it."""

    bests: Sequence[int | None] = ()
    tally: RunTally | None = None
    ending: Sequence[str] = ()


class Board(ABC):
    def __init__(self, match: Replay) -> None:
        self.match = match
        self.typed = ""  # the entry being typed
        self.show(match)

    def show(self, match: Replay) -> None:
        """The game has moved on."""
        self.match = match

    @abstractmethod
    def height(self) -> int:
        """The lines that the board would like."""

    @abstractmethod
    def draw(self, width: int, height: int, extras: Extras) -> list[Line]: ...

    @abstractmethod
    def keys(self) -> Keys:
        """The game's own keys that work now."""

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def press(self, key: str) -> str | None:
        """The entry that the key makes, "" if it only changed the board, or None if it is not the board's."""


def board_for(match: Replay) -> Board:
    return cast(Board, import_module(f"{__name__}.{match.game.rules.game}").BOARD(match))
