"""A sheet that allows two readings stops, and names the flag for each. An ordinary one needs no flag."""

import shlex

import pytest

from scorekeeper.formats.reading_options import Rows
from scorekeeper.formats.spreadsheet.stated import read_statement
from tests.helpers.commands import CASES, data_files
from tests.helpers.sheet_files import HIGH, LOW, Sheet, box_rows, read, xlsx
from tests.helpers.terminal import ENTER, Terminal, pick

SHEETS = CASES / "sheets"
LATE = ["Ada 16, Ben 10, Cy 10"]
BOTH_SIDES = "--rows games --column player=name --column score=score --column opp=name --column opp.score=score"


def stored(cli):
    games = cli("export --json").json
    return [", ".join(f"{player['name']} {player['total']}" for player in game["players"]) for game in games]


def on_a_pad(text, rules="pad", columns="", **options):
    """The rows are parted by slashes."""
    return read(text.replace(" / ", "\n"), rules, columns=list(map(read_statement, columns.split())), **options)


def scores(got):
    return " | ".join(game.partition("pad ")[2] for game in got.games) + got.problems


@pytest.mark.parametrize(
    ("name", "said", "flags", "games"),
    [
        ("turns-no-round-column.csv", "--rows rounds", "--rows rounds", ["Ada 68, Ben 72, Cy 48"]),
        (
            "running-totals.csv",
            "--rows running-totals",
            "--column hand_id=round --rows running-totals",
            ["Ada 30, Ben 25"],
        ),
        (
            "parts-as-players.csv",
            "id comes again",
            "--column player_id=name --column player_score=score",
            ["1 70, 2 81", "1 77, 2 64"],
        ),
        (
            "both-sides.csv",
            "'opp' holds",
            BOTH_SIDES,
            ["Ada 401, Ben 350", "Cy 380, Di 412", "Ada 366, Cy 420", "Ben 399, Di 310"],
        ),
        ("win-flags.csv", "where a game ends", "--yes", ["Ada 90, Ben 95, Cy 70, Di 66", "Ada 88, Ben 88"]),
        ("rounds-and-check-sheet.xlsx", "--worksheet Check", "--worksheet data", LATE),
        ("unknown-titles.csv", "--column Game=title", "--column Game=game", ["Ada 110, Ben 80", "Ada 49, Ben 62"]),
    ],
)
def test_a_doubt_stops_an_import_until_it_is_answered(cli, home, name, said, flags, games):
    file = [SHEETS / name, "--rules", "pad"]
    assert said in " ".join(cli(["import", *file, "--skip-bad"], code=1).err.split())
    assert said in " ".join(cli(["check", *file], code=1).out.split())
    assert data_files(home) == {}
    cli(["check", *file, *shlex.split(flags)])
    cli(["import", *file, *shlex.split(flags)])
    assert stored(cli) == games


@pytest.mark.parametrize(
    ("name", "games"),
    [
        ("session-round-ids.csv", ["Ada 16, Ben 10, Cy 14"]),
        ("late-player.csv", LATE),
        ("nil-all.csv", ["Ada 12, Ben 7", "Ada 0, Ben 0", "Ada -4, Ben 9"]),
        ("sums-labelled-with-a-number.csv", ["Ada 37, Ben 75, Cy 38"]),
    ],
)
def test_files_that_need_no_flag(cli, name, games):
    cli(["import", SHEETS / name, "--rules", "pad"])
    assert stored(cli) == games


def test_a_script_is_given_the_readings_and_their_flags(cli):
    command = ["import", SHEETS / "turns-no-round-column.csv", "--rules", "pad", "--json"]
    data = cli(command, code=1).json
    assert [reading["flags"] for reading in data["doubts"][0]["readings"]] == ["--rows games", "--rows rounds"]
    assert data["imported"] == 0
    cli([*command, "--dry-run"], code=1)
    data = cli([*command, "--yes"]).json
    assert (data["imported"], data["doubts"], "games or rounds" in data["guesses"][0]) == (4, [], True)


