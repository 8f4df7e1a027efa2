"""Games as CSV: a row for each player and game, which `import` reads back."""

from collections.abc import Iterator

from scorekeeper.core.quoting import as_cell, quoted
from scorekeeper.formats.languages import Word
from scorekeeper.formats.record.writer import record_of
from scorekeeper.games.yacht.paper import cards
from scorekeeper.games.yacht.paper.lines import BONUS, BOXES, EXTRA_POINTS
from scorekeeper.play.replay import Replay

_SCORE_LINES = (*BOXES, BONUS, EXTRA_POINTS)


def header() -> list[str]:
    game = [Word.GAME, Word.DATE, Word.RULES, Word.HOUSE, Word.OPTIONS, "status"]
    return [*game, Word.PLAYER, "place", Word.TOTAL, *_SCORE_LINES, Word.UID, Word.RECORD, Word.NOTE, Word.TAGS]


def rows_of(number: int, replay: Replay, version: str) -> Iterator[list[object]]:
    game, outcome, rules = replay.info, replay.outcome(), replay.info.rules
    house = as_cell(rules.name) if rules.name != rules.base else ""
    about = [number, game.date, rules.base, house, " ".join(rules.settings)]
    remarks = [as_cell(game.note or ""), as_cell(", ".join(map(quoted, game.tags)))]
    for seat, name in enumerate(game.players):
        scores = cards.exported_scores(rules, replay.state, seat)
        record = "" if seat else record_of(replay, version)
        player = [as_cell(name), outcome.places[seat], outcome.totals[seat]]
        yield [*about, outcome.status, *player, *map(scores.get, _SCORE_LINES), game.uid, record, *remarks]
