"""Damaged files are named and never overwritten, and everything else stays usable."""

import json
import shutil

import pytest
from tinydb import TinyDB

from scorekeeper.store.files.database import FORMAT, Table, decoded, encoded
from tests.helpers.commands import data_files, totals
from tests.helpers.games import WORKED_ROUND, totals_record
from tests.helpers.two_homes import file_of

DAMAGE = {
    "empty": lambda content: b"",
    "cut short": lambda content: content[: len(content) * 3 // 4],
    "edited": lambda content: content[:-4] + b',"x":1}}}',
    "binary": lambda content: bytes(range(256)),
    "other JSON": lambda content: b"[1, 2]",
    "newer": lambda content: content.replace(b'"format":', b'"format":9'),
}


@pytest.fixture
def stocked(cli, home):
    cli("house add ours --from buck --set target=5")
    for _ in range(3):
        cli("play buck Q Z --point 3", WORKED_ROUND)
    cli("play yacht Q Y", ["33355 fh"])
    return home


def test_every_file_is_a_tinydb_database_with_a_format_version(stocked):
    assert [len(list((stocked / part).iterdir())) for part in ("games", "players", "houses")] == [4, 3, 1]
    for name in data_files(stocked):
        with TinyDB(stocked / name, access_mode="r") as database:
            assert database.table("meta").all()[0]["format"] == FORMAT
            assert len(database.tables()) == 2


@pytest.mark.some(9)
@pytest.mark.parametrize("part", ["games", "players", "houses"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file(cli, stocked, part, damage):
    path = file_of(stocked, 4) if part == "games" else next((stocked / part).iterdir())
    path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    assert path.name in cli("doctor", code=3).out
    assert cli("show 1 --json").json["id"] == 1
    assert path.name in cli("history").err + cli("rules").err
    cli("resume 4", ["abandon"], code=3 if part == "games" else 0)
    cli("rules ours", code=3 if part == "houses" else 0)
    cli("play buck N M --point 3", ["big"])
    cli("house add ours --from buck")
    cli(["backup", stocked.with_name("games.zip")], code=3)
    assert path.read_bytes() == damaged

    if damage == "newer":
        assert "newer version" in cli("doctor --repair", code=3).out
        assert path.read_bytes() == damaged
        return
    cli("doctor --repair")
    assert [aside.read_bytes() for aside in (stocked / "damaged").iterdir()] == [damaged]
    cli("doctor")
    assert cli("history").err == ""
    assert cli("play buck Q Z --point 3 --json", ["big"]).json["id"] == 6


def test_a_total_that_leaves_games_out_says_so_and_a_backup_refills_it(cli, stocked):
    cli(["backup", backup := stocked.with_name("games.zip")])
    before, path = cli("export").out, file_of(stocked, 1)
    path.write_bytes(damaged := path.read_bytes().replace(b'"345"', b'"395"', 1))
    assert "may leave games out" in cli("history").out
    stats = cli("stats --json").json
    assert (stats["players"][0]["games"], stats["left_out"]) == (2, [str(path)])
    assert f"{path.name} is damaged" in cli("show 1", code=3).err
    assert cli("export", code=3).out.count("rules:") == 3
    cli("players merge Y Z", code=3)
    assert cli(["import", backup, "--json"]).json["imported"] == 1
    assert path.read_bytes() == damaged
    cli("doctor --repair")
    assert cli("export").out == before


@pytest.mark.some(4)
@pytest.mark.parametrize("damage", [*DAMAGE, "absent", "from another home"])
def test_what_is_kept_for_this_machine_needs_no_repair(cli, stocked, damage, new_home, monkeypatch):
    cli("import -", "".join(totals_record(("Q", 100 + n), ("Z", 99)) for n in range(20)))
    commands = ("history", "stats", "show last")
    expected = [cli(f"{command} --json") for command in commands]
    assert (stocked / "local" / "index.json").exists()
    if damage == "from another home":
        shutil.copytree(stocked, new_home("copy"), dirs_exist_ok=True, ignore=shutil.ignore_patterns("cache"))
    for path in (stocked / "local").glob("*.json"):
        path.write_bytes(DAMAGE[damage](path.read_bytes())) if damage in DAMAGE else path.unlink()
    assert [cli(f"{command} --json") for command in commands] == expected
    cli("doctor")
    assert cli("play yacht Q --json", ["c 9"]).json["id"] == 25


@pytest.mark.parametrize(
    "change", ["fix 9 1 final=300", "delete 9 --yes", "players merge Y Z", "resume 4", "play yacht Q"]
)
def test_totals_that_were_kept_follow_every_change(cli, stocked, change):
    cli("import -", "".join(totals_record(("Q", 100 + n), ("Z", 99)) for n in range(20)))
    cli("stats")
    assert (stocked / "local" / "totals.json").exists()
    cli(change, ["abandon"] if "resume" in change else ["final=250"])
    assert cli("stats --json").json == cli("stats --json --kind real").json
    assert cli("stats Q --json").json == cli("stats Q --json --kind real").json


def test_the_index_hides_no_change_to_a_file(cli, stocked):
    cli("import -", "".join(totals_record(("Q", 100 + n), ("Z", 99)) for n in range(20)))
    file_of(stocked, 2).write_text("")
    assert "is damaged" in cli("history").err


def test_doctor_notices_missing_players(cli, stocked):
    shutil.rmtree(stocked / "players")
    assert "lacks players" in cli("doctor", code=3).out
    cli("doctor --repair")
    cli("doctor")
    assert "Y" in cli("players").out


@pytest.mark.parametrize(
    ("change", "problem", "left"),
    [
        (lambda game: game["outcome"].update(totals=[1, 1]), "differ from its replay", 4),
        (lambda game: game.update(entries=["999"]), "cannot be kept", 3),
    ],
)
def test_doctor_replays_games(cli, stocked, change, problem, left):
    path = file_of(stocked, 1)
    change(document := decoded(Table.GAMES, path.read_bytes(), path))
    path.write_bytes(encoded(Table.GAMES, document))
    assert problem in cli("doctor", code=3).out
    cli("doctor --repair")
    cli("doctor")
    games = cli("history --json").json
    assert (totals(games[-1]), len(games)) == ([9, 15], left)


def test_a_field_that_a_file_lacks_reads_as_empty(cli, stocked):
    path = file_of(stocked, 4)
    document = json.loads(path.read_text())["games"]["1"]
    del document["outcome"]["feats"]
    path.write_bytes(encoded(Table.GAMES, document))
    assert "note" not in document
    cli("doctor")
    assert cli("resume --json", ["c 9"]).json["note"] is None
