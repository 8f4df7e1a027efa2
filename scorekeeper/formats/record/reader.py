"""Reading records: each game is replayed, and what is wrong is named by its line."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import islice

from scorekeeper import games
from scorekeeper.core import limits
from scorekeeper.core.contract.engine import name_to_play
from scorekeeper.core.contract.moves import Move
from scorekeeper.core.english import series
from scorekeeper.core.errors import InputError, nearest, shown
from scorekeeper.core.names import name_key, seat_called
from scorekeeper.core.options import RuleSet
from scorekeeper.core.quoting import unquoted, without_comment
from scorekeeper.core.rulings import IllegalEntry, TableRule
from scorekeeper.core.spelling import misspelled, tidy
from scorekeeper.formats.dates import settled_order
from scorekeeper.formats.found import FileGame, Problem
from scorekeeper.formats.input_file import InputFile
from scorekeeper.formats.record import headings, history
from scorekeeper.formats.record.lines import VERSION, RecordLine, joined_up, record_lines
from scorekeeper.games import rule_sets
from scorekeeper.play.addresses import after_prelude
from scorekeeper.play.corrections import fix_to_undo
from scorekeeper.play.entries import Command, command_in, enter, first_word, play_for
from scorekeeper.play.record import GameInfo, Patch
from scorekeeper.play.replay import Replay

_RESCORING = (Command.FIX, Command.SET)
_TOTAL = re.compile(r"(?<![a-z])total\s*+[=:]?\s*+([0-9]{1,9})\b", re.IGNORECASE)


def opening_keys(source: InputFile) -> list[str]:
    """What stands before the colon in each of the first lines, to tell records from a spreadsheet by."""
    return [line.key for line in islice(record_lines(source.lines()), 20)]


def read_record(text: str) -> FileGame:
    """One exported game."""
    return _Reading({}, None).read(list(record_lines(text.splitlines())) or [RecordLine(1, "", "")])


def read_records(source: InputFile, houses: Mapping[str, RuleSet], day_first: bool | None) -> Iterator[FileGame]:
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
        if line.label == VERSION and not game:
            continue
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
        self._at = self._rescorings = 0

    def read(self, lines: list[RecordLine]) -> FileGame:
        version = "".join(line.text for line in lines if line.label == VERSION)
        lines = [line for line in lines if line.label != VERSION] or lines
        self._at = lines[0].number
        try:
            if lines[0].key != "rules":
                raise InputError("A game starts with a rules: line, as in rules: yacht; a comment starts with #.")
            replay = self._replay(joined_up(lines))
        except IllegalEntry as error:
            rule, source, reason = error.ruling
            self._problems.append(Problem(self._at, f"{reason} (Rule {rule}, {source}.)", rule=rule))
        except InputError as error:
            self._problems.append(Problem(self._at, str(error)))
        return FileGame(None if self._problems else replay, self._problems, version=version)

    def _replay(self, lines: list[RecordLine]) -> Replay:
        starters = next((line.text for line in lines if line.key == "players"), "").split(",")
        late = (first_word(line.text)[1] for line in lines if command_in(line.text) is Command.JOIN)
        keys = headings.keys_beside([*starters, *late])
        head = [line for line in lines if line.key in keys]
        body = [line for line in lines if line.key not in keys]
        info = self._info(head, keys)
        _check_fixes(sum(command_in(line.text) in _RESCORING for line in body))
        if body and info.setup.first is None and _shows_starter(body[0], info):
            self._at = body[0].number
            info = info._replace(setup=info.setup._replace(first=_seat(body[0], info)))
        replay = Replay(info)
        if info.setup.first == 0:
            replay.info = info._replace(setup=info.setup._replace(first=None))
        for line in self._under(headings.CORRECTED, head):
            replay.corrections.append(history.read_correction(line.text))
        for line in body:
            self._at = line.number
            self._enter(replay, line)
        for line in self._under(headings.HINTED, head):
            replay.info = replay.info._replace(hinted=headings.read_hinted(line.text, replay.info.players))
        self._take_undone(replay, head)
        earlier_fixes = [history.read_patch(replay.info, line.text) for line in self._under(headings.FIXED, head)]
        replay.fixes = [*earlier_fixes, *replay.fixes]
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
        is_export = any(line.key == "id" for line in lines) and tidy(start.text) in rule_sets.built_in()
        info = GameInfo(rule_sets.find(headings.as_written(start.text), {} if is_export else self._houses), ())
        for line in sorted(lines[1:], key=lambda line: keys.index(line.key)):
            self._at = line.number
            if line.key in seen and line.key not in headings.REPEATABLE:
                raise InputError(f"{line.key}: is given twice; a new game starts with a rules: line.")
            seen.add(line.key)
            try:
                if line.key not in headings.OF_THE_PLAY:
                    info = headings.with_heading(info, line.key, line.text, self._day_first)
            except InputError as error:
                if line.key not in map(name_key, info.members):
                    raise
                raise InputError(f'{error} If this is a turn, put the name in quotes: "{line.label}".') from error
        # What is wrong with the table as a whole is put down to the last line that set it up.
        setting_up = ("team", "players", *dict(info.setup.numbers))
        self._at = max((line.number for line in lines if line.key in setting_up), default=start.number)
        if not info.players:
            raise InputError("This game has no players: line; add one, as in players: Q, Z.")
        return info

    def _take_undone(self, replay: Replay, lines: list[RecordLine]) -> None:
        """Each move that redo would bring back must be legal, as far back as a fix that it would make again."""
        redone: Replay | None = replay.copy()
        undone: list[Move | Patch] = []
        for line in self._under(headings.UNDONE, reversed(lines)):
            if history.is_patch(line.text):
                undone.append(history.read_patch(replay.info, line.text))
                redone = None
                continue
            try:
                undone.append(move := history.read_move(replay.info, line.text))
            except InputError as error:
                raise InputError(f"undone: takes one entry, spelled as an export spells it. {error}") from error
            if redone:
                redone.apply(move)
        if undone:
            replay.undone = undone[::-1]

    def _enter(self, replay: Replay, line: RecordLine) -> None:
        command = command_in(line.text)
        if (entries := _prelude_entries(line, replay.info)) is not None:
            enter(replay, f"{replay.game.prelude} {entries}", in_record=True)
        elif command:
            self._count_rescoring(replay, command)
            if line.label:
                _seat(line, replay.info)
            is_bare_leave = line.text.lower() == Command.LEAVE
            enter(replay, f"{command} {line.label}" if is_bare_leave else line.text, in_record=True)
        elif line.label:
            self._turn(replay, _seat(line, replay.info), line.text)
        elif first_word(line.text)[0] in replay.engine.words_outside_turns:
            enter(replay, line.text, in_record=True)
        else:
            raise InputError(f"{shown(line.text)} names no player; a turn starts with a name and a colon.")

    def _count_rescoring(self, replay: Replay, command: Command) -> None:
        undoes_fix = command is Command.UNDO and fix_to_undo(replay)
        redoes_fix = command is Command.REDO and replay.undone and isinstance(replay.undone[-1], Patch)
        if command in _RESCORING or undoes_fix or redoes_fix:
            self._rescorings += 1
            _check_fixes(self._rescorings)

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
                play_for(replay, seat, piece.strip(" \t,;()"), claim=partial(_check_whose_turn, replay, seat))


def _last_words(replay: Replay, before: int) -> str:
    """What this line scored, with the rule, to set beside a wrong total."""
    scoring = [step for step in replay.steps[before:] if step.after.totals != step.before.totals]
    return f" {scoring[-1].ruling.reason} (Rule {scoring[-1].ruling.rule}.)" if scoring else ""


def _prelude_entries(line: RecordLine, info: GameInfo) -> str | None:
    """The entries of a line that is labelled as the game's prelude, starts with its name, or has only numbers."""
    prelude = games.definition(info.rules).prelude
    entries = after_prelude(prelude, line.text)
    if line.label:
        return entries or line.text if after_prelude(prelude, line.label) == "" else None
    return line.text if prelude and re.fullmatch(r"[0-9][-,\s0-9]*", line.text) else entries


def _shows_starter(line: RecordLine, info: GameInfo) -> bool:
    """Whoever is named on the first line of play starts, unless that line is no turn."""
    is_prelude = _prelude_entries(line, info) is not None
    return bool(line.label) and not is_prelude and not games.engine(info.rules).read_adjustment(line.text, 0)


def _seat(line: RecordLine, info: GameInfo) -> int:
    name = unquoted(line.label)
    if (seat := seat_called(name, info.players)) is not None:
        return seat
    if not nearest(name, info.players) and (heading := misspelled(name, headings.keys())):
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


def _check_fixes(number: int) -> None:
    if number > limits.FIXES:
        raise InputError(f"A game in a record takes at most {limits.FIXES} fix lines; correct the turns themselves.")
