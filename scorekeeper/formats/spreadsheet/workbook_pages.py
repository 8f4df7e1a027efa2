"""Which worksheets of a workbook hold games, and what is said of the others."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from scorekeeper.core import limits
from scorekeeper.core.english import count
from scorekeeper.core.errors import InputError, shown
from scorekeeper.formats.reading_options import ReadingOptions
from scorekeeper.formats.spreadsheet.cells import RECALCULATE
from scorekeeper.formats.spreadsheet.drafts import PageReading
from scorekeeper.formats.spreadsheet.labels import names_another_game, rules_mentioned
from scorekeeper.formats.spreadsheet.reader import drafts_of
from scorekeeper.formats.spreadsheet.recognisers import layout_of
from scorekeeper.formats.spreadsheet.recognisers.diagnosis import what_is_missing
from scorekeeper.formats.spreadsheet.stated import check_statements
from scorekeeper.formats.spreadsheet.survey import SurveyedPage
from scorekeeper.formats.spreadsheet.workbooks.worksheet import Worksheet
from scorekeeper.formats.understanding import Understanding, first_few


def pages_of(sheets: list[Worksheet], options: ReadingOptions, understanding: Understanding) -> list[SurveyedPage]:
    readings = (PageReading(sheet.page(), options, understanding) for sheet in sheets if not sheet.hidden)
    check_statements((reading.top for reading in readings), options)
    others = _named_for_other_games(sheets, options)
    for sheet in others:
        _pass_over(sheet, options, understanding)
    sheets = [sheet for sheet in sheets if sheet not in others]
    # A page that only may be scores is read if no other surely is.
    pages = _surveyed(sheets, options, understanding, tentative=False)
    pages = pages or _surveyed(sheets, options, understanding, tentative=True)
    for sheet in sheets:
        reading = PageReading(sheet.page(), options, understanding)
        for remark in _remarks_on(sheet, sheet in pages, reading, others_were=bool(pages)):
            understanding.remarks.add(remark)
    return list(pages.values())


def name_rules(pages: list[SurveyedPage], understanding: Understanding) -> None:
    """Once their games have been read. Only the owner can tell that a worksheet is of some other game."""
    names: dict[str, list[str]] = {}
    for page in pages if len(pages) > 1 else ():
        for rules in page.rules_used:
            names.setdefault(rules, []).append(shown(page.name))
    for rules, own in names.items():
        sheets = f"worksheets {first_few(own)} were" if own[1:] else f"worksheet {own[0]} was"
        understanding.remarks.add(f"The {sheets} read under {rules}.")


def _named_for_other_games(sheets: list[Worksheet], options: ReadingOptions) -> dict[Worksheet, None]:
    """A name is taken for a title only where another worksheet is named for a rule set."""
    visible = [sheet for sheet in sheets if not sheet.hidden]
    others = dict.fromkeys(sheet for sheet in visible if names_another_game(sheet.name, options))
    return others if any(rules_mentioned(sheet.name) for sheet in visible if sheet not in others) else {}


def _pass_over(sheet: Worksheet, options: ReadingOptions, understanding: Understanding) -> None:
    understanding.remarks.add(f"The worksheet {shown(sheet.name)} is named for another game, and was passed over.")
    with suppress(InputError):  # its plays are counted if they can be told apart
        layout = layout_of(PageReading(sheet.page(), options, Understanding()))
        for _ in drafts_of(layout) if layout else ():
            understanding.pass_over(sheet.name, options)


def _surveyed(
    sheets: list[Worksheet], options: ReadingOptions, understanding: Understanding, tentative: bool
) -> dict[Worksheet, SurveyedPage]:
    pages = {}
    for sheet in sheets:
        reading = PageReading(sheet.page(), options, understanding)
        if (layout := layout_of(reading)) and layout.tentative == tentative:
            page = SurveyedPage(reading, layout.description, partial(drafts_of, layout))
            if page.count or page.passed_over:
                pages[sheet] = page
    return pages


def _remarks_on(sheet: Worksheet, was_read: bool, reading: PageReading, others_were: bool) -> Iterator[str]:
    name = f"The worksheet {shown(sheet.name)}"
    if sheet.hidden:
        yield f"{name} is hidden, and was passed over."
    elif not was_read and reading.top:
        if not others_were:
            yield f"{name} {what_is_missing(reading)}."
        elif (layout := layout_of(reading)) and layout.tentative:
            yield f"{name} may be only statistics, and was passed over; to import it, save it as its own file."
        else:
            yield f"{name} holds no scores that can be read, and was passed over."
    if sheet.valueless and (was_read or not others_were):
        yield f"{name} has formulas with no stored value, in {first_few(list(sheet.valueless))}; {RECALCULATE}."
    if sheet.too_wide:
        yield f"{name} has cells beyond its first {count(limits.COLUMNS, 'column')}, which were not read."
