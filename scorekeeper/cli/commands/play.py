"""The commands that sit down to a game: `play`, `today`, `resume` and `rematch`."""

from typing import Annotated

import typer

from scorekeeper.cli import seating
from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.asking import ask_players, pick_game
from scorekeeper.cli.named_games import rules_to_play
from scorekeeper.cli.parameters import (
    GameNumber,
    Rules,
    Settings,
    complete_player,
    complete_team,
    day,
    given_flags,
    with_game_flags,
)
from scorekeeper.core.contract.computer import Level
from scorekeeper.core.contract.questions import FlagUse
from scorekeeper.core.errors import InputError
from scorekeeper.core.names import checked_name, checked_names
from scorekeeper.core.seats import read_team
from scorekeeper.formats.record.headings import checked_token
from scorekeeper.live.game import LiveGame
from scorekeeper.play.computer import named_computers
from scorekeeper.play.corrections import fix_to_undo
from scorekeeper.play.notes import checked_note, checked_tags
from scorekeeper.play.outcome import Status
from scorekeeper.play.record import GameInfo
from scorekeeper.play.rematch import computers_of, players_after, seating_of
from scorekeeper.store.store import cannot_tell
from scorekeeper.ui import terminal

Plain = Annotated[bool, typer.Option("--plain", help="Line mode: an entry a line, and plain sentences back.")]
PlayJson = Annotated[bool, typer.Option("--json", help="Line mode on standard error, then the game as JSON.")]
Computers = Annotated[
    list[Level] | None,
    typer.Option("--computer", case_sensitive=False, help="Seat the computer, at this level; once for each seat."),
]
ThrowForComputer = Annotated[
    bool, typer.Option("--throw-for-computer", help="Someone throws real dice for the computer.")
]
Teams = Annotated[
    list[str] | None,
    typer.Option(
        "--team", metavar="NAME,NAME", help="People who share a seat; once for each team.", autocompletion=complete_team
    ),
]
First = Annotated[str | None, typer.Option(metavar="NAME", help="Who starts.", autocompletion=complete_player)]


@with_game_flags(FlagUse.PLAY)
def play(
    ctx: typer.Context,
    rules: Rules = None,
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="NAME...", help="The players, in seat order.", autocompletion=complete_player),
    ] = None,
    teams: Teams = None,
    virtual: Annotated[bool, typer.Option("--virtual", help="Roll virtual dice instead of typing real ones.")] = False,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Make the virtual throws repeatable.")] = None,
    first: First = None,
    date: Annotated[str | None, typer.Option(metavar="D", help="The game's date, if not today.")] = None,
    note: Annotated[str | None, typer.Option(metavar="TEXT", help="A note to keep with the game.")] = None,
    tags: Annotated[
        list[str] | None,
        typer.Option("--tag", metavar="TAG", help="A season or a club, which rematches keep; repeatable."),
    ] = None,
    settings: Settings = None,
    levels: Computers = None,
    throw_for_computer: ThrowForComputer = False,
    plain: Plain = False,
    as_json: PlayJson = False,
    **flags: int | None,
) -> None:
    """Start a game, with real dice unless --virtual.

    Example: scorekeeper play buck Ada Ben

    Example: scorekeeper play farkle Ada --computer medium

    Example: scorekeeper play yacht --team Dad,Mia --team Mum,Leo
    """
    app = ctx.ensure_object(AppContext)
    played_on = day(date)
    people = checked_names([*(names or ()), *map(read_team, teams or ())])
    rules = None if rules is None else rules_to_play(app, rules)
    if people or (rules is not None and levels):
        rule_set = app.rule_set(rules, settings)
    else:
        rule_set, people, levels, virtual = seating.ask_for_game(app, rules, settings, virtual, levels or ())
    computers = named_computers(levels or (), people)
    seed_text = None if seed is None else checked_token(str(seed), "a seed")
    players, setup, seats = seating_of([*people, *computers], first, given_flags(flags), computers)
    info = GameInfo(rule_set, players, setup=setup, date=played_on, virtual=virtual, seed=seed_text)
    info = info._replace(note=checked_note(note or ""), tags=checked_tags(tags or ()))
    info = info._replace(computers=seats, throws_for_computer=throw_for_computer)
    seating.sit(app, LiveGame.new(app.store, app.cache, info), plain, as_json)


