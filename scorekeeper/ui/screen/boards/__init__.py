"""Each game's part of the play screen."""

from typing import Any

from scorekeeper.core.contract.engine import State
from scorekeeper.play.replay import Replay
from scorekeeper.ui.screen.boards.board import Board, view_of


def board_for(replay: Replay) -> Board[State]:
    return _board_class(replay.game.name)(view_of(replay))


def _board_class(game: str) -> type[Board[Any]]:
    """Only the board of the game being played is imported. A game that is not named here gets the plain Board."""
    if game == "buck":
        from scorekeeper.ui.screen.boards.buck import BuckBoard

        return BuckBoard
    if game == "yacht":
        from scorekeeper.ui.screen.boards.yacht.board import YachtBoard

        return YachtBoard
    if game in ("farkle", "pig"):
        from scorekeeper.ui.screen.boards.farkle import FarkleBoard

        return FarkleBoard
    if game == "pad":
        from scorekeeper.ui.screen.boards.pad import PadBoard

        return PadBoard
    return Board
