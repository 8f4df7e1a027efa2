"""Backups and shared plays from the BG Stats app, read into the same drafts as a sheet.

The format has no published specification, so any key may be missing or of another type.
"""

import itertools
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from math import prod

from scorekeeper import games
from scorekeeper.core import limits
from scorekeeper.core.contract.ranking import Ranking
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.names import name_key, seat_for, without_controls
from scorekeeper.core.options import RuleSet
from scorekeeper.formats.found import Problem
from scorekeeper.formats.input_file import WHAT_IS_READ, InputFile
from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import ReadingOptions, Role
from scorekeeper.formats.spreadsheet import labels
from scorekeeper.formats.spreadsheet.cells import Cell, Sheet, score_in
from scorekeeper.formats.spreadsheet.drafts import Draft, LabelledCell, PlayerColumn, SheetReading
from scorekeeper.formats.titles import Titles
from scorekeeper.formats.understanding import Understanding

_BY_BGG_ID = {"2243": "Yahtzee"}  # BoardGameGeek's number, which is the same in every language
_NUMBER = r"[0-9]{1,9}(?:\.[0-9]{1,9})?"
_TERM = rf"{_NUMBER}(?:[*x×]{_NUMBER}){{0,3}}"
# What a play or a seat may hold that a game has no place for, by its key.
_UNUSED = {
    "locationRefId": "location",
    "durationMin": "duration",
    "rounds": "rounds",
    "board": "board",
    "rating": "rating",
    "expansionPlays": "expansions",
    "playImages": "images",
    "tags": "tags",
    "role": "role",
    "anonymousName": "anonymous players' names",
    "startPlayer": "starting player",
}
_SUM = rf"[+-]?{_TERM}(?:[+-]{_TERM}){{0,200}}"


class _Node:
    """A JSON value, which gives nothing for whatever it lacks."""

    def __init__(self, value: object) -> None:
        self._value = value

    def __getitem__(self, key: str) -> "_Node":
        return _Node(self._value.get(key) if isinstance(self._value, dict) else None)

    def __iter__(self) -> Iterator["_Node"]:
        return map(_Node, self._value if isinstance(self._value, list) else ())

    @property
    def is_list(self) -> bool:
        return isinstance(self._value, list)

    @property
    def is_set(self) -> bool:
        return bool(self._value)

    @property
    def text(self) -> str:
        return str(self._value).strip() if isinstance(self._value, str | int | float) else ""

    def inner(self) -> "_Node":
        """The JSON that a string holds."""
        if not isinstance(self._value, str):
            return self
        try:
            return _Node(_parsed(self._value))
        except InputError:
            return _Node(None)


def is_json(source: InputFile) -> bool:
    return bool(re.match(r'\s*(\[\s*)?\{\s*["}]', source.opening()))


def _parsed(text: str) -> object:
    if text.count("{") + text.count("[") > limits.JSON_CONTAINERS:
        raise InputError(f"The file has over {limits.JSON_CONTAINERS:,} lists and objects; export fewer plays.")
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"This starts as JSON, and is cut short or damaged: {error}.") from error


