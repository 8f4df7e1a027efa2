"""What lists and statistics need to know of each shard without opening it.

Everything here is derived. It is stamped with the shard file that it came from, and a stale stamp has it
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
from scorekeeper.store.files import database
from scorekeeper.store.files.disk import file_names
from scorekeeper.store.files.documents import TableName, rules_document, rules_from, summary_from
from scorekeeper.store.folder.game_files import SHARD_NAME, GameFiles, numbered
from scorekeeper.store.folder.number_ranges import Ranges, ranges_of
from scorekeeper.store.stored_game import GameSummary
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


class ShardSpan(NamedTuple):
    """The positions in history of a shard's oldest and newest games, and the numbers of all."""

    oldest: int
    newest: int
    numbers: Ranges


def span_of(documents: Mapping[int, Json]) -> ShardSpan:
    positions = [position(document["date"], number) for number, document in documents.items()] or [0]
    return ShardSpan(min(positions), max(positions), ranges_of(documents))


class Index:
    """The totals and the span of each shard."""

    def __init__(self, files: GameFiles) -> None:
        self._files, self._home = files, files.home
        self.spans_path = self._home.index / "spans.json"

    def totals_path(self, shard: int) -> Path:
        return self._home.index / f"{shard:04}.json"

    def shards(self) -> list[int]:
        """Those that have totals here, and so existed once."""
        return numbered(file_names(self._home.index), SHARD_NAME)

    def stamp(self, shard: int) -> str:
        """Take it before reading the shard: then a write in between can only make the result look stale."""
        try:
            status = os.stat(self._files.shard_path(shard))
        except OSError:
            return ""
        return f"{status.st_size} {status.st_mtime_ns} {status.st_ino}"

    def totals(self, shard: int) -> list[tuple[str, PlayerTotals]]:
        stamp, saved = self.stamp(shard), self.saved(self.totals_path(shard))
        if saved.get("stamp") != stamp:
            saved = {"stamp": stamp, "rows": rows_of(self._files.archived(shard))}
            if self._whole(shard):
                self._save(self.totals_path(shard), saved)
        return [(row.pop("player"), PlayerTotals(**row | {"rules": rules_from(row["rules"])})) for row in saved["rows"]]

    def spans(self, shards: Iterable[int]) -> dict[int, ShardSpan]:
        """Of those shards that exist."""
        saved = self.saved(self.spans_path).get("shelves", {})
        current = {}
        for shard in shards:
            if stamp := self.stamp(shard):
                known = saved.get(str(shard))
                if not known or known[0] != stamp:
                    span = span_of(self._files.archived(shard))
                    known = [stamp if self._whole(shard) else "", *span]
                current[str(shard)] = known
        if saved | current != saved:
            self._save(self.spans_path, {"shelves": saved | current})
        return {int(shard): ShardSpan(*known[1:4]) for shard, known in current.items()}

    def refresh(self, shard: int, documents: Mapping[int, Json]) -> None:
        """Index a shard that was just written. The caller still holds the lock."""
        stamp = self.stamp(shard)
        self._save(self.totals_path(shard), {"stamp": stamp, "rows": rows_of(documents)})
        spans = self.saved(self.spans_path).get("shelves", {})
        self._save(self.spans_path, {"shelves": spans | {str(shard): [stamp, *span_of(documents)]}})

    def saved(self, path: Path) -> Json:
        return (self._home.read_or_note(path, TableName.INDEX) or {}).get(1, {})

    def _whole(self, shard: int) -> bool:
        """A damaged shard is never indexed, so that every reader meets the damage and says so."""
        return self._files.shard_path(shard) not in self._home.unread

    def _save(self, path: Path, document: Json) -> None:
        with suppress(StoreError), self._home.locked(seconds=0):
            database.write(path, TableName.INDEX, {1: document})
