"""What a game's own part of the table screen must do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple

from scorekeeper.core.contract.engine import S, State, Step
from scorekeeper.core.contract.forecast import Forecast
from scorekeeper.play.record import GameInfo
from scorekeeper.play.replay import Replay
from scorekeeper.reports.table.tally import RunTally
from scorekeeper.reports.table.turns import named_turns
from scorekeeper.ui.screen.drawing import FAINT, Legend, Line
from scorekeeper.ui.screen.eraser import Eraser, TurnList
from scorekeeper.ui.screen.keys import Press


class GameView(NamedTuple, Generic[S]):
    """A game as a board sees it, with the game's own type of state."""

    info: GameInfo
    state: S
    steps: Sequence[Step[S]]
    to_play: int | None


def view_of(replay: Replay) -> GameView[State]:
    return GameView(replay.info, replay.state, replay.steps, replay.to_play)


class Chances(NamedTuple):
    """The latest forecast. One of an earlier moment stays, faintly, until the next is ready, so that nothing blinks."""

    forecast: Forecast
    fresh: bool

    def text(self, seat: int) -> str:
        return self.forecast.text(seat) if seat < len(self.forecast.chances) else ""

    @property
    def style(self) -> str:
        return "" if self.fresh else FAINT

    @property
    def needs(self) -> list[str]:
        return [self.forecast.needs] if self.fresh and self.forecast.needs else []

    @property
    def assumption(self) -> list[str]:
        return [f"Chances assume that {self.forecast.assumption}."] if self.forecast.assumption else []


class Extras(NamedTuple):
    """What the table knows beyond the game itself. A replay has none of it."""

    typed: str = ""
    bests: Sequence[int | None] = ()
    tally: RunTally | None = None
    chances: Chances | None = None
    ending: Sequence[str] = ()


class Board(ABC, Generic[S]):
    """Draws one game, and turns its keys into entries. No letter may be a key: letters only ever spell words."""

    def __init__(self, view: GameView[S]) -> None:
        self.show(view)

    def show(self, view: GameView[S]) -> None:
        """The game has moved on."""
        self.view = view

    @abstractmethod
    def draw(self, width: int, height: int, extras: Extras) -> list[Line]: ...

    @abstractmethod
    def keys(self) -> Legend:
        """The game's own keys that work now."""

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def press(self, key: Press, typed: str) -> list[str] | None:
        """The entries that the key makes in place of what is typed, which may be none; or None if it is not ours."""

    def spelled_out(self, key: Press) -> str | None:
        """For a key that types a whole entry on an empty line, and leaves it for Enter."""
        return None

    def is_complete(self, typed: str) -> bool:
        """Whether what has just been typed is a whole entry that needs no Enter."""
        return False

    def eraser(self) -> Eraser | None:
        """None if there is nothing to change."""
        turns = named_turns(self.view.info.rules, self.view.steps)
        return TurnList(turns) if turns else None
