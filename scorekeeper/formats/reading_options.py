"""What a file may leave open, and the error that asks for it."""

from collections.abc import Mapping, Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.core.contract.cards import SheetLine
from scorekeeper.core.contract.score_sheets import ScoreSheets
from scorekeeper.core.errors import InputError
from scorekeeper.core.options import RuleSet


class Role(StrEnum):
    """What a column of a sheet holds, unless it is one box."""

    PLAYER = auto()  # the heading is someone's name, and the cells are their scores
    NAME = auto()
    SCORE = auto()
    BOX = auto()
    DATE = auto()
    GAME = auto()  # an id
    TITLE = auto()
    ROUND = auto()
    NOTE = auto()
    WINNER = auto()  # in a game whose table may name one
    IGNORE = auto()
    # An export has these too.
    RULES = auto()
    HOUSE = auto()
    OPTIONS = auto()
    UID = auto()
    RECORD = auto()
    TAGS = auto()


class ReadingOptions(NamedTuple):
    """What a person has said about a file."""

    houses: Mapping[str, RuleSet]
    rules: RuleSet | None = None
    day_first: bool | None = None
    player: str | None = None  # whose card it is, where it does not say
    score_column: str | None = None  # a heading
    columns: Sequence[tuple[str, Role | SheetLine]] = ()  # each with its heading or letter
    skip_rows: Sequence[str] = ()
    solo: bool = False
    can_ask: bool = False  # an ambiguous date is then a question, and not a problem of its game

    @property
    def score_sheets(self) -> ScoreSheets:
        """Those of the game that the file is read for."""
        return games.score_sheets(
            self.rules if self.rules and games.takes_sheets(self.rules) else games.card_rule_sets()[0]
        )


class OpenPoint(Enum):
    RULES = auto()
    PLAYER = auto()
    DATE_ORDER = auto()
    SCORE_COLUMN = auto()
    COLUMNS = auto()


class Unsettled(InputError):
    """The file cannot be read until someone says more. The message names the option that does."""

    def __init__(self, message: str, point: OpenPoint, choices: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.point = point
        self.choices = choices
