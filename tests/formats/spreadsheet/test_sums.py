"""Totals that are checked against something other than plain boxes."""

import pytest

from tests.helpers.sheet_files import BOXES, HIGH, LOW, box_rows, read

LABELS = ["Upper", "Bonus", "Lower", "Total"]


def row_per_player(sums):
    return [["Player", *LABELS], ["Ada", *sums]]


def row_per_sum(sums):
    return [["Player", "Category", "Score"], *(["Ada", *row] for row in box_rows(sums, labels=LABELS))]


def card(sums):
    return [["", "Ada"], *box_rows(sums, labels=LABELS)]


@pytest.mark.parametrize("layout", [row_per_player, row_per_sum, card])
class TestSectionsWithNoBoxes:
    @pytest.mark.parametrize(
        "sums", [(67, 35, 201, 303), (102, 35, 201, 303), (67, "x", 201, 303), (67, 1, 201, 303), (46, "-", 94, 140)]
    )
    def test_a_right_total(self, layout, sums):
        got = read(layout(sums), "yahtzee")
        assert (got.games, got.unread) == ([f"yahtzee Ada {sums[-1]}"], [])

    @pytest.mark.parametrize("total", [313, 268])
    def test_a_wrong_total(self, layout, total):
        assert f"Ada's sums make 303, not {total}." in read(layout((67, 35, 201, total)), "yahtzee").problems

    def test_an_extra_that_has_no_line(self, layout):
        got = read(layout((67, 35, 201, 403)), "yahtzee")
        assert (got.games, "read as an extra" in got.reply) == (["yahtzee Ada 403"], True)
        assert read(layout((67, 50, 201, 418)), "yatzy").problems


def test_sections_beside_a_count_of_further_five_alike():
    headings = "Player,Upper,Bonus,Lower,Extra Yahtzees,Total\n"
    assert read(f"{headings}Ada,67,35,201,1,403\n", "yahtzee").games == ["yahtzee Ada 403"]
    assert "make 403, not 503" in read(f"{headings}Ada,67,35,201,1,503\n", "yahtzee").problems


def test_one_section_checks_nothing():
    got = read("Player,Upper,Bonus,Total\nAda,67,35,303\n", "yahtzee")
    assert (got.games, got.unread) == (["yahtzee Ada 303"], ["Upper", "Bonus"])


def test_an_extra_added_into_its_box_needs_the_total():
    rows = [["", "Ada", "Ben"], *box_rows([*HIGH[:11], 150, HIGH[12]], LOW)]
    assert read([*rows, ["Total", 403, 140]]).games == ["yahtzee Ada 403, Ben 140"]
    assert "make 403, not 303" in read([*rows, ["Total", 303, 140]]).problems
    assert "cannot be 150" in read(rows).problems


@pytest.mark.parametrize("label", ["Score", "Result", "Overall", "Punkte gesamt", "Pisteet yhteensä", "Sum i alt"])
def test_a_total_by_another_name_is_checked(label):
    down = [["", "Ada"], *box_rows(HIGH), [label, 313]]
    for rows in (down, [["Player", *BOXES, label], ["Ada", *HIGH, 313]]):
        assert "303, not 313" in read(rows).problems


def test_a_result_that_is_a_place_is_no_total():
    got = read([["", "Ada", "Ben"], *box_rows(HIGH, LOW), ["Result", 1, 2]])
    assert (got.games, got.unread) == (["yahtzee Ada 303, Ben 140"], ["Result"])


@pytest.mark.parametrize(("text", "total"), [("2x", 503), ("x2", 503), ("100+100", 503), ("TRUE", 403), ("no", 303)])
@pytest.mark.parametrize("label", ["Yahtzee bonus", "Multiple Yahtzees"])
def test_further_five_alike_in_other_words(label, text, total):
    assert read([["", "Ada"], *box_rows(HIGH), [label, text]]).games == [f"yahtzee Ada {total}"]
