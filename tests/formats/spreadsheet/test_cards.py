"""Boxes down the side: the printed card, in every language."""

import pytest

from scorekeeper.formats.reading_options import Unsettled
from tests.helpers.sheet_files import BOXES, HIGH, LOW, box_rows, read

BOTH = ["yahtzee Ada 303, Ben 140"]
NAMES = ["", "Ada", "Ben"]
SCORES = box_rows(HIGH, LOW)


def printed(*columns, labels=BOXES, subtotal="TOTAL SCORE", bonus="BONUS", total="GRAND TOTAL", extras=()):
    rows = box_rows(*columns, labels=labels)
    uppers = [sum(column[:6]) for column in columns]
    bonuses = [35 if upper >= 63 else 0 for upper in uppers]
    totals = [sum(column) + own for column, own in zip(columns, bonuses, strict=True)]
    return [*rows[:6], [subtotal, *uppers], [bonus, *bonuses], *rows[6:], *extras, [total, *totals]]


@pytest.mark.parametrize(
    "explain",
    [
        "{} = 1",
        "{}: count and add",
        "{}\nScore 25",
        "{} - total of all dice",
        "{} ⚀",
        "{} (25 points)",
        "{} Sequence of 4",
    ],
)
def test_labels_with_their_explanations(explain):
    rows = printed(HIGH, LOW, labels=map(explain.format, BOXES), bonus="BONUS If total score is 63 or over")
    got = read([["Yahtzee score card"], ["UPPER SECTION", "Ada", "Ben"], *rows])
    assert (got.games, got.unread) == (BOTH, [])
    rows[7][1] = 0
    assert "Ada's bonus is 35, not 0" in read([NAMES, *rows]).problems


def test_section_headings_may_repeat_the_names_on_cards_one_under_another():
    card = [
        ["Upper Section", "Ada", "Ben"],
        *SCORES[:6],
        ["Lower Section", "Ada", "Ben"],
        *SCORES[6:],
        ["Total", 303, 140],
    ]
    again = [[cell if cell != "Ben" else "Cy" for cell in row] for row in card]
    assert read([*card, ["Yahtzee night, part two"], *again]).games == [*BOTH, "yahtzee Ada 303, Cy 140"]


def test_the_games_name_may_stand_in_the_corner():
    card = [["Yahtzee", "Ada", "Ben"], *SCORES]
    assert read([*card, *card]).games == BOTH * 2


def test_numbered_lines_and_sums_with_the_bonus():
    rows = box_rows(HIGH, LOW, labels=[f"{number}. {box}" for number, box in enumerate(BOXES, 1)])
    sums = [["Upper total before bonus", 67, 46], ["Total with bonus", 102, 46]]
    got = read([NAMES, *rows[:6], *sums, *rows[6:]])
    assert (got.games, got.unread) == (BOTH, [])


def test_numbers_under_the_names_are_no_games():
    got = read([["Name", "Ada", "Ben"], ["Age", 8, 10], *SCORES])
    assert (got.games, got.unread) == (BOTH, ["Age"])


def test_each_players_card_under_the_last():
    top = ["", "Game 1", "Game 2"]
    got = read([["Name", "Ada"], top, *SCORES, ["Name: Ben"], *SCORES])
    assert got.games == [f"yahtzee {name} {total}" for name in ("Ada", "Ben") for total in (303, 140)]


def test_other_details_beside_the_name_are_no_players():
    got = read([["Name: Ada", "Place:", "Home"], ["", "Game 1", "Game 2"], *SCORES])
    assert (got.games, got.unread) == (["yahtzee Ada 303", "yahtzee Ada 140"], ["Place:"])


def test_a_column_headed_sum_is_no_player():
    assert read([[*NAMES, "Sum"], *([*row, row[1] + row[2]] for row in SCORES)]).games == BOTH


def test_a_how_to_score_column_of_numbers_is_no_player():
    pays = [*[""] * 8, 25, 30, 40, 50, ""]
    got = read([["", "How to score", "Ada", "Ben"], *box_rows(pays, HIGH, LOW)])
    assert (got.games, got.unread) == (BOTH, ["How to score"])


