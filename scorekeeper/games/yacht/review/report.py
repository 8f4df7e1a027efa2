"""A five-dice review, for people and as JSON."""

from typing import NamedTuple

from scorekeeper.core.dice import spell
from scorekeeper.core.english import count
from scorekeeper.core.report import Block, Grid, Heading, Json, LineChart
from scorekeeper.games.yacht.review.grading import Graded, Grades, Swing

_COSTLIEST = 3


class PlayerReview(NamedTuple):
    """One player's total, as par plus luck less what their choices cost."""

    name: str
    total: int
    grades: Grades

    @property
    def luck(self) -> float:
        return self.total - self.grades.par + self.grades.lost

    @property
    def costly(self) -> list[Graded]:
        """The choices that could be bettered, the worst first."""
        return sorted((choice for choice in self.grades.choices if choice.lost), key=lambda choice: -choice.lost)

    @property
    def luckiest(self) -> Swing | None:
        return max(self.grades.swings, key=lambda swing: swing.gain, default=None)

    def in_tenths(self) -> tuple[str, str, str]:
        """Par, luck and choices, rounded so that they still add up to the total."""
        par, lost = round(self.grades.par, 1), round(self.grades.lost, 1)
        return f"{par:.1f}", f"{self.total - par + lost:+.1f}", f"-{lost:.1f}" if lost else "0.0"

    def remarks(self) -> list[Block]:
        blocks: list[Block] = [Heading(self.name)]
        graded, costly = len(self.grades.choices), self.costly
        if not graded:
            blocks.append("Only scores were kept, so no choice can be graded.")
        elif not costly:
            blocks.append(f"Well played: {count(graded, 'choice')} recorded, and none could be bettered.")
        else:
            best = graded - len(costly)
            blocks.append(f"{best} of {count(graded, 'choice')} could not be bettered. Worth a second look:")
            rows = [
                (str(choice.turn), spell(choice.dice), str(choice.played), str(choice.best), f"{choice.lost:.1f}")
                for choice in costly[:_COSTLIEST]
            ]
            blocks.append(Grid(("Turn", "Dice", "Played", "Better", "By"), rows, "rlllr"))
        if (luckiest := self.luckiest) and luckiest.gain > 0:
            blocks.append(
                f"Luckiest throw: {spell(luckiest.dice)} on turn {luckiest.turn}, worth {luckiest.gain:+.1f}."
            )
        if self.grades.unseen:
            turns = count(self.grades.unseen, "turn")
            blocks.append(f"In {turns} not every choice was recorded, so luck includes what the review could not see.")
        return blocks

    def as_json(self) -> Json:
        luckiest = self.luckiest
        return {
            "name": self.name,
            "total": self.total,
            "par": self.grades.par,
            "luck": self.luck,
            "lost": self.grades.lost,
            "choices": [
                {"turn": turn, "dice": spell(dice), "played": str(played), "best": str(best), "lost": lost}
                for turn, dice, played, best, lost in self.costly
            ],
            "graded": len(self.grades.choices),
            "unseen_turns": self.grades.unseen,
            "luckiest": luckiest and {"turn": luckiest.turn, "dice": spell(luckiest.dice), "gain": luckiest.gain},
            "expected": self.grades.expected,
        }


class YachtReview(NamedTuple):
    """A review of everyone who played to the end."""

    players: dict[int, PlayerReview]  # by seat

    def blocks(self) -> list[Block]:
        players = self.players.values()
        rows = [(player.name, *player.in_tenths(), str(player.total)) for player in players]
        blocks: list[Block] = [
            "Par is the average with perfect play. Add luck, take off the choices, and you have the total.",
            Grid(("Player", "Par", "Luck", "Choices", "Total"), rows),
        ]
        for player in players:
            blocks += player.remarks()
        expected = {player.name: player.grades.expected for player in players}
        return [*blocks, LineChart("Expected final score, round by round", expected, 0)]

    def closing_lines(self) -> list[str]:
        lines = []
        for player in self.players.values():
            par, luck, lost = player.in_tenths()
            lines.append(f"{player.name}: luck {luck}, choices {lost}.")
        if any(player.grades.unseen for player in self.players.values()):
            return [f"Par is {par}; luck includes unrecorded holds.", *lines]
        return [f"Par is {par}.", *lines]

    def points_lost(self, seat: int) -> float | None:
        player = self.players.get(seat)
        return player.grades.lost if player and player.grades.choices else None

    def as_json(self) -> Json:
        return {"players": [player.as_json() for player in self.players.values()]}
