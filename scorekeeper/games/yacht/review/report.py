"""A five-dice review, for people and as JSON."""

from collections.abc import Callable
from functools import cached_property
from math import isclose

from scorekeeper.core.contract.forecast import percent
from scorekeeper.core.dice import spell
from scorekeeper.core.english import count
from scorekeeper.core.report import Block, Grid, Heading, Json, LineChart, named
from scorekeeper.games.yacht.coaching.choice_words import words_for
from scorekeeper.games.yacht.moves import Write
from scorekeeper.games.yacht.review.grading import Graded, Grades, Swing
from scorekeeper.games.yacht.review.winning import Contest, Gamble, SwingTurn
from scorekeeper.games.yacht.rules.scoring import Scoring
from scorekeeper.games.yacht.solver.perfect_games import PerfectGames
from scorekeeper.games.yacht.state import YachtState

_COSTLIEST = 3
_FAR_END = 0.01


class PlayerReview:
    """One player's total, as par plus luck less what their choices cost."""

    def __init__(self, name: str, total: int, grades: Grades, contest: Contest) -> None:
        self.name, self.total, self.grades, self._contest = name, total, grades, contest
        self.luck = total - grades.par + grades.lost
        self.expected = [*grades.expected[:-1], total]  # an extra may have been entered after the last turn
        self.costly = sorted((choice for choice in grades.choices if choice.lost), key=lambda choice: -choice.lost)

    @property
    def luckiest(self) -> Swing | None:
        return max(self.grades.swings, key=lambda swing: swing.gain, default=None)

    @cached_property
    def _gambles(self) -> list[tuple[Graded, Gamble]]:
        return self._contest.gambles(self.grades.choices)

    def _gamble_in(self, choice: Graded) -> Gamble | None:
        return next((gamble for made, gamble in self._gambles if made is choice), None)

    def in_tenths(self) -> tuple[str, str, str]:
        """Par, luck and choices, rounded so that they still add up to the total."""
        par, lost = round(self.grades.par, 1), round(self.grades.lost, 1)
        return f"{par:.1f}", f"{self.total - par + lost:+.1f}", f"-{lost:.1f}" if lost else "0.0"

    def remarks(self) -> list[Block]:
        blocks = self._on_choices()
        best_first = sorted(self._gambles, key=lambda made: made[1].for_average - made[1].played)
        blocks += [_credit(choice, gamble, self._contest.scoring) for choice, gamble in best_first[:_COSTLIEST]]
        if (luckiest := self.luckiest) and luckiest.gain > 0:
            blocks.append(
                f"Luckiest throw: {spell(luckiest.dice)} on turn {luckiest.turn}, worth {luckiest.gain:+.1f}."
            )
        if self.grades.unseen and self.grades.choices:
            turns = count(self.grades.unseen, "turn")
            blocks.append(f"In {turns} not every choice was recorded, so luck includes what the review could not see.")
        return blocks

    def _on_choices(self) -> list[Block]:
        graded = len(self.grades.choices)
        slips = [choice for choice in self.costly if not self._gamble_in(choice)]
        if not graded:
            return ["Only scores were kept, so no choice can be graded, and luck includes them all."]
        if not slips:
            return [f"Well played: {count(graded, 'choice')} recorded, and none to regret."]
        rows = [
            (
                str(slip.turn),
                spell(slip.position.dice),
                *_played_and_best(slip, self._contest.scoring),
                f"{slip.lost:.1f}",
            )
            for slip in slips[:_COSTLIEST]
        ]
        return [
            f"{graded - len(slips)} of {count(graded, 'choice')} could not be faulted. Worth a second look:",
            Grid(("Turn", "Dice", "Played", "Better", "By"), rows, "rlllr"),
        ]

    def as_json(self) -> Json:
        luckiest = self.luckiest
        return {
            "name": self.name,
            "total": self.total,
            "par": self.grades.par,
            "luck": self.luck,
            "lost": self.grades.lost,
            "choices": [self._choice_json(choice) for choice in self.costly],
            "graded": len(self.grades.choices),
            "unseen_turns": self.grades.unseen,
            "luckiest": luckiest and {"turn": luckiest.turn, "dice": spell(luckiest.dice), "gain": luckiest.gain},
            "expected": self.expected,
        }

    def _choice_json(self, choice: Graded) -> Json:
        gamble = self._gamble_in(choice)
        return {
            "turn": choice.turn,
            "dice": spell(choice.position.dice),
            "played": str(choice.played),
            "best": str(choice.best),
            "lost": choice.lost,
            "to_win": gamble and {"played": gamble.played, "best": gamble.for_average},
        }


