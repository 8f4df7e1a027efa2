"""The figures of one player under one rule set, and of two players against each other."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.core.contract.ranking import Ranking
from scorekeeper.core.names import name_key
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Json
from scorekeeper.play.record import Kind
from scorekeeper.reports.rule_labels import LabelledRules, labelled
from scorekeeper.reports.statistics.results import NO_PLACE, GameResult, PlayerResults, SharedFact, letter_of
from scorekeeper.reports.statistics.streaks import win_streaks


class PlayerFigures(NamedTuple):
    """One row of the standings."""

    results: PlayerResults
    under: LabelledRules
    games: int
    wins: int
    losses: int
    solo: int
    places: Counter[int]  # in games with others
    chance_wins: float
    chance_losses: float
    hinted: int
    streak: int
    longest_streak: int
    kinds: dict[Kind, int]

    @classmethod
    def of(cls, row: PlayerResults, under: LabelledRules) -> "PlayerFigures":
        streak, longest = win_streaks(row)
        wins, places = row.results.count(GameResult.WON), Counter(row.places)
        places[1] = wins  # being alone, or the only one who did not leave a round, is no first place
        del places[NO_PLACE]
        return cls(
            results=row,
            under=under,
            games=len(row.positions),
            wins=wins,
            losses=row.results.count(GameResult.LOST),
            solo=row.results.count(GameResult.ALONE),
            places=+places,
            chance_wins=row.facts.get(SharedFact.CHANCE_WINS, 0),
            chance_losses=row.facts.get(SharedFact.CHANCE_LOSSES, 0),
            hinted=len(row.hinted),
            streak=streak,
            longest_streak=longest,
            kinds={kind: row.kinds.count(letter_of(kind)) for kind in Kind},
        )

    @property
    def name(self) -> str:
        return self.results.name

    @property
    def has_results(self) -> bool:
        """Whether any of the games was one that could be won or lost."""
        return self.solo < self.games

    @property
    def against_computer(self) -> tuple[int, int]:
        """The games won and played. They are among those that count as `solo`."""
        facts = self.results.facts
        return int(facts.get(SharedFact.COMPUTER_WINS, 0)), int(facts.get(SharedFact.COMPUTER_GAMES, 0))

    @property
    def best(self) -> int | None:
        return self.results.best(games.ranking(self.under.rules) or Ranking.HIGHEST)

    @property
    def scores(self) -> list[int]:
        """The player's totals, oldest first. A game in which they had none is left out."""
        return [score for index in self.results.in_order() if (score := self.results.totals[index]) is not None]

    @property
    def average(self) -> float | None:
        scores = [score for score in self.results.totals if score is not None]
        return sum(scores) / len(scores) if scores else None

    def as_json(self) -> Json:
        return {
            "name": self.name,
            "rules": self.under.label,
            "games": self.games,
            "wins": self.wins,
            "losses": self.losses,
            "solo": self.solo,
            "chance_wins": self.chance_wins,
            "chance_losses": self.chance_losses,
            "best": self.best,
            "average": self.average,
            "streak": self.streak,
            "longest_streak": self.longest_streak,
            "kinds": self.kinds,
            "places": [self.places[place] for place in range(1, max(self.places, default=0) + 1)],
            "hinted": self.hinted,
        }


def by_rules(rows: Iterable[PlayerResults]) -> dict[LabelledRules, list[PlayerFigures]]:
    """The most wins are on top."""
    grouped: dict[RuleSet, list[PlayerResults]] = defaultdict(list)
    for row in rows:
        grouped[row.rules].append(row)
    return {
        under: sorted((PlayerFigures.of(row, under) for row in grouped[under.rules]), key=_rank)
        for under in labelled(grouped)
    }


def _rank(player: PlayerFigures) -> tuple[int, str]:
    return -player.wins, name_key(player.name)


def places_by_game(row: PlayerResults) -> dict[int, int]:
    """People who played beside the computer each count as alone."""
    games_played = zip(row.positions, row.places, row.results, strict=True)
    return {position: place for position, place, result in games_played if result != GameResult.ALONE}


class HeadToHead(NamedTuple):
    """Of the games that two players finished as opponents, how many had the first ahead, behind and level."""

    ahead: int = 0
    behind: int = 0
    level: int = 0

    @classmethod
    def between(cls, first: PlayerResults, second: PlayerResults) -> "HeadToHead":
        return cls.against(first.name, places_by_game(first), second)

    @classmethod
    def against(cls, name: str, places: Mapping[int, int], second: PlayerResults) -> "HeadToHead":
        """Takes the first player's `places_by_game`, which serves for any number of opponents."""
        if as_partners := set(second.partners.get(name, ())):
            places = {game: place for game, place in places.items() if game not in as_partners}
        theirs = zip(second.positions, second.places, strict=True)
        gaps = Counter([place - places[game] for game, place in theirs if game in places])
        ahead = sum(times for gap, times in gaps.items() if gap > 0)
        return cls(ahead, gaps.total() - ahead - gaps[0], gaps[0])

    @property
    def games(self) -> int:
        return self.ahead + self.behind + self.level

    def plus(self, other: "HeadToHead") -> "HeadToHead":
        return HeadToHead(self.ahead + other.ahead, self.behind + other.behind, self.level + other.level)
