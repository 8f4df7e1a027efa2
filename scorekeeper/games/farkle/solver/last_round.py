"""The last round, with any number of players still to come. Each plays to win, and a tie counts as half."""

from functools import lru_cache

import numpy as np

from scorekeeper.games.farkle.solver.arrays import Floats, Ints, ThrowArrays
from scorekeeper.games.farkle.solver.turn import MOST_TO_COME, Throws

HIGHS = 240  # how many units past the high total are worked out; a higher one is taken to be that high
_LONGEST_CHASE = 500


@lru_cache(maxsize=16)
def outcomes(throws: Throws, players: tuple[tuple[int, int], ...]) -> Floats:
    """What comes of these players' turns, for each of the high totals that the first may be up against.

    Each player is how far they are behind the lowest of those totals, and the least that they may bank.
    The columns are the chances that the high total stands, and that it stands alone. With MOST_TO_COME players or
    fewer, the same two follow for each player's own total.
    """
    if not players:
        return np.ones((HIGHS, 2))
    (gap, floor), later = players[0], outcomes(throws, players[1:])
    return turn_outcomes(throws, later, min(gap, _LONGEST_CHASE), floor)[
        :, : None if len(players) <= MOST_TO_COME else 2
    ]


def turn_outcomes(
    throws: Throws, later: Floats, gap: int, floor: int, highs: int = HIGHS, stake: int = 0, dice: int = 0
) -> Floats:
    """`outcomes` with one more player in front, who has this stake and these dice left, or else has yet to throw."""
    arrays, width, ring = ThrowArrays(throws), throws.scoring.dice, throws.most + 1
    high = np.arange(highs)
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
    # Many classes make the same offer, so each offer's results are fetched once.
    offers, offers_of = np.unique(arrays.units * width + arrays.left - 1, return_inverse=True)
    offers_of = offers_of.reshape(arrays.units.shape)
    for level in range(top - 1, stake - 1, -1):
        offered = results[(level + offers // width) % ring, offers % width]
        best = _best_offers(offered[..., 2] + offered[..., 3], offers_of, arrays.having)
        chosen = offered.reshape(-1, offered.shape[-1]).take(best * highs + high, axis=0)
        thrown = np.tensordot(arrays.chances, chosen, 1) + arrays.bust_chances[:, None, None] * falling_short
        if level >= floor:
            bank = banked(level)
            banks = bank[:, 2] + bank[:, 3] > thrown[..., 2] + thrown[..., 3]
            banks[-1] &= not throws.scoring.must_throw_hot_dice
            thrown = np.where(banks[..., None], bank, thrown)
        results[level % ring] = thrown
    return np.array(results[stake % ring, (dice or width) - 1])


def _best_offers(worth: Floats, offers_of: Ints, having: list[int]) -> Ints:
    """For each class and high total, the row of `worth` that is its best offer. numpy's argmax is far slower here."""
    best, most = offers_of[:, :1].repeat(worth.shape[1], axis=1), worth[offers_of[:, 0]]
    for place, classes in enumerate(having[1:], 1):
        offers = offers_of[:classes, place]
        offered = worth[offers]
        np.copyto(best[:classes], offers[:, None], where=offered > most[:classes])
        np.maximum(most[:classes], offered, out=most[:classes])
    return best
