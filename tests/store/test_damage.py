"""Damaged files are named and never overwritten, and everything else stays usable."""

import json
import shutil

import pytest
from tinydb import TinyDB

from scorekeeper.store.files import database, migrations
from tests.helpers.commands import data_files, totals
from tests.helpers.games import WORKED_ROUND, totals_record

FILES = [
    "counter.json",
    "players.json",
    "houses.json",
    "live/4.json",
    "archive/0000.json",
    "index/0000.json",
    "index/spans.json",
]
DAMAGE = {
    "empty": lambda content: b"",
    "cut short": lambda content: content[: len(content) * 3 // 4],
    "edited": lambda content: content[:-30] + content[-30:].replace(b"}", b',"x":1}', 1),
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
    assert sorted(data_files(home)) == sorted(FILES)
    return home


def test_every_file_is_a_tinydb_database_with_a_format_version(stocked):
    for name in FILES:
        with TinyDB(stocked / name, access_mode="r") as database:
            assert database.table("meta").all()[0]["format"] == migrations.FORMAT
            assert len(database.tables()) == 2


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file(cli, stocked, name, damage):
    path = stocked / name
    path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    assert name in cli("doctor", code=3).out
    usable = 1 if name.startswith("live") else 4
    assert cli(f"show {usable} --json").json["id"] == usable
    said = "".join(
        cli(command).err for command in ("history", "stats", "rules", "show last" * name.startswith("c") or "players")
    )
    assert name in said or name == "index/0000.json"  # a shard with a live game is added up afresh
    for command, lines in (
        ("resume 4", ["abandon"]),
        ("play buck N M --point 3", ["big"]),
        ("house add b --from buck", []),
    ):
        assert cli(command, lines, code=None).code in (0, 3)
    assert path.read_bytes() == damaged

    if damage == "newer":
        assert "newer version" in cli("doctor --repair", code=3).out
        assert path.read_bytes() == damaged
        return
    cli("doctor --repair")
    assert [aside.read_bytes() for aside in (stocked / "damaged").iterdir()] == [damaged]
    cli("doctor")
    assert cli("history").err == ""
    assert cli("play buck Q Z --point 3 --json", ["big"]).json["id"] > 4


def test_a_total_that_leaves_games_out_says_so_and_a_backup_refills_it(cli, stocked):
    backup, shard = cli("export").out, stocked / "archive" / "0000.json"
    shard.write_bytes(shard.read_bytes().replace(b'"345"', b'"395"', 1))
    assert "may leave games out" in cli("history").out
    stats = cli("stats --json").json
    assert (stats["players"][0]["games"], stats["left_out"]) == (2, [str(shard)])
    assert "0000.json is damaged" in cli("show 1", code=3).err
    assert cli("export", code=3).out.count("rules:") == 3
    cli("import -", backup, code=3)
    cli("players merge Y Z", code=3)
    cli("doctor --repair")
    assert cli("import - --json", backup).json["imported"] == 1


def test_repair_keeps_every_game_of_a_file_that_was_only_reformatted(cli, stocked):
    backup = cli("export").out
    for name in FILES:
        (stocked / name).write_text(json.dumps(json.loads((stocked / name).read_text()), indent=2))
    cli("doctor --repair")
    assert cli("export").out == backup
    cli("judge ours 345 --point 3")


def test_derived_files_and_a_copied_home_need_no_repair(cli, stocked, tmp_path, monkeypatch):
    cli("resume", ["abandon"])
    expected = [cli(f"{command} --json").json for command in ("history", "stats", "show last")]
    shutil.copytree(stocked, tmp_path / "copy", symlinks=True)
    shutil.rmtree(stocked / "index")
    (stocked / "counter.json").unlink()
    for folder in (stocked, tmp_path / "copy"):
        monkeypatch.setenv("SCOREKEEPER_HOME", str(folder))
        assert [cli(f"{command} --json").json for command in ("history", "stats", "show last")] == expected
        cli("doctor")
        assert cli("play yacht Q --json", ["c 9"]).json["id"] == 5


@pytest.mark.parametrize(("name", "problem"), [("archive/0000.json", "missing"), ("players.json", "lacks players")])
def test_doctor_notices_a_missing_file(cli, stocked, name, problem):
    (stocked / name).unlink()
    assert problem in cli("doctor", code=3).out
    cli("doctor --repair")
    cli("doctor")
    assert "Y" in cli("players").out


@pytest.mark.parametrize(
    ("name", "table", "change", "problem"),
    [
        ("archive/0000.json", "games", lambda game: game["outcome"].update(totals=[1, 1]), "differ from its replay"),
        ("archive/0000.json", "games", lambda game: game.update(entries=["999"]), "does not replay"),
        ("index/0000.json", "index", lambda index: index.update(results=[]), "does not match"),
        ("index/spans.json", "index", lambda index: index["shelves"]["0"].append(1), "does not match"),
    ],
)
def test_doctor_replays_games_and_checks_the_index(cli, stocked, name, table, change, problem):
    document = dict(database.read(stocked / name, table)[1])
    change(document)
    database.write(stocked / name, table, {1: document})
    assert problem in cli("doctor", code=3).out
    cli("doctor --repair")
    cli("doctor")
    assert totals(cli("history --json").json[-1]) == [9, 15]


def test_an_older_format_is_read_through_its_migrations(cli, home, monkeypatch):
    cli("import -", totals_record(("Q", 200), date="2026-01-01"))
    before = data_files(home)
    now = migrations.FORMAT
    monkeypatch.setattr(migrations, "FORMAT", now + 1)
    monkeypatch.setitem(migrations.STEPS, now, lambda table, old: old | {"hinted": [0]} if table == "games" else old)
    assert cli("show 1 --json").json["hinted"]
    assert data_files(home) == before
    cli("fix 1 1 final=201")
    assert (home / "archive" / "0000.json").read_text().startswith(f'{{"meta":{{"1":{{"format":{now + 1},')
