"""The scorebook as one page that needs no network and no script."""

from collections.abc import Iterable
from datetime import date

from scorekeeper.reports.scorebook_contents import Scorebook
from scorekeeper.ui.html import plots
from scorekeeper.ui.html.pages import template
from scorekeeper.ui.palette import Palette
from scorekeeper.ui.text.widths import graphemes


def scorebook_page(book: Scorebook, known: Iterable[str]) -> str:
    """`known` is everyone on record, for their colours."""
    palette = Palette(known)

    def colour(name: str | None) -> str:
        return f"p{palette.colour_of(name)}" if name else "nobody"

    return template("scorebook.html").render(book=book, colour=colour, plots=plots, day=_day, initial=_initial)


def _day(day: date | None) -> str:
    return f"{day.day} {day:%b} {day.year}" if day else "no date"


def _initial(name: str) -> str:
    return next(iter(graphemes(name))).upper()
