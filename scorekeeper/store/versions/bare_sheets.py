"""A game that travelled as CSV is only its score sheet. This tells which game such a sheet was taken from."""

from itertools import chain, zip_longest

from scorekeeper import games
from scorekeeper.core import limits
from scorekeeper.core.contract.moves import Move
from scorekeeper.core.errors import InputError
from scorekeeper.core.report import Json
from scorekeeper.play.descent import before_fixes
from scorekeeper.play.outcome import Status
from scorekeeper.play.record import GameRecord
from scorekeeper.play.replay import Replay


def is_bare(record: GameRecord) -> bool:
    """Whether it holds scores and nothing else, as a game from a sheet does."""
    if record.corrections or not games.has_cards(record.info.rules):
        return False
    return all(map(games.cards().is_bare_score, record.moves))


def same_scores(record: GameRecord, other: GameRecord) -> bool:
    """Whether both are over, with the same score sheets under the same rules."""
    return record.info.rules == other.info.rules and _final_sheets(record) == _final_sheets(other) != []


def is_sheet_of(sheet: GameRecord, record: GameRecord) -> bool:
    """Whether the record tells more than the sheet, and came to its scores: in the end, or before some fix."""
    if not is_bare(sheet) or not (scores := _final_sheets(sheet)) or sheet.info.rules != record.info.rules:
        return False
    if is_bare(record):  # played without typing the dice
        return _final_sheets(record) == scores and _tells_only_scores(sheet) and not _tells_only_scores(record)
    latest_first = range(len(record.fixes), -1, -1)[: limits.FIXES]  # each is a replay
    versions = (before_fixes(record, kept)[0] for kept in latest_first)
    try:
        return any(_final_sheets(version) == scores for version in versions)
    except InputError:  # a fix's heading was changed by hand, and shows nothing
        return False


def _final_sheets(record: GameRecord) -> list[tuple[int, Json]]:
    replay = Replay.of(record)
    totals = replay.state.totals if replay.status is Status.FINISHED else ()
    return [(total, replay.engine.sheet_json(replay.state, seat)) for seat, total in enumerate(totals)]


def _tells_only_scores(record: GameRecord) -> bool:
    """Whether a finished game has no marks, and the order of play that `import` makes up for a sheet."""
    info, replay = record.info, Replay.of(record)
    if info.run or info.hinted or info.setup.first_seat:
        return False
    rounds = zip_longest(*(_column(replay, seat) for seat in range(len(info.players))))
    return list(record.moves) == [move for move in chain(*rounds) if move is not None]


def _column(replay: Replay, seat: int) -> list[Move]:
    sheets, rules, total = games.cards(), replay.info.rules, replay.state.totals[seat]
    scores = sheets.exported_scores(rules, replay.state, seat)
    boxes = {box: scores[box] for box in sheets.BOXES if box in scores}
    if not boxes:
        return [sheets.total_only(total)]
    award = total - sheets.column(rules, boxes, 0).total
    return list(sheets.column(rules, boxes, award).moves)
