"""The entry point: the command tree, and the one place where errors become exit codes."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from scorekeeper import __version__
from scorekeeper.cli import context
from scorekeeper.core.errors import ScorekeeperError, StoreError
from scorekeeper.ui import terminal

# For each use, the modules and the commands in them.
USES: dict[str, dict[str, tuple[str, ...]]] = {
    "At the table": {"playing": ("play", "today", "resume", "rematch", "fix")},
    "Settling a dispute": {"disputes": ("judge", "rules", "check", "odds", "hint"), "house_rules": ("house",)},
    "Looking back": {
        "looking_back": ("history", "show", "replay", "review", "stats"),
        "transfer": ("export", "import"),
        "upkeep": ("delete", "restore", "doctor"),
        "people": ("players",),
    },
}
_GROUPS = ("house", "players")  # their functions build a Typer of subcommands
DEBUG_VARIABLE = "SCOREKEEPER_DEBUG"


def _print_version(wanted: bool) -> None:
    if wanted:
        terminal.say([f"scorekeeper {__version__}"])
        raise typer.Exit


def _root(
    ctx: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help="Show the version and exit.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Keep score, settle rule disputes and review past games of Buck Dice and Yacht.

    With no command, a terminal gets a menu.
    """
    if ctx.invoked_subcommand is None and terminal.has_screen():
        from scorekeeper.cli.menu import menu

        menu()
    elif ctx.invoked_subcommand is None:
        terminal.say(ctx.get_help().splitlines())


def build(only: str | None = None) -> typer.Typer:
    """The whole tree, or just the named command: Typer takes longer to build the rest than most take to run."""
    commands = [(use, module, name) for use, own in USES.items() for module, names in own.items() for name in names]
    chosen = [command for command in commands if command[2] == only]
    app = typer.Typer(add_completion=not chosen, context_settings={"help_option_names": ["--help", "-h"]})
    app.callback(invoke_without_command=True)(_root)
    for use, module, name in chosen or commands:
        command = getattr(import_module(f"{__package__}.{module}"), f"{name}_command")
        if name in _GROUPS:
            app.add_typer(command(), name=name, rich_help_panel=use)
        else:
            app.command(name, rich_help_panel=use)(command)
    return app


def run(arguments: Sequence[str]) -> int:
    terminal.prepare_streams()
    context.reset()
    try:
        typer.main.get_command(build(arguments[0] if arguments else None))(list(arguments), "scorekeeper")
    except SystemExit as stop:
        return int(stop.code or 0)
    except KeyboardInterrupt:
        return 130
    except ScorekeeperError as error:
        terminal.warn(str(error).split("\n"))
        return error.exit_code
    except Exception as error:
        if os.environ.get(DEBUG_VARIABLE):
            raise
        terminal.warn([f"Internal error: {error!r}. Set {DEBUG_VARIABLE}=1 to see where."])
        return StoreError.exit_code
    finally:
        terminal.warn(context.warnings())
    return 0


def main() -> None:
    gc.set_threshold(50_000)  # at the default, a long history's lists are walked again and again as they load
    sys.exit(run(sys.argv[1:]))
