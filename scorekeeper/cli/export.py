"""The `export` command."""

from typing import Annotated

import typer

from scorekeeper.cli.app_context import AppContext
from scorekeeper.core.errors import StoreError
from scorekeeper.reports.exports import ExportFormat, exported
from scorekeeper.ui import terminal


def export(
    ctx: typer.Context,
    references: Annotated[
        list[str] | None, typer.Argument(metavar="[GAME]...", help="Numbers, or last; every game unless given.")
    ] = None,
    form: Annotated[
        ExportFormat, typer.Option("--format", help="Records are the backup: they keep everything.")
    ] = ExportFormat.RECORD,
    as_json: Annotated[bool, typer.Option("--json", help="The same as --format json.")] = False,
) -> None:
    """Write games to standard output, in UTF-8.

    Example: scorekeeper export > backup.txt
    """
    app = ctx.ensure_object(AppContext)
    store = app.store
    chosen = [store.load(reference) for reference in references] if references else store.everything()
    if as_json:
        form = ExportFormat.JSON
    highest = store.counter.highest()
    with terminal.progress("Exporting", unless_output_shows=True) as progress:
        terminal.send(exported(chosen, form, lambda number: progress(number / max(highest, 1))))
    if store.home.missing_games and not references:
        raise StoreError("This export may leave games out, since some files could not be read.")
