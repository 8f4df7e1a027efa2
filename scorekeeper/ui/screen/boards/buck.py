"""The Buck Dice board: a key for each throw, or its digits with no Enter."""

import re

from scorekeeper.core.contract.moves import Request
from scorekeeper.games.buck.engine import BuckEngine
from scorekeeper.games.buck.notation import BuckThrow, RollOff
from scorekeeper.games.buck.state import BuckState
from scorekeeper.games.buck.throws import DICE, Hit
from scorekeeper.ui.screen.boards.board import Board, Extras, GameView
from scorekeeper.ui.screen.boards.panels import is_large, large_totals, turn_log
from scorekeeper.ui.screen.drawing import (
    BOLD,
    GOOD,
    PICKED,
    Legend,
    Line,
    Span,
    beside,
    glyph,
    plain,
    width_of,
    window,
)
from scorekeeper.ui.screen.figures import DIE_HEIGHT, DIE_WIDTH, LARGE_DIE_WIDTH, Die, draw_dice, large_number
from scorekeeper.ui.screen.keys import Key, Press
from scorekeeper.ui.text.widths import cells, clip, pad

_THROW_KEYS = {"0": Hit.MISS, ".": Hit.ONE, "=": Hit.TWO, "*": Hit.LITTLE}  # one pip, two strokes, and a star
_BIG_BUCK_KEY = "!"  # it can end the round, so it waits for Enter
_DIGITS = re.compile(r"[0-9][-, 0-9]*")
_BAR = 15
_LONGEST_NAME = 16
_PROGRESS = len("needs exactly 15")


