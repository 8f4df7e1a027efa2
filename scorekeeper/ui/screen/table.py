"""The table screen: a game's board, the last ruling, the entry line, and the keys that work now."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from scorekeeper.core import limits
from scorekeeper.core.errors import ScorekeeperError
from scorekeeper.core.report import Block
from scorekeeper.live import HINT, PAUSE, REMATCH, LiveGame
from scorekeeper.play import corrections
from scorekeeper.play.record import Action
from scorekeeper.reports import summaries
from scorekeeper.ui import terminal
from scorekeeper.ui.screen.boards import board_for
from scorekeeper.ui.screen.boards.board import Extras, Keys, position_of
from scorekeeper.ui.screen.canvas import Stage
from scorekeeper.ui.screen.drawing import BAD, Frame
from scorekeeper.ui.screen.frames import compose, page_frame
from scorekeeper.ui.text.render import render

_MODE = "mode"


class TableScreen:
    def __init__(self, table: LiveGame) -> None:
        self.done = self.changing_mode = False
        self._stage = Stage(self)
        self._scrollback: list[Block] = []
        self._sit(table)

    def _sit(self, table: LiveGame) -> None:
        self.table = table
        self._board = board_for(table.replay)
        self._words: str | None = None  # the line that / opens
        self._asking = ""  # an entry that waits for a yes
        self._spelling = ""  # the rest of a word whose first letter has already acted as a key
        self._page: list[Block] = []
        self._scroll = 0
        self._ending: list[str] = []
        self._tell(table.replay.steps[-1].ruling.reason if table.replay.steps else "")

    def run(self) -> None:
        """When the screen closes, each game's sheet is left in the scrollback."""
        cache, outside = self.table.cache, self.table.cache.progress
        cache.progress = self._progress
        try:
            self._stage.run()
        finally:
            cache.progress = outside
            self._keep_for_scrollback()
            terminal.say(render(self._scrollback, terminal.width()))

    def _keep_for_scrollback(self) -> None:
        table = self.table
        if table.number:
            self._scrollback += summaries.sheet(table.number, table.replay)
        if table.number or not self._scrollback:
            self._scrollback += self._ending if table.over else [table.parting()]

    @property
    def wants_mouse(self) -> bool:
        return self.table.replay.info.virtual and not self.table.over  # afterwards, text can be selected

    def frame(self, width: int, height: int) -> Frame:
        if self._page:
            frame, self._scroll = page_frame(self._page, self._scroll, width, height)
            return frame
        table, board = self.table, self._board
        prompt = summaries.result(table.replay.info, table.replay.outcome()) if table.over else board.prompt()
        typing = self._words is not None or not (table.over or table.replay.info.virtual)
        entry = f"{prompt} {board.typed if self._words is None else '/' + self._words}"
        title = summaries.title(table.number, table.replay.info)
        extras = Extras(table.bests, table.tally, self._ending)
        return compose(width, height, title, board, extras, self._message, entry, typing, self._keys())

    def _keys(self) -> Keys:
        if self._asking:
            return (("Y", "yes"), ("N", "no"))
        if self._words is not None:
            return (("Enter", "enter it"), ("Esc", "back"), ("help", "lists the words"))
        replay = self.table.replay
        undo = (("U", "undo"),) if corrections.allowed(replay.info) and replay.steps else ()
        mode = (("M", _MODE),) if replay.info.virtual else ()
        if self.table.over:
            again = "rematch" if len(replay.info.players) > 1 else "next game"
            return (("N", again), *undo, *mode, ("/", "words"), ("P", "leave"))
        if self._board.typed:
            return (*self._board.keys(), ("Esc", "clear"))
        return (*self._board.keys(), *undo, *mode, ("/", "words"), ("P", PAUSE))

    def press(self, key: str) -> None:
        spelling, self._spelling = self._spelling, ""
        if key == "eof":
            self.done = True
        elif spelling and key.lower() == spelling[0]:
            self._spelling = spelling[1:]
        elif self._asking:
            entry, self._asking = self._asking, ""
            self._tell("Nothing was changed.")
            if key.lower() == "y":
                self._enter(entry)
        elif self._page:
            self._scroll += {"up": -1, "down": 1}.get(key, 0)
            self._page = self._page if key in ("up", "down") else []
        elif self._words is not None:
            self._edit_words(key)
        else:
            self._command(key)

    def _edit_words(self, key: str) -> None:
        words = self._words or ""
        if key in ("enter", "escape") or (key == "backspace" and not words):
            self._words = None
            if key == "enter" and words.strip():
                self._submit(words)
        elif key == "backspace":
            self._words = words[:-1]
        elif len(key) == 1 and len(words) <= limits.LINE_LENGTH:
            self._words = words + key

    def _command(self, key: str) -> None:
        board = self._board
        entry = None if self.table.over else board.press(key)
        if entry is None and board.typed:
            if key == "enter":
                entry = board.typed
            elif key in ("backspace", "escape"):
                board.typed = board.typed[:-1] if key == "backspace" else ""
        elif entry is None:
            entry = self._shared_key(key.lower())
            if entry is None and (key == "/" or (len(key) == 1 and key.isalpha())):
                self._words = key.strip("/")
            elif entry is None and key.isdigit():
                self._tell("The game is over." if self.table.over else "These dice are virtual; Space rolls them.", BAD)
        if entry:
            board.typed = ""
            self._spelling = entry[1:] if entry[0] == key.lower() and key.isalpha() else ""
            self._submit(entry)

    def _shared_key(self, key: str) -> str | None:
        keys = {"p": PAUSE, "u": Action.UNDO}
        if self.table.replay.info.virtual:
            keys["m"] = _MODE
        if self.table.over:
            keys |= {"n": REMATCH, "q": PAUSE}
        return keys.get(key)

    def _submit(self, text: str) -> None:
        """`text` may hold a second entry on a second line, which is made only if the first one was."""
        text, _, then = text.partition("\n")
        word = text.strip().lower()
        if word in (PAUSE, _MODE):
            self.done, self.changing_mode = True, word == _MODE
        elif word == REMATCH and self.table.over:
            self._keep_for_scrollback()
            self._sit(self.table.rematch())
        elif warning := self.table.warning(text):
            self._asking = text
            self._tell(f"{warning} Go on?", BAD)
        elif self._enter(text) and then:
            self._submit(then)

    def _enter(self, text: str) -> bool:
        table, before = self.table, self.table.replay
        try:
            blocks, changed = table.enter(text)
        except ScorekeeperError as error:
            self._tell(f"Not recorded. {error}", BAD)
            if table.replay is not before:
                self._moved_on()
            return False
        if changed or text.strip().lower() == HINT:
            self._tell(" ".join(map(str, blocks)))
        else:
            self._page, self._scroll = blocks, 0
        if changed:
            self._moved_on()
        return True

    def _moved_on(self) -> None:
        self._board.show(position_of(self.table.replay))
        self._ending = self.table.ending() if self.table.over else []

    def _tell(self, text: str, style: str = "") -> None:
        self._message = (terminal.harmless(text), style)

    @contextmanager
    def _progress(self, label: str) -> Iterator[Callable[[float], None]]:
        message = self._message

        def report(share: float) -> None:
            bar = f"{label} [{'#' * round(20 * share):.<20}]"
            if bar != self._message[0]:
                self._tell(bar)
                self._stage.draw_now()

        report(0)
        yield report
        self._message = message