class YachtReview:
    """A review of everyone who played to the end."""

    def __init__(
        self, end: YachtState, players: dict[int, PlayerReview], contest: Contest, perfect: Callable[[], PerfectGames]
    ) -> None:
        """`players` is by seat."""
        self._end, self._players, self._contest, self._perfect = end, players, contest, perfect

    def blocks(self) -> list[Block]:
        players = self._players.values()
        if all(self._end.cards[seat].final is not None for seat in self._players):
            standings = [f"{player.name}: {self._standing(player)}." for player in players]
            return ["Only totals were kept, so there is nothing to review.", *standings]
        rows = [(named(player.name), *player.in_tenths(), str(player.total)) for player in players]
        blocks: list[Block] = [
            "Par is the average with perfect play. Add luck, take off the choices, and you have the total.",
            Grid(("Player", "Par", "Luck", "Choices", "Total"), rows),
        ]
        for player in players:
            blocks += [Heading(player.name), f"{self._standing(player)}.", *player.remarks()]
        if not self._contest.order_is_known:
            return [*blocks, "The order of the turns was not kept, so there is nothing to chart."]
        expected = {player.name: player.expected for player in players}
        blocks.append(LineChart("Expected final score, round by round", expected, 0))
        return blocks + self._on_winning() if len(self._end.names) > 1 else blocks

    def _standing(self, player: PlayerReview) -> str:
        return f"{player.total} is {self._against_perfect_play(player)}"

    def _against_perfect_play(self, player: PlayerReview) -> str:
        share = self._perfect().share_below(player.total)
        if share < _FAR_END:
            return f"in the bottom {_FAR_END:.0%} of perfect games"
        if share > 1 - _FAR_END:
            return f"in the top {_FAR_END:.0%} of perfect games"
        return f"better than {share:.0%} of perfect games"

    def _on_winning(self) -> list[Block]:
        percentages = {name: [100 * chance for chance in self._path(seat)] for seat, name in enumerate(self._end.names)}
        blocks: list[Block] = [LineChart("Chance of winning (%), turn by turn", percentages, 0)]
        if swings := self._contest.swings:
            header = ("Turn", "Player", "Wrote", "Chance of winning")
            rows = [_swing_row(swing, self._contest.scoring) for swing in swings]
            blocks += [Heading("The turns that swung it"), Grid(header, rows, "rlll")]
        return blocks

    def _path(self, seat: int) -> list[float]:
        return [chances.get(seat, 0.0) for chances in self._contest.path]

    def closing_lines(self) -> list[str]:
        players, lines = self._players.values(), []
        for player in players:
            par, luck, lost = player.in_tenths()
            lines.append(f"{player.name}: luck {luck}, choices {lost}; {self._against_perfect_play(player)}.")
        if any(self._contest.could_be_gamble(choice) for player in players for choice in player.costly):
            lines.append("Choices are set against the best average; `review` credits those made to win.")
        if any(player.grades.unseen for player in players):
            return [f"Par is {par}; luck includes unrecorded holds.", *lines]
        return [f"Par is {par}.", *lines]

    def points_lost(self, seat: int) -> float | None:
        player = self._players.get(seat)
        return player.grades.lost if player and player.grades.choices else None

    def as_json(self) -> Json:
        return {"players": [player.as_json() | self._contest_json(seat) for seat, player in self._players.items()]}

    def _contest_json(self, seat: int) -> Json:
        return {
            "better_than": self._perfect().share_below(self._end.totals[seat]),
            "win": self._path(seat),
            "turning_points": [
                {"turn": step.before.turn, "before": before, "after": after}
                for step, before, after in self._contest.swings
                if step.seat == seat
            ],
        }


def _played_and_best(choice: Graded, scoring: Scoring) -> tuple[str, str]:
    return words_for(choice.played, scoring), words_for(choice.best, scoring)


def _credit(choice: Graded, gamble: Gamble, scoring: Scoring) -> str:
    played, best = _played_and_best(choice, scoring)
    before, after = percent(gamble.for_average, 1), percent(gamble.played, 1)
    raised = "a little" if before == after else f"from {before} to {after}"
    if isclose(gamble.played, gamble.for_average):
        raised = "outright"
    return (
        f"Played to win on turn {choice.turn}: with {spell(choice.position.dice)}, {played} in place of "
        f"{best} gave up {choice.lost:.1f} on average, and raised the chance of winning {raised}."
    )


def _swing_row(swing: SwingTurn, scoring: Scoring) -> tuple[str, ...]:
    step, seat = swing.step, swing.step.seat
    added = step.after.totals[seat] - step.before.totals[seat]
    wrote = f"{words_for(step.move, scoring)}, +{added}" if isinstance(step.move, Write) else f"{added} in all"
    chances = f"{percent(swing.before)} to {percent(swing.after)}"
    return str(step.before.turn), named(step.before.names[seat]), wrote, chances
