"""A position as it is given on the command line: dice, throws left and the sheet so far."""

from scorekeeper.core.contract.questions import Question
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.spelling import whole_number
from scorekeeper.games.yacht.moves import EXTRA
from scorekeeper.games.yacht.rules.boxes import find_box
from scorekeeper.games.yacht.rules.possible import is_possible, most_generous_card
from scorekeeper.games.yacht.rules.rulings import BoxJudge
from scorekeeper.games.yacht.rules.scoring import Card

_USUAL_THROWS_LEFT = 2


def throws_left(judge: BoxJudge, question: Question) -> int:
    most, given = judge.scoring.rolls - 1, question.number("rolls-left")
    if given is None:
        return min(_USUAL_THROWS_LEFT, most)
    if not 0 <= given <= most:
        raise InputError(f"--rolls-left takes 0 to {most} under these rules, not {given}.")
    return given


def faults_of(judge: BoxJudge, card: Card) -> dict[str, str]:
    """Why no order of play gives this card, by box or else under "extra". Empty if one does."""
    if is_possible(judge.scoring, card):
        return {}
    reasons = {}
    for box, points in card.boxes.items():
        pay, ruling = judge.bare(box, points, 0, most_generous_card(judge.scoring, card, box))
        if pay is None:
            reasons[box] = ruling.reason
    return reasons or {EXTRA: f"No further five alike on this sheet could have earned an extra of {card.extra}."}


def read_card(judge: BoxJudge, filled: str | None) -> Card:
    """The sheet that `--filled` describes, which must have a box left."""
    scores: dict[str, int] = {}
    for item in filter(str.strip, (filled or "").split(",")):
        name, _, text = (piece.strip() for piece in item.partition("="))
        points = whole_number(text)
        if points is None:
            raise InputError(f"--filled takes BOX=POINTS with commas between, not {shown(item.strip())}.")
        box = EXTRA if name.lower() == EXTRA else find_box(name, judge.scoring.labels)
        if box in scores:
            raise InputError(f"--filled names {judge.scoring.labels.get(box, box)} twice; give each box once.")
        scores[box] = points
    extra = scores.pop(EXTRA, 0)
    for reason in faults_of(judge, Card(scores, extra)).values():
        raise InputError(reason)
    if len(scores) == len(judge.scoring.boxes):
        raise InputError("That sheet is full, so there is no turn to play; leave at least one box empty.")
    return Card(scores, extra)
