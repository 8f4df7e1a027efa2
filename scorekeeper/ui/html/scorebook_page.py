"""The scorebook as one page that needs no network and no script."""

from collections.abc import Iterable

from scorekeeper.reports.scorebook_contents import Scorebook
from scorekeeper.reports.scorebook_games import long_date
from scorekeeper.ui.html import plots
from scorekeeper.ui.html.pages import template
from scorekeeper.ui.palette import Palette
from scorekeeper.ui.text.widths import graphemes

MOST_BYTES = 4_900_000


def scorebook_page(book: Scorebook, known: Iterable[str]) -> bytes:
    """`known` is everyone on record, for their colours. Old games are left out until the page is small enough."""
    palette, layout = Palette(known), template("scorebook.html")

    def colour(name: str | None) -> str:
        return f"p{palette.colour_of(name)}" if name else "nobody"

    while True:
        page = layout.render(book=book, colour=colour, plots=plots, day=long_date, initial=_initial).encode()
        if len(page) <= MOST_BYTES or not book.games.opened:
            return page
        book = book._replace(games=book.games.shorter(len(page) - MOST_BYTES))


def _initial(name: str) -> str:
    return next(iter(graphemes(name))).upper()
