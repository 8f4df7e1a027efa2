"""From a draft to a game, or to the problems that stand in its way."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from scorekeeper import games
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.names import checked_names, name_key, seat_of
from scorekeeper.core.options import RuleSet
from scorekeeper.core.quoting import from_cell, quoted
from scorekeeper.formats.builder import GameBuilder
from scorekeeper.formats.dates import read_date
from scorekeeper.formats.found import FileGame
from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import Role
from scorekeeper.formats.record.reader import read_record
from scorekeeper.formats.spreadsheet.cells import NO_VALUE, Cell, score_in
from scorekeeper.formats.spreadsheet.column_check import ColumnCheck
from scorekeeper.formats.spreadsheet.drafts import Draft, PlayerColumn, SheetReading
from scorekeeper.formats.spreadsheet.labels import is_box
from scorekeeper.formats.spreadsheet.rounds import RoundCheck
from scorekeeper.games import rule_sets
from scorekeeper.games.yacht.paper import cards
from scorekeeper.play.outcome import Status
from scorekeeper.play.replay import Replay

_HEADINGS = {Role.HOUSE: "house", Role.OPTIONS: "set", Role.DATE: "date", Role.UID: "id"}


class DraftCheck:
    """Gathers every problem of one game, so that all are named in one run."""

    def __init__(self, draft: Draft, reading: SheetReading) -> None:
        self._draft, self._reading = draft, reading
        self._problems = list(draft.problems)

    def game(self, rules: RuleSet | None, day_first: bool | None) -> FileGame:
        """The draft's game, under these rules unless it has its own."""
        cell = self._draft.about.get(Role.RECORD)
        if cell is None:
            return self._from_cells(self._rules(rules), day_first)
        recorded, problems, _, version = exported = read_record(cell.text)
        self._problems += (cell.problem(f"In this record, {problem}") for problem in problems)
        if recorded and _boxes_can_replace(recorded):  # so that a box that was mended in the spreadsheet counts
            found = self._from_cells(self._rules(rules), day_first)
            return exported if found.replay and _shown(found.replay) == _shown(recorded) else found
        if recorded:
            self._check_against(recorded, cell)
        return self._found(recorded)._replace(version=version)

    def _from_cells(self, rules: RuleSet | None, day_first: bool | None) -> FileGame:
        about, columns = self._draft.about, self._draft.columns
        if rules and cards.is_five_dice(rules):
            columns = self._without_bystanders(rules)
        for column in columns:
            with self._at(column.name):
                checked_names(["" if column.name.text == NO_VALUE else from_cell(column.name.text)])
        if rules is None:
            return self._found(None)
        builder = GameBuilder(rules)
        for word, key in _HEADINGS.items():
            if word in about:
                with self._at(about[word]):
                    builder.describe(key, about[word].text, day_first)
        self._add_asides(builder, day_first)
        check_of = ColumnCheck if cards.is_five_dice(rules) else RoundCheck
        checks = [check_of(builder.rules, column, self._reading) for column in columns]
        self._problems += (problem for check in checks for problem in check.problems)
        winners, together = self._draft.winners, self._draft.together
        if Role.WINNER in about:
            with self._at(about[Role.WINNER]):
                winners, together = _winners_in(about[Role.WINNER].text, [column.name.text for column in columns])
        if not self._problems:
            with self._at(columns[-1].name):
                players = checked_names(from_cell(column.name.text) for column in columns)
                replay = builder.played(players, [check.moves for check in checks], winners, together)
                return FileGame(replay, [], self._draft.detail)
        return self._found(None)

    def _without_bystanders(self, rules: RuleSet) -> list[PlayerColumn]:
        """Someone who has no box, where the others have all of theirs, is a summary or the like and no player."""
        columns, players = self._draft.columns, []
        boxes = [{line.name for line, _, cell in column.cells if is_box(line) and cell.text} for column in columns]
        are_whole = any(boxes) and all(filled.issuperset(cards.boxes_of(rules)) for filled in boxes if filled)
        for column, filled in zip(columns, boxes, strict=True):
            if filled or column.is_surely_a_player or not are_whole:
                players.append(column)
            else:
                self._reading.remark(column.name, f"{shown(column.name.text)} has no box, so is not a player.")
        return players

    def _rules(self, given: RuleSet | None) -> RuleSet | None:
        stated, houses = self._draft.about.get(Role.RULES), self._reading.options.houses
        with self._at(stated or self._draft.columns[0].name):
            if rules := rule_sets.find(stated.text, houses) if stated else given:
                games.score_sheets(rules)  # refuses a game that no sheet can hold
            return rules
        return None

    def _add_asides(self, builder: GameBuilder, day_first: bool | None) -> None:
        """A note, tags, or the date in a title. The scores are good without them, so a fault is only named."""
        draft = self._draft
        if notes := [from_cell(note) for note in dict.fromkeys(draft.notes) if note != NO_VALUE]:
            with self._aside(draft.columns[0].name, "The note"):
                builder.describe("note", quoted("; ".join(notes)))
        if tags := draft.about.get(Role.TAGS):
            with self._aside(tags, "The list of tags"):
                builder.describe("tags", from_cell(tags.text))
        if (date := draft.caption.date) and Role.DATE not in draft.about:
            with self._aside(date, "The title's date"):
                builder.describe("date", read_date(date.text, day_first))

    def _found(self, replay: Replay | None) -> FileGame:
        problems = sorted(map(self._reading.placed, self._problems), key=lambda problem: problem.line)
        return FileGame(None if problems else replay, problems)

    @contextmanager
    def _at(self, cell: Cell) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._problems.append(cell.problem(str(error)))

    @contextmanager
    def _aside(self, cell: Cell, what: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._reading.remark(cell, f"{what} was left out. {error}")

    def _check_against(self, replay: Replay, record: Cell) -> None:
        scores = {name_key(name): figures for name, figures in _scores(replay).items()}
        for column in self._draft.columns:
            figures = scores.get(name_key(from_cell(column.name.text)), {})
            for line in column.cells:
                key = line.meaning.name if is_box(line.meaning) else Word.TOTAL if line.meaning is Word.TOTAL else None
                if key and score_in(line.cell.text) != figures.get(key):
                    self._problems.append(
                        line.cell.problem(f"This differs from the game's record in row {record.row}.")
                    )


def _winners_in(text: str, names: list[str]) -> tuple[list[int], bool]:
    """The seats that a cell names, and whether the table won or lost as one. A player's whole name comes first."""
    if name_key(text) in map(name_key, names):
        return [seat_of(text, names)], False
    if name_key(text) in ("everyone", "nobody"):
        return list(range(len(names))) if name_key(text) == "everyone" else [], True
    return sorted({seat_of(name.strip(), names) for name in re.split("[,;&/+]| and ", text)}), False


def _boxes_can_replace(replay: Replay) -> bool:
    """Whether the game would count the same from its boxes alone, but for what its throws show."""
    info, outcome = replay.info, replay.outcome()
    is_whole = cards.is_five_dice(info.rules) and outcome.status is Status.FINISHED and all(outcome.places)
    return is_whole and not (info.virtual or info.hinted or info.computers or info.members != info.players)


def _scores(replay: Replay) -> dict[str, dict[str, int | None]]:
    """Each player's total and any boxes."""
    rules, totals = replay.info.rules, replay.outcome().totals
    scores: dict[str, dict[str, int | None]] = {}
    for seat, name in enumerate(replay.info.players):
        boxes = cards.exported_scores(rules, replay.state, seat)
        scores[name] = {Word.TOTAL: totals[seat], **boxes}
    return scores


def _shown(replay: Replay) -> object:
    """All that an export's cells show of a game."""
    info = replay.info
    return info.rules, info.uid, info.date, info.note, info.tags, list(_scores(replay).items())
