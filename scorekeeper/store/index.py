"""What lists and statistics need to know of each shelf without opening it.

Everything here is derived. It is stamped with the shelf file that it came from, and a stale stamp has it
worked out again. Where it cannot be saved, that only costs time.
"""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from scorekeeper.core.errors import StoreError
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Json
from scorekeeper.store import database
from scorekeeper.store.documents import rules_document, rules_from, summary_from
from scorekeeper.store.game_files import GameFiles
from scorekeeper.store.stored_game import GameSummary
from scorekeeper.store.totals import PlayerTotals, position, totals_in

TABLE = "index"


def add_up(games: Iterable[GameSummary]) -> list[tuple[str, PlayerTotals]]:
    """Totals for each player's id and rule set."""
    rows: dict[tuple[str, RuleSet], PlayerTotals] = {}
    for stored in games:
        for seat, totals in () if stored.deleted else totals_in(stored.number, stored.info, stored.outcome):
            key = (stored.player_ids[seat], totals.rules)
            if key in rows:
                rows[key].join(totals)
            else:
                rows[key] = totals
    return [(player, totals) for (player, _), totals in rows.items()]


def rows_of(documents: Mapping[int, Json]) -> list[Json]:
    games = (summary_from(number, document, {}) for number, document in sorted(documents.items()))
    return [
        {**vars(totals), "player": player, "rules": rules_document(totals.rules)} for player, totals in add_up(games)
    ]


class Period(NamedTuple):
    """The positions in history of a shelf's oldest and newest games."""

    oldest: int
    newest: int


def period_of(documents: Mapping[int, Json]) -> Period:
    positions = [position(document["date"], number) for number, document in documents.items()] or [0]
    return Period(min(positions), max(positions))


class Index:
    """The totals and the period of each shelf."""

    def __init__(self, files: GameFiles) -> None:
        self._files, self._home = files, files.home
        self.periods_path = self._home.index / "spans.json"

    def totals_path(self, shelf: int) -> Path:
        return self._home.index / f"{shelf:04}.json"

    def stamp(self, shelf: int) -> str:
        """Take it before reading the shelf: then a write in between can only make the result look stale."""
        try:
            status = os.stat(self._files.path(shelf))
        except OSError:
            return ""
        return f"{status.st_size} {status.st_mtime_ns} {status.st_ino}"

    def totals(self, shelf: int) -> list[tuple[str, PlayerTotals]]:
        stamp, saved = self.stamp(shelf), self.saved(self.totals_path(shelf))
        if saved.get("stamp") != stamp:
            saved = {"stamp": stamp, "rows": rows_of(self._files.archived(shelf))}
            if self._whole(shelf):
                self._save(self.totals_path(shelf), saved)
        return [(row.pop("player"), PlayerTotals(**row | {"rules": rules_from(row["rules"])})) for row in saved["rows"]]

    def periods(self) -> dict[int, Period]:
        saved = self.saved(self.periods_path).get("shelves", {})
        current = {}
        for shelf in self._files.archived_shelves():
            stamp, known = self.stamp(shelf), saved.get(str(shelf))
            if not known or known[0] != stamp:
                period = period_of(self._files.archived(shelf))
                known = [stamp if self._whole(shelf) else "", *period]
            current[str(shelf)] = known
        if current and current != saved:
            self._save(self.periods_path, {"shelves": current})
        return {int(shelf): Period(known[1], known[2]) for shelf, known in current.items()}

    def refresh(self, shelf: int, documents: Mapping[int, Json]) -> None:
        """Index a shelf that was just written. The caller still holds the lock."""
        stamp = self.stamp(shelf)
        self._save(self.totals_path(shelf), {"stamp": stamp, "rows": rows_of(documents)})
        periods = self.saved(self.periods_path).get("shelves", {})
        self._save(self.periods_path, {"shelves": periods | {str(shelf): [stamp, *period_of(documents)]}})

    def saved(self, path: Path) -> Json:
        return (self._home.read_or_note(path, TABLE) or {}).get(1, {})

    def _whole(self, shelf: int) -> bool:
        """A damaged shelf is never indexed, so that every reader meets the damage and says so."""
        return self._files.path(shelf) not in self._home.unread

    def _save(self, path: Path, document: Json) -> None:
        with suppress(StoreError), self._home.locked(seconds=0):
            database.write(path, TABLE, {1: document})
