"""Looking after what is stored: players, backups, imports, deleting and repairs."""

from collections import Counter
from typing import Annotated, Literal

import typer

from scorekeeper.cli import context
from scorekeeper.cli.parameters import (
    AsJson,
    DayFirst,
    File,
    GameNumber,
    MonthFirst,
    Settings,
    SheetRules,
    complete_player,
    date_order,
)
from scorekeeper.core.errors import InputError, StoreError, UsageError
from scorekeeper.core.report import Block, Grid, Report
from scorekeeper.core.words import count, series
from scorekeeper.ui import terminal


def _player(metavar: str, about: str) -> object:
    return typer.Argument(metavar=metavar, help=about, autocompletion=complete_player)


def _known(name: str | None, what: str, message: str) -> str:
    return context.ask(what, message, context.store().roster.names()) if name is None else name


def players_command() -> typer.Typer:
    app = typer.Typer()
    app.callback(invoke_without_command=True)(_players)
    app.command("rename")(_rename)
    app.command("merge")(_merge)
    return app


def _players(ctx: typer.Context, as_json: AsJson = False) -> None:
    """List the people on record, or rename or merge them.

    Example: scorekeeper players
    """
    from scorekeeper.store.library import Filter

    if ctx.invoked_subcommand is None:
        store = context.store()
        played = Counter(dict.fromkeys(store.roster.names(), 0))
        for row in store.totals(Filter()):
            played[row.name] += len(row.scores)
        listed = sorted(played.items(), key=lambda item: item[0].casefold())
        grid = Grid(("Player", "Finished games"), [(name, str(games)) for name, games in listed])
        data = {"players": [{"name": name, "games": games} for name, games in listed]}
        context.show(context.with_gaps(Report(data, [grid if listed else "Nobody is on record yet."])), as_json)


def _rename(
    old: Annotated[str | None, _player("OLD", "The name on record.")] = None,
    new: Annotated[str | None, typer.Argument(metavar="NEW", help="The name from now on.")] = None,
    as_json: AsJson = False,
) -> None:
    """Change a player's name in every game.

    Example: scorekeeper players rename Ada Adaline
    """
    old = _known(old, "OLD", "Whose name?")
    old, new = context.store().rename(old, context.ask("NEW", "The new name:") if new is None else new)
    context.show(Report({"old": old, "new": new}, [f"{old} is now {new}."]), as_json)


def _merge(
    source: Annotated[str | None, _player("FROM", "The name that goes.")] = None,
    target: Annotated[str | None, _player("INTO", "The name that stays.")] = None,
    as_json: AsJson = False,
) -> None:
    """Make two names one player. Two who sat in one game cannot be merged.

    Example: scorekeeper players merge Mum Ada
    """
    source, target = context.store().merge(_known(source, "FROM", "Merge whom?"), _known(target, "INTO", "Into whom?"))
    context.show(Report({"from": source, "into": target}, [f"{source}'s games are now {target}'s."]), as_json)


def export_command(
    references: Annotated[
        list[str] | None, typer.Argument(metavar="[GAME]...", help="Numbers, or last; every game unless given.")
    ] = None,
    form: Annotated[
        Literal["record", "csv", "json"], typer.Option("--format", help="Records are the backup: they keep everything.")
    ] = "record",
    as_json: Annotated[bool, typer.Option("--json", help="The same as --format json.")] = False,
) -> None:
    """Write games to standard output, in UTF-8.

    Example: scorekeeper export > backup.txt
    """
    from scorekeeper.analysis.exports import exported

    store = context.store()
    chosen = [store.load(reference) for reference in references] if references else store.everything()
    highest = store.counter.highest()
    with terminal.progress("Exporting", unless_output_shows=True) as progress:
        terminal.send(exported(chosen, "json" if as_json else form, lambda number: progress(number / max(highest, 1))))
    if store.home.missing_games and not references:
        raise StoreError("This export may leave games out, since some files could not be read.")


