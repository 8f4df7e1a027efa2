"""Everyone's chance of losing at each of a round's many moments: the method of odds.py, on arrays."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from scorekeeper.core.contract.forecast import short_of_certain
from scorekeeper.core.options import RuleSet
from scorekeeper.games.buck.odds import out_within
from scorekeeper.games.buck.state import BuckState

Chances = NDArray[np.float64]


def chances_at(rules: RuleSet, states: Sequence[BuckState], seats: int) -> Chances:
    """A row for each state and a column for each seat."""
    within = np.array(out_within(rules))
    out_before, out_by = within[:, :-1].copy(), within[:, 1:].copy()  # for each total, and each turn to come
    out_on = out_by - out_before
    chances = np.zeros((len(states), seats))
    for row, state in zip(chances, states, strict=True):
        if state.seat is None:
            if state.loser is not None:
                row[state.loser] = 1
            continue
        still_in = np.array(state.still_in)
        order = np.roll(still_in, -still_in.searchsorted(state.seat))
        totals = np.array(state.totals)[order]
        # To lose on a turn, those before you must be out by that turn, and those after you before it.
        losing = out_on[totals]
        losing[1:] *= out_by[totals[:-1]].cumprod(axis=0)
        losing[:-1] *= out_before[totals[:0:-1]].cumprod(axis=0)[::-1]
        row[order] = losing.sum(axis=1).clip(short_of_certain(0), short_of_certain(1))
    return chances
