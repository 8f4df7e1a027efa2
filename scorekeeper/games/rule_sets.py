"""Finding a rule set by its name, and changing its options."""

import re
from collections.abc import Container, Iterable, Mapping
from functools import cache, lru_cache
from itertools import chain, count

from scorekeeper import games
from scorekeeper.core import limits
from scorekeeper.core.contract.definition import BuiltInRules
from scorekeeper.core.errors import InputError, shown, unknown
from scorekeeper.core.label_keys import label_key
from scorekeeper.core.names import is_blank, is_control
from scorekeeper.core.options import CORRECTIONS, Option, RuleSet, Value
from scorekeeper.core.spelling import tidy

_BASE, _NAME = "rules", "house"  # as in a record, and the name of no option


class UnknownRules(InputError):
    """No rule set has that name."""


def built_in() -> dict[str, RuleSet]:
    return {offered.rules.name: offered.rules for game in games.GAMES for offered in game.built_in}


@lru_cache(maxsize=1024)
def titled(key: str) -> RuleSet | None:
    """The built-in rule set that is sold or known under this title, given as a label key."""
    offered = (offered for game in games.GAMES for offered in game.built_in)
    return next((each.rules for each in offered if key in (label_key(each.rules.name), *each.other_names)), None)


@cache
def known_games() -> dict[str, RuleSet]:
    """House rules that need no setting up, by title."""
    return {
        title: with_values(game.built_in[0].rules, values)._replace(name=title)
        for game in games.GAMES
        for title, values in game.known_games.items()
    }


def known_game(title: str) -> RuleSet | None:
    """However its title is punctuated."""
    key = label_key(title.replace("&", "and"))
    return next((rules for rules in known_games().values() if label_key(rules.name) == key), None)


def in_brief(rules: RuleSet) -> str:
    """A pad's rules in words, or nothing for a game that has too many."""
    describe = games.definition(rules).in_brief
    return describe(rules) if describe else ""


def base_of(rules: RuleSet) -> BuiltInRules:
    """The built-in rule set that this one starts from."""
    return next(offered for offered in games.definition(rules).built_in if offered.rules.name == rules.base)


def no_hints(rules: RuleSet) -> str:
    """What a game without a coach says."""
    title = base_of(rules).title
    if not games.definition(rules).has_dice:
        return f"There are no hints for {title}."
    return f"{title} has no choices, so there is nothing to hint: just throw."


def relatives(rules: RuleSet) -> list[RuleSet]:
    """The other built-in rule sets of the same game."""
    return [other for other in built_in().values() if other.game == rules.game and other != rules]


def options(rules: RuleSet) -> dict[str, Option]:
    return {option.name: option for option in (*games.definition(rules).options, CORRECTIONS)}


def find(name: str, houses: Mapping[str, RuleSet]) -> RuleSet:
    known = {tidy(candidate): rules for candidate, rules in (*houses.items(), *built_in().items())}
    if rules := known.get(tidy(name)) or titled(label_key(name)):
        return rules
    if rules := known_game(name):
        return next((house for house in houses.values() if known_game(house.name) == rules), rules)
    raise UnknownRules(str(unknown("rule set", name, [*built_in(), *houses, *known_games()])))


def name_beside(name: str, taken: Container[str] = ()) -> str:
    """What a house rule is called today if it was saved before a built-in rule set took its name."""
    names = chain([f"{tidy(name)}-house"], (f"{tidy(name)}-house-{number}" for number in count(2)))
    return next(free for free in names if free not in taken) if tidy(name) in built_in() else name


def with_values(rules: RuleSet, values: Mapping[str, Value]) -> RuleSet:
    """The rule set with these values, which are taken as already checked."""
    resolved = tuple((name, values.get(name, value)) for name, value in rules.options)
    defaults = base_of(rules).rules.options
    return rules._replace(options=resolved, changes=tuple(pair for pair in resolved if pair not in defaults))


def settings_in(text: str) -> list[str]:
    """The OPTION=VALUE pieces of a line. A value may itself hold commas."""
    pieces = re.split(r"(?<![,; ])[,; ]++(?=[A-Za-z_-]++ ?=)", " ".join(text.split()))
    return [piece for piece in pieces if piece]


def read_settings(rules: RuleSet, settings: Iterable[str]) -> dict[str, Value]:
    """The values in OPTION=VALUE texts."""
    known = options(rules)
    values: dict[str, Value] = {}
    for setting in settings:
        name, equals, text = setting.replace("＝", "=").partition("=")
        name = re.sub("[ _]", "-", tidy(name))
        if not equals:
            raise InputError(f"{shown(setting)} is not a setting; write it as OPTION=VALUE.")
        if name not in known:
            raise unknown(f"{rules.base} option", name, known)
        value = known[name].read(text)
        if values.setdefault(name, value) != value:
            raise InputError(f"{name} is set to both {values[name]} and {value}; give it one value.")
    return values


def with_settings(rules: RuleSet, settings: Iterable[str]) -> RuleSet:
    """The rule set as changed by OPTION=VALUE texts."""
    values = read_settings(rules, settings)
    changed = with_values(rules, values)
    if check := games.definition(rules).check_options:
        check(changed, {*values, *dict(changed.changes)})
    return changed


def change_between(was: RuleSet, now: RuleSet) -> tuple[str, ...]:
    """What `after_change` needs to turn one rule set into another of the same game."""
    names = [f"{_BASE}={now.base}", f"{_NAME}={now.name}"] if (was.base, was.name) != (now.base, now.name) else []
    return (*names, *now.settings_from(was))


def after_change(rules: RuleSet, change: Iterable[str]) -> RuleSet:
    values = dict(setting.partition("=")[::2] for setting in change)
    base, name = values.pop(_BASE, rules.base), values.pop(_NAME, rules.name)
    if base not in built_in() or built_in()[base].game != rules.game:
        raise InputError(f"{shown(base)} is not a rule set of this game.")
    rules = rules._replace(base=base, name=name if name == base else checked_house_name(name))
    return with_values(rules, read_settings(rules, map("=".join, values.items())))


def checked_house_name(text: str) -> str:
    name = text.strip()
    if is_blank(name) or len(name) > limits.TITLE_LENGTH or any(map(is_control, name)):
        advice = f"use 1 to {limits.TITLE_LENGTH} printable characters"
        raise InputError(f"{shown(name)} cannot name a game or a house rule; {advice}.")
    if tidy(name) in built_in():
        raise InputError(f"{tidy(name)} is a built-in rule set; give the house rule a name of its own.")
    return name
