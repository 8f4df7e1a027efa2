"""The menu that `scorekeeper` alone opens."""

import os
from functools import partial

import typer

from scorekeeper import games
from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.asking import ask_players, introduction, pick_rules
from scorekeeper.cli.commands import backup, disputes, play, rules
from scorekeeper.cli.menus import housekeeping, looking_back
from scorekeeper.cli.menus.history_list import browse
from scorekeeper.cli.menus.loop import Choices, Deed, in_steps, run_menu
from scorekeeper.cli.parameters import day
from scorekeeper.cli.seating import ask_virtual
from scorekeeper.core.errors import InputError
from scorekeeper.core.options import RuleSet
from scorekeeper.games import rule_sets
from scorekeeper.reports import summaries
from scorekeeper.reports.rule_labels import proper_name
from scorekeeper.ui import prompts

_UNFINISHED_SHOWN = 3
# Alone, less shows only a colon, and Esc does not leave it. The dollar ends its prompt.
_PAGER_KEYS = "-Ps?e:Space for more, .q goes back$"


def menu(ctx: typer.Context) -> None:
    ctx.ensure_object(AppContext).in_menu = True
    os.environ["LESS"] = f"{_PAGER_KEYS} {os.environ.get('LESS', '')}"
    about = {f"Play {title}": line for title, line in map(introduction, rule_sets.built_in().values())}
    run_menu("What shall we do?", partial(_choices, ctx), about)


def _choices(ctx: typer.Context) -> Choices:
    app = ctx.ensure_object(AppContext)
    choices: dict[str, Deed | None] = {}
    for game in app.store.unfinished()[:_UNFINISHED_SHOWN]:
        about = f"{proper_name(game.info.rules)}, {summaries.scores(game.info, game.outcome)}"
        choices[f"Resume game {game.number}: {about}"] = partial(play.resume, ctx, str(game.number))
    for rule_set in rule_sets.built_in().values():
        choices[f"Play {proper_name(rule_set)}"] = partial(_play, ctx, rule_set)
    if app.house_rules(required=False):
        choices["Play by house rules"] = partial(_play, ctx, None)
    return choices | {
        "Play today's game": partial(play.today, ctx),
        "Enter a game from a past date": partial(_enter_past_game, ctx),
        "Settle a dispute": in_steps(partial(disputes.judge, ctx)),
        "Read the rules": lambda: rules.rules(ctx, app.rule_set(None).name),
        "History": partial(browse, ctx),
        "Bests": in_steps(partial(looking_back.show_bests, ctx)),
        "Statistics": partial(looking_back.statistics, ctx),
        "Make the scorebook": in_steps(partial(looking_back.make_scorebook, ctx)),
        "House rules": partial(housekeeping.house_rules, ctx),
        "Players": partial(housekeeping.people, ctx),
        "Import games": in_steps(partial(housekeeping.bring_in, ctx)),
        "Back up": partial(backup.backup, ctx),
        "Quit": None,
    }


def _play(ctx: typer.Context, built_in: RuleSet | None) -> None:
    app = ctx.ensure_object(AppContext)

    def questions() -> tuple[str, list[str], bool]:
        rule_set = built_in or app.rule_set(pick_rules(app.house_rules().values()))
        return rule_set.name, _table_for(app, rule_set), ask_virtual()

    name, names, virtual = prompts.stepwise(questions)
    play.play(ctx, name, names, virtual)


def _enter_past_game(ctx: typer.Context) -> None:
    app = ctx.ensure_object(AppContext)

    def questions() -> tuple[str, str, list[str]]:
        when = prompts.ask("When was it played? (yesterday, 2025-12-24)", _check_past)
        rule_set = app.rule_set(None)
        return when, rule_set.name, _table_for(app, rule_set)

    when, name, names = prompts.stepwise(questions)
    play.play(ctx, name, names, date=when)


def _check_past(text: str) -> None:
    if not text.strip():
        raise InputError("Type a date, or press Esc to go back.")
    if str(day(text)) > str(day("today")):
        raise InputError("That day has not come yet.")


def _table_for(app: AppContext, rule_set: RuleSet) -> list[str]:
    return list(ask_players(app.store, games.definition(rule_set).fewest_players))
