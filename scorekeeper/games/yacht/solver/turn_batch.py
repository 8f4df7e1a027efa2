"""One turn's best play for many sheets at once: the method of holds.py, with a column for each sheet."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

from scorekeeper.games.yacht.rules.scoring import FIVE_ALIKE, HANDS
from scorekeeper.games.yacht.rules.variants import DICE
from scorekeeper.games.yacht.solver.turn import EXTENSIONS, FIRST_HAND, HOLDS, INDEX, REMOVALS

BATCH = 512
Floats = NDArray[np.float32]
Steps = list[Callable[[], object]]

# Within a size, holds with more one-die removals come first, so each nth removal applies to a slice.
_ORDER = sorted(range(len(HOLDS)), key=lambda index: (len(HOLDS[index]), -len(REMOVALS[index])))
_ROW = {index: row for row, index in enumerate(_ORDER)}
_SIZES = [[index for index in _ORDER if len(HOLDS[index]) == size] for size in range(DICE + 1)]


class TurnBatch:
    """The array operations of a turn, bound once to fixed buffers and then repeated for every batch."""

    def __init__(self, choice_rows: Sequence[Sequence[int]], rolls: int) -> None:
        """`choice_rows` has, for each box and each of HANDS, the row that values writing it there."""
        self._choices = np.zeros((max(map(max, choice_rows)) + 1, BATCH), np.float32)
        self._holds = np.zeros((len(HOLDS), BATCH), np.float32)
        self._spare = np.zeros((len(HANDS), BATCH), np.float32)
        self._five_alike = [_ROW[INDEX[hand]] for hand in FIVE_ALIKE]
        self._best_box = self._plan_best_box(choice_rows)
        average = self._plan_average()
        self._throws = (average + self._plan_best_hold()) * (rolls - 1)
        self._first_throw = np.array([_chance(HOLDS[index]) for index in _SIZES[DICE]], np.float32)

    def solve(self, choices: Floats, further: Floats | None) -> Floats:
        values = np.empty(choices.shape[1], np.float32)
        for start in range(0, len(values), BATCH):
            part = slice(start, start + BATCH)
            width = len(values[part])
            self._choices[:, :width] = choices[:, part]
            for step in self._best_box:
                step()
            if further is not None:
                plain = self._holds[self._five_alike, :width]
                self._holds[self._five_alike, :width] = np.where(np.isnan(further[:, part]), plain, further[:, part])
            for step in self._throws:
                step()
            values[part] = (self._first_throw @ self._holds[FIRST_HAND:])[:width]
        return values

    def _combine(self, ufunc: np.ufunc, source: Floats, rows: Sequence[int], target: Floats) -> Steps:
        spare = self._spare[: len(rows)]
        return [_gather(source, rows, spare), partial(ufunc, target, spare, out=target)]

    def _plan_best_box(self, choice_rows: Sequence[Sequence[int]]) -> Steps:
        """The best box for each hand. Boxes are merged in pairs, and hands alike so far share a row."""
        groups = [(self._choices, [rows[index - FIRST_HAND] for index in _SIZES[DICE]]) for rows in choice_rows]
        steps: Steps = []
        while len(groups) > 2:
            first, second = min(
                combinations(range(len(groups)), 2),
                key=lambda pair: len(set(zip(groups[pair[0]][1], groups[pair[1]][1], strict=True))),
            )
            (right, right_rows), (left, left_rows) = groups.pop(second), groups.pop(first)
            pairs = list(zip(left_rows, right_rows, strict=True))
            rows = {pair: row for row, pair in enumerate(dict.fromkeys(pairs))}
            merged = np.zeros((len(rows), BATCH), np.float32)
            steps.append(_gather(left, [row for row, _ in rows], merged))
            steps += self._combine(np.maximum, right, [row for _, row in rows], merged)
            groups.append((merged, [rows[pair] for pair in pairs]))
        hands = self._holds[FIRST_HAND:]
        return [*steps, _gather(*groups[0], hands), *self._combine(np.maximum, *groups[-1], hands)]

    def _plan_average(self) -> Steps:
        steps: Steps = []
        for size in reversed(range(DICE)):
            target, larger = self._level(size), self._level(size + 1)
            first, *others = zip(*(_rows_in(size + 1, EXTENSIONS[index]) for index in _SIZES[size]), strict=True)
            steps.append(_gather(larger, first, target))
            for rows in others:
                steps += self._combine(np.add, larger, rows, target)
            steps.append(partial(np.divide, target, np.float32(6), out=target))
        return steps

    def _plan_best_hold(self) -> Steps:
        steps: Steps = []
        for size in range(1, DICE + 1):
            for nth in range(size):
                removals = [REMOVALS[index][nth] for index in _SIZES[size] if nth < len(REMOVALS[index])]
                target = self._level(size)[: len(removals)]
                steps += self._combine(np.maximum, self._level(size - 1), _rows_in(size - 1, removals), target)
        return steps

    def _level(self, size: int) -> Floats:
        start = _ROW[_SIZES[size][0]]
        return self._holds[start : start + len(_SIZES[size])]


def _rows_in(size: int, holds: Sequence[int]) -> list[int]:
    return [_ROW[index] - _ROW[_SIZES[size][0]] for index in holds]


def _gather(source: Floats, rows: Sequence[int], target: Floats) -> Callable[[], object]:
    return partial(source.take, np.array(rows), 0, target, "clip")  # any other mode copies twice


def _chance(hand: tuple[int, ...]) -> float:
    return factorial(DICE) / prod(factorial(hand.count(face)) for face in set(hand)) / pow(6.0, DICE)
