"""Which games a looking-back command is asked about."""

from typing import NamedTuple

from scorekeeper.core.names import name_key
from scorekeeper.core.options import RuleSet
from scorekeeper.core.spelling import tidy
from scorekeeper.play.record import GameInfo, Kind
from scorekeeper.store.stored_game import GameSummary
from scorekeeper.store.totals import day_at, position


class GameFilter(NamedTuple):
    """A game must meet every condition that is given."""

    players: tuple[str, ...] = ()  # all of them sat in the game
    rules: str | None = None
    exact_rules: RuleSet | None = None  # with --set, the options must match too
    since: str | None = None
    until: str | None = None
    kinds: tuple[Kind, ...] = ()
    deleted: bool | None = False  # None for either

    def takes_rules(self, rules: RuleSet) -> bool:
        if self.exact_rules:
            return rules.scoring == self.exact_rules.scoring
        return self.rules is None or tidy(self.rules) == tidy(rules.name)

    def takes(self, summary: GameSummary) -> bool:
        game = summary.info
        return (
            self.deleted in (None, summary.deleted)
            and all(name_key(name) in map(name_key, game.players) for name in self.players)
            and (not self.kinds or game.kind in self.kinds)
            and self._takes_date(game)
            and self.takes_rules(game.rules)
        )

    def _takes_date(self, game: GameInfo) -> bool:
        if not game.date:
            return not self.since and not self.until
        return (self.since or "") <= game.date <= (self.until or game.date)

    def overlaps(self, oldest: int, newest: int) -> bool:
        too_new = self.until and day_at(oldest) > day_at(position(self.until, 0))
        return not too_new and newest >= position(self.since, 0)
