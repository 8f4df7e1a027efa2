"""The layouts with a row of headings, one by one."""

import pytest

from scorekeeper.core.errors import InputError
from scorekeeper.formats.dates import read_date
from scorekeeper.formats.reading_options import OpenPoint, Role, Rows, Unsettled
from tests.helpers.games import rule_set
from tests.helpers.sheet_files import BOXES, HIGH, LOW, box_rows, read

FIRST, SECOND = "2025-03-14 yahtzee Ada 231, Ben 198", "2025-03-15 yahtzee Ada 177, Ben 260"


class TestRowPerPlayer:
    @pytest.mark.parametrize(
        "headings",
        [
            *("Datum,Spieler,Punkte", "Datum,Namn,Poäng", "Dato,Navn,Sum", "Dato,Spiller,Poeng", "Pvm,Nimi,Summa"),
            *("Datum,Naam,Eindtotaal", "Date,Joueur,Total", "Start time,Player,Final total", "Day,Name,Result"),
        ],
    )
    def test_headings(self, headings):
        got = read(f"{headings}\n14.03.2025,Ada,231\n14.03.2025,Ben,198\n", "yahtzee")
        assert (got.games, got.unread) == ([FIRST], [])

    def test_every_column_that_held_something_is_named(self):
        got = read("Name,Place,Score,Empty,Running total,Yahtzees\nAda,1,231,,231,1\nBen,2,198,,198,0,x\n", "yahtzee")
        assert (got.games, got.unread) == (
            ["yahtzee Ada 231, Ben 198"],
            ["Place", "Running total", "Yahtzees", "column G"],
        )

    def test_an_unread_column_is_named_beside_a_total_that_does_not_add_up(self):
        rows = [["Player", *BOXES, "Jackpot", "Total"], ["Ada", *HIGH, 100, 403], ["Ben", *LOW, "", 141]]
        ada, ben = read(rows).problems.splitlines()
        assert (ada.endswith("303, not 403."), read(rows).unread) == (True, ["Jackpot"])
        assert ben.endswith("Ben's boxes make 140, not 141.")

    @pytest.mark.parametrize("total", ["recorded_total", "Score", "Endsumme"])
    def test_any_total_is_checked(self, total):
        assert "boxes make 303, not 304" in read([["Player", *BOXES, total], ["Ada", *HIGH, 304]]).problems

    def test_a_heading_that_only_starts_like_a_line_is_not_one(self):
        got = read([["Player", "Yahtzee count", *BOXES, "Bonus earned"], ["Ada", 1, *HIGH, "yes"]])
        assert (got.games, got.unread) == (["yahtzee Ada 303"], ["Yahtzee count", "Bonus earned"])

    def test_of_two_totals_with_no_boxes_the_first_is_read(self):
        got = read("Player,Total,Recorded total\nAda,231,240\n", "yacht")
        assert (got.games, got.unread) == (["yacht Ada 231"], ["Recorded total"])

    def test_notes(self):
        got = read(
            'Game,Name,Score,Notes\n1,Ada,231,"wet,\nwindy"\n1,Ben,198,close\n2,Ada,99,same\n2,Ben,98,same\n', "yacht"
        )
        assert got.games == ["yacht Ada 231, Ben 198 (wet, windy; close)", "yacht Ada 99, Ben 98 (same)"]

    def test_a_note_that_cannot_be_kept_stops_no_game(self):
        got = read(f"Name,Score,Notes\nAda,231,{'x' * 6000}\n", "yacht")
        assert (got.games, "The note was left out" in got.reply) == (["yacht Ada 231"], True)

    def test_a_title_gives_the_date_and_the_rules(self):
        assert read("Yahtzee on 14 March 2025\nName,Score\nAda,231\nBen,198\n").games == [FIRST]
        assert read("Since 2020-01-01\nName,Score\nAda,231\n", "yacht").games == ["yacht Ada 231"]

    def test_which_column_is_the_score(self):
        sheet = "Date,Player,Age,Tally\n2025-03-14,Ada,41,231\n2025-03-14,Ben,39,198\n"
        with pytest.raises(Unsettled, match="players under 'Player' and numbers under 'Age' and 'Tally'") as raised:
            read(sheet, "yahtzee")
        assert (raised.value.point, raised.value.choices) == (OpenPoint.SCORE_COLUMN, ["Age", "Tally"])

    def test_names_under_no_heading(self):
        assert read([["", *BOXES], ["Ada", *HIGH], ["Ben", *LOW]]).games == ["yahtzee Ada 303, Ben 140"]

    def test_one_players_own_log(self):
        for rows in ([["Date", *BOXES], ["2025-03-14", *HIGH]], [["Date", "Score"], ["2025-03-14", 303]]):
            with pytest.raises(Unsettled, match="--player"):
                read(rows, "yahtzee")
            assert read(rows, "yahtzee", player="Ada").games == ["2025-03-14 yahtzee Ada 303"]


