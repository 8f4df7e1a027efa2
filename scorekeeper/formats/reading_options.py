"""What a file may leave open, and the error that asks for it."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from scorekeeper.core.errors import InputError
from scorekeeper.core.options import RuleSet


class ReadingOptions(NamedTuple):
    houses: Mapping[str, RuleSet]
    rules: RuleSet | None = None
    day_first: bool | None = None
    player: str | None = None  # whose card it is, where it does not say
    score_column: str | None = None  # a heading
    can_ask: bool = False  # an ambiguous date is then a question, and not a problem of its game


class OpenPoint(Enum):
    RULES = auto()
    PLAYER = auto()
    DATE_ORDER = auto()
    SCORE_COLUMN = auto()


class Unsettled(InputError):
    """The file cannot be read until someone says more. The message names the option that does."""

    def __init__(self, message: str, point: OpenPoint, choices: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.point = point
        self.choices = choices
