"""The best average from every sheet, worked backwards from the full one with numpy.

Sheets with equally many boxes filled form a layer, and a layer is solved in batches that fit the
processor's cache. All points come from Scoring; nothing here knows what a box pays.
"""

import os
from collections.abc import Callable
from functools import cached_property
from itertools import product

# The arrays are too small to share out, and OpenBLAS's idle threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

from scorekeeper.core.dice import Dice
from scorekeeper.games.yacht.rules.boxes import UPPER, YACHT
from scorekeeper.games.yacht.rules.scoring import FIVE_ALIKE, Further, Scoring
from scorekeeper.games.yacht.solver.table_layout import TableLayout
from scorekeeper.games.yacht.solver.turn_batch import BATCH, TurnBatch

Ints = NDArray[np.intp]
Floats = NDArray[np.float32]
_CHUNK = 16 * BATCH  # sheets whose choices are looked up together


def solve(scoring: Scoring, progress: Callable[[float], None]) -> bytes:
    return _Solver(scoring).run(progress).tobytes()


class _Solver:
    def __init__(self, scoring: Scoring) -> None:
        self.scoring = scoring
        self.layout = TableLayout(scoring)
        # A layer stays at -inf until it is whole, so writing in a filled box is never the best choice.
        self.table = np.full(self.layout.shape, -np.inf, np.float32)
        self.choices = [(box, points) for box, pays in scoring.plain_points.items() for points in sorted(set(pays))]
        rows = {choice: row for row, choice in enumerate(self.choices)}
        self.batch = TurnBatch(
            [[rows[box, points] for points in pays] for box, pays in scoring.plain_points.items()],
            scoring.rolls,
        )

    def run(self, progress: Callable[[float], None]) -> Floats:
        table, bits = self.table, self.layout.bits
        table[-1] = 0
        table[-1, :, -1] = self.scoring.bonus
        distinct, hopeless = self._upper_totals()
        sheets = np.arange(len(table))
        filled = sum((sheets & bit) > 0 for bit in bits.values())
        done = 0
        for count in reversed(range(len(bits))):
            layer = sheets[filled == count]
            uppers = layer % len(distinct)
            wanted = np.repeat(distinct[uppers, None], self.layout.flags, axis=1)
            wanted[(layer & bits.get(YACHT, 0)) == 0, 1:] = False
            rows, flag, upper = np.nonzero(wanted)
            sheet = layer[rows]
            values = np.empty(len(sheet), np.float32)
            for start in range(0, len(sheet), _CHUNK):
                part = slice(start, start + _CHUNK)
                values[part] = self._values(sheet[part], flag[part], upper[part])
                progress((done + rows[part][-1] + 1) / (len(sheets) - 1))
            table[sheet, flag, upper] = values
            table[layer] = np.where(hopeless[uppers, None], table[layer, :, :1], table[layer])
            done += len(layer)
        return table

    def _upper_totals(self) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """For each set of filled upper boxes: the totals to solve, and those that cannot reach the bonus.

        The hopeless totals all play alike, so 0 is solved for them all.
        """
        pays = [set(self.scoring.plain_points[box]) for box in self.layout.upper]
        cap = self.layout.cap
        reachable = np.zeros((1 << len(pays), cap + 1), bool)
        hopeless = reachable.copy()
        for filled in range(len(reachable)):
            totals, to_come = {0}, 0
            for index, points in enumerate(pays):
                if filled >> index & 1:
                    totals = {min(total + more, cap) for total in totals for more in points}
                else:
                    to_come += max(points)
            reachable[filled, list(totals)] = True
            hopeless[filled, : max(cap - to_come, 0)] = True
        distinct = reachable & ~hopeless
        distinct[:, 0] = True
        return distinct, hopeless

    def _values(self, sheet: Ints, flag: Ints, upper: Ints) -> Floats:
        after = _After(self.table, self.layout, sheet, flag, upper)
        choices = np.empty((len(self.choices), len(sheet)), np.float32)
        for row, (box, points) in zip(choices, self.choices, strict=True):
            np.add(after.writing(box, points), np.float32(points), out=row)
        further = (
            self._further_values(after, sheet, flag) if self.scoring.extra or self.scoring.joker != "none" else None
        )
        return self.batch.solve(choices, further)

    @cached_property
    def _further_gains(self) -> dict[tuple[Dice, str], tuple[Floats, int]]:
        """For five alike in a box: the gain in each Further, numbered as three bits, and the points written."""
        situations = [Further(*answers) for answers in product((False, True), repeat=3)]
        found = {}
        for dice, box in product(FIVE_ALIKE, self.scoring.boxes):
            pays = [self.scoring.pay(dice, box, further) for further in situations]
            gains = np.array([pay.points + pay.extra if pay else -np.inf for pay in pays], np.float32)
            found[dice, box] = gains, max(pay.points for pay in pays if pay)  # no joker changes an upper box
        return found

    def _further_values(self, after: "_After", sheet: Ints, flag: Ints) -> Floats:
        """What each five alike is worth where the yacht box is filled, and NaN where it is not."""
        bits = self.layout.bits
        lower_empty = ~sheet & sum(bits[box] for box in self.scoring.lower) > 0
        values = np.full((len(FIVE_ALIKE), len(sheet)), -np.inf, np.float32)
        for best, dice, own in zip(values, FIVE_ALIKE, UPPER, strict=True):
            situation = 4 * flag + 2 * (~sheet & bits.get(own, 0) > 0) + lower_empty
            for box in bits:
                gains, points = self._further_gains[dice, box]
                np.maximum(best, gains.take(situation) + after.writing(box, points), out=best)
        return np.where(sheet & bits[YACHT] > 0, values, np.float32("nan"))


class _After:
    """For many sheets at once, the average still to come after one more box is written."""

    def __init__(self, table: Floats, layout: TableLayout, sheet: Ints, flag: Ints, upper: Ints) -> None:
        self._table, self._layout, self._upper = table.reshape(-1), layout, upper
        width = layout.cap + 1
        self._rows = {box: ((sheet | bit) * layout.flags + flag) * width for box, bit in layout.bits.items()}
        self._to_scored = (layout.flags - 1 - flag) * width
        self._known: dict[tuple[str, int], Floats] = {}

    def writing(self, box: str, points: int) -> Floats:
        step = points if box in UPPER else int(box == YACHT and points > 0)
        if (box, step) not in self._known:
            if box in UPPER:
                offset = np.minimum(self._upper + step, self._layout.cap)
            else:
                offset = self._upper + self._to_scored if step else self._upper
            self._known[box, step] = self._table.take(self._rows[box] + offset)
        return self._known[box, step]