@pytest.mark.parametrize(
    ("rows", "games"),
    [
        ("Ada,Ben / 5,3", "Ada 5, Ben 3"),
        ("Name,Score / Ada,5 / Ben,3", "Ada 5, Ben 3"),
        ("Type,Name,Score / Yatzy,Ada,5 / Yatzy,Ben,3", "Ada 5, Ben 3"),
        (
            "Date,Ada,Ben / 2025-01-01,1,2 / 2025-01-01,2,3 / 2025-01-02,3,5",
            "Ada 1, Ben 2 | Ada 2, Ben 3 | Ada 3, Ben 5",
        ),
        ("Date,Name,Score / 2025-01-01,Ada,5 / ,Ben,3 / ,Ben,4 / ,Ada,1", "Ada 5, Ben 3 | Ben 4, Ada 1"),
        ("Game,Ada,Ben / G1,5,3 / G2,0,0 / Total,5,3", "Ada 5, Ben 3 | Ada 0, Ben 0"),
        (",Ada,Ben / Game 1,5,3 / Game 2,0,9", "Ada 5, Ben 3 | Ada 0, Ben 9"),
        ("game_id,name,score,won_by / abc,Ada,5,2 / abc,Ben,3,2", "Ada 5, Ben 3"),
        ("Player 1,Score 1,Player 2,Score 2 / Ada,5,Ben,3 / Cy,1,Di,2", "Ada 5, Ben 3 | Cy 1, Di 2"),
        ("Hand,Dealer,Ada,Ben / 1,Ada,5,3 / 2,Ben,0,9 / 3,Ada,4,2", "Ada 9, Ben 14"),
        ("Round,Ada bid,Ada score,Ben bid,Ben score / 1,0,20,1,-10 / 2,1,30,1,30", "Ada 50, Ben 20"),
        ("Round,Player,Score,Total / 1,Ada,5,5 / ,Ben,3,3 / 2,Ada,2,7 / ,Ben,4,7", "Ada 7, Ben 7"),
        ("round,player,round_score,final_total / 1,Ada,5,7 / 2,Ada,2,7", "Ada 7"),
        ("Turn,Player,Score / 1,Ada,9 / 2,Ben,3 / 3,Ada,2 / 4,Ben,8", "Ada 11, Ben 11"),
        (
            "Game,Max,Ben,Cy / 1,1,2,5 / 2,2,1,1 / 3,1,4,4",
            "Max 1, Ben 2, Cy 5 | Max 2, Ben 1, Cy 1 | Max 1, Ben 4, Cy 4",
        ),
        # A total, or a game in which a figure falls, shows that these are not running totals.
        ("Round,Ada,Ben / 1,1,2 / 2,3,4 / 3,5,6 / Total,9,12", "Ada 9, Ben 12"),
        ("Player,Round 1,Round 2,Round 3,Total / Ada,1,2,3,6 / Ben,,2,5,7", "Ada 6, Ben 7"),
        ("Round,Ada / 1,1 / 2,2 / 3,4 / 1,5 / 2,1 / 3,1", "Ada 7 | Ada 7"),
        # Rows of sums.
        ("Round,Ada,Ben / 1,5,3 / ,5,3 / 2,4,1 / ,9,4", "Ada 9, Ben 4"),
        ("Round,Ada / 1,5 / 2,4 / 1-2,9 / 3,1 / 4,2 / 3-4,3 / 1-4,12", "Ada 12"),
        ("Round,Name,Score / 1,Ada,5 / 1,Ben,3 / 2,Ada,4 / 2,Ben,1 / After 2,Ada,9 / After 2,Ben,4", "Ada 9, Ben 4"),
        ("Round,Ada,Ben / 1,1,0 / 2,0,1 / 3,1,1 / 4,2,0", "Ada 4, Ben 2"),
        (",Ada,Ben / Hand 1,5,3 / Hand 2,4,1 / So far,9,4 / Hand 3,1,1 / So far,10,5", "Ada 10, Ben 5"),
        ("Player,Game 1,Game 2,Best / Ada,5,3,5 / Ben,2,4,4", "Ada 5, Ben 2 | Ada 3, Ben 4"),
        ("Date,Hand,Ada / 2025-01-01,1,5 / 2025-01-01,2,3 / 2025-01-02,1,4", "Ada 8 | Ada 4"),
        # A late player takes the last seat, and one who never came takes none.
        ("Round,Ada,Ben,Cy / 1,,3,- / 2,4,1,-", "Ben 4, Ada 4"),
        ("Player,Round 1,Round 2 / Ada,1,2 / Ben,,", "Ada 3"),
    ],
)
def test_an_ordinary_sheet_needs_no_flag(rows, games):
    assert scores(on_a_pad(rows)) == games


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("#,Ada,Ben / 1,5,3 / 2,0,9", "games or rounds"),
        ("Round,Player 1,Score 1,Player 2,Score 2 / 1,Ada,5,Ben,3 / 1,Cy,5,Di,3", "games or rounds"),
        ("Name,Score / Ada,5 / Ben,3 / Ada,1 / Ben,2", "where a game ends"),
        ("Date,Name,Score / 2025-01-01,Ada,5 / ,Ben,3 / ,Cy,4 / ,Ada,1", "where a game ends"),
        ("Player,Round 1,Round 2,Round 3 / Ada,1,2,3 / Ben,,2,5", "--rows running-totals"),
        ("Round,Ada,Ben / 1,5,3 / 2,9,4 / 3,7,9 / Final,7,9", "--rows running-totals"),
        ("Round,Ada,Ben / 1,5,3 / 2,4,1 / 3,9,4", "numbered as a round, and adds up"),
        ("Round,Ada,Ben / 1,5,3 / 2,4,1 / After 2,9,5", "--skip-row 'After 2'"),
        ("Game,Round,Ada,Ben / 1,1,5,3 / 1,2,4,1 / 1,1,2,2", "not numbered as the next round"),
        ("Date,Deal,Ada,Ben / 2025-01-01,1,5,3 / 2025-01-01,2,0,9 / 2025-01-01,3,4,2", "--column Deal=round"),
        ("Round,Cards,Ada,Ben / 1,3,5,3 / 2,2,0,9 / 3,1,4,2 / 4,2,0,1 / 5,3,1,1", "--column Cards=ignore"),
        ("Session,Round,Ada,Ben / 1,1,5,3 / 1,2,4,1", "--column Session=game"),
        ("Game,Round,Ada,Ben / #DIV/0!,1,5,3 / 1,2,4,1", "'#DIV/0!'"),
        ("Round,Ada,Ben,Winner / 1,5,3,Ada / 2,0,9,Ben", "--column D=ignore"),
        ("Date,Title,Ada,Ben / 2025-01-01,Phase 10,5,3", "--column Title=title"),
        ("Round,1,2,3 / Ada,4,2,3 / Ben,1,2,5", "The number '1' in B1"),
        ("Date,Ada,Ben,Sieger / 2025-01-01,5,3,Ben", "--column Sieger=winner"),
        ("Date,Player,Opponent,Score / 2025-01-01,Ada,Ben,5", "'Opponent' holds other players' names"),
        ("date,home,away,home_score,away_score / 2025-01-01,Ada,Ben,10,8", "'home' may say whose"),
        ("date,player_id,birds,eggs / 2025-01-01,1,10,8", "'player_id' may say whose"),
        ("Date,Gracz,Wynik / 2025-01-01,Ada,10 / 2025-01-01,Ben,8", "'Gracz' may say whose"),
        ("Date,Ada,Ben,Ada bingos / 2025-01-01,310,288,1", "--column 'Ada bingos=ignore'"),
        ("Date,Ada,Ben,Team score / 2025-01-01,5,3,9", "--column 'Team score=ignore'"),
        ("Date,Ada,Ben,Max / 2025-01-01,5,3,5 / 2025-01-02,1,8,8", "--column Max=ignore"),
        ("Date,Name,Score,Total / 2025-01-01,Ada,5,25", "--column Score=score"),
        ("Date,Hand,Ada,Ben / 2025-01-01,1,5,3 / 2025-01-02,2,0,9", "--column A=ignore"),
        ("Date,Opponent,My Score,Opp Score / 2025-01-01,Ben,5,3", "'Opponent' may say whose"),
        ("Date,Type,Ada,Ben / 2025-01-01,Yatzy,5,3 / 2025-01-02,Qwixx,1,2", "--column Type=title"),
        ("Date,Player,Score,,Player,Score / 2025-01-01,Ada,5,,Ben,3", "--column F=score"),
        ("Player,Wins,Points / Ada,4,300 / Ben,6,280", "standings"),
    ],
)
def test_a_sheet_that_allows_two_readings(rows, said):
    got = on_a_pad(rows, doubted=True)
    assert (said in got.doubts, got.problems) == (True, "")


