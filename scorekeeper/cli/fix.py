"""The `fix` command."""

from typing import Annotated

import typer

from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.asking import ask
from scorekeeper.cli.parameters import AsJson, GameNumber
from scorekeeper.core.report import Report
from scorekeeper.live import LiveGame
from scorekeeper.reports import summaries
from scorekeeper.ui import terminal


def fix(
    ctx: typer.Context,
    game: GameNumber = None,
    turn: Annotated[int | None, typer.Argument(metavar="TURN", help="As numbered by show --log.")] = None,
    entries: Annotated[list[str] | None, typer.Argument(metavar="ENTRIES", help="What the turn should be.")] = None,
    as_json: AsJson = False,
) -> None:
    """Replace one turn, also in a finished game, and rescore what follows.

    Example: scorekeeper fix 7 12 "33355 full-house"
    """
    app = ctx.ensure_object(AppContext)
    stored = app.stored_game(game)
    table = LiveGame.resume(app.store, app.cache, stored)
    if turn is None and terminal.has_screen():
        app.show(Report({}, summaries.log(stored.number, table.replay)), as_json=False)
    number = ask("TURN", "Which turn?") if turn is None else turn
    text = " ".join(entries) if entries else ask("ENTRIES", "What should it be?")
    reply = table.enter(f"fix {number} {text}")
    blocks = [*reply.blocks, *summaries.sheet(stored.number, table.replay)]
    app.show(Report(summaries.game_json(stored.number, table.replay), blocks), as_json)
