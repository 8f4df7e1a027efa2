"""The `import` command."""

from typing import Annotated, Any

import typer

from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.asking import ask_file
from scorekeeper.cli.importing.flags import ReadingFlags, with_reading_flags
from scorekeeper.core.errors import UsageError


@with_reading_flags
def import_games(
    ctx: typer.Context,
    file: Annotated[
        str | None, typer.Argument(metavar="FILE", help="A file, a data folder, or - for standard input.")
    ] = None,
    update: Annotated[
        bool, typer.Option("--update", help="Also take what was changed in the file's version of a stored game.")
    ] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Take the file's version of every stored game that differs.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would come in, and store nothing.")] = False,
    skip_bad: Annotated[bool, typer.Option("--skip-bad", help="Store the good games, even if some are not.")] = False,
    **given: Any,
) -> None:
    """Bring in a backup, a data folder, records, score sheets (CSV, xlsx, ods, xls) or a BG Stats file.

    Games already here are not added again. Whatever --update or --replace takes the place of can be got back.

    Example: scorekeeper import scores.xlsx --dry-run

    Example: scorekeeper import BGStatsExport.json --all
    """
    from scorekeeper.cli.importing.steps import run_import  # the readers are slow to load
    from scorekeeper.store.merging.result import ImportPolicy

    if update and replace:
        raise UsageError("Give --update or --replace, not both.")
    policy = ImportPolicy.KEEP
    if update or replace:
        policy = ImportPolicy.UPDATE if update else ImportPolicy.REPLACE
    path = ask_file("FILE", "Which file or data folder?") if file is None else file
    run_import(ctx.ensure_object(AppContext), path, ReadingFlags(**given), policy, dry_run, skip_bad)
