"""The boxes, and every name that they answer to."""

from collections.abc import Mapping, Sequence

from scorekeeper.core.english import series
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.spelling import misspelled, squeezed

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
ONE_PAIR, TWO_PAIRS = "one-pair", "two-pairs"
THREE_KIND, FOUR_KIND = "three-of-a-kind", "four-of-a-kind"
FULL_HOUSE, SMALL, BIG = "full-house", "small-straight", "big-straight"
YACHT, CHANCE = "yacht", "chance"

# A box's short code, then what else paper sheets call it.
_NAMES = {
    "ones": ("1s", "aces", "ace"),
    "twos": ("2s", "deuces"),
    "threes": ("3s", "treys"),
    "fours": ("4s",),
    "fives": ("5s",),
    "sixes": ("6s",),
    ONE_PAIR: ("1p", "pair", "1 pair"),
    TWO_PAIRS: ("2p", "two pair", "2 pair", "2 pairs"),
    THREE_KIND: ("3k", "3 of a kind", "3 of kind", "3 kind", "three of kind", "three kind", "3oak"),
    FOUR_KIND: ("4k", "4 of a kind", "4 of kind", "4 kind", "four of kind", "four kind", "4oak"),
    FULL_HOUSE: ("fh",),
    SMALL: ("ss", "little straight", "sm straight", "sml straight", "short straight", "low straight"),
    BIG: ("bs", "large straight", "lg straight", "lrg straight", "long straight", "high straight"),
    YACHT: ("y", "yahtzee", "yatzy", "yatzee", "5 of a kind", "five of a kind"),
    CHANCE: ("c", "choice"),
}
ALL = tuple(_NAMES)
LARGE_STRAIGHT = "ls"  # only where a sheet calls it so: on others it could be the little one


_BY_NAME = {squeezed(name): box for box, names in _NAMES.items() for name in (box, *names)}


def box_named(text: str) -> str | None:
    """The box that has exactly this name, whatever its case and punctuation."""
    return _BY_NAME.get(squeezed(text))


def code_of(box: str, label: str) -> str:
    """The shortest way to type a box, on a sheet that gives it this label."""
    return LARGE_STRAIGHT if box == BIG and label.startswith("Large") else _NAMES[box][0]


def find_box(text: str, sheet: Mapping[str, str], offered: Sequence[str] | None = None) -> str:
    """The box that the text names, or is the start of. `sheet` has each box's label; a refusal lists `offered`."""
    key = squeezed(text)
    box = BIG if key == code_of(BIG, sheet.get(BIG, "")) else _BY_NAME.get(key)
    if box is not None and box in sheet:
        return box
    choices = [sheet[box] for box in offered or sheet]
    if box is not None:
        raise InputError(f"These rules have no {box} box; choose from {', '.join(choices)}.")
    names = {name: box for name, box in _BY_NAME.items() if box in sheet}
    # A box's own name outranks a paper label: "sm" is the small straight, and "fi" is fives.
    for candidates in ({squeezed(box): box for box in sheet}, names):
        started = list(dict.fromkeys(box for name, box in candidates.items() if key and name.startswith(key)))
        if len(started) == 1 and not key.isdigit():
            return started[0]
        if len(started) > 1:
            raise InputError(f"{shown(text)} could be {series(map(sheet.get, started), 'or')}; type more of the name.")
    guesses = {name: sheet[box] for name, box in (names | {"house": FULL_HOUSE}).items() if sheet.get(box) in choices}
    guess = misspelled(key, guesses) if len(key) > 2 else None  # two letters are near to too much
    advice = f"did you mean {guesses[guess]}?" if guess else f"choose from {', '.join(choices)}."
    raise InputError(f"There is no box {shown(text)}; {advice}")
