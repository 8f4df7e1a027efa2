"""Five-dice moves as people type them."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from scorekeeper.core.contract.engine import seat_to_play
from scorekeeper.core.contract.moves import DiceSource, Request, split_source
from scorekeeper.core.dice import Dice, check_count, read_dice, spaced, tokens
from scorekeeper.core.english import count
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.spelling import is_digits, squeezed, tidy, whole_number, without_thousands
from scorekeeper.games.yacht.moves import (
    EXTRA,
    FINAL,
    KEEP,
    NONE,
    STAND,
    CardExtra,
    Final,
    Keep,
    Stand,
    Throw,
    Write,
    YachtMove,
)
from scorekeeper.games.yacht.rules.boxes import LARGE_STRAIGHT, box_named, find_box
from scorekeeper.games.yacht.rules.scoring import Card, Scoring
from scorekeeper.games.yacht.rules.variants import DICE
from scorekeeper.games.yacht.state import Hand, YachtState

_CARD_EXTRA = r"\b(?:yahtzee|yatzy|yacht)[- ]bonus\b"  # what a paper card calls it
_KEYWORDS = (KEEP, STAND, FINAL, EXTRA, Request.ROLL)
EXAMPLE = "18 sixes"
HELP = (
    ("full house", "a box that always pays the same"),
    ("scratch yacht", "a 0 in that box"),
    ("33355 fh", "the dice and the box, added up for you. Short names are on the sheet"),
    ("12335", "a throw, as all five dice now lie; then name its box"),
    ("keep 33, keep none", "what is held; the next throw may list only the new dice"),
    ("stand", "the player stopped without throwing again"),
    ("1s to 6s, 1p, 2p, 3k, 4k, fh, ss, bs or ls, y, c", "the short names of the boxes"),
    ("sixes=24", "the same as 24 sixes"),
    ("NAME: 1s=3 2s=6 ...", "a paper card, down one player's column"),
    ("NAME: extra=200", "that card's one figure for further five alike: its Yahtzee bonus"),
    ("fix NAME/BOX ENTRIES", "change a box: another score, other dice, or another box for the same dice"),
    ("fix NAME/BOX swap BOX", "two filled boxes change places; NAME/BOX names a turn in any fix"),
    ("fix NAME/total 290", "change a total that was entered without its boxes"),
)


def read_moves(text: str, scoring: Scoring, card: Card, hand: Hand) -> Iterator[YachtMove | Request]:
    words, held, holding = deque(words_in(text)), hand.held, hand.holding

    def box_for(label: str, dice: Dice) -> str:
        box = box_named(label)
        if box is not None and box in scoring.labels:
            return box
        check_not_worked_out(label, scoring)
        return find_box(label, scoring.labels, scoring.legal(dice or hand.dice, card))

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
            raise InputError("extra follows its score, as in fours=20 extra=100, or a whole card, as in extra 200.")
        elif is_digits(word) and len(word) < DICE - 1 and not held:
            if not (words and _names_box(words[0])):
                raise InputError(f"Say which box the {word} goes in, as in {EXAMPLE}; or type all five dice.")
            yield Write(box_for(_label(words), ()), points=int(word))
        elif is_digits(word):
            if words and len(word) <= 2 and (word.strip("123456") or len(held) + len(word) != DICE):
                raise InputError(f"With dice held, {word} would be the new dice. Type a score as in sixes=18.")
            if held and len(held) + len(word) == DICE and not holding:
                yield Keep.of(held)  # a short throw relies on the hold, so it is put on record
            dice = _all_five(read_dice(word), held)
            yield _write(words, box_for, dice) if words and _names_box(words[0]) else Throw(dice)
        else:
            words.appendleft(word)
            yield _write(words, box_for, ())
        holding = word == KEEP


def with_fixed_scores(moves: Iterable[YachtMove | Request], scoring: Scoring, hand: Hand) -> list[YachtMove | Request]:
    """With no dice on the table, a box that always pays the same is written at that score."""
    has_dice, scored = bool(hand.dice), []
    for move in moves:
        has_dice = has_dice or isinstance(move, Throw | Request)
        if isinstance(move, Write) and not (has_dice or move.dice) and move.points is None:
            move = replace(move, points=scoring.fixed.get(move.box))
        scored.append(move)
    return scored


def check_not_worked_out(label: str, scoring: Scoring) -> None:
    """A paper card has rows that are no boxes."""
    if re.fullmatch("(upper|top)?(section)?bonus", squeezed(label)):
        upper = "The upper bonus is worked out by itself" if scoring.bonus else "These rules have no upper bonus"
        extra = f" The bonus for a further five alike is typed as {EXTRA}={scoring.extra}." if scoring.extra else ""
        raise InputError(f"{upper}, so leave it out.{extra}")
    if re.fullmatch("(upper|lower|grand|sub)?(total|sum)", squeezed(label)):
        raise InputError(
            f"Totals are worked out by themselves, so leave them out; {FINAL}= takes a game's total alone."
        )


def read_card_extra(text: str, seat: int) -> CardExtra | None:
    """The word may come twice, as in fix NAME/extra extra=100."""
    figure = re.fullmatch(rf"(?:(?:{EXTRA}|{_CARD_EXTRA})[ =]+){{1,2}}([0-9]{{1,9}}|-)", tidy(text))
    return CardExtra(seat, whole_number(figure[1]) or 0) if figure else None


def as_column(moves: Sequence[YachtMove | Request], scoring: Scoring, state: YachtState) -> list[YachtMove] | None:
    """Bare scores may be a paper card. Its one extra is the card's whole figure, wherever on the card it stands."""
    scores = [move for move in moves if isinstance(move, Write) and move.points is not None and not move.dice]
    if not scores or len(scores) < len(moves):
        return None
    extras = [score.extra for score in scores if score.extra]
    only = scores[0] if len(scores) == 1 else None
    if len(extras) != 1 or (only and (only.points, only.extra) in scoring.earnable(only.box, state.card)):
        return [*scores]
    return [*(Write(score.box, points=score.points) for score in scores), CardExtra(seat_to_play(state), extras[0])]


