"""Which of two figures is the better one. Every best, place, margin, sort and chart asks here."""

from collections.abc import Iterable
from enum import StrEnum


class Ranking(StrEnum):
    """Whether the highest figure is the best, or the lowest."""

    HIGHEST = "highest"
    LOWEST = "lowest"

    def lead(self, figure: int, other: int) -> int:
        """How much better the first figure is than the other. It is below zero if the first is worse."""
        return figure - other if self is Ranking.HIGHEST else other - figure

    def beats(self, figure: int, other: int) -> bool:
        return self.lead(figure, other) > 0

    def best(self, figures: Iterable[int | None]) -> int | None:
        pick = max if self is Ranking.HIGHEST else min
        return pick((figure for figure in figures if figure is not None), default=None)

    def place(self, figure: int, field: Iterable[int]) -> int:
        """The figure's place in the field, from 1. Equal figures share a place."""
        return 1 + sum(self.beats(other, figure) for other in field)
