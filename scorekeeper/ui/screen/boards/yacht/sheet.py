"""The sheet on the screen: everyone's columns where they fit, and one player's card in a small window."""

from itertools import zip_longest
from typing import NamedTuple

from scorekeeper.core.dice import Dice
from scorekeeper.games.yacht.moves import EXTRA
from scorekeeper.games.yacht.rules.boxes import UPPER, code_of
from scorekeeper.games.yacht.rules.scoring import Pay, Scoring
from scorekeeper.games.yacht.sheet_rows import EMPTY, SheetRow, offer_text, sheet_rows
from scorekeeper.games.yacht.state import YachtState
from scorekeeper.ui.screen.boards.board import Chances
from scorekeeper.ui.screen.drawing import BOLD, GOOD, PICKED, Line, Span, glyph, plain, window
from scorekeeper.ui.screen.keys import Click
from scorekeeper.ui.text.widths import cells, clip, pad, short_names

_LABEL = 19
_WIDEST_COLUMN = 12
_CARD_COLUMN = 28  # at its widest
NARROWEST_CARD = 40


class Focus(NamedTuple):
    """What the sheet picks out."""

    seat: int | None
    dice: Dice = ()  # what each empty box would pay for these is shown
    box: str = ""
    is_cell: bool = False  # only that seat's cell is marked, and not the whole row


