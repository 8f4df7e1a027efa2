"""From a draft to a game: every score and sum is checked, and each slip is named by its cell."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from scorekeeper import games
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.names import checked_name, checked_names, name_key
from scorekeeper.core.options import RuleSet
from scorekeeper.core.quoting import from_cell
from scorekeeper.formats.builder import GameBuilder
from scorekeeper.formats.found import Found
from scorekeeper.formats.record.reader import read_record
from scorekeeper.formats.spreadsheet import labels
from scorekeeper.formats.spreadsheet.cells import Cell, score_in
from scorekeeper.formats.spreadsheet.labels import BONUS, EXTRA, LOWER, SUMS, TOTAL, UPPER, is_box, meaning
from scorekeeper.formats.spreadsheet.layouts import Column, Draft
from scorekeeper.games import rule_sets
from scorekeeper.play.replay import Replay

_HEADERS = {labels.HOUSE: "house", labels.OPTIONS: "set", labels.DATE: "date", labels.UID: "id"}


class Checker:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._problems = list(draft.problems)

    def game(self, rules: RuleSet | None, houses: Mapping[str, RuleSet], day_first: bool | None) -> Found:
        about, columns = self._draft.about, self._draft.columns
        for column in columns:
            with self._at(column.name):
                checked_name(from_cell(column.name.text))
        if labels.RECORD in about:
            return self._found(self._from_record(about[labels.RECORD]))
        rules = self._rules(rules, houses)
        if rules is None:
            return self._found(None)
        game = GameBuilder(rules)
        for word, key in _HEADERS.items():
            if word in about:
                with self._at(about[word]):
                    game.describe(key, about[word].text, day_first)
        turns = [self._turns(game.rules, column) for column in columns]
        return self._found(None if self._problems else self._played(game, turns))

    def _rules(self, given: RuleSet | None, houses: Mapping[str, RuleSet]) -> RuleSet | None:
        own = self._draft.about.get(labels.RULES)
        with self._at(own or self._draft.columns[0].name):
            rules = rule_sets.find(own.text, houses) if own else given
            if rules and not games.has_score_sheets(rules):
                raise InputError(f"A sheet of scores cannot hold a game of {rules.name}; use a record.")
            return rules
        return None

    def _found(self, match: Replay | None) -> Found:
        return Found(None if self._problems else match, sorted(self._problems, key=lambda problem: problem.line))

    def _note(self, cell: Cell, message: str) -> None:
        self._problems.append(cell.problem(message))

    @contextmanager
    def _at(self, cell: Cell) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._note(cell, str(error))

    def _played(self, game: GameBuilder, turns: list[list[str]]) -> Replay | None:
        columns = self._draft.columns
        with self._at(columns[-1].name):
            players = checked_names(from_cell(column.name.text) for column in columns)
            return game.played(players, turns)
        return None

    def _from_record(self, cell: Cell) -> Replay | None:
        match, problems = read_record(cell.text)
        for problem in problems:
            self._note(cell, f"In this record, {problem}")
        if match:
            totals = dict(zip(map(name_key, match.state.names), match.state.totals, strict=True))
            for column in self._draft.columns:
                total = totals.get(name_key(from_cell(column.name.text)))
                for label, claim in column.cells:
                    if meaning(label) == TOTAL and score_in(claim.text) != total:
                        self._note(claim, f"This differs from the game's record in row {cell.row}.")
        return match

    def _turns(self, rules: RuleSet, column: Column) -> list[str]:
        """One player's entries."""
        name, paper, known = from_cell(column.name.text), games.score_sheets(), len(self._problems)
        cells, claims = self._sorted_cells(column)
        scores = {word: self._score(name, word, cell) for word, cell in cells.items() if cell.text}
        total = next((cell for word, cell in reversed(claims) if word == TOTAL), None)
        if not any(map(is_box, scores)):
            return self._total_only(rules, name, total or column.name, total is not None)
        sheet = paper.boxes_of(rules)
        for word in scores:
            if word not in (*sheet, EXTRA):
                self._note(cells[word], f"{rules.name} has no {word} box.")
        boxes = {box: score for box in sheet if (score := scores.get(box)) is not None}
        blank = [box for box in sheet if box not in scores]
        extra = scores.get(EXTRA) or 0
        # A blank may be a 0 or a turn never played. Only a total that adds up without it can tell.
        zeroed = boxes | dict.fromkeys(blank, 0)
        if blank and total and all(box in cells for box in blank):
            settled = paper.column(rules, zeroed, extra).sums[TOTAL] == score_in(total.text)
            boxes, blank = (zeroed, []) if settled else (boxes, blank)
        for box in blank:
            advice = "write 0 or - if it was crossed out" if box in cells else "no label on the sheet names that box"
            self._note(cells.get(box, column.name), f"{name} has no score for {box}; {advice}.")
        checked = paper.column(rules, boxes, extra)
        all_read = len(self._problems) == known
        for word, reason in checked.faults.items():
            self._note(cells[word], f"{name}'s {word} cannot be {cells[word].text or 0}. {reason}")
        for word, cell in claims if all_read else ():
            self._check_sum(name, word if word != TOTAL or cell is total else "", cell, checked.sums)
        return checked.entries

    def _sorted_cells(self, column: Column) -> tuple[dict[str, Cell], list[tuple[str, Cell]]]:
        """The cells that hold scores, and those that claim sums of them."""
        cells: dict[str, Cell] = {}
        claims = []
        for label, cell in column.cells:
            word = meaning(label) or ""
            if word in cells:
                self._note(cell, f"{column.name.text} has {word} twice in one game.")
            elif is_box(word) or word == EXTRA:
                cells[word] = cell
            elif word not in SUMS:
                self._note(cell, f"There is no box {shown(label)}.")
            elif cell.text:
                claims.append((word, cell))
        return cells, claims

    def _score(self, name: str, word: str, cell: Cell) -> int | None:
        score = score_in(cell.text)
        if score is None:
            self._note(cell, f"{name}'s {word} is {shown(cell.text)}; write a whole number, or - for 0.")
        return score

    def _total_only(self, rules: RuleSet, name: str, cell: Cell, has_total: bool) -> list[str]:
        if not has_total:
            self._note(cell, f"{name} has no score.")
        elif (total := self._score(name, TOTAL, cell)) is not None:
            entry = games.score_sheets().total_only(total)
            with self._at(cell):
                GameBuilder(rules).played(("-",), [[entry]])
            return [entry]
        return []

    def _check_sum(self, name: str, word: str, cell: Cell, sums: Mapping[str, int]) -> None:
        """Sheets differ on whether a section's sum has its bonus in it. With no `word`, it is either section's."""
        uppers, lowers = (sums[UPPER], sums[UPPER] + sums[BONUS]), (sums[LOWER], sums[LOWER] + sums[EXTRA])
        what, right = {
            TOTAL: ("boxes make", (sums[TOTAL],)),
            BONUS: ("bonus is", (sums[BONUS],)),
            UPPER: ("upper boxes make", uppers),
            LOWER: ("lower boxes make", lowers),
        }.get(word, ("upper boxes make", (*uppers, *lowers, sums[TOTAL])))
        claimed = self._score(name, word or TOTAL, cell)
        if claimed is not None and claimed not in right:
            self._note(cell, f"{name}'s {what} {right[0]}, not {claimed}.")
