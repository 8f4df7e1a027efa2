"""Buck Dice has no choices, so it has no hints."""

from scorekeeper.core.contract.parts import Question, TableCache
from scorekeeper.core.errors import InputError
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Report

_NO_CHOICES = "Buck Dice has no choices"


def hint(rules: RuleSet, question: Question, tables: TableCache) -> Report:
    raise InputError(f"{_NO_CHOICES}, so there is nothing to hint; `odds` gives each player's chances.")


def can_advise(state: object) -> bool:
    return False


def advise(rules: RuleSet, state: object, tables: TableCache) -> str:
    return f"{_NO_CHOICES}: just throw."
