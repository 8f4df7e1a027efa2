"""The `odds` and `hint` commands."""

from typing import Annotated

import typer

from scorekeeper import games
from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.asking import question
from scorekeeper.cli.parameters import AsJson, Filled, RollsLeft, Rules, Settings
from scorekeeper.core.errors import InputError
from scorekeeper.games import rule_sets


def odds(
    ctx: typer.Context,
    rules: Rules = None,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="DICE|TOTAL...", help="Five dice; or Buck totals, the next to throw first."),
    ] = None,
    rolls_left: RollsLeft = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Give the exact chance of making each pattern, or of losing a Buck round.

    Example: scorekeeper odds buck 9 7

    Example: scorekeeper odds yacht 23446 --rolls-left 1
    """
    app = ctx.ensure_object(AppContext)
    rule_set = app.rule_set(rules, settings)
    referee = games.referee(rule_set)
    asked = question(words, {"rolls-left": rolls_left}, referee.odds_needs(rule_set))
    app.show(referee.odds(rule_set, asked), as_json)


def hint(
    ctx: typer.Context,
    rules: Rules = None,
    words: Annotated[list[str] | None, typer.Argument(metavar="[DICE]", help="The dice on the table.")] = None,
    rolls_left: RollsLeft = None,
    filled: Filled = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Give the best holds or boxes, and what each is worth.

    It plays for the best average, not against the opponents.

    Example: scorekeeper hint yacht 23446 --filled sixes=24,chance=22
    """
    app = ctx.ensure_object(AppContext)
    rule_set = app.rule_set(rules, settings)
    coach = games.definition(rule_set).coach
    if coach is None:
        raise InputError(rule_sets.no_hints(rule_set))
    asked = question(words, {"filled": filled, "rolls-left": rolls_left})
    app.show(coach().hint(rule_set, asked, app.cache), as_json)
