"""What a game can be told on the command line: its flags, and the positions that people ask about."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from scorekeeper.core.errors import InputError, shown


class FlagUse(StrEnum):
    """The commands that take a game's flags."""

    JUDGE = "judge"
    ODDS = "odds"
    HINT = "hint"
    PLAY = "play"  # and `rematch`; the flag's number goes in the game's Setup, and is a heading in its record


class Flag(NamedTuple):
    """A command-line flag that a game declares."""

    name: str  # without the dashes in front
    about: str
    uses: tuple[FlagUse, ...]
    form: str | None = None  # how its value is written, unless that is a whole number


class Question(NamedTuple):
    """What was typed after `judge`, `odds` or `hint`. It holds only flags that the game declares."""

    words: Sequence[str]
    flags: Mapping[str, str]  # only those that were given, by their names without dashes in front

    def number(self, flag: str) -> int | None:
        if flag not in self.flags:
            return None
        try:
            return int(self.flags[flag])
        except ValueError:
            raise InputError(f"--{flag} takes a whole number, not {shown(self.flags[flag])}.") from None


class FollowUp(NamedTuple):
    """A further question that is worth putting to a person. Its answer is a flag's value."""

    message: str
    flag: str
    answers: Mapping[str, str] | None = None  # those to choose from, each with its value; None if one is typed
    default: str = ""  # for an empty answer


class Needs(NamedTuple):
    """How to ask a person for the parts of a Question that must be given."""

    words: str
    flags: tuple[tuple[str, str], ...] = ()
