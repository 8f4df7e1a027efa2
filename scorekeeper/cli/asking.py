"""Asking a person for what the command line left out. questionary is heavy, so it is loaded only to ask."""

from collections.abc import Iterable, Mapping, Sequence

from scorekeeper.core.contract.questions import Needs, Question
from scorekeeper.core.errors import InputError, UsageError
from scorekeeper.core.options import RuleSet
from scorekeeper.reports import summaries
from scorekeeper.store.stored_game import GameSummary
from scorekeeper.ui import terminal


def need_terminal(what: str) -> None:
    if not terminal.has_screen():
        raise UsageError(f"Missing {what}; see --help. It is asked for only on a terminal.")


def ask(what: str, message: str, offers: Sequence[str] = ()) -> str:
    need_terminal(what)
    from scorekeeper.ui import prompts

    def check(text: str) -> None:
        if not text.strip():
            raise InputError("Type an answer, or press Ctrl-C to stop.")

    return prompts.ask(message, check, offers)


def pick_rules(offered: Iterable[RuleSet]) -> str:
    need_terminal("RULES")
    from scorekeeper.ui import prompts

    return prompts.choose("Which game?", {rules.name: rules.name for rules in offered})


def pick_game(candidates: Sequence[GameSummary]) -> str:
    from scorekeeper.ui import prompts

    labels = {
        f"{summaries.title(game.number, game.info)}: {summaries.scores(game.info, game.outcome)}": game.number
        for game in candidates
    }
    return str(prompts.choose("Which game?", labels)) if candidates else "last"


def question(
    words: Sequence[str] | None, flags: Mapping[str, str | int | None], needs: Needs | None = None
) -> Question:
    """What was typed, and whatever else the game needs."""
    given = {flag: str(value) for flag, value in flags.items() if value is not None}
    if needs:
        words = words or [ask("DICE or TOTAL", needs.words)]
        for flag, message in needs.flags:
            if flag not in given:
                given[flag] = ask(f"--{flag}", message)
    return Question(words or (), given)
