import csv
import io
import random
import re
from datetime import datetime

import pytest

from scorekeeper.core.errors import InputError
from scorekeeper.formats.dates import read_date
from scorekeeper.formats.record.writer import record_of
from tests.helpers.commands import CASES, SOAK, data_files, places, run_installed, totals
from tests.helpers.games import random_game
from tests.helpers.sheet_files import Sheet, as_csv, xlsx

FLAGS = {"totals": ["--rules", "yacht", "--day-first"]}
EXPECTED = {
    "wide": [("yahtzee", "2025-11-02", [250, 144]), ("yahtzee", "2025-11-09", [95, 221])],
    "long": [("yatzy", "2025-12-24", [188, 164])],
    "paper": [("yacht", None, [248, 168])],
    "totals": [
        ("yacht", "2024-06-05", [212, 187]),
        ("yacht", "2024-06-05", [164, 231]),
        ("yacht", "2024-06-07", [198, 198]),
    ],
}


def text_of(name):
    return (CASES / f"{name}.csv").read_text()


def rows_of(name):
    return list(csv.reader(text_of(name).splitlines(), delimiter=";" if name == "totals" else ","))


def as_xlsx(*sheets):
    typed = ([[int(cell) if str(cell).isdigit() else cell for cell in row] for row in rows] for rows in sheets)
    return xlsx(*(Sheet(rows, name=f"Sheet{number}") for number, rows in enumerate(typed, 1)))


def imported(cli, content, *flags):
    cli(["import", "-", *flags], content)
    return [(game["rules"], game["date"], totals(game)) for game in cli("export --json").json]


def each_cell(change):
    return lambda rows: as_csv([[change(cell) for cell in row] for row in rows])


FORMS = {
    "clean": as_csv,
    "semicolons": lambda rows: as_csv(rows, ";"),
    "tabs in UTF-16": lambda rows: as_csv(rows, "\t", "utf-16"),
    "all quoted, with a mark": lambda rows: as_csv(rows, encoding="utf-8-sig", quoting=csv.QUOTE_ALL),
    "a title in Windows-1252": lambda rows: as_csv([["Café scores, 2025"], [], *rows], ";", "cp1252"),
    "empty rows": lambda rows: as_csv([line for row in rows for line in (row, [""] * len(row))]),
    "an empty first column": lambda rows: as_csv([["", *row] for row in rows]),
    "notes": lambda rows: as_csv(
        [[*row, "Notes" if "Q" in row[1:2] or not n else "fun"] for n, row in enumerate(rows)]
    ),
    "capitals and padding": each_cell(lambda cell: f" {cell.upper()} "),
    "decimals": each_cell(lambda cell: f"{cell}.0" if cell.isdigit() else cell),
    "exponents": each_cell(lambda cell: f"{int(cell):E}" if cell.isdigit() else cell),
    "dashes": each_cell(lambda cell: "–" if cell in ("0", "-") else cell),
    "other labels": each_cell(
        lambda cell: {"Ones": "Aces", "Big straight": "Lg. Straight (30)", "Yacht": "Yahtzee", "chance": "Choice"}.get(
            cell, cell
        )
    ),
    "a workbook": as_xlsx,
    "a workbook with a cover": lambda rows: as_xlsx([["Our scores"]], rows),
}


@pytest.mark.some(24)
@pytest.mark.parametrize("name", EXPECTED)
@pytest.mark.parametrize("form", FORMS)
def test_each_layout_however_it_was_saved(cli, name, form):
    assert imported(cli, FORMS[form](rows_of(name)), *FLAGS.get(name, ())) == EXPECTED[name]
    assert cli(["import", CASES / f"{name}.csv", "--json", *FLAGS.get(name, ())]).json["imported"] == 0


