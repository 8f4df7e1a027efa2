"""Reading records: each game is replayed, and what is wrong is named by its line."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from scorekeeper.core import limits
from scorekeeper.core.contract.engine import ABANDON, LEAVE, ROLL_OFF
from scorekeeper.core.english import series
from scorekeeper.core.errors import InputError, nearest, shown
from scorekeeper.core.names import name_key, seat_of
from scorekeeper.core.options import RuleSet
from scorekeeper.core.quoting import QUOTED, unquoted, without_comment
from scorekeeper.core.rulings import IllegalEntry
from scorekeeper.formats.dates import settled_order
from scorekeeper.formats.found import Found, Problem
from scorekeeper.formats.input_file import InputFile
from scorekeeper.formats.record import headings
from scorekeeper.play.entries import COMMANDS, command_in, enter
from scorekeeper.play.record import GameRecord
from scorekeeper.play.replay import Replay

_LABEL = re.compile(rf'({QUOTED}|“[^”]*+”|(?!(?i:{LEAVE})\s+["“])[^:]*+)\s*:')
_ROLL_OFF = re.compile(r"^roll[- ]?off\b", re.IGNORECASE)
_TOTAL = re.compile(r"(?<![a-z])total\s*[=:]?\s*([0-9]{1,9})\b", re.IGNORECASE)


class RecordLine(NamedTuple):
    number: int
    label: str  # a header's key or a player's name, as written; or nothing
    text: str

    @property
    def key(self) -> str:
        return self.label.lower()


def _lines(raw_lines: Iterable[str]) -> Iterator[RecordLine]:
    for number, raw in enumerate(raw_lines, 1):
        if text := without_comment(raw).strip():
            label = _LABEL.match(text)
            yield (
                RecordLine(number, label[1].strip(), text[label.end() :].strip())
                if label
                else RecordLine(number, "", text)
            )


def opening_keys(source: InputFile) -> list[str]:
    """What stands before the colon in each of the first lines, to tell records from a spreadsheet by."""
    return [line.key for line in islice(_lines(source.lines()), 20)]


def read_record(text: str) -> Found:
    """One exported game."""
    return _Reading({}, None).read(list(_lines(text.splitlines())) or [RecordLine(1, "", "")])


def read_records(source: InputFile, houses: Mapping[str, RuleSet], day_first: bool | None) -> Iterator[Found]:
    if day_first is None:
        dated = (line for line in source.lines() if line.lstrip()[:4].lower() == "date")
        day_first = settled_order(without_comment(line).partition(":")[2] for line in dated)
    for lines in _games(_lines(source.lines())):
        source.report_progress()
        yield _Reading(houses, day_first).read(lines)


def _games(lines: Iterable[RecordLine]) -> Iterator[list[RecordLine]]:
    game: list[RecordLine] = []
    length = 0
    for line in lines:
        if line.key == "rules" and game:
            yield game
            game, length = [], 0
        game.append(line)
        length += len(line.label) + len(line.text)
        if length > limits.RECORD_LENGTH or len(game) > 4 * limits.ENTRIES:
            raise InputError(f"The game at line {game[0].number} is too long; one takes {limits.ENTRIES:,} entries.")
    if game:
        yield game


class _Reading:
    """One game's replay. A wrong total is noted and play goes on; anything else ends it."""

    def __init__(self, houses: Mapping[str, RuleSet], day_first: bool | None) -> None:
        self._houses, self._day_first = houses, day_first
        self._problems: list[Problem] = []
        self._at = 0

    def read(self, lines: list[RecordLine]) -> Found:
        self._at = lines[0].number
        try:
            if lines[0].key != "rules":
                raise InputError("A game starts with a rules: line, as in rules: yacht; a comment starts with #.")
            match = self._replay(lines)
        except IllegalEntry as error:
            rule, source, reason = error.ruling
            self._problems.append(Problem(self._at, f"{reason} (Rule {rule}, {source}.)", rule=rule))
        except InputError as error:
            self._problems.append(Problem(self._at, str(error)))
        return Found(None if self._problems else match, self._problems)

    def _replay(self, lines: list[RecordLine]) -> Replay:
        game = self._header([line for line in lines if line.key in headings.KEYS])
        body = [line for line in lines if line.key not in headings.KEYS]
        if body and body[0].label and not _is_roll_off(body[0]) and game.setup.first is None:
            self._at = body[0].number
            game = game._replace(setup=game.setup._replace(first=_seat(body[0], game)))
        match = Replay.of(game._replace(undone=()))
        if game.setup.first == 0:
            match = match._replace(game=match.game._replace(setup=game.setup._replace(first=None)))
        for line in body:
            self._at = line.number
            match = self._enter(match, line)
        if game.undone:
            self._at = max(line.number for line in lines if line.key == "undone")
            _check_redo(match, game.undone)
            match = match._replace(game=match.game._replace(undone=game.undone))
        return match

    def _header(self, lines: list[RecordLine]) -> GameRecord:
        start, seen = lines[0], set()
        game = headings.start_game(start.text, self._houses)
        for line in sorted(lines[1:], key=lambda line: headings.KEYS.index(line.key)):
            self._at = line.number
            if line.key in seen and line.key not in headings.REPEATABLE:
                raise InputError(f"{line.key}: is given twice; a new game starts with a rules: line.")
            seen.add(line.key)
            try:
                game = headings.with_header(game, line.key, line.text, self._day_first)
            except InputError as error:
                if line.key not in map(name_key, game.players):
                    raise
                raise InputError(f'{error} If this is a turn, put the name in quotes: "{line.label}".') from error
        self._at = next((line.number for line in reversed(lines) if line.key in ("players", "point")), start.number)
        if not game.players:
            raise InputError("This game has no players: line; add one, as in players: Q, Z.")
        return game

    def _enter(self, match: Replay, line: RecordLine) -> Replay:
        word, _ = command_in(line.text)
        if _is_roll_off(line):
            return enter(match, f"{ROLL_OFF} {_ROLL_OFF.sub('', line.text)}", written=True)
        if not line.label:
            if word not in COMMANDS:
                raise InputError(f"{shown(line.text)} names no player; a turn starts with a name and a colon.")
            return enter(match, line.text, written=True)
        seat = _seat(line, match.game)
        if word in COMMANDS:
            return enter(match, f"{LEAVE} {line.label}" if line.text.lower() == LEAVE else line.text, written=True)
        return self._turn(match, seat, line.text)

    def _turn(self, match: Replay, seat: int, text: str) -> Replay:
        name, before = match.game.players[seat], len(match.steps)
        for index, piece in enumerate(_TOTAL.split(text)):
            if index % 2:
                total = match.state.totals[seat]
                if int(piece) != total:
                    self._problems.append(
                        Problem(self._at, f"{name} has {total}, not {piece}.{_last_words(match, before)}")
                    )
            elif piece.strip(" \t,;()") or not text:
                if len(match.steps) > before:
                    match.check_same_turn(match.steps[-1])
                _check_whose_turn(match, seat)
                match = enter(match, piece.strip(" \t,;()"), written=True)
        return match


