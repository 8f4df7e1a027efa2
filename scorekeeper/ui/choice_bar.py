"""A menu on one line, to go under a sheet that fills the window."""

from collections.abc import Sequence
from shutil import get_terminal_size

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window


class ChoiceBar:
    """The arrows move along it, and so does a choice's first letter."""

    def __init__(self, labels: Sequence[str], start: str | None) -> None:
        self._labels = labels
        self._chosen = labels.index(start) if start is not None and start in labels else 0

    def application(self) -> Application[str]:
        keys = KeyBindings()
        for key, step in {"left": -1, "up": -1, "right": 1, "down": 1, "tab": 1}.items():
            keys.add(key)(lambda event, step=step: self._move(step))
        keys.add("enter")(lambda event: event.app.exit(result=self._labels[self._chosen]))
        keys.add("c-c")(lambda event: event.app.exit(exception=KeyboardInterrupt))
        keys.add(Keys.Any)(self._jump)
        window = Window(FormattedTextControl(self._line, show_cursor=False), wrap_lines=True, dont_extend_height=True)
        return Application(Layout(window), key_bindings=keys, erase_when_done=True)

    def _move(self, step: int) -> None:
        self._chosen = (self._chosen + step) % len(self._labels)

    def _jump(self, event: KeyPressEvent) -> None:
        for _ in self._labels:
            self._move(1)
            if self._labels[self._chosen][0].lower() == event.data.lower():
                return

    def _line(self) -> StyleAndTextTuples:
        pieces = [
            ("reverse bold", f"[{label}]") if index == self._chosen else ("", f" {label} ")
            for index, label in enumerate(self._labels)
        ]
        line: StyleAndTextTuples = []
        used, width = 0, get_terminal_size().columns
        for style, text in (*pieces, ("", "  (Esc goes back)")):
            if used and used + len(text) >= width:  # or the terminal would break a word
                line.append(("", "\n"))
                used = 0
            line.append((style, text))
            used += len(text)
        return line
