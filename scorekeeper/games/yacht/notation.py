"""Five-dice moves as people type them."""

import re
from collections import deque
from collections.abc import Iterator, Sequence

from scorekeeper.core.contract.moves import DiceSource, Request, split_source
from scorekeeper.core.dice import Dice, check_count, read_dice, spell, tokens
from scorekeeper.core.english import count
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.spelling import is_digits, tidy, whole_number
from scorekeeper.games.yacht.moves import EXTRA, FINAL, KEEP, NONE, STAND, Final, Keep, Stand, Throw, Write, YachtMove
from scorekeeper.games.yacht.rules.boxes import box_named, find_box
from scorekeeper.games.yacht.rules.variants import DICE

_KEYWORDS = (KEEP, STAND, FINAL, EXTRA, Request.ROLL)
HELP = (
    ("33355 fh", "the final dice and the box: a whole turn"),
    ("12335", "a throw, as all five dice now lie"),
    ("keep 33, keep none", "what is held; the next throw may list only the new dice"),
    ("stand", "the player stopped without throwing again"),
    ("full-house", "write the last throw in this box; also 1s to 6s, 1p, 2p, 3k, 4k, fh, ss, bs, y, c"),
    ("sixes=24", "a score without its dice"),
)


def read_moves(text: str, sheet: Sequence[str], held: Dice, holding: bool) -> Iterator[YachtMove | Request]:
    """`held` is the hold that stands from before this line; `holding`, that no throw has followed it yet."""
    words = deque(words_in(text))
    while words:
        word = words.popleft()
        faces, source = split_source(word)
        if word == Request.ROLL:
            yield Request.ROLL
        elif word == STAND:
            yield Stand()
        elif source is DiceSource.VIRTUAL:
            yield Throw(read_dice(faces, DICE), source)
        elif word == KEEP:
            held = _held(words)
            yield Keep.of(held)
        elif word == FINAL:
            yield Final(_number(words, FINAL))
        elif word == EXTRA:
            raise InputError("extra goes on the same line as its score, as in fours=20 extra=100.")
        elif is_digits(word):
            if held and len(held) + len(word) == DICE and not holding:
                yield Keep.of(held)  # a short throw relies on the hold, so it is put on record
            dice = _all_five(read_dice(word), held)
            yield _write(words, sheet, dice) if words and _names_box(words[0]) else Throw(dice)
        else:
            words.appendleft(word)
            yield _write(words, sheet, ())
        holding = word == KEEP


def words_in(text: str) -> list[str]:
    text = re.sub(r"\b([345])[- ]*(?:of[- ]*)?(?:a[- ]*)?kind", r"\1ofakind", tidy(text))
    text = re.sub(r"\b([12])[- ]*(pairs?)\b", r"\1\2", text)
    text = re.sub(r"\b([0-9]{5})([1-6]?[a-z])", r"\1 \2", text)  # "33355fh" and "333553k"
    text = re.sub(r"(?<!\broll)=", " ", text)
    text = re.sub(r"^([a-z][a-z -]*?|[1-6][a-z]+) ([1-6]{5})$", _dice_first, text)
    text = re.sub(r"(?<=[a-z]) +-$", " 0", text)  # crossed out, as on paper
    return [KEEP if word == "hold" else word for word in tokens(text)]


def _dice_first(match: re.Match[str]) -> str:
    return f"{match[2]} {match[1]}" if box_named(match[1]) else match[0]


def _held(words: deque[str]) -> Dice:
    if not words:
        raise InputError("Say which dice are held, as in keep 33, or keep none.")
    word = words.popleft()
    return () if word == NONE else read_dice(word)


def _all_five(dice: Dice, held: Dice) -> Dice:
    """A throw may list only the dice that were not held."""
    if held and len(held) + len(dice) == DICE:
        return held + dice
    if held and len(dice) != DICE:
        new = count(DICE - len(held), "new die", "new dice")
        raise InputError(f"With {spell(held)} held, type all five dice or the {new}, not {len(dice)}.")
    if len(dice) == 1:
        raise InputError(f"A throw has {DICE} dice, not 1; for the box, type {dice[0]}s.")
    check_count(dice, DICE)
    return dice


def _names_box(word: str) -> bool:
    return word not in _KEYWORDS and split_source(word)[1] is DiceSource.TYPED and not is_digits(word.lstrip("+-"))


def _write(words: deque[str], sheet: Sequence[str], dice: Dice) -> Write:
    label = [words.popleft()]
    while words and _names_box(words[0]):
        label.append(words.popleft())
    box = find_box(" ".join(label), sheet)
    points = _number(words, box) if words and is_digits(words[0].lstrip("+-")) else None
    if words and words[0] == EXTRA:
        words.popleft()
        return Write(box, dice, points, _number(words, EXTRA))
    return Write(box, dice, points)


def _number(words: deque[str], name: str) -> int:
    word = words.popleft() if words else ""
    number = whole_number(word)
    if number is None:
        raise InputError(f"{name} takes a whole number of points, not {shown(word)}.")
    return number
