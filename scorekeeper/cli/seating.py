"""Asking who plays what, and running the game on the play screen or in line mode."""

import os
from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from scorekeeper import games
from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.asking import ask_players, need_terminal
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Report
from scorekeeper.live import LiveGame
from scorekeeper.play.record import GameInfo
from scorekeeper.reports import summaries
from scorekeeper.ui import terminal
from scorekeeper.ui.text.line_mode import LineMode

HIDE_CHANCES_VARIABLE = "SCOREKEEPER_HIDE_CHANCES"


class _Mode(Enum):
    """What `mode` offers, apart from a number of players."""

    TODAY = auto()
    BACK = auto()


_MODES: dict[str, _Mode | int] = {
    "Today's game": _Mode.TODAY,
    "Solo practice": 1,
    "2 players": 2,
    "3 players": 3,
    "4 players": 4,
    "Back to the game": _Mode.BACK,
}


def ask_virtual() -> bool:
    from scorekeeper.ui import prompts

    return prompts.choose("Which dice?", {"Real dice: we type what they show": False, "Virtual dice": True})


def ask_for_table(
    app: AppContext, rules: str | None, settings: Sequence[str] | None, virtual: bool
) -> tuple[RuleSet, tuple[str, ...], bool]:
    """The rules, the players and whether the dice are virtual. Esc goes back a question."""
    if rules is not None:
        app.rule_set(rules, settings)  # so that a mistake in them is reported before any question
    need_terminal("RULES" if rules is None else "NAME")
    from scorekeeper.ui import prompts

    def questions() -> tuple[RuleSet, tuple[str, ...], bool]:
        rule_set = app.rule_set(rules, settings)
        return rule_set, ask_players(app.store, games.definition(rule_set).fewest_players), virtual or ask_virtual()

    return prompts.stepwise(questions)


def uses_screen(plain: bool, as_json: bool) -> bool:
    return terminal.has_screen() and not (plain or as_json)


def sit(app: AppContext, game: LiveGame, plain: bool, as_json: bool) -> None:
    if not uses_screen(plain, as_json):
        lines = LineMode(game, terminal.warn if as_json else terminal.say)
        lines.run()
        if as_json:
            app.show(Report(summaries.game_json(lines.game.number, lines.game.replay), []), as_json)
        return
    from scorekeeper.ui.screen.play import PlayScreen  # prompt_toolkit is heavy

    while True:
        screen = PlayScreen(game, show_chances=not os.environ.get(HIDE_CHANCES_VARIABLE))
        screen.run()
        if not screen.changing_mode:
            return
        from scorekeeper.ui import prompts

        try:
            game = prompts.stepwise(partial(_other_mode, app, screen.game))
        except prompts.Back:
            game = screen.game


def _other_mode(app: AppContext, game: LiveGame) -> LiveGame:
    """The game that was under way stays saved, and choosing its mode again goes on with it."""
    from scorekeeper.ui import prompts

    store, info = app.store, game.info
    mode = prompts.choose("Which mode?", _MODES)
    if mode is _Mode.BACK:
        return game
    seats = 1 if mode is _Mode.TODAY else mode
    players = store.roster.as_known(info.players if len(info.players) == seats else ask_players(store, seats, seats))
    if mode is _Mode.TODAY:
        return LiveGame.of_the_day(store, app.cache, players[0], None)
    rules = info.rules if seats >= game.replay.game.fewest_players else games.daily().daily_rules()
    for other in store.unfinished():
        if other.info.virtual and not other.info.daily and (other.info.rules, other.info.players) == (rules, players):
            return LiveGame.resume(store, app.cache, store.load(str(other.number)))
    return LiveGame.new(store, app.cache, GameInfo(rules, players, virtual=True))