def test_a_subtotal_is_not_taken_for_a_total_left_blank():
    rows = printed(HIGH, LOW)
    assert read([NAMES, *rows[:-1], ["Subtotal", 201, 94], ["Grand total", "", ""]]).games == BOTH
    assert read([NAMES, *rows[:-1]]).games == BOTH


@pytest.mark.parametrize(
    ("top", "options"),
    [
        ([["NAME", "Ada"], ["", "Game 1", "Game 2"]], {}),
        ([["Name: Ada"], ["UPPER SECTION", "GAME #1", "GAME #2", "GAME #3"]], {}),
        ([["Yahtzee", "", "Name:", "Ada"], ["Upper section", 1, 2]], {}),
        ([["Spieler", "Ada"], ["", "1. Spiel", "2. Spiel"]], {}),
        ([["Player", "Ada"], ["Game", 1, 2]], {"player": "Ben"}),
        ([["", "", "Our card"], ["", "Game 1", "Game 2"]], {"player": "Ada"}),
        ([["Name", ""], ["", "Game 1", "Game 2"]], {"player": "Ada"}),
        ([["Name", "Game 1", "Game 2"]], {"player": "Ada"}),
        ([["Name: ____", "Date:"], ["", "Game 1", "Game 2"], ["", "Score", "Score"]], {"player": "Ada"}),
    ],
)
def test_one_card_with_a_column_for_each_game(top, options):
    unplayed = [[*row, 0 if row[0] not in BOXES else ""] for row in printed(HIGH, LOW)]
    got = read([*top, *unplayed], **options)
    assert (got.games, len(got.unread)) == (["yahtzee Ada 303", "yahtzee Ada 140"], 1)  # the game not yet played


def test_a_card_that_does_not_say_whose_it_is():
    for rows in ([["", "Game 1", "Game 2"], *SCORES], [["Category", "Score"], *box_rows(HIGH)], box_rows(HIGH)):
        with pytest.raises(Unsettled, match="give --player"):
            read(rows)
        assert read(rows, player="Cy").games[0] == "yahtzee Cy 303"


@pytest.mark.parametrize(
    ("top", "columns"),
    [
        ([["", "Game 1", "", "Game 2", ""], ["", "Ada", "Ben", "Ada", "Ben"]], [HIGH, LOW, LOW, HIGH]),
        ([["", "Ada", "", "Ben", ""], ["", "Game 1", "Game 2", "Game 1", "Game 2"]], [HIGH, LOW, LOW, HIGH]),
    ],
)
def test_several_players_and_games_side_by_side(top, columns):
    assert read([*top, *box_rows(*columns)]).games == [*BOTH, "yahtzee Ada 140, Ben 303"]


def test_dates_may_head_the_games():
    got = read([["Name", "Ada"], ["", "2025-03-14", "15 March 2025"], *SCORES])
    assert got.games == ["2025-03-14 yahtzee Ada 303", "2025-03-15 yahtzee Ada 140"]


@pytest.mark.parametrize(
    "label", ["Yahtzee bonus", "YAHTZEE BONUS ✓ for each bonus", "Extra Yahtzees", "Bonus Yahtzee"]
)
@pytest.mark.parametrize(
    ("cell", "total"), [(100, 403), (1, 403), (2, 503), ("✓", 403), ("✔️ ✔️", 503), ("XX", 503), ("-", 303)]
)
def test_further_five_alike_as_points_a_count_or_ticks(label, cell, total):
    expected = [f"yahtzee Ada {total}, Ben 140"]
    assert read([NAMES, *SCORES, [label, cell, ""]]).games == expected
    assert read([NAMES, *SCORES, [label, cell, 0], ["Total", total, 140]]).games == expected


def test_a_lone_cross_is_a_tick_only_if_the_total_says_so():
    rows = [NAMES, *SCORES, ["Yahtzee bonus", "x", "x"]]
    assert read([*rows, ["Total", 403, 140]]).games == ["yahtzee Ada 403, Ben 140"]
    assert read([*rows, ["Total", 303, 140]]).games == BOTH
    assert read(rows).games == BOTH
    assert read(rows).reply.count("'x' was read as 0; if it stands for 100") == 1


