"""One line of entries, as the table and records share it."""

from scorekeeper.core import limits
from scorekeeper.core.contract.moves import Abandon, Leave
from scorekeeper.core.errors import InputError
from scorekeeper.core.names import name_key, seat_of
from scorekeeper.core.quoting import unquoted
from scorekeeper.core.spelling import whole_number
from scorekeeper.play import corrections
from scorekeeper.play.record import Action
from scorekeeper.play.replay import Replay

COMMANDS = (*Action, Leave.WORD, Abandon.WORD)


def command_in(text: str) -> tuple[str, str]:
    """A line's first word in lower case, and the rest of it."""
    word, *rest = text.split(None, 1) or [""]
    return word.lower(), "".join(rest).strip()


def check_length(text: str) -> None:
    if len(text) > limits.LINE_LENGTH:
        raise InputError(f"That line is too long; a line takes at most {limits.LINE_LENGTH:,} characters.")


def enter(replay: Replay, text: str, written: bool = False) -> None:
    word, rest = command_in(text)
    if word in (Action.UNDO, Action.REDO, Abandon.WORD) and rest:
        raise InputError(f"{word} stands alone on its line.")
    match word:
        case Action.UNDO:
            return corrections.undo(replay)
        case Action.REDO:
            return corrections.redo(replay)
        case Action.FIX:
            turn, entries = command_in(rest)
            number = whole_number(turn)
            if number is None:
                raise InputError("Say which turn to fix and what it should be, as in fix 3 followed by its entries.")
            return corrections.fix(replay, number, entries)
        case Leave.WORD:
            replay.apply(Leave(_leaver(replay.info.players, rest, written)))
        case Abandon.WORD:
            replay.apply(Abandon())
        case _:
            replay.play(text, written)
    return replay.undone.clear()


def _leaver(players: tuple[str, ...], name: str, written: bool) -> int:
    if not name:
        raise InputError(f"Say who is leaving, as in leave {players[-1]}.")
    as_typed = not written and name_key(name) in map(name_key, players)
    return seat_of(name if as_typed else unquoted(name), players)
