"""Buck Dice's moves, read from what people type and from the spelling that is stored."""

import re
from dataclasses import dataclass
from functools import lru_cache

from scorekeeper.core.contract.moves import DiceSource, GameMove, Request, split_source
from scorekeeper.core.dice import Dice, read_dice, spell, tokens
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.spelling import is_digits
from scorekeeper.games.buck.rules import ROLL_OFF
from scorekeeper.games.buck.throws import Hit, ThrowRules, hit_of

HELP = (
    ("6 2 6", "the roll-off: a die for each player, in seat order"),
    ("345", "a throw"),
    ("miss or 0, +1, +2, little, big", "a throw without its faces"),
    ("fix roll-off DICE", "correct the roll-off"),
)
_CALLS = {"0": Hit.MISS, **{hit.value: hit for hit in Hit}}


@dataclass(frozen=True)
class RollOff(GameMove):
    """One throw of the roll-off."""

    dice: Dice  # one for each seat that contests it
    source: DiceSource = DiceSource.TYPED
    in_turn = False

    def __str__(self) -> str:
        faces = self.source.spell(self.dice) if self.source is DiceSource.VIRTUAL else " ".join(spell(self.dice))
        return f"{ROLL_OFF} {faces}"

    def dice_source(self) -> DiceSource:
        return self.source


@dataclass(frozen=True)
class BuckThrow(GameMove):
    """A throw, by its faces."""

    dice: Dice
    source: DiceSource = DiceSource.TYPED

    def __str__(self) -> str:
        return self.source.spell(self.dice)

    def dice_source(self) -> DiceSource:
        return self.source


@dataclass(frozen=True)
class Call(GameMove):
    """A throw that was given without its faces."""

    hit: Hit

    def __str__(self) -> str:
        return self.hit.value

    def dice_source(self) -> DiceSource:
        return DiceSource.TYPED


BuckMove = RollOff | BuckThrow | Call


def hit_in(throw: BuckThrow | Call, point: int) -> Hit:
    return throw.hit if isinstance(throw, Call) else hit_of(throw.dice, point)


def check_throw(throw: BuckThrow | Call, total: int, throws: ThrowRules) -> None:
    if isinstance(throw, Call):
        throws.check_call(throw.hit, total)
    else:
        throws.check_dice(throw.dice, total)


def faces_in(move: BuckMove) -> Dice:
    return () if isinstance(move, Call) else move.dice


def read_moves(text: str, rolling_off: bool) -> list[BuckMove | Request]:
    named = re.match(r"\s*roll[- ]?off\b", text, re.IGNORECASE)
    if named or rolling_off:
        token = "".join(tokens(text[named.end() :] if named else text))
        return [Request.ROLL if token == Request.ROLL else _roll_off(token)]
    text = re.sub(r"\b(little|big)[- ]buck\b", r"\1", text, flags=re.IGNORECASE)
    return [Request.ROLL if token == Request.ROLL else _throw(token) for token in tokens(text)]


@lru_cache(maxsize=1024)
def parse_move(entry: str) -> BuckMove:
    if entry.startswith(ROLL_OFF):
        return _roll_off(entry.removeprefix(ROLL_OFF).replace(" ", ""))
    return _throw(entry)


def _roll_off(token: str) -> RollOff:
    faces, source = split_source(token)
    if not is_digits(faces):
        raise InputError("The roll-off comes first: type one die for each player in seat order, as in 6 2.")
    return RollOff(read_dice(faces), source)


def _throw(token: str) -> BuckThrow | Call:
    if token in _CALLS:
        return Call(_CALLS[token])
    faces, source = split_source(token)
    if not is_digits(faces):
        raise InputError(
            f"{shown(token)} is not an entry; type three dice such as 345, or miss, +1, +2, little or big."
        )
    return BuckThrow(read_dice(faces), source)
