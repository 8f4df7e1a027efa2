"""What lists and statistics need to know of each shelf without opening it.

Everything here is derived. It is stamped with the shelf file that it came from, and a stale stamp has it
worked out again. Where it cannot be saved, that only costs time.
"""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from scorekeeper.core.errors import StoreError
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Json
from scorekeeper.store import database
from scorekeeper.store.documents import StoredGame, rules_document, rules_from, stored_from
from scorekeeper.store.game_files import GameFiles
from scorekeeper.store.totals import PlayerTotals, position, totals_in

TABLE = "index"


def add_up(games: Iterable[StoredGame]) -> list[tuple[str, PlayerTotals]]:
    """Totals for each player's id and rule set."""
    rows: dict[tuple[str, RuleSet], PlayerTotals] = {}
    for stored in games:
        for seat, totals in () if stored.deleted else totals_in(stored.number, stored.game, stored.outcome):
            key = (stored.player_ids[seat], totals.rules)
            if key in rows:
                rows[key].join(totals)
            else:
                rows[key] = totals
    return [(player, totals) for (player, _), totals in rows.items()]


def rows_of(documents: Mapping[int, Json]) -> list[Json]:
    games = (stored_from(number, document, {}) for number, document in sorted(documents.items()))
    return [
        {**vars(totals), "player": player, "rules": rules_document(totals.rules)} for player, totals in add_up(games)
    ]


def span_of(documents: Mapping[int, Json]) -> list[int]:
    """The positions in history of the oldest and the newest game."""
    positions = [position(document["date"], number) for number, document in documents.items()] or [0]
    return [min(positions), max(positions)]


class Index:
    def __init__(self, files: GameFiles) -> None:
        self._files, self._home = files, files.home
        self.spans_path = self._home.index / "spans.json"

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

    def spans(self) -> dict[int, list[int]]:
        saved = self.saved(self.spans_path).get("shelves", {})
        current = {}
        for shelf in self._files.archived_shelves():
            stamp, known = self.stamp(shelf), saved.get(str(shelf))
            if not known or known[0] != stamp:
                span = span_of(self._files.archived(shelf))
                known = [stamp if self._whole(shelf) else "", *span]
            current[str(shelf)] = known
        if current and current != saved:
            self._save(self.spans_path, {"shelves": current})
        return {int(shelf): known[1:] for shelf, known in current.items()}

    def refresh(self, shelf: int, documents: Mapping[int, Json]) -> None:
        """Index a shelf that was just written. The caller still holds the lock."""
        stamp = self.stamp(shelf)
        self._save(self.totals_path(shelf), {"stamp": stamp, "rows": rows_of(documents)})
        spans = self.saved(self.spans_path).get("shelves", {})
        self._save(self.spans_path, {"shelves": spans | {str(shelf): [stamp, *span_of(documents)]}})

    def saved(self, path: Path) -> Json:
        return (self._home.read_or_note(path, TABLE) or {}).get(1, {})

    def _whole(self, shelf: int) -> bool:
        """A damaged shelf is never indexed, so that every reader meets the damage and says so."""
        return self._files.path(shelf) not in self._home.unread

    def _save(self, path: Path, document: Json) -> None:
        with suppress(StoreError), self._home.locked(seconds=0):
            database.write(path, TABLE, {1: document})
