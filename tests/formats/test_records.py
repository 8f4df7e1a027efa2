import os
import random
import threading

import pytest

from scorekeeper.formats.record.writer import record_of
from tests.helpers.commands import data_files, totals
from tests.helpers.games import GOOD_TURNS, WORKED_ROUND, random_game, totals_record

SUNDAY = """\
# Sunday at the lake
rules: buck
players: Q, Zoë
point: 3
date: 2026-03-15

Q: 345 124
Zoë: 336 222 241 total 7
Q: 356 335 555 642
Zoë: 333

rules: yacht
set: small-straight=30
players: Q, Zoë

Q: 12335 keep 33 33346 keep 333 33355 full-house
Zoë: 23456 big-straight
Q: sixes=24
"""
BUCK = "rules: buck\nplayers: Q, Z\npoint: 3\n"
YACHT = "rules: yacht\nplayers: Q, Z\n"


def problems(cli, text):
    return [(problem["line"], problem["message"]) for problem in cli("check - --json", text, code=1).json["problems"]]


def test_check_stores_nothing(cli, home):
    assert cli("check - --json", SUNDAY).json == {"games": 2, "problems": []}
    assert data_files(home) == {}


@pytest.mark.parametrize(
    "content",
    [
        SUNDAY.upper(),
        SUNDAY.replace("\n", "\r\n"),
        SUNDAY.replace("\n", "\r"),
        SUNDAY.replace("\n", "  # a note\n\n"),
        SUNDAY.replace(" ", "\t"),
        SUNDAY.replace(": ", " :"),
        SUNDAY.replace("345 124", "3-4-5, 1-2-4").replace("Zoë: 333", "Zoë: 3 3 3").replace("23456", "2 3 4 5 6"),
        SUNDAY.replace("2026-03-15", "15/03/2026").replace("total 7", "(total: 7)"),
        SUNDAY.replace("ë", "e\u0308").rstrip(),
        SUNDAY.replace("Q, Zoë", "“Q”, Zoë,"),
        *(SUNDAY.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
    ],
    ids=range(15),
)
def test_records_as_people_type_and_save_them(cli, content):
    cli("import -", SUNDAY)
    again = cli("import - --json", content).json
    assert (again["games"], again["known"], again["imported"]) == (2, 2, 0)


def test_what_a_typed_record_becomes(cli):
    cli("import -", SUNDAY)
    buck, yacht = cli("history --json").json
    assert (buck["date"], buck["status"], totals(buck)) == ("2026-03-15", "finished", [9, 15])
    assert (yacht["date"], yacht["to_play"], totals(yacht)) == (None, "Zoë", [49, 30])
    assert totals(cli("resume --json", ["12346 ss"]).json) == [49, 60]


def test_every_wrong_total_is_reported(cli):
    text = SUNDAY.replace("642", "642 total 8").replace("345 124", "345 total 2 124").replace("=24", "=24 total 50")
    assert [(line, message.split(".")[0]) for line, message in problems(cli, text)] == [
        (7, "Q has 1, not 2"),
        (9, "Q has 9, not 8"),
        (18, "Q has 49, not 50"),
    ]


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (BUCK + "Q: 124\nQ: 345", 5, "Q played out of turn: it is Z's turn"),
        (BUCK + "Q: 345\nZ: 124", 5, "(Rule buck.order, reading.)"),
        (BUCK + "Q: 124 345", 4, "Q: 1 2 4 is a miss"),
        (BUCK + "Q: 124 total 0 345", 4, "(Rule buck.miss, stated.)"),
        (BUCK + "Q: 333\nZ: 124", 5, "game is over"),
        (BUCK + "Y: 124", 4, "no player or heading 'Y'"),
        ("rules: yacht\nplayers: Q and Z\nQ: c 9", 3, "names 'Q and Z', with commas between"),
        (BUCK + "dtae: 2026-01-01", 4, "did you mean date?"),
        (BUCK + "Q 124", 4, "names no player"),
        (BUCK + "Q:", 4, "holds no score"),
        (BUCK + "Q: roll", 4, "needs a seed"),
        (BUCK + "point: 4", 4, "given twice"),
        (BUCK + "date: 31/02/2026", 4, "not a date"),
        (BUCK + "date: 01/02/2026", 4, "--day-first or --month-first"),
        (BUCK + "undone: 999", 4, "no 9"),
        (YACHT + "undone: one-pair=4", 3, "no one-pair box"),
        (YACHT + "undone: fh 25", 3, "spelled as an export"),
        (BUCK + "today: counts", 4, "one player, virtual dice"),
        (BUCK + "dice: virtual\nseed: 1\nQ: roll=333", 6, "seed gives"),
        ("rules: buck\nplayers: Q, Z\nQ: 345", 3, "Give the point too"),
        ("rules: buck\nplayers: Q, Z\n6 6\nQ: 345", 4, "round has not begun"),
        ("rules: buck\nplayers: Q\npoint: 3", 3, "2 or more"),
        ("rules: buck\npoint: 3", 2, "no players: line"),
        ("rules: bukc\nplayers: Q, Z", 1, "did you mean buck?"),
        ("Sunday\n" + BUCK, 1, "starts with a rules: line"),
        ("rules: yacht\nplayers: Date\nDate: 12345 bs", 3, 'put the name in quotes: "Date"'),
        (YACHT + "Q: fh=25\nZ: fh=0\nQ: 33355 fh", 5, "already holds 25"),
        (YACHT + "Q: fives=12", 3, "0, 5, 10, 15, 20 or 25. (Rule yacht.fives, stated.)"),
        (YACHT + "set: rolls=9", 3, "1 to 5"),
    ],
)
def test_a_problem_is_named_by_its_line(cli, text, line, message):
    ((found, said),) = problems(cli, text)
    assert found == line
    assert message in said


