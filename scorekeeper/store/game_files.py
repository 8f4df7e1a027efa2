"""Where each game's document is: in its own live file, or on a shelf of the archive.

Every save goes to the live file, so a live file always outranks the archive. Shelving a game that is over
is only tidying up: it can fail or be cut short at any step and be done again.
"""

from collections.abc import Mapping
from pathlib import Path

from scorekeeper.core.errors import StoreError
from scorekeeper.core.report import Json
from scorekeeper.store import database
from scorekeeper.store.disk import numbered_files
from scorekeeper.store.documents import GAMES
from scorekeeper.store.home import Home

SHELF_SIZE = 250


def shelf_of(number: int) -> int:
    return number // SHELF_SIZE


def room_after(number: int) -> int:
    """How many of the games after this one go on one shelf."""
    return SHELF_SIZE - (number + 1) % SHELF_SIZE


class GameFiles:
    """The live files and the archive. A shelf is one file of the archive, with a run of games by number."""

    def __init__(self, home: Home) -> None:
        self.home = home

    def live_path(self, number: int) -> Path:
        return self.home.live / f"{number}.json"

    def path(self, shelf: int) -> Path:
        return self.home.archive / f"{shelf:04}.json"

    def archived_shelves(self) -> list[int]:
        return numbered_files(self.home.archive)

    def live(self) -> dict[int, Json]:
        """Read these before the archive, and a game that is shelved meanwhile is still seen."""
        documents: dict[int, Json] = {}
        for number in numbered_files(self.home.live):
            documents |= self.home.read_or_note(self.live_path(number), GAMES) or {}
        return documents

    def archived(self, shelf: int) -> dict[int, Json]:
        """A shelf's games; of a damaged one, those that are intact."""
        documents = self.home.read_or_note(self.path(shelf), GAMES)
        if documents is not None:
            return documents
        try:
            return database.salvage(self.path(shelf), GAMES)
        except StoreError:
            return {}

    def on_shelf(self, shelf: int, live: Mapping[int, Json]) -> dict[int, Json]:
        """The games of one shelf as they now are, whether live or archived."""
        return self.archived(shelf) | {number: game for number, game in live.items() if shelf_of(number) == shelf}

    def find(self, number: int) -> Json | None:
        document = database.read(self.live_path(number), GAMES).get(number)
        document = document or self.archived(shelf_of(number)).get(number)
        if document is None and (why := self.home.unread.pop(self.path(shelf_of(number)), None)):
            raise StoreError(why)
        return document

    def highest_number(self, cautious: bool) -> int:
        """The highest number in any file. If `cautious`, an unreadable shelf is taken to be full."""
        numbers = [0, *numbered_files(self.home.live)]
        for shelf in self.archived_shelves()[-1:]:
            numbers += self.archived(shelf)
            if cautious and self.path(shelf) in self.home.unread:
                numbers.append((shelf + 1) * SHELF_SIZE - 1)
        return max(numbers)
