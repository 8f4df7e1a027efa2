"""The games. Each is a package that exports one GameDefinition, and is registered in GAMES."""

from __future__ import annotations

import os
import shlex
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from scorekeeper.core.contract.definition import GameDefinition
from scorekeeper.core.contract.engine import Engine, State
from scorekeeper.core.contract.moves import GameMove
from scorekeeper.core.contract.questions import Flag, FlagUse
from scorekeeper.core.contract.ranking import Ranking
from scorekeeper.core.errors import InputError
from scorekeeper.core.options import RuleSet
from scorekeeper.games.buck.definition import BUCK
from scorekeeper.games.farkle.definition import FARKLE_GAME, PIG_GAME
from scorekeeper.games.pad.definition import PAD
from scorekeeper.games.yacht.definition import YACHT_GAME

if TYPE_CHECKING:
    from scorekeeper.core.contract.optional_parts import DailyGame, Forecaster, Referee
    from scorekeeper.core.contract.score_sheets import ScoreSheets

# The solvers' arrays are too small to share out, and OpenBLAS's idle threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Games differ in their types of state and move, so only this list uses Any. Shared code sees SomeGame.
GAMES: list[GameDefinition[Any, Any]] = [BUCK, YACHT_GAME, FARKLE_GAME, PIG_GAME, PAD]
SomeGame = GameDefinition[State, GameMove]


def definition(rules: RuleSet) -> SomeGame:
    return next(game for game in GAMES if game.name == rules.game)


@lru_cache(maxsize=1024)
def engine(rules: RuleSet) -> Engine[State, GameMove]:
    return definition(rules).engine(rules)


def ranking(rules: RuleSet) -> Ranking | None:
    """Which total is best under these rules, or None if totals do not rank the players."""
    ranking_under = definition(rules).ranking
    return ranking_under(rules) if ranking_under else None


def referee(rules: RuleSet) -> Referee[State]:
    if load := definition(rules).referee:
        return load()
    raise InputError(f"{rules.name} has no referee; `scorekeeper rules {shlex.quote(rules.name)}` gives its rules.")


def forecaster(rules: RuleSet) -> Forecaster[State]:
    if load := definition(rules).forecaster:
        return load()
    raise InputError(f"Nobody's chances can be worked out for {rules.name}.")


def flags_for(use: FlagUse) -> dict[str, Flag]:
    """The flags of all games, by name."""
    return {name: flag for game in GAMES for name, flag in game.flags_for(use).items()}


def setup_names() -> list[str]:
    """What any game may be told before it starts."""
    return list(flags_for(FlagUse.PLAY))


def preludes() -> list[str]:
    return [game.prelude for game in GAMES if game.prelude]


def yacht_rules() -> RuleSet:
    return YACHT_GAME.built_in[0].rules


def pad_rules() -> RuleSet:
    """The rules that serve for any game that is not known."""
    return PAD.built_in[0].rules


def daily() -> DailyGame[State]:
    """The game that `today` plays."""
    return next(game.daily() for game in GAMES if game.daily)


def score_sheets(rules: RuleSet) -> ScoreSheets:
    if load := definition(rules).score_sheets:
        return load()
    raise InputError(f"A sheet of scores cannot hold a game of {rules.name}; use a record.")


def takes_sheets(rules: RuleSet) -> bool:
    return definition(rules).score_sheets is not None
