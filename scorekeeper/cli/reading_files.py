"""What `check` and `import` share: a file's games, after any questions that it leaves to a person."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from itertools import chain, islice
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.asking import ask
from scorekeeper.cli.parameters import check_settings
from scorekeeper.cli.reading_flags import ReadingFlags
from scorekeeper.core.names import checked_name
from scorekeeper.core.report import Json
from scorekeeper.formats import input_file
from scorekeeper.formats.found import FileGame, Problem
from scorekeeper.formats.reading import games_in
from scorekeeper.formats.reading_options import OpenPoint, ReadingOptions, Unsettled
from scorekeeper.formats.understanding import Understanding
from scorekeeper.ui import terminal


class FileReading(NamedTuple):
    games: Iterator[FileGame]
    understanding: Understanding  # complete once the games have been gone through
    was_asked: bool  # so the person should see the games before they are stored

    def json(self) -> Json:
        understanding = self.understanding
        return {
            "layouts": list(understanding.layouts),
            "rules": list(understanding.rules),
            "unread": list(understanding.unread),
            "passed_over": understanding.passed_over.total(),
            "encoding": understanding.encoding,
            "remarks": [*understanding.assumptions(), *understanding.remarks],
        }


@contextmanager
def read_file(app: AppContext, file: str | None, flags: ReadingFlags) -> Iterator[FileReading]:
    check_settings(flags.rules, flags.settings)
    path = ask("FILE", "Which file?") if file is None else file
    with opened_file(path, flags) as source, read_source(app, source, flags) as reading:
        yield reading


def opened_file(path: str, flags: ReadingFlags) -> AbstractContextManager[input_file.InputFile]:
    return input_file.opened(path, "" if flags.encoding is None else input_file.checked_encoding(flags.encoding))


@contextmanager
def read_source(app: AppContext, source: input_file.InputFile, flags: ReadingFlags) -> Iterator[FileReading]:
    check_settings(flags.rules, flags.settings)
    given = options = ReadingOptions(
        app.house_rules(required=False),
        app.rule_set(flags.rules, flags.settings) if flags.rules else None,
        flags.day_first,
        None if flags.player is None else checked_name(flags.player),
        flags.score_column,
        can_ask=terminal.has_screen() and not flags.as_json,
    )
    while True:
        understanding = Understanding()
        found = games_in(source, options, understanding)
        try:
            first = list(islice(found, 1))
            break
        except Unsettled as unsettled:
            if not options.can_ask:
                raise
            options = _answered(app, options, unsettled)
    with closing(found), terminal.progress("Checking") as source.progress:
        yield FileReading(chain(first, found), understanding, was_asked=options is not given)


def _answered(app: AppContext, options: ReadingOptions, unsettled: Unsettled) -> ReadingOptions:
    from scorekeeper.ui import prompts

    match unsettled.point:
        case OpenPoint.RULES:
            known = [*games.sheet_rule_sets(), *filter(games.has_cards, options.houses.values())]
            rules = prompts.choose("Which rules were these games played under?", {own.name: own for own in known})
            return options._replace(rules=rules)
        case OpenPoint.PLAYER:
            return options._replace(
                player=prompts.ask("Whose scores are these?", checked_name, app.store.roster.names())
            )
        case OpenPoint.DATE_ORDER:
            text, by_day, by_month = unsettled.choices
            orders = {f"Day first: {by_day}": True, f"Month first: {by_month}": False}
            return options._replace(day_first=prompts.choose(f"Which day is {terminal.harmless(text)}?", orders))
        case OpenPoint.SCORE_COLUMN:
            headings = {terminal.harmless(heading): heading for heading in unsettled.choices}
            return options._replace(score_column=prompts.choose("Which column is the score?", headings))


def problem_json(problem: Problem) -> Json:
    return {key: value for key, value in problem._asdict().items() if value}
