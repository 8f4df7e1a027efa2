"""Each player's chance of winning, and the totals that they are likely to end on."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from scorekeeper.core.contract.optional_parts import TableCache
from scorekeeper.core.options import RuleSet
from scorekeeper.games.yacht.rules.scoring import Card, scoring_of
from scorekeeper.games.yacht.solver.aims import Endgame
from scorekeeper.games.yacht.solver.arrays import Floats, Ints
from scorekeeper.games.yacht.solver.averages import solve_rest
from scorekeeper.games.yacht.solver.distribution import Distribution
from scorekeeper.games.yacht.solver.forward import ForwardPlay
from scorekeeper.games.yacht.solver.goals import Goal, Target, short_of_certain
from scorekeeper.games.yacht.solver.position import AIM_BOXES, EXACT_BOXES, Position, possible_totals
from scorekeeper.games.yacht.solver.sheet_graph import SheetGraph
from scorekeeper.games.yacht.solver.strategy import Strategy, cache_key
from scorekeeper.games.yacht.solver.table_layout import NEW_CARD, TableLayout, banked

_PERFECT_GAMES_EFFORT = 16  # it is worked out once and kept
_SHARED_EFFORT = 3  # among the players: with fewer, there is less of their luck to blur each other's errors
_OUTRIGHT = 1e-7  # how much more a win is worth than a tie: enough to choose between equal chances, and no more


class WinningChances(NamedTuple):
    """A shared first place is a win. A chance is 0 or 1 only when it is certain."""

    win: list[float]
    exact: bool
    plays_to_win: int | None = None  # the only player with turns left, if they are taken to


class Forecast:
    """Chances under one rule set. It remembers the positions that it has worked out, so keep one for a whole game."""

    def __init__(self, rules: RuleSet, tables: TableCache, effort: float | None = None) -> None:
        self._rules, self._tables, self._effort = rules, tables, effort
        self.scoring = scoring_of(rules)
        self._known: dict[tuple[object, ...], Distribution] = {}

    def chances(self, positions: Sequence[Position]) -> WinningChances:
        """Everybody plays for the best average, except a last player who is near enough the end to play to win."""
        empty = [len(self.scoring.empty(position.card)) for position in positions]
        playing = [index for index, boxes in enumerate(empty) if boxes]
        if len(positions) <= 1:
            return WinningChances([1.0] * len(positions), exact=True)
        if len(playing) == 1 and max(empty) <= AIM_BOXES:
            return self._last_player(positions, playing[0])
        finals = self._finals(positions)
        totals = np.arange(min(final.lowest for final in finals), max(final.totals[-1] for final in finals) + 1)
        no_higher = np.array([final.at_most(totals) for final in finals])
        ranges = [possible_totals(self.scoring, position) for position in positions]
        win = []
        for index, (final, own) in enumerate(zip(finals, ranges, strict=True)):
            others = ranges[:index] + ranges[index + 1 :]
            if own[0] >= max(other[-1] for other in others):
                win.append(1.0)
            elif own[-1] < max(other[0] for other in others):
                win.append(0.0)
            else:
                leads = np.delete(no_higher, index, axis=0).prod(axis=0)
                win.append(short_of_certain(float(final.chances @ leads[final.totals - totals[0]])))
        return WinningChances(win, exact=max(empty) <= EXACT_BOXES)

    def _last_player(self, positions: Sequence[Position], last: int) -> WinningChances:
        totals = [self.scoring.total(position.card) for position in positions]
        best = max(totals[:last] + totals[last + 1 :])
        position = positions[last]
        endgame = Endgame(self.scoring, position.card, best + 1)
        ties_or_wins = Target(endgame, best).chance(position)
        could_win = Target(endgame, best + 1).chance(position)
        if could_win in (0, 1):
            leaders = 1 - could_win
        else:
            either_way = endgame.aim(lambda final: (final >= best) + _OUTRIGHT * (final > best)).worth(position)
            leaders = short_of_certain(1 - (either_way - ties_or_wins) / _OUTRIGHT)
        win = [leaders if total == best else 0.0 for total in totals]
        win[last] = ties_or_wins
        return WinningChances(win, exact=True, plays_to_win=last)

    def to_win(self, card: Card, opponents: Sequence[Position]) -> Goal:
        """Play on a card with few boxes left, against the totals that the others are likely to reach."""
        finals = self._finals(opponents)

        ranges = [possible_totals(self.scoring, position) for position in opponents]
        hopeless_below, safe_from = max(own[0] for own in ranges), max(own[-1] for own in ranges)

        def prize(totals: Ints) -> Floats:
            leads = np.prod([final.at_most(totals) for final in finals], axis=0)
            unsure = np.clip(leads, short_of_certain(0), short_of_certain(1))
            return np.select([totals < hopeless_below, totals >= safe_from], [0.0, 1.0], unsure)

        return Goal(Endgame(self.scoring, card, safe_from), prize)

    def final_totals(self, position: Position, effort: float = _SHARED_EFFORT) -> Distribution:
        """Under play for the best average. Exact with up to EXACT_BOXES empty."""
        card, empty = position.card, len(self.scoring.empty(position.card))
        if not empty:
            return Distribution.certain(self.scoring.total(card))
        exact = empty <= EXACT_BOXES
        if not exact and position == Position.between_turns(self.scoring, NEW_CARD):
            return self.perfect_games
        key = (TableLayout(self.scoring).sheet_of(card), position.dice, position.throws_left, exact or effort)
        if key not in self._known:
            if exact:
                graph = SheetGraph(TableLayout(self.scoring, card))
                self._known[key] = ForwardPlay(graph, solve_rest(graph)).exactly(position)
            else:
                self._known[key] = self._whole_game.sampled(position, effort)
        return self._known[key].plus(banked(card))

    def _finals(self, positions: Sequence[Position]) -> list[Distribution]:
        early = sum(len(self.scoring.empty(position.card)) > EXACT_BOXES for position in positions)
        effort = self._effort or max(_SHARED_EFFORT / max(early, 1), 1)
        return [self.final_totals(position, effort) for position in positions]

    @cached_property
    def perfect_games(self) -> Distribution:
        """The totals of whole games played for the best average."""

        def work_out(progress: Callable[[float], None]) -> bytes:
            start = Position.between_turns(self.scoring, NEW_CARD)
            if len(self.scoring.boxes) <= EXACT_BOXES:
                final = self.final_totals(start)
            else:
                final = self._whole_game.sampled(start, _PERFECT_GAMES_EFFORT)
            return np.concatenate((np.zeros(final.lowest), final.chances)).tobytes()

        return Distribution(0, np.frombuffer(self._tables.get(cache_key("totals", self._rules), work_out)))

    def share_beaten(self, total: int) -> float:
        """The share of perfect games that end below a total."""
        possible = possible_totals(self.scoring, Position.between_turns(self.scoring, NEW_CARD))
        if total <= possible[0]:
            return 0.0
        return short_of_certain(float(self.perfect_games.at_most(np.array([total - 1]))[0]))

    @cached_property
    def _whole_game(self) -> ForwardPlay:
        table = Strategy(self._rules, self._tables).table
        return ForwardPlay(SheetGraph(table.layout), table)
