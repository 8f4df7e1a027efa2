"""An import from start to end: read the file, ask if need be, store, and reply."""

from contextlib import ExitStack
from pathlib import Path

from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.reading_files import FileReading, opened_file, problem_json, read_source
from scorekeeper.cli.reading_flags import ReadingFlags
from scorekeeper.core.english import count
from scorekeeper.core.errors import InputError
from scorekeeper.core.report import Block, Report
from scorekeeper.formats.input_file import scratch_file
from scorekeeper.formats.understanding import Understanding
from scorekeeper.reports import imports
from scorekeeper.store.folder.replaced import Replaced
from scorekeeper.store.merging.importer import Importer
from scorekeeper.store.merging.other_home import OtherHome, home_in_file, home_in_folder
from scorekeeper.store.merging.plan import ImportPlan
from scorekeeper.store.merging.result import ImportResult
from scorekeeper.store.merging.settling import ImportPolicy
from scorekeeper.ui import terminal


def run_import(
    app: AppContext, path: str, flags: ReadingFlags, policy: ImportPolicy, dry_run: bool, skip_bad: bool
) -> None:
    with scratch_file() as spool, ExitStack() as open_files:
        plan = ImportPlan(app.store, spool, policy)
        reading, result = _read(app, path, flags, plan, open_files), plan.result
        refused = bool(result.problems) and not skip_bad
        understood: list[Block] = [*reading.understanding.sentences()] if reading.understanding.layouts else []
        if reading.was_asked and result.new and not (refused or dry_run):
            if not _confirmed(app, result, understood):
                terminal.say(["Nothing was stored."])
                return
            understood, result.sample = [], []
        importer = Importer(plan, Replaced(app.store.home))
        if refused or dry_run:
            importer.preview()
        else:
            with terminal.progress("Storing") as progress:
                importer.run(progress)
    app.store.survey()  # only now, since the import may have brought back games that were missing
    data = imports.result_json(result, stored=not (refused or dry_run)) | reading.json()
    data |= {"problems": list(map(problem_json, result.problems)), "remarks": [*data["remarks"], *result.remarks]}
    app.show(Report(data, understood if refused else [*understood, *imports.reply(result, dry_run)]), flags.as_json)
    terminal.warn(str(problem) if problem.line or problem.play else problem.message for problem in result.problems)
    if refused:
        good = result.games - result.bad
        advice = f"or use --skip-bad for its {count(good, 'good game')}" if good else "and try again"
        raise InputError(f"Nothing was stored. Mend the file, {advice}.")


def _read(app: AppContext, path: str, flags: ReadingFlags, plan: ImportPlan, open_files: ExitStack) -> FileReading:
    """The file stays open, since some of a backup is read only when it is stored."""
    nothing_to_understand = FileReading(iter(()), Understanding(), was_asked=False)
    if path not in ("", "-") and Path(path).is_dir():
        _read_home(home_in_folder(Path(path)), plan)
        return nothing_to_understand
    source = open_files.enter_context(opened_file(path, flags))
    if home := home_in_file(source.file, None if path == "-" else Path(path)):
        _read_home(home, plan)
        return nothing_to_understand
    with read_source(app, source, flags) as reading:
        plan.read_file(reading.games)
    return reading


def _read_home(home: OtherHome, plan: ImportPlan) -> None:
    with terminal.progress("Checking") as progress:
        plan.read_home(home, progress)


def _confirmed(app: AppContext, result: ImportResult, understood: list[Block]) -> bool:
    """After questions, the first games are shown as they were read."""
    from scorekeeper.ui import prompts

    app.show(Report({}, [*understood, imports.first_games(result)]), as_json=False)
    return prompts.confirm(f"Import {count(result.new, 'game')}?")
