"""Buck Dice, as the rest of the program sees it."""

from scorekeeper.core.contract.definition import BuiltInRules, GameDefinition
from scorekeeper.core.contract.feats import Feats
from scorekeeper.core.contract.optional_parts import Forecaster, Guide, Referee, Reviewer
from scorekeeper.games.buck.engine import BuckEngine
from scorekeeper.games.buck.notation import HELP, BuckMove, parse_move
from scorekeeper.games.buck.rules import BUCK_RULES, OPTIONS, POINT
from scorekeeper.games.buck.state import BuckState

_ABOUT = "Buck Dice: a quick race with three dice and no choices, for two or more players."


def _referee() -> Referee[BuckState]:
    from scorekeeper.games.buck import referee

    return referee


def _guide() -> Guide:
    from scorekeeper.games.buck import guide

    return guide


def _forecaster() -> Forecaster[BuckState]:
    from scorekeeper.games.buck import forecaster

    return forecaster


def _feats() -> Feats[BuckState]:
    from scorekeeper.games.buck import feats

    return feats


def _reviewer() -> Reviewer[BuckState]:
    from scorekeeper.games.buck import review

    return review


BUCK: GameDefinition[BuckState, BuckMove] = GameDefinition(
    name=BUCK_RULES.game,
    built_in=(BuiltInRules(BUCK_RULES, "Buck Dice", _ABOUT),),
    engine=BuckEngine,
    parse=parse_move,
    entry_help=HELP,
    fewest_players=2,
    options=OPTIONS,
    setup=(POINT,),
    has_choices=False,
    referee=_referee,
    guide=_guide,
    forecaster=_forecaster,
    reviewer=_reviewer,
    feats=_feats,
)
