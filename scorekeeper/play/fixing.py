"""Replacing one turn, and replaying what came after it."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress

from scorekeeper.core.contract.engine import State, Step, name_to_play, runs_of
from scorekeeper.core.contract.moves import Aside, GameMove, HandTo, Request
from scorekeeper.core.errors import InputError
from scorekeeper.core.rulings import IllegalEntry
from scorekeeper.play import corrections, swapping
from scorekeeper.play.addresses import Address
from scorekeeper.play.record import Action, Correction
from scorekeeper.play.replay import Replay

FORCE = "--force"


class Misfit(InputError):
    """The fix is good in itself, and later turns do not fit it. Forcing it is the way on."""

    def __init__(self, why: str) -> None:
        way_on = f"With {FORCE}, later turns stay with whoever threw them, and any that cannot stand are dropped."
        super().__init__(f"{why} Nothing was changed. {way_on}")
        self.why = why


def fix(replay: Replay, address: Address, text: str, force: bool) -> None:
    """Unless it is forced, every later move must still be legal, and still be the same player's in the same turn."""
    steps, own = replay.steps.copy(), replay.indexes_of(address.turn)
    old, inside = [steps[index] for index in own], set(own)
    if (target := swapping.swap_target(text)) is not None:
        _swap(replay, old, target)
        return
    whole = replay.copy()
    # Whatever happened in the middle of the turn, such as someone leaving, comes before its replacement.
    during = [steps[index] for index in range(own[0], own[-1]) if index not in inside]
    replay.rewind(own[0])
    replayer = (_ForcedReplayer if force else _StrictReplayer)(replay, _retyped(steps))
    replayer.follow(during)
    if address.turn:
        replay.hand_to(old[0].seat)
    begun = len(replay.steps)
    _replace(replay, address, old, text, whole, force)
    was, now = (corrections.spelled(step.move for step in turn) for turn in (old, replay.steps[begun:]))
    replayer.follow(steps[own[-1] + 1 :], after_turn=replay.steps[-1].before.turn if address.turn else None)
    replay.undone.clear()
    replay.fixes.append(corrections.patch_between(address.turn, replay.record.moves, [step.move for step in steps]))
    for correction in (Correction(Action.FIX, address.turn, was, now), *replayer.dropped):
        corrections.log(replay, correction)


def _swap(replay: Replay, turn: Sequence[Step[State]], target: str) -> None:
    """Each turn keeps its dice or its bare score. A swap drops nothing, so it cannot be forced."""
    steps, changes = replay.steps.copy(), swapping.swapped(replay, turn, target)
    changed, starts = steps.copy(), []
    for own, move in changes:
        starts.append(at := replay.indexes_of(own[0].before.turn)[-1])
        changed[at] = steps[at]._replace(move=move)
    replay.rewind(min(starts))
    try:
        _StrictReplayer(replay, _retyped(steps)).follow(changed[min(starts) :])
    except Misfit as misfit:
        raise InputError(f"Those boxes cannot be swapped. {misfit.why} Nothing was changed.") from misfit
    replay.undone.clear()
    was_moves = [step.move for step in steps]
    replay.fixes.append(corrections.patch_between(turn[0].before.turn, replay.record.moves, was_moves))
    for own, move in changes:
        *throws, last = (step.move for step in own)
        was, now = corrections.spelled([*throws, last]), corrections.spelled([*throws, move])
        corrections.log(replay, Correction(Action.FIX, own[0].before.turn, was, now))


def _replace(
    replay: Replay, address: Address, old: Sequence[Step[State]], text: str, whole: Replay, force: bool
) -> None:
    """`whole` is the game as it stood before the fix."""
    if not text:
        raise InputError(f"Say what it should be; it now reads {_in_words(replay, old)}.")
    moves = replay.engine.read_fix(text, old) if address.named else None
    if address.turn:
        _play_turn(replay, moves or replay.read(text), old, whole, force)
    else:
        for move in moves or replay.read(f"{replay.game.prelude} {text}"):
            replay.play([move])


def _play_turn(
    replay: Replay, moves: Sequence[GameMove | Request], old: Sequence[Step[State]], whole: Replay, force: bool
) -> None:
    """If another of the player's turns fills the box, the refusal says how to swap them."""
    other = swapping.turn_in_the_way(whole, old, moves[-1]) if isinstance(moves[-1], GameMove) else None
    if other is None:
        replay.play(moves)
        return
    advice = swapping.advice(whole, old, other)
    try:
        replay.play(moves)
    except IllegalEntry as error:
        raise IllegalEntry(error.ruling._replace(reason=f"{error.ruling.reason} {advice}")) from error
    if not force:
        raise Misfit(f"{_misfit(replay, other)} It already fills that box. {advice}")


