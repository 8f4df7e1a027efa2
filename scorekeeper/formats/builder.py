"""Making a game from a format that gives each player's turns, and no order of play."""

from collections.abc import Sequence
from itertools import zip_longest

from scorekeeper import games
from scorekeeper.core.contract.moves import GameMove
from scorekeeper.core.options import RuleSet
from scorekeeper.formats.record import headings
from scorekeeper.play.record import GameInfo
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

    def played(
        self, players: tuple[str, ...], turns: Sequence[Sequence[GameMove]], winner: int | None = None
    ) -> Replay:
        """The game in which the players took these turns, going round."""
        replay, sheets = Replay(self._info._replace(players=players)), games.score_sheets(self.rules)
        for moves in zip_longest(*turns):
            for seat, move in enumerate(moves):
                if move is not None:
                    replay.hand_to(seat)
                    replay.apply(move)
        if winner is not None and sheets.winner:
            replay.apply(sheets.winner(winner))
        elif sheets.ending and not replay.over:
            replay.apply(sheets.ending)
        return replay
