"""All that the program knows of a game, in one typed value."""

from collections.abc import Callable, Collection
from typing import Generic, NamedTuple

from scorekeeper.core.contract.engine import Engine, M, S
from scorekeeper.core.contract.feats import Feats
from scorekeeper.core.contract.optional_parts import Coach, DailyGame, Forecaster, Guide, Referee, Reviewer
from scorekeeper.core.contract.ranking import Ranking
from scorekeeper.core.contract.score_sheets import ScoreSheets
from scorekeeper.core.options import Option, RuleSet


class BuiltInRules(NamedTuple):
    """A rule set that comes with the program, and how it is introduced."""

    rules: RuleSet
    title: str  # its proper name
    about: str  # one line


class GameDefinition(NamedTuple, Generic[S, M]):
    """A game, as it is registered. Each optional part is a function, so that it is loaded only when it is used."""

    name: str
    built_in: tuple[BuiltInRules, ...]  # its own rules first
    engine: type[Engine[S, M]]
    parse: Callable[[str], M]  # a move, from its one spelling
    entry_help: tuple[tuple[str, str], ...]
    fewest_players: int
    options: tuple[Option, ...] = ()
    check_options: Callable[[RuleSet, Collection[str]], None] | None = None  # given those that someone set
    setup: tuple[str, ...] = ()  # the numbers that a table may settle before it starts
    ranking: Callable[[RuleSet], Ranking] | None = None  # which total is best; None if totals do not rank players
    has_choices: bool = True
    referee: Callable[[], Referee[S]] | None = None
    guide: Callable[[], Guide] | None = None
    coach: Callable[[], Coach[S]] | None = None
    forecaster: Callable[[], Forecaster[S]] | None = None
    reviewer: Callable[[], Reviewer[S]] | None = None
    feats: Callable[[], Feats[S]] | None = None
    score_sheets: Callable[[], ScoreSheets] | None = None
    daily: Callable[[], DailyGame[S]] | None = None
