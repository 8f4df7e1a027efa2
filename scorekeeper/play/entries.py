"""One line of the entry grammar, as the table and records share it."""

from scorekeeper.core import limits
from scorekeeper.core.contract.engine import ABANDON, LEAVE
from scorekeeper.core.errors import InputError
from scorekeeper.core.names import name_key, seat_of
from scorekeeper.core.quoting import unquoted
from scorekeeper.core.spelling import whole_number
from scorekeeper.play import corrections
from scorekeeper.play.corrections import FIX, REDO, UNDO
from scorekeeper.play.replay import Replay

COMMANDS = (UNDO, REDO, FIX, LEAVE, ABANDON)


def command_in(text: str) -> tuple[str, str]:
    """A line's first word in lower case, and the rest of it."""
    word, *rest = text.split(None, 1) or [""]
    return word.lower(), "".join(rest).strip()


def check_length(text: str) -> None:
    if len(text) > limits.LINE_LENGTH:
        raise InputError(f"That line is too long; a line takes at most {limits.LINE_LENGTH:,} characters.")


def enter(match: Replay, text: str, written: bool = False) -> Replay:
    check_length(text)
    word, rest = command_in(text)
    if word == FIX:
        turn, entries = command_in(rest)
        number = whole_number(turn)
        if number is None:
            raise InputError("Say which turn to fix and what it should be, as in fix 3 followed by its entries.")
        return corrections.fix(match, number, entries)
    if word in (UNDO, REDO, ABANDON) and rest:
        raise InputError(f"{word} stands alone on its line.")
    if word == UNDO:
        return corrections.undo(match)
    if word == REDO:
        return corrections.redo(match)
    if word == LEAVE:
        match = match.then([f"{LEAVE} {_leaver(match, rest, written) + 1}"])
    else:
        match = match.then([ABANDON]) if word == ABANDON else match.play(text, written)
    return match._replace(game=match.game._replace(undone=())) if match.game.undone else match


def _leaver(match: Replay, name: str, written: bool) -> int:
    if not name:
        raise InputError(f"Say who is leaving, as in leave {match.game.players[-1]}.")
    as_typed = not written and name_key(name) in map(name_key, match.game.players)
    return seat_of(name if as_typed else unquoted(name), match.game.players)
