"""What a command has to say, apart from how it is drawn: one result for scripts, and blocks for people."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

Json = dict[str, Any]


class Heading(NamedTuple):
    text: str


class Grid(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    align: str = "l"  # a letter for each column: left, or wrapped prose; any other column is a number


class LineChart(NamedTuple):
    """A line chart, with a series for each name."""

    title: str
    series: Mapping[str, Sequence[float]]
    first: int = 1  # where the horizontal axis starts


class BarChart(NamedTuple):
    title: str
    heights: Mapping[str, int]


def round_step(low: int, high: int, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20... that cuts the span into at most this many parts."""
    steps = (int(step * 10**power) for power in count() for step in (1, 2, 5))
    return next(step for step in steps if high // step - low // step < most)


Block = str | Heading | Grid | LineChart | BarChart


class Report(NamedTuple):
    data: Json | list[Json]
    blocks: Sequence[Block]
