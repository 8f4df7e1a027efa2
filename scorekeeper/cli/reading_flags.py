"""The flags by which `check` and `import` are told what a file leaves open."""

from collections.abc import Sequence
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


class ReadingFlags(NamedTuple):
    rules: str | None
    settings: Sequence[str] | None
    day_first: bool | None
    encoding: str | None
    player: str | None
    score_column: str | None
    as_json: bool  # a script is asked nothing, even from a terminal
