"""One turn's best play for many sheets at once: the method of turn.py, with a column for each sheet."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, partial
from itertools import combinations
from math import factorial, prod
from typing import NamedTuple

import numpy as np

from scorekeeper.core.dice import FACES, Dice
from scorekeeper.games.yacht.rules.scoring import FIVE_ALIKE, HANDS
from scorekeeper.games.yacht.rules.variants import DICE
from scorekeeper.games.yacht.solver.arrays import Floats, Ints, Precision, aligned
from scorekeeper.games.yacht.solver.sheet_graph import SheetGraph
from scorekeeper.games.yacht.solver.turn import EXTENSIONS, FIRST_HAND, HOLDS, INDEX, REMOVALS

Operations = list[Callable[[], object]]

# Within a size, holds with more one-die removals come first, so each nth removal applies to a slice.
_ORDER = sorted(range(len(HOLDS)), key=lambda index: (len(HOLDS[index]), -len(REMOVALS[index])))
_SIZES = [[index for index in _ORDER if len(HOLDS[index]) == size] for size in range(DICE + 1)]
_PLACE = {index: place for level in _SIZES for place, index in enumerate(level)}  # among the holds of its size
ROW_OF = {HOLDS[index]: row for row, index in enumerate(_ORDER)}
_FEW_DICE = 3  # holds of fewer are so few that one matrix product averages them faster than many small sums
_FEW_THROWS: int = len(FACES) ** _FEW_DICE
_ROW_BYTES = 1024  # at this width, a turn's arrays stay in the processor's second cache


class TurnBatch:
    """The array operations of a turn, bound once to fixed buffers and then repeated for every batch."""

    def __init__(self, graph: SheetGraph, precision: Precision) -> None:
        self._graph, self._precision = graph, precision
        self.width = _ROW_BYTES // precision().itemsize
        self.endings = self._buffer(len(graph.endings))
        self.holds = self._buffer(len(HOLDS))
        self.hands = self._level(DICE)
        self._spare = self._buffer(len(HANDS))
        self._five_alike = np.array([_PLACE[INDEX[hand]] for hand in FIVE_ALIKE])
        self._first_throw: Floats = np.array([_chance(HOLDS[index]) for index in _SIZES[DICE]], precision)
        self._best_box = self._plan_best_box()
        self._average = self._plan_average()
        self._best_hold = self._plan_upwards(np.maximum)

    def best_play(self, sheets: Ints) -> Floats:
        """From what `endings` says that each ending is worth, what each sheet is worth before its first throw."""
        self.choose_boxes(sheets)
        for _ in range(self._graph.layout.scoring.rolls - 1):
            self.average_throws()
            self.choose_holds()
        return (self._first_throw @ self.hands)[: len(sheets)]

    def choose_boxes(self, sheets: Ints) -> None:
        """Each hand becomes worth its best ending."""
        _run(self._best_box)
        best = self._graph.best_for_five_alike(sheets, self.endings)
        if best is not None:
            self.hands[self._five_alike, : len(sheets)] = best

    def average_throws(self) -> None:
        """Each smaller hold becomes worth the average of the hands that it can lead to."""
        _run(self._average)

    def choose_holds(self) -> None:
        """Each hand becomes worth the best hold within it."""
        _run(self._best_hold)

    def throw(self) -> None:
        """For chances in place of values: the chance of each hold is shared among the hands that it leads to."""
        _run(self._throw)

    @cached_property
    def _throw(self) -> Operations:
        ways = np.array([[len(FACES) ** (DICE - len(hold))] for hold in ROW_OF], self._precision)
        return [partial(np.divide, self.holds, ways, self.holds), *self._plan_upwards(np.add)]

    def _buffer(self, rows: int) -> Floats:
        return aligned(rows, self.width, self._precision)

    def _level(self, size: int) -> Floats:
        start = ROW_OF[HOLDS[_SIZES[size][0]]]
        return self.holds[start : start + len(_SIZES[size])]

    def _combine(self, ufunc: np.ufunc, source: Floats, rows: Sequence[int], target: Floats) -> Operations:
        spare = self._spare[: len(rows)]
        return [_gather(source, rows, spare), partial(ufunc, target, spare, out=target)]

    def _plan_best_box(self) -> Operations:
        *merges, last = _merges(self._graph.plain_rows)
        targets = [*(self._buffer(len(merge.left_rows)) for merge in merges), self.hands]
        sources = [self.endings, *targets]
        operations: Operations = []
        for merge, target in zip([*merges, last], targets, strict=True):
            operations.append(_gather(sources[merge.left], merge.left_rows, target))
            operations += self._combine(np.maximum, sources[merge.right], merge.right_rows, target)
        return operations

    def _plan_average(self) -> Operations:
        operations: Operations = []
        for size in reversed(range(_FEW_DICE, DICE)):
            target, larger = self._level(size), self._level(size + 1)
            for face in range(len(FACES)):
                rows = [_PLACE[EXTENSIONS[index][face]] for index in _SIZES[size]]
                if face == 0:
                    operations.append(_gather(larger, rows, target))
                else:
                    operations += self._combine(np.add, larger, rows, target)
            operations.append(partial(np.divide, target, len(FACES), target))
        # Whole numbers and a division, since a rounded sixth would tilt every average the same way.
        ways = _small_holds().astype(self._precision)
        small = self.holds[: len(ways)]
        operations.append(partial(np.matmul, ways, self._level(_FEW_DICE), small))
        return [*operations, partial(np.divide, small, _FEW_THROWS, small)]

    def _plan_upwards(self, ufunc: np.ufunc) -> Operations:
        """From the smallest holds up, each takes in those that are one die less."""
        operations: Operations = []
        for size in range(1, DICE + 1):
            for nth in range(size):
                rows = [_PLACE[REMOVALS[index][nth]] for index in _SIZES[size] if nth < len(REMOVALS[index])]
                operations += self._combine(ufunc, self._level(size - 1), rows, self._level(size)[: len(rows)])
        return operations


class _Merge(NamedTuple):
    """The better of two sets of rows. Source 0 is the endings, and source n is the nth merge's result."""

    left: int
    left_rows: Sequence[int]
    right: int
    right_rows: Sequence[int]


