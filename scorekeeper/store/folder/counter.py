"""Which game numbers are in use, and the game last written to. The caller holds the lock for any change."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from scorekeeper.core.errors import StoreError
from scorekeeper.store.files import database
from scorekeeper.store.files.documents import TableName, now
from scorekeeper.store.folder.game_files import GameFiles, numbers_in
from scorekeeper.store.folder.number_ranges import Ranges, joined, ranges_of, without
from scorekeeper.store.stored_game import StoredGame


class CounterState(NamedTuple):
    """What counter.json holds."""

    highest: int = 0  # no number up to this is handed out again
    last: int = 0  # the game last written to
    written: int = 0  # and when it became so
    issued: Ranges = ()  # the numbers whose games were written here, and so should be found
    unsure_up_to: int = 0  # up to here `issued` is a guess, made in format 1 or after this file was lost

    def next_stamp(self) -> int:
        """A value for `written` that puts a game after all others."""
        return max(now(), self.written + 1)

    def missing(self, found: Ranges, shards: Sequence[int]) -> Ranges:
        """Among guessed numbers a gap may be a save that never happened, so only an absent shard counts."""
        runs = (numbers for numbers in map(numbers_in, shards) if numbers[0] <= self.unsure_up_to)
        excused = [(numbers[0], min(numbers[-1], self.unsure_up_to)) for numbers in runs]
        return without(self.issued, joined([*found, *excused]))


class GameCounter:
    """Hands out game numbers, and remembers them so that a missing game is noticed."""

    def __init__(self, files: GameFiles) -> None:
        self._files, self._home = files, files.home

    def read(self) -> CounterState:
        """If the file is missing or damaged, the games themselves tell what they can."""
        if documents := self._home.read_or_warn(self._home.counter, TableName.COUNTER):
            return CounterState(**documents[1])
        highest = self._files.highest_number(cautious=True)
        return CounterState(highest, issued=[[1, highest]], unsure_up_to=highest)

    def highest(self) -> int:
        """The files are asked too, so that a counter restored from an old copy hands out no number again."""
        return max(self.read().highest, self._files.highest_number(cautious=False))

    def note(self, before: CounterState, games: Sequence[StoredGame]) -> None:
        """Count games that were just written. That costs a write only if one is new, or newly the last."""
        numbers = [game.number for game in games]
        state = before._replace(
            highest=max([before.highest, *numbers]), issued=joined([*before.issued, *ranges_of(numbers)])
        )
        written, last = max((game.written, game.number) for game in games)
        if last != before.last and (written, last) > (before.written, before.last):
            state = state._replace(last=last, written=written)
        if state != before:
            with suppress(StoreError):  # the games are saved, whatever happens here
                self.write(state)

    def forget(self, numbers: Ranges) -> None:
        """Stop expecting these games."""
        state = self.read()
        self.write(state._replace(issued=without(state.issued, numbers)))

    def write(self, state: CounterState) -> None:
        database.write(self._home.counter, TableName.COUNTER, {1: state._asdict()})
