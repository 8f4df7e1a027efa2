"""The board for a game that has none of its own."""

from scorekeeper import games
from scorekeeper.core.contract.engine import State
from scorekeeper.core.contract.moves import Request
from scorekeeper.ui.screen.boards.board import Board, Extras
from scorekeeper.ui.screen.drawing import Legend, Line, plain, wrapped
from scorekeeper.ui.screen.keys import Press
from scorekeeper.ui.text.render import render


class PlainBoard(Board[State]):
    """The engine's sheet. Every entry is typed out."""

    def draw(self, width: int, height: int, extras: Extras) -> list[Line]:
        sheet = games.engine(self.view.info.rules).sheet(self.view.state)
        return [*plain(render([sheet], width)), *wrapped(extras.ending, width)][:height]

    def keys(self) -> Legend:
        return (("Space", "roll"),) if self.view.info.virtual else ()

    def prompt(self) -> str:
        return games.engine(self.view.info.rules).prompt(self.view.state)

    def press(self, key: Press, typed: str) -> list[str] | None:
        return [Request.ROLL] if key == " " and not typed and self.view.info.virtual else None
