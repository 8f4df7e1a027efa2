"""Dates as people spell them. A time of day or a zone is dropped, never converted."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import lru_cache

from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.spelling import tidy

_YEAR_FIRST = re.compile(
    r"([0-9]{4})(?:[-/. 年]+([0-9]{1,2})[-/. 月]+([0-9]{1,2})日?|([0-9]{2})([0-9]{2}))(?:[t ,.].*)?"
)
_YEAR_LAST = re.compile(r"([0-9]{1,2})[-/. ]+([0-9]{1,2})[-/. ]+([0-9]{4}|[0-9]{2})(?:[t ,.].*)?")
_SERIAL = re.compile(r"([1-7][0-9]{4})(?:[.,][0-9]+)?")  # a spreadsheet's count of days, from 1927 to 2119
_SERIAL_ZERO = date(1899, 12, 30)


def _day(year: int, month: int, day: int) -> str | None:
    try:
        return date(year, month, day).isoformat()
    except ValueError:
        return None


@lru_cache(maxsize=4096)
def readings_of(text: str) -> tuple[str | None, str | None]:
    """The date if the day comes first, and if the month does."""
    text = re.sub(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]* ", "", tidy(text))
    if match := _YEAR_LAST.fullmatch(text):
        first, second, year = map(int, match.groups())
        if len(match[3]) == 2:
            year += 1900 if year >= 69 else 2000  # as POSIX does, so that the reading never depends on the clock
        return _day(year, second, first), _day(year, first, second)
    if match := _SERIAL.fullmatch(text):
        day: str | None = (_SERIAL_ZERO + timedelta(int(match[1]))).isoformat()
    elif match := _YEAR_FIRST.fullmatch(text):
        day = _day(*(int(number) for number in match.groups() if number))
    else:
        day = _with_month_name(text)
    return day, day


def _with_month_name(text: str) -> str | None:
    if len(text) > 60 or not re.search("jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", text):
        return None
    from dateutil.parser import parse

    try:
        # dateutil fills in what is missing, so two different defaults show whether anything was.
        days = {
            parse(text, default=datetime(year, month, month), ignoretz=True).date()
            for year, month in ((2000, 1), (2004, 3))
        }
    except (ValueError, ArithmeticError):
        return None
    return days.pop().isoformat() if len(days) == 1 else None


def settled_order(texts: Iterable[str]) -> bool | None:
    """Whether the day comes first, if the dates of one file agree on it."""
    readings = (readings_of(text) for text in texts)
    orders = {bool(day_first) for day_first, month_first in readings if bool(day_first) != bool(month_first)}
    return orders.pop() if len(orders) == 1 else None


def read_date(text: str, day_first: bool | None, advice: str = "give --day-first or --month-first") -> str:
    by_day, by_month = readings_of(text)
    if not by_day and not by_month:
        raise InputError(f"{shown(text)} is not a date; write it as in 2026-03-15.")
    if day_first is None and by_day and by_month and by_day != by_month:
        raise InputError(f"The date {shown(text)} could be {by_day} or {by_month}; {advice}.")
    chosen = by_day or by_month if day_first is None else by_day if day_first else by_month
    if not chosen:
        raise InputError(f"{shown(text)} is not a date with the {'day' if day_first else 'month'} first.")
    return chosen
