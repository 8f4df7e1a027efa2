"""Games as records, CSV or JSON, a piece at a time so that memory does not grow with the export."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator

from scorekeeper.analysis.summaries import game_json
from scorekeeper.records.match import Match
from scorekeeper.records.sheets import writing
from scorekeeper.records.text_out import record_of
from scorekeeper.store.documents import Stored


def _csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def exported(games: Iterable[Stored], form: str, reached: Callable[[int], None]) -> Iterator[str]:
    start, between, end = {"csv": (_csv([writing.header()]), "", ""), "json": ("[", ",\n", "]\n")}.get(
        form, ("", "\n", "")
    )
    yield start
    for index, stored in enumerate(stored for stored in games if not stored.deleted):
        match = Match.of(stored.game)
        yield between if index else ""
        if form == "csv":
            yield _csv(writing.rows_of(stored.number, match))
        elif form == "json":
            yield json.dumps(game_json(stored.number, match, log=True))
        else:
            yield record_of(match)
        reached(stored.number)
    yield end
