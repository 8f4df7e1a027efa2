"""The people on record."""

from collections import Counter
from typing import Annotated

import typer

from scorekeeper.cli import context
from scorekeeper.cli.parameters import (
    AsJson,
    complete_player,
)
from scorekeeper.core.report import Grid, Report


def _player(metavar: str, about: str) -> object:
    return typer.Argument(metavar=metavar, help=about, autocompletion=complete_player)


def _known(name: str | None, what: str, message: str) -> str:
    return context.ask(what, message, context.store().roster.names()) if name is None else name


def players_command() -> typer.Typer:
    app = typer.Typer()
    app.callback(invoke_without_command=True)(_players)
    app.command("rename")(_rename)
    app.command("merge")(_merge)
    return app


def _players(ctx: typer.Context, as_json: AsJson = False) -> None:
    """List the people on record, or rename or merge them.

    Example: scorekeeper players
    """
    from scorekeeper.store.queries import GameFilter

    if ctx.invoked_subcommand is None:
        store = context.store()
        played = Counter(dict.fromkeys(store.roster.names(), 0))
        for row in store.totals(GameFilter()):
            played[row.name] += len(row.scores)
        listed = sorted(played.items(), key=lambda item: item[0].casefold())
        grid = Grid(("Player", "Finished games"), [(name, str(games)) for name, games in listed])
        data = {"players": [{"name": name, "games": games} for name, games in listed]}
        context.show(context.with_gaps(Report(data, [grid if listed else "Nobody is on record yet."])), as_json)


def _rename(
    old: Annotated[str | None, _player("OLD", "The name on record.")] = None,
    new: Annotated[str | None, typer.Argument(metavar="NEW", help="The name from now on.")] = None,
    as_json: AsJson = False,
) -> None:
    """Change a player's name in every game.

    Example: scorekeeper players rename Ada Adaline
    """
    old = _known(old, "OLD", "Whose name?")
    old, new = context.store().rename(old, context.ask("NEW", "The new name:") if new is None else new)
    context.show(Report({"old": old, "new": new}, [f"{old} is now {new}."]), as_json)


def _merge(
    source: Annotated[str | None, _player("FROM", "The name that goes.")] = None,
    target: Annotated[str | None, _player("INTO", "The name that stays.")] = None,
    as_json: AsJson = False,
) -> None:
    """Make two names one player. Two who sat in one game cannot be merged.

    Example: scorekeeper players merge Mum Ada
    """
    source, target = context.store().merge(_known(source, "FROM", "Merge whom?"), _known(target, "INTO", "Into whom?"))
    context.show(Report({"from": source, "into": target}, [f"{source}'s games are now {target}'s."]), as_json)
