"""Changing an option in mid-game, and finding the option that would allow a refused entry."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from scorekeeper import games
from scorekeeper.core.errors import InputError
from scorekeeper.core.options import CORRECTIONS, RuleSet, Value
from scorekeeper.core.rulings import IllegalEntry, TableRule
from scorekeeper.games import rule_sets
from scorekeeper.play import corrections
from scorekeeper.play.record import FixWord, GameInfo
from scorekeeper.play.replay import Replay
from scorekeeper.play.rewriting import LaterTurnRefused, LaterTurns, Rewrite

_NUMBERS_TRIED = 3  # of those in a refused line


def can_change(info: GameInfo) -> bool:
    return not info.daily and info.rules.word(CORRECTIONS.name) == "on"


def set_options(replay: Replay, settings: Iterable[str]) -> None:
    """Score the whole game again under these OPTION=VALUE settings."""
    set_rules(replay, rule_sets.with_settings(replay.info.rules, settings))


def set_rules(replay: Replay, rules: RuleSet) -> None:
    """Score the whole game again under another rule set of the same game."""
    before = replay.copy()
    if rules == before.info.rules:
        return
    if rules.game != before.info.rules.game:
        was, other = (rule_sets.base_of(each).title for each in (before.info.rules, rules))
        raise InputError(f"This game was entered as {was}, and its turns mean nothing as {other}; enter it again.")
    if not can_change(replay.info):
        which = "Today's game" if replay.info.daily else "A game with corrections=off"
        raise replay.engine.book.refusal(TableRule.CORRECTIONS, f"{which} keeps the rules that it started with.")
    note = corrections.change_of_rules(before.info.rules, rules)
    try:
        Rewrite(replay, LaterTurns.UNCHANGED).under_rules(rules)
    except LaterTurnRefused as refused:
        raise InputError(f"{note.now} would hold from the first turn. {refused.why} Nothing was changed.") from refused
    corrections.note_fix(replay, before, 0, FixWord.SET, [note])


def way_to_allow(refusal: InputError, replay: Replay, attempt: Callable[[Replay], None], text: str) -> list[str]:
    """A sentence with a setting under which `attempt` would have taken the refused line, if one is found."""
    for option, value in _settings_to_try(refusal, replay, text):
        with suppress(InputError):
            trial = replay.copy()
            rules = rule_sets.with_settings(replay.info.rules, [setting := f"{option}={value}"])
            trial.info, trial.engine = trial.info._replace(rules=rules), games.engine(rules)
            attempt(trial)
            if can_change(replay.info):
                return [f"If the table agrees, set {setting} allows it."]
            return [f"A game that starts with --set {setting} allows it."]
    return []


def _settings_to_try(refusal: InputError, replay: Replay, text: str) -> list[tuple[str, Value]]:
    """The options of the rule that was cited come first, then any that take a word, or that this table changed."""
    rules, options = replay.info.rules, rule_sets.options(replay.info.rules)
    cited = replay.engine.book.rules[refusal.ruling.key].options if isinstance(refusal, IllegalEntry) else ()
    settings = [(name, value) for name in cited if name in options for value in _likely_values(rules, name, text)]
    settings += [(name, word) for name, option in options.items() for word in option.words]
    settings += [setting for setting in rule_sets.base_of(rules).rules.options if setting not in rules.options]
    return [setting for setting in dict.fromkeys(settings) if setting not in rules.options]


def _likely_values(rules: RuleSet, name: str, text: str) -> Iterator[Value]:
    """What related rule sets have, then the numbers in the line, one step more than now, and the least."""
    option, value = rule_sets.options(rules)[name], dict(rules.options)[name]
    yield from (dict(relative.options)[name] for relative in rule_sets.relatives(rules))
    yield from option.words
    if option.numbers and isinstance(value, int):
        typed = map(int, re.findall(r"\b[0-9]{1,9}\b", text)[-_NUMBERS_TRIED:])
        yield from (
            number for number in (*typed, value + option.numbers.step, option.numbers[0]) if number in option.numbers
        )
