"""The table screen: a game's board, the last ruling, the entry line, and the keys that work now.

Letters never act as keys. They only spell a word on the entry line, which does nothing until Enter.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from scorekeeper.core.english import count
from scorekeeper.core.errors import ScorekeeperError
from scorekeeper.core.report import Block
from scorekeeper.live import LiveGame, Word
from scorekeeper.play import corrections
from scorekeeper.play.entries import Command, command_in, first_word
from scorekeeper.play.fixing import FORCE, Misfit
from scorekeeper.play.rematch import Seating, read_seating
from scorekeeper.reports import summaries
from scorekeeper.store.folders import cache_folder
from scorekeeper.ui import terminal
from scorekeeper.ui.paste import entry_lines, paste_stopped
from scorekeeper.ui.screen.background import BackgroundForecasts
from scorekeeper.ui.screen.boards import board_for
from scorekeeper.ui.screen.boards.board import Chances, Extras, position_of
from scorekeeper.ui.screen.canvas import Stage
from scorekeeper.ui.screen.drawing import BAD, Frame, Legend
from scorekeeper.ui.screen.entry_line import EntryLine
from scorekeeper.ui.screen.eraser import Eraser
from scorekeeper.ui.screen.frames import Message, Prompt, compose
from scorekeeper.ui.screen.keys import Key, Paste, Press
from scorekeeper.ui.screen.page import PageView
from scorekeeper.ui.screen.seating import SeatingView
from scorekeeper.ui.text.render import render

_MODE = "mode"
_SHORT_WORDS = {"p": Word.PAUSE, "q": Word.PAUSE, "quit": Word.PAUSE, "u": Command.UNDO, "n": Word.REMATCH, "m": _MODE}
_LONGEST_MESSAGE = 300  # characters; a longer reply gets a page


class TableScreen:
    """Plays a game, and its rematches, until someone stops."""

    def __init__(self, table: LiveGame, show_chances: bool = True) -> None:
        self.done = self.changing_mode = False
        self._stage = Stage(self)
        self._line = EntryLine()
        self._forecasts = BackgroundForecasts(cache_folder(), self._stage.redraw)
        self._show_chances = show_chances
        self._scrollback: list[Block] = []
        self._sit(table)

    def _sit(self, table: LiveGame) -> None:
        self.table = table
        self._board = board_for(table.replay)
        self._question: str | None = None  # an entry that waits for a yes
        self._page: PageView | None = None
        self._eraser: Eraser | None = None
        self._seating: SeatingView | None = None
        self._ending: list[str] = []
        self._tell(table.replay.steps[-1].ruling.reason if table.replay.steps else "")

    def run(self) -> None:
        """When the screen closes, each game's sheet is left in the scrollback."""
        cache, outside = self.table.cache, self.table.cache.progress
        cache.progress = self._progress
        try:
            self._stage.run()
        finally:
            self._forecasts.close()
            cache.progress = outside
            self._keep_for_scrollback()
            terminal.say(render(self._scrollback, terminal.width()))

    def _keep_for_scrollback(self) -> None:
        table = self.table
        if table.number:
            self._scrollback += summaries.sheet(table.number, table.replay)
        if table.number or not self._scrollback:
            self._scrollback += self._ending if table.over else [table.parting()]

    # Drawing

    @property
    def wants_mouse(self) -> bool:
        return self.table.info.virtual and not self.table.over  # afterwards, text can be selected

    def frame(self, width: int, height: int) -> Frame:
        if self._page:
            return self._page.frame(width, height)
        table, typed = self.table, self._line.text
        if view := self._eraser or self._seating:
            draw, lead, keys = view.draw, view.prompt(), view.keys()
        else:
            draw = partial(
                self._board.draw, extras=Extras(typed, table.bests, table.tally, self._chances(), self._ending)
            )
            lead = summaries.result(table.info, table.replay.outcome()) if table.over else self._board.prompt()
            keys = self._keys()
        if self._question:
            lead, keys = "Go on?", (("Y", "yes"), ("N", "no"))
        expects_typing = typed or view or not (table.over or table.info.virtual)
        prompt = Prompt(lead, typed, self._line.cursor if expects_typing else None)
        return compose((width, height), summaries.title(table.number, table.info), draw, self._message, prompt, keys)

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
        return (*self._board.keys(), *mending, words, *chances)

    # Keys

    def press(self, key: Press) -> None:
        if key is Key.EOF:
            self.done = True
        elif self._question:
            entry, self._question = self._question, None
            self._tell("Nothing was changed.")
            if key in ("y", "Y"):
                self._enter(entry)
        elif self._page and key in (Key.UP, Key.DOWN):
            self._page.scroll += 1 if key is Key.DOWN else -1
        elif self._page and key in (Key.ESCAPE, Key.ENTER, " "):
            self._page = None
        elif isinstance(key, Paste):
            self._page = None
            self._paste(key.text)
        elif self._eraser:
            self._press_in_eraser(self._eraser, key)
        elif self._seating:
            self._press_in_seating(self._seating, key)
        else:
            self._page = None  # the key still counts, so that a throw made over a page is not lost
            self._press_at_table(key)

    def _press_at_table(self, key: Press) -> None:
        board, line = self._board, self._line
        entries = None if self.table.over else board.press(key, line.text)
        if entries is not None:
            if entries:
                line.take()
            for entry in entries:
                if not self._submit(entry):
                    break
        elif key is Key.ENTER:
            if text := line.take().removeprefix("/").strip():
                self._submit_typed(_SHORT_WORDS.get(text.lower(), text))
        elif line.text or not self._shortcut(key):
            line.edit(key)
            if isinstance(key, str) and not self.table.over and board.is_complete(line.text):
                self._submit(line.take())

    def _shortcut(self, key: Press) -> bool:
        """On an empty line. Whether the key is one."""
        over = self.table.over
        if key == "<":
            self._submit(Command.UNDO)
        elif key == ">":
            self._submit(Word.REMATCH if over else Command.REDO)
        elif key == "+" and over:
            self._open_seating()
        elif key == "%":
            self._show_chances = not self._show_chances
        elif key is Key.TAB:
            self._open_eraser()
        elif not over and (entry := self._board.spelled_out(key)):
            self._line.insert(entry)
        else:
            return key == " "
        return True

    def _open_eraser(self) -> None:
        with self._refusals():
            corrections.check_allowed(self.table.replay)
            self._eraser = self._board.eraser()
            self._tell("" if self._eraser else "There is no turn to fix yet.")

    def _press_in_eraser(self, eraser: Eraser, key: Press) -> None:
        line = self._line
        if key is Key.ENTER and line.text.strip():
            if self._submit(eraser.entry(line.take().strip())) and not eraser.go_on():
                self._eraser = None
        elif key is Key.ENTER:
            line.insert(eraser.current())
        elif key is Key.TAB or (key is Key.ESCAPE and not line.text):
            self._eraser = None
            line.take()
        elif isinstance(key, Key) and not line.text:
            eraser.move(key)
        else:
            line.edit(key)

    def _open_seating(self) -> SeatingView:
        self._seating = SeatingView(self.table.replay, self.table.tally, self.table.store.roster.names())
        self._tell("")
        return self._seating

    def _press_in_seating(self, seating: SeatingView, key: Press) -> None:
        line = self._line
        if key is Key.ENTER:
            self._tell("")
            with self._refusals():
                if chosen := seating.enter(line.take().strip()):
                    self._rematch(chosen)
        elif key is Key.ESCAPE and not line.text:
            self._seating = None
        elif line.text or not seating.press(key):
            line.edit(key)

    def _paste(self, text: str) -> None:
        """Lines of entries, unless something is being typed or picked."""
        lines = entry_lines(text)
        if self._eraser or self._seating or (self._line.text and len(lines) < 2):
            self._line.insert(terminal.harmless(" ".join(text.split())))
            return
        lines = entry_lines(self._line.take() + text)
        for done, entry in enumerate(lines):
            warning = self.table.warning(entry)
            if warning:
                self._tell(f"Not recorded. {warning} Type it, to be asked.", BAD)
            if warning or not self._submit(entry) or self._seating:
                self._question = None
                if len(lines) > 1:
                    self._tell(f"{paste_stopped(lines, done)} {self._message.text}", BAD)
                return

    # Entries

    def _submit_typed(self, text: str) -> None:
        if text.lower() == Word.PAUSE or (text.lower() == _MODE and self.table.info.virtual):
            self.done, self.changing_mode = True, text.lower() == _MODE
        else:
            self._submit(text)

    def _submit(self, text: str) -> bool:
        """Whether it went in."""
        table = self.table
        word, rest = table.word_in(text)
        if table.over and (word is Word.REMATCH or command_in(text) is Command.JOIN):
            with self._refusals():
                self._between_games(rest if word else None, first_word(text)[1])
                return True
            return False
        if warning := table.warning(text):
            self._ask(text, warning)
            return False
        return self._enter(text)

    def _between_games(self, flags: str | None, newcomer: str) -> None:
        """Someone who left is not seated again unasked."""
        replay = self.table.replay
        left = [replay.info.players[seat] for seat in replay.state.left]
        if flags is None:
            self._open_seating().add(newcomer)
        elif not flags and len(replay.info.players) - len(left) < replay.game.fewest_players:
            self._open_seating()
        else:
            self._rematch(read_seating(replay, flags, left))

    def _rematch(self, seating: Seating) -> None:
        table = self.table.rematch(seating)
        self._keep_for_scrollback()
        self._sit(table)

    def _ask(self, entry: str, warning: str) -> None:
        self._question = entry
        self._tell(warning, BAD)

    def _enter(self, text: str) -> bool:
        with self._refusals():
            try:
                blocks, changed = self.table.enter(text)
            except Misfit:
                forced = f"{text} {FORCE}"
                self._eraser = None
                preview = " ".join(self.table.preview(forced))
                self._ask(forced, f"Later turns no longer fit. Each can stay with whoever threw it: {preview}")
                return False
            self._show(blocks)
            if changed:
                self._moved_on()
            return True
        return False

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        """An error becomes the message, and whatever was in its block is left undone."""
        before = self.table.replay
        try:
            yield
        except ScorekeeperError as error:
            dropped = self._stage.drop_waiting_lines()
            after = f" What came after it was not entered: {count(dropped, 'line')}." if dropped else ""
            self._tell(f"Not recorded. {error}{after}", BAD)
            if self.table.replay is not before:  # another terminal has moved the game on
                self._eraser = None
                self._moved_on()

    def _show(self, blocks: Sequence[Block]) -> None:
        sentences = [block for block in blocks if isinstance(block, str)]
        if len(sentences) == len(blocks) and sum(map(len, sentences)) <= _LONGEST_MESSAGE:
            self._tell(" ".join(sentences))
        else:
            self._page = PageView(blocks)
            self._tell("")

    def _moved_on(self) -> None:
        self._board.show(position_of(self.table.replay))
        self._ending = self.table.ending() if self.table.over else []

    def _tell(self, text: str, style: str = "") -> None:
        self._message = Message(terminal.harmless(text), style)

    @contextmanager
    def _progress(self, label: str) -> Iterator[Callable[[float], None]]:
        message = self._message

        def report(share: float) -> None:
            bar = f"{label} [{'#' * round(20 * share):.<20}]"
            if bar != self._message.text:
                self._tell(bar)
                self._stage.draw_now()

        report(0)
        yield report
        self._message = message
