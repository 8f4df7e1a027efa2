"""The flags by which `check` and `import` are told what a file leaves open."""

# ruff: noqa: RUF012 (Typer takes only lists, and a NamedTuple's are never changed)

import inspect
import shlex
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from typer import Option

from scorekeeper.cli.parameters import AsJson, Settings, complete_player, complete_rules, with_flags
from scorekeeper.core.english import series
from scorekeeper.formats.reading_options import HOLDS, Rows

_COLUMN = f"What the column with this heading or letter holds: {', '.join(HOLDS)}, or the name of a box; repeatable."
_ALL = "Every title of a log or a BG Stats file, with a new score pad where needed."
_LOWEST = "With --all, the lowest total wins at this title, and not at other new ones."
_PLAYER = "Whose card it is, if the sheet does not say."
_ROWS = f"What each row of scores is: {series(Rows, 'or')}."
_SKIP = "Leave out each row that has a cell with just this; repeatable."


class ReadingFlags(NamedTuple):
    """Each field is a flag of both commands. `all_titles` is None until someone says."""

    rules: Annotated[
        str | None, Option("--rules", metavar="RULES", help="The rules of a sheet.", autocompletion=complete_rules)
    ] = None
    settings: Settings = None
    all_titles: Annotated[bool | None, Option("--all", help=_ALL)] = None
    lowest_wins: Annotated[list[str], Option(metavar="TITLE", help=_LOWEST)] = []
    day_first: Annotated[bool, Option("--day-first", help="05/06/2024 is the 5th of June.")] = False
    month_first: Annotated[bool, Option("--month-first", help="05/06/2024 is the 6th of May.")] = False
    encoding: Annotated[str | None, Option(metavar="NAME", help="The text's encoding, such as cp1250.")] = None
    player: Annotated[str | None, Option(metavar="NAME", help=_PLAYER, autocompletion=complete_player)] = None
    score_column: Annotated[str | None, Option(metavar="HEADING", help="The same as --column HEADING=score.")] = None
    column: Annotated[list[str], Option(metavar="COLUMN=ROLE", help=_COLUMN)] = []
    skip_row: Annotated[list[str], Option(metavar="TEXT", help=_SKIP)] = []
    solo: Annotated[bool, Option("--solo", help="Each player's score is a game of its own.")] = False
    rows: Annotated[Rows | None, Option(metavar="KIND", help=_ROWS, case_sensitive=False)] = None
    worksheet: Annotated[list[str], Option(metavar="NAME", help="Read only this worksheet; repeatable.")] = []
    as_read: Annotated[bool, Option("--yes", help="Take the sheet as it was read, whatever the doubts.")] = False
    as_json: AsJson = False

    def as_words(self) -> Iterator[str]:
        """The flags as they would be typed."""
        spelt = {"settings": "set", "all_titles": "all", "as_read": "yes", "as_json": "json"}
        for name, given in self._asdict().items():
            flag = f"--{spelt.get(name, name.replace('_', '-'))}"
            for value in filter(None, given if isinstance(given, list) else [given]):
                yield from [flag] if value is True else [flag, value]

    def with_answer(self, typed: str) -> "ReadingFlags":
        """These flags, and those that answer a doubt."""
        match shlex.split(typed):
            case ["--rows", rows]:
                return self._replace(rows=Rows(rows))
            case ["--column", statement]:
                return self._replace(column=[*self.column, statement])
            case ["--skip-row", text]:
                return self._replace(skip_row=[*self.skip_row, text])
            case ["--worksheet", *words]:
                return self._replace(worksheet=words[::2])
            case ["--lowest-wins", title]:
                return self._replace(lowest_wins=[title])
            case ["--solo"]:
                return self._replace(solo=True)
        raise ValueError(typed)


with_reading_flags = with_flags(inspect.signature(ReadingFlags).parameters.values())
