"""Picking something on the screen to change, so that nobody needs a turn's number."""

from collections.abc import Sequence
from typing import Protocol

from scorekeeper.reports.table.turns import NamedTurn
from scorekeeper.ui.screen.drawing import BOLD, PICKED, Legend, Line, Span, plain, window
from scorekeeper.ui.screen.keys import Key
from scorekeeper.ui.text.widths import cells, clip, pad

_ROWS = 14


class Eraser(Protocol):
    """What the Tab key opens."""

    def draw(self, width: int, height: int) -> list[Line]: ...

    def move(self, key: Key) -> None: ...

    def keys(self) -> Legend: ...

    def prompt(self) -> str: ...

    def current(self) -> str:
        """What is there now, for editing."""

    def entry(self, typed: str) -> str:
        """The entry that puts this in its place."""

    def go_on(self) -> bool:
        """After a change: move to the next thing to fill in, if there is one."""


class TurnList:
    """The Eraser for any game: its turns and its roll-off, the newest at the foot."""

    def __init__(self, turns: Sequence[NamedTurn]) -> None:
        self._turns = turns
        self._at = len(self._turns) - 1

    def draw(self, width: int, height: int) -> list[Line]:
        shown = window(len(self._turns), self._at, min(height - 1, _ROWS) if height < 2 * _ROWS else height - 4)
        label = min(max(cells(self._turns[index].label) for index in shown), width // 2)
        lines = plain(["Which turn is wrong?" + (f" ({shown[0]} more above)" if shown[0] else "")], BOLD)
        for index in shown:
            turn, picked = self._turns[index], index == self._at
            text = f"{'>' if picked else ' '} {pad(clip(turn.label, label), label)}  {turn.entries}"
            lines.append((Span(clip(text, width), PICKED if picked else ""),))
        return lines

    def move(self, key: Key) -> None:
        last = len(self._turns) - 1
        moves = {Key.UP: self._at - 1, Key.DOWN: self._at + 1, Key.HOME: 0, Key.END: last}
        self._at = max(min(moves.get(key, self._at), last), 0)

    def keys(self) -> Legend:
        return (("Arrows", "pick"), ("Type", "the whole turn, then Enter"), ("Enter", "edit it"), ("Esc", "back"))

    def prompt(self) -> str:
        return f"{self._turns[self._at].label} should be:"

    def current(self) -> str:
        return self._turns[self._at].entries

    def entry(self, typed: str) -> str:
        return f"fix {self._turns[self._at].address} {typed}"

    def go_on(self) -> bool:
        return False
