"""The `check` command."""

import typer

from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.parameters import AsJson, DayFirst, File, MonthFirst, Settings, SheetRules, date_order
from scorekeeper.cli.reading_files import found_in, problem_json
from scorekeeper.core.english import count
from scorekeeper.core.errors import InputError
from scorekeeper.core.report import Report
from scorekeeper.store.importing import ImportResult


def check(
    ctx: typer.Context,
    file: File = None,
    rules: SheetRules = None,
    settings: Settings = None,
    day_first: DayFirst = False,
    month_first: MonthFirst = False,
    as_json: AsJson = False,
) -> None:
    """Replay written records or score sheets and name what is wrong. Nothing is stored.

    Example: scorekeeper check sunday.txt
    """
    app = ctx.ensure_object(AppContext)
    result = ImportResult()
    with found_in(app, file, rules, settings, date_order(day_first, month_first)) as found:
        for _ in result.good_games(found):
            pass
    problems = count(len(result.problems), "problem") if result.problems else "all is in order"
    verdict = f"Checked {count(result.games, 'game')}: {problems}."
    data = {"games": result.games, "problems": list(map(problem_json, result.problems))}
    app.show(Report(data, [*map(str, result.problems), verdict]), as_json)
    if result.problems:
        raise typer.Exit(InputError.exit_code)
