"""One player's part of a draft, in a game that has no boxes: a score for each round, or only a total."""

from scorekeeper import games
from scorekeeper.core.contract.moves import GameMove
from scorekeeper.core.errors import shown
from scorekeeper.core.options import RuleSet
from scorekeeper.core.quoting import from_cell
from scorekeeper.formats.found import Problem
from scorekeeper.formats.languages import Word
from scorekeeper.formats.spreadsheet.cells import Cell
from scorekeeper.formats.spreadsheet.drafts import PageReading, PlayerColumn
from scorekeeper.formats.spreadsheet.labels import TOTALS


class RoundCheck:
    """`moves` are the player's turns, which count only if there are no `problems`."""

    def __init__(self, rules: RuleSet, column: PlayerColumn, reading: PageReading) -> None:
        self._name, sheets = from_cell(column.name.text), games.score_sheets(rules)
        self._reading = reading
        self.problems: list[Problem] = []
        self.moves: list[GameMove] = []
        rounds = [cell for meaning, _, cell in column.cells if meaning is Word.ROUND]
        totals = [cell for meaning, _, cell in column.cells if meaning in TOTALS and cell.text]
        for meaning, label, cell in column.cells:
            if cell.text and meaning not in (Word.ROUND, *TOTALS):
                reading.unread(label)
        while rounds and not rounds[-1].text:  # the game may have ended in the middle of a round
            rounds.pop()
        if rounds and sheets.round_score:
            scores = list(map(self._score, rounds))
            self.moves = list(map(sheets.round_score, scores))
            for cell in totals[-1:]:
                if not self.problems and self._score(cell) != sum(scores):
                    self.problems.append(cell.problem(f"{self._name}'s rounds make {sum(scores)}, not {cell.text}."))
        elif totals:
            self.moves = [sheets.total(self._score(totals[-1]))]
        elif not column.may_lack_a_score:
            self.problems.append(column.name.problem(f"{self._name} has no score."))

    def _score(self, cell: Cell) -> int:
        score = self._reading.score_in(cell.text) if cell.text else None
        if score is None:
            found = shown(cell.text) if cell.text else "missing"
            self.problems.append(cell.problem(f"{self._name}'s score is {found}; write a whole number, or 0."))
        return score or 0
