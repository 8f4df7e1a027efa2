"""The night's tally: wins and losses over a run of rematches, whoever sat in each."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from scorekeeper.core.english import count
from scorekeeper.core.names import name_key
from scorekeeper.play.outcome import Outcome, Status
from scorekeeper.play.record import GameInfo
from scorekeeper.store.game_filter import GameFilter
from scorekeeper.store.queries import GameQueries
from scorekeeper.store.stored_game import GameSummary


class PlayerTally(NamedTuple):
    name: str
    won: int = 0
    lost: int = 0


class RunTally(NamedTuple):
    """The finished games of a run, for everyone who has played in one."""

    games: int
    players: Mapping[str, PlayerTally]  # by name_key

    def of(self, name: str) -> PlayerTally:
        return self.players.get(name_key(name), PlayerTally(name))

    def plus(self, info: GameInfo, outcome: Outcome) -> "RunTally":
        if outcome.status is not Status.FINISHED:
            return self
        players = dict(self.players)
        for seat, name in enumerate(info.players):
            _, won, lost = self.of(name)
            players[name_key(name)] = PlayerTally(name, won + int(outcome.won(seat)), lost + int(outcome.lost[seat]))
        return RunTally(self.games + 1, players)

    def line(self, players: Sequence[str]) -> str:
        each = (f"{name} won {self.of(name).won}, lost {self.of(name).lost}" for name in players)
        return f"After {count(self.games, 'game')}: {'; '.join(each)}."


def earlier_tally(store: GameQueries, info: GameInfo) -> RunTally:
    """The other games of this game's run."""
    tally = RunTally(0, {})
    for game in _games_of_run(store, info.run) if info.run else ():
        if game.info.uid != info.uid and not game.deleted:
            tally = tally.plus(game.info, game.outcome)
    return tally


def _games_of_run(store: GameQueries, run: str) -> Iterable[GameSummary]:
    """Without reading the whole history: a rematch follows the run's first game in number, or else in date."""
    found: dict[int, GameSummary] = {}
    for game in store.summaries(backwards=True):
        if run in (game.info.run, game.info.uid):
            found[game.number] = game
        if game.info.uid == run:
            break
    else:
        return found.values()
    since = min(game.info.date or "" for game in found.values())
    for game in store.newest(GameFilter(since=since or None)):
        if game.info.run == run:
            found[game.number] = game
    return found.values()
