"""A game of Yacht: writing boxes, whose turn it is, and who has won."""

from collections import Counter
from collections.abc import Callable, Sequence

from scorekeeper.core.contract.engine import (
    ROLLED,
    Engine,
    Setup,
    Standing,
    Step,
    face_fact,
    next_seat,
    replaced,
    turns_of,
)
from scorekeeper.core.dice import Dice, spell, without
from scorekeeper.core.english import count
from scorekeeper.core.errors import InputError
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Grid, Json
from scorekeeper.core.rulings import IllegalEntry, Ruling
from scorekeeper.games.yacht.notation import FINAL, HELP, KEEP, STAND, THROW, WRITE, Move, move_in, read_entries
from scorekeeper.games.yacht.rules.rulings import judge_of
from scorekeeper.games.yacht.rules.scoring import Card, scoring_of, written
from scorekeeper.games.yacht.rules.variants import DICE
from scorekeeper.games.yacht.sheet_rows import offer_text, sheet_rows
from scorekeeper.games.yacht.state import Hand, TurnRules, YachtState


class YachtEngine(Engine[YachtState]):
    fewest_players = 1
    entry_help = HELP
    ranks_by_total = True

    def __init__(self, rules: RuleSet) -> None:
        self.scoring = scoring_of(rules)
        self.judge = judge_of(rules)
        self.book = self.judge.book
        self.turns = TurnRules(self.scoring.rolls, self.book)

    def start(self, names: tuple[str, ...], setup: Setup) -> YachtState:
        if setup.point is not None:
            raise InputError(f"{self.scoring.rules.name} has no point; leave it out.")
        return YachtState(names, (Card({}),) * len(names), (0,) * len(names), setup.first or 0)

    def read(self, text: str, state: YachtState) -> list[str]:
        return list(read_entries(text, self.scoring.boxes, state.hand.held, state.hand.holding))

    def roll(self, state: YachtState, draw: Callable[[int, int], Dice]) -> str:
        hand = state.hand
        return ROLLED + spell(hand.held + draw(hand.throws + 1, DICE - len(hand.held)))

    def is_typed_dice(self, entry: str) -> bool:
        move = move_in(entry)
        return move.kind != KEEP and ROLLED not in entry and (bool(move.dice) or move.points is not None)

    def apply(self, state: YachtState, entry: str) -> tuple[YachtState, Ruling]:
        move, name = move_in(entry), state.names[state.seat or 0]
        if move.kind == WRITE:
            return self._write(state, move)
        if move.kind == FINAL:
            return self._final(state, move.points or 0)
        if move.kind == THROW:
            hand = self.turns.throw(state.hand, move.dice)
            reason = f"{name} throws {spell(move.dice)}, throw {hand.throws} of {self.scoring.rolls}."
        elif move.kind == KEEP:
            hand = self.turns.keep(state.hand, move.dice)
            reason = f"{name} keeps {' '.join(spell(move.dice)) or 'none'}."
        else:
            hand = self.turns.stand(state.hand)
            reason = f"{name} stands on {spell(hand.dice)}."
        return state._replace(hand=hand), self.book.ruling("turn", reason)

    def _write(self, state: YachtState, move: Move) -> tuple[YachtState, Ruling]:
        card, box = state.card, move.box
        if box in card.boxes:
            raise IllegalEntry(self.judge.filled(box, card))
        dice = self.turns.to_score(state.hand, move).dice
        pay, ruling = self.judge.verdict(dice, box, card) if dice else self.judge.bare(move, card)
        if pay is None:
            raise IllegalEntry(ruling)
        if move.points not in (None, pay.points) or move.extra not in (0, pay.extra):
            raise IllegalEntry(ruling._replace(reason=f"That is not what {box} pays here. {ruling.reason}"))
        new_card = written(card, box, pay)
        bonus = self.scoring.bonus_of(new_card) - self.scoring.bonus_of(card)
        reason = f"{state.names[state.seat or 0]}, {box}: {ruling.reason}"
        reason += f" That earns the bonus of {bonus}." if bonus else ""
        reason += f" Total {self.scoring.total(new_card)}."
        return self._end_turn(state, new_card), ruling._replace(reason=reason)

    def _final(self, state: YachtState, total: int) -> tuple[YachtState, Ruling]:
        name, possible = state.names[state.seat or 0], self.scoring.total_range
        if state.card.boxes or state.hand.dice:
            raise self.book.refusal("sheet", f"final stands for a whole game, and {name} has already played.")
        if total not in possible:
            reason = f"No game totals {total}; under these rules a total is from {possible[0]} to {possible[-1]}."
            raise self.book.refusal("sheet", reason)
        ruling = self.book.ruling("sheet", f"{name} made {total} in all.")
        return self._end_turn(state, Card({}, final=total)), ruling

    def _end_turn(self, state: YachtState, card: Card) -> YachtState:
        seat = state.seat or 0
        cards, totals = (
            replaced(state.cards, seat, card),
            replaced(state.totals, seat, self.scoring.total(card)),
        )
        return self._pass_dice(YachtState(state.names, cards, totals, seat, state.turn + 1, left=state.left))

    def _pass_dice(self, state: YachtState) -> YachtState:
        playing = [seat for seat in range(len(state.names)) if self._has_turns(state, seat)]
        return state._replace(seat=next_seat(state.seat or 0, playing) if playing else None)

    def _has_turns(self, state: YachtState, seat: int) -> bool:
        card = state.cards[seat]
        return seat not in state.left and card.final is None and len(card.boxes) < len(self.scoring.boxes)

    def leave(self, state: YachtState, seat: int) -> YachtState:
        if not self._has_turns(state, seat):
            raise self.book.refusal("places", f"{state.names[seat]} has already finished, and keeps that total.")
        state = state._replace(left=state.left | {seat})
        if seat != state.seat:
            return state
        return self._pass_dice(state._replace(turn=state.turn + bool(state.hand.dice), hand=Hand()))

    def standings(self, state: YachtState) -> list[Standing]:
        totals = [total for seat, total in enumerate(state.totals) if seat not in state.left]
        return [
            Standing(1 + sum(other > total for other in totals), total == min(totals) < max(totals))
            if state.seat is None and seat not in state.left
            else Standing()
            for seat, total in enumerate(state.totals)
        ]

    def prompt(self, state: YachtState) -> str:
        name, hand = state.names[state.seat or 0], state.hand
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
            facts[turn[0].before.seat or 0].update(map(face_fact, self._unfiltered_dice(turn)))
        return [dict(+own) for own in facts]

    def _unfiltered_dice(self, turn: Sequence[Step[YachtState]]) -> list[int]:
        """The real dice of a turn that are known to have just been thrown."""
        faces: list[int] = []
        if recorded_in_full(turn):
            for step in turn:
                before, after = step.before.hand, self.hand_after(step)
                fresh = after.throws > before.throws and (before.holding or not before.throws)
                if fresh and ROLLED not in step.entry:
                    faces += without(after.dice, before.held) or ()
        return faces

    def hand_after(self, step: Step[YachtState]) -> Hand:
        """The dice as an entry left them, also when it went on to write them in a box."""
        move = move_in(step.entry)
        return self.turns.to_score(step.before.hand, move) if move.kind == WRITE else step.after.hand


def recorded_in_full(turn: Sequence[Step[YachtState]]) -> bool:
    """Whether the turn lists every throw. Otherwise it gives only the final dice."""
    return any(step.entry.startswith((KEEP, STAND, ROLLED)) for step in turn)


ENGINE = YachtEngine
