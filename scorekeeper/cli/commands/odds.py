"""The `odds` and `hint` commands."""

from typing import Annotated

import typer

from scorekeeper import games
from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.asking import question
from scorekeeper.cli.parameters import AsJson, Filled, RollsLeft, Rules, Settings
from scorekeeper.core.errors import InputError, UsageError
from scorekeeper.core.report import Heading, Report
from scorekeeper.games import rule_sets
from scorekeeper.play.outcome import Status
from scorekeeper.play.replay import Replay
from scorekeeper.reports import summaries


def odds(
    ctx: typer.Context,
    rules: Rules = None,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="DICE|TOTAL...", help="Five dice; or Buck totals, the next to throw first."),
    ] = None,
    rolls_left: RollsLeft = None,
    settings: Settings = None,
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="Everyone's chances in a game: its number, or last.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Give the chance of making each pattern, of losing a Buck round, or of winning a game under way.

    Example: scorekeeper odds buck 9 7

    Example: scorekeeper odds yacht 23446 --rolls-left 1

    Example: scorekeeper odds --game last
    """
    app = ctx.ensure_object(AppContext)
    if game is not None:
        if rules or settings or rolls_left is not None:
            raise UsageError("--game takes the rules and the dice from that game; leave the rest out.")
        app.show(_game_odds(app, game), as_json)
        return
    rule_set = app.rule_set(rules, settings)
    referee = games.referee(rule_set)
    asked = question(words, {"rolls-left": rolls_left}, referee.odds_needs(rule_set))
    app.show(referee.odds(rule_set, asked), as_json)


def _game_odds(app: AppContext, game: str) -> Report:
    stored = app.stored_game(game)
    replay, rules = Replay.of(stored.record), stored.info.rules
    if replay.status is Status.ABANDONED:
        raise InputError(f"Game {stored.number} was abandoned, so nobody wins or loses it.")
    forecast = games.forecaster(rules).forecast(rules, replay.state, app.cache)
    blocks = [summaries.result(stored.info, replay.outcome())] if replay.over else forecast.blocks()
    return Report(forecast.as_json(), [Heading(summaries.title(stored.number, stored.info)), *blocks])


def hint(
    ctx: typer.Context,
    rules: Rules = None,
    words: Annotated[list[str] | None, typer.Argument(metavar="[DICE]", help="The dice on the table.")] = None,
    rolls_left: RollsLeft = None,
    filled: Filled = None,
    need: Annotated[
        int | None, typer.Option(metavar="TOTAL", help="Play for at least this total; six empty boxes or fewer.")
    ] = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Give the best holds or boxes, and what each is worth.

    It plays for the best average, or with --need for the best chance of a total.

    Example: scorekeeper hint yacht 23446 --filled sixes=24,chance=22
    """
    app = ctx.ensure_object(AppContext)
    rule_set = app.rule_set(rules, settings)
    coach = games.definition(rule_set).coach
    if coach is None:
        raise InputError(rule_sets.no_hints(rule_set))
    asked = question(words, {"filled": filled, "rolls-left": rolls_left, "need": need})
    app.show(coach().hint(rule_set, asked, app.cache), as_json)
