"""Two of a player's turns that belong in each other's boxes."""

import re
from collections.abc import Sequence

from scorekeeper.core.contract.engine import State, Step, name_to_play, turns_of
from scorekeeper.core.contract.moves import Move
from scorekeeper.core.errors import InputError
from scorekeeper.play.replay import Replay

SWAP = "swap"
Turn = Sequence[Step[State]]


def swap_target(text: str) -> str | None:
    """What follows the word, if the text asks for a swap."""
    asked = re.fullmatch(rf"{SWAP}\b\s*(?:with\b)?\s*(.*)", text, re.IGNORECASE)
    return asked[1] if asked else None


def turn_in_the_way(replay: Replay, turn: Turn, move: Move) -> Turn | None:
    """The same player's other turn that fills the box which this move is for."""
    turns = _turns_of_player(replay, turn)
    try:
        other = turns[replay.engine.find_turn(replay.engine.box_of(move), name_to_play(turn[0].before), turns)[0]]
    except InputError:  # the box is empty, or the game has none
        return None
    return None if other[0] is turn[0] else other


def advice(replay: Replay, turn: Turn, other: Turn) -> str:
    own, theirs = (replay.engine.in_own_words(replay.engine.box_of(steps[-1].move)).lower() for steps in (turn, other))
    return f"To swap the two, use fix {name_to_play(turn[0].before)}/{own} {SWAP} {theirs}."


def swapped(replay: Replay, turn: Turn, target: str) -> list[tuple[Turn, Move]]:
    """The turn and the one that fills the target box, each with the move that now ends it."""
    name, turns = name_to_play(turn[0].before), _turns_of_player(replay, turn)
    how = f"{SWAP} takes two of a player's filled boxes, as in fix {name}/sixes {SWAP} ones."
    if not target or not replay.game.cards:
        raise InputError(how if replay.game.cards else f"This game has no boxes to {SWAP}; fix each turn.")
    index, rest = replay.engine.find_turn(target, name, turns)
    other = turns[index]
    if rest or other[0] is turn[0] or turn_in_the_way(replay, other, turn[-1].move) is None:
        raise InputError(how)
    changes: list[tuple[Turn, Move]] = []
    for steps, partner in ((turn, other), (other, turn)):
        moves = replay.engine.read_fix(replay.engine.box_of(partner[-1].move), steps)
        if not moves:
            raise InputError(how)
        changes.append((steps, moves[-1]))
    return changes


def _turns_of_player(replay: Replay, turn: Turn) -> list[Turn]:
    return [steps for steps in turns_of(replay.steps) if steps[0].seat == turn[0].seat]
