"""Menus and questions. Only for a terminal: from a pipe, questionary returns wrong answers."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import questionary
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.key_binding import KeyBindings, merge_key_bindings

from scorekeeper.core.english import ordinal
from scorekeeper.core.errors import InputError
from scorekeeper.core.names import checked_names
from scorekeeper.ui import terminal

T = TypeVar("T")
_OFFERED = 12  # players on record in the menu; the rest are completed as they are typed


def _answer(question: questionary.Question) -> Any:
    # Text questions end on Ctrl-D by themselves; menus and confirmations would ignore it.
    application, eof = question.application, KeyBindings()
    eof.add("c-d", eager=True)(lambda event: event.app.exit(exception=EOFError))
    application.key_bindings = merge_key_bindings([application.key_bindings or KeyBindings(), eof])
    try:
        return question.unsafe_ask()
    except EOFError:
        raise SystemExit(0) from None


def choose(message: str, choices: Mapping[str, T]) -> T:
    pointer = "»" if terminal.is_unicode() else ">"
    return choices[_answer(questionary.select(message, list(choices), pointer=pointer))]


def confirm(message: str) -> bool:
    return bool(_answer(questionary.confirm(message, default=False)))


def ask(message: str, check: Callable[[str], object] = lambda text: None, offers: Sequence[str] = ()) -> str:
    """Asks until `check` raises no InputError."""

    def validate(text: str) -> bool | str:
        try:
            check(text)
        except InputError as error:
            return str(error)
        return True

    # Not questionary.autocomplete, which reads a name as HTML.
    completer = WordCompleter(list(offers), ignore_case=True, sentence=True) if offers else None
    question = questionary.text(message, validate=validate, completer=completer, validate_while_typing=False)
    return str(_answer(question)).strip()


def players(known: Sequence[str], fewest: int, most: int) -> tuple[str, ...]:
    """In seat order: picked from those on record, or typed."""
    names: list[str] = []
    while len(names) < most:
        message, enough = f"{ordinal(len(names) + 1)} player:" if most > 1 else "Who is playing?", len(names) >= fewest
        offers = [name for name in known if name not in names]
        choice: str | bool = True
        if offers:
            options: dict[str, str | bool] = {f"{name} ": name for name in offers[:_OFFERED]}
            done = {"(that is everyone)": False} if enough else {}
            choice = choose(message, {**done, **options, "(someone else)": True})
        if choice is True:

            def check(text: str, enough: bool = enough) -> None:
                if text.strip() or not enough:
                    checked_names([*names, text])

            choice = ask(message + (" (or Enter to start)" if enough else ""), check, offers[_OFFERED:])
        if not choice:
            break
        names.append(str(choice))
    return tuple(names)
