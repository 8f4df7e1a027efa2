"""What `check` and `import` share: a file's games, after any questions that it leaves to a person."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from itertools import chain, islice
from typing import NamedTuple

from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.importing.flags import ReadingFlags
from scorekeeper.cli.parameters import check_settings
from scorekeeper.core.errors import InputError, UsageError
from scorekeeper.core.names import checked_name
from scorekeeper.core.report import Json
from scorekeeper.formats import input_file
from scorekeeper.formats.found import FileGame, Problem
from scorekeeper.formats.reading import games_in
from scorekeeper.formats.reading_options import OpenPoint, ReadingOptions, Unsettled
from scorekeeper.formats.spreadsheet.stated import read_statement
from scorekeeper.formats.understanding import Understanding, pad_advice
from scorekeeper.games.rule_sets import UnknownRules
from scorekeeper.ui import terminal


class FileReading(NamedTuple):
    games: Iterator[FileGame]
    understanding: Understanding  # complete once the games have been gone through
    flags: ReadingFlags  # with the answers to any questions
    was_asked: bool  # so the person should see the games before they are stored

    def json(self) -> Json:
        understanding = self.understanding
        return {
            "layouts": list(understanding.layouts),
            "rules": list(understanding.rules),
            "columns": [
                {"column": column.letters, "heading": column.heading, "role": column.role}
                | ({"sheet": column.sheet} if column.sheet else {})
                for column in understanding.columns.values()
            ],
            "doubts": [
                {"reason": reason, "readings": [{"reading": text, "flags": flags} for text, flags in answers.items()]}
                for reason, answers in understanding.doubts.items()
            ],
            "guesses": list(understanding.guesses),
            "unread": list(understanding.unread),
            "passed_over": understanding.passed_over.total(),
            "encoding": understanding.encoding,
            "remarks": [*understanding.assumptions(), *understanding.noted_plays(), *understanding.remarks],
        }


def opened_file(path: str, flags: ReadingFlags) -> AbstractContextManager[input_file.InputFile]:
    return input_file.opened(path, "" if flags.encoding is None else input_file.checked_encoding(flags.encoding))


@contextmanager
def read_source(app: AppContext, source: input_file.InputFile, flags: ReadingFlags) -> Iterator[FileReading]:
    check_settings(flags.rules, flags.settings)
    given = flags
    while True:
        understanding, options = Understanding(flags.as_read), _options(app, flags)
        found = games_in(source, options, understanding)
        try:
            first = list(islice(found, 1))
            break
        except Unsettled as unsettled:
            if not options.can_ask or (unsettled.point is OpenPoint.COLUMNS and len(understanding.columns) < 2):
                raise
            from scorekeeper.cli.importing.questions import answered  # questionary is heavy

            flags = answered(app, flags, unsettled, understanding)
    with closing(found), terminal.progress("Checking") as source.progress:
        yield FileReading(chain(first, found), understanding, flags, was_asked=flags is not given)


def _options(app: AppContext, flags: ReadingFlags) -> ReadingOptions:
    if flags.day_first and flags.month_first:
        raise UsageError("Give --day-first or --month-first, not both.")
    if flags.all_titles and flags.rules:
        raise UsageError("Give --all for every title in the file, or --rules for one, and not both.")
    if flags.lowest_wins and not flags.all_titles:
        raise UsageError("--lowest-wins is for the pads that --all makes; give that too.")
    can_ask = terminal.has_screen() and not flags.as_json
    try:
        rules = app.rule_set(flags.rules, flags.settings) if flags.rules else None
    except UnknownRules as error:
        raise InputError(f"{error}\nTo keep its scores on a pad, {pad_advice(flags.rules or '')}.") from None
    return ReadingOptions(
        app.house_rules(required=False),
        rules,
        flags.day_first if flags.day_first or flags.month_first else None,
        None if flags.player is None else checked_name(flags.player),
        list(map(read_statement, [*flags.column, *([f"{flags.score_column}=score"] if flags.score_column else ())])),
        flags.skip_row,
        flags.solo,
        flags.rows,
        flags.worksheet,
        flags.all_titles if can_ask and not flags.rules else bool(flags.all_titles),
        flags.lowest_wins,
        can_ask,
    )


def problem_json(problem: Problem) -> Json:
    return {key: value for key, value in problem._asdict().items() if value}
