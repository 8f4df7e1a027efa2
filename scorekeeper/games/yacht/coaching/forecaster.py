"""Each player's chance of winning a five-dice game, as it stands."""

from functools import lru_cache
from typing import TYPE_CHECKING

from scorekeeper.core.contract.forecast import Forecast, Stake
from scorekeeper.core.contract.optional_parts import TableCache
from scorekeeper.core.options import RuleSet
from scorekeeper.games.yacht.coaching.race import positions_in, what_is_needed
from scorekeeper.games.yacht.rules.scoring import scoring_of
from scorekeeper.games.yacht.solver.perfect_games import PerfectGames
from scorekeeper.games.yacht.state import YachtState

if TYPE_CHECKING:
    from scorekeeper.games.yacht.solver.prospects import Prospects


def is_instant() -> bool:
    return False


def prepare(rules: RuleSet, tables: TableCache) -> None:
    PerfectGames(rules, tables)  # and with it the table of averages


@lru_cache(maxsize=1)
def prospects_of(rules: RuleSet, tables: TableCache) -> "Prospects":
    """Kept from one entry to the next, since only one player's position changes."""
    from scorekeeper.games.yacht.solver.prospects import Prospects  # numpy is heavy

    return Prospects(rules, tables)


def forecast(rules: RuleSet, state: YachtState, tables: TableCache) -> Forecast:
    scoring = scoring_of(rules)
    positions = positions_in(scoring, state)
    win, exact, last_player = prospects_of(rules, tables).chances(list(positions.values()))
    by_seat = dict(zip(positions, win, strict=True))
    if state.seat is None:
        assumption = None
    elif last_player is None:
        assumption = "everybody plays for the best average"
    else:
        assumption = f"{state.names[list(positions)[last_player]]} plays to win"
    chances = tuple(by_seat.get(seat) for seat in range(len(state.names)))
    return Forecast(Stake.WIN, state.names, chances, exact, assumption, what_is_needed(scoring, state))