class TestRowPerBox:
    def rows(self, totals, heading="Category"):
        return [["Player", heading, "Score", "Total"], *(["Ada", *row] for row in box_rows(HIGH, totals))]

    @pytest.mark.parametrize("totals", [[304] * 13, [*[""] * 12, 304], [*[303] * 5, 304, *[303] * 7]])
    def test_a_total_beside_the_boxes_is_checked(self, totals):
        assert read(self.rows(totals)).problems.endswith("(Total): Ada's boxes make 303, not 304.")

    def test_a_running_total_is_named_as_unread(self):
        got = read(self.rows([sum(HIGH[: n + 1]) for n in range(13)]))
        assert (got.games, got.unread) == (["yahtzee Ada 303"], ["Total"])

    def test_the_boxes_may_have_any_heading(self):
        assert read(self.rows([303] * 13, "Slot")).games == ["yahtzee Ada 303"]


class TestRowPerGame:
    @pytest.mark.parametrize(
        ("headings", "cells"),
        [
            ("Rounds,Duration (min),Players", "13,45,2"),
            ("gameId,durationSeconds,Created", "77,1500,1741982400"),
            ("Winning score,Margin,Year,Table", "231,33,2025,4"),
            ("Last modified,Location,Winner", "2025-04-01 10:00,Home,Ada"),
            ("Anzahl Spieler,Dauer", "2,45"),
        ],
    )
    def test_other_numbers_and_dates_beside_the_players(self, headings, cells):
        got = read(f"{headings},Date,Ada,Ben\n{cells},2025-03-14,231,198\n", "yahtzee")
        assert got.games == [FIRST]
        assert set(got.unread) >= set(headings.split(",")) - {"gameId"}

    @pytest.mark.parametrize("heading", ["Started", "Evening", ""])
    def test_dates_under_any_heading(self, heading):
        assert read(f"{heading},Ada,Ben\n2025-03-14 20:00,231,198\n", "yahtzee").games == [FIRST]

    @pytest.mark.parametrize("heading", ["#", "No."])
    def test_a_column_that_counts_the_rows(self, heading):
        got = read(
            [[heading, "Date", "Team A", "Ms Ben"], *([n, "2025-03-14", 231, 198] for n in range(1, 60))], "yacht"
        )
        assert (set(got.games), got.unread) == ({"2025-03-14 yacht Team A 231, Ms Ben 198"}, [heading])

    def test_names_alone(self):
        assert read("Ada,Ben\n231,198\n", "yacht").games == ["yacht Ada 231, Ben 198"]

    def test_names_that_are_headings_in_other_languages(self):
        got = read("Date,Nimi,Dato,Pari,Min\n2025-03-14,231,198,177,99\n", "yacht")
        assert got.games == ["2025-03-14 yacht Nimi 231, Dato 198, Pari 177, Min 99"]

    def test_marks_for_someone_who_did_not_play(self):
        assert read("Date,Ada,Ben,Cy\n2025-03-14,231,198,-\n2025-03-15,n/a,DNP,99\n", "yahtzee").games[0] == FIRST

    def test_sums_of_rows_and_columns_are_checked(self):
        sheet = "Date,Ada,Ben,Total\n2025-03-14,231,198,429\n2025-03-15,177,260,437\nTotal,408,458,\nAverage,204,229,\n"
        got = read(sheet, "yahtzee")
        assert (got.games, got.unread, "adds up" in got.reply) == ([FIRST, SECOND], ["Average"], False)
        reply = read(sheet.replace("458", "485").replace("429", "430"), "yahtzee").reply
        assert "row 4, column C (Ben): The column adds up to 458, not 485." in reply
        assert "row 2, column D (Total): The row adds up to 429, not 430." in reply


def test_a_name_and_a_score_for_each_seat():
    sheet = "Date,Player 1,Score 1,Player 2 name,Player 2 score,Player 3,Score 3\n2025-03-14,Ada,231,Ben,198,,\n"
    assert read(sheet, "yahtzee").games == [FIRST]
    assert "Ben has no score" in read(sheet.replace("198", ""), "yahtzee").problems


def test_a_column_for_each_game():
    got = read("Player,Game 1,Game 2,Total\nAda,231,177,408\nBen,198,,198\n", "yacht")
    assert (got.games, got.unread) == (["yacht Ada 231, Ben 198", "yacht Ada 177"], [])
    assert read(",2025-03-14,2025-03-15\nAda,231,177\nBen,198,260\n", "yahtzee").games == [FIRST, SECOND]


