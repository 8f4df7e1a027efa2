"""A game being replayed or played. Every move, whoever it comes from, is judged here."""

from collections.abc import Iterable, Sequence
from copy import copy

from scorekeeper import games
from scorekeeper.core import limits
from scorekeeper.core.contract.engine import S, Standing, State, Step, seat_to_play
from scorekeeper.core.contract.moves import Abandon, Adjustment, DiceSource, GameMove, HandTo, Move, Request
from scorekeeper.core.dice import Dice, virtual_dice
from scorekeeper.core.errors import InputError
from scorekeeper.core.names import Team, checked_names
from scorekeeper.core.options import RuleSet
from scorekeeper.core.rulings import IllegalEntry, TableRule
from scorekeeper.play.outcome import Outcome, Status
from scorekeeper.play.record import Correction, GameInfo, GameRecord, Patch, count_joins
from scorekeeper.play.table_moves import judge_table_move


class Replay:
    """A game's record, with the state and the ruling that each move led to.

    It changes in place, so that a long game costs no more than its length. A line that is refused may leave
    some of its moves behind: try it on a `copy`.
    """

    def __init__(self, info: GameInfo) -> None:
        """`info` names the players who are there at the start."""
        self.info = info
        self.game = games.definition(info.rules)
        self.engine = games.engine(info.rules)
        if len(checked_names(info.players)) < self.game.fewest_players:
            advice = "name them all" if info.members == info.players else "a team counts as one, so name another"
            raise InputError(f"{info.rules.name} needs {self.game.fewest_players} or more players; {advice}.")
        if any(
            isinstance(name, Team) and (info.daily or info.level_of(seat)) for seat, name in enumerate(info.players)
        ):
            raise InputError("A team cannot play today's game or have the computer's seat; name one player there.")
        if info.virtual and not self.game.has_dice:
            raise InputError(f"{info.rules.name} has no dice, so it has no virtual ones; leave that out.")
        if info.computers and not self.game.strategist:
            raise InputError(f"The computer cannot play {info.rules.name}, since it does not know the game's rules.")
        if info.throws_for_computer and (info.virtual or not info.computers):
            raise InputError("Real dice can be thrown for the computer only where it plays, and people use real dice.")
        for name, _ in info.setup.numbers:
            if name not in self.game.setup:
                raise InputError(f"{info.rules.name} has no {name}; leave it out.")
        self._start = self.engine.start(info.players, info.setup)
        self.steps: list[Step[State]] = []
        self.undone: list[Move | Patch] = []  # the next to redo comes last
        self.fixes: list[Patch] = []  # the next to undo comes last
        self.corrections: list[Correction] = []

    @classmethod
    def of(cls, record: GameRecord) -> "Replay":
        starters = len(record.info.players) - count_joins(record.moves)
        replay = cls(record.info._replace(players=record.info.players[:starters]))
        replay.apply_all(record.moves)
        replay.undone, replay.corrections = list(record.undone), list(record.corrections)
        replay.fixes = list(record.fixes)
        return replay

    @property
    def record(self) -> GameRecord:
        moves = tuple(step.move for step in self.steps)
        return GameRecord(self.info, moves, tuple(self.undone), tuple(self.corrections), tuple(self.fixes))

    def copy(self) -> "Replay":
        other = copy(self)
        other.steps, other.undone, other.corrections = self.steps.copy(), self.undone.copy(), self.corrections.copy()
        other.fixes = self.fixes.copy()
        return other

    def until(self, count: int) -> "Replay":
        """A copy, as the game stood after its first moves."""
        other = self.copy()
        other.rewind(count)
        return other

    def rewind(self, count: int) -> None:
        del self.steps[count:]
        self._seat_players()

    def restart(self, rules: RuleSet) -> None:
        """Back to before the first move, under other options."""
        self.rewind(0)
        self.info, self.engine = self.info._replace(rules=rules), games.engine(rules)
        self._start = self.engine.start(self.info.players, self.info.setup)

    @property
    def starters(self) -> tuple[str, ...]:
        """The players who did not join late."""
        return self._start.names

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else self._start

    @property
    def status(self) -> Status:
        state = self.state
        if (self.steps and isinstance(self.steps[-1].move, Abandon)) or len(state.left) == len(state.names):
            return Status.ABANDONED
        return Status.FINISHED if state.seat is None else Status.PLAYING

    @property
    def over(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def to_play(self) -> int | None:
        return None if self.over else self.state.seat

    def turn(self, number: int) -> list[Step[State]]:
        """The steps of one turn. Turn 0 is the prelude."""
        return [step for step in self.steps if turn_of(step) == number]

    def outcome(self) -> Outcome:
        state, status = self.state, self.status
        standings = [Standing()] * len(state.names) if status is Status.ABANDONED else self.engine.standings(state)
        return Outcome(
            status,
            self.to_play,
            [total if standing.has_total else None for total, standing in zip(state.totals, standings, strict=True)],
            [standing.place for standing in standings],
            [standing.lost for standing in standings],
            sorted(state.left),
            self.engine.facts(self.steps) if status is Status.FINISHED else [],
            self.engine.game_json(state),
            [self.engine.player_json(state, seat) for seat in range(len(state.names))],
            self.game.feats().measure(self.info.rules, self.steps)
            if self.game.feats and status is Status.FINISHED
            else [],
            any(standing.together for standing in standings),
        )

    def draw(self, turn: int, throw: int, number: int) -> Dice:
        return virtual_dice(self.info.seed or self.info.uid, turn, throw, number)

    def apply(self, move: Move) -> None:
        if not (isinstance(move, Adjustment) and self.status is Status.FINISHED):
            self.check_open()
        if len(self.steps) >= limits.ENTRIES:
            raise InputError(f"A game takes at most {limits.ENTRIES:,} entries.")
        before = self.state
        if isinstance(move, GameMove):
            if move.in_turn and move.dice_source() and self.info.is_thrown_by_computer(seat_to_play(before)):
                self._check_drawn(move)
            self.steps.append(Step(move, before, *self.engine.apply(before, move)))
        else:
            self.steps.append(Step(move, before, *judge_table_move(self.engine, self.info, before, move)))
            self._seat_players()

    def apply_all(self, moves: Iterable[Move]) -> None:
        for move in moves:
            self.apply(move)

    def hand_to(self, seat: int) -> None:
        """Nothing is recorded if that player has the dice already."""
        self.check_open()
        self.engine.check_under_way(self.state)
        if self.state.seat != seat:
            self.apply(HandTo(seat))

    def read(self, text: str, state: State | None = None) -> Sequence[GameMove | Request]:
        """Reads the text as the next entry, unless an earlier state is given."""
        if state is None:
            self.check_open()
        moves = self.engine.read(text, state or self.state)
        if not moves:
            raise InputError(f"That holds no score; type one, such as {self.engine.example}.")
        return moves

    def play(self, moves: Sequence[GameMove | Request], in_record: bool = False) -> None:
        """Make moves that someone entered for one turn. Only a record may name virtual dice."""
        for index, move in enumerate(moves):
            if index:
                self.check_same_turn()
            self.apply(self._with_dice(move, in_record))

    def check_open(self) -> None:
        if self.over:
            raise self.engine.book.refusal(TableRule.PLACES, "The game is over, so it takes no more scores.")

    def check_takes_entries(self, seat: int) -> None:
        if self.info.is_thrown_by_computer(seat):
            raise InputError(f"{self.info.players[seat]} makes its own moves, so none can be typed or changed for it.")

    def check_same_turn(self) -> None:
        """Refuses if the last move ended its turn."""
        _, before, after, ruling = self.steps[-1]
        if after.seat is None or after.turn != before.turn:
            why = f"The turn went on after it had ended. It would end with: {ruling.reason}"
            raise IllegalEntry(ruling._replace(reason=why))

    def _seat_players(self) -> None:
        if self.state.names != self.info.players:
            self.info = self.info._replace(players=self.state.names)

    def _with_dice(self, move: GameMove | Request, in_record: bool) -> GameMove:
        if isinstance(move, Request):
            if not (self.info.seed or self.info.uid):
                raise InputError("roll needs a seed: line in a record; otherwise give the dice.")
            return self.engine.roll(self.state, self.draw)
        source = move.dice_source()
        if source is DiceSource.VIRTUAL and not in_record:
            raise InputError("Virtual dice cannot be chosen; type roll alone.")
        if source is DiceSource.TYPED and self.info.virtual:
            raise InputError("This game has virtual dice and takes no typed ones; type roll.")
        if source and self.info.virtual:
            self._check_drawn(move)
        elif self.info.computers and not self.info.throws_for_computer:
            return self.engine.with_drawn_dice(self.state, move, dict(self.info.computers), self.draw)
        return move

    def _check_drawn(self, move: GameMove) -> None:
        if move != (due := self._with_dice(Request.ROLL, in_record=True)):
            whose = "This game's" if self.info.virtual else "The computer throws its own dice, and this game's"
            raise InputError(f"{whose} seed gives {due} here, not {move}.")

    def is_automatic(self, state: State, move: Move | Request) -> bool:
        """Whether the computer makes such a move in that state without anyone's help."""
        if not self.info.computers or state.seat is None or not isinstance(move, GameMove | Request):
            return False
        if not all(map(self.info.level_of, self.engine.throwers(state))):
            return False
        return not self.info.throws_for_computer or (isinstance(move, GameMove) and move.dice_source() is None)


def turn_of(step: Step[S]) -> int | None:
    """0 for the prelude, and None for a move that is in no turn."""
    if step.move.in_turn:
        return step.before.turn
    is_prelude = isinstance(step.move, GameMove) and step.before.turn == 0
    return 0 if is_prelude else None
