"""The table screen: a game's board, the last ruling, the entry line, and the keys that work now.

Letters never act as keys. They only spell a word on the entry line, which does nothing until Enter.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from scorekeeper.live import LiveGame, TableWord
from scorekeeper.play import corrections
from scorekeeper.play.entries import Command
from scorekeeper.reports import summaries
from scorekeeper.store.folder.location import cache_folder
from scorekeeper.ui import terminal
from scorekeeper.ui.paste import entry_lines
from scorekeeper.ui.screen.background import BackgroundForecasts
from scorekeeper.ui.screen.boards.board import Chances, Extras
from scorekeeper.ui.screen.canvas import Stage
from scorekeeper.ui.screen.drawing import BAD, Frame, Legend
from scorekeeper.ui.screen.entry_line import EntryLine
from scorekeeper.ui.screen.eraser import Eraser
from scorekeeper.ui.screen.evening import Evening
from scorekeeper.ui.screen.frames import Prompt, compose
from scorekeeper.ui.screen.keys import Key, Paste, Press
from scorekeeper.ui.screen.page import SCROLLING_KEYS
from scorekeeper.ui.screen.seating import SeatingView
from scorekeeper.ui.screen.slow_work import SlowWork
from scorekeeper.ui.text.ink import Ink
from scorekeeper.ui.text.render import render

_MODE_WORDS = ("mode", "m")
_SHORT_WORDS = {
    "p": TableWord.PAUSE,
    "q": TableWord.PAUSE,
    "quit": TableWord.PAUSE,
    "u": Command.UNDO,
    "n": TableWord.REMATCH,
}


class TableScreen:
    """Plays a game, and its rematches, until someone stops."""

    def __init__(self, table: LiveGame, show_chances: bool = True) -> None:
        self.done = self.changing_mode = False
        self._stage = Stage(self)
        self._line = EntryLine()
        self._forecasts = BackgroundForecasts(cache_folder(), self._stage.redraw)
        self._show_chances = show_chances
        self._slow_work = SlowWork(lambda: self._stage.soon(self._evening.catch_up))
        self._evening: Evening = Evening(table, self._stage.drop_waiting_lines, self._slow_work)

    @property
    def table(self) -> LiveGame:
        return self._evening.table

    def run(self) -> None:
        """When the screen closes, each game's sheet is left in the scrollback."""
        cache, outside = self.table.cache, self.table.cache.progress
        cache.progress = self._progress
        try:
            self._stage.run()
        finally:
            self._forecasts.close()
            self._slow_work.close()
            cache.progress = outside
            ink = Ink.for_output(self.table.store.roster.names())
            terminal.show(render(self._evening.last_words(), terminal.width(), ink))

    @property
    def wants_mouse(self) -> bool:
        return self.table.info.virtual and not self.table.over  # afterwards, text can be selected

    def frame(self, width: int, height: int) -> Frame:
        evening, table, typed = self._evening, self.table, self._line.text
        if evening.page:
            return evening.page.frame(width, height)
        if picker := evening.eraser or evening.seating:
            draw, lead, keys = picker.draw, picker.prompt(), picker.keys()
        else:
            extras = Extras(typed, table.bests, table.tally, self._chances(), evening.ending)
            draw = partial(evening.board.draw, extras=extras)
            lead = summaries.result(table.info, table.replay.outcome()) if table.over else self._evening.board.prompt()
            keys = self._keys()
        if self._evening.question:
            lead, keys = "Go on?", (("y Enter", "yes"), ("Enter", "no"))
        expects_typing = typed or picker or evening.question or not (table.over or table.info.virtual)
        prompt = Prompt(lead, typed, self._line.cursor if expects_typing else None)
        return compose((width, height), summaries.title(table.number, table.info), draw, evening.message, prompt, keys)

    def _chances(self) -> Chances | None:
        if self.table.over:
            return None
        # Asked for even when they are hidden, since the same work readies hints and the closing review.
        latest = self._forecasts.latest(self.table.info.rules, self.table.replay.state)
        forecast = latest or self._forecasts.previous
        return Chances(forecast, latest is not None) if forecast and forecast.contested and self._show_chances else None

    def _keys(self) -> Legend:
        table = self.table
        if self._line.text:
            return (("Enter", "enter it"), ("Esc", "clear"), ("help", "lists the words"))
        mending = (("<", "undo"), ("Tab", "fix")) if corrections.allowed(table.info) else ()
        words = ("Type", "help, pause, mode" if table.info.virtual else "help, pause, join NAME")
        if table.over:
            again = "rematch" if len(table.info.players) > 1 else "next game"
            return ((">", again), ("+", "change players"), *mending, ("Type", "help, quit"))
        chances = (("%", "hide chances" if self._show_chances else "chances"),) if len(table.info.players) > 1 else ()
        return (*self._evening.board.keys(), *mending, words, *chances)

    def press(self, key: Press) -> None:
        evening = self._evening
        if key is Key.EOF:
            self.done = True
        elif evening.question:
            self._press_at_question(key)
        elif evening.page and key in SCROLLING_KEYS:
            evening.page.scroll(key)
        elif evening.page and key in (Key.ESCAPE, Key.ENTER, " ") and not self._line.text:  # it may open mid-word
            evening.page = None
        elif isinstance(key, Paste):
            evening.page = None
            self._paste(key.text)
        elif evening.eraser:
            self._press_in_eraser(evening.eraser, key)
        elif evening.seating:
            self._press_in_seating(evening.seating, key)
        else:
            evening.page = None  # the key still counts, so that a throw made over a page is not lost
            self._press_at_table(key)

    def _press_at_question(self, key: Press) -> None:
        """The answer is a word and Enter, so that no part of it is left over to be read as a box."""
        line = self._line
        if key is Key.ENTER or (key is Key.ESCAPE and not line.text):
            self._evening.answer(line.take())
        elif line.text or not isinstance(key, str | Paste) or (isinstance(key, str) and key.isalpha()):
            line.edit(key)
        else:  # play has gone on, and a throw made over the question is not lost
            self._evening.answer("")
            self.press(key)

    def _press_at_table(self, key: Press) -> None:
        board, line = self._evening.board, self._line
        entries = None if self.table.over else board.press(key, line.text)
        if entries is not None:
            if entries:
                line.take()
            for entry in entries:
                if not self._evening.submit(entry):
                    break
        elif key is Key.ENTER:
            if text := line.take().removeprefix("/").strip():
                self._submit_typed(_SHORT_WORDS.get(text.lower(), text))
        elif line.text or not self._shortcut(key):
            line.edit(key)
            if isinstance(key, str) and not self.table.over and board.is_complete(line.text):
                self._evening.submit(line.take())

    def _shortcut(self, key: Press) -> bool:
        """On an empty line. Whether the key is one."""
        over = self.table.over
        if key == "<":
            self._evening.submit(Command.UNDO)
        elif key == ">":
            self._evening.submit(TableWord.REMATCH if over else Command.REDO)
        elif key == "+" and over:
            self._evening.open_seating()
        elif key == "%":
            self._show_chances = not self._show_chances
        elif key is Key.TAB:
            self._evening.open_eraser()
        elif not over and (entry := self._evening.board.spelled_out(key)):
            self._line.insert(entry)
        elif over and isinstance(key, str) and not key.isalpha() and key not in '/" ':
            self._evening.tell("The game is over; > starts the next one.", BAD)
        else:
            return key == " "
        return True

    def _press_in_eraser(self, eraser: Eraser, key: Press) -> None:
        line = self._line
        if key is Key.ENTER and line.text.strip():
            if self._evening.submit(eraser.entry(line.take().strip())) and not eraser.go_on():
                self._evening.eraser = None
        elif key is Key.ENTER:
            line.insert(eraser.current())
        elif key is Key.TAB or (key is Key.ESCAPE and not line.text):
            self._evening.eraser = None
            line.take()
        elif isinstance(key, Key) and not line.text:
            eraser.move(key)
        else:
            line.edit(key)

    def _press_in_seating(self, seating: SeatingView, key: Press) -> None:
        line = self._line
        if key is Key.ENTER:
            self._evening.tell("")
            with self._evening.refusals():
                if chosen := seating.enter(line.take().strip()):
                    self._evening.rematch(chosen)
        elif key is Key.ESCAPE and not line.text:
            self._evening.seating = None
        elif line.text or not seating.press(key):
            line.edit(key)

    def _paste(self, text: str) -> None:
        """Lines of entries, unless something is being typed or picked."""
        lines = entry_lines(text)
        if self._evening.eraser or self._evening.seating or (self._line.text and len(lines) < 2):
            self._line.insert(terminal.harmless(" ".join(text.split())))
            return
        self._evening.paste(entry_lines(self._line.take() + text))

    def _submit_typed(self, text: str) -> None:
        if text.lower() == TableWord.PAUSE:
            self.done = True
        elif text.lower() in _MODE_WORDS and self.table.info.virtual:
            self.done = self.changing_mode = True
        else:
            self._evening.submit(text)

    @contextmanager
    def _progress(self, label: str) -> Iterator[Callable[[float], None]]:
        if threading.current_thread() is not threading.main_thread():
            yield lambda share: self._stage.soon(partial(self._evening.tell_progress, _bar(label, share)))
            return
        message = self._evening.message

        def report(share: float) -> None:
            bar = _bar(label, share)
            if bar != self._evening.message.text:
                self._evening.tell(bar)
                self._stage.draw_now()

        report(0)
        yield report
        self._evening.message = message


def _bar(label: str, share: float) -> str:
    return f"{label} [{'#' * round(20 * share):.<20}]"
