"""Cards, tables and seats that stand beside one another."""

import pytest

from tests.helpers.sheet_files import HIGH, LOW, box_rows, read

GAMES = ["yahtzee Ada 231, Ben 198", "yahtzee Ada 177, Ben 260"]
FIRST = "yahtzee Ada 303, Ben 140"


def card(title, names, *columns):
    return [[title, *[""] * len(names)], ["", *names], *box_rows(*columns)]


def abreast(left, right):
    return [[*one, "", *other] for one, other in zip(left, right, strict=True)]


class TestCardsWithTheirOwnLabels:
    @pytest.mark.parametrize("names", [("Cy", "Di"), ("Cy", "Ada"), ("Ben", "Ada")])
    def test_each_is_a_game(self, names):
        rows = abreast(card("Game 1", ["Ada", "Ben"], HIGH, LOW), card("Game 2", names, HIGH, LOW))
        got = read([*rows, *rows])
        assert (got.games, got.unread) == ([FIRST, "yahtzee {} 303, {} 140".format(*names)] * 2, [])

    @pytest.mark.parametrize(("title", "day"), [("15 March 2025", 15), ("", 14)])
    def test_each_has_its_date_or_the_one_to_its_left(self, title, day):
        rows = abreast(card("14 March 2025", ["Ada", "Ben"], HIGH, LOW), card(title, ["Ada", "Ben"], HIGH, LOW))
        assert read(rows).games == [f"2025-03-14 {FIRST}", f"2025-03-{day} {FIRST}"]

    def test_a_card_for_each_player(self):
        assert read(abreast(card("", ["Ada"], HIGH), card("", ["Ben"], LOW))).games == [FIRST]
        games = ["Game 1", "Game 2"]
        rows = abreast(card("Name: Ada", games, HIGH, LOW), card("Name: Ben", games, LOW, HIGH))
        assert read(rows).games == [FIRST, "yahtzee Ada 140, Ben 303"]

    def test_alone_on_different_days(self):
        rows = abreast(card("2025-03-14", ["Ada"], HIGH), card("2025-03-15", ["Ben"], LOW))
        assert read(rows).games == ["2025-03-14 yahtzee Ada 303", "2025-03-15 yahtzee Ben 140"]


class TestOneColumnOfLabels:
    def test_an_empty_column_is_only_a_margin(self):
        scores = box_rows(HIGH, LOW, [""] * 13, HIGH, LOW)
        assert read([["", "Ada", "Ben", "", "Cy", "Di"], *scores]).games == [f"{FIRST}, Cy 303, Di 140"]

    def test_another_date_starts_a_game(self):
        rows = [["Date", "2025-03-14", "", "2025-03-15"], ["", "Ada", "Ben", "Cy", "Di"], *box_rows(*[HIGH, LOW] * 2)]
        assert read(rows).games == [f"2025-03-14 {FIRST}", "2025-03-15 yahtzee Cy 303, Di 140"]


@pytest.mark.parametrize(
    "text",
    [
        "Player,Score,,Player,Score\nAda,231,,Ada,177\nBen,198,,Ben,260\n",
        "Game,Ada,Ben,,Game,Ada,Ben\n1,231,198,,2,177,260\n",
    ],
)
def test_tables_with_the_same_headings(text):
    got = read(text, "yahtzee")
    assert (got.games, got.unread) == (GAMES, [])


def test_standings_beside_a_log_are_no_game():
    beside = read("Player,Score,,Player,Total\nAda,231,,Ben,458\nBen,198,,Ada,408\n", "yahtzee", doubted=True)
    assert beside.games == GAMES[:1]
    got = read("Game,Ada,Ben,,Player,Total\n1,231,198,,Ben,458\n2,177,260,,Ada,408\n", "yahtzee")
    assert (got.games, got.unread) == (GAMES, ["Player", "Total"])


@pytest.mark.parametrize("second", ["Player,Score", "Player.1,Score.1", "Opponent,Opponent score", "Gegner,Punkte"])
def test_a_second_seat_with_no_number(second):
    got = read(f"Player,Score,{second}\nAda,231,Ben,198\nAda,177,Ben,260\n", "yahtzee")
    assert (got.games, got.unread) == (GAMES, [])


def test_an_opponent_with_a_row_of_their_own_is_read_once():
    text = "Player,Score,Opponent,Opponent score\nAda,231,Ben,198\nBen,198,Ada,231\n"
    assert read(text, "yahtzee").games == GAMES[:1]


def test_tables_of_other_players_under_one_title():
    got = read("Yahtzee scores\nGame,Ada,Ben,,Game,Cy,Di\n1,231,198,,2,177,260\n")
    assert got.games == [GAMES[0], "yahtzee Cy 177, Di 260"]


@pytest.mark.parametrize(
    "text",
    [
        "Yahtzee,,,Qwixx\nName,Score,,Name,Score\nAda,231,,Ada,88\nBen,198,,Ben,71\n",
        "Yahtzee\nName,Score\nAda,231\nBen,198\nQwixx\nName,Score\nAda,88\nBen,71\n",
        "Qwixx\nGame,Ada,Ben\n1,88,71\nYahtzee\nGame,Ada,Ben\n2,231,198\n",
    ],
)
def test_tables_under_different_titles_may_be_of_different_games(text):
    assert "The tables have different titles" in read(text, "yahtzee", doubted=True).doubts


def test_an_empty_column_may_be_only_a_margin():
    text = "Date,Minutes,,Player,Score\n2025-03-14,45,,Ada,231\n2025-03-14,45,,Ben,198\n"
    assert read(text, "yahtzee").games == [f"2025-03-14 {GAMES[0]}"]


def test_two_times_of_one_day_are_one_game():
    rows = [["Date", "2025-03-14 20:00", "2025-03-14 20:05"], ["", "Ada", "Ben"], *box_rows(HIGH, LOW)]
    assert read(rows).games == [f"2025-03-14 {FIRST}"]
