"""Making a game from a format that gives each player's turns, and no order of play."""

from collections.abc import Sequence

from scorekeeper.core.contract.moves import GameMove
from scorekeeper.core.options import RuleSet
from scorekeeper.formats.record import headings
from scorekeeper.play.record import GameInfo, GameRecord
from scorekeeper.play.replay import Replay


class GameBuilder:
    """Takes what is known of a game a piece at a time, so that each error can be put down to its piece."""

    def __init__(self, rules: RuleSet) -> None:
        self._info = GameInfo(rules, ())

    @property
    def rules(self) -> RuleSet:
        return self._info.rules

    def describe(self, heading: str, text: str, day_first: bool | None = None) -> None:
        """Add what a record would say under this heading."""
        self._info = headings.with_heading(self._info, heading, text, day_first)

    def record(self, players: tuple[str, ...], turns: Sequence[Sequence[GameMove]]) -> GameRecord:
        """The game in which the players took these turns, going round."""
        rounds = range(max(map(len, turns)))
        moves = tuple(own[number] for number in rounds for own in turns if number < len(own))
        return GameRecord(self._info._replace(players=players), moves)

    def played(self, players: tuple[str, ...], turns: Sequence[Sequence[GameMove]]) -> Replay:
        return Replay.of(self.record(players, turns))