@pytest.mark.parametrize(
    ("rows", "columns", "kind", "games"),
    [
        ("Name,Score / Ada,5 / Ben,3 / Ada,1 / Ben,2", "", Rows.GAMES, "Ada 5, Ben 3 | Ada 1, Ben 2"),
        ("Name,Score / Ada,5 / Ben,3 / Ada,1 / Ben,2", "", Rows.ROUNDS, "Ada 6, Ben 5"),
        ("Ada,Ben / 5, / 3,4 / 1,1 / 9,5", "", Rows.ROUNDS, "Ada 9, Ben 5"),
        ("Round,Ada,Ben / 1,5,3 / 2,4,1 / 3,9,4", "", Rows.ROUNDS, "Ada 18, Ben 8"),
        ("Round,Ada,Ben / 1,5,3 / 2,9,4", "", Rows.GAMES, "Ada 5, Ben 3 | Ada 9, Ben 4"),
        ("Round,Ada,Ben / 1,5, / 2,9,4 / 3,7,9 / Final,7,9", "", Rows.RUNNING_TOTALS, "Ada 7, Ben 9"),
        (
            "Date,Ada,Ben / 2025-01-01,5,3 / ,9,4 / 2025-01-02,1,1",
            "",
            Rows.RUNNING_TOTALS,
            "Ada 9, Ben 4 | Ada 1, Ben 1",
        ),
        ("Player,R1,R2 / Ada,1,2 / Ben,4,5", "R1=score R2=score", Rows.ROUNDS, "Ada 3, Ben 9"),
        ("Player 1,Score 1,Player 2,Score 2 / Ada,5,Ben,3 / Ada,1,Ben,2", "", Rows.ROUNDS, "Ada 6, Ben 5"),
        ("Game,Seat,Result,Eggs / 1,7,70,5 / 1,8,81,6", "Seat=name", None, "7 70, 8 81"),
        ("Category,Ada,Ben / Birds,30,20 / Eggs,5,9 / Bonus,3,4 / Total,38,33", "A=round", None, "Ada 38, Ben 33"),
    ],
)
def test_what_the_rows_are_may_be_stated(rows, columns, kind, games):
    assert scores(on_a_pad(rows, columns=columns, rows=kind)) == games


