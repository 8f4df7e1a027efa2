"""Each player's chance of winning, from the totals that they are likely to end on."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from scorekeeper.core.contract.forecast import short_of_certain
from scorekeeper.core.contract.optional_parts import SolverCache
from scorekeeper.core.dice import Dice
from scorekeeper.core.options import RuleSet
from scorekeeper.games.yacht.rules.scoring import Card, scoring_of
from scorekeeper.games.yacht.solver.aims import Endgame
from scorekeeper.games.yacht.solver.arrays import Floats, Ints
from scorekeeper.games.yacht.solver.distribution import Distribution
from scorekeeper.games.yacht.solver.forward import ForwardPlay
from scorekeeper.games.yacht.solver.goals import OUTRIGHT, Goal, Target
from scorekeeper.games.yacht.solver.perfect_games import PerfectGames
from scorekeeper.games.yacht.solver.position import AIM_BOXES, EXACT_BOXES, Position, possible_totals
from scorekeeper.games.yacht.solver.strategy import Strategy
from scorekeeper.games.yacht.solver.table_layout import NEW_CARD, banked

_SHARED_EFFORT = 3  # among those far from the end: the more there are, the more their luck blurs each other's errors
_LEAST_EFFORT = 0.75
_REMEMBERED = 512  # positions


class WinningChances(NamedTuple):
    """A chance is 0 or 1 only when it is certain."""

    win: list[float]  # of first place, shared or not
    outright: list[float]  # of first place alone
    exact: bool
    plays_to_win: int | None = None  # the only player with turns left, if they are taken to


class Prospect(NamedTuple):
    """One player's final total: how it is likely to fall with play for the best average, and how it could."""

    likely: Distribution
    possible: range


class Prospects:
    """Chances under one rule set. It remembers the positions that it has worked out, so keep one for a whole game."""

    def __init__(self, rules: RuleSet, cache: SolverCache, care: float = 1) -> None:
        """`care` scales the samples for early positions."""
        self._rules, self._cache, self._care = rules, cache, care
        self.scoring = scoring_of(rules)
        self._remembered = lru_cache(_REMEMBERED)(self._work_out)

    def chances(self, positions: Sequence[Position]) -> WinningChances:
        """Everybody plays for the best average, except a last player who is near enough the end to play to win."""
        if len(positions) < 2:
            return WinningChances([1.0] * len(positions), [1.0] * len(positions), exact=True)
        empty = [len(self.scoring.empty(position.card)) for position in positions]
        playing = [index for index, boxes in enumerate(empty) if boxes]
        if len(playing) == 1 and max(empty) <= AIM_BOXES:
            return self._last_player(positions, playing[0])
        prospects = self.of(positions)
        totals = np.arange(max(player.likely.totals[-1] for player in prospects) + 1)
        leads = _product_of_others(np.array([player.likely.at_most(totals) for player in prospects]))
        floors = _highest_of_others([player.possible[0] for player in prospects])
        ceilings = _highest_of_others([player.possible[-1] for player in prospects])

        def chances_of_leading(by: int) -> list[float]:
            found = []
            for (likely, possible), lead, floor, ceiling in zip(prospects, leads, floors, ceilings, strict=True):
                if possible[0] - by >= ceiling:
                    found.append(1.0)
                elif possible[-1] - by < floor:
                    found.append(0.0)
                else:
                    to_beat = likely.totals - by
                    found.append(short_of_certain(float(likely.chances @ (lead[to_beat] * (to_beat >= 0)))))
            return found

        return WinningChances(chances_of_leading(by=0), chances_of_leading(by=1), exact=max(empty) <= EXACT_BOXES)

    def _last_player(self, positions: Sequence[Position], last: int) -> WinningChances:
        totals = [self.scoring.total(position.card) for position in positions]
        best, position = _highest_of_others(totals)[last], positions[last]
        endgame = Endgame(self.scoring, position.card, best + 1)
        ties_or_wins = Target(endgame, best).chance(position)
        could_pass = Target(endgame, best + 1).chance(position)
        if could_pass in (0, 1):
            leaders = 1 - could_pass
        else:
            either_way = endgame.aim(lambda final: (final >= best) + OUTRIGHT * (final > best)).worth(position)
            leaders = short_of_certain(1 - (either_way - ties_or_wins) / OUTRIGHT)
        win = [leaders if total == best else 0.0 for total in totals]
        win[last] = ties_or_wins
        rivals = totals[:last] + totals[last + 1 :]
        outright = [1 - ties_or_wins if total == best and rivals.count(best) == 1 else 0.0 for total in totals]
        outright[last] = 1 - leaders
        return WinningChances(win, outright, exact=True, plays_to_win=last)

    def to_win(self, card: Card, opponents: Sequence[Position]) -> Goal:
        """Play on a card with few boxes left, against the totals that the others are likely to reach."""
        prospects = self.of(opponents)
        floor = max(player.possible[0] for player in prospects)
        ceiling = max(player.possible[-1] for player in prospects)

        def prize(totals: Ints) -> Floats:
            leads = np.prod([player.likely.at_most(totals) for player in prospects], axis=0)
            in_doubt = np.clip(leads, short_of_certain(0), short_of_certain(1))
            return np.select([totals < floor, totals >= ceiling], [0.0, 1.0], in_doubt)

        return Goal(Endgame(self.scoring, card, ceiling + 1), prize, lambda totals: prize(totals - 1))

    def of(self, positions: Sequence[Position]) -> list[Prospect]:
        """Exact for those with up to EXACT_BOXES empty."""
        early = [len(self.scoring.empty(position.card)) > EXACT_BOXES for position in positions]
        effort = self._care * max(_SHARED_EFFORT / max(sum(early), 1), _LEAST_EFFORT)
        prospects = []
        for (card, dice, throws_left), is_early in zip(positions, early, strict=True):
            if self.scoring.empty(card):
                boxes = frozenset(card.boxes.items())
                prospects.append(self._remembered(boxes, card.extra, dice, throws_left, effort if is_early else None))
            else:
                total = self.scoring.total(card)
                prospects.append(Prospect(Distribution.certain(total), range(total, total + 1)))
        return prospects

    def _work_out(
        self, boxes: frozenset[tuple[str, int]], extra: int, dice: Dice, throws_left: int, effort: float | None
    ) -> Prospect:
        card = Card(dict(boxes), extra)
        position = Position(card, dice, throws_left)
        if effort is None:
            to_come = ForwardPlay.from_card(self.scoring, card).exactly(position)
        elif position == Position.between_turns(self.scoring, NEW_CARD):
            to_come = Distribution(0, np.asarray(PerfectGames(self._rules, self._cache).chances))
        else:
            to_come = self._whole_game.sampled(position, effort)
        return Prospect(to_come.plus(banked(card)), possible_totals(self.scoring, position))

    @cached_property
    def _whole_game(self) -> ForwardPlay:
        return ForwardPlay.from_table(Strategy(self._rules, self._cache).table)


def _highest_of_others(numbers: list[int]) -> list[int]:
    second, highest = sorted(numbers)[-2:]
    return [second if number == highest else highest for number in numbers]


def _product_of_others(rows: Floats) -> Floats:
    products = np.ones_like(rows)
    products[1:] *= rows[:-1].cumprod(axis=0)
    products[:-1] *= rows[:0:-1].cumprod(axis=0)[::-1]
    return products
