"""How a game stands."""

from enum import StrEnum
from typing import NamedTuple

from scorekeeper.core.report import Json


class Status(StrEnum):
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class Outcome(NamedTuple):
    """What replaying a game gives, kept beside it so that lists and statistics need no replay. Lists are by seat."""

    status: Status
    seat: int | None
    totals: list[int]
    places: list[int | None]
    lost: list[bool]
    left: list[int]  # the seats of those who left
    facts: list[dict[str, int]]
    details: Json  # what the game adds to its JSON
    player_details: list[Json]  # and to each player's, apart from the sheet
    feats: list[dict[str, int]] | None = None  # for the game's own bests; the first release stored none

    def won(self, seat: int) -> bool:
        return self.places[seat] == 1 and len(self.places) > 1

    def agrees_with(self, stored: "Outcome") -> bool:
        """Whether what was stored is what this fresh replay gives."""
        return stored in (self, self._replace(feats=None))
