"""One player's part of a draft: every score and sum is checked, and each slip is named by its cell."""

from collections import Counter
from collections.abc import Sequence

from scorekeeper import games
from scorekeeper.core.contract.moves import GameMove
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.options import RuleSet
from scorekeeper.core.quoting import from_cell
from scorekeeper.formats.builder import GameBuilder
from scorekeeper.formats.found import Problem
from scorekeeper.formats.languages import Word
from scorekeeper.formats.spreadsheet.cells import NO_VALUE, Cell, is_score, score_in
from scorekeeper.formats.spreadsheet.drafts import LabelledCell, PlayerColumn, SheetReading
from scorekeeper.formats.spreadsheet.labels import TOTALS, has_role, is_box, is_scored, without_numbers
from scorekeeper.games.yacht.paper import cards
from scorekeeper.games.yacht.paper.cards import CheckedColumn, RightSum
from scorekeeper.games.yacht.paper.lines import CardLine, LineRole


class ColumnCheck:
    """`moves` are the player's turns, which count only if there are no `problems`."""

    def __init__(self, rules: RuleSet, column: PlayerColumn, reading: SheetReading) -> None:
        self._rules, self._column, self._reading = rules, column, reading
        self._name = from_cell(column.name.text)
        self.problems: list[Problem] = []
        self._boxes: dict[str, Cell] = {}
        self._awards: list[tuple[CardLine, LabelledCell]] = []
        self._sort_cells()
        self._drop_running_totals()
        self._total = self._total_cell()
        self._scores: dict[str, int] = {}
        self._award = 0
        self.moves = self._from_boxes() if any(cell.text for cell in self._boxes.values()) else self._from_total()

    def _refuse(self, cell: Cell, message: str) -> None:
        self.problems.append(cell.problem(message))

    def _sort_cells(self) -> None:
        for entry in self._column.cells:
            if is_box(entry.meaning):
                if entry.meaning.name in self._boxes:
                    self._refuse(entry.cell, f"{self._name} has {entry.meaning.name} twice in one game.")
                self._boxes.setdefault(entry.meaning.name, entry.cell)
            elif has_role(entry.meaning, LineRole.AWARD):
                if entry.cell.text:
                    self._add_award(entry.meaning, entry)
            elif not is_scored(entry.meaning):
                advice = f"; if it is one, say which, as in --column {shown(entry.label + '=chance')}"
                self._refuse(entry.cell, f"There is no box {shown(entry.label)}{advice if entry.label else ''}.")

    def _drop_running_totals(self) -> None:
        """Running totals may count the bonus at any point or never, so they are named as unread."""
        totals, values = self._column.totals, Counter(cell.column for cell in self._column.totals)
        for cell in totals:
            if values[cell.column] > 2:
                self._reading.unread(cell.heading)
        totals[:] = sorted((cell for cell in totals if values[cell.column] <= 2), key=lambda cell: cell.column)

    def _add_award(self, line: CardLine, entry: LabelledCell) -> None:
        """Numbered lines, such as "Bonus Yahtzee 1" and 2, add up. Any others say the same thing twice."""
        for index, (_, first) in enumerate(self._awards):
            if first.label != entry.label and without_numbers(first.label) == without_numbers(entry.label):
                texts = [text for text in (first.cell.text, entry.cell.text) if text not in ("0", "-")]
                text = str(sum(score_in(text) or 0 for text in texts)) if all(map(score_in, texts)) else " ".join(texts)
                self._awards[index] = (line, first._replace(cell=first.cell._replace(text=text)))
                return
        self._awards.append((line, entry))

    def _total_cell(self) -> Cell | None:
        """The last total, or else a sum at the very end."""
        cells = self._column.cells
        last = next((entry for entry in reversed(cells) if entry.meaning is Word.TOTAL), None)
        if cells and cells[-1].meaning is Word.SUM and (last is None or self._is_among_boxes(last)):
            last = cells[-1]
        claims = [*([last.cell] if last else []), *self._column.totals]
        return next((cell for cell in claims if cell.text not in ("", NO_VALUE)), None)

    def _is_among_boxes(self, entry: LabelledCell) -> bool:
        places = [(cell.row, cell.column) for cell in self._boxes.values()]
        return bool(places) and min(places) < (entry.cell.row, entry.cell.column) < max(places)

    def _score(self, what: str, cell: Cell) -> int | None:
        score = score_in(cell.text)
        if score is None or score < 0:
            self._refuse(cell, f"{self._name}'s {what} is {shown(cell.text)}; write a whole number, or - for 0.")
            return None
        return score

    def _from_total(self) -> Sequence[GameMove]:
        written = [entry for entry in self._column.cells if entry.cell.text]
        cell = self._total or next((entry.cell for entry in reversed(written) if entry.meaning in TOTALS), None)
        if cell is None:
            self._refuse(self._column.name, f"{self._name} has no score.")
            return []
        if (total := self._score("total", cell)) is None:
            return []
        used = self._check_sections(cell, total, written)
        for entry in written:
            if entry not in used and entry.cell.text != cell.text and score_in(entry.cell.text) != 0:
                self._reading.unread(entry.label)
        move = games.score_sheets(self._rules).total(total)
        try:
            GameBuilder(self._rules).played(("-",), [[move]])
        except InputError as error:
            self._refuse(cell, str(error))
        return [move]

    def _check_sections(self, cell: Cell, total: int, written: list[LabelledCell]) -> list[LabelledCell]:
        """Check a total against the sums beside it, and give those that were used."""
        lines = {entry.meaning: entry for entry in written if isinstance(entry.meaning, CardLine)}
        sums = {line: score for line, entry in lines.items() if (score := score_in(entry.cell.text)) is not None}
        totals = cards.totals_from_sums(self._rules, sums)
        if totals is None:
            return []
        if total in totals.plain or total not in totals.with_award:
            self._check_sum("total", cell, RightSum("sums make", totals.plain))
        else:
            self._reading.remark(cell, f"{self._name}'s total is over the sums by what was read as an extra.")
        return [lines[line] for line in sums]

    def _less_award(self, box: str, cell: Cell, score: int) -> int:
        """Where no line holds the award, it may be added into its box. On paper, a total must bear that out."""
        within = cards.award_within(self._rules, box, score)
        if within is None or self._awards or not (self._total or self._column.lacks_award_line):
            return score
        line, award = within
        self._awards.append((line, LabelledCell(line, "", cell._replace(text=str(award)))))
        self._reading.remark(cell, f"{self._name}'s {score} was read as {score - award} and an extra of {award}.")
        return score - award

    def _from_boxes(self) -> Sequence[GameMove]:
        wanted = cards.boxes_of(self._rules)
        for box, cell in self._boxes.items():
            if cell.text and (score := self._score(box, cell)) is not None:
                if box in wanted:
                    self._scores[box] = self._less_award(box, cell, score)
                else:
                    self._refuse(cell, f"{self._rules.name} has no {box} box.")
        blank = [box for box in wanted if box not in self._boxes or not self._boxes[box].text]
        # A blank may be a 0 or a turn never played. Only a total that adds up without it can tell.
        if all(box in self._boxes for box in blank):
            zeroed = self._scores | dict.fromkeys(blank, 0)
            checked = self._checked(zeroed)
            if not blank or self._adds_up(checked):
                self._scores = zeroed
                return self._moves_of(checked)
        for box in blank:
            advice = "write 0 or - if it was crossed out" if box in self._boxes else "no label on the sheet names it"
            self._refuse(self._boxes.get(box, self._column.name), f"{self._name} has no score for {box}; {advice}.")
        return self._moves_of(self._checked(self._scores))

    def _adds_up(self, checked: CheckedColumn) -> bool:
        return self._total is not None and checked.total == score_in(self._total.text)

    def _readings(self, boxes: dict[str, int]) -> list[list[int]]:
        """For each of the award's cells, the points that it may mean."""
        return [
            cards.award_readings(self._rules, boxes, line, entry.cell.text, score_in(entry.cell.text))
            for line, entry in self._awards
        ]

    def _checked(self, boxes: dict[str, int]) -> CheckedColumn:
        """The column, checked with the likeliest award that makes the total."""
        readings = [choices for choices in self._readings(boxes) if choices]
        agreed = [points for first in readings[:1] for points in first if all(points in r for r in readings)]
        self._award, *others = agreed or [readings[0][0] if readings else 0]
        checked = cards.column(self._rules, boxes, self._award)
        if self._column.lacks_award_line and not self._awards and self._total:
            others = [(score_in(self._total.text) or 0) - checked.total]
        for points in others if not self._adds_up(checked) else ():
            other = cards.column(self._rules, boxes, points)
            if other.award_fault is None and self._adds_up(other):
                self._award = points
                return other
            if other.award_fault is None and self._total is None:
                cell = self._awards[0][1].cell
                advice = f"if it stands for {points}, write that"
                self._reading.remark(cell, f"{shown(cell.text)} was read as {self._award}; {advice}.")
        return checked

    def _moves_of(self, checked: CheckedColumn) -> Sequence[GameMove]:
        for (line, entry), readings in zip(self._awards, self._readings(self._scores), strict=True):
            if not readings:
                self._score(line.name, entry.cell)
            elif self._award not in readings:
                first, text = self._awards[0][1].cell.address, shown(entry.cell.text)
                self._refuse(entry.cell, f"{self._name}'s {text} here is not the {self._award} of {first}.")
        all_read = not self.problems
        for box, reason in checked.faults.items():
            self._refuse(self._boxes[box], f"{self._name}'s {box} cannot be {self._boxes[box].text or 0}. {reason}")
        if checked.award_fault:
            line, entry = self._awards[0]
            self._refuse(entry.cell, f"{self._name}'s {line.name} cannot be {entry.cell.text}. {checked.award_fault}")
        if all_read:
            self._check_sums(checked)
        if self._column.lacks_award_line and not self._awards and self._award and self._total:
            self._reading.remark(
                self._total, f"{self._name}'s total is {self._award} over the boxes, which was read as an extra."
            )
        return checked.moves

    def _check_sums(self, checked: CheckedColumn) -> None:
        whole = RightSum("boxes make", (checked.total,))
        sections = [checked.sums[section] for section in dict.fromkeys(map(cards.section_of, self._scores))]
        any_sum = (*(value for section in sections for value in section.values), checked.total)
        likeliest = whole
        for entry in self._column.cells:
            if is_box(entry.meaning):
                likeliest = checked.sums[cards.section_of(entry.meaning.name)]
            elif isinstance(entry.meaning, CardLine) and entry.meaning.name in checked.sums:
                if _is_only_a_mark(entry.cell.text):
                    self._reading.unread(entry.label)
                else:
                    right = checked.sums[entry.meaning.name]
                    if self._column.lacks_award_line:  # so it may have been put with the bonus
                        right = right._replace(values=(*right.values, right.values[0] + self._award))
                    self._check_sum(entry.meaning.name, entry.cell, right)
            elif entry.cell is self._total and entry.meaning is Word.TOTAL and not self._is_among_boxes(entry):
                self._check_sum("total", entry.cell, whole)
            elif entry.meaning in TOTALS:  # sheets differ on what a bare sum is of
                usual = whole if entry.cell is self._total and not self._is_among_boxes(entry) else likeliest
                self._check_sum("total", entry.cell, RightSum(usual.words, (*usual.values, *any_sum)))
        for cell in self._column.totals:
            self._check_sum("total", cell, whole)

    def _check_sum(self, what: str, cell: Cell, right: RightSum) -> None:
        if cell.text in ("", NO_VALUE):
            return
        claimed = self._score(what, cell)
        if claimed is not None and claimed not in right.values:
            self._refuse(cell, f"{self._name}'s {right.words} {right.values[0]}, not {claimed}.")


def _is_only_a_mark(text: str) -> bool:
    """Whether it is such as "yes" or a tick for the bonus, which the boxes give anyway."""
    return bool(text) and not is_score(text) and not any(map(str.isdigit, text))
