"""The best average from every sheet that can still happen, worked backwards from the full ones."""

from collections.abc import Callable

import numpy as np

from scorekeeper.games.yacht.solver.arrays import Floats, Precision, parts
from scorekeeper.games.yacht.solver.sheet_graph import SheetGraph
from scorekeeper.games.yacht.solver.table_layout import AverageTable, TableLayout
from scorekeeper.games.yacht.solver.turn_batch import TurnBatch


def solve(layout: TableLayout, progress: Callable[[float], None]) -> bytes:
    """A table to keep, in single precision: half the size, and twice the speed."""
    return _to_come(SheetGraph(layout), np.float32, progress).tobytes()


def solve_rest(graph: SheetGraph) -> AverageTable:
    """A table for the rest of one game, in double precision, so that equally good choices come out equal."""
    return AverageTable(graph.layout, memoryview(_to_come(graph, np.float64).tobytes()).cast("d"))


def _to_come(graph: SheetGraph, precision: Precision, progress: Callable[[float], None] | None = None) -> Floats:
    layout, batch = graph.layout, TurnBatch(graph, precision)
    gains = np.repeat(graph.gains.astype(precision)[:, None], batch.width, axis=1)
    # A sheet stays at -inf until it is solved, so writing in a filled box is never the best choice.
    table = np.full(layout.lower_halves * layout.upper_halves, -np.inf, precision)
    *layers, full = graph.layers()
    table[full] = graph.bonus(full)
    done, to_do = 0, sum(map(len, layers))
    for layer in reversed(layers):
        for part in parts(len(layer), batch.width):
            sheets = np.resize(layer[part], batch.width)  # the last batch is filled up with repeats
            table.take(graph.after(sheets)).take(graph.step_of, 0, batch.endings, "clip")
            batch.endings += gains
            table[sheets] = batch.best_play(sheets)
        done += len(layer)
        if progress:
            progress(done / to_do)
    return table.reshape(layout.lower_halves, -1).take(graph.stand_in, axis=1)
