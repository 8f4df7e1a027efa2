"""The next game's number, and the game last written to. The caller holds the lock for any change."""

import time
from typing import NamedTuple

from scorekeeper.store import database
from scorekeeper.store.game_files import GameFiles

TABLE = "counter"


class Count(NamedTuple):
    highest: int = 0
    last: int = 0
    written: int = 0


class GameCounter:
    """Hands out game numbers."""

    def __init__(self, files: GameFiles) -> None:
        self._files, self._home = files, files.home

    def read(self) -> Count | None:
        """None if the file is missing or damaged: the games themselves then tell."""
        documents = self._home.read_or_note(self._home.counter, TABLE)
        return Count(**documents[1]) if documents else None

    def highest(self) -> int:
        """The files are asked too, so that a counter restored from an old backup hands out no number again."""
        count = self.read()
        return max(count.highest if count else 0, self._files.highest_number(cautious=count is None))

    def stamp(self, number: int) -> int:
        """Make this the game last written to. That costs a write only when it was another."""
        count = self.read() or Count(self.highest())
        if count.last != number:
            count = Count(max(count.highest, number), number, max(time.time_ns(), count.written + 1))
            if self._home.counter not in self._home.unread:
                database.write(self._home.counter, TABLE, {1: count._asdict()})
        return count.written
