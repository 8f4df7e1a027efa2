"""Each player's chance of losing a round, as it stands."""

from scorekeeper.core.contract.forecast import Forecast, Stake, short_of_certain
from scorekeeper.core.contract.optional_parts import SolverCache
from scorekeeper.core.options import RuleSet
from scorekeeper.games.buck.odds import chances_by_seat
from scorekeeper.games.buck.state import BuckState

IS_INSTANT = True


def prepare(rules: RuleSet, state: BuckState, cache: SolverCache) -> None:
    """There is nothing worth keeping."""


def forecast(rules: RuleSet, state: BuckState, cache: SolverCache) -> Forecast:
    chances: dict[int, float] = {}
    if state.seat is None:
        chances = {seat: float(seat == state.loser) for seat in state.still_in}
    else:
        starters = state.rolling_off or (state.seat,)  # a roll-off favours nobody
        each = [chances_by_seat(rules, state.totals, state.still_in, starter) for starter in starters]
        for seat in state.still_in:
            chances[seat] = short_of_certain(sum(case[seat] for case in each) / len(each))
    chances |= dict.fromkeys(state.out, 0.0)
    return Forecast(Stake.LOSE, state.names, tuple(chances.get(seat) for seat in range(len(state.names))))
