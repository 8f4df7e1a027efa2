"""Yacht, as the rest of the program sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scorekeeper.core.contract.definition import BuiltInRules, GameDefinition
from scorekeeper.core.contract.questions import Flag, FlagUse
from scorekeeper.core.contract.ranking import Ranking
from scorekeeper.core.contract.score_sheets import ScoreSheets
from scorekeeper.core.options import RuleSet
from scorekeeper.games.yacht.rules.variants import OPTIONS, RULE_SETS, VARIANTS, check_options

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
    from scorekeeper.games.yacht.engine import YachtEngine
    from scorekeeper.games.yacht.moves import YachtMove
    from scorekeeper.games.yacht.state import YachtState

_FLAGS = (
    Flag("filled", "Five dice: the sheet so far.", (FlagUse.JUDGE, FlagUse.HINT), "BOX=POINTS,..."),
    Flag("rolls-left", "Five dice: throws left in the turn; 2 unless given.", (FlagUse.ODDS, FlagUse.HINT)),
    Flag("need", "Five dice: play for at least this total, with six empty boxes or fewer.", (FlagUse.HINT,)),
)


def _engine(rules: RuleSet) -> YachtEngine:
    from scorekeeper.games.yacht.engine import YachtEngine

    return YachtEngine(rules)


def _referee() -> Referee[YachtState]:
    from scorekeeper.games.yacht import referee

    return referee


def _arguments() -> Arguments:
    from scorekeeper.games.yacht import arguments

    return arguments


def _guide() -> Guide:
    from scorekeeper.games.yacht import guide

    return guide


def _coach() -> Coach[YachtState]:
    from scorekeeper.games.yacht.coaching import coach

    return coach


def _forecaster() -> Forecaster[YachtState]:
    from scorekeeper.games.yacht.coaching import forecaster

    return forecaster


def _strategist() -> Strategist[YachtState]:
    from scorekeeper.games.yacht.coaching import computer

    return computer


def _feats() -> Feats[YachtState]:
    from scorekeeper.games.yacht import feats

    return feats


def _reviewer() -> Reviewer[YachtState]:
    from scorekeeper.games.yacht.review import reviewer

    return reviewer


def _score_sheets() -> ScoreSheets:
    from scorekeeper.games.yacht.moves import Final

    # A count of players or rounds is lower than a total, a time in seconds is higher, and a year is neither.
    return ScoreSheets(Final, lambda total: 21 <= total < 10_000 and not 1990 <= total < 2100)


def _daily() -> DailyGame[YachtState]:
    from scorekeeper.games.yacht.coaching import daily

    return daily


YACHT_GAME: GameDefinition[YachtState, YachtMove] = GameDefinition(
    name=RULE_SETS[0].game,
    built_in=tuple(
        BuiltInRules(rules, variant.title, variant.about, variant.other_names)
        for rules, variant in zip(RULE_SETS, VARIANTS.values(), strict=True)
    ),
    engine=_engine,
    fewest_players=1,
    options=OPTIONS,
    check_options=check_options,
    flags=_FLAGS,
    ranking=lambda rules: Ranking.HIGHEST,
    referee=_referee,
    arguments=_arguments,
    guide=_guide,
    coach=_coach,
    forecaster=_forecaster,
    reviewer=_reviewer,
    strategist=_strategist,
    feats=_feats,
    score_sheets=_score_sheets,
    daily=_daily,
)
