"""Undo and redo, and the log of every correction."""

from collections.abc import Iterable, Sequence

from scorekeeper.core import limits
from scorekeeper.core.contract.moves import Move, SeatMove
from scorekeeper.core.errors import InputError
from scorekeeper.core.options import CORRECTIONS
from scorekeeper.core.rulings import TableRule
from scorekeeper.play.record import Action, Correction, GameInfo, Patch, count_joins, named_joins
from scorekeeper.play.replay import Replay
from scorekeeper.play.stored_moves import table_move


def allowed(info: GameInfo) -> bool:
    return not info.virtual and info.rules.word(CORRECTIONS.name) == "on"


def check_allowed(replay: Replay) -> None:
    if not allowed(replay.info):
        why = "has virtual dice" if replay.info.virtual else "is played with corrections=off"
        raise replay.engine.book.refusal(TableRule.CORRECTIONS, f"This game {why}, so no entry can be undone or fixed.")


def log(replay: Replay, correction: Correction) -> None:
    if len(replay.corrections) >= limits.ENTRIES:
        raise InputError(f"A game takes at most {limits.ENTRIES:,} corrections.")
    replay.corrections.append(correction)
    # The correction may have taken a late player's seat away, and their hint goes with it.
    seated = frozenset(seat for seat in replay.info.hinted if seat < len(replay.info.players))
    replay.info = replay.info._replace(hinted=seated)


def fix_to_undo(replay: Replay) -> Patch | None:
    """The fix that was made after the last entry, if there was one."""
    return replay.fixes[-1] if replay.fixes and replay.fixes[-1].total == len(replay.steps) else None


def undo(replay: Replay) -> None:
    check_allowed(replay)
    if fix_to_undo(replay):
        replay.undone.append(_apply_patch(replay, replay.fixes.pop(), Action.UNDO))
        return
    if not replay.steps:
        raise InputError("There is nothing to undo.")
    last = replay.steps[-1]
    replay.rewind(len(replay.steps) - 1)
    replay.undone.append(last.move)
    log(replay, Correction(Action.UNDO, last.before.turn, str(last.move), ""))


def redo(replay: Replay) -> None:
    check_allowed(replay)
    if not replay.undone:
        raise InputError("There is nothing to redo.")
    undone, turn = replay.undone.pop(), replay.state.turn
    if isinstance(undone, Patch):
        replay.fixes.append(_apply_patch(replay, undone, Action.REDO))
    else:
        replay.apply(undone)
        log(replay, Correction(Action.REDO, turn, "", str(undone)))


def patch_between(turn: int, now: Sequence[Move], then: Sequence[Move]) -> Patch:
    """What turns the moves as they are now into those as they were then."""
    shortest = min(len(now), len(then))
    start = same_ending = 0
    while start < shortest and now[start] == then[start]:
        start += 1
    while start + same_ending < shortest and now[-1 - same_ending] == then[-1 - same_ending]:
        same_ending += 1
    return Patch(turn, len(now), start, len(now) - start - same_ending, tuple(then[start : len(then) - same_ending]))


def _apply_patch(replay: Replay, patch: Patch, action: Action) -> Patch:
    """Returns the patch that takes this one back."""
    was = replay.record.moves
    if patch.total != len(was) or patch.start + patch.length > len(was):
        raise InputError(f"The fix to turn {patch.turn} no longer matches the game; make it again with fix.")
    moves = (*was[: patch.start], *patch.moves, *was[patch.start + patch.length :])
    if count_joins(moves) == count_joins(was):
        moves = named_joins(moves, replay.info.players)  # someone may have been renamed since
    turns_were = {turn: _turn_spelled(replay, turn) for turn in _turns_changed(replay, patch)}
    replay.rewind(patch.start)
    replay.apply_all(moves[patch.start :])
    for turn, turn_was in turns_were.items():
        log(replay, Correction(action, turn, turn_was, _turn_spelled(replay, turn)))
    return patch_between(patch.turn, moves, was)


def _turns_changed(replay: Replay, patch: Patch) -> list[int]:
    """The turn that was fixed, and after a swap, which changes two moves and adds none, its partner."""
    steps = replay.steps[patch.start : patch.start + patch.length]
    changed = [step for step, move in zip(steps, patch.moves, strict=False) if step.move != move]
    is_swap = patch.length == len(patch.moves) and len(changed) == 2 and all(step.move.in_turn for step in changed)
    return [patch.turn, *(step.before.turn for step in changed if is_swap)]


def _turn_spelled(replay: Replay, turn: int) -> str:
    return spelled(replay.steps[index].move for index in replay.indexes_of(turn))


def spelled(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def describe(correction: Correction, replay: Replay) -> str:
    was, now = _spoken(correction.was, replay), _spoken(correction.now, replay)
    where = f"Turn {correction.turn}" if correction.turn else replay.game.prelude.capitalize()
    match correction.action:
        case Action.EDIT:
            return f"Changed {correction.was} to {correction.now}."
        case Action.FIX:
            return f"{where}: fixed {was} to {now}."
        case Action.DROP:
            return f"{where}: dropped {was}, which could not stand."
        case Action.UNDO:
            return f"{where}: undid the fix, from {was} back to {now}." if now else f"{where}: undid {was}."
        case Action.REDO:
            return f"{where}: redid the fix, from {was} to {now}." if was else f"{where}: redid {now}."


def _spoken(entries: str, replay: Replay) -> str:
    move, players = table_move(entries), replay.info.players
    if isinstance(move, SeatMove) and move.seat < len(players):
        return move.spoken(players)
    return entries if move else replay.engine.in_own_words(entries)
