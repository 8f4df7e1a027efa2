"""Every command, in the order that --help and the man page give them."""

from typing import Annotated

import typer

from scorekeeper import __version__
from scorekeeper.cli.commands import (
    backup,
    bests,
    check,
    delete,
    doctor,
    export,
    fix,
    history,
    house,
    importing,
    judge,
    odds,
    play,
    players,
    review,
    rules,
    scorebook,
    share,
    show,
    stats,
)
from scorekeeper.ui import terminal

USES = PLAYING, DISPUTES, LOOKING_BACK = ("At the table", "Settling a dispute", "Looking back")

cli = typer.Typer(context_settings={"help_option_names": ["--help", "-h"]})


def _print_version(wanted: bool) -> None:
    if wanted:
        terminal.say([f"scorekeeper {__version__}"])
        raise typer.Exit


@cli.callback(invoke_without_command=True)
def root(
    ctx: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help="Show the version and exit.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Keep score, settle rule disputes and review past games of Buck Dice and Yacht.

    With no command, a terminal gets a menu.
    """
    if ctx.invoked_subcommand is None and terminal.has_screen():
        from scorekeeper.cli.menus.top import menu  # questionary is heavy

        menu(ctx)
    elif ctx.invoked_subcommand is None:
        terminal.say(ctx.get_help().splitlines())


cli.command("play", rich_help_panel=PLAYING)(play.play)
cli.command("today", rich_help_panel=PLAYING)(play.today)
cli.command("resume", rich_help_panel=PLAYING)(play.resume)
cli.command("rematch", rich_help_panel=PLAYING)(play.rematch)
cli.command("fix", rich_help_panel=PLAYING)(fix.fix)
cli.command("edit", rich_help_panel=PLAYING)(fix.edit)

cli.command("judge", rich_help_panel=DISPUTES)(judge.judge)
cli.command("rules", rich_help_panel=DISPUTES)(rules.rules)
cli.command("check", rich_help_panel=DISPUTES)(check.check)
cli.command("odds", rich_help_panel=DISPUTES)(odds.odds)
cli.command("hint", rich_help_panel=DISPUTES)(odds.hint)

house_cli = typer.Typer(
    help="Save or remove named house rules.\n\nExample: scorekeeper house add ours --from yacht --set bonus=50",
    no_args_is_help=True,
)
house_cli.command("add")(house.add)
house_cli.command("remove")(house.remove)
cli.add_typer(house_cli, name="house", rich_help_panel=DISPUTES)

cli.command("history", rich_help_panel=LOOKING_BACK)(history.history)
cli.command("show", rich_help_panel=LOOKING_BACK)(show.show)
cli.command("replay", rich_help_panel=LOOKING_BACK)(show.replay_game)
cli.command("review", rich_help_panel=LOOKING_BACK)(review.review)
cli.command("stats", rich_help_panel=LOOKING_BACK)(stats.stats)
cli.command("bests", rich_help_panel=LOOKING_BACK)(bests.bests)
cli.command("scorebook", rich_help_panel=LOOKING_BACK)(scorebook.scorebook)
cli.command("share", rich_help_panel=LOOKING_BACK)(share.share)
cli.command("backup", rich_help_panel=LOOKING_BACK)(backup.backup)
cli.command("export", rich_help_panel=LOOKING_BACK)(export.export)
cli.command("import", rich_help_panel=LOOKING_BACK)(importing.import_games)
cli.command("delete", rich_help_panel=LOOKING_BACK)(delete.delete)
cli.command("restore", rich_help_panel=LOOKING_BACK)(delete.restore)
cli.command("doctor", rich_help_panel=LOOKING_BACK)(doctor.doctor)

players_cli = typer.Typer()
players_cli.callback(invoke_without_command=True)(players.players)
players_cli.command("rename")(players.rename)
players_cli.command("merge")(players.merge)
cli.add_typer(players_cli, name="players", rich_help_panel=LOOKING_BACK)
