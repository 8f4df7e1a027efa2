"""The `import` command."""

from typing import TYPE_CHECKING, Annotated

import typer

from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.parameters import AsJson, DayFirst, File, MonthFirst, Settings, SheetRules, date_order
from scorekeeper.cli.reading_flags import CardOwner, Encoding, ReadingFlags, ScoreColumn
from scorekeeper.core.english import count, series
from scorekeeper.core.errors import InputError
from scorekeeper.core.report import Block, Report
from scorekeeper.reports.history import listing
from scorekeeper.ui import terminal

if TYPE_CHECKING:
    from scorekeeper.store.importing import ImportResult

_NUMBERS_LISTED = 20


def import_games(
    ctx: typer.Context,
    file: File = None,
    rules: SheetRules = None,
    settings: Settings = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would come in, and store nothing.")] = False,
    skip_bad: Annotated[bool, typer.Option("--skip-bad", help="Store the good games, even if some are not.")] = False,
    day_first: DayFirst = False,
    month_first: MonthFirst = False,
    encoding: Encoding = None,
    player: CardOwner = None,
    score_column: ScoreColumn = None,
    as_json: AsJson = False,
) -> None:
    """Bring in records, score sheets (CSV, xlsx, ods, xls) or a BG Stats file. Games already here are not added again.

    Example: scorekeeper import scores.xlsx --dry-run
    """
    from scorekeeper.cli.reading_files import problem_json, read_file  # the readers are slow to load
    from scorekeeper.formats.input_file import scratch_file
    from scorekeeper.store.importing import Importer

    app = ctx.ensure_object(AppContext)
    flags = ReadingFlags(rules, settings, date_order(day_first, month_first), encoding, player, score_column, as_json)
    with scratch_file() as waiting:
        importer = Importer(app.store, waiting)
        with read_file(app, file, flags) as reading:
            importer.check(reading.games)
        tally = importer.tally
        refused = bool(tally.problems) and not skip_bad
        understood: list[Block] = [*reading.understanding.sentences()]
        if reading.was_asked and tally.new and not (refused or dry_run):
            if not _confirmed(app, tally, understood):
                terminal.say(["Nothing was stored."])
                return
            understood, tally.sample = [], []
        if not (refused or dry_run):
            with terminal.progress("Storing") as progress:
                importer.store(progress)
    data = {
        "games": tally.games,
        "imported": 0 if refused or dry_run else tally.new,
        "new": tally.new,
        "known": tally.known,
        "different": tally.different,
        "bad": tally.bad,
        "problems": list(map(problem_json, tally.problems)),
    }
    came_in = [] if refused else _what_came_in(tally, dry_run)
    app.show(Report(data | reading.json(), [*understood, *came_in]), as_json)
    terminal.warn(map(str, tally.problems))
    if refused:
        advice = f"or use --skip-bad for its {count(tally.games - tally.bad, 'good game')}"
        raise InputError(
            f"Nothing was stored. Mend the file, {advice if tally.games > tally.bad else 'and try again'}."
        )


def _confirmed(app: AppContext, tally: "ImportResult", understood: list[Block]) -> bool:
    """After questions, the first games are shown as they were read."""
    from scorekeeper.ui import prompts

    games = listing(("new", game.info, outcome) for game, outcome in tally.sample)
    app.show(Report({}, [*understood, games]), as_json=False)
    return prompts.confirm(f"Import {count(tally.new, 'game')}?")


def _what_came_in(tally: "ImportResult", dry_run: bool) -> list[Block]:
    blocks: list[Block] = []
    if tally.sample:
        blocks.append(listing(("new", game.info, outcome) for game, outcome in tally.sample))
    others = (
        f"; {number:,} {what}" for number, what in ((tally.known, "already here"), (tally.bad, "skipped")) if number
    )
    blocks.append(f"{'Would import' if dry_run else 'Imported'} {count(tally.new, 'game')}{''.join(others)}.")
    if tally.deleted:
        blocks.append(f"Deleted here, for `restore`: game {series(tally.deleted[:_NUMBERS_LISTED])}.")
    if tally.different:
        blocks.append(f"Kept as stored, though the file differs: game {series(tally.different[:_NUMBERS_LISTED])}.")
    return blocks
