"""The `check` command."""

import typer

from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.parameters import AsJson, DayFirst, File, MonthFirst, Settings, SheetRules, date_order
from scorekeeper.cli.reading_flags import CardOwner, Columns, Encoding, ReadingFlags, ScoreColumn, SkipRows, Solo
from scorekeeper.core.english import count
from scorekeeper.core.errors import InputError
from scorekeeper.core.report import Report


def check(
    ctx: typer.Context,
    file: File = None,
    rules: SheetRules = None,
    settings: Settings = None,
    day_first: DayFirst = False,
    month_first: MonthFirst = False,
    encoding: Encoding = None,
    player: CardOwner = None,
    score_column: ScoreColumn = None,
    columns: Columns = None,
    skip_rows: SkipRows = None,
    solo: Solo = False,
    as_json: AsJson = False,
) -> None:
    """Replay written records or score sheets and name what is wrong. Nothing is stored.

    Example: scorekeeper check sunday.txt
    """
    from scorekeeper.cli.reading_files import problem_json, read_file  # the readers are slow to load
    from scorekeeper.store.merging.result import ImportResult

    app = ctx.ensure_object(AppContext)
    result = ImportResult()
    order = date_order(day_first, month_first)
    flags = ReadingFlags(
        rules, settings, order, encoding, player, score_column, columns or (), skip_rows or (), solo, as_json
    )
    with read_file(app, file, flags) as reading:
        for _ in result.good_games(reading.games):
            pass
    problems = count(len(result.problems), "problem") if result.problems else "all is in order"
    verdict = f"Checked {count(result.games, 'game')}: {problems}."
    data = {"games": result.games, "problems": list(map(problem_json, result.problems))}
    if not reading.understanding.is_plain_records:
        data |= reading.json()
    app.show(Report(data, [*reading.understanding.sentences(), *map(str, result.problems), verdict]), as_json)
    if result.problems:
        raise typer.Exit(InputError.exit_code)
