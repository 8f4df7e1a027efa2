"""The rows of a score sheet."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from scorekeeper.games.yacht.moves import EXTRA
from scorekeeper.games.yacht.rules.boxes import UPPER
from scorekeeper.games.yacht.rules.scoring import Card, Pay, Scoring
from scorekeeper.games.yacht.rules.variants import label_of

EMPTY = "."


class SheetRow(NamedTuple):
    label: str
    cells: Sequence[str]
    box: str = ""  # or the extra; nothing for a row that is worked out


def offer_text(pay: Pay) -> str:
    return f"{pay.points}+{pay.extra}" if pay.extra else str(pay.points)


def pace(scoring: Scoring, card: Card) -> int:
    """How far ahead of the bonus the upper boxes are. At 63, being level is three of each face."""
    faces = {box: face for face, box in enumerate(UPPER, 1) if box in scoring.boxes}
    due = sum(face for box, face in faces.items() if box in card.boxes)
    return card.upper - ceil(scoring.bonus_at * due / sum(faces.values()))


def _bonus_cell(scoring: Scoring, card: Card) -> str:
    """The bonus once it is settled; until then the pace, with its sign."""
    if card.final is not None:
        return EMPTY
    if scoring.bonus_of(card) or not set(UPPER) & set(scoring.empty(card)):
        return str(scoring.bonus_of(card))
    return f"{pace(scoring, card):+}"


def sheet_rows(scoring: Scoring, cards: Sequence[Card], with_extra: bool = False) -> list[SheetRow]:
    """The row for extras is left out until someone has one, unless it is asked for."""
    rows = [
        SheetRow(label_of(scoring.rules, box), [str(card.boxes.get(box, EMPTY)) for card in cards], box)
        for box in scoring.boxes
    ]
    if scoring.bonus:
        upper = [EMPTY if card.final is not None else str(card.upper) for card in cards]
        bonus = [_bonus_cell(scoring, card) for card in cards]
        label = "Bonus: to spare" if any(cell[0] in "+-" for cell in bonus) else "Bonus"
        at = len(scoring.boxes) - len(scoring.lower)
        rows[at:at] = [SheetRow(f"Upper, of {scoring.bonus_at}", upper), SheetRow(label, bonus)]
    if any(card.extra for card in cards) or (with_extra and scoring.extra):
        rows.append(SheetRow("Extra", [str(card.extra) for card in cards], EXTRA))
    return [*rows, SheetRow("Total", [str(scoring.total(card)) for card in cards])]
