"""A position that someone asks about, outside any game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorekeeper.core.errors import InputError, UsageError, shown
from scorekeeper.core.options import RuleSet


class Question(NamedTuple):
    """What was typed after `judge`, `odds` or `hint`. Each game reads the flags that it has a use for."""

    words: Sequence[str]
    flags: Mapping[str, str]  # only those that were given, by their names without dashes in front

    def allow(self, rules: RuleSet, *flags: str) -> None:
        for flag in self.flags:
            if flag not in flags:
                raise UsageError(f"--{flag} has no meaning here for {rules.name}.")

    def number(self, flag: str) -> int | None:
        if flag not in self.flags:
            return None
        try:
            return int(self.flags[flag])
        except ValueError:
            raise InputError(f"--{flag} takes a whole number, not {shown(self.flags[flag])}.") from None


class FollowUp(NamedTuple):
    """A further question that is worth putting to a person, and the value that each answer gives a flag."""

    message: str
    flag: str
    answers: Mapping[str, str]


class Needs(NamedTuple):
    """How to ask a person for the parts of a Question that must be given."""

    words: str
    flags: tuple[tuple[str, str], ...] = ()
