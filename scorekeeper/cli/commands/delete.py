"""The `delete` and `restore` commands."""

from typing import Annotated

import typer

from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.parameters import AsJson, GameNumber
from scorekeeper.core.errors import UsageError
from scorekeeper.core.report import Report
from scorekeeper.reports import summaries
from scorekeeper.ui import terminal


def delete(
    ctx: typer.Context,
    game: GameNumber = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    as_json: AsJson = False,
) -> None:
    """Remove a game from the history and the statistics.

    Example: scorekeeper delete 7
    """
    app = ctx.ensure_object(AppContext)
    stored = app.stored_game(game)
    number = stored.number
    if not yes:
        if not terminal.has_screen():
            raise UsageError(f"Deleting asks first, and this is no terminal; add --yes to delete game {number}.")
        from scorekeeper.ui import prompts

        yes = prompts.confirm(f"Delete game {number} ({summaries.scores(stored.info, stored.outcome)})?")
    if yes:
        app.store.save(stored._replace(deleted=True))
    said = f"Deleted game {number}; `scorekeeper restore {number}` brings it back." if yes else "Nothing was deleted."
    app.show(Report({"id": number, "deleted": yes}, [said]), as_json)


def restore(ctx: typer.Context, game: GameNumber = None, as_json: AsJson = False) -> None:
    """Bring a deleted game back.

    Example: scorekeeper restore 7
    """
    app = ctx.ensure_object(AppContext)
    stored = app.store.save(app.stored_game(game, deleted=True)._replace(deleted=False))
    app.show(Report({"id": stored.number, "deleted": False}, [f"Restored game {stored.number}."]), as_json)
