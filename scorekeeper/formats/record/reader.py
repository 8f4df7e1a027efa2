"""Reading records: each game is replayed, and what is wrong is named by its line."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from scorekeeper.core import limits
from scorekeeper.core.contract.engine import name_to_play
from scorekeeper.core.contract.moves import ROLL_OFF, Leave
from scorekeeper.core.english import series
from scorekeeper.core.errors import InputError, nearest, shown
from scorekeeper.core.names import name_key, seat_of
from scorekeeper.core.options import RuleSet
from scorekeeper.core.quoting import unquoted, without_comment
from scorekeeper.core.rulings import IllegalEntry, TableRule
from scorekeeper.core.spelling import tidy
from scorekeeper.formats.dates import settled_order
from scorekeeper.formats.found import Found, Problem
from scorekeeper.formats.input_file import InputFile
from scorekeeper.formats.record import headings
from scorekeeper.formats.record.lines import RecordLine, record_lines
from scorekeeper.games import rule_sets
from scorekeeper.play.entries import COMMANDS, command_in, enter
from scorekeeper.play.record import GameInfo
from scorekeeper.play.replay import Replay
from scorekeeper.play.stored_moves import table_move

_ROLL_OFF = re.compile(r"^roll[- ]?off\b", re.IGNORECASE)
_TOTAL = re.compile(r"(?<![a-z])total\s*+[=:]?\s*+([0-9]{1,9})\b", re.IGNORECASE)


def opening_keys(source: InputFile) -> list[str]:
    """What stands before the colon in each of the first lines, to tell records from a spreadsheet by."""
    return [line.key for line in islice(record_lines(source.lines()), 20)]


def read_record(text: str) -> Found:
    """One exported game."""
    return _Reading({}, None).read(list(record_lines(text.splitlines())) or [RecordLine(1, "", "")])


def read_records(source: InputFile, houses: Mapping[str, RuleSet], day_first: bool | None) -> Iterator[Found]:
    if day_first is None:
        dated = (line for line in source.lines() if line.lstrip()[:4].lower() == "date")
        day_first = settled_order(without_comment(line).partition(":")[2] for line in dated)
    for lines in _games(record_lines(source.lines())):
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
            replay = self._replay(lines)
        except IllegalEntry as error:
            rule, source, reason = error.ruling
            self._problems.append(Problem(self._at, f"{reason} (Rule {rule}, {source}.)", rule=rule))
        except InputError as error:
            self._problems.append(Problem(self._at, str(error)))
        return Found(None if self._problems else replay, self._problems)

    def _replay(self, lines: list[RecordLine]) -> Replay:
        keys = headings.keys_beside(next((line.text for line in lines if line.key == "players"), ""))
        info = self._info([line for line in lines if line.key in keys], keys)
        body = [line for line in lines if line.key not in keys]
        if body and body[0].label and not _is_roll_off(body[0]) and info.setup.first is None:
            self._at = body[0].number
            info = info._replace(setup=info.setup._replace(first=_seat(body[0], info)))
        replay = Replay(info)
        if info.setup.first == 0:
            replay.info = info._replace(setup=info.setup._replace(first=None))
        for line in self._under(headings.CORRECTED, lines):
            replay.corrections.append(headings.read_correction(line.text))
        for line in body:
            self._at = line.number
            self._enter(replay, line)
        for line in self._under(headings.HINTED, lines):
            replay.info = replay.info._replace(hinted=headings.read_hinted(line.text, replay.info.players))
        self._take_undone(replay, lines)
        return replay

    def _under(self, key: str, lines: Iterable[RecordLine]) -> Iterator[RecordLine]:
        """The lines of one repeated heading."""
        for number, line in enumerate(line for line in lines if line.key == key):
            self._at = line.number
            if number == limits.ENTRIES:
                raise InputError(f"A game takes at most {limits.ENTRIES:,} corrections.")
            yield line

    def _info(self, lines: list[RecordLine], keys: tuple[str, ...]) -> GameInfo:
        start, seen = lines[0], set()
        info = GameInfo(rule_sets.find(start.text, self._houses), ())
        for line in sorted(lines[1:], key=lambda line: keys.index(line.key)):
            self._at = line.number
            if line.key in seen and line.key not in headings.REPEATABLE:
                raise InputError(f"{line.key}: is given twice; a new game starts with a rules: line.")
            seen.add(line.key)
            try:
                if line.key not in headings.OF_THE_PLAY:
                    info = headings.with_heading(info, line.key, line.text, self._day_first)
            except InputError as error:
                if line.key not in map(name_key, info.players):
                    raise
                raise InputError(f'{error} If this is a turn, put the name in quotes: "{line.label}".') from error
        # What is wrong with the table as a whole is put down to the last line that set it up.
        setting_up = ("players", *dict(info.setup.numbers))
        self._at = max((line.number for line in lines if line.key in setting_up), default=start.number)
        if not info.players:
            raise InputError("This game has no players: line; add one, as in players: Q, Z.")
        return info

    def _take_undone(self, replay: Replay, lines: list[RecordLine]) -> None:
        """Redo takes a move as it is kept, so each must be legal and spelled that way."""
        redone, undone = replay.copy(), []
        for line in self._under(headings.UNDONE, reversed(lines)):
            entry = tidy(line.text)
            if move := table_move(entry, len(redone.info.players)):
                redone.apply(move)
            else:
                redone.play(entry, written=True)
            undone.append(redone.steps[-1].move)
            if str(undone[-1]) != entry:
                raise InputError(f"undone: takes one entry, spelled as an export spells it, not {shown(entry)}.")
        if undone:
            replay.undone = [*reversed(undone)]

    def _enter(self, replay: Replay, line: RecordLine) -> None:
        word, _ = command_in(line.text)
        if _is_roll_off(line):
            enter(replay, f"{ROLL_OFF} {_ROLL_OFF.sub('', line.text)}", written=True)
        elif not line.label and word not in COMMANDS:
            raise InputError(f"{shown(line.text)} names no player; a turn starts with a name and a colon.")
        elif not line.label:
            enter(replay, line.text, written=True)
        elif word in COMMANDS:
            _seat(line, replay.info)
            enter(replay, f"{word} {line.label}" if line.text.lower() == Leave.WORD else line.text, written=True)
        else:
            self._turn(replay, _seat(line, replay.info), line.text)

    def _turn(self, replay: Replay, seat: int, text: str) -> None:
        name, before = replay.info.players[seat], len(replay.steps)
        for index, piece in enumerate(_TOTAL.split(text)):
            if index % 2:
                total = replay.state.totals[seat]
                if int(piece) != total:
                    message = f"{name} has {total}, not {piece}.{_last_words(replay, before)}"
                    self._problems.append(Problem(self._at, message))
            elif piece.strip(" \t,;()") or not text:
                if len(replay.steps) > before:
                    replay.check_same_turn()
                _check_whose_turn(replay, seat)
                enter(replay, piece.strip(" \t,;()"), written=True)


def _last_words(replay: Replay, before: int) -> str:
    """What this line scored, with the rule, to set beside a wrong total."""
    scoring = [step for step in replay.steps[before:] if step.after.totals != step.before.totals]
    return f" {scoring[-1].ruling.reason} (Rule {scoring[-1].ruling.rule}.)" if scoring else ""


def _is_roll_off(line: RecordLine) -> bool:
    if line.label:
        return bool(_ROLL_OFF.fullmatch(line.label))
    return bool(_ROLL_OFF.match(line.text) or re.fullmatch(r"[0-9][-,\s0-9]*", line.text))


def _seat(line: RecordLine, info: GameInfo) -> int:
    name = unquoted(line.label)
    if name_key(name) in map(name_key, info.players):
        return seat_of(name, info.players)
    if not nearest(name, info.players) and (heading := nearest(name, headings.keys())):
        raise InputError(f"There is no player or heading {shown(name)}; did you mean {heading}?")
    listed = series(map(shown, info.players[:10]))
    raise InputError(f"There is no player or heading {shown(name)}; players: names {listed}, with commas between.")


def _check_whose_turn(replay: Replay, seat: int) -> None:
    replay.check_open()
    state, book = replay.state, replay.engine.book
    replay.engine.check_under_way(state)
    if state.seat != seat:
        last = f" The entry before was {replay.steps[-1].ruling.reason}" if replay.steps else ""
        due = name_to_play(state)
        raise book.refusal(TableRule.ORDER, f"{state.names[seat]} played out of turn: it is {due}'s turn.{last}")
