"""The last round, with any number of players still to come. Each plays to win, and a tie counts as half."""

from functools import lru_cache

import numpy as np

from scorekeeper.games.farkle.solver.arrays import Floats, ThrowArrays
from scorekeeper.games.farkle.solver.turn import Throws

HIGHS = 240  # how many units past the high total are worked out; a higher one is taken to be that high
_LONGEST_CHASE = 500


@lru_cache(maxsize=16)
def outcomes(throws: Throws, players: tuple[tuple[int, int], ...], for_each: bool) -> Floats:
    """What comes of these players' turns, for each of the high totals that the first may be up against.

    Each player is how far they are behind the lowest of those totals, and the least that they may bank.
    The columns are the chances that the high total stands, and that it stands alone. With `for_each`, the same two
    follow for each player's own total.
    """
    if not players:
        return np.ones((HIGHS, 2))
    (gap, floor), later = players[0], outcomes(throws, players[1:], for_each)
    return turn_outcomes(throws, later, min(gap, _LONGEST_CHASE), floor)[:, : None if for_each else 2]


def turn_outcomes(
    throws: Throws, later: Floats, gap: int, floor: int, highs: int = HIGHS, stake: int = 0, dice: int = 0
) -> Floats:
    """`outcomes` with one more player in front, who has this stake and these dice left, or else has yet to throw."""
    arrays, width, ring = ThrowArrays(throws), throws.scoring.dice, throws.most + 1
    high, every_class = np.arange(highs), np.arange(len(arrays.units))[:, None]
    falling_short = np.insert(later[:highs], [2, 2], 0, axis=1)

    def banked(level: int) -> Floats:
        total = level - gap
        result = falling_short.copy()
        if total >= 0:
            stands, stands_alone, *rest = later[min(total, HIGHS - 1)]
            result[high < total] = (0, 0, stands, stands_alone, *rest)
            result[high == total] = (stands, 0, stands, 0, *rest)
        return result

    top = max(gap + HIGHS, floor, stake + 1)
    # Only the stakes within one throw are kept, each in the place of the one that is `ring` higher.
    results = np.empty((ring, width, *falling_short.shape))
    for level in range(top, top + ring):
        results[level % ring] = banked(level)
    worth = results[..., 2] + results[..., 3]
    for level in range(top - 1, stake - 1, -1):
        levels = (level + arrays.units) % ring
        best = worth[levels, arrays.left - 1].argmax(axis=1)
        chosen = results[levels[every_class, best], arrays.left[every_class, best] - 1, high]
        thrown = np.tensordot(arrays.chances, chosen, 1) + arrays.bust_chances[:, None, None] * falling_short
        if level >= floor:
            bank = banked(level)
            banks = bank[:, 2] + bank[:, 3] > thrown[..., 2] + thrown[..., 3]
            banks[-1] &= not throws.scoring.must_throw_hot_dice
            thrown = np.where(banks[..., None], bank, thrown)
        results[level % ring], worth[level % ring] = thrown, thrown[..., 2] + thrown[..., 3]
    return np.array(results[stake % ring, (dice or width) - 1])
