"""The classes of throws as arrays, for working on many turns at once."""

import numpy as np
from numpy.typing import NDArray

from scorekeeper.games.farkle.solver.turn import Throws

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]


class ThrowArrays:
    """The classes with the most offers come first. A class with fewer has its first offer repeated."""

    def __init__(self, throws: Throws) -> None:
        classes = sorted(throws.classes, key=lambda throw: -len(throw.offers))
        widest = len(classes[0].offers)
        offers = np.array([(*t.offers, *t.offers[:1] * (widest - len(t.offers))) for t in classes])
        self.units: Ints = offers[:, :, 0]
        self.left: Ints = offers[:, :, 1]
        # How many classes have a first offer, a second, and so on.
        self.having = [sum(len(throw.offers) > place for throw in classes) for place in range(widest)]
        self.chances: Floats = np.array([[t.chance * (t.dice == dice) for t in classes] for dice in throws.numbers])
        self.bust_chances: Floats = np.array(throws.bust_chances)
