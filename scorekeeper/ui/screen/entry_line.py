"""The line that entries are typed on."""

from prompt_toolkit.buffer import Buffer

from scorekeeper.core import limits
from scorekeeper.ui.screen.keys import Key, Press


class EntryLine:
    """prompt_toolkit's Buffer, and the keys that edit it."""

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
            case Key.BACKSPACE:
                buffer.delete_before_cursor()
            case Key.DELETE:
                buffer.delete()
            case Key.RUB_OUT_WORD:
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
