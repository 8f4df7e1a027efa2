"""Undo, redo and fix. Each leaves a note of what it changed."""

from collections.abc import Sequence
from typing import Any

from scorekeeper.core import limits
from scorekeeper.core.contract.engine import Step
from scorekeeper.core.english import count
from scorekeeper.core.errors import InputError
from scorekeeper.core.options import CORRECTIONS
from scorekeeper.play.record import Correction
from scorekeeper.play.replay import Replay

ACTIONS = UNDO, REDO, FIX = ("undo", "redo", "fix")


def allowed(match: Replay) -> bool:
    return not match.game.virtual and match.game.rules.word(CORRECTIONS.name) == "on"


def _check_allowed(match: Replay) -> None:
    if not allowed(match):
        why = "has virtual dice" if match.game.virtual else "is played with corrections=off"
        raise match.engine.book.refusal("corrections", f"This game {why}, so no entry can be undone or fixed.")
    if len(match.game.corrections) >= limits.ENTRIES:
        raise InputError(f"A game takes at most {limits.ENTRIES:,} corrections.")


def _noted(match: Replay, correction: Correction, undone: tuple[str, ...]) -> Replay:
    return match._replace(game=match.game._replace(corrections=(*match.game.corrections, correction), undone=undone))


def undo(match: Replay) -> Replay:
    _check_allowed(match)
    if not match.steps:
        raise InputError("There is nothing to undo.")
    last = match.steps[-1]
    note = Correction(UNDO, last.before.turn, last.entry, "")
    return _noted(match.until(len(match.steps) - 1), note, (*match.game.undone, last.entry))


def redo(match: Replay) -> Replay:
    _check_allowed(match)
    if not match.game.undone:
        raise InputError("There is nothing to redo.")
    *undone, entry = match.game.undone
    return _noted(match.then([entry]), Correction(REDO, match.state.turn, "", entry), tuple(undone))


def fix(match: Replay, turn: int, text: str) -> Replay:
    """Replace one turn. Every later entry must still be legal, and still be the same player's in the same turn."""
    _check_allowed(match)
    own = [index for index, step in enumerate(match.steps) if step.in_turn and step.before.turn == turn]
    if not own:
        last = max((step.before.turn for step in match.steps if step.in_turn), default=0)
        raise InputError(f"There is no turn {turn}; this game has {count(last, 'turn')}, counted from 1.")
    # Someone who left during the turn has left before its replacement, unless that ended the turn.
    during = [step.entry for step in match.steps[own[0] : own[-1]] if not step.in_turn]
    before = match.until(own[0]).then(during)
    fixed = before.play(text)
    now = " ".join(fixed.game.entries[len(before.steps) :])
    later = match.steps[own[-1] + 1 :]
    for index, step in enumerate(later):
        try:
            _check_same_place(fixed, step)
            fixed = fixed.then([step.entry])
        except InputError as error:
            raise InputError(f"{_misfit(match, later[index:])} {error} Nothing was changed.") from error
    return _noted(fixed, Correction(FIX, turn, " ".join(match.steps[index].entry for index in own), now), ())


def _check_same_place(fixed: Replay, step: Step[Any]) -> None:
    fixed.check_open(fixed.steps)
    state = fixed.state
    if step.in_turn and (state.turn, state.seat) != (step.before.turn, step.before.seat):
        name = state.names[state.seat or 0]
        unfinished = state.turn < step.before.turn
        raise InputError(
            f"{name}'s turn {state.turn} would not be over." if unfinished else f"It would be {name}'s turn."
        )


def _misfit(match: Replay, steps: Sequence[Step[Any]]) -> str:
    first, last = steps[0].before, steps[-1].before.turn
    entries = " ".join(match.spoken(step.entry) for step in steps if step.before.turn == first.turn)
    rest = f", so turns {first.turn} to {last} could not be replayed" if last > first.turn else ""
    return f"Turn {first.turn} ({first.names[first.seat or 0]}: {entries}) would no longer fit{rest}."


def describe(match: Replay, correction: Correction) -> str:
    was, now = match.spoken(correction.was), match.spoken(correction.now)
    where = f"Turn {correction.turn}" if correction.turn else "Roll-off"
    what = {UNDO: f"undid {was}", REDO: f"redid {now}", FIX: f"fixed {was} to {now}"}[correction.action]
    return f"{where}: {what}."
