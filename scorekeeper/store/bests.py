"""The best figure so far for each feat under one rule set, and the games that reached it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from scorekeeper import games
from scorekeeper.core.contract.feats import Feat
from scorekeeper.core.contract.ranking import Ranking
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Json
from scorekeeper.store.stored_game import GameSummary

HIGHEST = Feat("highest", "Highest total", "point")
LOWEST = Feat("lowest", "Lowest total", "point", Ranking.LOWEST)
CLOSEST = Feat("closest", "Closest finish", "point", Ranking.LOWEST)
WIDEST = Feat("widest", "Widest finish", "point")


class Holding(NamedTuple):
    """A game that holds a best, and for whom."""

    position: int
    players: tuple[str, ...]


class Best(NamedTuple):
    """The best figure for a feat, and every game that reached it."""

    feat: Feat
    value: int
    holdings: list[Holding]  # the oldest first


def one_for_each_game(holdings: Iterable[Holding]) -> list[Holding]:
    players: dict[int, tuple[str, ...]] = defaultdict(tuple)
    for holding in holdings:
        players[holding.position] += holding.players
    return [Holding(position, names) for position, names in sorted(players.items())]


@lru_cache(maxsize=64)
def feats_of(rules: RuleSet) -> tuple[Feat, ...]:
    """In the order that they are shown, which starts with the total that wins."""
    of_totals = {
        Ranking.HIGHEST: (HIGHEST, LOWEST, CLOSEST, WIDEST),
        Ranking.LOWEST: (LOWEST, HIGHEST, CLOSEST, WIDEST),
        None: (),
    }
    feats = games.definition(rules).feats
    return (*of_totals[games.ranking(rules)], *(feats().offered() if feats else ()))


def _figures(game: GameSummary) -> Iterator[tuple[Feat, int, Sequence[int]]]:
    """Each figure of a finished game that could be a best, with its seats. A player who took a hint has none."""
    info, outcome = game.info, game.outcome
    seats = [
        seat
        for seat, place in enumerate(outcome.places)
        if place and seat not in info.hinted and not info.level_of(seat)
    ]
    if ranking := games.ranking(info.rules):
        for seat in seats:
            if (total := outcome.totals[seat]) is not None:
                yield HIGHEST, total, [seat]
                yield LOWEST, total, [seat]
        leaders, margin = outcome.first_and_second(), outcome.margin(ranking)
        if margin is not None and info.hinted.isdisjoint(leaders) and not info.computers:
            yield CLOSEST, margin, leaders
            yield WIDEST, margin, leaders
    if measured := outcome.feats:
        for feat in (feat for feat in feats_of(info.rules) if not (feat.is_against_others and info.computers)):
            yield from ((feat, measured[seat][feat.key], [seat]) for seat in seats if feat.key in measured[seat])


class _Lead(NamedTuple):
    """A Best as the index keeps it: plain values, and players by id."""

    ranking: Ranking
    value: int
    holdings: list[tuple[int, list[str]]]


class Bests:
    """Takes games in any order, and keeps only what is best so far."""

    def __init__(self) -> None:
        self._leads: dict[str, _Lead] = {}  # by the feat's key

    def add(self, game: GameSummary, position: int) -> None:
        for feat, value, seats in _figures(game):
            if lead := self._matched(feat.key, feat.ranking, value):
                lead.holdings.append((position, [game.player_ids[seat] for seat in seats]))

    def join(self, other: "Bests") -> None:
        for key, (ranking, value, holdings) in other._leads.items():
            if lead := self._matched(key, ranking, value):
                lead.holdings.extend(holdings)

    def _matched(self, key: str, ranking: Ranking, value: int) -> _Lead | None:
        """The feat's lead, if this value equals it. A better value starts a new one."""
        lead = self._leads.get(key)
        if lead is None or ranking.beats(value, lead.value):
            lead = self._leads[key] = _Lead(ranking, value, [])
        return lead if value == lead.value else None

    def named(self, rules: RuleSet, names: Mapping[str, str]) -> list[Best]:
        """`names` has each player's name, by id."""
        found = []
        for feat in feats_of(rules):
            if lead := self._leads.get(feat.key):
                holdings = (Holding(at, tuple(names[player] for player in players)) for at, players in lead.holdings)
                found.append(Best(feat, lead.value, one_for_each_game(holdings)))
        return found

    def as_json(self) -> Json:
        return dict(self._leads)

    @classmethod
    def from_json(cls, document: Json) -> Self:
        bests = cls()
        bests._leads = {key: _Lead(Ranking(ranking), *rest) for key, (ranking, *rest) in document.items()}
        return bests
