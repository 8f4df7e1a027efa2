"""Two players who both play to win. A shared first place counts as half a win."""

import json
from collections.abc import Callable
from functools import lru_cache

from scorekeeper.core.contract.optional_parts import SolverCache
from scorekeeper.games.farkle.solver.turn import Throws, TurnPlan, chase_plan

LONGEST_CHASE = 600  # units; a longer gap is taken to be this long
_SAFE_LEAD = 1e-3  # a lead that is caught this seldom is not worth another throw


class Duel:
    """Totals are in units, and a total of 0 has not opened."""

    def __init__(self, throws: Throws, tables: SolverCache) -> None:
        self.throws, self._tables = throws, tables
        self.target = throws.units(throws.scoring.target)
        self._plans = lru_cache(maxsize=2)(self._plan)
        self._key = f"duel {throws.key}"
        # For a player who has not opened and one who has: their chance in a last turn, by how far they are behind.
        self.catching: list[list[float]] = json.loads(bytes(tables.get(f"chase {throws.key}", self._chases)))
        self._safe_lead = next(
            (gap for gap, chance in enumerate(self.catching[True]) if chance < _SAFE_LEAD), LONGEST_CHASE
        )

    def _chases(self, progress: Callable[[float], None]) -> bytes:
        throws, dice = self.throws, self.throws.scoring.dice
        if not throws.scoring.has_last_round:
            return json.dumps([[0.0], [0.0]]).encode()
        plan = chase_plan(throws, LONGEST_CHASE, 0)
        chances = [plan.worth_of_throwing(LONGEST_CHASE - gap, dice) for gap in range(LONGEST_CHASE + 1)]
        lists = []
        for floor in map(throws.floor, (False, True)):
            reaching = chase_plan(throws, floor - 1, floor).worth_of_throwing(0, dice)
            lists.append([reaching] * floor + chances[floor:])
        return json.dumps(lists).encode()

    @property
    def is_solved(self) -> bool:
        return self._tables.load(self._key) is not None

    def chances(self) -> "memoryview[float]":
        """The chance of the player who is about to start a turn, at their total times the target plus the other's."""
        return memoryview(self._tables.get(self._key, self._solve)).cast("B").cast("d")

    def _solve(self, progress: Callable[[float], None]) -> bytes:
        from scorekeeper.games.farkle.solver.duel_table import solve  # numpy is heavy

        return solve(self, progress).tobytes()

    def highest_total(self, theirs: int) -> int:
        """From this total on, a player banks."""
        return max(self.target, theirs + self._safe_lead)

    def plan(self, mine: int, theirs: int, stake: int) -> TurnPlan:
        """One plan serves for a whole turn, unless the stake grows past the highest total."""
        return self._plans(mine, theirs, stake if mine + stake > self.highest_total(theirs) else 0)

    def _plan(self, mine: int, theirs: int, stake: int) -> TurnPlan:
        chances, catching, target = self.chances(), self.catching[theirs > 0], self.target

        def bank(banked: int) -> float:
            if mine + banked < target:
                return 1 - chances[theirs * target + mine + banked]
            return 1 - catching[min(mine + banked - theirs, len(catching) - 1)]

        return TurnPlan(
            self.throws, bank, bank(0), self.throws.floor(mine > 0), self.highest_total(theirs) - mine, stake
        )


duel_of = lru_cache(maxsize=4)(Duel)
