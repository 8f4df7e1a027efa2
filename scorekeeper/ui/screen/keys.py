"""Key presses, and the line that they type on. Alt chords and unknown escape sequences are filtered out."""

import time
from enum import Enum, auto
from typing import NamedTuple

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from scorekeeper.core import limits
from scorekeeper.core.names import is_control
from scorekeeper.ui import terminal


class Key(Enum):
    """A key that types no character."""

    UP = auto()
    DOWN = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    HOME = auto()
    END = auto()
    TAB = auto()
    ENTER = auto()
    ESCAPE = auto()
    BACKSPACE = auto()
    DELETE = auto()
    DELETE_WORD = auto()
    EOF = auto()


class Click(NamedTuple):
    """A click on something that has no key."""

    what: str


class Paste(NamedTuple):
    text: str


Press = Key | Click | Paste | str  # a str is one typed character

NAMED_KEYS = {
    Keys.Up: Key.UP,
    Keys.PageUp: Key.PAGE_UP,
    Keys.Down: Key.DOWN,
    Keys.PageDown: Key.PAGE_DOWN,
    Keys.Left: Key.LEFT,
    Keys.Right: Key.RIGHT,
    Keys.Home: Key.HOME,
    Keys.ControlA: Key.HOME,
    Keys.End: Key.END,
    Keys.ControlE: Key.END,
    Keys.Tab: Key.TAB,
    Keys.Enter: Key.ENTER,
    Keys.ControlJ: Key.ENTER,
    Keys.Escape: Key.ESCAPE,
    Keys.ControlU: Key.ESCAPE,
    Keys.Backspace: Key.BACKSPACE,
    Keys.Delete: Key.DELETE,
    Keys.ControlW: Key.DELETE_WORD,
    Keys.ControlD: Key.EOF,
}
_SEQUENCE_TIMEOUT = 0.5  # seconds that the rest of a sequence may take, over a slow link


class _Within(Enum):
    """How far into an escape sequence the keys are."""

    START = auto()
    CONTROL = auto()  # after Esc [ or Esc O: numbers and marks, up to a last letter or ~
    STRING = auto()  # a terminal's report, up to a bell or Esc \


class KeyFilter:
    """prompt_toolkit reports an unknown escape sequence as Esc and then letters. This drops them all."""

    def __init__(self) -> None:
        self._within: _Within | None = None
        self._last_key_at = 0.0

    def translate(self, press: KeyPress, more_waiting: bool) -> Press | None:
        if time.monotonic() - self._last_key_at > _SEQUENCE_TIMEOUT:
            self._within = None
        self._last_key_at = time.monotonic()
        if press.key == Keys.Escape and more_waiting:  # nobody presses Esc and another key in the same instant
            self._within = _Within.START
            return None
        if self._within:
            self._within = _after(self._within, press.key)
            return None
        if press.key == Keys.BracketedPaste:
            return Paste(press.data)
        if isinstance(press.key, Keys):
            return NAMED_KEYS.get(press.key)
        return None if is_control(press.key) else press.key


def _after(within: _Within, key: Keys | str) -> _Within | None:
    if isinstance(key, Keys):
        return None
    if within is _Within.START:
        return _Within.CONTROL if key in "[O" else _Within.STRING if key in "]P_^" else None
    if within is _Within.CONTROL:
        return within if " " <= key <= "?" and key != "$" else None  # rxvt ends its shifted keys with $
    return within


class EntryLine:
    """The line that entries are typed on."""

    def __init__(self) -> None:
        self._buffer = Buffer(multiline=False)

    @property
    def text(self) -> str:
        return self._buffer.text

    @property
    def cursor(self) -> int:
        return self._buffer.cursor_position

    def insert(self, text: str) -> None:
        if len(self.text) <= limits.LINE_LENGTH:
            self._buffer.insert_text(text, fire_event=False)

    def take(self) -> str:
        """The text, leaving the line empty."""
        text = self.text
        self._buffer.reset()
        return text

    def edit(self, key: Press) -> None:
        buffer = self._buffer
        match key:
            case str():
                self.insert(key)
            case Paste(text):
                self.insert(terminal.harmless(" ".join(text.split())))
            case Key.BACKSPACE:
                buffer.delete_before_cursor()
            case Key.DELETE:
                buffer.delete()
            case Key.DELETE_WORD:
                buffer.delete_before_cursor(-(buffer.document.find_start_of_previous_word(WORD=True) or -self.cursor))
            case Key.LEFT:
                buffer.cursor_left()
            case Key.RIGHT:
                buffer.cursor_right()
            case Key.HOME:
                buffer.cursor_position = 0
            case Key.END:
                buffer.cursor_position = len(self.text)
            case Key.ESCAPE:
                buffer.reset()
