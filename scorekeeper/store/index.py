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
from scorekeeper.store.disk import file_names
from scorekeeper.store.documents import rules_document, rules_from, summary_from
from scorekeeper.store.game_files import SHELF_NAME, GameFiles, numbered
from scorekeeper.store.number_ranges import Ranges, ranges_of
from scorekeeper.store.stored_game import GameSummary
from scorekeeper.store.tables import TableName
from scorekeeper.store.totals import PlayerTotals, position, totals_in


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


class ShelfSpan(NamedTuple):
    """The positions in history of a shelf's oldest and newest games, and the numbers of all."""

    oldest: int
    newest: int
    numbers: Ranges


def span_of(documents: Mapping[int, Json]) -> ShelfSpan:
    positions = [position(document["date"], number) for number, document in documents.items()] or [0]
    return ShelfSpan(min(positions), max(positions), ranges_of(documents))


class Index:
    """The totals and the span of each shelf."""

    def __init__(self, files: GameFiles) -> None:
        self._files, self._home = files, files.home
        self.spans_path = self._home.index / "spans.json"

    def totals_path(self, shelf: int) -> Path:
        return self._home.index / f"{shelf:04}.json"

    def shelves(self) -> list[int]:
        """Those that have totals here, and so existed once."""
        return numbered(file_names(self._home.index), SHELF_NAME)

    def stamp(self, shelf: int) -> str:
        """Take it before reading the shelf: then a write in between can only make the result look stale."""
        try:
            status = os.stat(self._files.shelf_path(shelf))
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

    def spans(self, shelves: Iterable[int]) -> dict[int, ShelfSpan]:
        """Of those shelves that exist."""
        saved = self.saved(self.spans_path).get("shelves", {})
        current = {}
        for shelf in shelves:
            if stamp := self.stamp(shelf):
                known = saved.get(str(shelf))
                if not known or known[0] != stamp:
                    span = span_of(self._files.archived(shelf))
                    known = [stamp if self._whole(shelf) else "", *span]
                current[str(shelf)] = known
        if saved | current != saved:
            self._save(self.spans_path, {"shelves": saved | current})
        return {int(shelf): ShelfSpan(*known[1:4]) for shelf, known in current.items()}

    def refresh(self, shelf: int, documents: Mapping[int, Json]) -> None:
        """Index a shelf that was just written. The caller still holds the lock."""
        stamp = self.stamp(shelf)
        self._save(self.totals_path(shelf), {"stamp": stamp, "rows": rows_of(documents)})
        spans = self.saved(self.spans_path).get("shelves", {})
        self._save(self.spans_path, {"shelves": spans | {str(shelf): [stamp, *span_of(documents)]}})

    def saved(self, path: Path) -> Json:
        return (self._home.read_or_note(path, TableName.INDEX) or {}).get(1, {})

    def _whole(self, shelf: int) -> bool:
        """A damaged shelf is never indexed, so that every reader meets the damage and says so."""
        return self._files.shelf_path(shelf) not in self._home.unread

    def _save(self, path: Path, document: Json) -> None:
        with suppress(StoreError), self._home.locked(seconds=0):
            database.write(path, TableName.INDEX, {1: document})
