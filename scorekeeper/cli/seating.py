"""Asking who plays what, and running the game on the play screen or in line mode."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.asking import ask_players, need_terminal
from scorekeeper.cli.named_games import keep, rules_to_play
from scorekeeper.core.contract.computer import Level
from scorekeeper.core.errors import InputError
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Report
from scorekeeper.live.game import LiveGame
from scorekeeper.play.record import GameInfo
from scorekeeper.reports import summaries
from scorekeeper.ui import terminal
from scorekeeper.ui.text.line_mode import LineMode

_COMPUTER = "(the computer)"
_LEVELS = {
    "easy": "a child beats it often",
    "medium": "a match for a practised adult",
    "perfect": "as the best hint would",
}


def ask_virtual() -> bool:
    from scorekeeper.ui import prompts

    return prompts.choose("Which dice?", {"Real dice: we type what they show": False, "Virtual dice": True})


class NewGame(NamedTuple):
    """Who plays what, and with which dice."""

    rules: RuleSet
    people: tuple[str, ...]
    levels: list[Level]  # of the computer's seats
    virtual: bool


def ask_for_game(
    app: AppContext, rules: str | None, settings: Sequence[str] | None, virtual: bool, levels: Sequence[Level] = ()
) -> NewGame:
    """Whatever is not given. Esc goes back a question."""
    if rules is not None:
        app.rule_set(rules, settings)  # so that a mistake in them is reported before any question
    need_terminal("RULES" if rules is None else "NAME")
    from scorekeeper.ui import prompts

    def questions() -> NewGame:
        rule_set = app.rule_set(rules or rules_to_play(app, None), settings)
        game = games.definition(rule_set)
        names = ask_players(
            app.store, max(game.fewest_players - len(levels), 1), computer=_COMPUTER if game.strategist else None
        )
        choices = {level.value: level for level in Level}
        picked = [
            prompts.choose("How well does it play?", choices, _LEVELS) if game.has_choices else Level.PERFECT
            for _ in range(names.count(_COMPUTER))
        ]
        people = tuple(name for name in names if name != _COMPUTER)
        return NewGame(rule_set, people, [*levels, *picked], virtual or (game.has_dice and ask_virtual()))

    return prompts.stepwise(questions)


def uses_screen(plain: bool, as_json: bool) -> bool:
    return terminal.has_screen() and not (plain or as_json)


def sit(app: AppContext, game: LiveGame, plain: bool, as_json: bool) -> None:
    if game.number is None:
        keep(app, game.info.rules.name, as_json)
    if not uses_screen(plain, as_json):
        game.bring_to_table()
        lines = LineMode(game, partial(_rules_named, app, as_json=as_json), terminal.warn if as_json else terminal.say)
        lines.run()
        if as_json:
            app.show(Report(summaries.game_json(lines.game.number, lines.game.replay), []), as_json)
        return
    from scorekeeper.ui.screen.play import PlayMode, PlayScreen  # prompt_toolkit is heavy

    while True:
        game.bring_to_table()
        screen = PlayScreen(game)
        screen.run()
        if (wanted := screen.going_on_to) is None:
            return
        from scorekeeper.ui import prompts

        try:
            if isinstance(wanted, PlayMode):
                game = prompts.stepwise(partial(_other_mode, app, screen.game, list(PlayMode).index(wanted)))
            else:
                game = prompts.stepwise(partial(_different_game, app, screen.game, wanted))
        except prompts.Back:
            game = screen.game


def _rules_named(app: AppContext, name: str, as_json: bool = False) -> RuleSet:
    rules = app.rule_set(rules_to_play(app, name or None))
    keep(app, rules.name, as_json)
    return rules


def _different_game(app: AppContext, game: LiveGame, name: str) -> LiveGame:
    """If that one cannot be played, the table is told why and asked for another."""
    while True:
        try:
            return game.followed_by(_rules_named(app, name))
        except InputError as error:
            terminal.say([str(error)])
            name = ""


def _other_mode(app: AppContext, game: LiveGame, number_of_players: int) -> LiveGame:
    """No players stands for today's game. A mode that has a game under way goes on with it."""
    store, info = app.store, game.info
    seats = max(number_of_players, 1)
    players = store.roster.as_known(info.people if len(info.people) == seats else ask_players(store, seats, seats))
    if not number_of_players:
        return LiveGame.of_the_day(store, app.cache, players[0], None)
    rules = info.rules if seats >= game.replay.game.fewest_players else games.yacht_rules()
    for other in store.unfinished():
        if other.info.virtual and not other.info.daily and (other.info.rules, other.info.players) == (rules, players):
            return LiveGame.resume(store, app.cache, store.load(str(other.number)))
    return LiveGame.new(store, app.cache, GameInfo(rules, players, virtual=True))
