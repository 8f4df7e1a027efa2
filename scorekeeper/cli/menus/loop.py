"""What every menu does: offer, act, and come back."""

from collections.abc import Callable, Mapping

from scorekeeper.core.errors import ScorekeeperError
from scorekeeper.ui import prompts, terminal

Deed = Callable[[], object]
Choices = Mapping[str, Deed | None]  # None leaves the menu


def run_menu(message: str, choices: Callable[[], Choices], about: Mapping[str, str] | None = None) -> None:
    """Until Esc. The choices are asked for each time, since what is done can change them."""
    label = None
    while offered := choices():
        prompts.leave_in_view(len(offered) + len(about or ()) // 2)
        try:
            label = prompts.choose(message, {label: label for label in offered}, about, start=label)
        except prompts.Back:
            return
        deed = offered[label]
        if deed is None:
            return
        attempt(deed)


def attempt(deed: Deed) -> None:
    """Neither a refusal nor Esc closes the menu."""
    try:
        deed()
    except prompts.Back:
        return
    except ScorekeeperError as error:
        terminal.say(str(error).split("\n"))


def in_steps(deed: Deed) -> Deed:
    """For a command that asks several things before it acts."""
    return lambda: prompts.stepwise(deed)
