"""The menu that `scorekeeper` alone opens."""

from collections.abc import Callable
from functools import partial

import typer

from scorekeeper import games
from scorekeeper.cli import history, judge, play, review, rules, stats
from scorekeeper.cli.app_context import AppContext
from scorekeeper.core.errors import InputError
from scorekeeper.reports import summaries
from scorekeeper.ui import prompts, terminal

_UNFINISHED_SHOWN = 3
Actions = dict[str, Callable[[], None]]


def _games(ctx: typer.Context) -> Actions:
    actions: Actions = {}
    for game in ctx.ensure_object(AppContext).store.unfinished()[:_UNFINISHED_SHOWN]:
        about = f"{game.info.rules.name}, {summaries.scores(game.info, game.outcome)}"
        actions[f"Resume game {game.number}: {about}"] = partial(play.resume, ctx, str(game.number))
    for own in (definition.built_in[0] for definition in games.GAMES):
        actions[f"Play {own.title}"] = partial(play.play, ctx, own.rules.name)
    return actions | {"Play by other rules": partial(play.play, ctx), "Play today's game": partial(play.today, ctx)}


def _looks(ctx: typer.Context) -> Actions:
    return {
        "Settle a dispute": partial(judge.judge, ctx),
        "Read the rules": lambda: rules.rules(ctx, ctx.ensure_object(AppContext).rule_set(None).name),
        "History": partial(history.history, ctx),
        "Review a game": partial(review.review, ctx),
        "Statistics": partial(stats.stats, ctx),
    }


def menu(ctx: typer.Context) -> None:
    """It comes back after a look at something, and not after a game, whose sheet should stay in view."""
    looks = _looks(ctx)
    while action := prompts.choose("What shall we do?", {**_games(ctx), **looks, "Quit": None}):
        try:
            action()
            if action not in looks.values():
                return
        except InputError as error:
            terminal.warn([str(error)])
        terminal.say([""])