class TestLogsOfManyGames:
    LOG = (
        "Date,Game,Player,Score\n2025-03-14,Qwixx,Ada,71\n2025-03-14,Yahtzee,Ada,231\n2025-03-14,Yahtzee,Ben,198\n"
        "2025-03-15,Catan,Ada,won\n2025-03-15,Yahtzee,Ada,177\n,,Ben,260\n"
    )

    @pytest.mark.parametrize("heading", ["Game", "Title", "Spiel"])
    @pytest.mark.parametrize("title", ["Yahtzee", "KNIFFEL", "Yahtzee™ (2012)"])
    def test_a_title_settles_the_rules(self, heading, title):
        got = read(self.LOG.replace("Game", heading).replace(",,Ben", ",Yahtzee,Ben").replace("Yahtzee", title))
        assert got.games == [FIRST, SECOND]
        assert "Passed over 2 plays of other games: 'Qwixx' and 'Catan'." in got.reply

    def test_a_title_may_be_spelt_two_ways_in_one_game(self):
        assert read(self.LOG.replace("Yahtzee,Ben", "yahtzee!,Ben")).games == [FIRST, SECOND]

    def test_a_blank_title_is_the_one_above(self):
        assert read(self.LOG).games == [FIRST, SECOND]

    def test_several_games_in_a_day(self):
        plays = ["Yahtzee,Ada", "Yahtzee,Ben", "Yahtzee,Ada", "Yahtzee,Ben", "Qwixx,Ada", "Yahtzee,Cy", "Yatzy,Cy"]
        assert read("Game,Player,Score\n" + "".join(f"{play},99\n" for play in plays), rows=Rows.GAMES).games == [
            *("yahtzee Ada 99, Ben 99", "yahtzee Ada 99, Ben 99", "yahtzee Cy 99", "yatzy Cy 99"),
        ]

    def test_an_id_beside_the_title(self):
        sheet = (
            "Play ID,Game,Player,Score\n1,Yatzy,Ada,200\n2,Triple Yahtzee,Ada,1800\n1,Yatzy,Ben,190\n3,Yatzy,Cy,99\n"
        )
        assert read(sheet).games == ["yatzy Ada 200, Ben 190", "yatzy Cy 99"]

    def test_the_first_play_may_come_late(self):
        got = read("Date,Game,Ada,Ben\n" + "2025-01-01,Qwixx,71,88\n" * 150 + "2025-03-14,Yahtzee,231,198\n")
        assert (got.games, "Passed over 150 plays" in got.reply) == ([FIRST], True)

    def test_given_rules_and_house_rules(self):
        assert read(self.LOG, "yacht").games[0] == FIRST.replace("yahtzee", "yacht")
        mixed = self.LOG.replace("Qwixx", "Yatzy")
        assert read(mixed, "yahtzee").games == ["2025-03-14 yatzy Ada 71", FIRST, SECOND]
        houses = {"Lake": rule_set("yacht bonus=0")._replace(name="Lake")}
        assert read(self.LOG.replace("Qwixx", "lake"), houses=houses).games[0] == "2025-03-14 Lake Ada 71"

    def test_other_ids_are_no_titles(self):
        sheet = "Game,Player,Score\nfirst,Ada,231\nrematch,Ada,177\nfirst,Ben,198\n"
        assert read(sheet, "yacht", columns=[("Game", Role.GAME)]).games == ["yacht Ada 177", "yacht Ada 231, Ben 198"]


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("Date,Player,Won\n2025-03-14,Ada,yes\n", "has players and no scores"),
        ("Player,Score\n", "has the headings 'Player' and 'Score', and no rows under them"),
        ("Ada,231\nBen,198\n", "has numbers, and it is not clear whose scores they are"),
        (",Ada\n" + "".join(f"{box},\n" for box in BOXES), "has boxes down its side, and no scores beside them"),
        ("Shopping\nmilk\n", "has no score in a cell of its own: row 1 has 'Shopping'"),
    ],
)
def test_a_file_with_no_games_is_told_what_it_has_and_lacks(sheet, message):
    with pytest.raises(InputError, match=message):
        read(sheet, "yacht")


@pytest.mark.parametrize("year", [1969, 1970, 1999, 2000, 2031, 2068])
def test_a_two_digit_year_means_the_same_in_every_spelling(year):
    for spelling in ("15/03/{}", "15-Mar-{}", "March 15, {}", "15 March '{}", "15. März {}", "Mar 15 {} 8:30 PM"):
        assert read_date(spelling.format(str(year)[2:]), None) == f"{year}-03-15", spelling


@pytest.mark.parametrize(
    "spelling",
    ["25. Juni 2024", "tisdag den 25 juni 2024", "25. kesäkuuta 2024", "mardi 25 juin 2024", "Di., 25.06.2024"],
)
def test_dates_in_other_languages(spelling):
    assert read_date(spelling, None) == "2024-06-25"
