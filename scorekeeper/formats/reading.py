"""The games in someone's file, whether it holds records or score sheets."""

from collections.abc import Callable, Generator, Iterator, Mapping
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.core.errors import InputError
from scorekeeper.core.options import RuleSet
from scorekeeper.formats.dates import settled_order
from scorekeeper.formats.found import Found
from scorekeeper.formats.input_file import InputFile
from scorekeeper.formats.record.reader import opening_keys, read_records
from scorekeeper.formats.spreadsheet import labels
from scorekeeper.formats.spreadsheet.cells import Page, is_workbook, score_in, worksheets
from scorekeeper.formats.spreadsheet.checking import Checker
from scorekeeper.formats.spreadsheet.layouts import Draft, layout_of

_SCORES_SAMPLED = 5_000  # different ones, to tell rule sets apart by


class ReadingOptions(NamedTuple):
    """What the file itself may leave open."""

    houses: Mapping[str, RuleSet]
    rules: RuleSet | None = None
    day_first: bool | None = None


def games_in(source: InputFile, choices: ReadingOptions, note: Callable[[str], None]) -> Generator[Found, None, None]:
    found_any = False
    for found in _workbook(source, choices, note) if is_workbook(source) else _text(source, choices):
        found_any = True
        yield found
    if not found_any:
        raise InputError(
            "The file holds no game. A record starts with a rules: line; a sheet needs a Player or Name column "
            "beside its scores, or the boxes down its side."
        )


def _text(source: InputFile, choices: ReadingOptions) -> Iterator[Found]:
    keys = opening_keys(source)
    page = Page(source)
    if keys[:1] != ["rules"] and (drafts := layout_of(page)):
        yield from _sheet(page, drafts, choices)
    elif {"rules", "players"} & set(keys):
        yield from read_records(source, choices.houses, choices.day_first)


def _workbook(source: InputFile, choices: ReadingOptions, note: Callable[[str], None]) -> Iterator[Found]:
    for page in worksheets(source):
        if drafts := layout_of(page):
            for match, problems in _sheet(page, drafts, choices):
                yield Found(match, [problem._replace(sheet=page.title) for problem in problems])
        elif next(page.rows(), None):
            note(f"The worksheet {page.title} holds no scores that can be read, and was passed over.")


def _sheet(page: Page, drafts: Callable[[], Iterator[Draft]], choices: ReadingOptions) -> Iterator[Found]:
    """The file is read through once for what only the whole of it can settle: its rules, and its dates."""
    dates: set[str] = set()
    box_labels: dict[str, str] = {}
    scores: set[tuple[str, int]] = set()
    needs_rules = False
    for draft in drafts():
        if labels.DATE in draft.about:
            dates.add(draft.about[labels.DATE].text)
        if choices.rules or {labels.RULES, labels.RECORD} & set(draft.about):
            continue
        needs_rules = True
        for label, cell in (pair for column in draft.columns for pair in column.cells):
            word = labels.meaning(label) or ""
            if labels.is_box(word):
                box_labels[word] = label
            if (labels.is_box(word) or word == labels.EXTRA) and len(scores) < _SCORES_SAMPLED:
                scores.add((word, score_in(cell.text) or 0))
    rules = choices.rules or games.score_sheets().rules_for(box_labels, scores)
    if needs_rules and rules is None:
        names = [rules.name for rules in games.sheet_rule_sets()]
        has = f"The {len(box_labels)} boxes found do not" if box_labels else "Totals alone do not"
        raise InputError(f"{has} settle which rules this sheet was played under; give --rules: {', '.join(names)}.")
    day_first = settled_order(dates) if choices.day_first is None else choices.day_first
    for draft in drafts():
        page.source.report_progress()
        yield Checker(draft).game(rules, choices.houses, day_first)
