"""Each game's own part of the table screen. A game without one gets its sheet and a line to type on."""

from collections.abc import Callable
from typing import Any

from scorekeeper.core.contract.engine import State
from scorekeeper.games.buck.definition import BUCK
from scorekeeper.games.yacht.definition import YACHT_GAME
from scorekeeper.play.replay import Replay
from scorekeeper.ui.screen.boards.board import Board, GameView, view_of
from scorekeeper.ui.screen.boards.buck import BuckBoard
from scorekeeper.ui.screen.boards.plain import PlainBoard
from scorekeeper.ui.screen.boards.yacht.board import YachtBoard

_BOARDS: dict[str, Callable[[GameView[Any]], Board[Any]]] = {BUCK.name: BuckBoard, YACHT_GAME.name: YachtBoard}


def board_for(replay: Replay) -> Board[State]:
    return _BOARDS.get(replay.game.name, PlainBoard)(view_of(replay))
