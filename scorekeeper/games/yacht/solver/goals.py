"""The best chance of reaching a goal, and the choices that give it."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from scorekeeper.games.yacht.solver.aims import Aim, Endgame, Prize
from scorekeeper.games.yacht.solver.position import Position
from scorekeeper.games.yacht.solver.strategy import Choice, Strategy

_LEAST_DOUBT = 1e-15
_NEARLY_SURE = 1 - 1e-9
_DIGITS = 11  # chances that agree in this many are equal


def short_of_certain(chance: float) -> float:
    """For what may go either way, however a sample or rounding makes it look."""
    return min(max(chance, _LEAST_DOUBT), 1 - _LEAST_DOUBT)


class AimedChoice(NamedTuple):
    """A choice, with its best chance of the goal. It still expects what play for the average would go on to."""

    choice: Choice
    chance: float


class Goal:
    """One turn, played for something that each final total has a chance of. 0 and 1 mean certain."""

    def __init__(self, endgame: Endgame, prize: Prize) -> None:
        self._endgame, self._prize = endgame, prize
        self._success = endgame.aim(prize)

    @cached_property
    def _failure(self) -> Aim:
        """Floats are finest near 0, so only the chance of failing tells the sure from the nearly sure."""
        return self._endgame.aim(lambda totals: self._prize(totals) - 1)

    def chance(self, position: Position) -> float:
        chance = self._success.worth(position)
        return chance if chance < _NEARLY_SURE else _less(self._failure.worth(position))

    def choices(self, position: Position, strategy: Strategy) -> list[AimedChoice]:
        """The best chance first, and equal chances by their average."""
        chances = {choice.entry: choice.expected for choice in self._success.choices(*position)}
        if max(chances.values()) >= _NEARLY_SURE:
            for choice in self._failure.choices(*position):
                if chances[choice.entry] >= _NEARLY_SURE:
                    chances[choice.entry] = _less(choice.expected)
        aimed = [AimedChoice(choice, chances[choice.entry]) for choice in strategy.choices(*position)]
        return sorted(aimed, key=lambda each: (each.chance == 1, float(f"{each.chance:.{_DIGITS}g}")), reverse=True)


class Target(Goal):
    """Ending on at least a total."""

    def __init__(self, endgame: Endgame, total: int) -> None:
        super().__init__(endgame, lambda totals: np.where(totals >= total, 1.0, 0.0))


def _less(shortfall: float) -> float:
    return short_of_certain(1 + shortfall) if shortfall else 1.0
