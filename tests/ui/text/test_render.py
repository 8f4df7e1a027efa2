"""Reports as text: widths, colour and charts."""

import re

import pytest

from scorekeeper.core.report import BarChart, Comparison, Grid, Heading, LineChart, MirroredBars, Phrase, named
from scorekeeper.ui import terminal
from scorekeeper.ui.text.ink import Ink
from scorekeeper.ui.text.render import render
from scorekeeper.ui.text.widths import cells, clip, graphemes, wrap

FAMILY = "👨‍👩‍👧‍👦"
COLUMNS = {"Ada": 3, "👍🏽": 2, FAMILY: 2, "🇬🇧🇫🇷": 4, "❤️": 2, "अर्जुन": 4, "नमस्ते": 4, "王小明": 6, "Zoe\u0308": 3}
BLOCKS = [
    Heading(Phrase(named("Ada"), ": yacht")),
    Grid(("Player", "Total"), [(named("Ada", won=True), "279"), (named("Ben"), "85")]),
    LineChart("Totals", {"Ben": [1, 5, 3, 9], "Ada": [9, 2, 7, 1]}),
    BarChart("Places", {"1st": 16, "2nd": 1, "3rd": 0}, "Ben"),
    MirroredBars("Ada", "Ben", [Comparison("Ahead", 3, 1), Comparison("Average", 200.25, 200.25, 1)]),
]


@pytest.fixture(autouse=True)
def unicode_output(monkeypatch):
    monkeypatch.setattr(terminal, "is_unicode", lambda: True)


def uncoloured(line):
    return re.sub(r"\x1b\[[\d;]*m", "", line)


@pytest.mark.parametrize("ink", [Ink(), Ink(colour=True)], ids=["plain", "colour"])
def test_names_in_any_script_line_up(ink):
    lines = render([Grid(("Player", "Total"), [(named(name), "7") for name in COLUMNS])], 80, ink)
    assert list(map(uncoloured, lines[1:])) == [f"{name}{' ' * (12 - size)}7" for name, size in COLUMNS.items()]


def test_figures_below_zero_are_compared_without_bars():
    rows = [Comparison("Best", -19, -18), Comparison("Average", -0.04, 3, 1)]
    lines = render([MirroredBars("Ada", "Ben", rows)], 45)
    assert [line.split() for line in lines[1:]] == [["-19", "Best", "-18"], ["0.0", "Average", "3.0"]]


@pytest.mark.parametrize("sign", ["👍🏽", FAMILY, "🇬🇧", "王"])
def test_a_sign_is_never_cut_in_two(sign):
    assert list(graphemes(sign * 3)) == [sign] * 3
    assert clip(sign * 3, 5) == sign * 2
    assert wrap(sign * 3, 5) == [sign * 2, sign]


def test_a_number_at_the_cut_is_dropped_whole():
    assert [clip("Ada 279", width) for width in (7, 6, 0, -1)] == ["Ada 279", "Ada ", "", ""]


@pytest.mark.parametrize("name", ["Zoe", "Zoë"])
def test_flags_and_box_names_stay_whole_in_any_text(name):
    assert wrap(f"{name} may use --set three-of-a-kind", 15) == [f"{name} may use", "--set", "three-of-a-kind"]


def test_blank_text_is_still_a_line():
    assert wrap(" " * 9, 4) == [""]


@pytest.mark.parametrize("width", [20, 40, 80])
def test_colour_adds_nothing_and_moves_nothing(width):
    blocks = [*BLOCKS, Phrase.joined(", ", [named("Bartholomew Montgomery-Smythe"), named("Ada")] * 3)]
    plain, coloured = (render(blocks, width, Ink(colour, marks=True)) for colour in (False, True))
    assert list(map(uncoloured, coloured)) == plain != coloured
    assert max(map(cells, plain)) <= width


def test_a_player_has_one_colour_in_tables_and_charts():
    text = "\n".join(render(BLOCKS, 80, Ink(colour=True, known=["Cy", "Ben", "Ada"])))
    assert set(re.findall(r"\[(\d+)m(?:Ada|o)\x1b", text)) == {"32"}
    assert set(re.findall(r"\[(\d+)m(?:Ben|\*)\x1b", text)) == {"35"}
    assert f"1st \x1b[35m{'█' * 40}\x1b[0m 16" in text


def test_two_players_whose_usual_colour_is_the_same_are_told_apart():
    ink = Ink(colour=True, known=map(str, range(12)))
    assert ink.of_player("x", "0") != ink.of_player("x", "11")


def test_the_winner_is_marked_without_colour_but_not_in_a_pipe():
    assert render(BLOCKS[1:2], 80, Ink(marks=True))[1] == "Ada★      279"
    assert render(BLOCKS[1:2], 80)[1] == "Ada       279"


def test_a_name_cannot_bring_its_own_control_codes():
    assert render([named("\x1b[2J"), Grid(["\x1b[2J"], [])], 80, Ink(marks=True)) == ["?[2J", "", "?[2J"]


def test_bars_are_drawn_to_an_eighth_and_mirrored():
    assert render(BLOCKS[3:], 40) == [
        "Places",
        f"1st {'█' * 33} 16",
        "2nd ██▏ 1",
        "3rd  0",
        "",
        "            Ada         Ben",
        "    3 █████████  Ahead  ███ 1",
        "200.2 █████████ Average █████████ 200.2",
    ]


def test_lines_are_braille_with_a_mark_for_each_player():
    *plot, key = render(BLOCKS[2:3], 40)
    assert re.search("[\u2801-\u28ff]", "".join(plot))
    assert (key, "".join(plot[1:]).count("*"), "".join(plot[1:]).count("o")) == ("* Ben   o Ada", 4, 4)


def test_every_chart_has_an_ascii_form(monkeypatch):
    monkeypatch.setattr(terminal, "is_unicode", lambda: False)
    text = "\n".join(render(BLOCKS, 60, Ink(marks=True)))
    assert text.isascii()
    assert all(piece in text for piece in ("Ada*", "+---", "ooo", "***", "#  Ahead  #"))
