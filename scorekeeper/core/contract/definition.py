"""All that the program knows of a game, in one typed value."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING, Generic, NamedTuple

from scorekeeper.core.contract.engine import Engine, M, S
from scorekeeper.core.contract.questions import Flag, FlagUse
from scorekeeper.core.contract.ranking import Ranking
from scorekeeper.core.options import Option, RuleSet, Value

if TYPE_CHECKING:
    from scorekeeper.core.contract.computer import Strategist
    from scorekeeper.core.contract.feats import Feats
    from scorekeeper.core.contract.optional_parts import (
        Arguments,
        Coach,
        DailyGame,
        Forecaster,
        Guide,
        Referee,
        Reviewer,
    )
    from scorekeeper.core.contract.score_sheets import ScoreSheets


class BuiltInRules(NamedTuple):
    """A rule set that comes with the program, and how it is introduced."""

    rules: RuleSet
    title: str  # its proper name
    about: str  # one line
    other_names: tuple[str, ...] = ()  # that it is sold or known under, as label keys


class GameDefinition(NamedTuple, Generic[S, M]):
    """A game, as it is registered.

    Every command loads every definition. So the engine and each optional part are functions that import their code.
    """

    name: str
    built_in: tuple[BuiltInRules, ...]  # the main rule set first
    engine: Callable[[RuleSet], Engine[S, M]]
    fewest_players: int
    options: tuple[Option, ...] = ()
    check_options: Callable[[RuleSet, Collection[str]], None] | None = None  # given those that someone set
    known_games: Mapping[str, Mapping[str, Value]] = {}  # ready-made house rules: a title, and what it changes
    in_brief: Callable[[RuleSet], str] | None = None  # a rule set in a sentence or two, where options are all it has
    flags: tuple[Flag, ...] = ()
    prelude: str = ""  # what the game calls its moves before the first turn, if it has any
    ranking: Callable[[RuleSet], Ranking | None] | None = None  # which total is best; None if totals rank nobody
    has_dice: bool = True
    referee: Callable[[], Referee[S]] | None = None
    arguments: Callable[[], Arguments] | None = None
    guide: Callable[[], Guide] | None = None
    coach: Callable[[], Coach[S]] | None = None
    forecaster: Callable[[], Forecaster[S]] | None = None
    reviewer: Callable[[], Reviewer[S]] | None = None
    strategist: Callable[[], Strategist[S]] | None = None
    feats: Callable[[], Feats[S]] | None = None
    score_sheets: Callable[[], ScoreSheets] | None = None
    daily: Callable[[], DailyGame[S]] | None = None

    @property
    def has_choices(self) -> bool:
        return self.coach is not None

    def flags_for(self, use: FlagUse) -> dict[str, Flag]:
        return {flag.name: flag for flag in self.flags if use in flag.uses}

    @property
    def setup(self) -> tuple[str, ...]:
        """The names of the numbers that a table may settle before it starts."""
        return tuple(self.flags_for(FlagUse.PLAY))
