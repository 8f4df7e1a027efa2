"""Buck Dice, as the rest of the program sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scorekeeper.core.contract.definition import BuiltInRules, GameDefinition
from scorekeeper.core.contract.questions import Flag, FlagUse
from scorekeeper.core.options import RuleSet
from scorekeeper.games.buck.rules import BUCK_RULES, OPTIONS, POINT, ROLL_OFF

if TYPE_CHECKING:
    from scorekeeper.core.contract.computer import Strategist
    from scorekeeper.core.contract.feats import Feats
    from scorekeeper.core.contract.optional_parts import Arguments, Forecaster, Guide, Referee, Reviewer
    from scorekeeper.games.buck.engine import BuckEngine
    from scorekeeper.games.buck.notation import BuckMove
    from scorekeeper.games.buck.state import BuckState

_ABOUT = "Buck Dice: a quick race with three dice and no choices, for two or more players."
_FLAGS = (
    Flag(POINT, "Buck Dice: the point. A game that is given one skips the roll-off.", (FlagUse.PLAY, FlagUse.JUDGE)),
    Flag("total", "Buck Dice: the total before the throw.", (FlagUse.JUDGE,)),
)


def _engine(rules: RuleSet) -> BuckEngine:
    from scorekeeper.games.buck.engine import BuckEngine

    return BuckEngine(rules)


def _referee() -> Referee[BuckState]:
    from scorekeeper.games.buck import referee

    return referee


def _arguments() -> Arguments:
    from scorekeeper.games.buck import arguments

    return arguments


def _guide() -> Guide:
    from scorekeeper.games.buck import guide

    return guide


def _forecaster() -> Forecaster[BuckState]:
    from scorekeeper.games.buck import forecaster

    return forecaster


def _strategist() -> Strategist[BuckState]:
    from scorekeeper.games.buck import computer

    return computer


def _feats() -> Feats[BuckState]:
    from scorekeeper.games.buck import feats

    return feats


def _reviewer() -> Reviewer[BuckState]:
    from scorekeeper.games.buck import review

    return review


BUCK: GameDefinition[BuckState, BuckMove] = GameDefinition(
    name=BUCK_RULES.game,
    built_in=(BuiltInRules(BUCK_RULES, "Buck Dice", _ABOUT),),
    engine=_engine,
    fewest_players=2,
    options=OPTIONS,
    flags=_FLAGS,
    prelude=ROLL_OFF,
    referee=_referee,
    arguments=_arguments,
    guide=_guide,
    forecaster=_forecaster,
    reviewer=_reviewer,
    strategist=_strategist,
    feats=_feats,
)
