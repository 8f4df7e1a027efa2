"""The games and their built-in rule sets. A game is a folder here, named in GAMES."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from scorekeeper.core.errors import InputError, shown, unknown
from scorekeeper.core.options import CORRECTIONS, Option, RuleSet, Value
from scorekeeper.core.spelling import tidy

if TYPE_CHECKING:
    from scorekeeper.core.contract.engine import Engine
    from scorekeeper.core.contract.parts import Coach, Daily, Guide, Referee, Reviewer, Rules
    from scorekeeper.core.contract.score_sheets import ScoreSheets

GAMES = ("buck", "yacht")
SHEET_GAME = "yacht"  # the game that score sheets hold, and that has a game of the day


def _part(game: str, name: str) -> Any:
    return import_module(f"{__name__}.{game}.{name}")


def _rules(game: str) -> "Rules":
    return cast("Rules", _part(game, "rules.variants" if game == SHEET_GAME else "rules"))


def referee(rules: RuleSet) -> "Referee":
    return cast("Referee", _part(rules.game, "referee"))


def guide(rules: RuleSet) -> "Guide":
    return cast("Guide", _part(rules.game, "guide"))


def coach(rules: RuleSet) -> "Coach":
    return cast("Coach", _part(rules.game, "coach"))


def reviewer(rules: RuleSet) -> "Reviewer":
    return cast("Reviewer", _part(rules.game, "review.reviewer" if rules.game == SHEET_GAME else "review"))


def daily() -> "Daily":
    return cast("Daily", _part(SHEET_GAME, "daily"))


@cache
def score_sheets() -> "ScoreSheets":
    return cast("ScoreSheets", _part(SHEET_GAME, "score_sheets"))


@lru_cache(maxsize=64)
def engine(rules: RuleSet) -> "Engine[Any]":
    return cast("Engine[Any]", _part(rules.game, "engine").ENGINE(rules))


BUILT_IN = {rules.name: rules for game in GAMES for rules in _rules(game).RULE_SETS}
DAILY_RULES = BUILT_IN[SHEET_GAME]


def sheet_rule_sets() -> list[RuleSet]:
    """The built-in rule sets whose games a score sheet can hold."""
    return [rules for rules in BUILT_IN.values() if has_score_sheets(rules)]


def has_score_sheets(rules: RuleSet) -> bool:
    return rules.game == SHEET_GAME


def about(rules: RuleSet) -> str:
    return _rules(rules.game).ABOUT[rules.base]


def relatives(rules: RuleSet) -> list[RuleSet]:
    """The other built-in rule sets of the same game."""
    return [other for other in BUILT_IN.values() if other.game == rules.game and other != rules]


def options(rules: RuleSet) -> dict[str, Option]:
    return {option.name: option for option in (*_rules(rules.game).OPTIONS, CORRECTIONS)}


def find(name: str, houses: Mapping[str, RuleSet]) -> RuleSet:
    known = {**BUILT_IN, **houses}
    for candidate, rules in known.items():
        if tidy(candidate) == tidy(name):
            return rules
    raise unknown("rule set", name, known)


def with_values(rules: RuleSet, values: Mapping[str, Value]) -> RuleSet:
    """The rule set with these values, which are taken as already checked."""
    resolved = tuple((name, values.get(name, value)) for name, value in rules.options)
    defaults = BUILT_IN[rules.base].options
    return rules._replace(options=resolved, changes=tuple(pair for pair in resolved if pair not in defaults))


def with_settings(rules: RuleSet, settings: Iterable[str]) -> RuleSet:
    """The rule set as changed by OPTION=VALUE texts."""
    known = options(rules)
    values: dict[str, Value] = {}
    for setting in settings:
        name, equals, text = (piece.strip() for piece in tidy(setting).partition("="))
        name = re.sub("[ _]", "-", name)
        if not equals:
            raise InputError(f"{shown(setting)} is not a setting; write it as OPTION=VALUE.")
        if name not in known:
            raise unknown(f"{rules.base} option", name, known)
        value = known[name].read(text)
        if values.setdefault(name, value) != value:
            raise InputError(f"{name} is set to both {values[name]} and {value}; give it one value.")
    changed = with_values(rules, values)
    _rules(rules.game).check(changed, {*values, *dict(changed.changes)})
    return changed


def checked_house_name(text: str) -> str:
    name = text.strip()
    if not re.fullmatch(r"\w[\w' -]{0,39}", name):
        raise InputError(f"{shown(name)} cannot name a house rule; use up to 40 letters, digits, spaces and dashes.")
    if tidy(name) in BUILT_IN:
        raise InputError(f"{tidy(name)} is a built-in rule set; give the house rule a name of its own.")
    return name
