"""A round of Buck Dice: the roll-off, whose turn it is, and who is out."""

from collections import Counter
from collections.abc import Sequence

from scorekeeper.core.contract.engine import (
    Draw,
    Engine,
    Setup,
    Standing,
    Step,
    face_fact,
    next_seat,
    replaced,
    seat_to_play,
)
from scorekeeper.core.contract.moves import DiceSource, Request
from scorekeeper.core.dice import Dice
from scorekeeper.core.english import count, ordinal, series
from scorekeeper.core.errors import InputError
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Grid, Json
from scorekeeper.core.rulings import Ruling
from scorekeeper.games.buck.notation import BuckMove, BuckThrow, Call, RollOff, faces_in, hit_in, read_moves
from scorekeeper.games.buck.rules import POINT
from scorekeeper.games.buck.state import BuckState
from scorekeeper.games.buck.throws import DICE, Hit, Then, check_point, throw_rules


class BuckEngine(Engine[BuckState, BuckMove]):
    """Plays one round."""

    def __init__(self, rules: RuleSet) -> None:
        self.throws = throw_rules(rules)
        self.book = self.throws.book

    def start(self, names: tuple[str, ...], setup: Setup) -> BuckState:
        totals, point = (0,) * len(names), setup.number(POINT)
        if point is not None:
            return BuckState(names, totals, setup.first_seat, 1, check_point(point))
        if setup.first is not None:
            raise InputError("Give the point too: without one, the roll-off decides who starts.")
        return BuckState(names, totals, 0, 0, rolling_off=tuple(range(len(names))))

    def read(self, text: str, state: BuckState) -> list[BuckMove | Request]:
        return read_moves(text, bool(state.rolling_off))

    def roll(self, state: BuckState, draw: Draw) -> BuckMove:
        if state.rolling_off:
            return RollOff(draw(state.turn, state.roll_offs + 1, len(state.rolling_off)), DiceSource.VIRTUAL)
        return BuckThrow(draw(state.turn, state.throws + 1, DICE), DiceSource.VIRTUAL)

    def apply(self, state: BuckState, move: BuckMove) -> tuple[BuckState, Ruling]:
        if isinstance(move, RollOff):
            return self._roll_off(state, move.dice)
        if state.rolling_off or state.point is None:
            raise self.book.refusal("roll-off", "The roll-off comes before the first throw.")
        seat = seat_to_play(state)
        total = state.totals[seat]
        effect, ruling = self.throws.judge(hit_in(move, state.point), total, faces_in(move))
        state = state._replace(
            totals=replaced(state.totals, seat, total + effect.points),
            throws=state.throws + 1,
            out=(*state.out, seat) if effect.then is Then.OUT else state.out,
        )
        if effect.then is not Then.AGAIN:
            still_in = state.still_in
            if len(still_in) == 1:
                state = state._replace(seat=None, loser=still_in[0])
            else:
                state = state._replace(seat=next_seat(seat, still_in), turn=state.turn + 1, throws=0)
        return state, ruling._replace(reason=f"{state.names[seat]}: {ruling.reason}")

    def _roll_off(self, state: BuckState, dice: Dice) -> tuple[BuckState, Ruling]:
        # A written record may give the point and the roll-off too; they must then agree.
        untouched = state.turn == 1 and not state.throws and not state.roll_offs
        seats = state.rolling_off or (tuple(state.still_in) if untouched else ())
        if not seats:
            raise self.book.refusal("roll-off", "The roll-off is over; type a throw of three dice.")
        if len(dice) != len(seats):
            who = series(state.names[seat] for seat in seats)
            got = count(len(dice), "die", "dice")
            raise InputError(f"The roll-off takes {len(seats)} dice, one each for {who}, not {got}.")
        point = state.point if state.roll_offs else min(dice)
        if state.point not in (None, point):
            raise self.book.refusal("roll-off", f"This roll-off makes the point {point}, not {state.point}.")
        highest = tuple(seat for seat, face in zip(seats, dice, strict=True) if face == max(dice))
        state = _contest(state._replace(point=point, roll_offs=state.roll_offs + 1), highest)
        who = series(state.names[seat] for seat in highest)
        if state.rolling_off:
            return state, self.book.ruling("roll-off-tie", f"The point is {point}. {who} tie on {max(dice)}.")
        return state, self.book.ruling("roll-off", f"The point is {point}. {who} starts, with a {max(dice)}.")

    def check_under_way(self, state: BuckState) -> None:
        if state.rolling_off:
            raise self.book.refusal("roll-off", f"The roll-off is not over. {self.prompt(state)}")

    def leave(self, state: BuckState, seat: int) -> BuckState:
        if seat in state.out:
            raise self.book.refusal("places", f"{state.names[seat]} is already out, and keeps that place.")
        state = state._replace(left=state.left | {seat})
        if len(state.still_in) == 1:
            return state._replace(seat=None, rolling_off=())
        if state.rolling_off:
            return _contest(state, tuple(other for other in state.rolling_off if other != seat))
        if seat != state.seat:
            return state
        turn = state.turn + 1 if state.throws else state.turn
        return state._replace(seat=next_seat(seat, state.still_in), turn=turn, throws=0)

    def standings(self, state: BuckState) -> list[Standing]:
        order = state.out if state.loser is None else (*state.out, state.loser)
        return [
            Standing(order.index(seat) + 1, seat == state.loser) if seat in order else Standing()
            for seat in range(len(state.names))
        ]

    def prompt(self, state: BuckState) -> str:
        if state.rolling_off or state.seat is None:
            who = series(state.names[seat] for seat in state.rolling_off)
            return f"Roll-off{' again' if state.roll_offs else ''}: one die each for {who}."
        total = state.totals[state.seat]
        return f"{state.names[state.seat]} to throw: has {total}, needs {self.throws.needs(total)}."

    def progress(self, state: BuckState, seat: int) -> str:
        if seat in state.left:
            return "left"
        if seat in state.out:
            return f"out {ordinal(state.out.index(seat) + 1)}"
        if state.seat is None:
            return "lost" if seat == state.loser else "still in"
        return f"needs {self.throws.needs(state.totals[seat])}"

    def sheet(self, state: BuckState) -> Grid:
        rows = [(name, str(state.totals[seat]), self.progress(state, seat)) for seat, name in enumerate(state.names)]
        return Grid(("Player", "Total", f"Point {state.point}" if state.point else ""), rows, "lrl")

    def game_json(self, state: BuckState) -> Json:
        return {"point": state.point}

    def facts(self, steps: Sequence[Step[BuckState]]) -> list[dict[str, int]]:
        facts: list[Counter[str]] = [Counter() for _ in steps[-1].after.names]
        # People type the faces of interesting throws, so a partly typed round is no fair sample.
        all_typed = not any(isinstance(step.move, Call) for step in steps)
        for step in steps:
            throw, point = step.move, step.before.point
            if isinstance(throw, BuckThrow | Call) and point is not None:
                own, hit = facts[step.seat], hit_in(throw, point)
                own["throws"] += 1
                if hit in (Hit.LITTLE, Hit.BIG):
                    own[hit.value] += 1
                if all_typed and throw.dice_source() is DiceSource.TYPED:
                    own.update(map(face_fact, faces_in(throw)))
        return [dict(own) for own in facts]


def _contest(state: BuckState, seats: tuple[int, ...]) -> BuckState:
    """The roll-off goes on among these seats, or is over if there is only one."""
    if len(seats) == 1:
        return state._replace(rolling_off=(), seat=seats[0], turn=1)
    return state._replace(rolling_off=seats, seat=seats[0], turn=0)
