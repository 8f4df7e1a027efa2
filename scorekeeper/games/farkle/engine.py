"""A game of Farkle or Pig: the turn, the bank, and the last round."""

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
    next_seat,
    placed,
    seat_to_play,
    turns_of,
    with_item,
)
from scorekeeper.core.contract.moves import DiceSource, Move, Request
from scorekeeper.core.contract.ranking import Ranking
from scorekeeper.core.dice import spaced
from scorekeeper.core.english import count
from scorekeeper.core.errors import InputError, shown
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Grid, Json
from scorekeeper.core.rulings import Ruling, TableRule
from scorekeeper.games.farkle.notation import (
    FARKLE_HELP,
    PIG_HELP,
    Bank,
    FarkleMove,
    Final,
    Keep,
    Score,
    Throw,
    read_farkle,
    read_pig,
)
from scorekeeper.games.farkle.options import PIG
from scorekeeper.games.farkle.rule_text import dice_in_words, find_keep, rule_book, ruling_on_bust, ruling_on_keep
from scorekeeper.games.farkle.scoring import BUSTS_THAT_COST, ScoringDice, scoring_of
from scorekeeper.games.farkle.state import FarkleState, Hand

Judged = tuple[FarkleState, Ruling]


class FarkleEngine(Engine[FarkleState, FarkleMove]):
    def __init__(self, rules: RuleSet) -> None:
        self._rules, self.scoring, self.book = rules, scoring_of(rules), rule_book(rules)
        self._read, self.entry_help = (read_pig, PIG_HELP) if rules.game == PIG else (read_farkle, FARKLE_HELP)
        self.example = "16" if rules.game == PIG else str(max(550, self.scoring.least_bank(has_opened=False)))
        self._new_hand = Hand(self.scoring.dice)

    def start(self, names: tuple[str, ...], setup: Setup) -> FarkleState:
        zeros = (0,) * len(names)
        return FarkleState(names, zeros, (self._new_hand,) * len(names), zeros, setup.first_seat)

    def read(self, text: str, state: FarkleState) -> list[FarkleMove | Request]:
        return self._read(text, bool(state.hand.thrown))

    def parse(self, entry: str) -> FarkleMove:
        match self._read(entry, True):
            case [move] if not isinstance(move, Request):
                return move
        raise InputError(f"{shown(entry)} is not one entry.")

    def read_fix(self, text: str, turn: Sequence[Step[FarkleState]]) -> list[FarkleMove] | None:
        is_total = isinstance(turn[0].move, Final) and re.fullmatch("-?[0-9]{1,7}", text := text.replace(",", ""))
        return [Final(int(text))] if is_total else None

    def roll(self, state: FarkleState, draw: Draw) -> Throw:
        hand = self.with_most_kept(state.hand)
        return Throw(draw(state.turn, hand.throws + 1, hand.dice), DiceSource.VIRTUAL)

    def with_keep(self, hand: Hand, keep: ScoringDice) -> Hand:
        return hand._replace(
            dice=self.scoring.dice_after(hand.dice, len(keep.dice)), stake=hand.stake + keep.points, thrown=()
        )

    def with_most_kept(self, hand: Hand) -> Hand:
        return self.with_keep(hand, self.scoring.keeps(hand.thrown)[0]) if hand.thrown else hand

    def keep_before(self, hand: Hand, move: Move) -> ScoringDice:
        """What is set aside from the throw on the table, when this move comes next."""
        keeps = self.scoring.keeps(hand.thrown)
        if isinstance(move, Keep):
            return find_keep(self._rules, hand.thrown, move.dice)
        if not isinstance(move, Throw):
            return keeps[0]
        by_dice_left = {self.with_keep(hand, keep).dice: keep for keep in reversed(keeps)}
        if len(move.dice) not in by_dice_left:
            allowed = " or ".join(map(str, sorted(by_dice_left)))
            raise self.book.refusal(
                "turn", f"After {spaced(hand.thrown)}, the next throw has {allowed} dice, not {len(move.dice)}."
            )
        return by_dice_left[len(move.dice)]

    def apply(self, state: FarkleState, move: FarkleMove) -> Judged:
        if isinstance(move, Final) or state.has_only_totals:
            return self._final(state, move)
        name, hand = name_to_play(state), state.hand
        if not hand.turn:
            hand, state = hand._replace(turn=state.turn), state._replace(turns_begun=state.turn)
        match move:
            case Throw():
                state, ruling = self._throw(state, hand, move)
            case Keep():
                state, ruling = self._keep(state, hand, move)
            case Bank():
                state, ruling = self._bank(state, self.with_most_kept(hand))
            case Score():
                state, ruling = self._score(state, hand, move.points)
        return state, ruling._replace(reason=f"{name}: {ruling.reason}")

    def _throw(self, state: FarkleState, hand: Hand, throw: Throw) -> Judged:
        if hand.thrown:
            hand = self.with_keep(hand, self.keep_before(hand, throw))
        if len(throw.dice) != hand.dice:
            advice = "" if hand.throws or self.scoring.unit == 1 else f" A score is a multiple of {self.scoring.unit}."
            raise self.book.refusal(
                "turn", f"This throw has {dice_in_words(hand.dice)}, not {len(throw.dice)}.{advice}"
            )
        keeps = self.scoring.keeps(throw.dice)
        if not keeps:
            return self._bust(state, hand.stake, ruling_on_bust(self._rules, throw.dice))
        ruling, most = ruling_on_keep(self._rules, keeps[0]), hand.stake + keeps[0].points
        reason = f"threw {spaced(throw.dice)}, for {'up to ' if keeps[1:] else ''}{most} this turn."
        state = _with_hand(state, hand._replace(thrown=throw.dice, throws=hand.throws + 1))
        return state, ruling._replace(reason=reason if self.scoring.dice == 1 else f"{reason} {ruling.reason}")

    def _keep(self, state: FarkleState, hand: Hand, move: Keep) -> Judged:
        if not hand.thrown:  # only the dice that were set aside are given
            if len(move.dice) > hand.dice:
                left = dice_in_words(hand.dice)
                raise self.book.refusal("turn", f"That throw has {left}, so {len(move.dice)} cannot be set aside.")
            hand = hand._replace(thrown=move.dice, throws=hand.throws + 1)
        keep = self.keep_before(hand, move)
        hand, ruling = self.with_keep(hand, keep), ruling_on_keep(self._rules, keep)
        then = "all six to throw again" if hand.dice == self.scoring.dice else f"{dice_in_words(hand.dice)} left"
        return _with_hand(state, hand), ruling._replace(
            reason=f"{ruling.reason} That makes {hand.stake} this turn, with {then}."
        )

    def _bank(self, state: FarkleState, hand: Hand) -> Judged:
        if not hand.stake:
            raise self.book.refusal(
                "turn", f"There is nothing to bank yet. Type the turn's score, such as {self.example}."
            )
        if self.scoring.must_throw_hot_dice and hand.dice == self.scoring.dice:
            raise self.book.refusal("hot-dice", "Those are hot dice, which must be thrown; to bank, set fewer aside.")
        return self._banked(state, hand.stake, "turn")

    def _score(self, state: FarkleState, hand: Hand, points: int) -> Judged:
        if not points:
            return self._bust(
                state, self.with_most_kept(hand).stake, self.book.ruling(self.scoring.bust, f"a {self.scoring.bust}.")
            )
        if points < 0:
            raise self.book.refusal("score", f"No dice make {points}; a turn never scores below 0.")
        if points % self.scoring.unit:
            raise self.book.refusal(
                "score", f"No dice make {points}; every score is 0 or a multiple of {self.scoring.unit}."
            )
        return self._banked(state, points, "score")

    def _banked(self, state: FarkleState, points: int, rule: str) -> Judged:
        seat, scoring = seat_to_play(state), self.scoring
        if points < scoring.opening and seat not in state.opened:
            raise self.book.refusal(
                "opening",
                f"{name_to_play(state)}'s first score has to be {scoring.opening} or more. Throw on, or type 0.",
            )
        if points < scoring.minimum:
            key = "minimum" if "minimum" in self.book.rules else rule
            raise self.book.refusal(key, f"A turn has to make {scoring.minimum} or more. Throw on, or type 0.")
        total = state.totals[seat] + points
        reason = f"banks {points}, making {total}."
        after = state._replace(
            totals=with_item(state.totals, seat, total),
            busts=with_item(state.busts, seat, 0),
            opened=state.opened | {seat},
        )
        if total >= scoring.target and not state.is_last_round:
            after = after._replace(done=frozenset([seat] if scoring.has_last_round else range(len(state.names))))
            rule, reason = TableRule.PLACES, reason + (" Everyone else has one last turn." if _waiting(after) else "")
        return self._next_turn(after), self.book.ruling(rule, reason)

    def _bust(self, state: FarkleState, stake: int, ruling: Ruling) -> Judged:
        seat, penalty = seat_to_play(state), self.scoring.penalty
        busts, total = (state.busts[seat] + 1) % BUSTS_THAT_COST, state.totals[seat]
        reason = ruling.reason + (f" This turn's {stake} is lost." if stake else "")
        if penalty and not busts:
            total -= penalty
            ruling = self.book.ruling("three-farkles", "")
            reason += f" The third running costs {penalty}, making {total}."
        state = state._replace(totals=with_item(state.totals, seat, total), busts=with_item(state.busts, seat, busts))
        return self._next_turn(state), ruling._replace(reason=reason)

    def _final(self, state: FarkleState, move: FarkleMove) -> Judged:
        if not isinstance(move, Final) or (state.turns_begun and not state.has_only_totals):
            raise self.book.refusal("score", "A game has either its turns, or only a total for every player.")
        if move.total % self.scoring.unit or (move.total < 0 and not self.scoring.penalty):
            raise self.book.refusal(
                "score", f"No turns make a total of {move.total}; each is a multiple of {self.scoring.unit}."
            )
        seat = seat_to_play(state)
        after = state._replace(
            totals=with_item(state.totals, seat, move.total),
            done=state.done | {seat},
            turns_begun=state.turn,
            has_only_totals=True,
        )
        return self._next_turn(after), self.book.ruling("score", f"{state.names[seat]}: {move.total} in all.")

    def _next_turn(self, state: FarkleState) -> FarkleState:
        seat = seat_to_play(state)
        state = _with_hand(state, self._new_hand)
        return _passed_on(state._replace(done=state.done | {seat}) if state.is_last_round else state)

    def leave(self, state: FarkleState, seat: int) -> FarkleState:
        if seat in state.done:
            raise self.book.refusal(
                TableRule.PLACES, f"{state.names[seat]} has had their last turn, and keeps that place."
            )
        state = state._replace(left=state.left | {seat})
        return _passed_on(state) if seat == state.seat else state

    def join(self, state: FarkleState, name: str) -> FarkleState:
        return state._replace(
            names=(*state.names, name),
            totals=(*state.totals, 0),
            hands=(*state.hands, self._new_hand),
            busts=(*state.busts, 0),
        )

    def rejoin(self, state: FarkleState, seat: int) -> FarkleState:
        return state._replace(left=state.left - {seat})

    def hand_to(self, state: FarkleState, seat: int) -> FarkleState:
        if seat in state.done:
            raise self.book.refusal(TableRule.PLACES, f"{state.names[seat]} has had their last turn.")
        return state._replace(seat=seat)

    def standings(self, state: FarkleState) -> list[Standing]:
        return placed(state, Ranking.HIGHEST)

    def needs(self, state: FarkleState) -> str:
        """What the player to move must bank in this turn, where that is more than usual."""
        seat = seat_to_play(state)
        if state.is_last_round:
            least = max(
                state.high - state.totals[seat] + self.scoring.unit, self.scoring.least_bank(seat in state.opened)
            )
            return f"needs {least} to {'lead' if _waiting(state)[1:] else 'win'}"
        return (
            f"needs {self.scoring.opening} in one turn to open"
            if self.scoring.opening and seat not in state.opened
            else ""
        )

    def prompt(self, state: FarkleState) -> str:
        hand, name = state.hand, name_to_play(state)
        needs = f", {needs}" if (needs := self.needs(state)) else ""
        if hand.thrown and self.scoring.dice > 1:
            return f"{name} to set aside from {spaced(hand.thrown)}{needs}."
        hand = self.with_most_kept(hand)
        if hand.stake:
            return f"{name} to bank {hand.stake} or throw {dice_in_words(hand.dice)}{needs}."
        return f"{name} to throw: has {state.totals[seat_to_play(state)]}{needs}."

    def progress(self, state: FarkleState, seat: int) -> str:
        if seat in state.left:
            return "left"
        if state.seat is None or state.has_only_totals:
            return ""
        if state.is_last_round:
            return "done" if seat in state.done else "last turn"
        if self.scoring.opening and seat not in state.opened:
            return "no score yet"
        return count(state.busts[seat], "farkle") if self.scoring.penalty and state.busts[seat] else ""

    def sheet(self, state: FarkleState) -> Grid:
        rows = [(name, str(state.totals[seat]), self.progress(state, seat)) for seat, name in enumerate(state.names)]
        return Grid(("Player", "Total", ""), rows, "lrl")

    def game_json(self, state: FarkleState) -> Json:
        hand = self._new_hand if state.seat is None else self.with_most_kept(state.hand)
        return {
            "stake": hand.stake,
            "dice_left": hand.dice,
            "last_round": state.seat is not None and state.is_last_round,
        }

    def player_json(self, state: FarkleState, seat: int) -> Json:
        return {"opened": seat in state.opened or state.has_only_totals or not self.scoring.opening}

    def facts(self, steps: Sequence[Step[FarkleState]]) -> list[dict[str, int]]:
        facts: list[Counter[str]] = [Counter() for _ in steps[-1].after.names]
        for turn in () if steps[-1].after.has_only_totals else turns_of(steps):
            last = turn[-1]
            gain = last.after.totals[last.seat] - last.before.totals[last.seat]
            facts[last.seat].update({"turns": 1, "busts": int(gain <= 0), "banked": max(gain, 0)})
            is_fair_sample = lists_its_throws(turn) and not isinstance(last.move, Score)
            for step in turn:
                if isinstance(step.move, Throw) and step.move.source is DiceSource.TYPED and is_fair_sample:
                    facts[last.seat].update(map(face_fact, step.move.dice))
        return [dict(+counts) for counts in facts]


def lists_its_throws(turn: Sequence[Step[FarkleState]]) -> bool:
    """Whether every throw that scored is known. A turn may also be given by its score, or by the dice set aside."""
    return isinstance(turn[0].move, Throw) and not any(
        (isinstance(move, Score) and move.points) or (isinstance(move, Keep) and not before.hand.thrown)
        for move, before, *_ in turn
    )


def _with_hand(state: FarkleState, hand: Hand) -> FarkleState:
    return state._replace(hands=with_item(state.hands, seat_to_play(state), hand))


def _waiting(state: FarkleState) -> list[int]:
    return [seat for seat in state.playing if seat not in state.done]


def _passed_on(state: FarkleState) -> FarkleState:
    waiting = _waiting(state)
    return state._replace(seat=next_seat(seat_to_play(state), waiting) if waiting else None)
