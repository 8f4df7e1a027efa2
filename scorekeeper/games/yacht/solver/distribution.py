"""The chance of each final total."""

from typing import NamedTuple

import numpy as np

from scorekeeper.games.yacht.solver.arrays import Floats, Ints


class Distribution(NamedTuple):
    """The chances of ending on `lowest`, on one more than that, and so on."""

    lowest: int
    chances: Floats

    @classmethod
    def certain(cls, total: int) -> "Distribution":
        return cls(total, np.ones(1))

    @property
    def totals(self) -> Ints:
        return self.lowest + np.arange(len(self.chances))

    def plus(self, points: int) -> "Distribution":
        return Distribution(self.lowest + points, self.chances)

    def from_zero(self) -> Floats:
        return np.concatenate((np.zeros(self.lowest), self.chances))

    def at_most(self, totals: Ints) -> Floats:
        """For each of these totals, the chance of ending no higher."""
        running = np.concatenate(([0], self.chances.cumsum()))
        shares: Floats = running.take(totals - self.lowest + 1, mode="clip") / running[-1]
        return shares
