"""The arguments and options that several commands take, and their shell completion."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated

import typer

from scorekeeper import games
from scorekeeper.cli import context
from scorekeeper.core.errors import ScorekeeperError, UsageError


def _starting(incomplete: str, words: Iterable[str]) -> list[str]:
    return [word for word in words if word.startswith(incomplete)]


def complete_rules(incomplete: str) -> list[str]:
    return _starting(incomplete, (*games.BUILT_IN, *context.houses(required=False)))


def complete_player(incomplete: str) -> list[str]:
    return _starting(incomplete, context.store().roster.names())


def complete_box(ctx: typer.Context, incomplete: str) -> list[str]:
    with suppress(ScorekeeperError):
        rules = context.rule_set(ctx.params.get("rules") or "")
        return _starting(incomplete, games.referee(rules).words(rules))
    return []


def complete_setting(incomplete: str) -> list[str]:
    names = dict.fromkeys(name for rules in games.BUILT_IN.values() for name in games.options(rules))
    return _starting(incomplete, (f"{name}=" for name in names))


def date_order(day_first: bool, month_first: bool) -> bool | None:
    if day_first and month_first:
        raise UsageError("Give --day-first or --month-first, not both.")
    return day_first if day_first or month_first else None


Rules = Annotated[
    str | None,
    typer.Argument(metavar="RULES", help="A built-in rule set or a house rule.", autocompletion=complete_rules),
]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="OPTION=VALUE", help="Change one option; repeatable.", autocompletion=complete_setting
    ),
]
GameNumber = Annotated[str | None, typer.Argument(metavar="GAME", help="A game's number, or last.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
File = Annotated[str | None, typer.Argument(metavar="FILE", help="A file, or - for standard input.")]
SheetRules = Annotated[
    str | None,
    typer.Option("--rules", metavar="RULES", help="The rules of a sheet of scores.", autocompletion=complete_rules),
]
DayFirst = Annotated[bool, typer.Option("--day-first", help="05/06/2024 is the 5th of June.")]
MonthFirst = Annotated[bool, typer.Option("--month-first", help="05/06/2024 is the 6th of May.")]
