"""Buck Dice at the table: a key for each outcome, or three digits with no Enter."""

from scorekeeper.core.contract.engine import name_to_play, turns_of
from scorekeeper.core.contract.moves import Request, split_source
from scorekeeper.games.buck.engine import BuckEngine
from scorekeeper.games.buck.notation import BuckThrow, RollOff
from scorekeeper.games.buck.odds import chances_by_seat
from scorekeeper.games.buck.state import BuckState
from scorekeeper.games.buck.throws import DICE, Hit
from scorekeeper.ui.screen.boards.board import Board, Extras, Keys
from scorekeeper.ui.screen.drawing import (
    BOLD,
    DIE_HEIGHT,
    DIE_WIDTH,
    GOOD,
    PICKED,
    Line,
    Span,
    draw_dice,
    glyph,
    window,
)
from scorekeeper.ui.text.widths import cells, clip, pad

# T is for three alike. L would record a Little Buck for anyone who started to type "leave".
_OUTCOME_KEYS = {"0": Hit.MISS, "j": Hit.ONE, "k": Hit.TWO, "t": Hit.LITTLE, "b": Hit.BIG}
_BAR = 15
_RECENT_THROWS = 40
_LONGEST_NAME = 16


class BuckBoard(Board[BuckState]):
    @property
    def _engine(self) -> BuckEngine:
        return BuckEngine(self.position.info.rules)

    @property
    def _round(self) -> BuckState:
        return self.position.state

    @property
    def _dice_due(self) -> int:
        return len(self._round.rolling_off) or DICE

    def keys(self) -> Keys:
        if self.position.info.virtual:
            return (("Space", "roll"), ("?", "why"))
        if self._round.rolling_off:
            return (("1-6", "a die for each"),)
        outcomes = tuple((key.upper(), outcome) for key, outcome in _OUTCOME_KEYS.items())
        return (*outcomes, ("1-6", "dice"), ("?", "why"))

    def prompt(self) -> str:
        return self._engine.prompt(self._round)

    def press(self, key: str) -> str | None:
        if key == "?":
            return "why"
        if self.position.info.virtual:
            return Request.ROLL if key == " " else None
        if key in (" ", "-", ","):
            return ""
        if not self.typed and not self._round.rolling_off and key.lower() in _OUTCOME_KEYS:
            return _OUTCOME_KEYS[key.lower()]
        if key not in tuple("+0123456789"):
            return None
        self.typed += key
        # A wrong digit inside a throw waits for the rest, so that the next throw does not start out of step.
        complete = len(self.typed) >= (2 if self.typed[0] == "+" else self._dice_due)
        return self.typed if complete or self.typed in tuple("0789") else ""

    def height(self) -> int:
        return len(self._round.names) + DIE_HEIGHT + 4

    def draw(self, width: int, height: int, extras: Extras) -> list[Line]:
        state = self._round
        dice = [(), *self._dice(width)] if height >= min(len(state.names), 6) + DIE_HEIGHT + 2 else []
        point = [(Span(f"The point is {state.point}" if state.point else "Rolling for the point", BOLD),)]
        room = height - len(dice) - 2
        hidden = len(state.names) > room
        seats = window(len(state.names), state.seat, room - hidden)
        more = [(Span(f"  ({len(state.names) - len(seats)} more)"),)] * hidden
        return [*point, *self._players(seats, width, extras), *more, *dice]

    def _players(self, seats: range, width: int, extras: Extras) -> list[Line]:
        state, to_throw, target = self._round, self.position.to_play, self._engine.throws.target
        bar, full, empty = min(target, _BAR), glyph("█", "#"), glyph("·", ".")
        filled = [min(state.totals[seat] * bar // target, bar) for seat in seats]
        columns = {
            "Total": [f"{state.totals[seat]:>5}" for seat in seats],
            "": [full * part + empty * (bar - part) for part in filled],
            " ": [self._engine.progress(state, seat).ljust(16) for seat in seats],
        }
        if to_throw is not None and not state.rolling_off:
            chances = chances_by_seat(self.position.info.rules, state.totals, state.still_in, to_throw)
            columns["To lose"] = [f"{chances[seat]:>7.0%}" if seat in chances else " " * 7 for seat in seats]
        if extras.tally and extras.tally.games:
            columns["Won Lost"] = [f"{extras.tally.won[seat]:>3} {extras.tally.lost[seat]:>4}" for seat in seats]
        sizes = {title: max(map(len, texts)) + 2 for title, texts in columns.items()}
        names = min(max(map(cells, ("Player", *state.names))), _LONGEST_NAME)
        for title in ("", "To lose", "Won Lost"):
            if 2 + names + sum(sizes.values()) > width and title in sizes:
                del sizes[title]
        names = max(min(names, width - 2 - sum(sizes.values())), 1)
        if 2 + names + sum(sizes.values()) > width:
            del sizes[" "]
        header = pad(clip("Player", names), names) + "".join(f"  {title}".ljust(size) for title, size in sizes.items())
        lines: list[Line] = [(Span(f"  {header}"),)]
        for row, seat in enumerate(seats):
            current = seat in state.rolling_off if state.rolling_off else seat == to_throw
            name = Span(("> " if current else "  ") + pad(clip(state.names[seat], names), names), PICKED * current)
            rest = (
                Span(f"  {columns[title][row]}".ljust(size), "" if title else GOOD) for title, size in sizes.items()
            )
            lines.append((name, *rest))
        return lines

    def _dice(self, width: int) -> list[Line]:
        """The dice being typed, or else the last that were thrown."""
        last = self.position.steps[-1] if self.position.steps else None
        faces = [int(digit) if digit in "123456" else 0 for digit in self.typed if digit.isdigit()]
        if not self.typed and last and isinstance(last.move, BuckThrow | RollOff):
            faces = list(last.move.dice)
        if self.typed or not faces:
            faces += [0] * (self._dice_due - len(faces))
        faces = faces[: width // DIE_WIDTH]
        dice = draw_dice(faces, targets=[" "] * len(faces))
        recent = self._recent_turns(width - len(faces) * DIE_WIDTH - 2)
        return [(*line, Span(f"  {text}")) for line, text in zip(dice, recent + [""] * DIE_HEIGHT, strict=False)]

    def _recent_turns(self, width: int) -> list[str]:
        """So that whoever looked away can see which throws went in."""
        lines = []
        for turn in turns_of(self.position.steps[-_RECENT_THROWS:])[-DIE_HEIGHT:]:
            before = turn[0].before
            throws = " ".join(split_source(str(step.move))[0] for step in turn)
            lines.append(f"{before.turn:>3} {clip(name_to_play(before), _LONGEST_NAME)}: {throws}")
        return [clip(line, width) for line in lines] if width > _LONGEST_NAME else []