def test_after_an_illegal_entry_it_goes_on_to_the_next_game(cli):
    assert [line for line, _ in problems(cli, BUCK + "Q: 347\nQ: 999\n" + YACHT + "Q: fives=12")] == [4, 8]


@pytest.mark.parametrize("opening", ["roll-off: 6 6\nroll off 2-5", "6 6\n2 5", "point: 6\nfirst: z", "point: 6"])
def test_ways_to_show_who_started(cli, opening):
    cli("import -", f"rules: buck\nplayers: Q, Z\n{opening}\nZ: 661 124\nQ: leave")
    game = cli("show 1 --json").json
    assert (game["point"], totals(game), game["status"]) == (6, [0, 2], "finished")


@pytest.mark.some(18)
@pytest.mark.parametrize(
    "name",
    [
        *("Smith, J", "a: b", "#1", "No # 2", '"Ace"', 'a"b', "O'Hara", "“Q”", "rules", "Date", "Roll-off", "total 5"),
        *(
            "leave",
            "leave Z",
            "undo",
            "345",
            "=1+1",
            "-",
            "@x",
            "'=x",
            "Total",
            "王小明",
            "a  b",
            "a;b",
            "\\",
            "\ufeffa",
        ),
    ],
)
@pytest.mark.parametrize("form", ["record", "csv"])
def test_any_legal_name_survives_the_trip(cli, new_home, name, form):
    cli(["play", "buck", "--point", "3", "--first", name, "--", "Z", name, "Y"], ["345", f"leave {name}", "big"])
    cli(["play", "yacht", "--", name, "Z"], ["final=200", "final=100"])
    text, history = cli(f"export --format {form}").out, cli("history --json").json
    new_home("other")
    cli("import -", text)
    assert cli("history --json").json == history
    assert cli(f"export --format {form}").out == text


def test_a_backup_comes_back_identical_and_only_once(cli, new_home):
    cli("house add ours --from yatzy --set without=ones,chance --set joker=free")
    cli("play ours Q Z --first Z", ["33355 fh", "roll", "undo", "redo", "1p", "fix 1 22333 2p", "c 9"], code=1)
    cli("play buck Q Z", ["3 3", "5 3", *WORKED_ROUND, "rematch", "2 1", "+1", "undo", "undo"])
    cli("play yacht Q", [*GOOD_TURNS[:3], "12345", "hint", "abandon"])
    cli("today Q", ["roll", "chance"])
    rng = random.Random(1)
    cli("import -", "".join(record_of(random_game("yahtzee", rng, virtual=bool(n))) for n in range(2)))
    text, everything = cli("export").out, cli("export --format json").json
    assert len(everything) == 7
    new_home("other")
    assert cli("import - --json", text).json["imported"] == 7
    assert cli("import - --json", text + text).json["imported"] == 0
    assert (cli("export").out, cli("export --json").json) == (text, everything)
    assert "After 2 games" in cli("resume 3", ["redo", "redo", "big"]).out


def test_two_games_typed_alike_are_two_games(cli):
    game = totals_record(("Q", 200), ("Z", 100))
    assert [cli("import - --json", game * n).json["imported"] for n in (2, 2, 3)] == [2, 0, 1]


def test_an_import_says_when_it_kept_what_is_stored(cli):
    cli("play buck Q Z --point 3", ["345"])
    cli("play buck Q Z --point 3", ["big"])
    text = cli("export").out
    cli("resume", ["124"])
    cli("delete 2 --yes")
    out = cli("import -", text).out
    assert "the file differs: game 1." in out
    assert "`restore`: game 2." in out


def test_nothing_is_stored_unless_the_file_is_good_or_bad_games_are_skipped(cli, home):
    text = SUNDAY.replace("sixes=24", "sixes=25")
    assert "line 18" in cli("import -", text, code=1).err
    assert "Would import 1 game; 1 skipped." in cli("import - --skip-bad --dry-run", text).out
    assert data_files(home) == {}
    assert cli("import - --skip-bad --json", text).json["imported"] == 1


def test_files_that_hold_no_games(cli, tmp_path):
    assert "No such file" in cli(["check", tmp_path / "absent"], code=1).err
    assert "directory" in cli(["import", tmp_path], code=1).err
    assert "not utf-8 text throughout" in cli("check - --encoding utf-8", SUNDAY.encode("cp1252"), code=1).err
    assert "holds no game" in cli("import -", "# Sunday\n", code=1).err
    assert "holds no game" in cli("import -", "").out  # the export of an empty home
    assert "not a text file" in cli("check -", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), code=1).err


def test_a_named_pipe_is_read_like_a_file(cli, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_text, args=(SUNDAY, "utf-8"), daemon=True).start()
    assert cli(["check", pipe, "--json"]).json["games"] == 2


def test_a_typed_game_has_one_id_whichever_python_reads_it(cli):
    """The id is what a Python gives that knows the second emoji, which an older one would escape."""
    uid = "0b614c82b65c3d565e89d2ee"
    typed = ["rules: yacht", "players: Ada \U0001f3b2\U0001fae9", "Ada \U0001f3b2\U0001fae9: final=200"]
    cli("import -", [typed[0], f"id: {uid}", *typed[1:]])
    assert cli("import - --json", typed).json["imported"] == 0
