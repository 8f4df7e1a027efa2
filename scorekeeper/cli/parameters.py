"""The arguments and options that several commands take, and their shell completion."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, timedelta
from typing import Annotated, TypeVar

import typer

from scorekeeper import games
from scorekeeper.cli.app_context import AppContext
from scorekeeper.core.contract.questions import FlagUse
from scorekeeper.core.errors import UsageError
from scorekeeper.core.quoting import quoted
from scorekeeper.core.spelling import tidy
from scorekeeper.games import rule_sets

FlagValue = int | str | None
_Command = TypeVar("_Command", bound=Callable[..., None])
_Value = TypeVar("_Value")


def with_flags(flags: Iterable[inspect.Parameter]) -> Callable[[_Command], _Command]:
    """Give these to a command that ends in `**flags`. Typer reads them from its signature."""

    def add_flags(command: _Command) -> _Command:
        *parameters, _ = inspect.signature(command).parameters.values()
        vars(command)["__signature__"] = inspect.Signature([*parameters, *flags])
        return command

    return add_flags


def with_game_flags(use: FlagUse) -> Callable[[_Command], _Command]:
    parameters = []
    for flag in games.flags_for(use).values():
        option = typer.Option(f"--{flag.name}", metavar=flag.form or "N", help=flag.about)
        annotation = Annotated[str | None, option] if flag.form else Annotated[int | None, option]
        name = flag.name.replace("-", "_")
        parameters.append(inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation))
    return with_flags(parameters)


def given_flags(flags: Mapping[str, _Value | None]) -> dict[str, _Value]:
    """The `**flags` that a command was given, under the names that games declare."""
    return {name.replace("_", "-"): value for name, value in flags.items() if value is not None}


def _starting(incomplete: str, words: Iterable[str]) -> list[str]:
    return [word for word in words if word.startswith(incomplete)]


def complete_rules(ctx: typer.Context, incomplete: str) -> list[str]:
    houses = ctx.ensure_object(AppContext).house_rules(required=False)
    names = dict.fromkeys([*rule_sets.built_in(), *houses, *rule_sets.known_games()])
    # A shell keeps only what starts as typed, and any case finds a rule set.
    typed = len(incomplete)
    return [incomplete + name[typed:] for name in names if name[:typed].lower() == incomplete.lower()]


def complete_player(ctx: typer.Context, incomplete: str) -> list[str]:
    return _starting(incomplete, ctx.ensure_object(AppContext).store.roster.names())


def complete_team(ctx: typer.Context, incomplete: str) -> list[str]:
    earlier, comma, last = incomplete.rpartition(",")
    names = (name for name in complete_player(ctx, last) if name not in earlier.split(","))
    return [earlier + comma + quoted(name) for name in names]


def complete_setting(incomplete: str) -> list[str]:
    names = dict.fromkeys(name for rules in rule_sets.built_in().values() for name in rule_sets.options(rules))
    return _starting(incomplete, (f"{name}=" for name in names))


def check_settings(rules: str | None, settings: Sequence[str] | None) -> None:
    if settings and rules is None:
        raise UsageError("--set changes the rules that --rules names; give that too.")


def day(text: str | None) -> str | None:
    if text is None:
        return None
    from scorekeeper.formats.dates import typed_date  # its month names are slow to load

    ago = {"today": 0, "yesterday": 1}.get(tidy(text))
    if ago is not None:
        return (date.today() - timedelta(ago)).isoformat()
    return typed_date(text)


Rules = Annotated[
    str | None,
    typer.Argument(metavar="RULES", help="A rule set, a house rule or a known game.", autocompletion=complete_rules),
]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="OPTION=VALUE", help="Change one option; repeatable.", autocompletion=complete_setting
    ),
]
GameNumber = Annotated[str | None, typer.Argument(metavar="GAME", help="A game's number, or last.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
