"""Whether one record's play came from another's, as far as their moves and corrections show."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import takewhile

from scorekeeper.core.contract.moves import Join, Move
from scorekeeper.core.errors import InputError
from scorekeeper.play.record import Action, Correction, GameRecord, count_joins
from scorekeeper.play.replay import Replay


def nameless(move: Move) -> str:
    """A move's spelling, whatever a late player is called."""
    return Join.WORD if isinstance(move, Join) else str(move)


def play_follows(record: GameRecord, earlier: GameRecord, since: Sequence[Correction]) -> bool:
    """Whether each of the earlier record's entries is still there, or was taken out by a correction `since`."""
    if _turns_follow(record, earlier, since):
        return True
    if record.fixes == earlier.fixes:
        return False
    # A fix may have renumbered the later turns, so the two are compared as they stood before their fixes differed.
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(record.fixes, earlier.fixes, strict=False))))
    unfixed, _ = before_fixes(record, shared)
    earlier_unfixed, played_since = before_fixes(earlier, shared)
    undos = [note for note in since if note.action is Action.UNDO and not note.now]  # of entries, not of fixes
    undone = Counter(word for note in undos for word in note.was.split())
    try:
        return Counter(_words(played_since)) <= undone and _turns_follow(unfixed, earlier_unfixed, undos)
    except InputError:  # a fix's heading was changed by hand, and shows nothing
        return False


def before_fixes(record: GameRecord, kept: int) -> tuple[GameRecord, list[Move]]:
    """The record as it stood before all but its first fixes, and the moves that were made after them."""
    moves, played_since = list(record.moves), []
    for patch in reversed(record.fixes[kept:]):
        played_since += moves[patch.total :]
        del moves[patch.total :]
        moves[patch.start : patch.start + patch.length] = patch.moves
    starters = record.info.players[: len(record.info.players) - count_joins(record.moves)]
    late = tuple(move.name for move in moves if isinstance(move, Join))
    return GameRecord(record.info._replace(players=starters + late), tuple(moves)), played_since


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