def today(
    ctx: typer.Context,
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
    app = ctx.ensure_object(AppContext)
    player = ask_players(app.store, 1, 1)[0] if name is None else checked_name(name)
    seating.sit(app, LiveGame.of_the_day(app.store, app.cache, player, day(date)), plain, as_json)


def resume(ctx: typer.Context, game: GameNumber = None, plain: Plain = False, as_json: PlayJson = False) -> None:
    """Go on with an unfinished game, or open one that was just fixed, to undo that.

    Example: scorekeeper resume 7
    """
    app = ctx.ensure_object(AppContext)
    store = app.store
    if game is None:
        unfinished = store.unfinished()
        if not unfinished:
            if unusable := app.left_out():
                raise cannot_tell("whether a game is unfinished", unusable[0])
            raise InputError("No game is unfinished; `scorekeeper play` starts one.")
        asking = len(unfinished) > 1 and terminal.has_screen() and not (plain or as_json)
        game = pick_game(unfinished) if asking else str(unfinished[0].number)
    live = LiveGame.resume(store, app.cache, store.load(game))
    was_over, opened = live.over, live.replay
    if not was_over or fix_to_undo(opened):
        seating.sit(app, live, plain, as_json)
        # A finished game opens only for undo. A script that left it as it was has resumed nothing.
        if not was_over or terminal.has_person() or live.replay is not opened:
            return
    fixing = ", and `fix` corrects a turn" if opened.status is Status.FINISHED else ""
    raise InputError(f"Game {live.number} is {opened.status}; `rematch` plays again{fixing}.")


@with_game_flags(FlagUse.PLAY)
def rematch(
    ctx: typer.Context,
    game: GameNumber = None,
    first: First = None,
    added: Annotated[
        list[str] | None,
        typer.Option("--add", metavar="NAME", help="Seat someone new; repeatable.", autocompletion=complete_player),
    ] = None,
    dropped: Annotated[
        list[str] | None,
        typer.Option("--drop", metavar="NAME", help="Sit someone out; repeatable.", autocompletion=complete_player),
    ] = None,
    teams: Teams = None,
    levels: Computers = None,
    throw_for_computer: ThrowForComputer = False,
    plain: Plain = False,
    as_json: PlayJson = False,
    **flags: int | None,
) -> None:
    """Play again under the same rules, and carry on the tally.

    The computer keeps its seats, unless --computer gives it others. Teams stay as they were, less anyone who is
    dropped or is in a new --team.

    Example: scorekeeper rematch --add Ollie
    """
    app = ctx.ensure_object(AppContext)
    stored = app.stored_game(game or "last")
    live = LiveGame.resume(app.store, app.cache, stored)
    # On the screen, someone who left is not seated again unasked, unless there would be no game without them.
    stayed = len(stored.info.players) - len(stored.outcome.left) + len(added or ())
    with_leavers = not seating.uses_screen(plain, as_json) or stayed < live.replay.game.fewest_players
    computers = computers_of(stored.info)
    new_teams = [read_team(team) for team in teams or ()]
    players = players_after(live.replay, added or (), dropped or (), new_teams, with_leavers, len(levels or ()))
    if levels:
        people = [name for name in players if name not in computers]
        computers = named_computers(levels, people)
        players = [*people, *computers]
    again = live.rematch(seating_of(players, first, given_flags(flags), computers))
    if throw_for_computer:
        again = LiveGame.new(app.store, app.cache, again.info._replace(throws_for_computer=True))
    seating.sit(app, again, plain, as_json)
