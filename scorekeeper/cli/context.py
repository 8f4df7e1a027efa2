"""What commands share: the store, rule sets by name, asking for what is missing, and printing a report."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from scorekeeper import games
from scorekeeper.core.english import count
from scorekeeper.core.errors import InputError, UsageError
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Report
from scorekeeper.core.spelling import tidy
from scorekeeper.ui import terminal

if TYPE_CHECKING:
    from scorekeeper.store.cache import Cache
    from scorekeeper.store.documents import StoredGame
    from scorekeeper.store.store import Store

_opened: list["Store"] = []


def reset() -> None:
    _opened.clear()


def store() -> "Store":
    if not _opened:
        from scorekeeper.store.folders import data_folder
        from scorekeeper.store.home import Home
        from scorekeeper.store.store import Store

        _opened.append(Store(Home(data_folder())))
    return _opened[0]


def warnings() -> list[str]:
    """A line for each file that this command had to do without."""
    return [f"Warning: {why}" for opened in _opened for why in opened.home.unread.values()]


def cache() -> "Cache":
    from scorekeeper.store.cache import Cache
    from scorekeeper.store.folders import cache_folder

    return Cache(cache_folder(), terminal.progress)


def houses(required: bool = True) -> dict[str, RuleSet]:
    """Unless they are `required`, a damaged file of house rules is only warned of."""
    from scorekeeper.store import house_rules

    home = store().home
    return house_rules.saved(home) if required or home.read_or_note(home.houses, house_rules.TABLE) else {}


def need_terminal(what: str) -> None:
    if not terminal.has_screen():
        raise UsageError(f"Missing {what}; see --help. It is asked for only on a terminal.")


def ask(what: str, message: str, offers: Sequence[str] = ()) -> str:
    need_terminal(what)
    from scorekeeper.ui import prompts

    def check(text: str) -> None:
        if not text.strip():
            raise InputError("Type an answer, or press Ctrl-C to stop.")

    return prompts.ask(message, check, offers)


def rule_set(name: str | None, settings: Sequence[str] | None = None) -> RuleSet:
    if name is None:
        need_terminal("RULES")
        from scorekeeper.ui import prompts

        name = prompts.choose("Which game?", {known: known for known in (*games.BUILT_IN, *houses(required=False))})
    rules = games.find(name, {} if tidy(name) in games.BUILT_IN else houses())
    return games.with_settings(rules, settings) if settings else rules


def check_settings(rules: str | None, settings: Sequence[str] | None) -> None:
    if settings and rules is None:
        raise UsageError("--set changes the rules that --rules names; give that too.")


def pick_game(candidates: Sequence["StoredGame"]) -> str:
    from scorekeeper.reports import summaries
    from scorekeeper.ui import prompts

    labels = {f"{summaries.title(s.number, s.game)}: {summaries.scores(s.game, s.outcome)}": s for s in candidates}
    return str(prompts.choose("Which game?", labels).number) if candidates else "last"


def game(reference: str | None, deleted: bool = False) -> "StoredGame":
    if reference is None:
        need_terminal("GAME")
        from itertools import islice

        from scorekeeper.store.queries import GameFilter

        reference = pick_game(list(islice(store().newest(GameFilter(deleted=deleted)), 20)))
    return store().load(reference, deleted)


def day(text: str | None) -> str | None:
    if text is None:
        return None
    from datetime import date, timedelta

    from scorekeeper.formats.dates import read_date

    ago = {"today": 0, "yesterday": 1}.get(tidy(text))
    if ago is not None:
        return (date.today() - timedelta(ago)).isoformat()
    return read_date(text, None, "write it with the year first")


def with_gaps(report: Report) -> Report:
    """A total that leaves games out says so."""
    missing = store().home.missing_games
    if not missing:
        return report
    data = report.data | {"left_out": missing} if isinstance(report.data, dict) else report.data
    return Report(data, [*report.blocks, f"This may leave games out: {count(len(missing), 'file')} could not be read."])


def show(report: Report, as_json: bool, paged: bool = False) -> None:
    if as_json:
        import json

        terminal.say([json.dumps(report.data)])
    else:
        from scorekeeper.ui.text.render import render

        (terminal.page if paged else terminal.say)(render(report.blocks, terminal.width()))
