"""The one loop that plays the computer's seats, in any game. Its moves go through the engine like anyone's."""

from collections.abc import Iterable, Sequence
from itertools import count
from operator import gt

from scorekeeper.core.contract.computer import ChosenMove, Level
from scorekeeper.core.contract.engine import State, seat_to_play
from scorekeeper.core.contract.moves import GameMove, Request
from scorekeeper.core.contract.optional_parts import SolverCache
from scorekeeper.core.errors import InputError
from scorekeeper.core.names import seat_called
from scorekeeper.play.record import GameRecord
from scorekeeper.play.replay import Replay

_FRUITLESS_TURNS = 300


def named_computers(levels: Iterable[Level], people: Sequence[str]) -> dict[str, Level]:
    """A name for each seat, which none of the people has."""
    seats: dict[str, Level] = {}
    for level in levels:
        names = (f"Computer ({level})" if number == 1 else f"Computer {number} ({level})" for number in count(1))
        seats[next(name for name in names if seat_called(name, (*people, *seats)) is None)] = level
    return seats


def is_to_move(replay: Replay) -> bool:
    """Whether the next move is the computer's. It may still need someone to throw for it."""
    return (
        bool(replay.info.computers)
        and not replay.over
        and all(map(replay.info.level_of, replay.engine.throwers(replay.state)))
    )


def _choice(replay: Replay, state: State, cache: SolverCache) -> ChosenMove:
    level, strategist = replay.info.level_of(replay.engine.throwers(state)[0]), replay.game.strategist
    if level is None or strategist is None:
        raise InputError(f"{state.names[seat_to_play(state)]} is not the computer.")
    return strategist().choose(replay.info.rules, state, level, cache)


def play_on(replay: Replay, cache: SolverCache) -> None:
    """Until a person has to act, or for one round. A round that takes nobody to a new high is played past.

    So a game that gets nowhere is found out ahead, before anyone has watched it or it has been saved.
    """
    began, highs = replay.state.turn, [0] * len(replay.state.totals)
    for step in replay.steps:
        if step.move.in_turn:
            highs[step.seat] = max(highs[step.seat], step.after.totals[step.seat])
    while is_to_move(replay):
        turns = replay.state.turn - began
        if turns >= len(highs) and any(map(gt, replay.state.totals, highs)):
            return
        if turns >= _FRUITLESS_TURNS:
            raise InputError(
                f"The computer has stopped: under these rules, {_FRUITLESS_TURNS} more turns would bring nobody nearer "
                "the end. Change the rules, or abandon the game."
            )
        move = _choice(replay, replay.state, cache).move
        if not replay.is_automatic(replay.state, move):
            return
        replay.play([move])
        replay.undone.clear()


def coming_moves(game: Replay | GameRecord, cache: SolverCache) -> list[GameMove]:
    """The moves that `play_on` would make. Given a record, this can run in another process."""
    replay = game.copy() if isinstance(game, Replay) else Replay.of(game)
    made = len(replay.steps)
    play_on(replay, cache)
    return [step.move for step in replay.steps[made:] if isinstance(step.move, GameMove)]


def last_choice(record: GameRecord, cache: SolverCache) -> list[str]:
    """Why the computer did what it last had a choice about, in its latest turn."""
    replay = Replay.of(record)
    for step in reversed(replay.turn(replay.steps[-1].before.turn)):
        move, why = _choice(replay, step.before, cache)
        threw = isinstance(step.move, GameMove) and step.move.dice_source() is not None
        if why and move != (Request.ROLL if threw else step.move):
            why = "It would choose otherwise now. Since then, play to win has been worked out or the game corrected."
        if why:
            return [f"{step.before.names[step.seat]}: {why}"]
    return ["The computer has had no choice to make in that turn."]
