"""What a scorebook holds, apart from how its page looks."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from scorekeeper.core.report import BarChart, Block, Grid, MirroredBars

EACH_OPENS = "Each opens to its sheet."
_LEAST_MARKUP = 100  # bytes round one game on a page


class Headline(NamedTuple):
    """A large figure with a few words under it."""

    value: str
    label: str


class LeagueTable(NamedTuple):
    """The standings under one rule set."""

    title: str
    full: Grid
    brief: Grid  # for a phone
    notes: Sequence[str]


class Chapter(NamedTuple):
    """What there is to say of a player under one rule set."""

    title: str
    blocks: Sequence[Block]
    more: Sequence[Block]  # folded away


class Holder(NamedTuple):
    """Who set a best, and in which game."""

    who: str
    game: int
    day: date | None


class Trophy(NamedTuple):
    """A best, as its card shows it."""

    title: str
    amount: Headline
    holders: Sequence[Holder]
    others: str  # who holds it in further games, if anybody


class BestsOfRules(NamedTuple):
    """The bests under one rule set."""

    title: str
    trophies: Sequence[Trophy]


class PlayerPage(NamedTuple):
    """One player's section."""

    name: str
    headlines: Sequence[Headline]
    remarks: Sequence[str]
    chapters: Sequence[Chapter]


class ListedGame(NamedTuple):
    """A game in a line or two."""

    number: int
    day: date | None
    rules: str
    scores: str
    note: str
    tags: Sequence[str]

    @property
    def year(self) -> int:
        return self.day.year if self.day else 0

    @property
    def least_bytes(self) -> int:
        return _LEAST_MARKUP + len("".join([self.rules, self.scores, self.note, *self.tags]).encode())


class OpenGame(NamedTuple):
    """A game that opens to its sheet."""

    listed: ListedGame
    sheet: Grid
    result: str
    honours: Sequence[str]  # the bests that it holds

    @property
    def least_bytes(self) -> int:
        return self.listed.least_bytes + sum(
            len("".join(row).encode()) for row in (self.sheet.header, *self.sheet.rows)
        )


class GameLists(NamedTuple):
    """Both lists are newest first."""

    opened: Sequence[OpenGame]
    listed: Sequence[ListedGame]
    about: str
    left_out: int = 0

    def shorter(self, excess: int) -> "GameLists":
        """Less at least this many bytes: the oldest of the list go, and then the oldest of the sheets."""
        opened, listed = list(self.opened), list(self.listed)
        while excess > 0 and opened:
            excess -= (listed.pop() if listed else opened.pop()).least_bytes
        dropped = len(self.opened) + len(self.listed) - len(opened) - len(listed)
        return GameLists(opened, listed, self.about if listed else EACH_OPENS, self.left_out + dropped)


class Scorebook(NamedTuple):
    """The whole book."""

    title: str
    subtitle: str
    made: date
    finished_games: int
    headlines: Sequence[Headline]
    activity: BarChart | None
    standings: Sequence[LeagueTable]
    standings_key: Sequence[str]
    bests: Sequence[BestsOfRules]
    players: Sequence[PlayerPage]
    rivalries: Sequence[MirroredBars]
    games: GameLists
    notices: Sequence[str]  # what is left out, and why
