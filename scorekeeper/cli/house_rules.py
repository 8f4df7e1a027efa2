"""Saving and removing house rules."""

from typing import Annotated

import typer

from scorekeeper import games
from scorekeeper.cli import context
from scorekeeper.cli.parameters import (
    AsJson,
    Settings,
    complete_rules,
)
from scorekeeper.core.report import Report

HouseName = Annotated[str | None, typer.Argument(metavar="NAME", help="Its name.", autocompletion=complete_rules)]


def house_command() -> typer.Typer:
    about = "Save or remove named house rules.\n\nExample: scorekeeper house add ours --from yacht --set bonus=50"
    app = typer.Typer(help=about, no_args_is_help=True)
    app.command("add")(_house_add)
    app.command("remove")(_house_remove)
    return app


def _house_add(
    name: HouseName = None,
    base: Annotated[
        str | None,
        typer.Option("--from", metavar="RULES", help="The rules to start from.", autocompletion=complete_rules),
    ] = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Save a rule set under a name, in place of any that had it. Stored games keep their rules.

    Example: scorekeeper house add ours --from yacht --set small-straight=30
    """
    from scorekeeper.store import house_rules

    name = games.checked_house_name(context.ask("NAME", "A name for the house rule:") if name is None else name)
    if base is None:
        context.need_terminal("--from")
    rules = context.rule_set(base, settings)._replace(name=name)
    verb = "Changed" if house_rules.add(context.store().home, rules) else "Saved"
    data = {"name": name, "base": rules.base, "options": dict(rules.options)}
    context.show(Report(data, [f"{verb} {name}: {rules.origin}."]), as_json)


def _house_remove(name: HouseName = None, as_json: AsJson = False) -> None:
    """Remove a house rule. Stored games keep their rules.

    Example: scorekeeper house remove ours
    """
    from scorekeeper.store import house_rules

    name = context.ask("NAME", "Which house rule?", list(context.houses())) if name is None else name
    house_rules.remove(context.store().home, name)
    context.show(Report({"name": name}, [f"Removed {name}."]), as_json)