def test_a_late_player_joins_a_game_of_dice_too():
    assert on_a_pad("Round,Ada,Ben / 1,500, / 2,600,1000 / 3,10000,500", "farkle").games == [
        "farkle Ada 11100, Ben 1500"
    ]


def test_a_card_does_not_say_where_a_game_ends_either():
    rows = [["", "Ada", "Ben", "Cy", "Ada"], *box_rows(HIGH, LOW, HIGH, LOW)]
    assert "where a game ends" in read(rows, doubted=True).doubts
    assert len(read([["", "Ada", "Ben", "Ben", "Ada"], *rows[1:]]).games) == 2


def test_worksheets_that_are_alike_are_all_read():
    games = [Sheet([["Name", "Score"], ["Ada", 5], ["Ben", score]], name=f"Game {score}") for score in (1, 2)]
    assert len(read(xlsx(*games), "pad").games) == 2
    sums = Sheet([["Player", "Total"], ["Ada", 10], ["Ben", 3]], name="Check")
    assert len(read(xlsx(*games, sums), "pad", doubted=True).games) == 2


def test_a_terminal_is_asked_the_doubt_under_the_preview(cli):
    with Terminal(f"import {SHEETS / 'turns-no-round-column.csv'} --rules pad", columns=200, lines=60) as terminal:
        terminal.see("A: player", "games or rounds")
        pick(terminal, "Each row is a round", "72, Ada 68", "Import 1 game?")
        assert terminal.finish(ENTER) == 0
        assert "--rules pad --rows rounds" in terminal.text
    assert stored(cli) == ["Ada 68, Ben 72, Cy 48"]


def test_a_terminal_may_take_the_sheet_as_it_was_read(cli):
    with Terminal(f"import {SHEETS / 'win-flags.csv'} --rules pad", columns=200, lines=60) as terminal:
        pick(terminal, "A game ends", "Import 2 games?")
        assert terminal.finish(ENTER) == 0
        assert "--rules pad --yes" in terminal.text
    assert len(stored(cli)) == 2
