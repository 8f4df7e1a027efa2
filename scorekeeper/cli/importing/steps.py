"""An import from start to end: read the file, ask if need be, store, and reply."""

import shlex
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import IO

from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.importing import replies
from scorekeeper.cli.importing.flags import ReadingFlags
from scorekeeper.cli.importing.reading import FileReading, opened_file, problem_json, read_source
from scorekeeper.core.english import count
from scorekeeper.core.errors import InputError
from scorekeeper.core.report import Block, Report
from scorekeeper.formats.input_file import scratch_file
from scorekeeper.formats.understanding import Understanding
from scorekeeper.store import house_rules
from scorekeeper.store.merging.importer import Importer
from scorekeeper.store.merging.other_home import OtherHome, home_in_file, home_in_folder
from scorekeeper.store.merging.plan import ImportPlan
from scorekeeper.store.merging.result import ImportPolicy, ImportResult
from scorekeeper.ui import terminal

_PROBLEMS_SHOWN = 3


def run_import(
    app: AppContext, path: str, flags: ReadingFlags, policy: ImportPolicy, dry_run: bool, skip_bad: bool
) -> None:
    with scratch_file() as spool, ExitStack() as open_files:
        plan, reading = _read(app, path, flags, policy, spool, open_files)
        is_asked_doubt = bool(reading.understanding.doubts) and terminal.has_screen() and not flags.as_json
        is_previewed = reading.was_asked or is_asked_doubt or (app.in_menu and bool(reading.understanding.columns))
        if is_previewed and not dry_run and (plan.result.new or plan.result.problems or is_asked_doubt):
            previewed = _previewed(
                app,
                plan,
                reading,
                skip_bad,
                partial(_read, app, path, policy=policy, spool=spool, open_files=open_files),
            )
            if previewed is None:
                terminal.say(["Nothing was stored."])
                return
            plan, reading = previewed
            understood: list[Block] = []
            plan.result.sample = []
        else:
            understood = [*reading.understanding.sentences()] if reading.understanding.layouts else []
            if dry_run and terminal.has_screen() and not flags.as_json:
                from scorekeeper.cli.importing.questions import rows_under_roles

                understood[:0] = rows_under_roles(reading.understanding)
        result = plan.result
        doubts = [] if reading.flags.as_read else list(reading.understanding.doubt_lines())
        refused = bool(doubts) or (bool(result.problems) and not skip_bad)
        pads = reading.understanding.new_pads(app.house_rules(required=False)) if reading.flags.all_titles else []
        importer = Importer(plan)
        if refused or dry_run:
            importer.preview()
        else:
            with terminal.progress("Storing") as progress:
                if pads:
                    house_rules.add(app.store.home, *pads)
                importer.run(progress)
    app.findings[:] = [finding for finding in app.findings if not finding.hides_games]
    app.store.files.listing()  # to warn afresh, since the import may have brought back games that were missing
    data = replies.result_json(result, stored=not (refused or dry_run)) | reading.json()
    data |= {"problems": list(map(problem_json, result.problems)), "remarks": [*data["remarks"], *result.remarks]}
    if reading.flags.all_titles and reading.understanding.plays:
        plays, result.sample = reading.understanding.plays, []
        data["titles"] = replies.titles_json(plays, pads)
        understood += [replies.by_title(plays)] if understood else []
        understood += replies.pads_made(pads, dry_run) if not refused else []
    app.show(Report(data, understood if refused else [*understood, *replies.reply(result, dry_run)]), flags.as_json)
    terminal.warn(str(problem) if problem.line or problem.play else problem.message for problem in result.problems)
    if is_previewed and not refused:
        chosen = {
            "--update": policy is ImportPolicy.UPDATE,
            "--replace": policy is ImportPolicy.REPLACE,
            "--skip-bad": skip_bad,
        }
        words = ["scorekeeper", "import", path, *reading.flags.as_words(), *filter(chosen.get, chosen)]
        terminal.say(["The same as a command:", shlex.join(words)])
    if doubts:
        terminal.warn(doubts)
        raise InputError("Nothing was stored. Run it again with the flag that is right; --yes takes it as it was read.")
    if refused:
        good = result.games - result.bad
        advice = f"or use --skip-bad for its {count(good, 'good game')}" if good else "and try again"
        raise InputError(f"Nothing was stored. Mend the file, {advice}.")


def _read(
    app: AppContext, path: str, flags: ReadingFlags, policy: ImportPolicy, spool: IO[bytes], open_files: ExitStack
) -> tuple[ImportPlan, FileReading]:
    """The file stays open, since some of a backup is read only when it is stored."""
    plan = ImportPlan(app.store, spool, policy)
    nothing_to_understand = FileReading(iter(()), Understanding(), flags, was_asked=False)
    if path not in ("", "-") and Path(path).is_dir():
        _read_home(home_in_folder(Path(path)), plan)
        return plan, nothing_to_understand
    source = open_files.enter_context(opened_file(path, flags))
    if home := home_in_file(source.file, None if path == "-" else Path(path)):
        _read_home(home, plan)
        return plan, nothing_to_understand
    with read_source(app, source, flags) as reading:
        plan.read_file(reading.games)
    return plan, reading


def _read_home(home: OtherHome, plan: ImportPlan) -> None:
    with terminal.progress("Checking") as progress:
        plan.read_home(home, progress)


def _previewed(
    app: AppContext,
    plan: ImportPlan,
    reading: FileReading,
    skip_bad: bool,
    read_again: Callable[[ReadingFlags], tuple[ImportPlan, FileReading]],
) -> tuple[ImportPlan, FileReading] | None:
    """Show the first rows and games as they were read, and let their roles be changed. None on a no."""
    from scorekeeper.cli.importing import questions
    from scorekeeper.ui import prompts

    as_read = set[str]()  # the doubts that were answered so
    while True:
        result, understanding = plan.result, reading.understanding
        blocks: list[Block] = [
            *questions.rows_under_roles(understanding),
            *understanding.sentences(with_roles=False),
        ]
        if reading.flags.all_titles:
            blocks.append(replies.by_title(understanding.plays))
        elif result.sample:
            blocks.append(replies.first_games(result))
        app.show(Report({}, [*blocks, *map(str, result.problems[:_PROBLEMS_SHOWN])]), as_json=False)
        try:
            flags = None
            for reason in (reason for reason in understanding.doubts if reason not in as_read):
                if flags := questions.settled(reason, reading.flags, understanding):
                    break
                as_read.add(reason)
        except prompts.Back:
            return None
        if flags is None and (answer := _confirmed(result, understanding, skip_bad)) is not None:
            flags = reading.flags._replace(as_read=reading.flags.as_read or bool(understanding.doubts))
            return (plan, reading._replace(flags=flags)) if answer else None
        try:
            plan, reading = read_again(flags or questions.with_changed_role(reading.flags, understanding))
        except prompts.Back:
            continue
        except InputError as error:
            terminal.warn([f"{error} So that was not changed."])


def _confirmed(result: ImportResult, understanding: Understanding, skip_bad: bool) -> bool | None:
    """None if a column is to be changed first."""
    from scorekeeper.ui import prompts

    is_refused = result.problems and not skip_bad
    question = (
        f"List its {count(len(result.problems), 'problem')}?" if is_refused else f"Import {count(result.new, 'game')}?"
    )
    return prompts.confirm_or(question, "c", "changes a column") if understanding.columns else prompts.confirm(question)
