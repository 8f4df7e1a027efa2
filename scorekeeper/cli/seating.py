"""Getting people to the table, and keeping them there from one mode to the next."""

from collections.abc import Sequence

from scorekeeper import games
from scorekeeper.cli import context
from scorekeeper.core import limits
from scorekeeper.core.contract.engine import Setup
from scorekeeper.core.names import seat_of
from scorekeeper.core.report import Report
from scorekeeper.live import LiveGame
from scorekeeper.play.record import GameRecord
from scorekeeper.reports import summaries
from scorekeeper.ui import terminal

_MODES = {"Today's game": 0, "Solo practice": 1, "2 players": 2, "3 players": 3, "4 players": 4, "Back to the game": -1}


def setup(players: Sequence[str], point: int | None, first: str | None) -> Setup:
    return Setup(point, None if first is None else seat_of(first, players))


def ask_players(fewest: int, most: int = limits.PLAYERS) -> tuple[str, ...]:
    context.need_terminal("NAME")
    from scorekeeper.ui import prompts

    return prompts.players(context.store().roster.names(), fewest, most)


def ask_virtual() -> bool:
    from scorekeeper.ui import prompts

    return prompts.choose("Which dice?", {"Real dice: we type what they show": False, "Virtual dice": True})


def sit(table: LiveGame, plain: bool, as_json: bool) -> None:
    if plain or as_json or not terminal.has_screen():
        from scorekeeper.ui.text.line_mode import LineMode

        lines = LineMode(table, terminal.warn if as_json else terminal.say)
        lines.run()
        if as_json:
            context.show(Report(summaries.game_json(lines.table.number, lines.table.match), []), as_json)
        return
    from scorekeeper.ui.screen.table import TableScreen

    while True:
        screen = TableScreen(table)
        screen.run()
        if not screen.changing_mode:
            return
        table = _other_mode(screen.table)


def _other_mode(table: LiveGame) -> LiveGame:
    """The game that was under way stays saved, and choosing its mode again goes on with it."""
    from scorekeeper.ui import prompts

    store, cache, game = table.store, table.cache, table.match.game
    number = prompts.choose("Which mode?", _MODES)
    if number < 0:
        return table
    seats = max(number, 1)
    players = store.roster.as_known(game.players if len(game.players) == seats else ask_players(seats, seats))
    if not number:
        return LiveGame.of_the_day(store, cache, players[0], None)
    rules = game.rules if seats >= table.match.engine.fewest_players else games.DAILY_RULES
    for stored in store.unfinished():
        other = stored.game
        if other.virtual and other.counts is None and (other.rules, other.players) == (rules, players):
            return LiveGame.resume(store, cache, stored)
    return LiveGame.new(store, cache, GameRecord(rules, players, virtual=True))
