"""The `backup` command."""

from datetime import date
from typing import Annotated

import typer

from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.asking import ask_new_file
from scorekeeper.cli.outputs import incomplete, write_copy
from scorekeeper.cli.parameters import AsJson
from scorekeeper.core.english import count
from scorekeeper.core.errors import UsageError
from scorekeeper.core.report import Report
from scorekeeper.ui import terminal


def backup(
    ctx: typer.Context,
    file: Annotated[str | None, typer.Argument(metavar="FILE", help="The zip file to write.")] = None,
    as_json: AsJson = False,
) -> None:
    """Save every game, player and house rule in one zip file, which import reads.

    Example: scorekeeper backup games.zip
    """
    from scorekeeper.store.backup import write_backup  # zipfile is slow to load

    app = ctx.ensure_object(AppContext)
    home = app.store.home
    if file == "-":
        raise UsageError("A backup is a zip file, and does not go to standard output; name the file.")
    name = ask_new_file("FILE", f"scorekeeper-{date.today()}.zip") if file is None else file
    with terminal.progress("Backing up") as progress:
        games = sum(1 for _ in app.store.summaries())  # which also finds what is damaged or missing
        app.house_rules(required=False)

        def is_whole() -> bool:
            return not home.gaps and all(home.is_derived(path) for path in home.unread)

        path = write_copy(home, str(name), lambda zipped: write_backup(home, zipped, progress), is_whole)
    said = f"Saved {count(games, 'game')} in {path}; `scorekeeper import` reads it on any machine."
    app.show(Report({"file": str(path), "games": games, "left_out": home.missing_games}, [said]), as_json)
    if not is_whole():
        raise incomplete("backup")
