"""Where each card on a sheet starts and ends, from the labels down its side."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import NamedTuple

from scorekeeper.core import limits
from scorekeeper.formats.languages import Word
from scorekeeper.formats.spreadsheet import labels
from scorekeeper.formats.spreadsheet.cells import Row, is_score
from scorekeeper.formats.spreadsheet.drafts import SEARCHED_ROWS, SheetReading
from scorekeeper.formats.spreadsheet.labels import Meaning, has_role, is_box, is_scored
from scorekeeper.games.yacht.paper.lines import BONUS, NUMBERED_BOXES, CardLine, LineRole

_BESIDE_THE_PLAYERS = 5  # columns, such as the labels and how to score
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
    boxes: set[CardLine] = field(default_factory=set)

    def is_opened_by(self, line: Meaning | None) -> bool:
        """Whether this is the sheet's first box, or one that comes again and so starts the next card."""
        return is_box(line) and (line in self.boxes or not self.boxes)


def side_of(reading: SheetReading) -> int | None:
    """The column that lists the most boxes, if any lists several."""
    boxes = boxes_by_column(reading)
    return max(boxes, key=boxes.__getitem__, default=None)


def boxes_by_column(reading: SheetReading) -> dict[int, int]:
    """How many are listed in each column that lists several."""
    lines: dict[int, list[Meaning | None]] = {}
    for row in reading.top:
        for column in row.filled()[: limits.PLAYERS + _BESIDE_THE_PLAYERS]:
            text = row.texts[column]
            lines.setdefault(column, []).append(reading.meaning(text) or labels.explained_line(text))
    return {column: labels.count_boxes(listed) for column, listed in lines.items() if labels.many_boxes(listed)}


def blocks_of(reading: SheetReading, side: int) -> Iterator[CardBlock]:
    """Each card takes the rows since the scores of the one before."""
    block, between = CardBlock(), list[SideRow]()
    for line, following in pairwise(chain(_side_rows(reading, side), [_NO_ROW])):
        line = line._replace(meaning=_meaning_in_place(reading, line, following.meaning, block, side))
        if block.is_opened_by(line.meaning):
            if block.boxes:
                yield block
            block, between = CardBlock(above=between), []
        is_own_note = line.meaning is Word.NOTE and not between
        if is_box(line.meaning) or (block.boxes and (is_scored(line.meaning) or is_own_note)):
            block.body += [*between, line]
            between = []
        else:
            between.append(line)
        if is_box(line.meaning):
            block.boxes.add(line.meaning)
        for rows in (between, block.body):
            while len(rows) > _MOST_ROWS:
                reading.unread(rows.pop(_MOST_ROWS // 2).row.first_text)
    if block.boxes:
        block.body += between
        yield block


def _side_rows(reading: SheetReading, side: int) -> Iterator[SideRow]:
    """The rows, with what each label would mean if it were one of the card's."""
    named = (reading.meaning(row.text(side)) or labels.explained_line(row.text(side)) for row in reading.top)
    has_bare_numbers = not labels.names_numbered_boxes(line for line in named if line)
    exact = {reading.meaning(row.text(side)) for row in reading.top}
    previous = _NO_ROW
    for row in reading.sheet.rows():
        label = row.text(side)
        line = reading.meaning(label) or labels.explained_line(label)
        if line is None and has_bare_numbers:
            line = labels.numbered_box(label)
        # Where the printed card has only pictures of dice, the explanation beside them names the box.
        beside = reading.meaning(row.text(side + 1))
        if line is None and is_box(beside) and beside not in exact and any(map(is_score, row.texts)):
            line = beside
        # The printed card has one label for two rows: a tick for each award, and their points.
        follows_award = labels.is_award(previous.meaning) and previous.row.number + 1 == row.number
        if not label and follows_award and previous.label and any(map(is_score, row.texts)):
            line = previous.meaning
        previous = SideRow(line, label, row)
        yield previous


def _meaning_in_place(
    reading: SheetReading, line: SideRow, following: Meaning | None, block: CardBlock, side: int
) -> Meaning | None:
    """What the label means where it stands: nothing, if it heads a section or is a title such as "Yacht night"."""
    has_scores = any(is_score(line.row.texts[column]) for column in line.row.filled() if column != side)
    is_exact = reading.meaning(line.label) is not None
    if has_role(line.meaning, LineRole.SECTION):
        is_sum = has_scores and not block.is_opened_by(following) and block.boxes
        return line.meaning if is_sum else None
    is_at_the_foot = block.body and block.body[-1].meaning not in labels.TOTALS and not is_scored(following)
    if is_at_the_foot and line.meaning in (Word.SCORE, Word.MAYBE_SCORE):  # the total, unless it holds places or wins
        return Word.SUM if any(map(reading.is_likely_total, line.row.texts)) else line.meaning
    bonus, is_under_the_sixes = labels.meaning(BONUS), {box.name for box in block.boxes} == {*NUMBERED_BOXES.values()}
    if labels.is_award(line.meaning) and is_under_the_sixes and all(row.meaning != bonus for row in block.body):
        return bonus  # as "Extra bonus" is on the Dutch card
    if block.is_opened_by(line.meaning):
        if is_exact and not labels.rules_mentioned(line.label):
            return line.meaning
        is_first_box = not block.boxes or line.meaning == block.body[0].meaning
        is_blank = not has_scores and len(line.row.filled()) > 1 and not labels.rules_mentioned(line.label)
        return line.meaning if is_first_box and is_box(following) and (has_scores or is_blank) else None
    return line.meaning if is_exact or has_scores or is_box(line.meaning) or labels.is_award(line.meaning) else None
