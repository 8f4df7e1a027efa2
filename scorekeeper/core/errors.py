"""Every failure that a person is told about, with the exit code it ends in."""

from collections.abc import Iterable

_LISTED = 20


class ScorekeeperError(Exception):
    exit_code = 1


class InputError(ScorekeeperError):
    """Something typed or read from a file is wrong. Nothing was changed."""


class Conflict(InputError):
    """Another terminal wrote to the game first."""


class UsageError(ScorekeeperError):
    exit_code = 2


class StoreError(ScorekeeperError):
    """The data could not be read or written."""

    exit_code = 3


def shown(text: str, longest: int = 40) -> str:
    """Quote someone's text in a message: short, and with no control character left in it."""
    return repr(text if len(text) <= longest else text[:longest] + "...")


def nearest(word: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:40].casefold(), list(known), n=1, cutoff=0.5)), None)


def unknown(kind: str, word: str, known: Iterable[str], guess: str | None = None) -> InputError:
    """The error for a word that is not in a list: the nearest match if there is one, or else the list."""
    choices = list(dict.fromkeys(known))
    guess = guess or nearest(word, choices)
    if guess:
        return InputError(f"There is no {kind} {shown(word)}; did you mean {guess}?")
    listed = ", ".join(choices[:_LISTED]) + " and others" * bool(choices[_LISTED:])
    advice = f"choose from {listed}" if choices else "there are none yet"
    return InputError(f"There is no {kind} {shown(word)}; {advice}.")
