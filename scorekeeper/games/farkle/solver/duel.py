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

    def __init__(self, throws: Throws, cache: SolverCache) -> None:
        self.throws, self._cache = throws, cache
        self.target = throws.units(throws.scoring.target)
        self._plans = lru_cache(maxsize=2)(self._plan)
        self._key, self._is_solved = f"duel {throws.key}", False
        # For a player who has not opened and one who has: their chance in a last turn, by how far they are behind.
        self._catching: list[list[float]] = json.loads(bytes(cache.get(f"chase {throws.key}", self._chases)))
        safe_lead = next((gap for gap, chance in enumerate(self._catching[True]) if chance < _SAFE_LEAD), LONGEST_CHASE)
        # For each total of the other player's, the total from which a player banks.
        self._highest = [max(self.target, theirs + safe_lead) for theirs in range(self.target)]
        self._run_on = throws.run_on // 4  # a chance of winning gains far less than an average from a long run
        stakes = (max(highest - self.target // 2, throws.floor(True)) + self._run_on for highest in self._highest)
        self.positions = self.target * sum(stakes)  # each two totals and a stake; a solve takes time for each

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
        self._is_solved = self._is_solved or self._cache.load(self._key) is not None
        return self._is_solved

    def chances(self) -> "memoryview[float]":
        """The chance of the player who is about to start a turn, at their total times the target plus the other's."""
        return memoryview(self._cache.get(self._key, self._solve)).cast("B").cast("d")

    def _solve(self, progress: Callable[[float], None]) -> bytes:
        from scorekeeper.games.farkle.solver.duel_table import solve  # numpy is heavy

        return solve(self.throws, self._catching, self._highest, self._run_on, progress).tobytes()

    def plan(self, mine: int, theirs: int, stake: int) -> TurnPlan:
        """One plan serves for a whole turn, unless the stake grows past the highest total."""
        return self._plans(mine, theirs, stake if mine + stake > self._highest[theirs] else 0)

    def _plan(self, mine: int, theirs: int, stake: int) -> TurnPlan:
        chances, catching, target = self.chances(), self._catching[theirs > 0], self.target

        def bank(banked: int) -> float:
            if mine + banked < target:
                return 1 - chances[theirs * target + mine + banked]
            return 1 - catching[min(mine + banked - theirs, len(catching) - 1)]

        return TurnPlan(self.throws, bank, bank(0), self.throws.floor(mine > 0), self._highest[theirs] - mine, stake)


duel_of = lru_cache(maxsize=4)(Duel)
