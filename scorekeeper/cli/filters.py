"""The flags that pick games out, for the commands that look back."""

from typing import Annotated

import typer

from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.parameters import check_settings, complete_player, complete_rules, day
from scorekeeper.core.errors import InputError
from scorekeeper.play.record import Kind
from scorekeeper.store.game_filter import GameFilter

Player = Annotated[
    str | None, typer.Option(metavar="NAME", help="Only games this player sat in.", autocompletion=complete_player)
]
OnlyRules = Annotated[
    str | None, typer.Option("--rules", metavar="RULES", help="Only these rules.", autocompletion=complete_rules)
]
Since = Annotated[str | None, typer.Option(metavar="D", help="Only from this date on.")]
Until = Annotated[str | None, typer.Option(metavar="D", help="Only up to this date.")]
Kinds = Annotated[list[Kind] | None, typer.Option("--kind", help="Only this kind of game; repeatable.")]


def game_filter(
    app: AppContext,
    player: str | None,
    rules: str | None,
    settings: list[str] | None,
    since: str | None,
    until: str | None,
    kinds: list[Kind] | None,
) -> GameFilter:
    store = app.store
    check_settings(rules, settings)
    players = () if player is None else (store.roster.find(player),)
    exact = app.rule_set(rules, settings) if settings else None
    wanted = GameFilter(players, rules, exact, day(since), day(until), tuple(kinds or ()))
    if wanted.since and wanted.until and wanted.since > wanted.until:
        raise InputError(f"--since {wanted.since} comes after --until {wanted.until}; swap them.")
    if rules is not None:
        try:
            app.rule_set(rules)
        except InputError:
            if not next(store.newest(GameFilter(rules=rules, deleted=None)), None):  # a house rule since removed
                raise
    return wanted
