"""A game in the store: whole, or only what lists and statistics need of it."""

from collections.abc import Mapping
from typing import NamedTuple

from scorekeeper.play.outcome import Outcome, Status
from scorekeeper.play.record import GameInfo, GameRecord

Lineage = Mapping[str, int]  # a version vector: see versions/relation.py


class GameSummary(NamedTuple):
    """A stored game's headings and result. Its moves are not read."""

    number: int
    info: GameInfo
    outcome: Outcome
    player_ids: tuple[str, ...]
    written: int  # larger for the game more recently written to
    deleted: bool

    @property
    def in_play(self) -> bool:
        return self.outcome.status is Status.PLAYING and not self.deleted


class StoredGame(NamedTuple):
    """A game's record, under its number in this data folder."""

    number: int
    record: GameRecord
    outcome: Outcome
    player_ids: tuple[str, ...]
    names_read: tuple[str, ...]  # what those ids were called when this was read; the record's players may change
    revision: int = 1
    written: int = 0
    deleted: bool = False
    lineage: Lineage = {}  # noqa: RUF012 (never changed in place)
    maybe_misread: bool = False  # it may be an earlier release's reading of a sheet; see merging/misread_games.py
    sitting: str | None = None  # set once this process has saved the game; never stored

    @property
    def info(self) -> GameInfo:
        return self.record.info

    @property
    def summary(self) -> GameSummary:
        return GameSummary(self.number, self.info, self.outcome, self.player_ids, self.written, self.deleted)

    def renamed(self, names: tuple[str, ...]) -> "StoredGame":
        """The same players, called otherwise."""
        return self._replace(record=self.record.with_players(names), names_read=names)


class Player(NamedTuple):
    """One id on the roster. After a merge, several have one name."""

    id: str
    name: str
    former: tuple[str, ...] = ()  # the names before this one
    renamed: int = 0  # when, so that the later of two homes' names can be told
