"""Stepping through a game, forwards and back, on the table's own board."""

from functools import partial

from scorekeeper.play.replay import Replay
from scorekeeper.reports import summaries
from scorekeeper.ui.screen.boards import board_for
from scorekeeper.ui.screen.boards.board import Extras, view_of
from scorekeeper.ui.screen.canvas import Stage
from scorekeeper.ui.screen.drawing import Frame
from scorekeeper.ui.screen.frames import Message, Prompt, compose
from scorekeeper.ui.screen.keys import Key, Press

_KEYS = (("Right", "next"), ("Left", "back"), ("Down Up", "a turn"), ("Home End", "start, finish"), ("Q", "leave"))


class ReplayScreen:
    """Shows a game as it stood after any of its entries."""

    wants_mouse = False

    def __init__(self, number: int, replay: Replay) -> None:
        self.done = False
        self._number, self._replay = number, replay
        self._at = 0
        self._board = board_for(replay.until(0))
        turns = [step.before.turn for step in replay.steps]
        self._turn_ends = [0, *(at for at in range(1, len(turns)) if turns[at] != turns[at - 1]), len(turns)]

    def run(self) -> None:
        Stage(self).run()

    def frame(self, width: int, height: int) -> Frame:
        replay, steps = self._replay, self._replay.steps
        step = steps[self._at - 1] if self._at else None
        ruling = f"{step.ruling.reason} [{step.ruling.source}]" if step else "Before the first entry."
        where = f"Entry {self._at} of {len(steps)}" + (
            f", turn {step.before.turn}." if step and step.move.in_turn else "."
        )
        if self._at == len(steps):
            where += f" {summaries.result(replay.info, replay.outcome())}"
        title = summaries.title(self._number, replay.info)
        draw = partial(self._board.draw, extras=Extras())
        return compose((width, height), title, draw, Message(ruling), Prompt(where), _KEYS)

    def press(self, key: Press) -> None:
        at, last = self._at, len(self._replay.steps)
        self.done = key in ("q", "Q", "p", "P", Key.ESCAPE, Key.EOF)
        next_turn = min((end for end in self._turn_ends if end > at), default=last)
        previous_turn = max((end for end in self._turn_ends if end < at), default=0)
        moves: dict[Press, int] = {
            **dict.fromkeys((Key.RIGHT, " ", Key.ENTER), at + 1),
            **dict.fromkeys((Key.LEFT, Key.BACKSPACE), at - 1),
            **dict.fromkeys((Key.DOWN, Key.PAGE_DOWN), next_turn),
            **dict.fromkeys((Key.UP, Key.PAGE_UP), previous_turn),
            Key.HOME: 0,
            Key.END: last,
        }
        self._at = max(min(moves.get(key, at), last), 0)
        self._board.show(view_of(self._replay.until(self._at)))
