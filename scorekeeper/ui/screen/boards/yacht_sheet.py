"""The Yacht sheet on the screen: as many players and boxes as fit, around the ones in play."""

from scorekeeper.core.dice import Dice
from scorekeeper.games.yacht.rules.boxes import CODES
from scorekeeper.games.yacht.rules.scoring import Pay, Scoring
from scorekeeper.games.yacht.sheet_rows import EMPTY, SheetRow, offer_text, sheet_rows
from scorekeeper.games.yacht.state import YachtState
from scorekeeper.ui.screen.drawing import BOLD, GOOD, PICKED, Line, Span, glyph, window
from scorekeeper.ui.text.widths import cells, clip, pad

CLICKED_BOX = "box "
_LABEL = 19
_WIDEST_COLUMN = 12


class SheetView:
    def __init__(self, scoring: Scoring, play: YachtState, to_play: int | None) -> None:
        self._scoring, self._play, self._to_play = scoring, play, to_play
        self._rows = sheet_rows(scoring, play.cards)
        self.height = len(self._rows) + 1
        # Room for any number that these rules allow, so that no column moves in the middle of a game.
        self._column = max(len(str(scoring.total_range[-1])), 4) + 1
        widest_offer = offer_text(Pay(max(scoring.fixed.values()), scoring.extra))
        # With a space before it and a rule after. Once the game is over, what is said of it needs the room.
        self._pays = 1 if to_play is None else max(len(widest_offer), len("pays")) + 2
        self._drawn: dict[tuple[int, int, Dice, str], list[Line]] = {}

    def narrowest_width(self, players: int) -> int:
        return _LABEL + self._pays + self._column * min(players, len(self._play.names))

    @property
    def comfortable_width(self) -> int:
        return _LABEL + self._pays + (self._column + 1) * len(self._play.names)

    def draw(self, width: int, height: int, dice: Dice, picked: str) -> list[Line]:
        if (key := (width, height, dice, picked)) not in self._drawn:
            self._drawn = {key: self._lines(*key)}
        return self._drawn[key]

    def _lines(self, width: int, height: int, dice: Dice, picked: str) -> list[Line]:
        names = self._play.names
        label = max(min(_LABEL, width - self._pays - self._column), 3)
        room = width - label - self._pays
        column = max(min(room // len(names), max(map(cells, names)) + 2, _WIDEST_COLUMN), self._column)
        seats = window(len(names), self._to_play, room // column)
        offers = self._scoring.offers(dice, self._play.card) if dice and self._to_play is not None else {}

        def line(row: SheetRow) -> Line:
            pay, chosen = offers.get(row.box), bool(picked) and row.box == picked
            target, style = CLICKED_BOX + row.box if pay else "", PICKED if chosen else BOLD * (row is self._rows[-1])
            text = clip(f"{CODES.get(row.box, ''):>2}{'>' if chosen else ' '}{row.label}", label)
            offer = offer_text(pay) if pay else "no" * (row.box in offers)
            own = "".join(row.cells[seat].rjust(column) for seat in seats).replace(EMPTY, glyph("·", EMPTY))
            paying = Span(offer.rjust(self._pays - 1), style or GOOD * bool(pay and pay.points), target)
            return Span(text.ljust(label), style, target), paying, Span(glyph("│", "|") + own, style, target)

        *boxes, total = self._rows
        hidden = self.height > height
        empty = [] if self._to_play is None else self._scoring.empty(self._play.card)
        focus = picked or next(iter(offers or empty), "")
        at = next((index for index, row in enumerate(boxes) if row.box == focus), 0)
        shown = window(len(boxes), at, height - 2 - hidden)
        more = [(Span(clip(f"   ({len(boxes) - len(shown)} more rows)", width)),)] * hidden
        return [self._header(label, column, seats, bool(offers)), *(line(boxes[i]) for i in shown), *more, line(total)]

    def _header(self, label: int, column: int, seats: range, paying: bool) -> Line:
        play = self._play
        some = f"players {seats[0] + 1}-{seats[-1] + 1} of {len(play.names)}" if len(seats) < len(play.names) else ""
        spans = [Span((some if len(some) <= label else "").ljust(label)), Span(("pays " * paying).rjust(self._pays))]
        for seat in seats:
            current = seat == self._to_play
            name = "left" if seat in play.left else clip(play.names[seat], column - 1 - current)
            text = ">" * current + name
            spans += [Span(pad("", column - cells(text))), Span(text, PICKED if current else BOLD)]
        return tuple(spans)
