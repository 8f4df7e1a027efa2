"""Line mode: one entry a line, and plain sentences back. It suits pipes and screen readers."""

import sys
from collections.abc import Callable, Iterable
from contextlib import suppress

from scorekeeper.core import limits
from scorekeeper.core.contract.moves import Request
from scorekeeper.core.errors import InputError, ScorekeeperError
from scorekeeper.core.report import Block
from scorekeeper.live import LiveGame, TableWord
from scorekeeper.play import corrections
from scorekeeper.play.fixing import FORCE, Misfit
from scorekeeper.play.rematch import read_seating
from scorekeeper.reports import summaries
from scorekeeper.ui import terminal
from scorekeeper.ui.paste import entry_lines, paste_stopped
from scorekeeper.ui.text.render import render


class LineMode:
    """Plays games from standard input until it ends, or someone stops."""

    def __init__(self, table: LiveGame, output: Callable[[Iterable[str]], None] = terminal.say) -> None:
        self.table = table
        self._output = output
        self._person = terminal.has_person()

    def run(self) -> None:
        if self._person:
            with suppress(ImportError):
                import readline  # it gives input() line editing, where it exists

                readline.parse_and_bind("set enable-bracketed-paste on")  # so that a paste comes as one piece
        self._introduce()
        number = 0
        try:
            while (line := self._read("> ")) is not None:
                number += 1
                if not self._take(line, number):
                    break
        finally:
            if not self.table.over:
                self._say([self.table.parting()])

    def _say(self, blocks: Iterable[Block]) -> None:
        self._output(render(blocks, terminal.width()))

    def _read(self, prompt: str) -> str | None:
        try:
            if self._person:
                return input(prompt if self._output is terminal.say else "")
            return sys.stdin.readline(limits.LINE_LENGTH + 2).lstrip("\ufeff") or None
        except (EOFError, OSError):  # OSError is a terminal that has closed
            return None

    def _introduce(self) -> None:
        replay = self.table.replay
        how = "Type roll to throw" if replay.info.virtual else "Type what the dice show"
        self._say([f"{summaries.title(self.table.number, replay.info)}. {how}, or help."])
        if replay.steps:
            self._say([replay.engine.sheet(replay.state)])
        bests = zip(replay.info.players, self.table.bests, strict=True)
        self._say(f"{name}'s best is {best}." for name, best in bests if best is not None)
        self._what_now()

    def _what_now(self) -> None:
        table, replay = self.table, self.table.replay
        if not table.over:
            self._say([replay.engine.prompt(replay.state)])
            return
        self._say([""])
        self._say(summaries.sheet(table.number, replay))
        review = table.reviewing()
        self._say(table.ending(review()))
        if self._person:
            undo = ", undo to take back the last entry" if corrections.allowed(replay.info) else ""
            self._say([f"Type rematch to play again{undo}, or press Enter to stop."])

    def _take(self, line: str, number: int) -> bool:
        """Deal with one line, and say whether to read another."""
        word = line.strip().lower()
        if len(line) <= limits.LINE_LENGTH and (not entry_lines(line)):
            return not (self._person and self.table.over)
        if word == TableWord.PAUSE or (word == Request.ROLL and self.table.over and not self._person):
            return False  # a script cannot know how many rolls a game will take, and a spare one loses no throw
        before = self.table.replay
        pasted = entry_lines(line) if self._person else [line.rstrip("\r\n")]
        done = 0
        try:
            for entry in pasted:
                self._enter(entry)
                done += 1
        except ScorekeeperError as error:
            if not self._person:
                raise InputError(f"line {number}: {error}") if isinstance(error, InputError) else error from None
            terminal.warn([str(error), *([paste_stopped(pasted, done)] if len(pasted) > 1 else [])])
            if self.table.replay is not before:
                self._introduce()
        return True

    def _enter(self, line: str) -> None:
        word, rest = self.table.word_in(line)
        if word is TableWord.REMATCH and self.table.over:
            self.table = self.table.rematch(read_seating(self.table.replay, rest, with_leavers=True))
            self._introduce()
            return
        if (warning := self.table.warning(line)) and not self._agreed([warning]):
            return
        try:
            reply = self.table.enter(line)
        except Misfit as misfit:
            if not self._person:
                raise
            forced = f"{line} {FORCE}"
            if not self._agreed([misfit.why, "The way on would be:", *self.table.preview(forced)]):
                return
            reply = self.table.enter(forced)
        self._say(reply.solved())
        if reply.changed:
            self._what_now()

    def _agreed(self, warnings: list[str]) -> bool:
        """A script is told, and not asked."""
        self._say(warnings)
        if self._person and not terminal.is_yes(self._read("Go on? (y/N) ") or ""):
            self._say(["Nothing was changed."])
            return False
        return True