@lru_cache(maxsize=64)
def _merges(plain_rows: tuple[tuple[int, ...], ...]) -> list[_Merge]:
    """How to find each hand's best box. Boxes are merged in pairs, and hands that are alike so far share a row."""
    groups = [(0, [rows[index - FIRST_HAND] for index in _SIZES[DICE]]) for rows in plain_rows]
    merges = []

    def rows_needed(pair: tuple[int, int]) -> int:
        return len(set(zip(groups[pair[0]][1], groups[pair[1]][1], strict=True)))

    while len(groups) > 2:
        first, second = min(combinations(range(len(groups)), 2), key=rows_needed)
        right, right_rows = groups.pop(second)
        left, left_rows = groups.pop(first)
        pairs = list(zip(left_rows, right_rows, strict=True))
        rows = {pair: row for row, pair in enumerate(dict.fromkeys(pairs))}
        merges.append(_Merge(left, [row for row, _ in rows], right, [row for _, row in rows]))
        groups.append((len(merges), [rows[pair] for pair in pairs]))
    return [*merges, _Merge(*groups[0], *groups[-1])]


@lru_cache(maxsize=1)
def _small_holds() -> Floats:
    """For each hold of fewer than _FEW_DICE, in how many of _FEW_THROWS it grows into each hold of that many."""
    ways = dict(zip(_SIZES[_FEW_DICE], _FEW_THROWS * np.eye(len(_SIZES[_FEW_DICE])), strict=True))
    smaller = [index for size in range(_FEW_DICE) for index in _SIZES[size]]
    for index in reversed(smaller):
        ways[index] = np.mean([ways[larger] for larger in EXTENSIONS[index]], axis=0)
    return np.array([ways[index] for index in smaller])


def _run(operations: Operations) -> None:
    for operation in operations:
        operation()


def _gather(source: Floats, rows: Sequence[int], target: Floats) -> Callable[[], object]:
    return partial(source.take, np.array(rows), 0, target, "clip")  # any other mode copies twice


def _chance(hand: Dice) -> float:
    orders = factorial(DICE) / prod(factorial(hand.count(face)) for face in set(hand))
    return orders / pow(float(len(FACES)), DICE)
