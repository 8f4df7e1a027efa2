"""A game being replayed or played. Every entry, whoever it comes from, is judged here."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from scorekeeper import games
from scorekeeper.core import limits
from scorekeeper.core.contract.engine import ABANDON, LEAVE, ROLL, ROLLED, Engine, Standing, State, Step
from scorekeeper.core.dice import Dice, virtual_dice
from scorekeeper.core.errors import InputError
from scorekeeper.core.names import checked_names
from scorekeeper.core.rulings import IllegalEntry
from scorekeeper.core.spelling import whole_number
from scorekeeper.play.record import ABANDONED, FINISHED, PLAYING, GameRecord, Outcome


class Replay(NamedTuple):
    game: GameRecord
    engine: Engine[Any]
    start: State
    steps: tuple[Step[Any], ...] = ()

    @classmethod
    def of(cls, game: GameRecord) -> "Replay":
        engine = games.engine(game.rules)
        if len(checked_names(game.players)) < engine.fewest_players:
            raise InputError(f"{game.rules.name} needs {engine.fewest_players} or more players; name them all.")
        return cls(game._replace(entries=()), engine, engine.start(game.players, game.setup)).then(game.entries)

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else self.start

    @property
    def status(self) -> str:
        state = self.state
        if self.game.entries[-1:] == (ABANDON,) or len(state.left) == len(state.names):
            return ABANDONED
        return FINISHED if state.seat is None else PLAYING

    @property
    def to_play(self) -> int | None:
        return self.state.seat if self.status == PLAYING else None

    def outcome(self) -> Outcome:
        state, status = self.state, self.status
        standings = [Standing()] * len(state.names) if status == ABANDONED else self.engine.standings(state)
        return Outcome(
            status,
            self.to_play,
            list(state.totals),
            [standing.place for standing in standings],
            [standing.lost for standing in standings],
            sorted(state.left),
            self.engine.facts(self.steps) if status == FINISHED else [],
            self.engine.game_json(state),
            [self.engine.player_json(state, seat) for seat in range(len(state.names))],
        )

    def draw(self, turn: int, throw: int, number: int) -> Dice:
        return virtual_dice(self.game.seed or self.game.uid, turn, throw, number)

    def until(self, count: int) -> "Replay":
        """The game as it stood after its first entries."""
        return self._replace(game=self.game._replace(entries=self.game.entries[:count]), steps=self.steps[:count])

    def then(self, entries: Iterable[str]) -> "Replay":
        """The game after these entries, which are already in the spelling that is kept."""
        steps = list(self.steps)
        for entry in entries:
            steps.append(self._step(steps, entry))
        return self._with(steps)

    def play(self, text: str, written: bool = False) -> "Replay":
        """The game after a line of one player's throws, holds and boxes. Only a `written` record may name rolls."""
        self.check_open(self.steps)
        steps = list(self.steps)
        for entry in self.engine.read(text, self.state):
            if len(steps) > len(self.steps):
                self.check_same_turn(steps[-1])
            state = steps[-1].after if steps else self.start
            steps.append(self._step(steps, self._with_dice(entry, state, written)))
        if len(steps) == len(self.steps):
            raise InputError("That holds no entry; type help to see what is accepted.")
        return self._with(steps)

    def check_open(self, steps: Sequence[Step[Any]]) -> None:
        if steps and (steps[-1].entry == ABANDON or steps[-1].after.seat is None):
            raise self.engine.book.refusal("places", "The game is over, so it takes no more entries.")

    def check_same_turn(self, last: Step[Any]) -> None:
        if last.after.seat is None or last.after.turn != last.before.turn:
            raise IllegalEntry(
                last.ruling._replace(reason=f"The turn went on after it had ended. {last.ruling.reason}")
            )

    def spoken(self, entry: str) -> str:
        """An entry for people to read: someone leaving is named, not numbered."""
        seat = self._leaver(entry)
        return entry if seat is None else f"{LEAVE} {self.game.players[seat]}"

    def _with(self, steps: list[Step[Any]]) -> "Replay":
        added = tuple(step.entry for step in steps[len(self.steps) :])
        return Replay(self.game._replace(entries=self.game.entries + added), self.engine, self.start, tuple(steps))

    def _with_dice(self, entry: str, state: State, written: bool) -> str:
        if entry == ROLL and written and not (self.game.seed or self.game.uid):
            raise InputError("roll needs a seed: line in a record; otherwise give the dice.")
        if entry == ROLL:
            return self.engine.roll(state, partial(self.draw, state.turn))
        if ROLLED in entry and not written:
            raise InputError("Virtual dice cannot be chosen; type roll alone.")
        if self.game.virtual and self.engine.is_typed_dice(entry):
            raise InputError("This game has virtual dice and takes no typed ones; type roll.")
        if self.game.virtual and ROLLED in entry and entry != (due := self._with_dice(ROLL, state, written)):
            raise InputError(f"This game's seed gives {due} here, not {entry}.")
        return entry

    def _leaver(self, entry: str) -> int | None:
        word, _, rest = entry.partition(" ")
        seat = whole_number(rest) if word == LEAVE else None
        return seat - 1 if seat and seat <= len(self.game.players) else None

    def _step(self, steps: Sequence[Step[Any]], entry: str) -> Step[Any]:
        self.check_open(steps)
        if len(steps) >= limits.ENTRIES:
            raise InputError(f"A game takes at most {limits.ENTRIES:,} entries.")
        before, book = steps[-1].after if steps else self.start, self.engine.book
        if entry == ABANDON:
            return Step(entry, before, before, book.ruling("leaving", "The game is abandoned, and counts for nobody."))
        if (seat := self._leaver(entry)) is None:
            return Step(entry, before, *self.engine.apply(before, entry))
        if seat in before.left:
            raise book.refusal("leaving", f"{before.names[seat]} has already left.")
        ruling = book.ruling("leaving", f"{before.names[seat]} leaves, with no place, no win and no loss.")
        return Step(entry, before, self.engine.leave(before, seat), ruling)
