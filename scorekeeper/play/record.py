"""A game is its rules, its players and its entries. Everything else is replayed from those."""

import os
from typing import NamedTuple

from scorekeeper.core.contract.engine import Setup
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Json

PLAYING, FINISHED, ABANDONED = "playing", "finished", "abandoned"
KINDS = REAL, VIRTUAL, TODAY, PRACTICE = ("real", "virtual", "today", "practice")


class Correction(NamedTuple):
    action: str  # undo, redo or fix
    turn: int
    was: str
    now: str


class GameRecord(NamedTuple):
    rules: RuleSet
    players: tuple[str, ...]
    uid: str = ""  # the same on every machine, unlike the game's number
    setup: Setup = Setup()
    date: str | None = None
    virtual: bool = False
    seed: str | None = None  # without one, the uid seeds any virtual throw
    counts: bool | None = None  # None unless it is a game of the day
    hinted: bool = False
    run: str | None = None  # in a rematch, the uid of the first game of the run
    entries: tuple[str, ...] = ()
    undone: tuple[str, ...] = ()  # the next to redo comes last
    corrections: tuple[Correction, ...] = ()

    @property
    def kind(self) -> str:
        if self.counts is not None:
            return TODAY if self.counts else PRACTICE
        if self.virtual:
            return VIRTUAL if len(self.players) > 1 else PRACTICE
        return REAL


class Outcome(NamedTuple):
    """What replaying a game gives, kept beside it so that lists and statistics need no replay."""

    status: str
    seat: int | None
    totals: list[int]
    places: list[int | None]
    lost: list[bool]
    left: list[int]  # seats
    facts: list[dict[str, int]]
    details: Json  # what the game adds to its JSON
    player_details: list[Json]  # and to each player's, apart from the sheet

    def won(self, seat: int) -> bool:
        return self.places[seat] == 1 and len(self.places) > 1


def new_id() -> str:
    return os.urandom(12).hex()