@pytest.mark.parametrize("second", ["", "Score 100 per ✓", "Yahtzee bonus score"])
def test_ticks_and_their_points_on_two_rows_must_agree(second):
    assert read([NAMES, *SCORES, ["Yahtzee bonus", "✓", ""], [second, 100, 0]]).games == ["yahtzee Ada 403, Ben 140"]
    assert "is not the 100 of B15" in read([NAMES, *SCORES, ["Yahtzee bonus", "✓", ""], [second, 200, 0]]).problems


def test_more_five_alike_than_the_boxes_can_hold():
    assert "cannot be 9" in read([NAMES, *SCORES, ["Extra Yahtzees", 9, 0]]).problems
    assert "Ben's extra cannot be 1" in read([NAMES, *SCORES, ["Yahtzee bonus", 0, 1]]).problems


def test_an_unread_row_is_named_beside_a_total_that_does_not_add_up():
    got = read([NAMES, *SCORES, ["Jackpot", 100, ""], ["Total", 403, 141], ["Total wins", 3, 4]])
    assert got.unread == ["Jackpot", "Total wins"]
    assert "Ada's boxes make 303, not 403." in got.problems


def test_a_column_of_sums_across_the_players_is_checked():
    rows = [[*NAMES, "Total"], *([*row, row[1] + row[2]] for row in SCORES)]
    assert (read(rows).games, read(rows).reply.count("adds up")) == (BOTH, 0)
    rows[1][3] = 4
    assert "row 2, column D (Total): The row adds up to 3, not 4." in read(rows).reply


@pytest.mark.parametrize(
    ("title", "day"),
    [
        (["Yahtzee at the lake, 14 March 2025"], "2025-03-14 "),
        (["Game night 2025-03-14"], "2025-03-14 "),
        (["Lake (14/03/25)"], "2025-03-14 "),
        (["Friday, March 14th, 2025"], "2025-03-14 "),
        (["Kniffel am 14. März 2025"], "2025-03-14 "),
        (["Date: 14.3.2025"], "2025-03-14 "),
        (["Yahtzee", "Date:", 45730], "2025-03-14 "),
        (["Summer 2025"], ""),
        (["Yahtzee night", 2025], ""),
        (["From 2025-03-14 to 2025-03-20"], ""),
        (["Printed 2025-03-14"], ""),
    ],
)
def test_a_date_in_the_title(title, day):
    assert read([title, NAMES, *SCORES]).games == [day + BOTH[0]]


def test_an_ambiguous_date_in_the_title_is_named_and_not_guessed():
    rows = [["Lake, 05/06/2024"], NAMES, *SCORES]
    assert read(rows).games == BOTH
    assert "could be 2024-06-05 or 2024-05-06; give --day-first" in read(rows).reply
    assert read(rows, day_first=True).games == [f"2024-06-05 {BOTH[0]}"]


def test_a_title_dates_the_cards_under_it_until_the_next_title():
    card = [NAMES, *SCORES]
    got = read([["2025-03-14"], *card, ["Game 2"], *card, ["Christmas"], *card])
    assert got.games == [f"2025-03-14 {BOTH[0]}", f"2025-03-14 {BOTH[0]}", *BOTH]


def test_notes_beside_and_under_a_card():
    assert read([[*NAMES, "Notes"], [*SCORES[0], "rainy"], *SCORES[1:]]).games == [f"{BOTH[0]} (rainy)"]
    assert read([NAMES, *SCORES, ["Notes", "rainy"], NAMES, *SCORES]).games == [f"{BOTH[0]} (rainy)", *BOTH]
    got = read([["Name", "Ada"], ["", "Game 1", "Game 2"], *SCORES, ["Notes", "lucky", ""]])
    assert got.games == ["yahtzee Ada 303 (lucky)", "yahtzee Ada 140"]


