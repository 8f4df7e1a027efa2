"""Each player's exact chance of losing.

Nobody's throws affect anyone else's, so the loser is whoever needs the most turns, and the later in
turn order of those who need equally many. That takes one distribution for each total, however many play.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, product
from operator import mul, sub

from scorekeeper.core.dice import FACES
from scorekeeper.core.options import RuleSet
from scorekeeper.games.buck.throws import DICE, Hit, Then, hit_of, throw_rules


@lru_cache(maxsize=DICE)
def ways_with(dice: int) -> Counter[Hit]:
    """How many of the throws of this many dice make each hit."""
    return Counter(hit_of(faces, 1) for faces in product(FACES, repeat=dice))


WAYS = ways_with(DICE)
THROWS = WAYS.total()
_NEGLIGIBLE = 1e-17  # less than a float near 1 can hold


@lru_cache(maxsize=8)
def out_within(rules: RuleSet) -> list[list[float]]:
    """For each total, the chance of being out within 0, 1, 2... turns."""
    throws = throw_rules(rules)
    effects = []
    for total in range(throws.target):
        ways = ways_with(throws.dice_for(total))
        effects.append([(number / ways.total(), throws.effect(hit, total)) for hit, number in ways.items()])
    still_in = [[1.0] * throws.target]
    while max(still_in[-1]) > _NEGLIGIBLE:
        before, now = still_in[-1], [0.0] * throws.target
        for total in reversed(range(throws.target)):
            stays = repeats = 0.0
            for chance, (points, then, _) in effects[total]:
                if then is Then.AGAIN and not points:
                    repeats += chance
                elif then is not Then.OUT:
                    stays += chance * (now if then is Then.AGAIN else before)[total + points]
            now[total] = stays / (1 - repeats)
        still_in.append(now)
    return [[1 - chance for chance in column] for column in zip(*still_in, strict=True)]


@lru_cache(maxsize=64)
def chances_of_losing(rules: RuleSet, totals: tuple[int, ...]) -> list[float]:
    """Totals are in turn order, the next to throw first."""
    within = [out_within(rules)[total] for total in totals]
    # To lose on your nth turn, those before you must be out within n turns and those after within n - 1.
    certain = [1.0] * len(within[0])
    earlier_out = accumulate((out_by_turn[1:] for out_by_turn in within), _both, initial=certain)
    later_out = reversed(list(accumulate(reversed(within[1:]), _both, initial=certain)))
    chances = []
    for out_by_turn, earlier, later in zip(within, earlier_out, later_out, strict=False):
        out_on_turn = list(map(sub, out_by_turn[1:], out_by_turn))
        chances.append(sum(_both(out_on_turn, _both(earlier, later))))
    return chances


def _both(first: list[float], second: list[float]) -> list[float]:
    return list(map(mul, first, second))


def chances_by_seat(rules: RuleSet, totals: Sequence[int], still_in: Sequence[int], to_throw: int) -> dict[int, float]:
    seats = sorted(still_in, key=lambda seat: (seat < to_throw, seat))
    return dict(zip(seats, chances_of_losing(rules, tuple(totals[seat] for seat in seats)), strict=True))