def words_in(text: str) -> list[str]:
    text = re.sub(r"\b([345])[- ]*(?:of[- ]*)?(?:a[- ]*)?kind", r"\1ofakind", tidy(text))
    text = re.sub(_CARD_EXTRA, EXTRA, text)
    text = re.sub(rf"(?:{EXTRA}|{FINAL})[ =][0-9,]+", lambda figure: without_thousands(figure[0]), text)
    text = re.sub(r"\bscratch\b(.*)", r"\1 0", text, count=1).strip()
    text = re.sub(r"\b([12])[- ]*(pairs?)\b", r"\1\2", text)
    text = re.sub(r"\b([0-9]{5})([1-6]?[a-z])", r"\1 \2", text)  # "33355fh" and "333553k"
    text = re.sub(r"(?<!\broll)=", " ", text)
    text = re.sub(r"^([a-z][a-z -]*?|[1-6][a-z]+) ([1-6]{5})$", _dice_first, text)
    text = re.sub(r"(?<=[a-z]) +-(?=,? |$)(?![, ]*[0-9]+(?:$|[, ]))", " 0", text)  # crossed out, as on paper
    return [KEEP if word == "hold" else word for word in tokens(text)]


def _dice_first(match: re.Match[str]) -> str:
    return f"{match[2]} {match[1]}" if box_named(match[1]) or match[1] == LARGE_STRAIGHT else match[0]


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
        raise InputError(f"With {spaced(held)} held, type all five dice or the {new}, not {len(dice)}.")
    check_count(dice, DICE)
    return dice


def _names_box(word: str) -> bool:
    return word not in _KEYWORDS and split_source(word)[1] is DiceSource.TYPED and not is_digits(word.lstrip("+-"))


def _label(words: deque[str]) -> str:
    label = [words.popleft()]
    while words and _names_box(words[0]):
        label.append(words.popleft())
    return " ".join(label)


def _write(words: deque[str], box_for: Callable[[str, Dice], str], dice: Dice) -> Write:
    label = _label(words)
    box = box_for(label, dice)
    points = _number(words, label) if words and is_digits(words[0].lstrip("+-")) else None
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
