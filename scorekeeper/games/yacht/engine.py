"""A game of Yacht: writing boxes, whose turn it is, and who has won."""

import re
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
    placed,
    seat_to_play,
    turns_of,
    with_item,
)
from scorekeeper.core.contract.moves import DiceSource, Move, Request
from scorekeeper.core.contract.ranking import Ranking
from scorekeeper.core.dice import spaced, without
from scorekeeper.core.english import count
from scorekeeper.core.errors import InputError
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Grid, Json
from scorekeeper.core.rulings import IllegalEntry, Ruling, TableRule
from scorekeeper.games.yacht.mending import changed_turn, name_of_turn, turn_of_box
from scorekeeper.games.yacht.moves import CardExtra, Final, Keep, Stand, Throw, Write, YachtMove, parse_move
from scorekeeper.games.yacht.notation import EXAMPLE, HELP, as_column, read_card_extra, read_moves, with_fixed_scores
from scorekeeper.games.yacht.rules.boxes import YACHT, find_box
from scorekeeper.games.yacht.rules.possible import is_possible
from scorekeeper.games.yacht.rules.rulings import judge_of
from scorekeeper.games.yacht.rules.scoring import Card, scoring_of, with_box
from scorekeeper.games.yacht.rules.variants import DICE
from scorekeeper.games.yacht.sheet_rows import offer_text, sheet_rows
from scorekeeper.games.yacht.state import Hand, YachtState
from scorekeeper.games.yacht.throwing import TurnRules
from scorekeeper.games.yacht.turn_order import has_turns, to_next_player, with_dice_at


