"""Everyone's chances at one moment of a game."""

from enum import StrEnum
from typing import NamedTuple

from scorekeeper.core.report import Block, Grid, Json, named

_LEAST_DOUBT = 1e-15


def short_of_certain(chance: float) -> float:
    """For what may still go either way, however a sample or rounding makes it look."""
    return min(max(chance, _LEAST_DOUBT), 1 - _LEAST_DOUBT)


def percent(chance: float, decimals: int = 0) -> str:
    """0% and 100% are kept for what is certain."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    least = 0.01 / 10**decimals
    if chance < least:
        return f"<{least:.{decimals}%}"
    if chance > 1 - least:
        return f">{1 - least:.{decimals}%}"
    return f"{chance:.{decimals}%}"


class Stake(StrEnum):
    """What a game's players most want to know their chance of."""

    WIN = "win"
    LOSE = "lose"


class Forecast(NamedTuple):
    """Each seat's chance, which is 0 or 1 only when it is certain, and None for someone with no part in it."""

    stake: Stake
    names: tuple[str, ...]
    chances: tuple[float | None, ...]
    exact: bool = True
    assumption: str | None = None  # how the players are taken to play, in a few words
    needs: str | None = None  # what the player to move needs, or that the result is settled

    @property
    def heading(self) -> str:
        return f"To {self.stake}"

    @property
    def contested(self) -> bool:
        """Whether there is anybody to beat."""
        return len(self.names) > 1

    def text(self, seat: int) -> str:
        """At most four characters."""
        chance = self.chances[seat]
        return "" if chance is None else percent(chance)

    def blocks(self) -> list[Block]:
        if not self.contested:
            return [f"{self.names[0]} plays alone, so there is nobody to beat."]
        rows = [(named(name), self.text(seat) or "-") for seat, name in enumerate(self.names)]
        blocks: list[Block] = [Grid(("Player", self.heading), rows)]
        if self.needs:
            blocks.append(self.needs)
        if self.assumption:
            closeness = "Exact" if self.exact else "Within two points"
            blocks.append(f"{closeness}, if {self.assumption}.")
        return blocks

    def as_json(self) -> Json:
        return {self.stake.value: [chance or 0.0 for chance in self.chances], "exact": self.exact}
