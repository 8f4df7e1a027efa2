"""How a turn ends under play for the best average: the chance of each ending, for many sheets at once."""

import numpy as np

from scorekeeper.core.dice import Dice
from scorekeeper.games.yacht.rules.variants import DICE
from scorekeeper.games.yacht.solver.arrays import Floats, Ints, Precision, added_up, parts
from scorekeeper.games.yacht.solver.sheet_graph import SheetGraph
from scorekeeper.games.yacht.solver.turn import FIRST_HAND, HOLDS
from scorekeeper.games.yacht.solver.turn_batch import ROW_OF, TurnBatch

# Taking the best of some values forgets whose it was. So each value carries its owner's rank in its lowest bits,
# below the precision at which two choices count as equal. The higher rank then settles a tie.
_RANK_BITS = {np.float32: 9, np.float64: 16}
# As in a hint, the largest hold is preferred, and then the lowest dice.
_PREFERRED_LAST = sorted(HOLDS, key=len, reverse=True)[::-1]
_HOLD_ROWS = np.array([ROW_OF[hold] for hold in _PREFERRED_LAST])
_HOLD_RANKS = _HOLD_ROWS.argsort()[:, None]


class TurnChances:
    """Works a turn backwards to find the best choices, and then forwards to follow them."""

    def __init__(self, graph: SheetGraph, to_come: Floats) -> None:
        self._graph, self._to_come = graph, to_come
        self._precision: Precision = np.float32 if to_come.dtype == np.float32 else np.float64
        self._batch = TurnBatch(graph, self._precision)
        self._bits = np.dtype(f"i{to_come.itemsize}")
        self._rank_mask = (1 << _RANK_BITS[self._precision]) - 1
        self._columns = np.arange(self._batch.width)
        self._ending_rows = np.arange(len(graph.endings))[::-1]  # by rank: the first box is preferred

    def of(self, sheets: Ints, dice: Dice, throws_left: int) -> Floats:
        """A row for each sheet. The turn has reached `dice`: five on the table, or fewer that are held."""
        chances = np.empty((len(sheets), len(self._graph.endings)), self._precision)
        for part in parts(len(sheets), self._batch.width):
            chances[part] = self._follow(sheets[part], dice, throws_left).T[: len(sheets[part])]
        return chances

    def _follow(self, sheets: Ints, dice: Dice, throws_left: int) -> Floats:
        batch, held = self._batch, len(dice) < DICE
        endings = self._best_endings(sheets)
        holds = self._best_holds(throws_left - 1 if held else throws_left)
        batch.holds[:] = 0
        batch.holds[ROW_OF[tuple(sorted(dice))]] = 1
        batch.throw()
        for best in reversed(holds):
            batch.holds[:] = self._gathered(best, len(HOLDS))
            batch.throw()
        return self._gathered(endings, len(self._graph.endings))

    def _best_endings(self, sheets: Ints) -> Ints:
        """For each hand, the row of its best ending. The batch is left with what each hand is then worth."""
        graph, batch = self._graph, self._batch
        after = graph.after(sheets)
        worth = np.where(after == sheets, -np.inf, self._to_come.take(after)).take(graph.step_of, axis=0)
        worth += graph.gains[:, None].astype(self._precision) + 2
        batch.endings[:] = 1  # for a filled box; a rank on 0 would make a subnormal float, which is slow
        batch.endings[:, : len(sheets)] = np.maximum(worth, 1)
        self._add_ranks(batch.endings, self._ending_rows[:, None])
        batch.choose_boxes(sheets)
        return self._ending_rows.take(self._ranks_chosen())

    def _best_holds(self, throws: int) -> list[Ints]:
        """For each hand, the row of its best hold with one throw left, then two, and so on."""
        batch, best = self._batch, []
        standing = batch.hands.copy()
        for _ in range(throws):
            batch.average_throws()
            batch.holds[FIRST_HAND:] = standing
            self._add_ranks(batch.holds, _HOLD_RANKS)
            batch.choose_holds()
            best.append(_HOLD_ROWS.take(self._ranks_chosen()))
        return best

    def _gathered(self, rows: Ints, height: int) -> Floats:
        """The chance of each hand, added into the row that it chose."""
        width = self._batch.width
        cells = rows * width + self._columns
        return added_up(cells.ravel(), self._batch.hands.ravel(), height * width).reshape(height, width)

    def _add_ranks(self, values: Floats, ranks: Ints) -> None:
        bits = values.view(self._bits)
        bits += self._rank_mask // 2  # to round, not cut off
        bits &= ~self._rank_mask
        bits |= ranks.astype(self._bits)

    def _ranks_chosen(self) -> Ints:
        ranks: Ints = self._batch.hands.view(self._bits) & self._rank_mask
        return ranks
