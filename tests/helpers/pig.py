"""Pig: the smallest whole game, and the worked example for adding one.

Throw one die as often as you dare. A 1 loses the turn's points, holding banks them, and the first to 100 wins.
"""

from dataclasses import dataclass
from typing import NamedTuple

from scorekeeper.core.contract.definition import BuiltInRules, GameDefinition
from scorekeeper.core.contract.engine import (
    Draw,
    Engine,
    Setup,
    Standing,
    name_to_play,
    next_seat,
    replaced,
    seat_to_play,
)
from scorekeeper.core.contract.moves import DiceSource, GameMove, Request, split_source
from scorekeeper.core.dice import read_dice
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Grid
from scorekeeper.core.rulings import Rule, RuleBook, Ruling
from scorekeeper.core.spelling import tidy

GOAL = 100


@dataclass(frozen=True)
class PigThrow(GameMove):
    face: int
    source: DiceSource

    def __str__(self) -> str:
        return self.source.spell((self.face,))

    def dice_source(self) -> DiceSource:
        return self.source


@dataclass(frozen=True)
class Hold(GameMove):
    def __str__(self) -> str:
        return "hold"

    def dice_source(self) -> None:
        return None


PigMove = PigThrow | Hold


def parse_move(entry: str) -> PigMove:
    if entry == "hold":
        return Hold()
    face, source = split_source(entry)
    return PigThrow(read_dice(face, 1)[0], source)


class PigState(NamedTuple):
    names: tuple[str, ...]
    totals: tuple[int, ...]
    seat: int | None
    turn: int = 1
    left: frozenset[int] = frozenset()
    throws: int = 0  # in this turn
    at_stake: int = 0

    @property
    def playing(self) -> list[int]:
        return [seat for seat in range(len(self.names)) if seat not in self.left]


class PigEngine(Engine[PigState, PigMove]):
    entry_help = (("4", "a throw"), ("hold", "bank the points of this turn"))

    def __init__(self, rules: RuleSet) -> None:
        own = [
            Rule("throw", "A throw", "A 1 loses the points of this turn and ends it. Any other face adds to them."),
            Rule("hold", "Holding", f"Holding banks the points of this turn. The first to bank {GOAL} wins."),
        ]
        self.book = RuleBook(rules, own)

    def start(self, names: tuple[str, ...], setup: Setup) -> PigState:
        return PigState(names, (0,) * len(names), setup.first_seat)

    def read(self, text: str, state: PigState) -> list[PigMove | Request]:
        return [Request.ROLL if word == Request.ROLL else parse_move(word) for word in tidy(text).split()]

    def parse(self, entry: str) -> PigMove:
        return parse_move(entry)

    def roll(self, state: PigState, draw: Draw) -> PigMove:
        return PigThrow(draw(state.turn, state.throws + 1, 1)[0], DiceSource.VIRTUAL)

    def apply(self, state: PigState, move: PigMove) -> tuple[PigState, Ruling]:
        seat, name = seat_to_play(state), name_to_play(state)
        if isinstance(move, Hold):
            total = state.totals[seat] + state.at_stake
            banked = state._replace(totals=replaced(state.totals, seat, total))
            ruling = self.book.ruling("hold", f"{name} banks {state.at_stake}, and has {total}.")
            return banked._replace(seat=None) if total >= GOAL else _pass_die(banked, state.turn + 1), ruling
        if move.face == 1:
            ruling = self.book.ruling("throw", f"{name} throws a 1, and loses {state.at_stake}.")
            return _pass_die(state, state.turn + 1), ruling
        state = state._replace(throws=state.throws + 1, at_stake=state.at_stake + move.face)
        return state, self.book.ruling("throw", f"{name} has {state.at_stake} at stake.")

    def leave(self, state: PigState, seat: int) -> PigState:
        state = state._replace(left=state.left | {seat})
        if len(state.playing) == 1:
            return state._replace(seat=None)
        if seat != state.seat:
            return state
        return _pass_die(state, state.turn + 1 if state.throws else state.turn)

    def standings(self, state: PigState) -> list[Standing]:
        standings = [Standing()] * len(state.names)
        totals = [state.totals[seat] for seat in state.playing]
        if max(totals) >= GOAL:
            for seat, total in zip(state.playing, totals, strict=True):
                standings[seat] = Standing(1 + sum(other > total for other in totals), total == min(totals))
        return standings

    def prompt(self, state: PigState) -> str:
        return f"{name_to_play(state)} to throw or hold, with {state.at_stake} at stake."

    def sheet(self, state: PigState) -> Grid:
        return Grid(("Player", "Total"), list(zip(state.names, map(str, state.totals), strict=True)))


def _pass_die(state: PigState, turn: int) -> PigState:
    return state._replace(seat=next_seat(seat_to_play(state), state.playing), turn=turn, throws=0, at_stake=0)


PIG: GameDefinition[PigState, PigMove] = GameDefinition(
    name="pig",
    built_in=(BuiltInRules(RuleSet.built_in("pig", "pig", {}), "Pig", "Pig: one die, and the nerve to throw again."),),
    engine=lambda rules: PigEngine(rules),
    fewest_players=2,
)
