"""A game of Yacht: writing boxes, whose turn it is, and who has won."""

from collections import Counter
from collections.abc import Sequence

from scorekeeper.core.contract.engine import (
    Draw,
    Engine,
    Setup,
    Standing,
    Step,
    face_fact,
    name_to_play,
    next_seat,
    replaced,
    seat_to_play,
    turns_of,
)
from scorekeeper.core.contract.moves import DiceSource, Request
from scorekeeper.core.dice import spell, without
from scorekeeper.core.english import count
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Grid, Json
from scorekeeper.core.rulings import IllegalEntry, Ruling
from scorekeeper.games.yacht.moves import Final, Keep, Stand, Throw, Write, YachtMove
from scorekeeper.games.yacht.notation import read_moves
from scorekeeper.games.yacht.rules.rulings import judge_of
from scorekeeper.games.yacht.rules.scoring import Card, scoring_of, written
from scorekeeper.games.yacht.rules.variants import DICE
from scorekeeper.games.yacht.sheet_rows import offer_text, sheet_rows
from scorekeeper.games.yacht.state import Hand, YachtState
from scorekeeper.games.yacht.throwing import TurnRules


class YachtEngine(Engine[YachtState, YachtMove]):
    """Plays one game under any of the five-dice rule sets."""

    def __init__(self, rules: RuleSet) -> None:
        self.scoring = scoring_of(rules)
        self.judge = judge_of(rules)
        self.book = self.judge.book
        self.turns = TurnRules(self.scoring.rolls, self.book)

    def start(self, names: tuple[str, ...], setup: Setup) -> YachtState:
        return YachtState(names, (Card({}),) * len(names), (0,) * len(names), setup.first_seat)

    def read(self, text: str, state: YachtState) -> list[YachtMove | Request]:
        return list(read_moves(text, self.scoring.boxes, state.hand.held, state.hand.holding))

    def roll(self, state: YachtState, draw: Draw) -> Throw:
        hand = state.hand
        return Throw(hand.held + draw(state.turn, hand.throws + 1, DICE - len(hand.held)), DiceSource.VIRTUAL)

    def apply(self, state: YachtState, move: YachtMove) -> tuple[YachtState, Ruling]:
        name = name_to_play(state)
        match move:
            case Write():
                return self._write(state, move)
            case Final(total):
                return self._final(state, total)
            case Throw(dice):
                hand = self.turns.throw(state.hand, dice)
                reason = f"{name} throws {spell(dice)}, throw {hand.throws} of {self.scoring.rolls}."
            case Keep(held):
                hand = self.turns.keep(state.hand, held)
                reason = f"{name} keeps {' '.join(spell(held)) or 'none'}."
            case Stand():
                hand = self.turns.stand(state.hand)
                reason = f"{name} stands on {spell(hand.dice)}."
        return state._replace(hand=hand), self.book.ruling("turn", reason)

    def _write(self, state: YachtState, move: Write) -> tuple[YachtState, Ruling]:
        card, box = state.card, move.box
        if box in card.boxes:
            raise IllegalEntry(self.judge.filled(box, card))
        dice = self.turns.to_score(state.hand, move).dice
        if move.points is not None and not dice:
            pay, ruling = self.judge.bare(box, move.points, move.extra, card)
        else:
            pay, ruling = self.judge.verdict(dice, box, card)
        if pay is None:
            raise IllegalEntry(ruling)
        if move.points not in (None, pay.points) or move.extra not in (0, pay.extra):
            raise IllegalEntry(ruling._replace(reason=f"That is not what {box} pays here. {ruling.reason}"))
        new_card = written(card, box, pay)
        bonus = self.scoring.bonus_of(new_card) - self.scoring.bonus_of(card)
        reason = f"{name_to_play(state)}, {box}: {ruling.reason}"
        reason += f" That earns the bonus of {bonus}." if bonus else ""
        reason += f" Total {self.scoring.total(new_card)}."
        return self._end_turn(state, new_card), ruling._replace(reason=reason)

    def _final(self, state: YachtState, total: int) -> tuple[YachtState, Ruling]:
        name, possible = name_to_play(state), self.scoring.total_range
        if state.card.boxes or state.hand.dice:
            raise self.book.refusal("sheet", f"final stands for a whole game, and {name} has already played.")
        if total not in possible:
            reason = f"No game totals {total}; under these rules a total is from {possible[0]} to {possible[-1]}."
            raise self.book.refusal("sheet", reason)
        ruling = self.book.ruling("sheet", f"{name} made {total} in all.")
        return self._end_turn(state, Card({}, final=total)), ruling

    def _end_turn(self, state: YachtState, card: Card) -> YachtState:
        seat = seat_to_play(state)
        cards, totals = (
            replaced(state.cards, seat, card),
            replaced(state.totals, seat, self.scoring.total(card)),
        )
        return self._pass_dice(YachtState(state.names, cards, totals, seat, state.turn + 1, left=state.left))

    def _pass_dice(self, state: YachtState) -> YachtState:
        playing = [seat for seat in range(len(state.names)) if self._has_turns(state, seat)]
        return state._replace(seat=next_seat(seat_to_play(state), playing) if playing else None)

    def _has_turns(self, state: YachtState, seat: int) -> bool:
        card = state.cards[seat]
        return seat not in state.left and card.final is None and len(card.boxes) < len(self.scoring.boxes)

    def leave(self, state: YachtState, seat: int) -> YachtState:
        if not self._has_turns(state, seat):
            raise self.book.refusal("places", f"{state.names[seat]} has already finished, and keeps that total.")
        state = state._replace(left=state.left | {seat})
        if seat != state.seat:
            return state
        turn = state.turn + 1 if state.hand.dice else state.turn
        return self._pass_dice(state._replace(turn=turn, hand=Hand()))

    def standings(self, state: YachtState) -> list[Standing]:
        totals = [total for seat, total in enumerate(state.totals) if seat not in state.left]
        return [
            Standing(1 + sum(other > total for other in totals), total == min(totals) < max(totals))
            if state.seat is None and seat not in state.left
            else Standing()
            for seat, total in enumerate(state.totals)
        ]

    def prompt(self, state: YachtState) -> str:
        name, hand = name_to_play(state), state.hand
        if not hand.dice:
            return f"{name} to play, round {len(state.card.boxes) + 1} of {len(self.scoring.boxes)}."
        if hand.throw_due:
            return f"{name} to throw {count(DICE - len(hand.held), 'die', 'dice')}."
        offers = self.scoring.offers(hand.dice, state.card)
        pays = ", ".join(f"{box} {offer_text(pay)}" for box, pay in offers.items() if pay)
        left = count(hand.throws_left(self.scoring.rolls), "throw")
        return f"{name} has {spell(hand.dice)}, with {left} left. It would pay: {pays}."

    def sheet(self, state: YachtState) -> Grid:
        names = [f"{name} (left)" if seat in state.left else name for seat, name in enumerate(state.names)]
        return Grid(("", *names), [(row.label, *row.cells) for row in sheet_rows(self.scoring, state.cards)])

    def player_json(self, state: YachtState, seat: int) -> Json:
        card = state.cards[seat]
        return {"bonus": self.scoring.bonus_of(card), "extra": card.extra}

    def sheet_json(self, state: YachtState, seat: int) -> Json:
        return {"boxes": {box: state.cards[seat].boxes.get(box) for box in self.scoring.boxes}}

    def facts(self, steps: Sequence[Step[YachtState]]) -> list[dict[str, int]]:
        facts: list[Counter[str]] = []
        for card in steps[-1].after.cards:
            sheet = {"sheets": int(bool(card.boxes)), "bonus": int(self.scoring.bonus_of(card) > 0)}
            zeros = {f"zero {box}": 1 for box, points in card.boxes.items() if not points}
            facts.append(Counter({**sheet, **card.boxes, **zeros}))
        for turn in turns_of(steps):
            facts[turn[0].seat].update(map(face_fact, self._unfiltered_dice(turn)))
        return [dict(+own) for own in facts]

    def _unfiltered_dice(self, turn: Sequence[Step[YachtState]]) -> list[int]:
        """The real dice of a turn that are known to have just been thrown."""
        faces: list[int] = []
        if recorded_in_full(turn):
            for step in turn:
                before, after = step.before.hand, self.hand_after(step)
                fresh = after.throws > before.throws and (before.holding or not before.throws)
                if fresh and not is_virtual_throw(step):
                    faces += without(after.dice, before.held) or ()
        return faces

    def hand_after(self, step: Step[YachtState]) -> Hand:
        """The dice as an entry left them, also when it went on to write them in a box."""
        return self.turns.to_score(step.before.hand, step.move) if isinstance(step.move, Write) else step.after.hand


def recorded_in_full(turn: Sequence[Step[YachtState]]) -> bool:
    """Whether the turn lists every throw. Otherwise it gives only the final dice."""
    return any(isinstance(step.move, Keep | Stand) or is_virtual_throw(step) for step in turn)


def is_virtual_throw(step: Step[YachtState]) -> bool:
    return isinstance(step.move, Throw) and step.move.source is DiceSource.VIRTUAL
