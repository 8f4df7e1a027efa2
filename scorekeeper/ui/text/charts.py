"""Charts in characters. Series differ by their marks, never by colour."""

from itertools import cycle

from scorekeeper.core.report import BarChart, LineChart, round_step
from scorekeeper.ui import terminal

_HEIGHT = 14
_MARKS = "*o+x#@%=~^"
_ASCII = str.maketrans("─│┌┐└┘┤├┬┴┼█", "-|+++++++++#")


def draw(chart: LineChart | BarChart, width: int) -> tuple[list[str], str]:
    """The chart's lines, and the key to its marks."""
    lines, key = _lines(chart, width) if isinstance(chart, LineChart) else (_bars(chart, width), "")
    return [(line if terminal.is_unicode() else line.translate(_ASCII)).rstrip() for line in lines], key


def _ticks(low: int, high: int, most: int) -> list[int]:
    step = round_step(low, high, max(most, 2))
    return list(range(-(-low // step) * step, high + 1, step))


def _lines(chart: LineChart, width: int) -> tuple[list[str], str]:
    import plotext

    plotext.clear_figure()
    plotext.limit_size(False, False)
    plotext.plot_size(width, _HEIGHT)
    marks = dict(zip(chart.series, cycle(_MARKS), strict=False))
    for name, values in chart.series.items():
        plotext.plot(list(range(chart.first, chart.first + len(values))), list(values), marker=marks[name])
    everything = [value for values in chart.series.values() for value in values]
    low = int(min(everything))
    high = max(int(-(-max(everything) // 1)), low + 1)
    plotext.ylim(low, high)
    for place, ticks in (
        (plotext.xticks, _ticks(chart.first, chart.first + max(map(len, chart.series.values())) - 1, width // 7)),
        (plotext.yticks, _ticks(low, high, 7)),
    ):
        place(ticks, list(map(str, ticks)))
    key = "   ".join(f"{mark} {name}" for name, mark in marks.items() if name)
    return plotext.uncolorize(plotext.build()).splitlines(), key


def _bars(chart: BarChart, width: int) -> list[str]:
    tallest = max(chart.heights.values())
    label = max(map(len, chart.heights))
    room = min(width - label - len(str(tallest)) - 2, 40)
    return [f"{name:>{label}} {'█' * -(-height * room // tallest)} {height}" for name, height in chart.heights.items()]
