"""What a game's own part of the table screen must do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple

from scorekeeper.core.contract.engine import S, State, Step
from scorekeeper.play.record import GameInfo
from scorekeeper.play.replay import Replay
from scorekeeper.reports.tally import RunTally
from scorekeeper.ui.screen.drawing import Line

Keys = tuple[tuple[str, str], ...]


class Position(NamedTuple, Generic[S]):
    """A game as a board sees it, with the game's own type of state."""

    info: GameInfo
    state: S
    steps: Sequence[Step[S]]
    to_play: int | None


def position_of(replay: Replay) -> Position[State]:
    return Position(replay.info, replay.state, replay.steps, replay.to_play)


class Extras(NamedTuple):
    """What the table knows beyond the game itself. A replay has none of it."""

    bests: Sequence[int | None] = ()
    tally: RunTally | None = None
    ending: Sequence[str] = ()


class Board(ABC, Generic[S]):
    """Draws one game, and turns its keys into entries."""

    def __init__(self, position: Position[S]) -> None:
        self.position = position
        self.typed = ""  # the entry being typed
        self.show(position)

    def show(self, position: Position[S]) -> None:
        """The game has moved on."""
        self.position = position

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
