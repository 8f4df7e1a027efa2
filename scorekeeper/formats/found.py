"""What reading a file gives: games, and the problems that stand in the way of others."""

from typing import NamedTuple

from scorekeeper.play.replay import Replay


class Problem(NamedTuple):
    line: int  # in a spreadsheet, the row
    message: str
    column: str = ""
    rule: str | None = None
    sheet: str = ""

    def __str__(self) -> str:
        place = f"row {self.line}, column {self.column}" if self.column else f"line {self.line}"
        return f"{self.sheet}, {place}: {self.message}" if self.sheet else f"{place}: {self.message}"


class Found(NamedTuple):
    """One game of a file: whole, or with its problems."""

    match: Replay | None
    problems: list[Problem]
