"""Deleting, restoring and repairing."""

from typing import Annotated

import typer

from scorekeeper.cli import context
from scorekeeper.cli.parameters import (
    AsJson,
    GameNumber,
)
from scorekeeper.core.english import count
from scorekeeper.core.errors import StoreError, UsageError
from scorekeeper.core.report import Report
from scorekeeper.ui import terminal


def delete_command(
    game: GameNumber = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    as_json: AsJson = False,
) -> None:
    """Remove a game from the history and the statistics.

    Example: scorekeeper delete 7
    """
    from scorekeeper.reports import summaries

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
