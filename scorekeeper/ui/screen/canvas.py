"""A full-screen prompt_toolkit application that draws ready-made lines and passes on keys and clicks."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Protocol

from prompt_toolkit.application import Application
from prompt_toolkit.data_structures import Point
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout, Window
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from scorekeeper.core.names import is_control
from scorekeeper.ui.screen.drawing import Frame, Line
from scorekeeper.ui.text.widths import cells

_NAMED = {
    **{key: key for key in ("up", "down", "left", "right", "home", "end", "escape", "backspace", "enter")},
    "c-j": "enter",
    "c-u": "escape",
    "c-d": "eof",
    "pageup": "up",
    "pagedown": "down",
    "tab": "down",
}


class Scene(Protocol):
    @property
    def done(self) -> bool: ...

    @property
    def wants_mouse(self) -> bool: ...

    def frame(self, width: int, height: int) -> Frame: ...

    def press(self, key: str) -> None:
        """A character, the name of a key, or the target of a click."""


@lru_cache(maxsize=512)
def _row(line: Line, width: int) -> dict[int, Char]:
    row: dict[int, Char] = {}
    x = last = 0
    for span in line:
        for letter in span.text:
            size = cells(letter)
            if x + size > width:
                return row
            if not size:
                if last in row:
                    row[last] = Char(row[last].char + letter, span.style)
                continue
            if letter != " " or span.style:
                row[x] = _char(letter, span.style)
            if size == 2:
                row[x + 1] = _char("", "")
            x, last = x + size, x
    return row


_char: Callable[[str, str], Char] = lru_cache(maxsize=4096)(Char)


class _Canvas(Window):
    """Rows are copied to the screen whole, from a cache. A Window would lay out every character for every key."""

    def __init__(self, scene: Scene, press: Callable[[str], None]) -> None:
        super().__init__()
        self._scene, self._press = scene, press
        self._lines: list[Line] = []

    def write_to_screen(
        self, screen: Screen, mouse_handlers: MouseHandlers, write_position: WritePosition, *_: Any, **__: Any
    ) -> None:
        width, height = write_position.width, write_position.height
        lines, cursor = self._scene.frame(width, height)
        self._lines = lines[:height]
        for y, line in enumerate(self._lines):
            screen.data_buffer[y].update(_row(line, width))
        screen.height = len(self._lines)
        screen.show_cursor = cursor is not None
        x, y = cursor or (0, 0)
        screen.set_cursor_position(self, Point(min(x, width - 1), min(y, height - 1)))
        if self._scene.wants_mouse:
            mouse_handlers.set_mouse_handler_for_range(0, width, 0, len(self._lines), self._click)

    def _click(self, event: MouseEvent) -> None:
        if event.event_type == MouseEventType.MOUSE_UP and event.button != MouseButton.RIGHT:
            x = event.position.x
            for span in self._lines[event.position.y]:
                x -= cells(span.text)
                if x < 0:
                    if span.target:
                        self._press(span.target)
                    return


class Stage:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        bindings = KeyBindings()
        for key, name in _NAMED.items():
            bindings.add(key, eager=True)(lambda event, name=name: self._press(name))
        bindings.add(Keys.Any)(self._typed)
        bindings.add(Keys.BracketedPaste)(self._typed)
        for key in ("c-c", Keys.SIGINT):
            bindings.add(key)(lambda event: event.app.exit(exception=KeyboardInterrupt))
        self._app: Application[None] = Application(
            Layout(_Canvas(scene, self._press)),
            key_bindings=bindings,
            full_screen=True,
            mouse_support=Condition(lambda: scene.wants_mouse),
            include_default_pygments_style=False,
        )
        self._app.ttimeoutlen = 0.05  # how long Esc waits to see whether it starts an arrow key

    def run(self) -> None:
        try:
            self._app.run(set_exception_handler=False)
        except (EOFError, OSError):  # the terminal has closed
            return

    def draw_now(self) -> None:
        """For progress, while a key is still being dealt with."""
        self._app.renderer.render(self._app, self._app.layout)

    def _typed(self, event: KeyPressEvent) -> None:
        key = event.key_sequence[0].key
        if key == Keys.BracketedPaste or len(key) == 1:
            for letter in event.data.replace("\r\n", "\n"):
                if letter in "\r\n" or not is_control(letter):
                    self._press("enter" if letter in "\r\n" else letter)

    def _press(self, key: str) -> None:
        if self._app.is_done:
            return
        try:
            self._scene.press(key)
        except Exception as error:  # out through the one place that reports errors, not onto the screen
            self._app.exit(exception=error)
            return
        if self._scene.done:
            self._app.exit()
