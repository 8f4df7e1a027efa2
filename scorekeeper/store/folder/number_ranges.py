"""Sets of game numbers, as runs. A home's numbers are nearly always one run, however many there are."""

from collections.abc import Iterable, Sequence

from scorekeeper.core.english import series

Ranges = Sequence[Sequence[int]]  # each run's first and last number, in order
_RUNS_SPELLED = 20


def joined(runs: Iterable[Sequence[int]]) -> Ranges:
    merged: list[list[int]] = []
    for first, last in sorted(map(tuple, runs)):
        if merged and first <= merged[-1][1] + 1:
            merged[-1][1] = max(merged[-1][1], last)
        else:
            merged.append([first, last])
    return merged


def ranges_of(numbers: Iterable[int]) -> Ranges:
    return joined((number, number) for number in numbers)


def includes(ranges: Ranges, number: int) -> bool:
    return any(first <= number <= last for first, last in ranges)


def without(ranges: Ranges, taken: Ranges) -> Ranges:
    left = []
    for first, last in ranges:
        start = first
        for low, high in taken:
            if low <= last and high >= start:
                left.append([start, low - 1])
                start = high + 1
        left.append([start, last])
    return [run for run in left if run[0] <= run[1]]


def games_named(ranges: Ranges) -> str:
    """As in "game 7", or "games 1 to 5, 8 and 9"."""
    parts = []
    for first, last in ranges:
        parts += [f"{first} to {last}"] if last > first + 1 else list(map(str, range(first, last + 1)))
    if len(parts) > _RUNS_SPELLED:
        parts[_RUNS_SPELLED:] = ["others"]
    return f"{'game' if ranges[0][0] == ranges[-1][1] else 'games'} {series(parts)}"
