"""What entries do on the table screen, whichever keys made them."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager

from scorekeeper.core.english import count
from scorekeeper.core.errors import ScorekeeperError
from scorekeeper.core.report import Block
from scorekeeper.live import LiveGame, TableWord
from scorekeeper.play import corrections
from scorekeeper.play.entries import Command, command_in, first_word
from scorekeeper.play.fixing import FORCE, Misfit
from scorekeeper.play.rematch import Seating, read_seating
from scorekeeper.reports import summaries
from scorekeeper.ui import terminal
from scorekeeper.ui.paste import paste_stopped
from scorekeeper.ui.screen.boards import board_for
from scorekeeper.ui.screen.boards.board import view_of
from scorekeeper.ui.screen.drawing import BAD
from scorekeeper.ui.screen.eraser import Eraser
from scorekeeper.ui.screen.frames import Message
from scorekeeper.ui.screen.page import PageView
from scorekeeper.ui.screen.seating import SeatingView
from scorekeeper.ui.screen.slow_work import SlowWork

_LONGEST_MESSAGE = 300  # characters; a longer reply gets a page


class Evening:
    """A game and its rematches on the screen: what each entry does, and what is then on show."""

    def __init__(self, table: LiveGame, drop_waiting_lines: Callable[[], int], slow_work: SlowWork) -> None:
        self._slow_work = slow_work
        self._awaited: Future[Sequence[Block]] | None = None  # a hint or the odds, until anything else is said
        self._drop_waiting_lines = drop_waiting_lines
        self._scrollback: list[Block] = []
        self._before_rematch: tuple[LiveGame, list[Block]] | None = None
        self._sit(table)

    def _sit(self, table: LiveGame) -> None:
        self.table = table
        self.board = board_for(table.replay)
        self.question: str | None = None  # an entry that waits for a yes
        self.page: PageView | None = None
        self.eraser: Eraser | None = None
        self.seating: SeatingView | None = None
        self.ending: list[str] = []
        self._review: Future[list[str]] | None = None  # until it is part of the ending
        self.tell(table.replay.steps[-1].ruling.reason if table.replay.steps else "")

    def _keep_for_scrollback(self) -> None:
        self._make_ending()
        table = self.table
        if table.number:
            self._scrollback += summaries.sheet(table.number, table.replay)
        if table.number or not self._scrollback:
            self._scrollback += self.ending if table.over else [table.parting()]

    def last_words(self) -> list[Block]:
        """Each game's sheet, to be left in the scrollback."""
        self._keep_for_scrollback()
        return self._scrollback

    def open_eraser(self) -> None:
        with self.refusals():
            corrections.check_allowed(self.table.replay)
            self.eraser = self.board.eraser()
            self.tell("" if self.eraser else "There is no turn to fix yet.")

    def open_seating(self) -> SeatingView:
        self.seating = SeatingView(self.table.replay, self.table.tally, self.table.store.roster.names())
        self.tell("")
        return self.seating

    def answer(self, typed: str) -> None:
        entry, self.question = self.question, None
        self.tell("Nothing was changed.")
        if entry and terminal.is_yes(typed):
            self._enter(entry)

    def paste(self, lines: Sequence[str]) -> None:
        for done, entry in enumerate(lines):
            warning = self.table.warning(entry)
            if warning:
                self.tell(f"Not recorded. {warning} Type it, to be asked.", BAD)
            if warning or not self.submit(entry) or self.seating:
                self.question = None
                if len(lines) > 1:
                    self.tell(f"{paste_stopped(lines, done)} {self.message.text}", BAD)
                return

    def submit(self, text: str) -> bool:
        """Whether it went in."""
        table = self.table
        word, rest = table.word_in(text)
        if table.over and (word is TableWord.REMATCH or command_in(text) is Command.JOIN):
            with self.refusals():
                self._between_games(rest if word else None, first_word(text)[1])
                return True
            return False
        if self._before_rematch and table.number is None and command_in(text) is Command.UNDO:
            self._take_back_rematch(*self._before_rematch)
            return True
        if warning := table.warning(text):
            self._ask(text, warning)
            return False
        return self._enter(text)

    def _between_games(self, flags: str | None, newcomer: str) -> None:
        """Someone who left is not seated again unasked."""
        replay = self.table.replay
        if flags is None:
            self.open_seating().add(newcomer)
        elif not flags and len(replay.info.players) - len(replay.state.left) < replay.game.fewest_players:
            self.open_seating()
        else:
            self.rematch(read_seating(replay, flags, with_leavers=False))

    def rematch(self, seating: Seating) -> None:
        table = self.table.rematch(seating)
        self._before_rematch = (self.table, list(self._scrollback))
        self._keep_for_scrollback()
        self._sit(table)

    def _take_back_rematch(self, table: LiveGame, scrollback: list[Block]) -> None:
        self._before_rematch, self._scrollback = None, scrollback
        self._sit(table)
        self._moved_on()
        self.tell("Back at the last game; the rematch had not begun.")

    def _ask(self, entry: str, warning: str) -> None:
        self.question = entry
        self.tell(warning, BAD)

    def _enter(self, text: str) -> bool:
        with self.refusals():
            try:
                reply = self.table.enter(text)
            except Misfit:
                forced = f"{text} {FORCE}"
                self.eraser = None
                preview = " ".join(self.table.preview(forced))
                self._ask(forced, f"Later turns no longer fit. Each can stay with whoever threw it: {preview}")
                return False
            if reply.unsolved:
                self.tell("Working it out; play can go on.")
                self._awaited = self._slow_work.start(reply.solved)
                self.catch_up()
            else:
                self._show(reply.blocks)
            if reply.changed:
                self._moved_on()
            return True
        return False

    @contextmanager
    def refusals(self) -> Iterator[None]:
        """An error becomes the message, and whatever was in its block is left undone."""
        before = self.table.replay
        try:
            yield
        except ScorekeeperError as error:
            dropped = self._drop_waiting_lines()
            after = f" What came after it was not entered: {count(dropped, 'line')}." if dropped else ""
            self.tell(f"Not recorded. {error}{after}", BAD)
            if self.table.replay is not before:  # another terminal has moved the game on
                self.eraser = None
                self._moved_on()

    def _show(self, blocks: Sequence[Block]) -> None:
        sentences = [block for block in blocks if isinstance(block, str)]
        if len(sentences) == len(blocks) and sum(map(len, sentences)) <= _LONGEST_MESSAGE:
            self.tell(" ".join(sentences))
        else:
            self.page = PageView(blocks)
            self.tell("")

    def _moved_on(self) -> None:
        self.board.show(view_of(self.table.replay))
        self.ending = []
        self._review = self._slow_work.start(self.table.reviewing()) if self.table.over else None
        self.catch_up()

    def catch_up(self) -> None:
        """Show whatever slow work is done."""
        if self._awaited and self._awaited.done():
            self._show(self._awaited.result())
        if self._review and self._review.done():
            self._make_ending()

    def _make_ending(self) -> None:
        review, self._review = self._review, None
        if review:
            self.ending = self.table.ending(review.result())

    def tell_progress(self, text: str) -> None:
        """Of slow work, if its answer is still wanted."""
        if self._awaited:
            self.message = Message(text)

    def tell(self, text: str, style: str = "") -> None:
        self._awaited = None
        self.message = Message(terminal.harmless(text), style)