class BuckBoard(Board[BuckState]):
    """A row for each player, and the dice."""

    def __init__(self, view: GameView[BuckState]) -> None:
        self._engine = BuckEngine(view.info.rules)
        super().__init__(view)

    def keys(self) -> Legend:
        if self.view.info.virtual:
            return (("Space", "roll"), ("?", "why"))
        if self.view.state.rolling_off:
            return (("1-6", "a die for each"),)
        throws = (("0", "miss"), (".", "one point"), ("=", "two"), ("*", "Little Buck"), (_BIG_BUCK_KEY, "Big Buck"))
        dice = self._engine.dice_due(self.view.state)
        possible = throws if dice >= DICE else throws[: dice + 1]
        return (*possible, ("1-6", "dice"), ("?", "why"))

    def press(self, key: Press, typed: str) -> list[str] | None:
        if key is Key.ENTER and typed == _BIG_BUCK_KEY:
            return [Hit.BIG]
        if typed or not isinstance(key, str):
            return None
        if key == "?":
            return ["why"]
        if self.view.info.virtual:
            return [Request.ROLL] if key == " " else None
        if key in "-,":  # left over from a throw that its last digit entered
            return []
        return [_THROW_KEYS[key]] if key in _THROW_KEYS else None

    def is_complete(self, typed: str) -> bool:
        if re.fullmatch(r"\+[0-9]|[7-9]", typed):
            return True
        # A wrong digit inside a throw waits for the rest, so that the next throw does not start out of step.
        return len(_digits_in(typed)) == self._engine.dice_due(self.view.state)

    def draw(self, width: int, height: int, extras: Extras) -> list[Line]:
        if is_large(width, height):
            return self._draw_large(width, height, extras)
        state = self.view.state
        point = plain([f"The point is {state.point}" if state.point else "Rolling for the point"], BOLD)
        dice: list[Line] = []
        if height >= min(len(state.names), 6) + DIE_HEIGHT + 3:
            faces = draw_dice(self._dice(extras.typed)[: width // DIE_WIDTH])
            room = width - max(map(width_of, faces), default=0) - 2
            dice = [(), *beside(faces, turn_log(self.view, room, DIE_HEIGHT))]
        return [*point, *self._players(width, height - len(dice) - 1, extras), *dice][:height]

    def _draw_large(self, width: int, height: int, extras: Extras) -> list[Line]:
        state = self.view.state
        totals = large_totals(self.view, self._current(), 2, width, extras)
        point = [*plain(["The point"], BOLD), *plain(large_number(state.point) if state.point else [], GOOD)]
        dice = draw_dice(self._dice(extras.typed)[: (width - 16) // LARGE_DIE_WIDTH], large=True)
        top = [*totals, (), *beside(point, dice, gap=7), ()]
        room = height - len(top) - 4
        players = self._players(width // 2 + 8, room, extras)
        log_width = width - max(map(width_of, players)) - 4
        log = [*plain(["Turns"], BOLD), *turn_log(self.view, log_width, room - 1)]
        foot = beside(players, log, gap=4)
        return [*top, *foot, *[()] * (room - len(foot))]

    def _current(self) -> tuple[int, ...]:
        to_play = self.view.to_play
        return () if to_play is None else self.view.state.rolling_off or (to_play,)

    def _players(self, width: int, height: int, extras: Extras) -> list[Line]:
        state = self.view.state
        room = height - 1 if len(state.names) < height else height - 2
        seats = window(len(state.names), state.seat, room)
        columns = self._columns(seats, extras)
        names = min(max(map(cells, ("Player", *state.names))), _LONGEST_NAME)

        def taken() -> int:
            return 2 + sum(len(texts[0]) + 2 for texts in columns.values())

        for spare in ("bar", "chance", "tally"):
            if taken() + names > width:
                columns.pop(spare, None)
        if taken() + min(names, 3) > width:
            del columns["progress"]
        names = max(min(names, width - taken()), 1)
        lines: list[Line] = []
        for row, seat in enumerate((None, *seats)):
            name, current = "Player" if seat is None else state.names[seat], seat in self._current()
            label = Span(("> " if current else "  ") + pad(clip(name, names), names), PICKED if current else "")
            lines.append(
                (label, *(Span(f"  {texts[row]}", GOOD if key == "bar" else "") for key, texts in columns.items()))
            )
        if len(seats) < len(state.names):
            lines += plain([f"  ({len(state.names) - len(seats)} more)"])
        return lines

    def _columns(self, seats: range, extras: Extras) -> dict[str, list[str]]:
        """Each with its heading first, and all its texts of one width."""
        state, target = self.view.state, self._engine.throws.target
        bar, full, empty = min(target, _BAR), glyph("█", "#"), glyph("·", ".")
        filled = [min(state.totals[seat] * bar // target, bar) for seat in seats]
        columns = {
            "total": ["Total", *(f"{state.totals[seat]:>5}" for seat in seats)],
            "bar": [" " * bar, *(full * part + empty * (bar - part) for part in filled)],
            "progress": [" " * _PROGRESS, *(self._engine.progress(state, seat).ljust(_PROGRESS) for seat in seats)],
        }
        if extras.chances and not state.rolling_off:
            heading = extras.chances.forecast.heading
            chances = (extras.chances.text(seat) if seat in state.still_in else "" for seat in seats)
            columns["chance"] = [heading, *(chance.rjust(len(heading)) for chance in chances)]
        if extras.tally and extras.tally.games:
            tallies = (extras.tally.of(state.names[seat]) for seat in seats)
            columns["tally"] = ["Won Lost", *(f"{tally.won:>3} {tally.lost:>4}" for tally in tallies)]
        return columns

    def _dice(self, typed: str) -> list[Die]:
        """The dice being typed, or else the last that were thrown."""
        steps, digits = self.view.steps, _digits_in(typed)
        if not digits and steps and isinstance(steps[-1].move, BuckThrow | RollOff):
            faces = list(steps[-1].move.dice)
        else:
            faces = [int(digit) if digit in "123456" else 0 for digit in digits]
            faces += [0] * (self._engine.dice_due(self.view.state) - len(faces))
        return [Die(face, target=" ") for face in faces]


def _digits_in(typed: str) -> str:
    """Nothing, unless digits are all that has been typed."""
    return re.sub("[-, ]", "", typed) if _DIGITS.fullmatch(typed) else ""