def test_both_slips_are_named_by_row_and_column_in_one_run(cli, home):
    first, second, _ = cli("import -", text_of("mistakes"), code=1).err.splitlines()
    assert first.startswith("row 8, column C (Z): Z's fives cannot be 12.")
    assert second == "row 18, column B (Q): Q's boxes make 248, not 258."
    assert "Sheet1, row 8, column C" in cli("import -", as_xlsx(rows_of("mistakes")), code=1).err
    assert data_files(home) == {}


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("paper", "Bonus,35,0", "Bonus,0,0", "row 10, column B (Q): Q's bonus is 35, not 0."),
        ("paper", "Ones,2,1", "Ones,two,1", "row 4, column B (Q): Q's ones is 'two'"),
        ("paper", "Ones,2,1", "Ones,,1", "Q has no score for ones"),
        ("paper", ",Q,Z", ",Q,", "row 3, column C: A name cannot be empty"),
        ("paper", ",Q,Z", ",Game 1,Game 2", "head it with the player's name"),
        ("paper", "Chance,18,17\n", "Chnace,18,17\n", "Q has no score for chance; no label on the sheet"),
        ("paper", "Yacht,50,50\nChance,18,17\n", "", "no label on the sheet names it"),
        ("wide", "2,2025-11-09,Q", "#REF!,2025-11-09,Q", "row 4, column A (Game): This is not a game's number."),
        ("wide", "2,2025-11-09,Q", ",2025-11-09,Q", "row 4, column A (Game): This is not a game's number."),
        ("wide", "0,42,18", "0,43,18", "column K (UpperTotal): Q's upper boxes make 42, not 43."),
        ("wide", "0,0,17,144", "0,100,17,244", "Z's extra cannot be 100"),
        ("wide", "09,Z", "09,q", "named twice"),
        ("wide", "02,Z", "02,Z\x1b[2J", "control character"),
        ("long", "Z,chance", "Z,ones", "Z has ones twice"),
        ("long", "Z,chance", "Z,luck", "no box 'luck'"),
        ("totals", "212", "999", "row 2, column B (Score): No game totals 999"),
        ("totals", "212", "", "Q has no score"),
    ],
)
def test_a_slip_is_named(cli, name, old, new, message):
    assert old in text_of(name)
    error = cli(["import", "-", *FLAGS.get(name, ())], text_of(name).replace(old, new), code=1).err
    assert message in error
    assert "\x1b" not in error


def test_totals_need_rules_and_a_date_order(cli):
    assert "--rules" in cli("import -", text_of("totals"), code=1).err
    assert "cannot hold a game of buck" in cli("import - --rules buck", text_of("totals"), code=1).err
    error = cli("import - --rules yacht", text_of("totals"), code=1).err
    assert "'05/06/2024' could be 2024-06-05 or 2024-05-06; give --day-first or --month-first" in error
    assert imported(cli, text_of("totals"), "--rules", "yatzy", "--month-first")[0] == (
        "yatzy",
        "2024-05-06",
        [212, 187],
    )
    assert [places(game) for game in cli("export --json").json] == [[1, 2], [2, 1], [1, 1]]


def test_one_plain_date_settles_the_rest(cli):
    games = imported(cli, text_of("totals").replace("07/06", "06/17"), "--rules", "yacht")
    assert [date for _, date, _ in games] == ["2024-05-06", "2024-05-06", "2024-06-17"]


@pytest.mark.parametrize(
    "spelling",
    [
        *("2024-06-25", "2024/6/25", "20240625", "25.06.2024", "25.6.24", "6/25/2024 11:59 PM", "45468", "45468.99"),
        *("25 June 2024", "Tuesday, June 25th, 2024", "25-Jun-24", "2024-06-25T23:59:00-11:00", "2024年6月25日"),
    ],
)
def test_spellings_of_a_date(spelling):
    assert read_date(spelling, None) == "2024-06-25"


