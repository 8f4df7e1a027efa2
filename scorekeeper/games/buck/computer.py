"""The computer at Buck Dice, which has no choices, so that every level plays alike."""

from scorekeeper.core.contract.computer import ChosenMove, Level
from scorekeeper.core.contract.moves import Request
from scorekeeper.core.contract.optional_parts import SolverCache
from scorekeeper.core.options import RuleSet
from scorekeeper.games.buck.state import BuckState


def choose(rules: RuleSet, state: BuckState, level: Level, cache: SolverCache) -> ChosenMove:
    return ChosenMove(Request.ROLL)
