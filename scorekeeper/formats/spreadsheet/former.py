"""What releases with storage format 1 read on a sheet.

A typed game is known by what it says. They passed over some dates and awards and took some numbers for players,
so a game that they stored is recognised only by reading it as they did. Nothing here may follow later labels.
"""

import re

from scorekeeper.core.spelling import squeezed
from scorekeeper.formats.spreadsheet.cells import DRAWN_CROSSES, FOOTNOTE_MARKS, Cell, Row, score_in
from scorekeeper.formats.spreadsheet.labels import without_brackets

_DATE = "(game)?date(played|time)?|played(on|at)?|when|timestamp"
_AWARD = r"extras?|(?!upper)\w+bonus(es)?"
_TOTAL = "(grand|final)?total(s|score|points)?|final(score)?"
_SCORE = "scores?|points|pts|value"
_NOT_A_PLAYER = (
    f"{_DATE}|{_AWARD}|{_TOTAL}|{_SCORE}|players?|names?|playersnames?|playername|who|(game|match)(id|no|nr|num|number)?"
    "|category|box|combination|(total(of)?)?(upper|lower)(section)?(sub)?(total|sum|score)?"
    "|subtotal|sum|(upper(section)?)?bonus(points)?|notes?"
    "|comments?|remarks?|maximum|max(score|points)|howtoscore|average|avg|mean|id|rules|house|options|uid|record|"
)


def _matches(pattern: str, label: str) -> bool:
    return bool(re.fullmatch(pattern, squeezed(without_brackets(label))))


def read_date(cell: Cell) -> bool:
    return _matches(_DATE, cell.heading) and not cell.copied


def read_award(label: str) -> bool:
    return _matches(_AWARD, label)


def total_columns(header: Row) -> list[int]:
    """The columns that gave a player's total, where a sheet has no boxes."""
    totals = [column for column in header.filled() if _matches(_TOTAL, header.texts[column])]
    return totals or [column for column in header.filled() if _matches(_SCORE, header.texts[column])][:1]


def player_totals(header: Row, row: Row) -> list[Cell]:
    """In a row for each game, every number under a heading that they did not know."""
    cells = (row.cell(column, header.text(column)) for column in row.filled() if column not in row.copied)
    plain = (cell for cell in cells if not cell.text.endswith((*DRAWN_CROSSES, *FOOTNOTE_MARKS)))
    numbers = (cell for cell in plain if score_in(cell.text) is not None)
    return [cell for cell in numbers if not _matches(_NOT_A_PLAYER, cell.heading)]
