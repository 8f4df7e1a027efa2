"""How a turn ends under play for the best average: the chance of each ending, for many sheets at once."""

import numpy as np

from scorekeeper.core.dice import Dice
from scorekeeper.games.yacht.rules.variants import DICE
from scorekeeper.games.yacht.solver.arrays import Floats, Ints, Precision, parts
from scorekeeper.games.yacht.solver.sheet_graph import SheetGraph
from scorekeeper.games.yacht.solver.turn_batch import ROW_OF, TurnBatch

# Taking the best of some values forgets whose it was. So each value carries its row's number in its lowest bits,
# below the precision at which two choices count as equal. A tie goes to the later row: as in a hint, that is the
# larger hold, or the box that comes first.
_ROW_BITS = {np.float32: 9, np.float64: 16}


class TurnChances:
    """Works a turn backwards to find the best choices, and then forwards to follow them."""

    def __init__(self, graph: SheetGraph, to_come: Floats) -> None:
        self._graph, self._to_come = graph, to_come
        self._precision: Precision = np.float32 if to_come.dtype == np.float32 else np.float64
        self._batch = batch = TurnBatch(graph, self._precision)
        self._bits = np.dtype(f"i{to_come.itemsize}")
        self._row_mask = (1 << _ROW_BITS[self._precision]) - 1
        # For no throws left, then one, and so on: the cell of the ending or hold that each hand chooses.
        self._chosen = np.empty((graph.layout.scoring.rolls, *batch.hands.shape), np.intp)
        self._spare = np.empty_like(batch.hands)

    def of(self, sheets: Ints, dice: Dice, throws_left: int) -> Floats:
        """A row for each sheet. The turn has reached `dice`: five on the table, or fewer that are held."""
        batch = self._batch
        holds = throws_left if len(dice) == DICE else throws_left - 1  # still to be chosen
        chances = np.empty((len(sheets), len(self._graph.endings)), self._precision)
        for part in parts(len(sheets), batch.width):
            self._choose_endings(sheets[part])
            self._choose_holds(holds)
            self._follow(dice, holds)
            chances[part] = batch.endings.T[: len(sheets[part])]
        return chances

    def _choose_endings(self, sheets: Ints) -> None:
        graph, batch = self._graph, self._batch
        after = graph.after(sheets)
        worth = np.where(after == sheets, -np.inf, self._to_come.take(after)).take(graph.step_of, axis=0)
        worth += graph.gains[:, None].astype(self._precision) + 2
        batch.endings[:] = 1  # for a filled box; low bits on 0 would make a subnormal float, which is slow
        np.maximum(worth, 1, out=batch.endings[:, : len(sheets)])
        self._mark_rows(batch.endings)
        batch.choose_boxes(sheets)
        self._note_choices(self._chosen[0])

    def _choose_holds(self, holds: int) -> None:
        batch, standing = self._batch, self._spare
        standing[:] = batch.hands
        for chosen in self._chosen[1 : holds + 1]:
            batch.average_throws()
            batch.hands[:] = standing
            self._mark_rows(batch.holds)
            batch.choose_holds()
            self._note_choices(chosen)

    def _follow(self, dice: Dice, holds: int) -> None:
        """The batch now takes chances in place of values, and is left with the chance of each ending."""
        batch = self._batch
        batch.holds[:] = 0
        batch.holds[ROW_OF[tuple(sorted(dice))]] = 1
        for left in range(holds, -1, -1):
            batch.throw()
            self._spare[:] = batch.hands
            choices = batch.holds if left else batch.endings
            choices[:] = 0
            np.add.at(choices.reshape(-1), self._chosen[left].reshape(-1), self._spare.reshape(-1))

    def _mark_rows(self, values: Floats) -> None:
        bits = values.view(self._bits)
        bits += self._row_mask // 2  # to round, not cut off
        bits &= ~self._row_mask
        bits |= np.arange(len(values), dtype=self._bits)[:, None]

    def _note_choices(self, cells: Ints) -> None:
        batch = self._batch
        np.bitwise_and(batch.hands.view(self._bits), self._row_mask, out=cells)
        cells *= batch.width
        cells += np.arange(batch.width)
