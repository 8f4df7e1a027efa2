"""Saved house rules."""

from tinydb import where

from scorekeeper.core.errors import InputError, unknown
from scorekeeper.core.options import RuleSet
from scorekeeper.core.spelling import tidy
from scorekeeper.games import rule_sets
from scorekeeper.store.files import database
from scorekeeper.store.files.documents import TableName, now, rules_document, rules_from
from scorekeeper.store.home import Home


def saved(home: Home) -> dict[str, RuleSet]:
    return {
        document["name"]: rules_from(document) for document in database.read(home.houses, TableName.HOUSES).values()
    }


def add(home: Home, rules: RuleSet) -> bool:
    """Save the rule set under its name, and say whether it replaced one."""
    with home.locked(), database.opened(home.houses, TableName.HOUSES) as table:
        replaced = table.remove(where("name").map(tidy) == tidy(rules.name))
        table.insert(rules_document(rules) | {"saved": now()})
    return bool(replaced)


def remove(home: Home, name: str) -> None:
    if tidy(name) not in map(tidy, known := saved(home)):
        if tidy(name) in rule_sets.built_in():
            raise InputError(f"{tidy(name)} is built in; only a house rule can be removed.")
        raise unknown("house rule", name, known)
    with home.locked(), database.opened(home.houses, TableName.HOUSES) as table:
        table.remove(where("name").map(tidy) == tidy(name))
