"""Rulings on the moves that every game has: joining, leaving, handing the dice on and abandoning."""

from scorekeeper.core.contract.engine import Engine, State
from scorekeeper.core.contract.moves import GameMove, HandTo, Join, Leave, Move, Rejoin, SeatMove
from scorekeeper.core.errors import InputError
from scorekeeper.core.names import checked_names
from scorekeeper.core.rulings import Ruling, TableRule
from scorekeeper.play.record import GameInfo


def judge_table_move(engine: Engine[State, GameMove], info: GameInfo, state: State, move: Move) -> tuple[State, Ruling]:
    book = engine.book
    if isinstance(move, Join):
        if info.daily:
            raise book.refusal(TableRule.JOINING, f"Today's game is played alone; {move.name} can start their own.")
        name = checked_names([*state.names, move.name])[-1]
        return engine.join(state, name), book.ruling(TableRule.JOINING, f"{name} joins, in the last seat.")
    if not isinstance(move, SeatMove):
        return state, book.ruling(TableRule.LEAVING, "The game is abandoned, and counts for nobody.")
    if move.seat >= len(state.names):
        raise InputError(f"Nobody has seat {move.seat + 1} yet.")
    name, has_left = state.names[move.seat], move.seat in state.left
    match move:
        case Leave() if not has_left:
            ruling = book.ruling(TableRule.LEAVING, f"{name} leaves, with no place, no win and no loss.")
            return engine.leave(state, move.seat), ruling
        case HandTo() if not has_left:
            engine.check_under_way(state)
            handed = state if move.seat == state.seat else engine.hand_to(state, move.seat)
            return handed, book.ruling(TableRule.ORDER, f"The dice go to {name}.")
        case Rejoin() if has_left:
            ruling = book.ruling(TableRule.JOINING, f"{name} is back, with {state.totals[move.seat]}.")
            return engine.rejoin(state, move.seat), ruling
        case Rejoin():
            advice = f"type next {name} to hand them the dice, or join with another name"
            raise book.refusal(TableRule.JOINING, f"{name} is already in this game; {advice}.")
    raise book.refusal(TableRule.LEAVING, f"{name} has already left; join {name} brings them back.")
