"""Games as records, CSV or JSON, a piece at a time so that memory does not grow with the export."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator

from scorekeeper.formats.record.writer import record_of
from scorekeeper.formats.spreadsheet import writer
from scorekeeper.play.replay import Replay
from scorekeeper.reports.summaries import game_json
from scorekeeper.store.documents import StoredGame


def _csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def exported(games: Iterable[StoredGame], form: str, reached: Callable[[int], None]) -> Iterator[str]:
    start, between, end = {"csv": (_csv([writer.header()]), "", ""), "json": ("[", ",\n", "]\n")}.get(
        form, ("", "\n", "")
    )
    yield start
    for index, stored in enumerate(stored for stored in games if not stored.deleted):
        match = Replay.of(stored.game)
        yield between if index else ""
        if form == "csv":
            yield _csv(writer.rows_of(stored.number, match))
        elif form == "json":
            yield json.dumps(game_json(stored.number, match, log=True))
        else:
            yield record_of(match)
        reached(stored.number)
    yield end
