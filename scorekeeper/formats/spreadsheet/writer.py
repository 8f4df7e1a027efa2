"""Games as CSV: a row for each player and game, which `import` reads back."""

from collections.abc import Iterator

from scorekeeper import games
from scorekeeper.core.quoting import as_cell
from scorekeeper.formats.languages import Word
from scorekeeper.formats.record.writer import record_of
from scorekeeper.play.outcome import Status
from scorekeeper.play.replay import Replay


def header() -> list[str]:
    game = [Word.GAME, Word.DATE, Word.RULES, Word.HOUSE, Word.OPTIONS, "status"]
    scores = [*games.score_sheets().BOXES, *games.score_sheets().EXPORTED_LINES]
    return [*game, Word.PLAYER, "place", Word.TOTAL, *scores, Word.UID, Word.RECORD]


def rows_of(number: int, replay: Replay) -> Iterator[list[object]]:
    game, outcome, rules = replay.info, replay.outcome(), replay.info.rules
    about = [number, game.date, rules.base, rules.name if rules.name != rules.base else "", " ".join(rules.settings)]
    boxes_tell_all = games.has_score_sheets(rules) and outcome.status is Status.FINISHED and all(outcome.places)
    for seat, name in enumerate(game.players):
        own = outcome.player_details[seat] | replay.engine.sheet_json(replay.state, seat)
        scores = [own.get("boxes", {}).get(box) for box in games.score_sheets().BOXES]
        record = "" if boxes_tell_all or seat else record_of(replay)
        player = [as_cell(name), outcome.places[seat], outcome.totals[seat]]
        yield [*about, outcome.status, *player, *scores, own.get("bonus"), own.get("extra"), game.uid, record]