THIRTEEN = {
    "de": "Einser|Zweier|Dreier|Vierer|Fünfer|Sechser|Dreierpasch|Viererpasch|Full House|Kleine Straße|Große Straße"
    "|Kniffel|Chance|gesamt|Bonus bei 63 oder mehr|Endsumme",
    "de, short": "1er|2er|3er|4er|5er|6er|3er Pasch|4er Pasch|Full-House|Kl. Strasse|GROSSE STRASSE|Kniffel|Chance"
    "|Summe|Bonus|Gesamt",
    "nl": "Enen|Tweeën|Drieën|Vieren|Vijven|Zessen|Drie gelijke|4 dezelfde|Full house|Kleine straat|Grote straat"
    "|Yahtzee|Kans|Subtotaal|Bonus|Eindtotaal",
    "fr": "As|Deux|Trois|Quatre|Cinq|Six|Brelan|Carré|Full|Petite suite|Grande suite|Yam's|Chance"
    "|Sous-total|Prime|Total général",
    "faces": "1|2|3|4|5|6|Brelan|Carre|Full|Petite suite|Grande suite|Yams|Chance|Total|Bonus|Total",
}
FIFTEEN = {
    "sv": "Ettor|Tvåor|Treor|Fyror|Femmor|Sexor|Ett par|Två par|Tretal|Fyrtal|Liten stege|Stor stege|Kåk|Chans|Yatzy"
    "|Summa|Summa",
    "sv, short": "1:or|2:or|3:or|4:or|5:or|6:or|1 par|2 par|Triss|Fyrtal|Liten straight|Stor straight|Kåk|Chans|Yatzy"
    "|Summa|Slutsumma",
    "da": "1'ere|2'ere|3'ere|4'ere|5'ere|6'ere|1 par|2 par|3 ens|4 ens|Lille straight|Stor straight|Fuldt hus|Chance"
    "|Yatzy|Sum|I alt",
    "no": "Enere|Toere|Treere|Firere|Femmere|Seksere|1 par|2 par|3 like|4 like|Liten straight|Stor straight|Hus|Sjanse"
    "|Yatzy|Sum|Totalsum",
    "fi": "Ykköset|Kakkoset|Kolmoset|Neloset|Viitoset|Kuutoset|Pari|Kaksi paria|Kolme samaa|Neljä samaa|Pieni suora"
    "|Iso suora|Täyskäsi|Sattuma|Jatsi|Välisumma|Summa",
}
YATZY = [3, 6, 9, 12, 15, 18, 12, 16, 18, 16, 15, 20, 14, 17, 50]  # 63 above, 291 in all


def every_layout(card):
    """The same scores down the side, across, and a row for each box."""
    return {
        "card": [["", "Ada"], *card],
        "across": [["Name", *(label for label, _ in card)], ["Ada", *(score for _, score in card)]],
        "long": [["Spieler", "Kategori", "Poäng"], *(["Ada", *row] for row in card)],
    }


@pytest.mark.parametrize("layout", ["card", "across", "long"])
@pytest.mark.parametrize("language", [*THIRTEEN, *FIFTEEN])
def test_sheets_in_other_languages(language, layout):
    if language in THIRTEEN:
        *labels, subtotal, bonus, total = THIRTEEN[language].split("|")
        card, game = printed(HIGH, labels=labels, subtotal=subtotal, bonus=bonus, total=total), "yahtzee Ada 303"
    else:
        *labels, subtotal, total = FIFTEEN[language].split("|")
        rows, game = box_rows(YATZY, labels=labels), "yatzy Ada 291"
        card = [*rows[:6], [subtotal, 63], ["Bonus", 50], *rows[6:], [total, 291]]
    got = read(every_layout(card)[layout])
    assert (got.games, got.unread) == ([game], [])
    for row, words in ((6, "upper boxes make"), (-1, "boxes make")):
        wrong = [list(own) for own in card]
        wrong[row][1] += 1
        assert f"Ada's {words} {card[row][1]}, not" in read(every_layout(wrong)[layout]).problems


@pytest.mark.parametrize("line", ["-", "-----", "====", "___", "\u2014"])
def test_a_line_ruled_under_the_names_is_not_the_names(line):
    assert read([NAMES, [line, line, line], *SCORES]).games == BOTH
