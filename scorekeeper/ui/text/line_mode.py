"""Line mode: one entry a line, and plain sentences back. It suits pipes and screen readers."""

import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from scorekeeper import games
from scorekeeper.core import limits
from scorekeeper.core.contract.moves import GameMove, Request
from scorekeeper.core.errors import InputError, ScorekeeperError
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Block
from scorekeeper.live.game import LiveGame
from scorekeeper.live.keywords import Keyword, keyword_in
from scorekeeper.live.replies import Reply
from scorekeeper.play import computer, corrections
from scorekeeper.play.rematch import read_seating
from scorekeeper.reports import summaries
from scorekeeper.reports.in_play.answers import example_entry
from scorekeeper.ui import terminal
from scorekeeper.ui.paste import entry_lines, paste_stopped
from scorekeeper.ui.text.render import render
from scorekeeper.ui.web.invitation import BackgroundServer


class LineMode:
    """Plays games from standard input until it ends, or someone stops."""

    def __init__(
        self, game: LiveGame, rules_named: Callable[[str], RuleSet], output: Callable[[Iterable[str]], None]
    ) -> None:
        self.game, self._rules_named = game, rules_named
        self._output = output
        self._person = terminal.has_person()
        self._page_server = BackgroundServer()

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
            self._page_server.stop()
            if not self.game.over:
                self._say([self.game.parting()])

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
        replay = self.game.replay
        what = "who scored and how many" if replay.game.has_dice or games.ranking(replay.info.rules) else "who won"
        how = "roll to throw" if replay.info.virtual else f"{what}, as in {example_entry(replay)}"
        is_typed = replay.info.people or replay.info.throws_for_computer
        self._say([f"{summaries.title(self.game.number, replay.info)}.{f' Type {how}; or help.' if is_typed else ''}"])
        if replay.steps:
            self._say([replay.engine.sheet(replay.state)])
        bests = zip(replay.info.players, self.game.bests, strict=True)
        self._say(f"{name}'s best is {best}." for name, best in bests if best is not None)
        self._prompt_or_ending()

    def _prompt_or_ending(self) -> None:
        game = self.game
        while computer.is_to_move(game.replay) and (moves := self._coming_moves()):
            self._say(game.play_computer(moves).blocks)
        replay = game.replay
        if not game.over:
            self._say([game.prompt()])
            return
        self._say([""])
        self._say(summaries.sheet(game.number, replay))
        self._say([*self._in_full(game.news()), *game.evening.standings()])
        if self._person:
            undo = ", undo to take back the last entry" if corrections.allowed(replay.info) else ""
            review = ", review to see how it went" if game.can_review else ""
            others = f"no to stop, play and its name for another game{review}{undo}"
            self._say([f"Play again? Press Enter for yes, or type {others}."])

    def _coming_moves(self) -> list[GameMove]:
        """Where the computer has stopped, a person is told why, and can go on to change the rules."""
        try:
            with terminal.progress("The computer is playing"):
                return computer.coming_moves(self.game.replay, self.game.cache)
        except InputError as error:
            if not self._person:
                raise
            terminal.warn([str(error)])
            return []

    def _in_full(self, reply: Reply) -> Sequence[Block]:
        with terminal.progress():
            return reply.in_full(self.game.cache)

    def _take(self, line: str, number: int) -> bool:
        """Deal with one line, and say whether to read another."""
        word = line.strip().lower()
        if self._person and self.game.over and (again := terminal.yes_or_no(line, default=True)) is not None:
            word = line = Keyword.REMATCH if again else Keyword.PAUSE
        if len(line) <= limits.LINE_LENGTH and (not entry_lines(line)):
            return True
        if word == Keyword.PAUSE or (word == Request.ROLL and self.game.over and not self._person):
            return False  # a script cannot know how many rolls a game will take, and a spare one loses no throw
        before = self.game.replay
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
            if self.game.replay is not before:
                self._introduce()
        return True

    def _enter(self, line: str) -> None:
        word, rest = keyword_in(line, self.game.info.players)
        if word is Keyword.REMATCH and self.game.over:
            self.game = self.game.rematch(read_seating(self.game.replay, rest, with_leavers=True))
            self._introduce()
            return
        if word is Keyword.PLAY and self.game.over:
            if not rest:
                raise InputError("Say which game, as in play yacht.")
            self.game = self.game.followed_by(self._rules_named(rest))
            self._introduce()
            return
        if word is Keyword.WATCH and self._person:
            self._say(self._page_server.invitation().sentences())
            return
        reply = self.game.enter(line, can_ask=self._person)
        if reply.confirm:
            self._say(reply.blocks)
            question, on_yes, default = reply.confirm
            answer = self._read(f"{question} ({'Enter for yes, or no' if default else 'Enter for no, or yes'}) ")
            is_agreed = answer is not None and terminal.yes_or_no(answer, default)
            reply = on_yes() if is_agreed else Reply(["Nothing was changed."])
        self._say(self._in_full(reply))
        if reply.changed:
            self._prompt_or_ending()
