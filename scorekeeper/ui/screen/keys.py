"""Keys as a screen hears them. An Alt chord or an escape sequence that it has no use for is not heard at all."""

import time
from enum import Enum, auto
from typing import NamedTuple

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from scorekeeper.core.names import is_control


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
    RUB_OUT_WORD = auto()
    EOF = auto()


class Click(NamedTuple):
    """On something that no key stands for."""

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
    Keys.ControlW: Key.RUB_OUT_WORD,
    Keys.ControlD: Key.EOF,
}
_PATIENCE = 0.5  # seconds that the rest of a sequence may take, over a slow link


class _Within(Enum):
    """How far into an escape sequence the keys are."""

    START = auto()
    CONTROL = auto()  # after Esc [ or Esc O: numbers and marks, up to a last letter or ~
    STRING = auto()  # a terminal's report, up to a bell or Esc \


class KeyFilter:
    """prompt_toolkit hands over a sequence that it does not know as Esc and then letters. This drops them again."""

    def __init__(self) -> None:
        self._within: _Within | None = None
        self._heard_at = 0.0

    def hear(self, press: KeyPress, more_waiting: bool) -> Press | None:
        if time.monotonic() - self._heard_at > _PATIENCE:
            self._within = None
        self._heard_at = time.monotonic()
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
