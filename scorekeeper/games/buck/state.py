"""A round of Buck Dice at one moment."""

from typing import NamedTuple


class BuckState(NamedTuple):
    """The totals, whose throw it is, and who is out."""

    names: tuple[str, ...]
    totals: tuple[int, ...]
    seat: int | None
    turn: int
    point: int | None = None
    rolling_off: tuple[int, ...] = ()  # the seats still contesting the start
    roll_offs: int = 0
    throws: int = 0  # in this turn
    out: tuple[int, ...] = ()  # seats, in the order they went out
    left: frozenset[int] = frozenset()
    loser: int | None = None
    lowest: int | None = None  # the seat that threw lowest in the roll-off
    starter: int | None = None  # set only while the die for the point is still to be thrown
    interrupted: tuple[int, int] | None = None  # the seat that the dice were just taken from, and its throws

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in range(len(self.names)) if seat not in self.out and seat not in self.left]
