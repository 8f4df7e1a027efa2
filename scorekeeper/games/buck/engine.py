"""A round of Buck Dice: whose turn it is, and who is out."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from scorekeeper.core.contract.engine import (
    Draw,
    Engine,
    Setup,
    Standing,
    Step,
    face_fact,
    name_to_play,
    next_seat,
    seat_to_play,
    with_item,
)
from scorekeeper.core.contract.moves import DiceSource, HandTo, Request
from scorekeeper.core.dice import read_dice
from scorekeeper.core.english import count, ordinal, series
from scorekeeper.core.errors import InputError
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Grid, Json
from scorekeeper.core.rulings import Ruling, TableRule
from scorekeeper.games.buck.notation import (
    HELP,
    BuckMove,
    BuckThrow,
    Call,
    RollOff,
    Start,
    check_throw,
    faces_in,
    hit_in,
    parse_move,
    read_roll_off,
    read_start,
    read_throws,
)
from scorekeeper.games.buck.roll_off import RollOffRules, with_newcomer, without_seat
from scorekeeper.games.buck.rules import POINT
from scorekeeper.games.buck.state import BuckState
from scorekeeper.games.buck.throws import DICE, Hit, Then, check_point, throw_rules


class BuckEngine(Engine[BuckState, BuckMove]):
    """Plays one round."""

    example, entry_help = "2", HELP
    words_outside_turns = (POINT,)

    def __init__(self, rules: RuleSet) -> None:
        self.throws = throw_rules(rules)
        self.book = self.throws.book
        self._roll_off = RollOffRules(rules, self.book)

    def start(self, names: tuple[str, ...], setup: Setup) -> BuckState:
        totals, point = (0,) * len(names), setup.number(POINT)
        if point is not None:
            return BuckState(names, totals, setup.first_seat, 1, check_point(point))
        if setup.first is not None:
            raise InputError("Give the point too: without one, the roll-off decides who starts.")
        return BuckState(names, totals, 0, 0, rolling_off=tuple(range(len(names))))

    def read(self, text: str, state: BuckState) -> list[BuckMove | Request]:
        if move := read_start(text, state.names, min(state.still_in)) or read_roll_off(text, bool(state.rolling_off)):
            return [move]
        return list(read_throws(text, self.throws, state.totals[seat_to_play(state)], state.point or 0))

    def parse(self, entry: str) -> BuckMove:
        return parse_move(entry)

    def dice_due(self, state: BuckState) -> int:
        """How many dice are thrown next."""
        if state.rolling_off or state.seat is None:
            return len(state.rolling_off) or DICE
        return self.throws.dice_for(state.totals[state.seat])

    def roll(self, state: BuckState, draw: Draw) -> BuckMove:
        if state.rolling_off:
            return RollOff(draw(state.turn, state.roll_offs + 1, self.dice_due(state)), DiceSource.VIRTUAL)
        return BuckThrow(draw(state.turn, state.throws + 1, self.dice_due(state)), DiceSource.VIRTUAL)

    def throwers(self, state: BuckState) -> Sequence[int]:
        return state.rolling_off or (seat_to_play(state),)

    def with_drawn_dice(self, state: BuckState, move: BuckMove, seats: Collection[int], draw: Draw) -> BuckMove:
        typed_for = [seat for seat in state.rolling_off if seat not in seats]
        if not isinstance(move, RollOff) or len(move.dice) != len(typed_for):
            return move
        typed, drawn = dict(zip(typed_for, move.dice, strict=True)), faces_in(self.roll(state, draw))
        return RollOff(tuple(map(typed.get, state.rolling_off, drawn)))

    def apply(self, state: BuckState, move: BuckMove) -> tuple[BuckState, Ruling]:
        if isinstance(move, RollOff):
            return self._roll_off.judge(state, move.dice)
        if isinstance(move, Start):
            return self._roll_off.settled(state, move.point, move.seat)
        if state.rolling_off or state.point is None:
            raise self.book.refusal("roll-off", "The roll-off comes before the first throw.")
        seat = seat_to_play(state)
        total = state.totals[seat]
        check_throw(move, total, self.throws)
        effect, ruling = self.throws.judge(hit_in(move, state.point), total, faces_in(move))
        state = state._replace(
            totals=with_item(state.totals, seat, total + effect.points),
            throws=state.throws + 1,
            interrupted=None,
            out=(*state.out, seat) if effect.then is Then.OUT else state.out,
        )
        if effect.then is not Then.AGAIN:
            still_in = state.still_in
            if len(still_in) == 1:
                state = state._replace(seat=None, loser=still_in[0])
            else:
                state = state._replace(seat=next_seat(seat, still_in), turn=state.turn + 1, throws=0)
        return state, ruling._replace(reason=f"{state.names[seat]}: {ruling.reason}")

    def check_under_way(self, state: BuckState) -> None:
        if state.rolling_off:
            other_way = f"Or give the point and who starts, as in {POINT} 3 {state.names[-1]}."
            raise self.book.refusal("roll-off", f"The round has not begun. {self.prompt(state)} {other_way}")

    def leave(self, state: BuckState, seat: int) -> BuckState:
        self._check_still_in(state, seat)
        state = state._replace(left=state.left | {seat})
        if len(state.still_in) == 1:
            return state._replace(seat=None, rolling_off=())
        if state.rolling_off:
            return without_seat(state, seat)
        return _pass_dice(state, next_seat(seat, state.still_in)) if seat == state.seat else state

    def join(self, state: BuckState, name: str) -> BuckState:
        return with_newcomer(state._replace(names=(*state.names, name), totals=(*state.totals, 0)))

    def rejoin(self, state: BuckState, seat: int) -> BuckState:
        return with_newcomer(state._replace(left=state.left - {seat}))

    def hand_to(self, state: BuckState, seat: int) -> BuckState:
        self._check_still_in(state, seat)
        return _pass_dice(state, seat)

    def _check_still_in(self, state: BuckState, seat: int) -> None:
        if seat in state.out:
            still_in = series(state.names[other] for other in state.still_in)
            reason = f"{state.names[seat]} is already out, and keeps that place; {still_in} are still in."
            raise self.book.refusal(TableRule.PLACES, reason)

    def read_fix(self, text: str, turn: Sequence[Step[BuckState]]) -> list[BuckMove] | None:
        """A roll-off may take several throws. Their dice are given one after another."""
        if turn[0].move.in_turn:
            return None
        if start := read_start(text, turn[0].before.names, seat_to_play(turn[-1].after)):
            return [start]
        state, dice = turn[0].before, read_dice(re.sub("then|/", " ", text))
        moves: list[BuckMove] = []
        while dice:
            due = len(self._roll_off.contestants(state))
            moves.append(RollOff(dice[:due]))
            state, dice = self._roll_off.judge(state, dice[:due])[0], dice[due:]
        return moves

    def standings(self, state: BuckState) -> list[Standing]:
        order = state.out if state.loser is None else (*state.out, state.loser)
        return [
            Standing(order.index(seat) + 1, seat == state.loser) if seat in order else Standing()
            for seat in range(len(state.names))
        ]

    def prompt(self, state: BuckState) -> str:
        if state.starter is not None:
            return f"{name_to_play(state)} to throw one die for the point."
        if state.rolling_off or state.seat is None:
            who = series(state.names[seat] for seat in state.rolling_off)
            return f"Roll-off{' again' if state.roll_offs else ''}: one die each for {who}."
        total = state.totals[state.seat]
        due = self.dice_due(state)
        to_throw = "to throw" if due == DICE else f"to throw {count(due, 'die', 'dice')}"
        return f"{state.names[state.seat]} {to_throw}: has {total}, needs {self.throws.needs(total)}."

    def progress(self, state: BuckState, seat: int) -> str:
        if seat in state.left:
            return "left"
        if seat in state.out:
            return f"finished {ordinal(state.out.index(seat) + 1)}"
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
        if lacks_misses(steps):
            return [{} for _ in facts]
        # People type the faces of interesting throws, so a partly typed round is no fair sample.
        all_typed = not any(isinstance(step.move, Call) for step in steps)
        for step in steps:
            throw, point = step.move, step.before.point
            if isinstance(throw, BuckThrow | Call) and point is not None:
                counts, hit = facts[step.seat], hit_in(throw, point)
                if self.dice_due(step.before) == DICE:  # the throws that could have been a Buck
                    counts["throws"] += 1
                if hit in (Hit.LITTLE, Hit.BIG):
                    counts[hit.value] += 1
                if all_typed and throw.dice_source() is DiceSource.TYPED:
                    counts.update(map(face_fact, faces_in(throw)))
        return [dict(counts) for counts in facts]


def lacks_misses(steps: Sequence[Step[BuckState]]) -> bool:
    """Whether real dice were scored by name: taken from someone who had yet to miss, or with no miss ever typed.

    Naming the player who has the dice leaves no trace, so throws without their faces count as a sign of it too.
    """
    handovers = [step for step in steps if isinstance(step.move, HandTo)]
    if not handovers and not any(isinstance(step.move, Call) for step in steps):
        return False
    hits = [
        hit_in(step.move, step.before.point or 0)
        for step in steps
        if isinstance(step.move, BuckThrow | Call) and step.move.dice_source() is DiceSource.TYPED
    ]
    return bool(hits) and (Hit.MISS not in hits or any(step.before.throws for step in handovers))


def _pass_dice(state: BuckState, seat: int) -> BuckState:
    """Dice that come straight back go on with the same turn, so that handing them round buys no new throw."""
    if state.throws:
        interrupted = (seat_to_play(state), state.throws)
        return state._replace(seat=seat, turn=state.turn + 1, throws=0, interrupted=interrupted)
    if state.interrupted and state.interrupted[0] == seat:
        return state._replace(seat=seat, turn=state.turn - 1, throws=state.interrupted[1], interrupted=None)
    return state._replace(seat=seat)
