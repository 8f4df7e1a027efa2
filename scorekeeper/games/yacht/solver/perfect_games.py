"""How whole games turn out under play for the best average. It is worked out once for a rule set, and kept."""

from collections.abc import Callable

from scorekeeper.core.contract.forecast import short_of_certain
from scorekeeper.core.contract.optional_parts import SolverCache
from scorekeeper.core.options import RuleSet
from scorekeeper.games.yacht.rules.scoring import scoring_of
from scorekeeper.games.yacht.solver.position import EXACT_BOXES, Position
from scorekeeper.games.yacht.solver.strategy import Strategy, cache_key
from scorekeeper.games.yacht.solver.table_layout import NEW_CARD

_EFFORT = 12


class PerfectGames:
    """The chance of each total, from 0."""

    def __init__(self, rules: RuleSet, cache: SolverCache) -> None:
        self._strategy, self._scoring = Strategy(rules, cache), scoring_of(rules)
        self.chances = memoryview(cache.get(cache_key("totals", rules), self._work_out)).cast("d")

    def share_below(self, total: int) -> float:
        if total <= self._scoring.total_range[0]:
            return 0.0
        return short_of_certain(sum(self.chances[:total]))

    def _work_out(self, progress: Callable[[float], None]) -> bytes:
        from scorekeeper.games.yacht.solver.forward import ForwardPlay  # numpy is heavy

        start = Position.between_turns(self._scoring, NEW_CARD)
        if len(self._scoring.boxes) <= EXACT_BOXES:
            final = ForwardPlay.from_card(self._scoring, NEW_CARD).exactly(start)
        else:
            final = ForwardPlay.from_table(self._strategy.table).sampled(start, _EFFORT)
        return final.from_zero().tobytes()
