"""Yacht, as the rest of the program sees it."""

from scorekeeper.core.contract.definition import BuiltInRules, GameDefinition
from scorekeeper.core.contract.feats import Feats
from scorekeeper.core.contract.optional_parts import Coach, DailyGame, Forecaster, Guide, Referee, Reviewer
from scorekeeper.core.contract.ranking import Ranking
from scorekeeper.core.contract.score_sheets import ScoreSheets
from scorekeeper.games.yacht.engine import YachtEngine
from scorekeeper.games.yacht.moves import YachtMove, parse_move
from scorekeeper.games.yacht.notation import HELP
from scorekeeper.games.yacht.rules.variants import OPTIONS, RULE_SETS, VARIANTS, check_options
from scorekeeper.games.yacht.state import YachtState


def _referee() -> Referee[YachtState]:
    from scorekeeper.games.yacht import referee

    return referee


def _guide() -> Guide:
    from scorekeeper.games.yacht import guide

    return guide


def _coach() -> Coach[YachtState]:
    from scorekeeper.games.yacht.coaching import coach

    return coach


def _forecaster() -> Forecaster[YachtState]:
    from scorekeeper.games.yacht.coaching import forecaster

    return forecaster


def _feats() -> Feats[YachtState]:
    from scorekeeper.games.yacht import feats

    return feats


def _reviewer() -> Reviewer[YachtState]:
    from scorekeeper.games.yacht.review import reviewer

    return reviewer


def _score_sheets() -> ScoreSheets:
    from scorekeeper.games.yacht.sheets import score_sheets

    return score_sheets


def _daily() -> DailyGame[YachtState]:
    from scorekeeper.games.yacht.coaching import daily

    return daily


YACHT_GAME: GameDefinition[YachtState, YachtMove] = GameDefinition(
    name=RULE_SETS[0].game,
    built_in=tuple(BuiltInRules(rules, VARIANTS[rules.name].title, VARIANTS[rules.name].about) for rules in RULE_SETS),
    engine=YachtEngine,
    parse=parse_move,
    entry_help=HELP,
    fewest_players=1,
    options=OPTIONS,
    check_options=check_options,
    ranking=lambda rules: Ranking.HIGHEST,
    referee=_referee,
    guide=_guide,
    coach=_coach,
    forecaster=_forecaster,
    reviewer=_reviewer,
    feats=_feats,
    score_sheets=_score_sheets,
    daily=_daily,
)
