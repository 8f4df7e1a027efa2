"""Undo, redo and fix. Each leaves a note of what it changed."""

from collections.abc import Iterable, Sequence

from scorekeeper.core import limits
from scorekeeper.core.contract.engine import State, Step, name_to_play
from scorekeeper.core.contract.moves import Move
from scorekeeper.core.english import count
from scorekeeper.core.errors import InputError
from scorekeeper.core.options import CORRECTIONS
from scorekeeper.core.rulings import TableRule
from scorekeeper.play.record import Action, Correction, GameInfo
from scorekeeper.play.replay import Replay
from scorekeeper.play.stored_moves import table_move


def allowed(info: GameInfo) -> bool:
    return not info.virtual and info.rules.word(CORRECTIONS.name) == "on"


def _check_allowed(replay: Replay) -> None:
    if not allowed(replay.info):
        why = "has virtual dice" if replay.info.virtual else "is played with corrections=off"
        raise replay.engine.book.refusal(TableRule.CORRECTIONS, f"This game {why}, so no entry can be undone or fixed.")
    if len(replay.corrections) >= limits.ENTRIES:
        raise InputError(f"A game takes at most {limits.ENTRIES:,} corrections.")


def undo(replay: Replay) -> None:
    _check_allowed(replay)
    if not replay.steps:
        raise InputError("There is nothing to undo.")
    last = replay.steps[-1]
    replay.rewind(len(replay.steps) - 1)
    replay.undone.append(last.move)
    replay.corrections.append(Correction(Action.UNDO, last.before.turn, str(last.move), ""))


def redo(replay: Replay) -> None:
    _check_allowed(replay)
    if not replay.undone:
        raise InputError("There is nothing to redo.")
    move, turn = replay.undone.pop(), replay.state.turn
    if not isinstance(move, Move):
        raise InputError("There is nothing to redo.")
    replay.apply(move)
    replay.corrections.append(Correction(Action.REDO, turn, "", str(move)))


def fix(replay: Replay, turn: int, text: str) -> None:
    """Replace one turn. Every later entry must still be legal, and still be the same player's in the same turn."""
    _check_allowed(replay)
    steps = replay.steps.copy()
    own = [index for index, step in enumerate(steps) if step.move.in_turn and step.before.turn == turn]
    if not own:
        last = max((step.before.turn for step in steps if step.move.in_turn), default=0)
        raise InputError(f"There is no turn {turn}; this game has {count(last, 'turn')}, counted from 1.")
    # Someone who left during the turn has left before its replacement, unless that ended the turn.
    replay.rewind(own[0])
    replay.apply_all(step.move for step in steps[own[0] : own[-1]] if not step.move.in_turn)
    kept = len(replay.steps)
    replay.play(text)
    now = _spelled(replay.steps[kept:])
    later = steps[own[-1] + 1 :]
    for index, step in enumerate(later):
        try:
            _check_same_place(replay, step)
            replay.apply(step.move)
        except InputError as error:
            raise InputError(f"{_misfit(later[index:])} {error} Nothing was changed.") from error
    replay.undone.clear()
    replay.corrections.append(Correction(Action.FIX, turn, _spelled(steps[index] for index in own), now))


def _spelled(steps: Iterable[Step[State]]) -> str:
    return " ".join(str(step.move) for step in steps)


def _check_same_place(fixed: Replay, step: Step[State]) -> None:
    fixed.check_open()
    state = fixed.state
    if step.move.in_turn and (state.turn, state.seat) != (step.before.turn, step.before.seat):
        if state.turn < step.before.turn:
            raise InputError(f"{name_to_play(state)}'s turn {state.turn} would not be over.")
        raise InputError(f"It would be {name_to_play(state)}'s turn.")


def _misfit(steps: Sequence[Step[State]]) -> str:
    first, last = steps[0].before, steps[-1].before.turn
    entries = " ".join(step.move.spoken(first.names) for step in steps if step.before.turn == first.turn)
    rest = f", so turns {first.turn} to {last} could not be replayed" if last > first.turn else ""
    return f"Turn {first.turn} ({name_to_play(first)}: {entries}) would no longer fit{rest}."


def describe(correction: Correction, players: Sequence[str]) -> str:
    was, now = _spoken(correction.was, players), _spoken(correction.now, players)
    where = f"Turn {correction.turn}" if correction.turn else "Roll-off"
    what = {Action.UNDO: f"undid {was}", Action.REDO: f"redid {now}", Action.FIX: f"fixed {was} to {now}"}
    return f"{where}: {what[correction.action]}."


def _spoken(entries: str, players: Sequence[str]) -> str:
    move = table_move(entries, len(players))
    return move.spoken(players) if move else entries
