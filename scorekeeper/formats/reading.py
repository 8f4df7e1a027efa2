"""The games in someone's file, whether it holds records, score sheets or another app's plays."""

from collections.abc import Generator, Iterator, Sequence

from scorekeeper.core.errors import InputError
from scorekeeper.formats import bgstats
from scorekeeper.formats.former_spellings import with_former_spellings
from scorekeeper.formats.found import FileGame
from scorekeeper.formats.input_file import InputFile, scratch_file
from scorekeeper.formats.own_exports import games_in_export
from scorekeeper.formats.reading_options import ReadingOptions
from scorekeeper.formats.record.reader import opening_keys, read_records
from scorekeeper.formats.spreadsheet.csv_page import csv_page
from scorekeeper.formats.spreadsheet.drafts import PageReading
from scorekeeper.formats.spreadsheet.layouts import layout_of
from scorekeeper.formats.spreadsheet.layouts.diagnosis import what_is_missing
from scorekeeper.formats.spreadsheet.survey import SurveyedPage
from scorekeeper.formats.spreadsheet.workbook_pages import name_rules, pages_of
from scorekeeper.formats.spreadsheet.workbooks import is_workbook, worksheets
from scorekeeper.formats.understanding import RECORDS, Understanding


def games_in(
    source: InputFile, options: ReadingOptions, understanding: Understanding
) -> Generator[FileGame, None, None]:
    """Whatever must be asked is raised as Unsettled before the first game."""
    read = _workbook if is_workbook(source) else _text
    for game in read(source, options, understanding):
        if game.replay:
            understanding.rules.add(game.replay.info.rules.label)
            for name in game.replay.info.players:
                if understanding.encoding_assumed and not name.isascii():
                    understanding.accented_names.add(name)
        yield with_former_spellings(game, source.encoding)


def _text(source: InputFile, options: ReadingOptions, understanding: Understanding) -> Iterator[FileGame]:
    if (exported := games_in_export(source)) is not None:
        understanding.layouts.add(RECORDS)
        understanding.encoding = source.encoding or None
        return exported
    is_json = bgstats.is_json(source)
    understanding.encoding = source.encoding
    understanding.encoding_assumed = not source.encoding_was_given and not source.encoding.startswith("utf")
    if is_json:
        plays = bgstats.PlayList(source, options, understanding)
        return _games_of([SurveyedPage(plays, plays.layout())], source, understanding)
    keys = opening_keys(source)
    reading = PageReading(csv_page(source), options, understanding)
    layout = layout_of(reading) if keys[:1] != ["rules"] else None
    if {"rules", "players"} & set(keys) and (layout is None or layout.tentative):
        understanding.layouts.add(RECORDS)
        return (FileGame(*found) for found in read_records(source, options.houses, options.day_first))
    pages = [SurveyedPage(reading, layout)] if layout else []
    if not any(page.count or page.passed_over for page in pages):
        raise InputError(f"The file holds no game. It {what_is_missing(reading)}.")
    return _games_of(pages, source, understanding)


def _workbook(source: InputFile, options: ReadingOptions, understanding: Understanding) -> Iterator[FileGame]:
    with scratch_file() as spool:
        pages = pages_of(worksheets(source, spool), options, understanding)
        yield from _games_of(pages, source, understanding)
        name_rules(pages, understanding)


def _games_of(pages: Sequence[SurveyedPage], source: InputFile, understanding: Understanding) -> Iterator[FileGame]:
    total, done = sum(page.count for page in pages), 0
    if not total:
        raise InputError(" ".join(["The file holds no game that can be imported.", *understanding.omissions()]))
    for page in pages:
        for game in page.games():
            done += 1
            source.progress(done / total)
            yield game
