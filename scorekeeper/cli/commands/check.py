"""The `check` command."""

from typing import Annotated, Any

import typer

from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.asking import ask
from scorekeeper.cli.importing.flags import ReadingFlags, with_reading_flags
from scorekeeper.core.english import count
from scorekeeper.core.errors import InputError
from scorekeeper.core.report import Report


@with_reading_flags
def check(
    ctx: typer.Context,
    file: Annotated[str | None, typer.Argument(metavar="FILE", help="A file, or - for standard input.")] = None,
    **given: Any,
) -> None:
    """Replay written records or score sheets and name what is wrong or in doubt. Nothing is stored.

    Example: scorekeeper check sunday.txt
    """
    from scorekeeper.cli.importing.reading import opened_file, problem_json, read_source  # the readers are slow to load
    from scorekeeper.store.merging.result import ImportResult

    app = ctx.ensure_object(AppContext)
    result = ImportResult()
    flags = ReadingFlags(**given)
    path = ask("FILE", "Which file?") if file is None else file
    with opened_file(path, flags) as source, read_source(app, source, flags) as reading:
        for _ in result.good_games(reading.games):
            pass
    understanding = reading.understanding
    counts = {"problem": len(result.problems), "doubt": len(understanding.doubts)}
    faults = [count(number, what) for what, number in counts.items() if number]
    verdict = f"Checked {count(result.games, 'game')}: {' and '.join(faults) or 'all is in order'}."
    data = {"games": result.games, "problems": list(map(problem_json, result.problems))}
    if not understanding.is_plain_records:
        data |= reading.json()
    said = [*understanding.sentences(), *map(str, result.problems), *understanding.doubt_lines(), verdict]
    app.show(Report(data, said), flags.as_json)
    if faults:
        raise typer.Exit(InputError.exit_code)
