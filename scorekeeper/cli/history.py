"""The `history` command."""

from itertools import islice
from typing import Annotated

import typer

from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.filters import Kinds, OnlyRules, Player, Since, Until, game_filter
from scorekeeper.cli.parameters import AsJson, Settings
from scorekeeper.reports.history import history_report


def history(
    ctx: typer.Context,
    player: Player = None,
    rules: OnlyRules = None,
    settings: Settings = None,
    since: Since = None,
    until: Until = None,
    kinds: Kinds = None,
    limit: Annotated[int, typer.Option(metavar="N", min=0, help="How many; 0 is all.")] = 20,
    deleted: Annotated[bool, typer.Option("--deleted", help="List the deleted games instead.")] = False,
    as_json: AsJson = False,
) -> None:
    """List games, newest first.

    Example: scorekeeper history --player Ada --since 2026-01-01
    """
    app = ctx.ensure_object(AppContext)

    wanted = game_filter(app, player, rules, settings, since, until, kinds)._replace(deleted=deleted)
    found = list(islice(app.store.newest(wanted), min(limit, 2**31) or None))
    app.show(app.with_gaps(history_report(found)), as_json, paged=True)
