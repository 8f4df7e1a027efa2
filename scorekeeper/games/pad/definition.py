"""The pad, as the rest of the program sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scorekeeper.core.contract.definition import BuiltInRules, GameDefinition
from scorekeeper.core.contract.score_sheets import ScoreSheets
from scorekeeper.core.options import RuleSet
from scorekeeper.games.pad.known_games import KNOWN_GAMES
from scorekeeper.games.pad.options import DEFAULTS, HIGHEST_SCORE, OPTIONS, check_options, in_brief, ranking_of

if TYPE_CHECKING:
    from scorekeeper.core.contract.optional_parts import Arguments, Guide
    from scorekeeper.games.pad.engine import PadEngine
    from scorekeeper.games.pad.notation import PadMove
    from scorekeeper.games.pad.state import PadState

_RULES = RuleSet.built_in("pad", "pad", DEFAULTS)


def _engine(rules: RuleSet) -> PadEngine:
    from scorekeeper.games.pad.engine import PadEngine

    return PadEngine(rules)


def _arguments() -> Arguments:
    from scorekeeper.games.pad import arguments

    return arguments


def _guide() -> Guide:
    from scorekeeper.games.pad import guide

    return guide


def _score_sheets() -> ScoreSheets:
    from scorekeeper.games.pad.notation import End, Score, won_by

    return ScoreSheets(Score, lambda total: abs(total) <= HIGHEST_SCORE, Score, End(), won_by)


PAD: GameDefinition[PadState, PadMove] = GameDefinition(
    name=_RULES.game,
    built_in=(BuiltInRules(_RULES, "Score pad", "Score pad: rounds and totals, for any other game."),),
    engine=_engine,
    fewest_players=1,
    options=OPTIONS,
    check_options=check_options,
    known_games=KNOWN_GAMES,
    in_brief=in_brief,
    ranking=ranking_of,
    has_dice=False,
    arguments=_arguments,
    guide=_guide,
    score_sheets=_score_sheets,
)
