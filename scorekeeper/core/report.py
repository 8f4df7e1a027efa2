"""What a command has to say, apart from how it is drawn: one result for scripts, and blocks for people."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

Json = dict[str, Any]


class Heading(NamedTuple):
    text: str


class Grid(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    align: str = "l"  # a letter for each column: left, or wrapped prose; any other column is a number


class Lines(NamedTuple):
    """A line chart, with a series for each name."""

    title: str
    series: Mapping[str, Sequence[float]]
    first: int = 1  # where the horizontal axis starts


class Bars(NamedTuple):
    title: str
    heights: Mapping[str, int]


Block = str | Heading | Grid | Lines | Bars


class Report(NamedTuple):
    data: Json | list[Json]
    blocks: Sequence[Block]
