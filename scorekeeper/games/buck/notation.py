"""Buck Dice's entries: from what people type to one spelling."""

import re

from scorekeeper.core.contract.engine import ROLL, ROLL_OFF, ROLLED
from scorekeeper.core.dice import read_dice, spell, tokens
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.spelling import is_digits
from scorekeeper.games.buck.throws import DICE, MISS, OUTCOMES

HELP = (
    ("6 2 6", "the roll-off: a die for each player, in seat order"),
    ("345", "a throw"),
    ("miss or 0, +1, +2, little, big", "a throw without its faces"),
)


def read_entries(text: str, rolling_off: bool) -> list[str]:
    named = re.match(r"\s*roll[- ]?off\b", text, re.IGNORECASE)
    if named or rolling_off:
        return [_roll_off(text[named.end() :] if named else text)]
    text = re.sub(r"\b(little|big)[- ]buck\b", r"\1", text, flags=re.IGNORECASE)
    return [_throw(token) for token in tokens(text)]


def _roll_off(text: str) -> str:
    token = "".join(tokens(text))
    if token == ROLL:
        return ROLL
    if not is_digits(token.removeprefix(ROLLED)):
        raise InputError("The roll-off comes first: type one die for each player in seat order, as in 6 2.")
    dice = read_dice(token.removeprefix(ROLLED))
    return f"{ROLL_OFF} {token if token.startswith(ROLLED) else ' '.join(spell(dice))}"


def _throw(token: str) -> str:
    if token == "0":
        return MISS
    if token in OUTCOMES or token == ROLL:
        return token
    if not is_digits(token.removeprefix(ROLLED)):
        raise InputError(
            f"{shown(token)} is not an entry; type three dice such as 345, or miss, +1, +2, little or big."
        )
    read_dice(token.removeprefix(ROLLED), DICE)
    return token


def dice_in(entry: str) -> tuple[int, ...]:
    """The faces in an entry; none for a throw that was given as its outcome."""
    if entry in OUTCOMES:
        return ()
    return read_dice(entry.removeprefix(ROLL_OFF).replace(" ", "").removeprefix(ROLLED))
