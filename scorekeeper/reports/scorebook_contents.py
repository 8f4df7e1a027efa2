"""What a scorebook holds, apart from how its page looks."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from scorekeeper.core.report import BarChart, Block, Grid, MirroredBars


class Headline(NamedTuple):
    """A large figure with a few words under it."""

    value: str
    label: str


class Chapter(NamedTuple):
    """What there is to say under one rule set."""

    title: str
    blocks: Sequence[Block]
    more: Sequence[Block] = ()  # folded away


class Holder(NamedTuple):
    """Who set a best, and in which game."""

    who: str
    game: int
    day: date | None


class Trophy(NamedTuple):
    """A best, as its card shows it."""

    title: str
    value: int
    unit: str
    holders: Sequence[Holder]
    others: int  # further games that share it


class PlayerPage(NamedTuple):
    name: str
    headlines: Sequence[Headline]
    remarks: Sequence[str]
    chapters: Sequence[Chapter]


class ListedGame(NamedTuple):
    number: int
    day: date | None
    rules: str
    scores: str
    note: str
    tags: Sequence[str]


class OpenGame(NamedTuple):
    """A game that opens to its sheet."""

    listed: ListedGame
    sheet: Grid
    result: str
    honours: Sequence[str]  # the bests that it holds


class Scorebook(NamedTuple):
    title: str
    subtitle: str
    made: date
    headlines: Sequence[Headline]
    activity: BarChart | None
    standings: Sequence[Chapter]
    standings_key: Sequence[str]
    bests: dict[str, list[Trophy]]  # by rule set
    players: Sequence[PlayerPage]
    rivalries: Sequence[MirroredBars]
    open_games: Sequence[OpenGame]
    other_games: dict[str, list[ListedGame]]  # by year
    about_games: str
    notices: Sequence[str]  # what is left out, and why
