"""What a game offers so that the computer can take a seat."""

from enum import StrEnum
from typing import NamedTuple, Protocol

from scorekeeper.core.contract.moves import GameMove, Request
from scorekeeper.core.contract.optional_parts import S_contra, SolverCache
from scorekeeper.core.options import RuleSet


class Level(StrEnum):
    """How well the computer plays."""

    EASY = "easy"
    MEDIUM = "medium"
    PERFECT = "perfect"


class ChosenMove(NamedTuple):
    move: GameMove | Request
    why: str = ""  # a sentence; empty where there was nothing to choose


class Strategist(Protocol[S_contra]):
    """It is given the state and never the seed, so it knows no throw before it is made."""

    def choose(self, rules: RuleSet, state: S_contra, level: Level, cache: SolverCache) -> ChosenMove:
        """The next move of the player whose turn it is. The same state and cache give the same one."""
