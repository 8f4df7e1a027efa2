"""Statistics, the bests and the scorebook, for all games or for a year or a season."""

from datetime import date
from functools import partial
from typing import NamedTuple

import typer

from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.commands.bests import bests
from scorekeeper.cli.commands.scorebook import scorebook
from scorekeeper.cli.commands.stats import stats
from scorekeeper.cli.menus.loop import Choices, in_steps, run_menu
from scorekeeper.core.errors import InputError
from scorekeeper.core.names import name_key
from scorekeeper.store.game_filter import GameFilter
from scorekeeper.ui import prompts


class Season(NamedTuple):
    """Some of the games: those of a year, or those with a tag."""

    since: str | None = None
    until: str | None = None
    tags: list[str] | None = None


def ask_season(app: AppContext) -> Season:
    """Only if there is a choice. Finding the years and tags takes a look at every game, so that comes second."""
    latest = next(app.store.newest(GameFilter()), None)
    if not latest or prompts.choose("Which games?", {"All of them": True, "One year, or one tag": False}):
        return Season()
    years, tags = {}, {}
    for game in app.store.newest(GameFilter()):
        if game.info.date:
            year = date.fromisoformat(game.info.date).year
            years[str(year)] = Season(str(date(year, 1, 1)), str(date(year, 12, 31)))
        for tag in game.info.tags:
            tags[name_key(tag)] = tag
    seasons = {f"Tagged {tag}": Season(tags=[tag]) for tag in tags.values()} | years
    if not seasons:
        raise InputError("No game has a date or a tag yet. Open one in History, and edit it.")
    return prompts.choose("Which?", seasons)


def pick_player(app: AppContext, message: str, besides: str | None = None) -> str:
    names = sorted((name for name in app.store.roster.names() if name != besides), key=name_key)
    if not names:
        raise InputError("Nobody else is on record yet." if besides else "Nobody is on record yet.")
    return prompts.choose(message, {name: name for name in names})


def statistics(ctx: typer.Context) -> None:
    choices: Choices = {
        "Everyone": in_steps(partial(_stats, ctx)),
        "One player": in_steps(partial(_stats, ctx, "Who?")),
        "Head to head": in_steps(partial(_stats, ctx, "Who?", "Against whom?")),
    }
    run_menu("Statistics for whom?", lambda: choices)


def _stats(ctx: typer.Context, *questions: str) -> None:
    app = ctx.ensure_object(AppContext)
    names: list[str] = []
    for message in questions:
        names.append(pick_player(app, message, *names))
    since, until, tags = ask_season(app)
    stats(ctx, names, since=since, until=until, tags=tags)


def show_bests(ctx: typer.Context) -> None:
    since, until, tags = ask_season(ctx.ensure_object(AppContext))
    bests(ctx, since=since, until=until, tags=tags)


def make_scorebook(ctx: typer.Context) -> None:
    since, until, tags = ask_season(ctx.ensure_object(AppContext))
    scorebook(ctx, since=since, until=until, tags=tags)
