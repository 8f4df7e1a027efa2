"""At the table."""

from typing import Annotated

import typer

from scorekeeper import games
from scorekeeper.cli import context
from scorekeeper.cli.parameters import AsJson, GameNumber, Rules, Settings, complete_player
from scorekeeper.core.errors import InputError
from scorekeeper.core.names import checked_name, checked_names
from scorekeeper.core.report import Report
from scorekeeper.ui import terminal

Plain = Annotated[bool, typer.Option("--plain", help="Line mode: an entry a line, and plain sentences back.")]
PlayJson = Annotated[bool, typer.Option("--json", help="Line mode on standard error, then the game as JSON.")]
Point = Annotated[int | None, typer.Option(metavar="N", help="The point, for a table that skips the roll-off.")]
First = Annotated[str | None, typer.Option(metavar="NAME", help="Who starts.", autocompletion=complete_player)]


def play_command(
    rules: Rules = None,
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="NAME...", help="The players, in seat order.", autocompletion=complete_player),
    ] = None,
    virtual: Annotated[bool, typer.Option("--virtual", help="Roll virtual dice instead of typing real ones.")] = False,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Make the virtual throws repeatable.")] = None,
    point: Point = None,
    first: First = None,
    date: Annotated[str | None, typer.Option(metavar="D", help="The game's date, if not today.")] = None,
    settings: Settings = None,
    plain: Plain = False,
    as_json: PlayJson = False,
) -> None:
    """Start a game, with real dice unless --virtual.

    Example: scorekeeper play buck Ada Ben
    """
    from scorekeeper.cli import seating
    from scorekeeper.formats.record.headings import checked_token
    from scorekeeper.live import LiveGame
    from scorekeeper.play.record import GameRecord

    rule_set, day = context.rule_set(rules, settings), context.day(date)
    players = checked_names(names) if names else seating.ask_players(games.engine(rule_set).fewest_players)
    if not names and not virtual:
        virtual = seating.ask_virtual()
    seed_text = None if seed is None else checked_token(str(seed), "a seed")
    game = GameRecord(rule_set, players, "", seating.setup(players, point, first), day, virtual, seed_text)
    seating.sit(LiveGame.new(context.store(), context.cache(), game), plain, as_json)


def today_command(
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", help="The player.", autocompletion=complete_player)
    ] = None,
    date: Annotated[str | None, typer.Option(metavar="D", help="An earlier day's dice, as practice.")] = None,
    plain: Plain = False,
    as_json: PlayJson = False,
) -> None:
    """Play today's Yacht: the same dice for everybody.

    A player's first finished game of the day counts, and later ones are practice.

    Example: scorekeeper today Ada
    """
    from scorekeeper.cli import seating
    from scorekeeper.live import LiveGame

    player = seating.ask_players(1, 1)[0] if name is None else checked_name(name)
    seating.sit(LiveGame.of_the_day(context.store(), context.cache(), player, context.day(date)), plain, as_json)


def resume_command(game: GameNumber = None, plain: Plain = False, as_json: PlayJson = False) -> None:
    """Go on with an unfinished game.

    Example: scorekeeper resume 7
    """
    from scorekeeper.cli import seating
    from scorekeeper.live import LiveGame
    from scorekeeper.play.record import FINISHED

    store = context.store()
    if game is None:
        unfinished = store.unfinished()
        if not unfinished:
            store.check_whole("whether a game is unfinished")
            raise InputError("No game is unfinished; `scorekeeper play` starts one.")
        asking = len(unfinished) > 1 and terminal.has_screen() and not (plain or as_json)
        game = context.pick_game(unfinished) if asking else str(unfinished[0].number)
    table = LiveGame.resume(store, context.cache(), store.load(game))
    if table.over:
        fixing = ", and `fix` corrects a turn" * (table.match.status == FINISHED)
        raise InputError(f"Game {table.number} is {table.match.status}; `rematch` plays again{fixing}.")
    seating.sit(table, plain, as_json)


def rematch_command(
    game: GameNumber = None, point: Point = None, first: First = None, plain: Plain = False, as_json: PlayJson = False
) -> None:
    """Play again with the same players and rules, and carry on the tally.

    Example: scorekeeper rematch
    """
    from scorekeeper.cli import seating
    from scorekeeper.live import LiveGame

    stored = context.game(game or "last")
    table = LiveGame.resume(context.store(), context.cache(), stored)
    seating.sit(table.rematch(seating.setup(stored.game.players, point, first)), plain, as_json)


def fix_command(
    game: GameNumber = None,
    turn: Annotated[int | None, typer.Argument(metavar="TURN", help="As numbered by show --log.")] = None,
    entries: Annotated[list[str] | None, typer.Argument(metavar="ENTRIES", help="What the turn should be.")] = None,
    as_json: AsJson = False,
) -> None:
    """Replace one turn, also in a finished game, and rescore what follows.

    Example: scorekeeper fix 7 12 "33355 full-house"
    """
    from scorekeeper.live import LiveGame
    from scorekeeper.reports import summaries

    stored = context.game(game)
    table = LiveGame.resume(context.store(), context.cache(), stored)
    if turn is None and terminal.has_screen():
        context.show(Report({}, summaries.log(stored.number, table.match)), as_json=False)
    number = context.ask("TURN", "Which turn?") if turn is None else turn
    text = " ".join(entries) if entries else context.ask("ENTRIES", "What should it be?")
    reply = table.enter(f"fix {number} {text}")
    blocks = [*reply.blocks, *summaries.sheet(stored.number, table.match)]
    context.show(Report(summaries.game_json(stored.number, table.match), blocks), as_json)
