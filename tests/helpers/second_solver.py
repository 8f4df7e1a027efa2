"""Best play by brute force and by simulation. They share the scoring with the solver, and none of its method."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import numpy as np

from scorekeeper.games.yacht.rules.boxes import ALL, UPPER
from scorekeeper.games.yacht.rules.scoring import FIVE_ALIKE, HANDS, Card, Further, with_box


def only(*boxes):
    return "without=" + ",".join(box for box in ALL if box not in boxes)


@cache
def hands_from(held):
    """The rows of HANDS that a hold may become, and the chance of each."""
    thrown = list(product(range(1, 7), repeat=5 - len(held)))
    ways = Counter(HANDS.index(tuple(sorted(held + new))) for new in thrown)
    return np.array(list(ways)), np.array(list(ways.values())) / len(thrown)


@cache
def holds_in(hand):
    return [hold for size in range(4, -1, -1) for hold in sorted(set(combinations(hand, size)))]


class BruteForce:
    """Every hold and every throw, over whole cards. `prize` gives a tuple for a total; the first part is played for."""

    def __init__(self, scoring, prize=lambda total: (total,), rank=lambda value: round(float(value[0]), 9)):
        self.scoring, self.prize, self.rank = scoring, prize, rank
        self._turn = cache(self._turn)

    def value(self, card, dice=(), left=None):
        if not self.scoring.empty(card):
            return np.array(self.prize(self.scoring.total(card)), float)
        hold, hand, _ = self._turn(frozenset(card.boxes.items()), card.extra)
        return (hand if len(dice) == 5 else hold)(tuple(sorted(dice)), self.scoring.rolls if left is None else left)

    def options(self, card, dice, left):
        """Boxes by name, and then holds."""
        return self._turn(frozenset(card.boxes.items()), card.extra)[2](tuple(sorted(dice)), left)

    def _turn(self, boxes, extra):
        card = Card(dict(boxes), extra)

        @cache
        def after(box, pay):
            return self.value(with_box(card, box, pay))

        @cache
        def endings(dice):
            return {box: after(box, pay) for box, pay in self.scoring.offers(dice, card).items() if pay}

        def options(dice, left):
            return endings(dice) | {held: hold(held, left) for held in holds_in(dice) if left}

        def hand(dice, left):
            return max(options(dice, left).values(), key=self.rank)

        @cache
        def every_hand(left):
            return np.array([hand(dice, left) for dice in HANDS])

        @cache
        def hold(held, left):
            rows, chances = hands_from(held)
            return chances @ every_hand(left - 1)[rows]

        return hold, hand, options


def brute_force_totals(scoring):
    """Its values are the average, and then the chance of each total from 0."""
    totals = np.arange(scoring.total_range.stop)
    return BruteForce(scoring, lambda total: (total, *(totals == total)))


_HOLDS = [hold for size in range(6) for hold in combinations_with_replacement(range(1, 7), size)]


@cache
def _dice_tables():
    becomes = np.zeros((len(_HOLDS), len(HANDS)), np.float32)
    for row, hold in enumerate(_HOLDS):
        hands, chances = hands_from(hold)
        becomes[row, hands] = chances
    within = [[_HOLDS.index(hold) for hold in ([hand, *holds_in(hand)] * 32)[:32]] for hand in HANDS]
    return becomes, np.array(within)


class Simulation:
    """Many games played out from one card with seeded dice, each following the table of averages."""

    def __init__(self, strategy, card, games, seed):
        self.scoring, self.table = strategy.scoring, strategy.table
        self.rng, self.games = np.random.default_rng(seed), np.arange(games)
        self.filled = {box: np.full(games, box in card.boxes) for box in self.scoring.boxes}
        self.upper = np.full(games, card.upper)
        self.scored = np.full(games, card.boxes.get("yacht", 0) > 0)
        self.totals = np.full(games, sum(card.boxes.values()) + card.extra)
        for _ in self.scoring.empty(card):
            self._turn()
        self.totals += self.scoring.bonus * (self.upper >= self.scoring.bonus_at)

    def _worth(self, box, points, gain):
        """Of writing in a box, for each game."""
        layout = self.table.layout
        lower = sum(bit * (self.filled[own] | (own == box)) for own, bit in layout.lower_bits.items())
        upper = sum(bit * (self.filled[own] | (own == box)) for own, bit in layout.upper_bits.items())
        flag = (self.scored | ((box == "yacht") & (points > 0))) & (layout.flags > 1)
        above = np.minimum(self.upper + points * (box in UPPER), layout.cap)
        sheets = (lower * layout.flags + flag) * layout.upper_halves + upper * (layout.cap + 1) + above
        return np.where(self.filled[box], -1e9, np.asarray(self.table.to_come)[sheets] + gain).astype(np.float32)

    def _five_alike(self, box):
        """The points and the gain for each five alike in each game. A forbidden box gains far less than nothing."""
        furthers = [Further(*answers) for answers in product((False, True), repeat=3)] + [None]
        lower_empty = ~np.all([self.filled[own] for own in self.scoring.lower], axis=0)
        found = []
        for dice, own in zip(FIVE_ALIKE, UPPER, strict=True):
            case = np.where(self.filled["yacht"], 4 * self.scored + 2 * ~self.filled[own] + lower_empty, 8)
            pays = [self.scoring.pay(dice, box, further) for further in furthers]
            found.append(
                np.array([(pay.points, pay.points + pay.extra) if pay else (0, -(10**9)) for pay in pays])[case]
            )
        return np.array(found).transpose(2, 0, 1)

    def _turn(self):
        alike = [HANDS.index(dice) for dice in FIVE_ALIKE]
        final, pays = np.full((len(HANDS), len(self.games)), -1e9, np.float32), {}
        for box, plain in self.scoring.plain_points.items():
            points, rows = np.unique(plain, return_inverse=True)
            rows[alike] = len(points) + np.arange(6)
            both = np.repeat(points[:, None], len(self.games), axis=1)
            points, gains = (np.vstack((both, part)) for part in self._five_alike(box))
            pays[box] = rows, points, gains, self._worth(box, points, gains)
            np.maximum(final, pays[box][3][rows], out=final)
        hand = self._throws(final)
        ends = np.array([[part[rows[hand], self.games] for part in parts] for rows, *parts in pays.values()])
        best = ends[:, 2].argmax(axis=0)
        for index, box in enumerate(pays):
            points, gains = ends[index, :2].astype(int) * (best == index)
            self.filled[box] |= best == index
            self.totals += gains
            self.upper += points * (box in UPPER)
            self.scored |= (box == "yacht") & (points > 0)

    def _throws(self, final):
        becomes, within = _dice_tables()
        holds = [becomes @ final]
        for _ in range(self.scoring.rolls - 2):
            holds.append(becomes @ np.array([holds[-1][np.unique(rows)].max(axis=0) for rows in within]))
        running = becomes.astype(float).cumsum(axis=1)
        steps = (running / running[:, -1:] + np.arange(len(_HOLDS))[:, None]).ravel()

        def throw(held):
            return steps.searchsorted(held + self.rng.random(len(held))) % len(HANDS)

        hand = throw(np.zeros(len(self.games)))
        for values in reversed(holds[: self.scoring.rolls - 1]):
            options = within[hand]
            hand = throw(options[self.games, values[options, self.games[:, None]].argmax(axis=1)])
        return hand