def _retyped(steps: Sequence[Step[State]]) -> set[int]:
    """The ids of the Asides that a later one has replaced. They no longer count, so they need not fit."""
    asides = [step for step in steps if isinstance(step.move, Aside)]
    latest = {(type(step.move), step.move.seat): step for step in steps if isinstance(step.move, Aside)}
    return set(map(id, asides)) - set(map(id, latest.values()))


class _StrictReplayer:
    """Makes later moves again, and refuses as soon as one does not fit."""

    def __init__(self, replay: Replay, retyped: Collection[int] = ()) -> None:
        self._replay, self._retyped = replay, retyped
        self._was_turn: dict[int, int | None] = {}  # for each turn made so far, its number before the fix
        self.dropped: list[Correction] = []

    def follow(self, steps: Sequence[Step[State]], after_turn: int | None = None) -> None:
        if after_turn is not None:
            self._was_turn[after_turn] = None
        for index, step in enumerate(steps):
            try:
                if step.move.in_turn:
                    self._check_same_place(step)
                if isinstance(step.move, HandTo):
                    self._replay.hand_to(step.move.seat)  # a needless one would not come back from a record
                else:
                    self._replay.apply(step.move)
            except InputError as error:
                if id(step) not in self._retyped:
                    raise Misfit(f"{_misfit(self._replay, steps[index:])} {error}") from error

    def _check_same_place(self, step: Step[State]) -> None:
        self._replay.check_open()
        state = self._replay.state
        self._replay.engine.check_under_way(state)
        if self._was_turn.setdefault(state.turn, step.before.turn) != step.before.turn:
            raise InputError(f"{name_to_play(state)}'s turn {state.turn} would not be over.")
        if state.seat != step.seat:
            raise InputError(f"It would be {name_to_play(state)}'s turn.")


class _ForcedReplayer:
    """Makes later moves again, each for whoever made it, and drops those that cannot stand."""

    def __init__(self, replay: Replay, retyped: Collection[int] = ()) -> None:
        self._replay, self._retyped = replay, retyped
        self.dropped: list[Correction] = []

    def follow(self, steps: Sequence[Step[State]], after_turn: int | None = None) -> None:
        for run in runs_of(steps):
            first = run[0]
            if first.move.in_turn:
                self._follow_turn(run)
            elif isinstance(first.move, HandTo):
                with suppress(InputError):  # it scored nothing, and each turn finds its own player
                    self._replay.hand_to(first.move.seat)
            else:
                try:
                    self._replay.apply(first.move)
                except InputError:
                    if id(first) not in self._retyped:
                        self._drop(first.before.turn, first.move.spoken(first.after.names))

    def _follow_turn(self, run: Sequence[Step[State]]) -> None:
        """A turn that now ends sooner keeps its first throws. One that cannot be ended is dropped whole."""
        replay, before, made = self._replay, len(self._replay.steps), 0
        try:
            replay.hand_to(run[0].seat)
            turn = replay.state.turn
            while made < len(run) and not replay.over and replay.state.turn == turn:
                replay.apply(run[made].move)
                made += 1
        except InputError:
            replay.rewind(before)
            made = 0
        if made < len(run):
            moves = corrections.spelled(step.move for step in run[made:])
            self._drop(run[0].before.turn, f"{name_to_play(run[0].before)}'s {moves}")

    def _drop(self, turn: int, what: str) -> None:
        self.dropped.append(Correction(Action.DROP, turn, what, ""))


def _in_words(replay: Replay, steps: Iterable[Step[State]]) -> str:
    spoken = ((step.move, step.move.spoken(step.after.names)) for step in steps)
    return " ".join(replay.engine.in_own_words(text) if move.in_turn else text for move, text in spoken)


def _misfit(replay: Replay, steps: Sequence[Step[State]]) -> str:
    first = steps[0]
    if isinstance(first.move, Aside):
        return f"{first.move.spoken(first.after.names)} would no longer fit."
    turn, last = first.before.turn, steps[-1].before.turn
    own = (step for step in steps if step.before.turn == turn and (step is first or step.move.in_turn))
    entries = _in_words(replay, own)
    rest = f", so turns {turn} to {last} could not be replayed" if last > turn else ""
    return f"Turn {turn} ({name_to_play(first.before)}: {entries}) would no longer fit{rest}."
