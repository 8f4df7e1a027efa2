"""A finished five-dice game, reviewed: how much of each total was the dice, and how much the choices."""

from collections.abc import Sequence
from functools import cached_property

from scorekeeper.core.contract.engine import Step, turns_of
from scorekeeper.core.contract.forecast import TIE, percent
from scorekeeper.core.contract.optional_parts import SolverCache
from scorekeeper.core.dice import spaced, spell
from scorekeeper.core.english import count
from scorekeeper.core.options import RuleSet
from scorekeeper.core.report import Block, Grid, Heading, Json, LineChart, Mention, Phrase, named
from scorekeeper.games.yacht.coaching.coach import words_for
from scorekeeper.games.yacht.engine import YachtEngine
from scorekeeper.games.yacht.moves import Throw, Write
from scorekeeper.games.yacht.review.grading import Graded, Grades, ThrowLuck, round_in
from scorekeeper.games.yacht.review.winning import Contest, PlayToWin, TurningPoint
from scorekeeper.games.yacht.solver.perfect_games import PerfectGames
from scorekeeper.games.yacht.solver.strategy import Strategy
from scorekeeper.games.yacht.state import YachtState

_CHOICES_SHOWN = 3
_FAR_END = 0.01  # of perfect games, at the top or the bottom
_TIE_SHOWN = 0.05  # a tie that was never this likely is left off the chart and the turning points
_LEAST_SHOWN = 0.05  # points; any less would read as 0.0


def graded(steps: Sequence[Step[YachtState]]) -> bool:
    return any(isinstance(step.move, Throw | Write) and step.move.dice for step in steps)


def review(rules: RuleSet, steps: Sequence[Step[YachtState]], cache: SolverCache) -> "YachtReview":
    return YachtReview(rules, steps, cache)


class PlayerReview:
    """One player's total, as par plus luck less what their choices cost."""

    def __init__(self, name: str, total: int, grades: Grades, contest: Contest) -> None:
        self.name, self.total, self.grades, self._contest = name, total, grades, contest
        self.luck = total - grades.par + grades.lost
        self.expected = [*grades.expected[:-1], total]  # an extra may have been entered after the last turn
        self.costly = sorted((choice for choice in grades.choices if choice.lost), key=lambda choice: -choice.lost)

    @property
    def luckiest(self) -> ThrowLuck | None:
        return max(self.grades.throws, key=lambda throw: throw.gain, default=None)

    @cached_property
    def _plays_to_win(self) -> list[tuple[Graded, PlayToWin]]:
        return self._contest.plays_to_win(self.grades.choices)

    def _play_to_win(self, choice: Graded) -> PlayToWin | None:
        return next((play for made, play in self._plays_to_win if made is choice), None)

    def in_tenths(self) -> tuple[str, str, str]:
        """Par, luck and choices, rounded so that they still add up to the total."""
        par, lost = round(self.grades.par, 1), round(self.grades.lost, 1)
        return f"{par:.1f}", f"{self.total - par + lost:+z.1f}", f"{-lost:z.1f}"

    def remarks(self) -> list[Block]:
        blocks = self._on_choices()
        notable = [(choice, play) for choice, play in self._plays_to_win if play.is_worth_a_mention]
        blocks += [self._credit(*made) for made in sorted(notable, key=lambda made: -made[1].gain)[:_CHOICES_SHOWN]]
        if (luckiest := self.luckiest) and luckiest.gain >= _LEAST_SHOWN:
            throw = f"{spaced(luckiest.dice)} in round {round_in(luckiest.state)}"
            blocks.append(f"Luckiest throw: {throw}, worth {luckiest.gain:+.1f}.")
        if self.grades.unseen:
            rounds = count(self.grades.unseen, "round")
            blocks.append(f"In {rounds} not every choice was recorded, so luck includes what the review could not see.")
        return blocks

    def _on_choices(self) -> list[Block]:
        """A choice that a hint to win would have preferred is no slip, even if it gained too little to be credited."""
        made = len(self.grades.choices)
        slips = [choice for choice in self.costly if choice.lost >= _LEAST_SHOWN and not self._play_to_win(choice)]
        if not slips:
            return [f"Well played: {count(made, 'choice')} recorded, and none to regret."]
        rows = [(str(slip.round), f"{slip.lost:.1f}", self._in_place_of_best(slip)) for slip in slips[:_CHOICES_SHOWN]]
        return [
            f"{made - len(slips)} of {count(made, 'choice')} could not be faulted. Worth a second look:",
            Grid(("Round", "Cost", "Choice"), rows, "rrw"),
        ]

    def _in_place_of_best(self, choice: Graded) -> str:
        played, best = (words_for(move, self._contest.scoring) for move in (choice.played, choice.best))
        return f"with {spaced(choice.position.dice)}, {played} in place of {best}"

    def _credit(self, choice: Graded, play: PlayToWin) -> str:
        played, usual = play.played, play.for_average
        what, now, was = "winning", played.win, usual.win
        if now <= was:
            what, now, was = "at least a tie", played.shared_or_not, usual.shared_or_not
        return (
            f"Played to win in round {choice.round}: {self._in_place_of_best(choice)}. That made the chance of "
            f"{what} {percent(now)}, where there was {percent(was) if was else 'none'}."
        )

    def as_json(self) -> Json:
        return {
            "name": self.name,
            "total": self.total,
            "par": self.grades.par,
            "luck": self.luck,
            "lost": self.grades.lost,
            "choices": [self._choice_json(choice) for choice in self.costly],
            "graded": len(self.grades.choices),
            "unseen_turns": self.grades.unseen,
            "luckiest": _throw_json(self.luckiest) if self.luckiest else None,
            "expected": self.expected,
        }

    def _choice_json(self, choice: Graded) -> Json:
        play = self._play_to_win(choice)
        return {
            "turn": choice.turn,
            "dice": spell(choice.position.dice),
            "played": str(choice.played),
            "best": str(choice.best),
            "lost": choice.lost,
            "to_win": play and {"played": play.played.shared_or_not, "best": play.for_average.shared_or_not},
        }


