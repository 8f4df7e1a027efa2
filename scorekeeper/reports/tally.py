"""The night's tally: wins and losses over a run of rematches."""

from typing import NamedTuple

from scorekeeper.core.english import count
from scorekeeper.core.names import name_key
from scorekeeper.play.outcome import Outcome, Status
from scorekeeper.play.record import GameInfo
from scorekeeper.store.queries import GameQueries


class RunTally(NamedTuple):
    """Of a run of games, by the seats of the game at the table."""

    games: int
    won: list[int]
    lost: list[int]

    def plus(self, players: tuple[str, ...], game: GameInfo, outcome: Outcome) -> "RunTally":
        if outcome.status is not Status.FINISHED:
            return self
        won = {name_key(name) for seat, name in enumerate(game.players) if outcome.won(seat)}
        lost = {name_key(name) for seat, name in enumerate(game.players) if outcome.lost[seat]}
        return RunTally(
            self.games + 1,
            [before + (name_key(name) in won) for before, name in zip(self.won, players, strict=True)],
            [before + (name_key(name) in lost) for before, name in zip(self.lost, players, strict=True)],
        )


def earlier_tally(store: GameQueries, game: GameInfo) -> RunTally:
    """The other games of this game's run."""
    tally = RunTally(0, [0] * len(game.players), [0] * len(game.players))
    for stored in store.summaries(backwards=True) if game.run else ():
        other = stored.info
        if game.run in (other.run, other.uid) and other.uid != game.uid and not stored.deleted:
            tally = tally.plus(game.players, other, stored.outcome)
        if other.uid == game.run:
            break
    return tally


def tally_line(players: tuple[str, ...], tally: RunTally) -> str:
    each = (f"{name} won {won}, lost {lost}" for name, won, lost in zip(players, tally.won, tally.lost, strict=True))
    return f"After {count(tally.games, 'game')}: {'; '.join(each)}."
