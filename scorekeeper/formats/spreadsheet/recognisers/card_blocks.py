"""Where each card on a page starts and ends, from the labels down its side."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.core import limits
from scorekeeper.core.contract.cards import LineRole, SheetLine
from scorekeeper.formats.languages import Word
from scorekeeper.formats.spreadsheet import labels
from scorekeeper.formats.spreadsheet.cells import SEARCHED_ROWS, Row, is_score
from scorekeeper.formats.spreadsheet.drafts import PageReading
from scorekeeper.formats.spreadsheet.labels import Meaning, has_role, is_box, is_scored

_BESIDE_THE_PLAYERS = 5  # columns, such as the labels and how to score
_BONUS = "bonus"
_MOST_ROWS = 3 * SEARCHED_ROWS  # of one card; those beyond are named as unread


class SideRow(NamedTuple):
    meaning: Meaning | None
    label: str
    row: Row


_NO_ROW = SideRow(None, "", Row(0, []))


@dataclass
class CardBlock:
    """The rows of one card."""

    above: list[SideRow] = field(default_factory=list)  # titles, names and dates
    body: list[SideRow] = field(default_factory=list)  # from the first box on
    boxes: set[SheetLine] = field(default_factory=set)

    def is_opened_by(self, own: Meaning | None) -> bool:
        """Whether this is the page's first box, or one that comes again and so starts the next card."""
        return is_box(own) and (own in self.boxes or not self.boxes)


def side_of(reading: PageReading) -> int | None:
    """The column that lists the most boxes, if any lists several."""
    boxes = boxes_by_column(reading)
    return max(boxes, key=boxes.__getitem__, default=None)


def boxes_by_column(reading: PageReading) -> dict[int, int]:
    """How many are listed in each column that lists several."""
    lines: dict[int, list[Meaning | None]] = {}
    for row in reading.top:
        for column in row.filled()[: limits.PLAYERS + _BESIDE_THE_PLAYERS]:
            text = row.texts[column]
            lines.setdefault(column, []).append(reading.meaning(text) or labels.explained_line(text))
    return {column: labels.count_boxes(own) for column, own in lines.items() if labels.many_boxes(own)}


def blocks_of(reading: PageReading, side: int) -> Iterator[CardBlock]:
    """Each card takes the rows since the scores of the one before."""
    block, between = CardBlock(), list[SideRow]()
    for own, following in pairwise(chain(_side_rows(reading, side), [_NO_ROW])):
        own = own._replace(meaning=_meaning_in_place(reading, own, following.meaning, block, side))
        if block.is_opened_by(own.meaning):
            if block.boxes:
                yield block
            block, between = CardBlock(above=between), []
        is_own_note = own.meaning is Word.NOTE and not between
        if is_box(own.meaning) or (block.boxes and (is_scored(own.meaning) or is_own_note)):
            block.body += [*between, own]
            between = []
        else:
            between.append(own)
        if is_box(own.meaning):
            block.boxes.add(own.meaning)
        for rows in (between, block.body):
            while len(rows) > _MOST_ROWS:
                reading.unread(rows.pop(_MOST_ROWS // 2).row.first_text)
    if block.boxes:
        block.body += between
        yield block


def _side_rows(reading: PageReading, side: int) -> Iterator[SideRow]:
    """With what each label would mean if it were one of the card's."""
    named = (reading.meaning(row.text(side)) or labels.explained_line(row.text(side)) for row in reading.top)
    has_bare_numbers = not labels.names_numbered_boxes(own for own in named if own)
    exact = {reading.meaning(row.text(side)) for row in reading.top}
    previous = _NO_ROW
    for row in reading.page.rows():
        label = row.text(side)
        own = reading.meaning(label) or labels.explained_line(label)
        if own in exact and reading.meaning(label) is None and not any(map(is_score, row.texts)):
            own = None  # a remark such as "Chance of rain", beside the line itself
        if own is None and has_bare_numbers:
            own = labels.numbered_box(label)
        # Where the printed card has only pictures of dice, the explanation beside them names the box.
        beside = reading.meaning(row.text(side + 1))
        if own is None and is_box(beside) and beside not in exact and any(map(is_score, row.texts)):
            own = beside
        # The printed card has one label for two rows: a tick for each award, and their points.
        follows_award = labels.is_award(previous.meaning) and previous.row.number + 1 == row.number
        if not label and follows_award and previous.label and any(map(is_score, row.texts)):
            own = previous.meaning
        previous = SideRow(own, label, row)
        yield previous


def _is_in_place_of_the_bonus(own: SideRow, block: CardBlock) -> bool:
    """The Dutch card's "Extra bonus" is the first section's, which only its place tells."""
    if _BONUS not in own.label.lower() or labels.rules_mentioned(own.label):
        return False
    has_bonus = any(row.meaning == labels.meaning(_BONUS) for row in block.body)
    return not has_bonus and {box.name for box in block.boxes} == set(games.cards().NUMBERED_BOXES.values())


def _is_at_the_foot(reading: PageReading, own: SideRow, block: CardBlock) -> bool:
    """A row such as "Score" is the total if it ends a card that has none, and holds more than places or wins."""
    has_total = not block.body or block.body[-1].meaning in labels.TOTALS
    return not has_total and any(map(reading.is_likely_total, own.row.texts))


def _meaning_in_place(
    reading: PageReading, own: SideRow, following: Meaning | None, block: CardBlock, side: int
) -> Meaning | None:
    """None for a section's heading, and for a title that is or starts like a line, such as "Yacht at the lake"."""
    has_scores = any(is_score(own.row.texts[column]) for column in own.row.filled() if column != side)
    is_exact = reading.meaning(own.label) is not None
    if has_role(own.meaning, LineRole.SECTION):
        is_sum = has_scores and not block.is_opened_by(following) and block.boxes
        return own.meaning if is_sum else None
    if (
        own.meaning in (Word.SCORE, Word.MAYBE_SCORE)
        and not is_scored(following)
        and _is_at_the_foot(reading, own, block)
    ):
        return Word.SUM
    if labels.is_award(own.meaning) and _is_in_place_of_the_bonus(own, block):
        return labels.meaning(_BONUS)
    if block.is_opened_by(own.meaning):
        if is_exact and not labels.rules_mentioned(own.label):
            return own.meaning
        is_first_box = not block.boxes or own.meaning == block.body[0].meaning
        is_blank = not has_scores and len(own.row.filled()) > 1 and not labels.rules_mentioned(own.label)
        return own.meaning if is_first_box and is_box(following) and (has_scores or is_blank) else None
    return own.meaning if is_exact or has_scores or is_box(own.meaning) or labels.is_award(own.meaning) else None
