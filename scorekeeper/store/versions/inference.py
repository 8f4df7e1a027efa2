"""Whether one record came from another, as far as their entries and corrections show.

This serves where no version vector can: a record may have been typed or edited by hand, and a game that travelled
as CSV is only its scores.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, takewhile, zip_longest

from scorekeeper import games
from scorekeeper.core import limits
from scorekeeper.core.contract.moves import Join, Move
from scorekeeper.core.errors import InputError
from scorekeeper.core.report import Json
from scorekeeper.games import rule_sets
from scorekeeper.play.outcome import Status
from scorekeeper.play.record import Action, Correction, Daily, GameInfo, GameRecord, count_joins
from scorekeeper.play.replay import Replay


def fixed_headings(info: GameInfo) -> tuple[object, ...]:
    rules, setup = info.rules, info.setup
    return rules.name, rules.base, setup.numbers, setup.first_seat, info.virtual, info.seed, info.run, info.computers


def editable_headings(info: GameInfo) -> tuple[object, ...]:
    return info.date, info.note, info.tags, info.rules.changes


def follows(record: GameRecord, earlier: GameRecord) -> bool:
    """Whether the record is the earlier one, played on or corrected. A game's corrections only ever grow."""
    info, known = record.info, len(earlier.corrections)
    since = record.corrections[known:]
    edited = any(correction.action is Action.EDIT for correction in since)
    if (edited or info.date == earlier.info.date) and _is_sheet_of(earlier, record):
        return True
    if record.corrections[:known] != earlier.corrections or fixed_headings(info) != fixed_headings(earlier.info):
        return False
    if editable_headings(info) != editable_headings(earlier.info) and not edited:
        return False
    hints_kept = all(seat in info.hinted for seat in earlier.info.hinted if seat < len(info.players))
    if not hints_kept or (info.daily != earlier.info.daily and info.daily is not Daily.PRACTICE):
        return False
    return _play_follows(record, earlier, since)


def nameless(move: Move) -> str:
    """A move's spelling, whatever a late player is called."""
    return Join.WORD if isinstance(move, Join) else str(move)


def _play_follows(record: GameRecord, earlier: GameRecord, since: Sequence[Correction]) -> bool:
    """Whether each of the earlier record's entries is still there, or was taken out by a correction `since`."""
    if _turns_follow(record, earlier, since):
        return True
    if record.fixes == earlier.fixes:
        return False
    # A fix may have renumbered the later turns, so the two are compared as they stood before their fixes differed.
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(record.fixes, earlier.fixes, strict=False))))
    undos = [note for note in since if note.action is Action.UNDO and not note.now]  # of entries, not of fixes
    undone = Counter(word for note in undos for word in note.was.split())
    try:
        unfixed, _ = _before_fixes(record, shared)
        earlier_unfixed, played_since = _before_fixes(earlier, shared)
        return Counter(_words(played_since)) <= undone and _turns_follow(unfixed, earlier_unfixed, undos)
    except InputError:  # a fix's heading was changed by hand, and shows nothing
        return False


def _before_fixes(record: GameRecord, kept: int) -> tuple[GameRecord, list[Move]]:
    """The record as it stood before all but its first fixes, and the moves that were made after them."""
    moves, rules, played_since = list(record.moves), record.info.rules, []
    for patch in reversed(record.fixes[kept:]):
        played_since += moves[patch.total :]
        del moves[patch.total :]
        moves[patch.start : patch.start + patch.length] = patch.moves
        rules = rule_sets.with_values(rules, rule_sets.read_settings(rules, patch.settings))
    starters = record.info.players[: len(record.info.players) - count_joins(record.moves)]
    late = tuple(move.name for move in moves if isinstance(move, Join))
    return GameRecord(record.info._replace(rules=rules, players=starters + late), tuple(moves)), played_since


def _turns_follow(record: GameRecord, earlier: GameRecord, since: Sequence[Correction]) -> bool:
    taken_out: dict[int, list[str]] = defaultdict(list)
    for correction in since:
        if correction.action is not Action.EDIT:
            taken_out[correction.turn] += correction.was.split()
    turns = _words_by_turn(record)
    return all(
        _accounts_for(words, turns[turn], taken_out.get(turn)) for turn, words in _words_by_turn(earlier).items()
    )


def _accounts_for(earlier: list[str], now: list[str], taken_out: Iterable[str] | None) -> bool:
    """Whether all that was entered in a turn is still there, or was taken out by a correction."""
    if taken_out is None:
        return now[: len(earlier)] == earlier
    return Counter(earlier) <= Counter(now) + Counter(taken_out)


def _words_by_turn(record: GameRecord) -> dict[int, list[str]]:
    turns: dict[int, list[str]] = defaultdict(list)
    for step in Replay.of(record).steps:
        turns[step.before.turn] += _words([step.move])
    return turns


def _words(moves: Iterable[Move]) -> list[str]:
    return [word for move in moves for word in nameless(move).split()]


def is_bare(record: GameRecord) -> bool:
    """Whether it holds scores and nothing else, as a game from a sheet does."""
    if record.corrections or not games.has_cards(record.info.rules):
        return False
    return all(map(games.cards().is_bare_score, record.moves))


def same_scores(record: GameRecord, other: GameRecord) -> bool:
    """Whether both are over, with the same score sheets under the same rules."""
    return record.info.rules == other.info.rules and _final_sheets(record) == _final_sheets(other) != []


def _is_sheet_of(sheet: GameRecord, record: GameRecord) -> bool:
    """Whether the record tells more than the sheet, and came to its scores: in the end, or before some fix."""
    if not is_bare(sheet) or not (scores := _final_sheets(sheet)) or sheet.info.rules != record.info.rules:
        return False
    if is_bare(record):  # played without typing the dice
        return _final_sheets(record) == scores and _tells_only_scores(sheet) and not _tells_only_scores(record)
    latest_first = range(len(record.fixes), -1, -1)[: limits.FIXES]  # each is a replay
    versions = (_before_fixes(record, kept)[0] for kept in latest_first)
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
        return [games.score_sheets(rules).total(total)]
    award = total - sheets.column(rules, boxes, 0).total
    return list(sheets.column(rules, boxes, award).moves)
