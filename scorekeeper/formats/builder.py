"""Making a game from a format that gives each player's turns, and no order of play."""

from collections.abc import Sequence

from scorekeeper.core.options import RuleSet
from scorekeeper.formats.record import headings
from scorekeeper.play.record import GameRecord
from scorekeeper.play.replay import Replay


class GameBuilder:
    """Takes what is known of a game a piece at a time, so that each error can be put down to its piece."""

    def __init__(self, rules: RuleSet) -> None:
        self._game = GameRecord(rules, ())

    @property
    def rules(self) -> RuleSet:
        return self._game.rules

    def describe(self, heading: str, text: str, day_first: bool | None = None) -> None:
        """Add what a record would say under this heading."""
        self._game = headings.with_header(self._game, heading, text, day_first)

    def played(self, players: tuple[str, ...], turns: Sequence[Sequence[str]]) -> Replay:
        """The game in which the players took these turns, going round."""
        rounds = range(max(map(len, turns)))
        entries = tuple(own[number] for number in rounds for own in turns if number < len(own))
        return Replay.of(self._game._replace(players=players, entries=entries))
