"""Farkle and Pig, as the rest of the program sees them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scorekeeper.core.contract.definition import GameDefinition
from scorekeeper.core.contract.questions import Flag, FlagUse
from scorekeeper.core.contract.ranking import Ranking
from scorekeeper.core.contract.score_sheets import ScoreSheets
from scorekeeper.core.options import RuleSet
from scorekeeper.games.farkle.options import FARKLE, FARKLE_OPTIONS, FARKLE_RULE_SETS, PIG, PIG_OPTIONS, PIG_RULE_SETS

if TYPE_CHECKING:
    from scorekeeper.core.contract.computer import Strategist
    from scorekeeper.core.contract.feats import Feats
    from scorekeeper.core.contract.optional_parts import Arguments, Coach, Forecaster, Guide, Referee, Reviewer
    from scorekeeper.games.farkle.engine import FarkleEngine
    from scorekeeper.games.farkle.notation import FarkleMove
    from scorekeeper.games.farkle.state import FarkleState

_FLAGS = (
    Flag("stake", "Farkle and Pig: the turn's points before these dice.", (FlagUse.HINT,)),
    Flag("dice-left", "Farkle: how many dice there are to throw.", (FlagUse.HINT,)),
    Flag(
        "totals", "Farkle and Pig: play to win from these totals, the player to move first.", (FlagUse.HINT,), "A,B,..."
    ),
)


def _engine(rules: RuleSet) -> FarkleEngine:
    from scorekeeper.games.farkle.engine import FarkleEngine

    return FarkleEngine(rules)


def _referee() -> Referee[FarkleState]:
    from scorekeeper.games.farkle import referee

    return referee


def _arguments() -> Arguments:
    from scorekeeper.games.farkle import arguments

    return arguments


def _guide() -> Guide:
    from scorekeeper.games.farkle import guide

    return guide


def _coach() -> Coach[FarkleState]:
    from scorekeeper.games.farkle import coach

    return coach


def _forecaster() -> Forecaster[FarkleState]:
    from scorekeeper.games.farkle import forecaster

    return forecaster


def _strategist() -> Strategist[FarkleState]:
    from scorekeeper.games.farkle import computer

    return computer


def _feats() -> Feats[FarkleState]:
    from scorekeeper.games.farkle import feats

    return feats


def _reviewer() -> Reviewer[FarkleState]:
    from scorekeeper.games.farkle import review

    return review


def _farkle_sheets() -> ScoreSheets:
    from scorekeeper.games.farkle.notation import Final, Score

    return ScoreSheets(Final, lambda total: total % 50 == 0 and 50 <= total < 100_000, Score)


def _pig_sheets() -> ScoreSheets:
    from scorekeeper.games.farkle.notation import Final, Score

    return ScoreSheets(Final, lambda total: 10 <= total < 400, lambda points: Score(points, "+" if points else ""))


FARKLE_GAME: GameDefinition[FarkleState, FarkleMove] = GameDefinition(
    name=FARKLE,
    built_in=FARKLE_RULE_SETS,
    engine=_engine,
    fewest_players=1,
    options=FARKLE_OPTIONS,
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
    score_sheets=_farkle_sheets,
)
PIG_GAME = FARKLE_GAME._replace(
    name=PIG, built_in=PIG_RULE_SETS, fewest_players=2, options=PIG_OPTIONS, score_sheets=_pig_sheets
)
