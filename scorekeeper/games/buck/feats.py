"""The quickest round, and the greatest comeback in one."""

from collections.abc import Sequence

from scorekeeper.core.contract.engine import Step
from scorekeeper.core.contract.feats import Feat
from scorekeeper.core.contract.ranking import Ranking
from scorekeeper.core.options import RuleSet
from scorekeeper.games.buck.engine import lacks_misses
from scorekeeper.games.buck.state import BuckState

_QUICKEST = Feat("quickest", "Quickest round", "throw", Ranking.LOWEST, is_against_others=True)
_COMEBACK = Feat("comeback", "Greatest comeback", "point", is_against_others=True)


def offered() -> Sequence[Feat]:
    return (_QUICKEST, _COMEBACK)


def measure(rules: RuleSet, steps: Sequence[Step[BuckState]]) -> list[dict[str, int]]:
    """Both go to the winner. A round that ended because people left was not quick, nor one without its misses."""
    end = steps[-1].after
    figures: list[dict[str, int]] = [{} for _ in end.names]
    if not end.out:
        return figures
    winner = end.out[0]
    if end.loser is not None and not lacks_misses(steps):
        figures[winner][_QUICKEST.key] = sum(step.move.in_turn for step in steps)
    racing = (step.before for step in steps if not step.before.out and winner < len(step.before.totals))
    if behind := max((_behind(state, winner) for state in racing), default=0):
        figures[winner][_COMEBACK.key] = behind
    return figures


def _behind(state: BuckState, seat: int) -> int:
    totals = [state.totals[other] for other in state.still_in] if state.left else state.totals
    return max(0, max(totals) - state.totals[seat])
