"""Looking back: games, and what they add up to."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from scorekeeper import games
from scorekeeper.cli import context
from scorekeeper.cli.parameters import AsJson, GameNumber, Settings, complete_player, complete_rules
from scorekeeper.core.errors import InputError, UsageError
from scorekeeper.core.names import name_key
from scorekeeper.core.report import Heading, Report
from scorekeeper.play.record import FINISHED, KINDS
from scorekeeper.ui import terminal

if TYPE_CHECKING:
    from scorekeeper.store.queries import GameFilter

Kind = StrEnum("Kind", KINDS)  # type: ignore[misc]
Player = Annotated[
    str | None, typer.Option(metavar="NAME", help="Only games this player sat in.", autocompletion=complete_player)
]
OnlyRules = Annotated[
    str | None, typer.Option("--rules", metavar="RULES", help="Only these rules.", autocompletion=complete_rules)
]
Since = Annotated[str | None, typer.Option(metavar="D", help="Only from this date on.")]
Until = Annotated[str | None, typer.Option(metavar="D", help="Only up to this date.")]
Kinds = Annotated[list[Kind] | None, typer.Option("--kind", help="Only this kind of game; repeatable.")]


def _filter(
    player: str | None,
    rules: str | None,
    settings: list[str] | None,
    since: str | None,
    until: str | None,
    kinds: list[Kind] | None,
) -> "GameFilter":
    from scorekeeper.store.queries import GameFilter

    store = context.store()
    context.check_settings(rules, settings)
    players = () if player is None else (store.roster.find(player),)
    exact = context.rule_set(rules, settings) if settings else None
    wanted = GameFilter(players, rules, exact, context.day(since), context.day(until), tuple(map(str, kinds or ())))
    if wanted.since and wanted.until and wanted.since > wanted.until:
        raise InputError(f"--since {wanted.since} comes after --until {wanted.until}; swap them.")
    if rules is not None:
        try:
            context.rule_set(rules)
        except InputError:
            if not next(store.newest(GameFilter(rules=rules, deleted=None)), None):  # a house rule since removed
                raise
    return wanted


def history_command(
    player: Player = None,
    rules: OnlyRules = None,
    settings: Settings = None,
    since: Since = None,
    until: Until = None,
    kinds: Kinds = None,
    limit: Annotated[int, typer.Option(metavar="N", min=0, help="How many; 0 is all.")] = 20,
    deleted: Annotated[bool, typer.Option("--deleted", help="List the deleted games instead.")] = False,
    as_json: AsJson = False,
) -> None:
    """List games, newest first.

    Example: scorekeeper history --player Ada --since 2026-01-01
    """
    from itertools import islice

    from scorekeeper.reports import summaries

    wanted = _filter(player, rules, settings, since, until, kinds)._replace(deleted=deleted)
    found = list(islice(context.store().newest(wanted), min(limit, 2**31) or None))
    context.show(context.with_gaps(summaries.history(found)), as_json, paged=True)


def show_command(
    game: GameNumber = None,
    log: Annotated[bool, typer.Option("--log", help="The numbered turns and any corrections.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show a game's sheet, or its numbered turns.

    Example: scorekeeper show last --log
    """
    from scorekeeper.play.replay import Replay
    from scorekeeper.reports import summaries

    stored = context.game(game)
    match = Replay.of(stored.game)
    blocks = (summaries.log if log else summaries.sheet)(stored.number, match)
    context.show(Report(summaries.game_json(stored.number, match, log), blocks), as_json)


def replay_command(
    game: GameNumber = None,
    plain: Annotated[bool, typer.Option("--plain", help="Print the whole story.")] = False,
    as_json: AsJson = False,
) -> None:
    """Step through a game with each ruling; through a pipe, print the whole story.

    Example: scorekeeper replay 7
    """
    from scorekeeper.play.replay import Replay
    from scorekeeper.reports import summaries

    stored = context.game(game)
    match = Replay.of(stored.game)
    if terminal.has_screen() and not (plain or as_json):
        from scorekeeper.ui.screen.replay import ReplayScreen

        ReplayScreen(stored.number, match).run()
    else:
        story = summaries.story(stored.number, match)
        context.show(Report(summaries.game_json(stored.number, match, log=True), story), as_json)


def review_command(game: GameNumber = None, as_json: AsJson = False) -> None:
    """Tell luck from choices in a finished game.

    Example: scorekeeper review last
    """
    from scorekeeper.play.replay import Replay
    from scorekeeper.reports import ending, summaries

    stored = context.game(game)
    match, rules, cache = Replay.of(stored.game), stored.game.rules, context.cache()
    if match.status != FINISHED:
        raise InputError(f"Game {stored.number} is not finished, and only a finished game can be reviewed.")
    review = games.reviewer(rules).review(rules, match.steps, cache)
    blocks = [Heading(summaries.title(stored.number, stored.game)), *review.blocks]
    data = {"id": stored.number, "players": review.players}
    if stored.game.counts is not None:
        data["perfect"] = perfect = games.daily().perfect_total(rules, match.draw, cache)
        blocks.append(ending.perfect_line(perfect))
    context.show(Report(data, blocks), as_json)


def stats_command(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME [NAME]]", help="One player, or two.", autocompletion=complete_player),
    ] = None,
    player: Player = None,
    rules: OnlyRules = None,
    settings: Settings = None,
    since: Since = None,
    until: Until = None,
    kinds: Kinds = None,
    as_json: AsJson = False,
) -> None:
    """Statistics for everyone, one player, or two head to head.

    Example: scorekeeper stats Ada Ben --rules yacht
    """
    from scorekeeper.reports import stats

    store = context.store()
    if len(names or ()) > 2:
        raise UsageError("stats takes at most two names.")
    chosen = [store.roster.find(name) for name in names or ()]
    wanted = _filter(player, rules, settings, since, until, kinds)
    if len(chosen) == 2:
        if chosen[0] == chosen[1]:
            raise InputError(f"{chosen[0]} is named twice; name two different players.")
        report = stats.head_to_head(store.totals(wanted._replace(players=(*wanted.players, *chosen))), *chosen)
    elif chosen:
        from datetime import date

        from scorekeeper.reports.player_stats import profile

        rows = [row for row in store.totals(wanted) if name_key(row.name) == name_key(chosen[0])]
        report = profile(rows, store, context.cache(), date.today())
    else:
        report = stats.everyone(store.totals(wanted))
    context.show(context.with_gaps(report), as_json)
