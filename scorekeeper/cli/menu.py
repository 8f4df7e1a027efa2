"""The menu that `scorekeeper` alone opens."""

from collections.abc import Callable
from functools import partial

from scorekeeper import games
from scorekeeper.cli import context, disputes, looking_back, playing
from scorekeeper.core.errors import InputError
from scorekeeper.reports import summaries
from scorekeeper.ui import prompts, terminal

_UNFINISHED_SHOWN = 3
Actions = dict[str, Callable[[], None]]


def _games() -> Actions:
    actions: Actions = {}
    for stored in context.store().unfinished()[:_UNFINISHED_SHOWN]:
        about = f"{stored.game.rules.name}, {summaries.scores(stored.game, stored.outcome)}"
        actions[f"Resume game {stored.number}: {about}"] = partial(playing.resume_command, str(stored.number))
    for name in games.GAMES:
        actions[f"Play {games.about(games.BUILT_IN[name]).partition(':')[0]}"] = partial(playing.play_command, name)
    return actions | {"Play by other rules": playing.play_command, "Play today's game": playing.today_command}


_LOOKS: Actions = {
    "Settle a dispute": disputes.judge_command,
    "Read the rules": lambda: disputes.rules_command(context.rule_set(None).name),
    "History": looking_back.history_command,
    "Review a game": looking_back.review_command,
    "Statistics": looking_back.stats_command,
}


def menu() -> None:
    """It comes back after a look at something, and not after a game, whose sheet should stay in view."""
    while action := prompts.choose("What shall we do?", {**_games(), **_LOOKS, "Quit": None}):
        try:
            action()
            if action not in _LOOKS.values():
                return
        except InputError as error:
            terminal.warn([str(error)])
        terminal.say([""])
