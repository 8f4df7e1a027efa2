"""The eraser, which Tab opens: pick a turn on the screen and change it, with no need for its number."""

from collections.abc import Callable, Sequence
from typing import Protocol

from scorekeeper.reports.in_play.turns import NamedTurn
from scorekeeper.ui.screen.drawing import BOLD, PICKED, Legend, Line, Span, plain, window
from scorekeeper.ui.screen.keys import Key, Press
from scorekeeper.ui.screen.modes import Mode, ModeStack
from scorekeeper.ui.text.widths import cells, clip, pad

_ROWS = 14


class TurnPicker(Protocol):
    """Shows a game's turns with one of them picked."""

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
    """The TurnPicker for any game: a list with the newest turn at the bottom."""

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


class Eraser(Mode):
    """`submit` makes an entry, and says whether it went in."""

    def __init__(self, stack: ModeStack, picker: TurnPicker, submit: Callable[[str], bool]) -> None:
        super().__init__(stack)
        self._picker, self._submit = picker, submit

    def draw(self, width: int, height: int) -> list[Line]:
        return self._picker.draw(width, height)

    def keys(self) -> Legend:
        return self._picker.keys()

    def prompt(self) -> str:
        return self._picker.prompt()

    def press(self, key: Press) -> None:
        line, picker = self.stack.line, self._picker
        if key is Key.ENTER and line.text.strip():
            if not (self._submit(picker.entry(line.take().strip())) and picker.go_on()):
                self.close()
        elif key is Key.ENTER:
            line.insert(picker.current())
        elif key is Key.TAB or (key is Key.ESCAPE and not line.text):
            self.close()
            line.take()
        elif isinstance(key, Key) and not line.text:
            picker.move(key)
        else:
            line.edit(key)
