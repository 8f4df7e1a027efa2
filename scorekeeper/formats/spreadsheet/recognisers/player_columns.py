"""Which columns of a table are players', where names stand across its top."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import accumulate

from scorekeeper.core.errors import shown
from scorekeeper.core.label_keys import label_key
from scorekeeper.core.names import name_key
from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import Role
from scorekeeper.formats.spreadsheet import labels
from scorekeeper.formats.spreadsheet.cells import Row, column_letters, has_played, is_score, score_in
from scorekeeper.formats.spreadsheet.drafts import PageReading
from scorekeeper.formats.spreadsheet.mapping import Column
from scorekeeper.formats.spreadsheet.recognisers.table import Table

_ALSO_NAMES = (None, Word.PLAYER, Word.DATE, Word.MAYBE_DATE)  # such as Nimi, Dato and Day
_NUMBER_SIGNS = ("", "#", "No", "No.", "N°", "Nº")


def player_columns(table: Table, rows: Iterable[Row]) -> list[int]:
    """The columns with totals under a name. A name such as Ace or Y is also a box's."""
    numbers: dict[int, _Numbers] = defaultdict(lambda: _Numbers(table.reading.is_likely_total))
    for row in rows:
        for column in row.filled():
            numbers[column].add(row.texts[column])
    named = [c for c in sorted(numbers) if numbers[c].count and not numbers[c].is_counter and _may_be_a_name(table, c)]
    likely = [column for column in named if 2 * numbers[column].likely_totals >= numbers[column].count]
    plain = [column for column in likely if not labels.is_statistic(table.header.texts[column])]
    likely = [column for column in likely if column in plain or not _repeats_a_score(table, column, plain)]
    # Under house rules with few boxes, every total may be low.
    guessed = likely or [column for column in named if table.meanings[column] is not Word.PLAYER]
    return sorted({*table.reading.stated.columns_of(Role.PLAYER), *guessed})


def _repeats_a_score(table: Table, column: int, players: list[int]) -> bool:
    """Max, Min and Best are names, unless they always hold the game's highest or lowest score, or that so far."""
    rows = [row for row in table.sample if score_in(row.text(column)) and not labels.meaning(row.first_text)]
    own = [score_in(row.text(column)) for row in rows]
    games = [[score for other in players if (score := score_in(row.text(other)))] for row in rows]
    if len(rows) < 2 or not all(games):
        return False
    highest, lowest = [max(game) for game in games], [min(game) for game in games]
    return own in (highest, lowest, list(accumulate(highest, max)), list(accumulate(lowest, min)))


class _Numbers:
    """What one column's numbers look like."""

    def __init__(self, is_likely_total: Callable[[str], bool]) -> None:
        self._is_likely_total = is_likely_total
        self.count = self.likely_totals = self._steps_of_one = 0
        self._last = 0

    def add(self, text: str) -> None:
        if is_score(text) and has_played(text):
            number = score_in(text) or 0
            self.count += 1
            self.likely_totals += self._is_likely_total(text)
            self._steps_of_one += self.count > 1 and abs(number - self._last) == 1
            self._last = number

    @property
    def is_counter(self) -> bool:
        """Whether it numbers the rows from 1, upwards or downwards."""
        return self.count > 2 and self._steps_of_one == self.count - 1 and self.likely_totals < self.count


def _may_be_a_name(table: Table, column: int) -> bool:
    heading = table.header.text(column)
    if column in table.reading.stated.roles:
        return table.reading.stated.roles[column] is Role.PLAYER
    if heading in _NUMBER_SIGNS or labels.is_detail(heading) or column == table.date:
        return False
    if labels.is_statistic(heading) and label_key(heading).endswith("score"):  # "High score", but not Max
        return False
    return table.meanings[column] in _ALSO_NAMES or labels.is_box(table.meanings[column])


def names_in(headings: dict[int, str]) -> dict[int, str]:
    """The player of each column. "Ada score" is Ada's, unless a column is headed Ada; "Ada upper" is then no one's."""
    scored = {column: name for column, heading in headings.items() if (name := labels.whose_score(heading))}
    plain = {column: heading for column, heading in headings.items() if column not in scored}
    taken = set(map(name_key, plain.values()))
    scored = {column: name for column, name in scored.items() if name_key(name) not in taken}
    if len(set(map(name_key, scored.values()))) < len(scored):  # such as a score and a running total for each
        first = {name_key(name): column for column, name in reversed(scored.items())}
        scored = {column: scored[column] for column in first.values()}
    if len(scored) == 1 and plain:  # a lone "Final Boss" is what someone is called
        scored = {column: headings[column] for column in scored}
    starts = tuple(f"{name.lower()}{mark}" for name in scored.values() for mark in " _'")
    others = {column: name for column, name in plain.items() if not name.lower().startswith(starts)}
    return scored | {column: name for column, name in others.items() if not _is_about_someone(name, taken)}


def _is_about_someone(heading: str, names: set[str]) -> bool:
    """Such as "Ada upper", "Ada best" or "Ada %" beside Ada, but not "Ada B"."""
    name, _, rest = heading.replace("_", " ").rpartition(" ")
    line = labels.meaning(rest)
    is_figure = rest == "%" or labels.is_statistic(rest) or (labels.is_scored(line) and not labels.is_box(line))
    return is_figure and name_key(name.removesuffix("'s")) in names


def sum_column(table: Table) -> dict[int, Column]:
    """The one that is headed as the sum of each row, if there is one."""
    return {column: Column(Role.IGNORE, adds_across=True) for column in table.columns_of(*labels.TOTALS)[:1]}


def adds_up_the_others(reading: PageReading, columns: list[int], rows: Iterable[Row], header: Row) -> int | None:
    """The one of these columns that holds the sum of the rest in every row. In a single row, that may be chance."""
    suspects, proofs, scored = set(columns) - reading.stated.roles.keys(), 0, set(columns)
    for row in rows:
        scores = {column: score_in(row.texts[column]) or 0 for column in scored.intersection(row.filled())}
        whole = sum(scores.values())
        suspects = {column for column in suspects if 2 * scores.get(column, 0) == whole}
        if not suspects:
            return None
        proofs += sum(map(bool, scores.values())) > 2
    if proofs < 2:
        return None
    column = max(suspects)
    heading = header.text(column) or column_letters(column)
    flag = f"--column {shown(heading + '=player')}"
    reading.guessed(f"{shown(heading)} always adds up the others, so it is not a player; if it is one, give {flag}.")
    return column
