"""What a file may leave open, and the error that asks for it."""

from collections.abc import Mapping, Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.core.contract.score_sheets import ScoreSheets
from scorekeeper.core.errors import InputError
from scorekeeper.core.options import RuleSet
from scorekeeper.games.yacht.paper.lines import CardLine


class Role(StrEnum):
    """What a column of a sheet holds, unless it is one box."""

    PLAYER = auto()
    NAME = auto()
    SCORE = auto()
    BOX = auto()
    DATE = auto()
    GAME = auto()
    TITLE = auto()
    ROUND = auto()
    NOTE = auto()
    WINNER = auto()
    IGNORE = auto()
    # An export has these too.
    RULES = auto()
    HOUSE = auto()
    OPTIONS = auto()
    UID = auto()
    RECORD = auto()
    TAGS = auto()


HOLDS = {
    Role.PLAYER: "one player's scores, under their name",
    Role.NAME: "players' names",
    Role.SCORE: "the scores",
    Role.BOX: "the box of each row",
    Role.DATE: "the day of the game",
    Role.GAME: "a number or id for each game",
    Role.TITLE: "the title of each game",
    Role.ROUND: "the round of each row",
    Role.NOTE: "a note on the game",
    Role.WINNER: "the winner, on a score pad",
    Role.IGNORE: "nothing that is wanted",
}


class Rows(StrEnum):
    """What each row of scores is."""

    GAMES = auto()
    ROUNDS = auto()
    RUNNING_TOTALS = "running-totals"


class ReadingOptions(NamedTuple):
    """What a person has said about a file."""

    houses: Mapping[str, RuleSet]
    rules: RuleSet | None = None
    day_first: bool | None = None
    player: str | None = None  # whose card it is, where it does not say
    columns: Sequence[tuple[str, Role | CardLine]] = ()  # each with its heading or letter
    skip_rows: Sequence[str] = ()
    solo: bool = False
    rows: Rows | None = None
    worksheets: Sequence[str] = ()  # the only ones to read
    all_titles: bool | None = False  # None if a person may yet be asked
    lowest_wins: Sequence[str] = ()  # titles
    can_ask: bool = False  # an ambiguous date is then a question, and not a problem of its game

    @property
    def score_sheets(self) -> ScoreSheets:
        """What the game that the file is read for makes of written numbers."""
        if self.all_titles:
            return games.score_sheets(games.pad_rules())
        return games.score_sheets(self.rules if self.rules and games.takes_sheets(self.rules) else games.yacht_rules())


class OpenPoint(Enum):
    RULES = auto()
    TITLES = auto()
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
