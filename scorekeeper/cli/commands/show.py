"""The `show` and `replay` commands."""

from typing import Annotated

import typer

from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.parameters import AsJson, GameNumber
from scorekeeper.core.report import Report
from scorekeeper.play.replay import Replay
from scorekeeper.reports import summaries
from scorekeeper.ui import terminal


def show(
    ctx: typer.Context,
    game: GameNumber = None,
    log: Annotated[bool, typer.Option("--log", help="The numbered turns and any corrections.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show a game's sheet, or its numbered turns.

    Example: scorekeeper show last --log
    """
    app = ctx.ensure_object(AppContext)
    stored = app.stored_game(game)
    replay = Replay.of(stored.record)
    blocks = (summaries.log if log else summaries.sheet)(stored.number, replay)
    app.show(Report(summaries.game_json(stored.number, replay, log), blocks), as_json)


def replay_game(
    ctx: typer.Context,
    game: GameNumber = None,
    plain: Annotated[bool, typer.Option("--plain", help="Print the whole story.")] = False,
    as_json: AsJson = False,
) -> None:
    """Step through a game with each ruling; through a pipe, print the whole story.

    Example: scorekeeper replay 7
    """
    app = ctx.ensure_object(AppContext)
    stored = app.stored_game(game)
    replay = Replay.of(stored.record)
    if terminal.has_screen() and not (plain or as_json):
        from scorekeeper.ui.screen.replay import ReplayScreen  # prompt_toolkit is heavy

        ReplayScreen(stored.number, replay).run()
    else:
        story = summaries.story(stored.number, replay)
        app.show(Report(summaries.game_json(stored.number, replay, log=True), story), as_json)