def _check_redo(match: Replay, undone: tuple[str, ...]) -> None:
    """Redo takes an entry as it is kept, so each must be legal and spelled that way."""
    for entry in reversed(undone):
        match = match.then([entry]) if command_in(entry)[0] in (LEAVE, ABANDON) else match.play(entry, written=True)
        if match.game.entries[-1] != entry:
            raise InputError(f"undone: takes one entry, spelled as an export spells it, not {shown(entry)}.")


def _last_words(match: Replay, before: int) -> str:
    """What this line scored, with the rule, to set beside a wrong total."""
    scoring = [step for step in match.steps[before:] if step.after.totals != step.before.totals]
    return f" {scoring[-1].ruling.reason} (Rule {scoring[-1].ruling.rule}.)" if scoring else ""


def _is_roll_off(line: RecordLine) -> bool:
    if line.label:
        return bool(_ROLL_OFF.fullmatch(line.label))
    return bool(_ROLL_OFF.match(line.text) or re.fullmatch(r"[0-9][-,\s0-9]*", line.text))


def _seat(line: RecordLine, game: GameRecord) -> int:
    name = unquoted(line.label)
    if name_key(name) in map(name_key, game.players):
        return seat_of(name, game.players)
    if not nearest(name, game.players) and (heading := nearest(name, headings.KEYS)):
        raise InputError(f"There is no player or heading {shown(name)}; did you mean {heading}?")
    listed = series(map(shown, game.players[:10]))
    raise InputError(f"There is no player or heading {shown(name)}; players: names {listed}, with commas between.")


def _check_whose_turn(match: Replay, seat: int) -> None:
    match.check_open(match.steps)
    state, book = match.state, match.engine.book
    if state.turn == 0:
        raise book.refusal(ROLL_OFF, f"The roll-off is not over. {match.engine.prompt(state)}")
    if state.seat != seat:
        last = f" The entry before was {match.steps[-1].ruling.reason}" if match.steps else ""
        due = state.names[state.seat or 0]
        raise book.refusal("order", f"{state.names[seat]} played out of turn: it is {due}'s turn.{last}")
