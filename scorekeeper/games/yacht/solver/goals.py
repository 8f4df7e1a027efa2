"""The best chance of reaching a goal, and the choices that give it."""

from functools import cached_property
from typing import Self

import numpy as np

from scorekeeper.core.contract.forecast import short_of_certain
from scorekeeper.games.yacht.moves import Keep, Write
from scorekeeper.games.yacht.rules.scoring import Card, Scoring
from scorekeeper.games.yacht.solver.aims import Aim, Endgame, Prize
from scorekeeper.games.yacht.solver.position import Position
from scorekeeper.games.yacht.solver.strategy import AimedChoice, Strategy

OUTRIGHT = 1e-7  # how much more a win is worth than a tie: enough to choose between equal chances, and no more
_NEARLY_SURE = 1 - 1e-9
_DIGITS = 11  # chances that agree in this many are equal


class Goal:
    """One turn, played for something that each final total has a chance of. 0 and 1 mean certain."""

    def __init__(self, endgame: Endgame, prize: Prize, outright: Prize | None = None) -> None:
        """`outright` is the chance of winning without a tie. It chooses between choices that are otherwise equal."""
        self._endgame, self._prize, self._outright = endgame, prize, outright
        self._success = endgame.aim(prize)

    @cached_property
    def _failure(self) -> Aim:
        """Floats are finest near 0, so only the chance of failing tells the sure from the nearly sure."""
        return self._endgame.aim(lambda totals: self._prize(totals) - 1)

    @cached_property
    def _finer(self) -> Aim | None:
        if (outright := self._outright) is None:
            return None
        return self._endgame.aim(lambda totals: self._prize(totals) + OUTRIGHT * outright(totals))

    def outright_chances(self, position: Position) -> dict[Keep | Write, float]:
        """For each choice, the part of its chance that is no tie."""
        chances = {choice.move: choice.expected for choice in self._success.choices(*position)}
        if self._finer is None:
            return chances
        return {move: (worth - chances[move]) / OUTRIGHT for worth, move in self._finer.choices(*position)}

    def chance(self, position: Position) -> float:
        chance = self._success.worth(position)
        return chance if chance < _NEARLY_SURE else _less(self._failure.worth(position))

    def choices(self, position: Position, strategy: Strategy) -> list[AimedChoice]:
        """The best chance first. Equal chances go by the chance of winning outright, and then by their average."""
        chances = {choice.move: choice.expected for choice in self._success.choices(*position)}
        if max(chances.values()) >= _NEARLY_SURE:
            for choice in self._failure.choices(*position):
                if chances[choice.move] >= _NEARLY_SURE:
                    chances[choice.move] = _less(choice.expected)
        aimed = [AimedChoice(choice, chances[choice.move]) for choice in strategy.choices(*position)]
        ranks = {move: (chance == 1, _rounded(chance)) for move, chance in chances.items()}
        best_is_shared = list(ranks.values()).count(max(ranks.values())) > 1
        if best_is_shared and self._finer:
            finer = {choice.move: _rounded(choice.expected) for choice in self._finer.choices(*position)}
            aimed.sort(key=lambda each: finer[each.choice.move], reverse=True)
        return sorted(aimed, key=lambda each: ranks[each.choice.move], reverse=True)


class Target(Goal):
    """Ending on at least a total."""

    def __init__(self, endgame: Endgame, total: int) -> None:
        super().__init__(endgame, lambda totals: np.where(totals >= total, 1.0, 0.0))

    @classmethod
    def on_card(cls, scoring: Scoring, card: Card, total: int) -> Self:
        return cls(Endgame(scoring, card, total), total)


def _rounded(chance: float) -> float:
    return float(f"{chance:.{_DIGITS}g}")


def _less(shortfall: float) -> float:
    return short_of_certain(1 + shortfall) if shortfall else 1.0
