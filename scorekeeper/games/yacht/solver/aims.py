"""Play for a prize that hangs on the final total, such as reaching a target or beating the others.

The points so far now matter as well as the sheet, so this is worked out afresh, and only for the last few boxes.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from scorekeeper.games.yacht.rules.scoring import Card, Scoring
from scorekeeper.games.yacht.solver.arrays import Floats, Ints, distinct, parts
from scorekeeper.games.yacht.solver.sheet_graph import SheetGraph
from scorekeeper.games.yacht.solver.strategy import Policy
from scorekeeper.games.yacht.solver.table_layout import TableLayout, banked
from scorekeeper.games.yacht.solver.turn_batch import TurnBatch

Prize = Callable[[Ints], Floats]  # what each of some final totals is worth
_CHUNK = 4096  # cards whose endings are looked at together


class _Layer(NamedTuple):
    """The cards with equally many boxes filled: each is a sheet and the points banked, as places in two lists."""

    sheets: Ints
    points: Ints
    sheet_places: Ints
    point_places: Ints


class _Links(NamedTuple):
    """For each ending, the place in the next layer of each sheet and of each number of points.

    An ending in a filled box leads to the place after the last sheet.
    """

    sheets: Ints
    points: Ints

    def cells(self, layer: _Layer, part: slice) -> Ints:
        cells = self.sheets.take(layer.sheet_places[part], axis=1)
        cells += self.points.take(layer.point_places[part], axis=1)
        return cells


class Endgame:
    """Every card that can follow one card. Totals from `enough` upwards must be worth the same, and are merged."""

    def __init__(self, scoring: Scoring, card: Card, enough: int) -> None:
        self.enough = enough
        self.graph = graph = SheetGraph(TableLayout(scoring, card))
        self._batch = TurnBatch(graph, np.float64)
        only = np.array([0])
        self._layers = [_Layer(np.array([graph.layout.sheet_of(card)]), np.array([banked(card)]), only, only)]
        self._links: list[_Links] = []
        for _ in graph.layout.boxes:
            self._add_layer()

    def _add_layer(self) -> None:
        graph, layer = self.graph, self._layers[-1]
        after = graph.after(layer.sheets).take(graph.step_of, axis=0)
        sums = np.minimum(np.add.outer(graph.gains, layer.points), self.enough)
        empty = after != layer.sheets
        sheets, points = distinct(after[empty]), distinct(sums)
        sheet_places = np.where(empty, sheets.searchsorted(after), len(sheets))
        links = _Links(sheet_places * len(points), points.searchsorted(sums))
        reached = np.zeros((len(sheets) + 1, len(points)), bool)
        for part in parts(len(layer.sheet_places), _CHUNK):
            reached.put(links.cells(layer, part), True)
        self._layers.append(_Layer(sheets, points, *np.nonzero(reached[:-1])))
        self._links.append(links)

    def aim(self, prize: Prize) -> "Aim":
        layer, batch = self._layers[-1], self._batch
        worth = prize(self.graph.bonus(layer.sheets)[layer.sheet_places] + layer.points[layer.point_places])
        grid = _grid(layer, worth)
        for layer, links in zip(self._layers[-2:0:-1], self._links[:0:-1], strict=True):
            worth = np.empty(len(layer.sheet_places))
            for part in parts(len(worth), batch.width):
                sheets = layer.sheets[layer.sheet_places[part]]
                batch.endings[:, : len(sheets)] = grid.take(links.cells(layer, part))
                worth[part] = batch.best_play(sheets)
            grid = _grid(layer, worth)
        return Aim(self, self._layers[1], grid)


def _grid(layer: _Layer, worth: Floats) -> Floats:
    grid = np.full((len(layer.sheets) + 1, len(layer.points)), -np.inf)
    grid[layer.sheet_places, layer.point_places] = worth
    return grid


class Aim(Policy):
    """The turn on an endgame's first card, played for the best expected prize."""

    def __init__(self, endgame: Endgame, after_turn: _Layer, grid: Floats) -> None:
        self.scoring = endgame.graph.layout.scoring
        self._graph, self._enough, self._layer, self._grid = endgame.graph, endgame.enough, after_turn, grid

    def expected(self, card: Card) -> float:
        row = self._layer.sheets.searchsorted(self._graph.sheet_of(card))
        column = self._layer.points.searchsorted(min(banked(card), self._enough))
        return float(self._grid[row, column])
