"""The flags by which `check` and `import` are told what a file leaves open."""

from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

import typer

from scorekeeper.cli.parameters import complete_player

Encoding = Annotated[str | None, typer.Option(metavar="NAME", help="The text's encoding, such as cp1250.")]
CardOwner = Annotated[
    str | None,
    typer.Option(
        "--player", metavar="NAME", help="Whose card it is, if the sheet does not say.", autocompletion=complete_player
    ),
]
ScoreColumn = Annotated[
    str | None, typer.Option(metavar="HEADING", help="The column of totals, if no heading says which it is.")
]
Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--column",
        metavar="COLUMN=ROLE",
        help="What the column with this heading or letter holds: player, name, score, box, date, game, title, round, "
        "note, winner, ignore, or the name of a box; repeatable.",
    ),
]
SkipRows = Annotated[
    list[str] | None,
    typer.Option("--skip-row", metavar="TEXT", help="Leave out each row that has a cell with just this; repeatable."),
]
Solo = Annotated[bool, typer.Option("--solo", help="Each player's score is a game of its own.")]


class ReadingFlags(NamedTuple):
    rules: str | None
    settings: Sequence[str] | None
    day_first: bool | None
    encoding: str | None
    player: str | None
    score_column: str | None
    columns: Sequence[str]
    skip_rows: Sequence[str]
    solo: bool
    as_json: bool  # a script is asked nothing, even from a terminal

    def as_words(self) -> Iterator[str]:
        """As they would be typed."""
        single = {
            "--rules": self.rules,
            "--encoding": self.encoding,
            "--player": self.player,
            "--score-column": self.score_column,
        }
        repeated = {"--set": self.settings or (), "--column": self.columns, "--skip-row": self.skip_rows}
        for flag, values in ({flag: [value] for flag, value in single.items() if value is not None} | repeated).items():
            for value in values:
                yield from (flag, value)
        if self.day_first is not None:
            yield "--day-first" if self.day_first else "--month-first"
        if self.solo:
            yield "--solo"
