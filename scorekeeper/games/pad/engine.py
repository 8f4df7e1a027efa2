"""A game on the pad: whose score is next, and when it is over."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from scorekeeper.core.contract.engine import (
    Draw,
    Engine,
    Setup,
    Standing,
    Step,
    name_to_play,
    placed,
    seat_to_play,
    with_item,
)
from scorekeeper.core.contract.moves import Move, Request
from scorekeeper.core.contract.ranking import Ranking
from scorekeeper.core.errors import InputError
from scorekeeper.core.options import RuleSet
from scorekeeper.core.quoting import quoted
from scorekeeper.core.report import Grid, Json
from scorekeeper.core.rulings import Ruling, TableRule
from scorekeeper.games.pad import notation
from scorekeeper.games.pad.guide import rule_book
from scorekeeper.games.pad.notation import END, WINNER, End, MissedRound, PadMove, Score, Together, Winner
from scorekeeper.games.pad.options import HIGHEST_SCORE, MOST_ROUNDS, ends_at_once, ranking_of, rows_of
from scorekeeper.games.pad.state import PadState


class PadEngine(Engine[PadState, PadMove]):
    example, entry_help = "12", notation.HELP
    words_outside_turns = (END, WINNER)
    line_spans_turns = True

    def __init__(self, rules: RuleSet) -> None:
        self.book, self._ranking, self._rows = rule_book(rules), ranking_of(rules), rows_of(rules)
        self._target, self._at_once = rules.number("target"), ends_at_once(rules)
        self._rounds = len(self._rows) or rules.number("rounds")
        self.goes_round = not self._rows
        if not self._ranking:
            self.example = "won"

    def start(self, names: tuple[str, ...], setup: Setup) -> PadState:
        first, empty = setup.first_seat, ((),) * len(names)
        state = PadState(names, empty, (0,) * len(names), first, first, self._rows, empty)
        return state._replace(last_round=self._rounds or None)

    def read(self, text: str, state: PadState) -> list[PadMove]:
        if self._ranking or text.lower().partition(" ")[0] in self.words_outside_turns:
            return notation.read_moves(text, state.names, self._rows)
        if re.fullmatch(r"[-+0-9 ]+", text) and text not in state.names:
            raise self._no_scores(state)
        return [notation.read_winner(re.sub(r"(?i) (won|wins)$", "", text), state.names)]

    def _no_scores(self, state: PadState) -> InputError:
        return self.book.refusal("score", f"This game keeps no scores; type who won, as in {WINNER} {state.names[0]}.")

    def read_adjustment(self, text: str, seat: int) -> MissedRound | None:
        return None if self._rows else notation.read_missed_round(text, seat)

    def parse(self, entry: str) -> PadMove:
        return notation.parse_move(entry)

    def as_column(self, moves: Sequence[PadMove | Request], state: PadState) -> list[Score] | None:
        scores = [move for move in moves if isinstance(move, Score)]
        return scores if len(scores) == len(moves) > 1 else None

    def roll(self, state: PadState, draw: Draw) -> PadMove:
        raise InputError("The pad has no dice; type a score.")

    def turn_name(self, move: Move) -> str:
        return move.row if isinstance(move, Score) else ""

    def find_turn(self, text: str, name: str, turns: Sequence[Sequence[Step[PadState]]]) -> tuple[int, str]:
        label, *rest = re.split(r" ?= ?| (?=[-+]?[0-9][^ ]*$)| (?=[^ ]+=)", text, maxsplit=1)
        if not self._rows or label.lower() == "total":
            return super().find_turn(text, name, turns)
        row, rows = notation.find_row(label, self._rows), [_row_of(turn[-1]) for turn in turns]
        if row not in rows:
            raise InputError(f"{name}'s {self._rows[row]} is still open; type {quoted(name)}: {label}= and the score.")
        return rows.index(row), "".join(rest)

    def read_fix(self, text: str, turn: Sequence[Step[PadState]]) -> list[PadMove] | None:
        """A bare number stays in the row of the score that it replaces, and a bare label moves that score."""
        was = turn[-1].move
        if not (self._rows and isinstance(was, Score)) or "=" in text:
            return None
        if not re.search("[0-9]", text) or (text in map(notation.row_word, self._rows) and not text.isdigit()):
            return [Score(was.points, notation.row_word(self._rows[notation.find_row(text, self._rows)]))]
        match self.read(text, turn[0].before):
            case [Score(points, "")]:
                return [Score(points, was.row)]
        return None

    def apply(self, state: PadState, move: PadMove) -> tuple[PadState, Ruling]:
        if not (self._ranking or isinstance(move, Winner)):
            raise self._no_scores(state)
        match move:
            case Score():
                seat = seat_to_play(state)
                line = self._open_row(state, seat, move.row) if move.row else state.next_line(seat)
                if self._rows:
                    filled = with_item(state.filled, seat, (*state.filled[seat], line))
                    state = state._replace(filled=filled, names_rows=state.names_rows or bool(move.row))
                after = self._scored(state, seat, len(state.columns[seat]) + 1, move.points)
                ruling = self._on_score(after, seat, line, move.points, "score")
                return self._ended_if_reached(_next(after._replace(turn=state.turn + 1)), seat), ruling
            case MissedRound():
                self._check_playing(state, [move.seat])
                if (move.seat, move.round) not in state.missed:
                    raise self.book.refusal(
                        "score", f"{state.names[move.seat]} did not miss round {move.round}; fix changes a score."
                    )
                after = self._scored(state, move.seat, move.round, move.points)._replace(last_round=state.last_round)
                rule = "score" if state.columns[move.seat][move.round - 1] is None else TableRule.CORRECTIONS
                ruling = self._on_score(after, move.seat, move.round - 1, move.points, rule)
                return self._ended_if_reached(after, move.seat), ruling
            case Winner():
                return self._won_by(state, move)
            case End():
                if not any(map(state.has_score, state.playing)):
                    raise self.book.refusal(TableRule.PLACES, "Nobody has a score yet; type winner NAME, or abandon.")
                return state._replace(seat=None), self.book.ruling(TableRule.PLACES, "The game is over as it stands.")

    def _check_playing(self, state: PadState, seats: Sequence[int]) -> None:
        if not set(seats) <= set(state.playing):
            raise self.book.refusal(TableRule.LEAVING, "That player is not in the game.")

    def _open_row(self, state: PadState, seat: int, word: str) -> int:
        row, name = notation.find_row(word, self._rows), state.names[seat]
        if row in state.filled[seat]:
            advice = f"to change it, type fix {quoted(name)}/{word} and the score"
            raise self.book.refusal("score", f"{name} has {state.lines(seat)[row]} in {self._rows[row]}; {advice}.")
        return row

    def _scored(self, state: PadState, seat: int, number: int, points: int) -> PadState:
        if abs(points) > HIGHEST_SCORE:
            raise self.book.refusal(
                "score", f"A score is from -{HIGHEST_SCORE:,} to {HIGHEST_SCORE:,}, and {points:,} is not."
            )
        if number > MOST_ROUNDS:
            raise InputError(f"A pad takes {MOST_ROUNDS:,} rounds; type end, and go on in a rematch.")
        column = with_item(state.columns[seat], number - 1, points)
        total = sum(filter(None, column))
        if 0 < self._target <= total:
            state = state._replace(last_round=min(state.last_round or number, number))
        return state._replace(
            columns=with_item(state.columns, seat, column), totals=with_item(state.totals, seat, total)
        )

    def _on_score(self, state: PadState, seat: int, line: int, points: int, rule: str) -> Ruling:
        where = state.line_name(line)
        return self.book.ruling(rule, f"{state.names[seat]}: {points} in {where}, making {state.totals[seat]}.")

    def _ended_if_reached(self, state: PadState, seat: int) -> PadState:
        return state._replace(seat=None) if self._at_once and 0 < self._target <= state.totals[seat] else state

    def _won_by(self, state: PadState, move: Winner) -> tuple[PadState, Ruling]:
        """Once the game is over, anything but breaking a tie is a correction."""
        if isinstance(move.who, Together):
            seats, said = state.playing * (move.who is Together.EVERYONE), f"{move.who.capitalize()} has won."
        else:
            seats = list(move.who)
            self._check_playing(state, seats)
            said = f"{move.value(state.names)} {'have' if seats[1:] else 'has'} won."
        first = {seat for seat, standing in enumerate(self.standings(state)) if standing.place == 1}
        overturns = state.seat is None and not (seats and first.issuperset(seats))
        ruling = self.book.ruling(TableRule.CORRECTIONS if overturns else TableRule.PLACES, said)
        return state._replace(seat=None, winners=move.who), ruling

    def leave(self, state: PadState, seat: int) -> PadState:
        return _next(state._replace(left=state.left | {seat}))

    def join(self, state: PadState, name: str) -> PadState:
        seat = len(state.names)
        seated = state._replace(
            names=(*state.names, name),
            columns=(*state.columns, ()),
            totals=(*state.totals, 0),
            filled=(*state.filled, ()),
            left=state.left | {seat},
        )
        return self.rejoin(seated, seat)

    def rejoin(self, state: PadState, seat: int) -> PadState:
        column = state.columns[seat]
        missed = range(0) if self._rows else range(len(column) + 1, state.rounds_done + 1)
        columns = with_item(state.columns, seat, (*column, *[None] * len(missed)))
        return state._replace(
            columns=columns, left=state.left - {seat}, missed=state.missed | {(seat, number) for number in missed}
        )

    def hand_to(self, state: PadState, seat: int) -> PadState:
        if state.last_round and len(state.columns[seat]) >= state.last_round:
            done = "has filled every row; fix changes a score" if self._rows else "has had the last round"
            raise self.book.refusal(TableRule.PLACES, f"{state.names[seat]} {done}.")
        return state._replace(seat=seat)

    def standings(self, state: PadState) -> list[Standing]:
        """Named winners come before all totals, and someone with no score comes after them."""
        seats, beyond = range(len(state.names)), 4 * HIGHEST_SCORE * MOST_ROUNDS
        is_race_on = self._at_once and any(state.columns)  # someone who has yet to score is then on 0
        scored = [is_race_on or state.has_score(seat) for seat in seats]
        if isinstance(state.winners, Together):
            has_lost = state.winners is Together.NOBODY
            result = Standing(None if has_lost else 1, has_lost, together=True)
            standings = [Standing() if seat in state.left else result for seat in seats]
        else:
            lead = (self._ranking or Ranking.HIGHEST).lead
            figures = [
                beyond if seat in state.winners else lead(state.totals[seat], 0) if scored[seat] else -beyond
                for seat in seats
            ]
            standings = placed(state._replace(totals=tuple(figures)), Ranking.HIGHEST)
            if len(seats) == 1 and state.winners and not self._ranking:
                standings = [Standing(1, together=True)]
        is_adding_up = state.seat is not None and self._ranking is not None
        return [standings[seat]._replace(has_total=is_adding_up or scored[seat]) for seat in seats]

    def prompt(self, state: PadState) -> str:
        if not self._ranking:
            return "Who won?"
        of = f" of {state.last_round}" if state.last_round and not self._rows else ""
        return f"{name_to_play(state)}, {state.line_name(state.next_line(seat_to_play(state)))}{of}:"

    def sheet(self, state: PadState) -> Grid:
        seats = range(len(state.names))
        names = (f"{name} (left)" if seat in state.left else name for seat, name in enumerate(state.names))
        if not self._ranking:
            return Grid(("", *names), [])
        rows = [
            (state.labels[line] if state.labels else str(line + 1), *("" if n is None else str(n) for n in row))
            for line, row in enumerate(zip_longest(*map(state.lines, seats)))
        ]
        totals = (str(state.totals[seat]) if state.has_score(seat) else "" for seat in seats)
        return Grid(("" if state.labels else "Round", *names), [*rows, ("Total", *totals)])

    def sheet_json(self, state: PadState, seat: int) -> Json:
        rows = {"rows": dict(zip(state.labels, state.lines(seat), strict=True))} if state.labels else {}
        return {"rounds": list(state.lines(seat)), **rows}


def _row_of(step: Step[PadState]) -> int:
    return step.after.filled[step.seat][-1]


def _next(state: PadState) -> PadState:
    """The next score is that of whoever has the fewest."""
    if not state.playing or (state.last_round and state.rounds_done >= state.last_round):
        return state._replace(seat=None)
    return state._replace(seat=min(state.playing, key=lambda seat: len(state.columns[seat])))
