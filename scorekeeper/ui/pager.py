"""A page of text that is longer than the window, for the menus. Unlike less, it closes on Esc."""

from collections.abc import Sequence
from functools import partial

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import ANSI
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, HSplit, Layout, Window


class Pager:
    """The lines are from `render`, and may be coloured."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines, self._top = lines, 0
        keys = KeyBindings()
        moves = {"up": (-1, 0), "down": (1, 0), "enter": (1, 0), "pageup": (0, -1), "pagedown": (0, 1), "space": (0, 1)}
        for key, (lines_on, pages_on) in (moves | {"home": (-len(lines), 0), "end": (len(lines), 0)}).items():
            keys.add(key)(partial(self._scroll, lines_on, pages_on))
        for key in ("escape", "q", "c-c", "c-d"):
            keys.add(key)(lambda event: event.app.exit())
        foot = Window(FormattedTextControl(self._foot), height=1, style="reverse")
        layout = Layout(HSplit([Window(FormattedTextControl(self._text), always_hide_cursor=True), foot]))
        self.application: Application[None] = Application(layout, key_bindings=keys, full_screen=True)
        self.application.ttimeoutlen = self.application.timeoutlen = 0.05

    @property
    def _room(self) -> int:
        return max(self.application.output.get_size().rows - 1, 1)

    def _scroll(self, lines: int, pages: int, event: KeyPressEvent) -> None:
        self._top = max(min(self._top + lines + pages * self._room, len(self._lines) - self._room), 0)

    def _text(self) -> ANSI:
        return ANSI("\n".join(self._lines[self._top : self._top + self._room]))

    def _foot(self) -> str:
        return "Space for more, Esc goes back" if self._top + self._room < len(self._lines) else "Esc goes back"