class PlayList(SheetReading):
    """The plays of one file. A cell's row is its play's number in the list."""

    def __init__(self, source: InputFile, options: ReadingOptions, understanding: Understanding) -> None:
        super().__init__(Sheet(lambda: iter(())), options, understanding)
        try:
            root = _Node(_parsed(source.whole("A BG Stats file").decode(source.encoding).lstrip("\ufeff")))
        except UnicodeError as error:
            raise source.not_text(error) from error
        if not root["plays"].is_list:
            raise InputError(f"This is JSON with no list of plays, so it is not from BG Stats. {WHAT_IS_READ}")
        self._plays = list(root["plays"])
        self._players = {player["id"].text: player for player in root["players"]}
        self._names = self._names_by_id()
        self._games = {game["id"].text: game for game in root["games"]}
        self._titles = {key: self._title_of(game) for key, game in self._games.items()}
        self._rule_sets = Titles(self) if options.all_titles else None

    def placed(self, problem: Problem) -> Problem:
        date = self._plays[problem.line - 1]["playDate"].text[:16]
        return problem._replace(column="", play=f"{problem.line} ({date})" if date else str(problem.line))

    def _names_by_id(self) -> dict[str, str]:
        """Namesakes are numbered in the order of the file's list of players, so each is the same one in every play."""
        names, taken = {}, {name_key(_name_in(player)) for player in self._players.values()}
        first_with: dict[str, str] = {}
        for key, player in self._players.items():
            name = _name_in(player)
            if name and first_with.setdefault(name_key(name), key) != key:
                name = _claim(name, taken)
            names[key] = name
        return names

    def _title_of(self, game: _Node) -> str:
        name = game["name"].text
        return name if labels.rules_titled(name, self.options) else _BY_BGG_ID.get(game["bggId"].text, name)

    def drafts(self) -> Iterator[Draft]:
        for number, play in enumerate(self._plays, 1):
            title = self._titles.get(play["gameRefId"].text, "a game with no name")
            draft = Draft(about={Role.TITLE: Cell(number, 0, title)})
            rules = self._rule_sets.rules_named(title) if self._rule_sets else labels.wanted_rules(title, self.options)
            if not (rules or self._rule_sets):
                yield draft
                continue
            draft.columns = self._columns(number, play)
            if play["ignored"].is_set:
                why = "that BG Stats ignores in its statistics"
            elif not draft.columns:
                why = "with no players"
            else:
                self._describe(draft, number, play)
                if found := self._under(rules, draft, play):
                    yield found
                    continue
                why = "with no scores and no winner" if self.options.score_sheets.winners else "with no scores"
            which = f"play {self.placed(Problem(number, '')).play} of {title[: limits.TITLE_LENGTH]}"
            self.understanding.note_play(f"Left out {{}} {why}", which)

    def _under(self, rules: RuleSet | None, draft: Draft, play: _Node) -> Draft | None:
        """The play as its rules can take it, or None if it has no result."""
        winners = [place for place, seats in enumerate(self._sides(play)) if seats[0]["winner"].is_set]
        on_a_pad = self._on_a_pad(draft, play, winners) if self.options.score_sheets.winners else None
        if rules is None or not games.takes_sheets(rules) or games.score_sheets(rules).winners:
            return on_a_pad
        # An untouched score sheet adds up to 0, which is a score only where such a total is likely.
        blank = ("",) if games.score_sheets(rules).is_likely_total(0) else ("", "0")
        scored = [column for column in draft.columns if any(line.cell.text not in blank for line in column.cells)]
        if not scored:
            return on_a_pad
        for column in (column for column in draft.columns if column not in scored):
            self.remark(column.name, f"{shown(column.name.text)} has no score, and was left out of the game.")
        if len(winners) == 1 and play["manualWinner"].is_set:  # as for a tie-break
            winner = draft.columns[winners[0]]
            totals = [score_in(column.total) or 0 for column in scored if column is not winner]
            if winner not in scored or max(totals, default=-1) >= (score_in(winner.total) or 0):
                message = f"The file's winner, {shown(winner.name.text)}, was not used; the totals decide."
                self.remark(winner.name, message)
        return replace(draft, columns=scored, on_a_pad=on_a_pad)

    def _on_a_pad(self, draft: Draft, play: _Node, winners: list[int]) -> Draft | None:
        """Who won is what the file says. Only a contest with no winner marked goes by its totals."""
        game = self._games.get(play["gameRefId"].text, _Node(None))
        columns = [replace(column, may_lack_a_score=True) for column in draft.columns]
        if game["noPoints"].is_set and all(column.total in ("", "0") for column in columns):
            columns = [replace(column, cells=[]) for column in columns]
        has_one_side = len(columns) == 1 and (winners or play["manualWinner"].is_set or play["usesTeams"].is_set)
        is_shared = game["cooperative"].is_set or bool(has_one_side)
        draft = replace(draft, columns=columns, needs_pad=True, keeps_no_scores=game["noPoints"].is_set)
        draft.ranking = Ranking.LOWEST if game["highestWins"].text in ("False", "0") else Ranking.HIGHEST
        if winners or is_shared:
            return replace(draft, winners=winners, together=is_shared and len(winners) == len(columns))
        return draft if draft.figures() else None

    def _describe(self, draft: Draft, number: int, play: _Node) -> None:
        if date := play["playDate"].text:
            draft.about[Role.DATE] = Cell(number, 0, date)
        if re.fullmatch(r"[A-Za-z0-9-]{1,64}", uid := play["uuid"].text):
            draft.about[Role.UID] = Cell(number, 0, uid)
        if comments := play["comments"].text:
            draft.notes.append(comments)
        for key, what in _UNUSED.items():
            if any(node[key].is_set and node[key].text != "[]" for node in (play, *play["playerScores"])):
                self.unread(what)

    def _sides(self, play: _Node) -> list[list[_Node]]:
        """The seats in order, with those of one team together."""
        seats = list(play["playerScores"])
        if all(seat["seatOrder"].is_set and seat["seatOrder"].text.isdecimal() for seat in seats):
            seats.sort(key=lambda seat: seat["seatOrder"].text.zfill(9))
        sides: dict[str | int, list[_Node]] = {}
        for place, seat in enumerate(seats):
            sides.setdefault((play["usesTeams"].is_set and seat["team"].text) or place, []).append(seat)
        return [part for side in sides.values() for part in ([side] if _are_one_side(side) else ([s] for s in side))]

    def _name_of(self, seat: _Node) -> str:
        key = seat["playerRefId"].text
        name, written = self._names.get(key, ""), _name_in(self._players.get(key, _Node(None)))
        if name != written:
            self.understanding.remarks.add(
                f"Two players are called {shown(written)}, so one comes in as {shown(name)}."
            )
        return name or "Anonymous player"

    def _columns(self, number: int, play: _Node) -> list[PlayerColumn]:
        if len(list(play["playerScores"])) > limits.PLAYERS:
            raise InputError(f"Play {number} has too many players; a game takes {limits.PLAYERS}.")
        lines, unknown_rows = self._sheet_rows(play["scoresheet"])
        columns = []
        seated: set[str] = set()
        for side in self._sides(play):
            members = [_claim(self._name_of(seat), seated) for seat in side]  # one anonymous player may fill several
            name = seat_for(sorted(members, key=name_key))
            seat = max(side, key=lambda seat: seat["score"].text not in ("", "0"))
            player = self._players.get(seat["playerRefId"].text, _Node(None))
            key = seat["metaData"].inner()["scoreUuid"].text or player["uuid"].text
            column = PlayerColumn(Cell(number, 0, name), is_surely_a_player=True)
            for place, (line, row) in enumerate(lines.items(), 1):
                column.cells.append(LabelledCell(line, _label_of(row), Cell(number, place, _score(row["scores"][key]))))
            column.cells.append(LabelledCell(Word.TOTAL, "score", Cell(number, len(lines) + 1, _score(seat["score"]))))
            column.lacks_award_line = not any(labels.is_award(line) for line in lines)
            for row in unknown_rows:
                if row["scores"][key].text:
                    self.unread(_label_of(row))
            columns.append(column)
        return columns

    def _sheet_rows(self, scoresheet: _Node) -> tuple[dict[labels.Meaning, _Node], list[_Node]]:
        """The rows that are the game's lines, and the others. A sheet that is not one card gives only totals."""
        sheet = scoresheet.inner()
        groups = [*sheet["groups"], *sheet["rounds"], *(group for part in sheet["rounds"] for group in part["groups"])]
        rows = [(_line_of(row), row) for group in groups for row in group["rows"]]
        lines = {line: row for line, row in rows if line is not None}
        unknown_rows = [row for line, row in rows if line is None]
        if labels.many_boxes(lines) and len(lines) + len(unknown_rows) == len(rows):
            return lines, unknown_rows[: limits.COLUMNS]
        if scoresheet.is_set:
            self.unread("scoresheet")
        return {}, []