def import_command(
    file: File = None,
    rules: SheetRules = None,
    settings: Settings = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would come in, and store nothing.")] = False,
    skip_bad: Annotated[bool, typer.Option("--skip-bad", help="Store the good games, even if some are not.")] = False,
    day_first: DayFirst = False,
    month_first: MonthFirst = False,
    as_json: AsJson = False,
) -> None:
    """Bring in records, or score sheets in CSV or xlsx. Games already here are not added again.

    Example: scorekeeper import scores.xlsx --dry-run
    """

    from scorekeeper.analysis import summaries
    from scorekeeper.cli.files import found_in, problem_json
    from scorekeeper.records.sources import scratch_file
    from scorekeeper.store.importing import Importer

    with scratch_file() as waiting:
        importer = Importer(context.store(), waiting)
        with found_in(file, rules, settings, date_order(day_first, month_first)) as found:
            importer.check(found)
        tally = importer.tally
        refused = bool(tally.problems) and not skip_bad
        if not (refused or dry_run):
            with terminal.progress("Storing") as progress:
                importer.store(progress)
    terminal.warn(map(str, tally.problems))
    blocks: list[Block] = []
    if not refused:
        if tally.sample:
            blocks.append(summaries.listing(("new", game, outcome) for game, outcome in tally.sample))
        said = f"{'Would import' if dry_run else 'Imported'} {count(tally.new, 'game')}"
        said += f"; {tally.known:,} already here" * bool(tally.known) + f"; {tally.bad:,} skipped" * bool(tally.bad)
        blocks.append(f"{said}.")
    for numbers, what in (
        (tally.deleted, "Deleted here, for `restore`"),
        (tally.different, "Kept as stored, though the file differs"),
    ):
        blocks += [f"{what}: game {series(numbers[:20])}."] if numbers else []
    data = {
        "games": tally.games,
        "imported": 0 if refused or dry_run else tally.new,
        "new": tally.new,
        "known": tally.known,
        "different": tally.different,
        "bad": tally.bad,
        "problems": list(map(problem_json, tally.problems)),
    }
    context.show(Report(data, blocks), as_json)
    if refused:
        advice = f"or use --skip-bad for its {count(tally.games - tally.bad, 'good game')}"
        raise InputError(
            f"Nothing was stored. Mend the file, {advice if tally.games > tally.bad else 'and try again'}."
        )


def delete_command(
    game: GameNumber = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    as_json: AsJson = False,
) -> None:
    """Remove a game from the history and the statistics.

    Example: scorekeeper delete 7
    """
    from scorekeeper.analysis import summaries

    stored = context.game(game)
    number = stored.number
    if not yes:
        if not terminal.has_screen():
            raise UsageError(f"Deleting asks first, and this is no terminal; add --yes to delete game {number}.")
        from scorekeeper.ui import prompts

        yes = prompts.confirm(f"Delete game {number} ({summaries.scores(stored.game, stored.outcome)})?")
    if yes:
        context.store().save(stored._replace(deleted=True))
    said = f"Deleted game {number}; `scorekeeper restore {number}` brings it back." if yes else "Nothing was deleted."
    context.show(Report({"id": number, "deleted": yes}, [said]), as_json)


def restore_command(game: GameNumber = None, as_json: AsJson = False) -> None:
    """Bring a deleted game back.

    Example: scorekeeper restore 7
    """
    stored = context.store().save(context.game(game, deleted=True)._replace(deleted=False))
    context.show(Report({"id": stored.number, "deleted": False}, [f"Restored game {stored.number}."]), as_json)


def doctor_command(
    repair: Annotated[
        bool, typer.Option("--repair", help="Rebuild what is derived, and set damaged files aside.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Check every file and replay every game.

    Example: scorekeeper doctor --repair
    """
    from scorekeeper.store.doctor import Doctor

    store = context.store()
    doctor = Doctor(store, repair)
    with terminal.progress("Checking") as progress:
        doctor.run(progress)
    remaining = sum(finding.repair is None for finding in doctor.findings)
    lines = [f"{file}: {problem}" + (f"; {done}." if done else ".") for file, problem, done in doctor.findings]
    verdict = f"{count(remaining, 'problem')} found" if remaining else "all is in order"
    lines.append(f"Replayed {count(len(doctor.games), 'game')} in {store.home.folder}: {verdict}.")
    lines += ["`scorekeeper doctor --repair` mends what it can, and deletes nothing."] * (remaining and not repair)
    findings = [finding._asdict() for finding in doctor.findings]
    context.show(
        Report({"home": str(store.home.folder), "games": len(doctor.games), "problems": findings}, lines), as_json
    )
    if remaining:
        raise typer.Exit(StoreError.exit_code)