class YachtEngine(Engine[YachtState, YachtMove]):
    """Plays one game under any of the five-dice rule sets."""

    example, entry_help = EXAMPLE, HELP
    goes_round = False

    def __init__(self, rules: RuleSet) -> None:
        self.scoring = scoring_of(rules)
        self.judge = judge_of(rules)
        self.book = self.judge.book
        self.turns = TurnRules(self.scoring.rolls, self.book)

    def start(self, names: tuple[str, ...], setup: Setup) -> YachtState:
        seats, first = len(names), setup.first_seat
        return YachtState(names, (Card({}),) * seats, (0,) * seats, (Hand(),) * seats, starter=first, seat=first)

    def read(self, text: str, state: YachtState) -> list[YachtMove | Request]:
        return with_fixed_scores(read_moves(text, self.scoring, state.card, state.hand), self.scoring, state.hand)

    def parse(self, entry: str) -> YachtMove:
        return parse_move(entry)

    def roll(self, state: YachtState, draw: Draw) -> Throw:
        hand = state.hand
        return Throw(hand.held + draw(state.turn, hand.throws + 1, DICE - len(hand.held)), DiceSource.VIRTUAL)

    def read_adjustment(self, text: str, seat: int) -> CardExtra | None:
        return read_card_extra(text, seat)

    def as_column(self, moves: Sequence[YachtMove | Request], state: YachtState) -> list[YachtMove] | None:
        return as_column(moves, self.scoring, state)

    def find_turn(self, text: str, name: str, turns: Sequence[Sequence[Step[YachtState]]]) -> tuple[int, str]:
        return turn_of_box(self.scoring, text, name, turns)

    def turn_name(self, move: Move) -> str:
        return name_of_turn(move)

    def read_fix(self, text: str, turn: Sequence[Step[YachtState]]) -> list[YachtMove] | None:
        return changed_turn(self.scoring, text, turn)

    def with_labels(self, entries: str) -> str:
        labels = self.scoring.labels
        return re.sub(r"(?<!\S)[a-z-]+(?![^ =])", lambda word: labels.get(word[0], word[0]), entries)

    def apply(self, state: YachtState, move: YachtMove) -> tuple[YachtState, Ruling]:
        match move:
            case CardExtra(seat, points):
                return self._card_extra(state, seat, points)
            case Write():
                return self._write(state, move)
            case Final(total):
                return self._final(state, total)
            case Throw(dice):
                hand = self.turns.throw(state.hand, dice)
                did = f"throws {spaced(dice)}, throw {hand.throws} of {self.scoring.rolls}"
            case Keep(held):
                hand = self.turns.keep(state.hand, held)
                did = f"keeps {spaced(held) or 'none'}"
            case Stand():
                hand = self.turns.stand(state.hand)
                did = f"stands on {spaced(hand.dice)}"
        begun = state._replace(hand=hand._replace(turn=state.turn), turns_begun=max(state.turns_begun, state.turn))
        return begun, self.book.ruling("turn", f"{name_to_play(state)} {did}.")

    def _write(self, state: YachtState, move: Write) -> tuple[YachtState, Ruling]:
        card, box = state.card, find_box(move.box, self.scoring.labels)
        label = self.scoring.labels[box]
        if box in card.boxes:
            raise IllegalEntry(self.judge.filled(box, move.dice or state.hand.dice, card))
        if move.points is None and not (move.dice or state.hand.dice):
            raise self.book.refusal("turn", f"Say how many points go in {label}, as in {EXAMPLE}; or type the dice.")
        dice = self.turns.to_score(state.hand, move).dice
        if move.points is not None and not dice:
            pay, ruling = self.judge.bare(box, move.points, move.extra, card)
        else:
            pay, ruling = self.judge.verdict(dice, box, card)
            state = state._replace(scored_from_dice=state.scored_from_dice | {seat_to_play(state)})
        if pay is None:
            raise IllegalEntry(ruling)
        if move.extra not in (0, pay.extra) and YACHT in self.scoring.boxes:
            ruling = self.book.ruling("further-yacht", ruling.reason)
        if move.points not in (None, pay.points) or move.extra not in (0, pay.extra):
            raise IllegalEntry(ruling._replace(reason=f"That is not what {label} pays here. {ruling.reason}"))
        new_card = with_box(card, box, pay)
        bonus = self.scoring.bonus_of(new_card) - self.scoring.bonus_of(card)
        reason = f"{name_to_play(state)}, {label}: {ruling.reason}"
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

    def _card_extra(self, state: YachtState, seat: int, points: int) -> tuple[YachtState, Ruling]:
        if seat >= len(state.names):
            raise InputError(f"Nobody has seat {seat + 1} yet.")
        name, card = state.names[seat], state.cards[seat]._replace(extra=points)
        rule = "further-yacht" if YACHT in self.scoring.boxes else "sheet"
        if points != state.cards[seat].extra:
            if not self.scoring.extra:
                raise self.book.refusal(rule, "These rules pay no extra for a further five alike.")
            if seat in state.scored_from_dice:
                advice = f"fix the box that had the five alike, as in fix {name}/fours 44444"
                raise self.book.refusal(rule, f"{name}'s dice were entered, and they settle the extra; {advice}.")
            if card.final is not None or not is_possible(self.scoring, card):
                advice = f"it is {self.scoring.extra} for each, and comes after the boxes that they went in"
                reason = f"No further five alike on {name}'s card could have earned an extra of {points}; {advice}."
                raise self.book.refusal(rule, reason)
            rule = TableRule.CORRECTIONS if state.cards[seat].extra else rule
        reason = f"{name} has {points} extra for further five alike. Total {self.scoring.total(card)}."
        return self._with_card(state, seat, card), self.book.ruling(rule, reason)

    def _with_card(self, state: YachtState, seat: int, card: Card) -> YachtState:
        totals = with_item(state.totals, seat, self.scoring.total(card))
        return state._replace(cards=with_item(state.cards, seat, card), totals=totals)

    def _end_turn(self, state: YachtState, card: Card) -> YachtState:
        ended = state._replace(hand=Hand(), turns_begun=max(state.turns_begun, state.turn))
        return to_next_player(self.scoring, self._with_card(ended, seat_to_play(state), card))

    def leave(self, state: YachtState, seat: int) -> YachtState:
        self._check_has_turns(state, seat)
        state = state._replace(left=state.left | {seat})
        return to_next_player(self.scoring, state) if seat == state.seat else state

    def join(self, state: YachtState, name: str) -> YachtState:
        state = state._replace(
            names=(*state.names, name),
            cards=(*state.cards, Card({})),
            totals=(*state.totals, 0),
            parked=(*state.parked, Hand()),
        )
        return state if state.hand.dice else to_next_player(self.scoring, state)

    def rejoin(self, state: YachtState, seat: int) -> YachtState:
        state = state._replace(left=state.left - {seat})
        return state if state.hand.dice else to_next_player(self.scoring, state)

    def hand_to(self, state: YachtState, seat: int) -> YachtState:
        self._check_has_turns(state, seat)
        return with_dice_at(state, seat)

    def _check_has_turns(self, state: YachtState, seat: int) -> None:
        if not has_turns(self.scoring, state, seat):
            name = state.names[seat]
            reason = f"{name} has already finished, and keeps that total; fix {name}/ and a box changes a score."
            raise self.book.refusal(TableRule.PLACES, reason)

    def standings(self, state: YachtState) -> list[Standing]:
        return placed(state, Ranking.HIGHEST)

    def prompt(self, state: YachtState) -> str:
        name, hand = name_to_play(state), state.hand
        if not hand.dice:
            return f"{name} to play, round {len(state.card.boxes) + 1} of {len(self.scoring.boxes)}."
        if hand.throw_due:
            return f"{name} to throw {count(DICE - len(hand.held), 'die', 'dice')}."
        offers = self.scoring.offers(hand.dice, state.card)
        pays = ", ".join(f"{self.scoring.labels[box]} {offer_text(pay)}" for box, pay in offers.items() if pay)
        left = count(hand.throws_left(self.scoring.rolls), "throw")
        return f"{name} has {spaced(hand.dice)}, with {left} left. It would pay: {pays}."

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
        return [dict(+counts) for counts in facts]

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