@pytest.mark.parametrize("spelling", ["June 2024", "25 June", "2024-13-01", "soon", "12", "13/13/2024"])
def test_no_part_of_a_date_is_invented(spelling):
    with pytest.raises(InputError, match="not a date"):
        read_date(spelling, None)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_dates_never_shift_with_the_time_zone(cli, zone):
    rows = [["Name", "Score", "Date"], ["Q", 200, datetime(2024, 6, 5, 0, 1)], ["Z", 100, datetime(2024, 6, 5, 23, 59)]]
    run_installed("import - --rules yacht", as_xlsx(rows), env={"TZ": zone})
    assert [(game["date"], totals(game)) for game in cli("history --json").json] == [("2024-06-05", [200, 100])]


def test_rows_of_a_game_may_lie_apart_or_leave_the_game_blank(cli, new_home):
    header, *rows = rows_of("wide")
    assert (
        imported(cli, as_csv([header, *sorted(rows, key=lambda row: row[2]), header, ["Total", *[""] * 17, "710"]]))
        == EXPECTED["wide"]
    )
    new_home("other")
    assert (
        imported(cli, as_csv([header, *(["", "", *row[2:]] if row[2] == "Z" else row for row in rows)]))
        == EXPECTED["wide"]
    )


def test_totals_with_a_column_for_each_player(cli):
    sheet = "Date,Q,Z,Y,Winner\n2025-01-03,212,187,,Q\n2025-01-04,,99,100,Y\nTotal,212,286,100,\n"
    assert imported(cli, sheet, "--rules", "yacht") == [
        ("yacht", "2025-01-03", [212, 187]),
        ("yacht", "2025-01-04", [99, 100]),
    ]
    assert (
        "row 2, column C (Z): Z's total is '18y'"
        in cli("check - --rules yacht", sheet.replace("187", "18y"), code=1).out
    )


@pytest.mark.parametrize("name", ["paper", "totals"])
def test_max_is_a_player(cli, name):
    undated = text_of(name).replace("Q", "Max").replace(";05/06/2024", "").replace(";07/06/2024", "")
    assert imported(cli, undated, "--rules", "yacht", "--rows", "games")[0][2] == EXPECTED[name][0][2]


def test_labels_may_stand_right_of_the_scores(cli):
    assert imported(cli, as_csv([[*row[1:], row[0]] for row in rows_of("paper")])) == EXPECTED["paper"]


def test_a_blank_box_is_a_zero_if_the_total_says_so(cli):
    assert imported(cli, text_of("paper").replace("-", "")) == EXPECTED["paper"]


def test_paper_sheets_one_under_another_and_side_by_side(cli):
    wide = [[*row, *row[1:]] for row in rows_of("paper")[2:]]
    games = imported(cli, as_csv([*rows_of("paper"), ["Date", "2024-06-25"], *wide]))
    assert games == [("yacht", date, [248, 168]) for date in (None, "2024-06-25", "2024-06-25")]


def test_any_played_sheet_comes_back_from_its_boxes(cli, new_home):
    rng = random.Random(5)
    rule_sets = ["yahtzee", "yahtzee joker=free", "yatzy joker=forced extra-yacht=50", "yacht-classic"]
    rule_sets *= 25 if SOAK else 6
    cli("import -", "".join(record_of(random_game(rules, rng)) for rules in rule_sets))
    sheets, text = [game["players"] for game in cli("export --json").json], cli("export --format csv").out
    assert sum(player["extra"] > 100 for players in sheets for player in players) > (3 if SOAK else 0)
    new_home("other")
    cli("import -", text)
    assert [game["players"] for game in cli("export --json").json] == sheets


def test_a_name_is_never_a_formula(cli):
    cli(["play", "buck", "--point", "3", "--", "=1+1", "+a", "-b", "@c"], ["big"])
    rows = list(csv.DictReader(io.StringIO(cli("export --format csv").out)))
    assert [row["player"] for row in rows] == ["'=1+1", "'+a", "'-b", "'@c"]
    assert not any(re.match("[-=+@]", cell) for row in rows for cell in row.values())


def test_a_total_edited_beside_its_record_is_caught(cli):
    cli("play buck Q Z --point 3", ["big"])
    assert (
        "differs from the game's record"
        in cli("check -", cli("export --format csv").out.replace(",15,", ",14,"), code=1).out
    )
