"""A summary of each shard, so that lists, statistics and bests need not open it.

Everything here can be worked out again. It is stamped with the shard file that it came from, and is worked out
again when the stamp is stale. If it cannot be saved, that only costs time. A damaged shard is never indexed,
so that every reader meets the damage and says so.
"""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from scorekeeper import __version__
from scorekeeper.core.errors import InputError, StoreError
from scorekeeper.core.report import Json
from scorekeeper.play.replay import Replay
from scorekeeper.store.files import database
from scorekeeper.store.files.disk import file_names
from scorekeeper.store.files.documents import TableName, stored_from, summary_from
from scorekeeper.store.folder.game_files import SHARD_NAME, GameFiles, numbered, shard_of
from scorekeeper.store.folder.number_ranges import Ranges, ranges_of
from scorekeeper.store.results import Results, position
from scorekeeper.store.stored_game import GameSummary

Feats = list[dict[str, int]]  # as in an Outcome


class ShardSpan(NamedTuple):
    """The positions in history of a shard's oldest and newest games, and the numbers of all its games."""

    oldest: int
    newest: int
    numbers: Ranges


def _span_of(documents: Mapping[int, Json]) -> ShardSpan:
    positions = [position(document["date"], number) for number, document in documents.items()] or [0]
    return ShardSpan(min(positions), max(positions), ranges_of(documents))


def _summarised(documents: Mapping[int, Json], earlier: Json) -> Json:
    """The first release stored no feats, so its games are replayed for them, once: `earlier` has those done so far."""
    results, replayed, known = Results(), {}, earlier.get("feats", {})
    for number, document in sorted(documents.items()):
        game = summary_from(number, document, {})
        if game.outcome.feats is None:
            version = _version(game)
            replayed[version] = known[version] if version in known else _replayed_feats(number, document)
            game = _with(game, replayed[version])
        results.add(game)
    return {"results": results.as_json(), "feats": replayed}


def _version(game: GameSummary) -> str:
    return f"{game.info.uid} {game.written}"


def _with(game: GameSummary, feats: Feats) -> GameSummary:
    return game._replace(outcome=game.outcome._replace(feats=feats))


def _replayed_feats(number: int, document: Json) -> Feats:
    try:
        return Replay.of(stored_from(number, document, {}).record).outcome().feats or []
    except InputError:  # `doctor` names a game that does not replay, and it must not block the rest of its shard
        return []


class Index:
    """A file for each shard's results, and one file for the spans of all, since every list starts from those."""

    def __init__(self, files: GameFiles) -> None:
        self._files, self._home = files, files.home
        self.spans_path = self._home.index / "spans.json"

    def summary_path(self, shard: int) -> Path:
        return self._home.index / f"{shard:04}.json"

    def shards(self) -> list[int]:
        """Those that have a summary here, and so existed once."""
        return numbered(file_names(self._home.index), SHARD_NAME)

    def stamp(self, shard: int) -> str:
        """Take it before reading the shard: then a write in between can only make the summary look stale."""
        try:
            status = os.stat(self._files.shard_path(shard))
        except OSError:
            return ""
        return f"{__version__} {status.st_size} {status.st_mtime_ns} {status.st_ino}"

    def results(self, shard: int) -> Results:
        return Results.from_json(self._summary(shard)["results"])

    def with_feats(self, games: Iterable[GameSummary]) -> Iterator[GameSummary]:
        """The same games, with the feats filled in for those that the first release stored."""
        summary = cache(self._summary)
        for game in games:
            if game.outcome.feats is None and not game.in_play:
                feats = summary(shard_of(game.number))["feats"].get(_version(game))
                if feats is None and (document := self._files.find(game.number)):  # it is still in its live file
                    feats = _replayed_feats(game.number, document)
                game = _with(game, feats or [])
            yield game

    def spans(self, shards: Iterable[int]) -> dict[int, ShardSpan]:
        """Of those shards that exist."""
        saved, current = self._saved_spans(), {}
        for shard in shards:
            if stamp := self.stamp(shard):
                known = saved.get(str(shard))
                if not known or known[0] != stamp:
                    file = self._files.archived(shard)
                    known = ["" if file.error else stamp, *_span_of(file.documents)]
                current[str(shard)] = known
        if saved | current != saved:
            self._save_spans(saved | current)
        return {int(shard): ShardSpan(*known[1:4]) for shard, known in current.items()}

    def refresh(self, shard: int, documents: Mapping[int, Json]) -> None:
        """Index a shard that was just written. The caller still holds the lock."""
        path, stamp = self.summary_path(shard), self.stamp(shard)
        self._save(path, {"stamp": stamp} | _summarised(documents, self._saved(path)))
        self._save_spans(self._saved_spans() | {str(shard): [stamp, *_span_of(documents)]})

    def mismatches(self, shard: int, documents: Mapping[int, Json]) -> Iterator[Path]:
        """The files that claim to be up to date with this shard, and are wrong. A stale stamp is no fault."""
        stamp, span = self.stamp(shard), self._saved_spans().get(str(shard))
        if stamp and span and span[0] == stamp and span[1:] != list(_span_of(documents)):
            yield self.spans_path
        saved = self._saved(self.summary_path(shard))
        if saved.pop("stamp", None) == stamp and saved != json.loads(json.dumps(_summarised(documents, saved))):
            yield self.summary_path(shard)

    def _summary(self, shard: int) -> Json:
        stamp, saved = self.stamp(shard), self._saved(self.summary_path(shard))
        if saved.get("stamp") != stamp:
            file = self._files.archived(shard)
            saved = {"stamp": stamp} | _summarised(file.documents, saved)
            if stamp and not file.error:
                self._save(self.summary_path(shard), saved)
        return saved

    def _saved_spans(self) -> Json:
        spans: Json = self._saved(self.spans_path).get("shelves", {})
        return spans

    def _save_spans(self, spans: Json) -> None:
        self._save(self.spans_path, {"shelves": spans})

    def _saved(self, path: Path) -> Json:
        return (self._home.read_or_warn(path, TableName.INDEX) or {}).get(1, {})

    def _save(self, path: Path, document: Json) -> None:
        with suppress(StoreError), self._home.locked(seconds=0):
            database.write(path, TableName.INDEX, {1: document})