def _name_in(player: _Node) -> str:
    """A name that is too long is cut, with room for a number after it."""
    name = without_controls(player["name"].text).strip()
    return name if len(name) <= limits.NAME_LENGTH else name[: limits.NAME_LENGTH - 4].strip()


def _claim(name: str, taken: set[str]) -> str:
    """The name, with a number after it if its key is taken. The key of the result is then taken too."""
    names = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
    free = next(other for other in names if name_key(other) not in taken)
    taken.add(name_key(free))
    return free


def _are_one_side(seats: list[_Node]) -> bool:
    """Team-mates who have different scores or results each played for themselves."""
    scores = {_score(seat["score"]) for seat in seats} - {"", "0"}
    return len(scores) < 2 and len({seat["winner"].is_set for seat in seats}) < 2


def _label_of(row: _Node) -> str:
    return row["label"].text or row["templateId"].text


def _line_of(row: _Node) -> labels.Meaning | None:
    for text in (row["templateId"].text, row["label"].text):
        line = labels.meaning(text) or labels.numbered_box(text)
        if labels.is_scored(line) and line not in labels.TOTALS:
            return line
    return None


def _score(node: _Node) -> str:
    """A score may be typed as a sum, such as 72+75 or 131+2*50. The app keeps a last + or a bare decimal point."""
    text = re.sub(r"(?<=[0-9])\.(?![0-9])|(?<=[0-9.])[-+*x×]$", "", node.text.replace(" ", ""))
    if node.text.isdecimal() or not re.fullmatch(_SUM, text):
        return node.text
    total = sum(prod(map(Decimal, re.split("[*x×]", term))) for term in re.findall(f"[+-]?{_TERM}", text))
    return f"{Decimal(total).normalize():f}"
