"""What `--column` and `--skip-row` say about a sheet. What is stated beats any guess."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from scorekeeper.core.errors import InputError, UsageError, shown, unknown
from scorekeeper.core.label_keys import label_key
from scorekeeper.core.names import name_key
from scorekeeper.formats.reading_options import HOLDS, ReadingOptions, Role
from scorekeeper.formats.spreadsheet.cells import Row, Sheet, column_number, is_score
from scorekeeper.formats.understanding import first_few
from scorekeeper.games.yacht.paper.lines import CardLine, line_named

NO_HEADINGS = Row(0, [])


class StatedColumns(NamedTuple):
    """The statements that bear on one sheet."""

    roles: dict[int, Role | CardLine]
    labels: dict[str, CardLine]  # the boxes that texts name, as headings or down the side, by name_key
    header: Row | None  # None if the statements do not show which row it is
    unmatched: list[str]  # the texts that are neither on the sheet nor a column's letters

    def columns_of(self, role: Role) -> list[int]:
        return [column for column, stated in self.roles.items() if stated is role]


def read_statement(text: str) -> tuple[str, Role | CardLine]:
    column, _, name = (piece.strip() for piece in text.rpartition("="))
    if not column:
        raise UsageError(f"--column takes COLUMN=ROLE, as in Elo=player or B=score, not {shown(text)}.")
    role = Role(name.lower()) if name.lower() in list(Role) else line_named(label_key(name))
    if role is None:
        raise UsageError(f"{unknown('role', name, HOLDS)} A box's name is a role too.")
    return column, role


def without_skipped_rows(sheet: Sheet, texts: Sequence[str]) -> Sheet:
    keys = set(map(name_key, texts))

    def rows() -> Iterator[Row]:
        return (row for row in sheet.rows() if keys.isdisjoint(map(name_key, filter(None, row.texts))))

    return sheet._replace(rows=rows) if keys else sheet


def stated_columns(top: list[Row], options: ReadingOptions) -> StatedColumns:
    """A heading comes before a column's letter, since a player may be called A or Jo."""
    if not options.columns:
        return StatedColumns({}, {}, None, [])
    stated = {name_key(text): role for text, role in options.columns}
    keys = [list(map(name_key, row.texts)) for row in top]
    on_sheet = {key for row_keys in keys for key in row_keys if key in stated}
    labels = {key: role for key, role in stated.items() if key in on_sheet and isinstance(role, CardLine)}
    # The headings are the first row with the most stated texts.
    header, header_keys = max(
        zip(top, keys, strict=True), key=lambda pair: len(on_sheet & set(pair[1])), default=(NO_HEADINGS, [])
    )
    roles = {column: stated[key] for column, key in enumerate(header_keys) if key in stated}
    lettered, unmatched = {}, []
    width = max((len(row.texts) for row in top), default=0)
    for text, role in options.columns:
        if name_key(text) not in (*header_keys, *labels):
            if re.fullmatch("[A-Za-z]{1,3}", text) and column_number(text) < width:
                lettered[column_number(text)] = role
            else:
                unmatched.append(text)
    if all(isinstance(role, CardLine) for role in roles.values()) and len(roles) < 2:
        return StatedColumns(lettered, labels, _row_above_scores(top, lettered), unmatched)  # a label down the side
    return StatedColumns(roles | lettered, labels, header, unmatched)


def _row_above_scores(top: list[Row], roles: dict[int, Role | CardLine]) -> Row | None:
    scored = [c for c, role in roles.items() if role in (Role.PLAYER, Role.SCORE) or isinstance(role, CardLine)]
    if not scored:
        return NO_HEADINGS if Role.NAME in roles.values() and any(map(is_score, top[0].texts)) else None
    for above, row in zip([NO_HEADINGS, *top], top, strict=False):
        if (texts := list(filter(None, map(row.text, scored)))) and all(map(is_score, texts)):
            return above
    return None


def check_statements(sheets: Iterable[list[Row]], options: ReadingOptions) -> None:
    """Each statement must name a column on some sheet. `sheets` gives the top rows of each."""
    unmatched, headings = [text for text, _ in options.columns], []
    for top in sheets if unmatched else ():
        on_this_sheet = stated_columns(top, options).unmatched
        unmatched = [text for text in unmatched if text in on_this_sheet]
        headings += max(
            (row.texts for row in top), key=lambda texts: sum(not is_score(text) for text in texts if text), default=[]
        )
    if unmatched:
        listed = first_few([shown(heading) for heading in dict.fromkeys(headings) if heading] or ["none"])
        raise InputError(f"There is no column {shown(unmatched[0])}; give its letter, or its heading: {listed}.")
