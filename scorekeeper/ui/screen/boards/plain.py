"""The board for a game that has none of its own."""

from scorekeeper import games
from scorekeeper.core.contract.engine import State
from scorekeeper.core.contract.moves import Request
from scorekeeper.ui.screen.boards.board import Board, Extras, Keys
from scorekeeper.ui.screen.drawing import Line, plain
from scorekeeper.ui.text.render import render


class PlainBoard(Board[State]):
    """The engine's sheet. Every entry is typed in words."""

    def height(self) -> int:
        return len(self._sheet(None))

    def draw(self, width: int, height: int, extras: Extras) -> list[Line]:
        return plain(self._sheet(width))

    def keys(self) -> Keys:
        return (("Space", "roll"),) if self.position.info.virtual else ()

    def prompt(self) -> str:
        return games.engine(self.position.info.rules).prompt(self.position.state)

    def press(self, key: str) -> str | None:
        return Request.ROLL if key == " " and self.position.info.virtual else None

    def _sheet(self, width: int | None) -> list[str]:
        return render([games.engine(self.position.info.rules).sheet(self.position.state)], width)
