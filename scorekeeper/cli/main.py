"""The entry point: the one place where errors become exit codes."""

import gc
import os
import sys
from collections.abc import Sequence

import typer

from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.bash_completion import quoting_completions
from scorekeeper.cli.commands import application
from scorekeeper.core.errors import ScorekeeperError, StoreError
from scorekeeper.ui import terminal

DEBUG_VARIABLE = "SCOREKEEPER_DEBUG"


def run(arguments: Sequence[str]) -> int:
    terminal.prepare_streams()
    app = AppContext()
    try:
        with quoting_completions():
            typer.main.get_command(application(*arguments[:1]))(list(arguments), "scorekeeper", obj=app)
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
        terminal.warn(app.warnings())
    return 0


def main() -> None:
    terminal.unwind_on_signals()
    code = run(sys.argv[1:])
    gc.freeze()  # everything is about to go, so there is no garbage worth looking for
    sys.exit(code)