def _throw_json(throw: ThrowLuck) -> Json:
    return {"turn": throw.state.turn, "dice": spell(throw.dice), "gain": throw.gain}


class YachtReview:
    """A review of everyone who played to the end. A card with scores and no dice has no luck or choices to report."""

    def __init__(self, rules: RuleSet, steps: Sequence[Step[YachtState]], cache: SolverCache) -> None:
        engine, strategy, turns = YachtEngine(rules), Strategy(rules, cache), turns_of(steps)
        self._rules, self._cache, self._end = rules, cache, steps[-1].after
        self._contest = Contest(strategy, steps, cache)
        self._players: dict[int, PlayerReview] = {}  # by seat
        for seat, name in enumerate(self._end.names):
            if seat not in self._end.left:
                grades = Grades(engine, strategy, [turn for turn in turns if turn[0].seat == seat])
                self._players[seat] = PlayerReview(name, self._end.totals[seat], grades, self._contest)
        self._graded = [player for player in self._players.values() if player.grades.choices]

    @cached_property
    def _perfect_games(self) -> PerfectGames:
        return PerfectGames(self._rules, self._cache)

    def blocks(self) -> list[Block]:
        blocks: list[Block] = ["No dice were recorded, so there is no luck or choice to review."]
        if self._graded:
            rows = [(named(player.name), *player.in_tenths(), str(player.total)) for player in self._graded]
            blocks = [
                "Par is the average with perfect play. Add luck, take off the choices, and you have the total.",
                Grid(("Player", "Par", "Luck", "Choices", "Total"), rows),
            ]
        for player in self._players.values():
            if player not in self._graded:
                blocks += (f"{player.name}: {said}" for said in self._against_perfect_play(player))
        for player in self._graded:
            blocks += [Heading(player.name), *self._against_perfect_play(player)]
            blocks += player.remarks()
        if not self._contest.order_is_known:
            return blocks
        expected = {player.name: player.expected for player in self._players.values()}
        blocks.append(LineChart("Expected final score, round by round", expected, 0))
        return blocks + self._on_winning() if len(self._end.names) > 1 else blocks

    def _against_perfect_play(self, player: PlayerReview) -> list[str]:
        """A total that beats hardly any is passed over in silence. The JSON has its figure."""
        share = self._perfect_games.share_below(player.total)
        if share > 1 - _FAR_END:
            return [f"{player.total} is in the top {_FAR_END:.0%} of perfect games."]
        return [f"{player.total} is better than {share:.0%} of perfect games."] if share >= _FAR_END else []

    def _on_winning(self) -> list[Block]:
        rounds = self._contest.by_round
        lines = {
            name: [100 * (forecast.figures[seat] or 0.0) for forecast in rounds]
            for seat, name in enumerate(self._end.names)
        }
        if any(forecast.tie >= _TIE_SHOWN for forecast in rounds):
            lines[TIE] = [100 * forecast.tie for forecast in rounds]
        blocks: list[Block] = [LineChart("Chance of winning (%), round by round", lines, 0)]
        if rows := [self._row(point) for point in self._contest.turning_points]:
            blocks += [Heading("The turns that swung it"), Grid(("Round", "To win", "Turn"), rows, "rlw")]
        return blocks

    def _row(self, point: TurningPoint) -> tuple[str, str, str]:
        step, before, after = point
        added = step.after.totals[step.seat] - step.before.totals[step.seat]
        wrote = f"{added} in all"
        if isinstance(step.move, Write):
            wrote = f"{words_for(step.move, self._contest.scoring)}, +{added}"
        if max(before.tie, after.tie) >= _TIE_SHOWN:
            wrote += f"; a tie went from {before.tie_text or '0%'} to {after.tie_text or '0%'}"
        chances = f"{before.text(step.seat)} to {after.text(step.seat) or '0%'}"
        return str(round_in(step.before)), chances, Phrase(Mention(step.before.names[step.seat]), f": {wrote}")

    def points_lost(self, seat: int) -> float | None:
        player = self._players.get(seat)
        return player.grades.lost if player and player.grades.choices else None

    def as_json(self) -> Json:
        return {"players": [player.as_json() | self._contest_json(seat) for seat, player in self._players.items()]}

    def _contest_json(self, seat: int) -> Json:
        return {
            "better_than": self._perfect_games.share_below(self._end.totals[seat]),
            "win": [forecast.chances[seat] or 0.0 for forecast in self._contest.by_turn],
            "turning_points": [
                {"turn": point.step.before.turn, "before": point.chances[0], "after": point.chances[1]}
                for point in self._contest.turning_points
                if point.step.seat == seat
            ],
        }