class SheetView:
    """Draws the sheet of one state."""

    def __init__(self, scoring: Scoring, state: YachtState, with_extra: bool = False) -> None:
        self._scoring, self._state = scoring, state
        self.rows = sheet_rows(scoring, state.cards, with_extra)
        self.height = len(self.rows) + 1
        # Room for any number that these rules allow, so that no column moves in the middle of a game.
        self._column = max(len(str(scoring.total_range[-1])), 4) + 1
        widest_offer = offer_text(Pay(max(scoring.fixed.values()), scoring.extra))
        # With a space before it and a rule after. Once the game is over, what is said of it needs the room.
        self._pays = 1 if state.seat is None else max(len(widest_offer), len("pays")) + 2
        self._drawn: dict[tuple[int, int, Focus], list[Line]] = {}

    def narrowest_width(self, players: int) -> int:
        return _LABEL + self._pays + self._column * min(players, len(self._state.names))

    @property
    def comfortable_width(self) -> int:
        return _LABEL + self._pays + (self._column + 1) * len(self._state.names)

    def columns(self, width: int, height: int, focus: Focus, chances: Chances | None = None) -> list[Line]:
        """As many players and boxes as fit, around the ones in focus."""
        label, column, seats = self._measures(width, focus)
        if (key := (width, height, focus)) not in self._drawn:
            self._drawn = {key: self._lines(width, height, focus)}
        if chances is None or height <= self.height:
            return self._drawn[key]
        heading = clip(f"   {chances.forecast.heading}", label).ljust(label + self._pays - 1) + glyph("│", "|")
        figures = "".join(chances.text(seat).rjust(column) for seat in seats)
        return [*self._drawn[key], (Span(heading), Span(figures, chances.style))]

    def card(self, width: int, focus: Focus, seat: int) -> list[Line]:
        """One player's boxes, the upper beside the lower. An offer has a plus sign, and a written score has none."""
        offers, left_width = self._offers(focus), min(width // 2 - 2, _CARD_COLUMN)
        rows = self.rows[:-1]
        upper = [row for row in rows if row.box in UPPER or not row.box or row.box == EXTRA]
        lower = [row for row in rows if row not in upper]

        def cell(row: SheetRow | None, half: int) -> Line:
            if row is None:
                return (Span(" " * half),)
            pay, chosen = offers.get(row.box), bool(row.box) and row.box == focus.box
            figure = f"+{offer_text(pay)}" if pay else "no" if row.box in offers else _dotted(row.cells[seat])
            room, target = half - len(figure) - 2, Click(row.box) if pay else None
            text = pad(clip(_label(row, chosen).replace("Bonus: to spare", "To spare"), room), room + 1)
            style = PICKED if chosen else GOOD if pay and pay.points else ""
            return Span(text, PICKED if chosen else "", target), Span(figure, style, target), Span(" ")

        right_width = min(width - left_width, _CARD_COLUMN)
        return [cell(left, left_width) + cell(right, right_width) for left, right in zip_longest(upper, lower)]

    def _offers(self, focus: Focus) -> dict[str, Pay | None]:
        if not focus.dice or focus.seat is None:
            return {}
        return self._scoring.offers(focus.dice, self._state.cards[focus.seat])

    def _measures(self, width: int, focus: Focus) -> tuple[int, int, range]:
        """The width of the labels and of a player's column, and which players are shown."""
        names = self._state.names
        label = max(min(_LABEL, width - self._pays - self._column), 3)
        room = width - label - self._pays
        column = max(min(room // len(names), max(map(cells, names)) + 2, _WIDEST_COLUMN), self._column)
        return label, column, window(len(names), focus.seat, room // column)

    def _lines(self, width: int, height: int, focus: Focus) -> list[Line]:
        (label, column, seats), offers = self._measures(width, focus), self._offers(focus)

        def line(row: SheetRow) -> Line:
            pay, chosen = offers.get(row.box), bool(row.box) and row.box == focus.box
            target = Click(row.box) if pay else None
            style = PICKED if chosen and not focus.is_cell else BOLD if row is self.rows[-1] else ""
            offer = offer_text(pay) if pay else "no" if row.box in offers else ""
            spans = [
                Span(clip(_label(row, chosen), label).ljust(label), style, target),
                Span(offer.rjust(self._pays - 1), style or (GOOD if pay and pay.points else ""), target),
                Span(glyph("│", "|"), style, target),
            ]
            for seat in seats:
                if chosen and focus.is_cell and seat == focus.seat:
                    text = f">{_dotted(row.cells[seat])}"
                    spans += [Span(" " * (column - len(text))), Span(text, PICKED)]
                else:
                    spans.append(Span(_dotted(row.cells[seat]).rjust(column), style, target))
            return tuple(spans)

        *boxes, total = self.rows
        shown = window(len(boxes), self._row_in_focus(focus), len(boxes) if self.height <= height else height - 3)
        lines = [self._header(label, column, seats, focus, bool(offers)), *(line(boxes[index]) for index in shown)]
        if len(shown) < len(boxes):
            lines += plain([clip(f"   ({len(boxes) - len(shown)} more rows)", width)])
        return [*lines, line(total)]

    def _row_in_focus(self, focus: Focus) -> int | None:
        empty = [] if focus.seat is None else self._scoring.empty(self._state.cards[focus.seat])
        wanted = [focus.box] if focus.box else empty
        return next((index for index, row in enumerate(self.rows) if row.box in wanted), None)

    def _header(self, label: int, column: int, seats: range, focus: Focus, paying: bool) -> Line:
        names = self._state.names
        some = f"players {seats[0] + 1}-{seats[-1] + 1} of {len(names)}" if len(seats) < len(names) else ""
        spans = [
            Span((some if len(some) <= label else "").ljust(label)),
            Span(("pays " if paying else "").rjust(self._pays)),
        ]
        for seat in seats:
            mark = ">" if seat == focus.seat else ""
            text = mark + ("left" if seat in self._state.left else short_names(names, column - 1 - len(mark))[seat])
            spans += [Span(" " * (column - cells(text))), Span(text, PICKED if mark else BOLD)]
        return tuple(spans)


def _label(row: SheetRow, chosen: bool) -> str:
    code = code_of(row.box, row.label) if row.box and row.box != EXTRA else ""
    return f"{code:>2}{'>' if chosen else ' '}{row.label}"


def _dotted(cell: str) -> str:
    return glyph("·", EMPTY) if cell == EMPTY else cell
