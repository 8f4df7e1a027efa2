"""Copied folders, conflict copies, editors and missing files lose and hide no game."""

import json
import shutil
import subprocess

import pytest

from scorekeeper.live import LiveGame
from scorekeeper.store.cache import Cache
from scorekeeper.store.home import Home
from scorekeeper.store.store import Store
from tests.helpers.commands import CASES, ROOT, data_files
from tests.helpers.games import WORKED_ROUND
from tests.helpers.two_homes import BUCK, copy, entries, games, records

FORMAT_1 = ROOT / "tests" / "fixtures" / "format-1"


def test_a_stale_live_file_does_not_outrank_the_finished_game(a, b):
    a(BUCK, WORKED_ROUND[:3])
    copy(a, b)
    a("resume", WORKED_ROUND[3:])
    copy(a, b)
    assert (b.folder / "live" / "1.json").exists()
    for command in ("history", "stats", "show 1", "show last"):
        assert b(f"{command} --json") == a(f"{command} --json")
    b("resume 1", ["abandon"], code=1)
    b("doctor")
    b(BUCK, ["big"])
    assert entries(b) == [WORKED_ROUND, ["big"]]
    assert list((b.folder / "live").iterdir()) == []


def test_another_game_under_one_number_is_named_and_both_are_kept(a, b):
    a(BUCK, ["big"])
    copy(a, b)
    a(BUCK, WORKED_ROUND)
    b(BUCK, ["335"])
    copy(b, a, "live")
    history = a("history")
    assert "may leave games out" in history.out
    assert "2.json is not the game 2 that the archive holds" in history.err
    assert a("show 2 --json").json["status"] == "finished"
    a("export", code=3)
    a(BUCK, ["124", "big"])  # which archives whatever it can
    assert "different game" in a("doctor", code=3).out
    assert "Taken in as game 4" in a("doctor --repair").out
    copy(b, a, "live")
    a("doctor --repair")
    a("resume 4", ["big"])
    assert entries(a) == [["big"], WORKED_ROUND, ["124", "big"], ["335", "big"]]


def test_changing_the_archived_game_keeps_its_rival(a, b):
    a(BUCK, WORKED_ROUND)
    b(BUCK, ["335"])
    copy(b, a, "live")
    a("fix 1 1 '335 124'")
    a("doctor --repair")
    assert entries(a) == [["335", *WORKED_ROUND[1:]], ["335"]]


@pytest.mark.parametrize("part", ["live", "archive"])
def test_a_game_at_the_table_goes_on_when_another_is_copied_over_it(a, b, part):
    b(BUCK, ["124"] if part == "live" else WORKED_ROUND)
    a(BUCK, ["335"])
    findings = []
    store = Store(Home(a.folder, findings.append))
    table = LiveGame.resume(store, Cache(a.folder / "cache"), store.load("1"))
    copy(b, a, part)
    table.enter("345")
    table.enter("big")
    assert table.number == 2
    assert [finding.path.name for finding in findings if "is game 2" in finding.message] == ["1.json"]
    assert entries(a) == [*entries(b), ["335", "345", "big"]]


def test_versions_that_have_diverged_are_both_kept(a, b):
    a(BUCK, ["345"])
    copy(a, b)
    a("resume", ["big"])
    b("resume", ["335"])
    copy(b, a, "live")
    assert "Games 1 and 2 have one id" in a("doctor --repair").out
    assert entries(a) == [["345", "big"], ["345", "335"]]
    a("delete 2 --yes")
    assert "one id" not in a("doctor").out


@pytest.mark.parametrize("name", ["0000 (conflicted copy).json", "0000.sync-conflict-20260101-120000-ABCDEFG.json"])
def test_a_conflict_copy_is_named_and_taken_in(a, b, name):
    a(BUCK, WORKED_ROUND)
    copy(a, b)
    a(BUCK, ["big"])
    b("fix 1 1 '335 124'")
    b("play buck Q New --point 3", ["124", "big"])
    b("players rename Z Zed")
    shutil.copy(b.folder / "archive" / "0000.json", conflict := a.folder / "archive" / name)
    shutil.copy(b.folder / "players.json", a.folder / name.replace("0000", "players"))
    assert name in a("stats").err
    assert name in a("export", code=3).err
    assert a(["import", conflict, "--dry-run", "--json"]).json["new"] == 1
    assert name in a("doctor", code=3).out
    assert "Brought up to date: game 1." in a("doctor --repair").out
    assert entries(a) == [["335", *WORKED_ROUND[1:]], ["big"], ["124", "big"]]
    assert [player["name"] for player in a("players --json").json["players"]] == ["New", "Q", "Zed"]
    assert a("history").err == ""
    a("doctor")


@pytest.mark.parametrize("suffix", [" (1)", " 2", " (conflicted copy)"])
def test_a_conflict_copy_of_a_folder_is_named_and_taken_in(a, b, suffix, tmp_path):
    a(BUCK, WORKED_ROUND)
    b(BUCK, ["big"])
    b(BUCK, ["345"])
    for folder in ("archive", "live"):
        shutil.copytree(b.folder / folder, a.folder / f"{folder}{suffix}")
    assert f"archive{suffix}" in a("export", code=3).err
    a(["backup", tmp_path / "all.zip"], code=3)
    for source in (tmp_path / "all.zip", a.folder):
        assert b(["import", source, "--dry-run", "--json"]).json["known"] == 2
    a("doctor --repair")
    assert sorted(entries(a)) == sorted([WORKED_ROUND, ["big"], ["345"]])
    a("doctor")


def test_a_file_renamed_by_hand_is_taken_in(a, b):
    a(BUCK, ["345"])
    b(BUCK, ["335"])
    shutil.copy(b.folder / "live" / "1.json", a.folder / "live" / "2.json")
    assert "belong elsewhere" in a("export", code=3).err
    a("doctor --repair")
    assert entries(a) == [["345"], ["335"]]


def test_one_game_under_two_numbers_is_counted_once_after_repair(a, b):
    a(BUCK, ["345"])
    b(BUCK, ["big"])
    b(["import", a.folder])
    a("resume", ["big"])
    copy(b, a, "live")
    assert "game 2 is only a copy, or an earlier version, of game 1" in a("doctor --repair").out
    assert entries(a) == [["345", "big"]]
    a("doctor")


def as_floats(text):
    """As jq 1.6 writes it."""
    document = json.loads(text, parse_int=lambda digits: int(float(digits)))
    return json.dumps(document, indent=2, ensure_ascii=False).replace(".0,", ",").encode()


REFORMATTERS = {
    "floats": as_floats,
    "sorted": lambda text: json.dumps(json.loads(text), indent=4, sort_keys=True).encode(),
    "one line": lambda text: json.dumps(json.loads(text)).encode(),
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "PowerShell": lambda text: text.encode("utf-16"),
}
if shutil.which("jq"):
    REFORMATTERS["jq"] = lambda text: subprocess.run(["jq", "-S", "."], input=text.encode(), capture_output=True).stdout


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize("how", REFORMATTERS)
def test_a_file_that_was_only_reformatted_is_whole(a, how, released):
    if released:
        shutil.copytree(FORMAT_1 / "home", a.folder, dirs_exist_ok=True)
    else:
        a("house add ours --from yatzy --set joker=free")
        a("play ours Zoë", ["final=200"])
        a(BUCK, WORKED_ROUND)
        a(BUCK, ["345"])
    commands = ("export", "history --json", "stats Q", "show last", "rules ours", "players")
    before = [a(command) for command in commands]
    for name in data_files(a.folder):
        (a.folder / name).write_bytes(REFORMATTERS[how]((a.folder / name).read_text()))
    assert [a(command) for command in commands] == before
    assert a("doctor --repair --json").json["problems"] == []
    assert a("export") == before[0]


@pytest.fixture
def shard(a):
    for day in (1, 2, 3):
        a(f"{BUCK} --date 2026-01-0{day}", WORKED_ROUND)
    return a.folder / "archive" / "0000.json"


@pytest.mark.parametrize("reformat", [False, True])
def test_a_game_edited_by_hand_is_kept_and_named(a, shard, reformat):
    text = shard.read_text().replace("2026-01-02", "2025-5-6").replace('"345"', '"335"', 1)
    shard.write_bytes(REFORMATTERS["sorted"](text) if reformat else text.encode())
    a("export", code=3)
    said = a("doctor --repair").out
    assert [f"game {number} was edited by hand" in said for number in (1, 2, 3)] == [True, True, False]
    assert (games(a)[1]["date"], games(a)[0]["players"][0]["total"]) == ("2025-05-06", 10)
    a("doctor")


@pytest.mark.parametrize(
    "edit",
    [
        lambda games: games["2"].update(entries=["999"]),
        lambda games: games["2"].update(date="some day"),
        lambda games: games["2"].update(date=5),
        lambda games: games["2"].update(players=[]),
        lambda games: games["2"].update(uid=None),
        lambda games: games["2"].update(written="now"),
        lambda games: games["2"]["rules"].update(base="bukc"),
        lambda games: games["2"]["rules"]["options"].update(target="many"),
        lambda games: games["2"].pop("rules"),
        lambda games: games.pop("2"),
    ],
)
def test_whatever_is_dropped_is_named(a, shard, edit):
    document = json.loads(shard.read_text())
    edit(document["games"])
    shard.write_text(json.dumps(document, indent=1))
    a("export", code=3)
    said = a("doctor --repair").out
    assert "game 2 cannot be kept" in said
    assert "all is in order" not in said
    assert [game["id"] for game in games(a)] == [1, 3]


def test_a_slip_in_an_editor_costs_only_that_game(a, shard):
    shard.write_text(json.dumps(json.loads(shard.read_text()), indent=1).replace('"2026-01-02",', '"2026-01-02"'))
    assert "game 2 cannot be kept" in a("doctor --repair").out
    assert [game["id"] for game in games(a)] == [1, 3]


def test_a_name_edited_by_hand_is_kept(a, shard):
    players = a.folder / "players.json"
    players.write_text(players.read_text().replace('"Z"', '"Zed"'))
    assert "Zed was edited by hand" in a("doctor --repair").out
    assert "Zed" in a("history").out


@pytest.mark.parametrize("index_too", [False, True])
def test_a_missing_shard_is_never_passed_over(a, shard, index_too, tmp_path):
    a(["backup", backup := tmp_path / "backup.zip"])
    good, before = backup.read_bytes(), games(a)
    shard.unlink()
    if index_too:
        shutil.rmtree(a.folder / "index")
    a(BUCK, ["big"])
    assert not shard.exists()  # so it can still be put back
    for command in ("history", "stats", "players", "bests"):
        assert "games 1 to 3" in a(command).err
    assert a("stats --json").json["left_out"] == [str(shard)]
    a("export", code=3)
    assert "backup-incomplete.zip" in a(["backup", backup], code=3).err
    assert backup.read_bytes() == good
    assert "games 1 to 3" in a("doctor", code=3).out
    assert a(["import", backup]).err == ""
    assert games(a)[:3] == before
    a("doctor")


def test_an_older_shard_or_a_missing_live_file_is_noticed(a, shard):
    older = shard.read_bytes()
    a(BUCK, ["big"])
    a(BUCK, ["345"])
    shard.write_bytes(older)
    (a.folder / "live" / "5.json").unlink()
    assert "games 4 and 5" in a("export", code=3).err
    assert "games 4 and 5" in a("doctor --repair").out
    assert a(f"{BUCK} --json", ["big"]).json["id"] == 6
    a("export")


def test_a_released_home_notices_a_missing_shard(a):
    shutil.copytree(FORMAT_1 / "home", a.folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("0000.json"))
    assert "games 1 to 9" in a("export", code=3).err


def test_a_rename_cannot_take_the_name_of_someone_whom_an_older_roster_lacks(a):
    a(BUCK, ["big"])
    older = (a.folder / "players.json").read_bytes()
    a("play buck Q Cy --point 3", ["big"])
    (a.folder / "players.json").write_bytes(older)
    assert "both sat in game 2" in a("players rename Q Cy", code=1).err


@pytest.mark.parametrize("plays_again", [False, True])
@pytest.mark.parametrize("change", ["rename Cy Cyril", "merge Cy Z"])
def test_someone_whom_an_older_roster_lacks_can_be_looked_up_and_renamed(a, plays_again, change):
    a(BUCK, ["big"])
    older = (a.folder / "players.json").read_bytes()
    a("play buck Q Di --point 3", ["join Cy", "big", "big"])
    (a.folder / "players.json").write_bytes(older)
    if plays_again:
        a("play buck Q Cy --point 3", ["big"])
    assert "Cy" in a("stats cy").out
    assert "Di" in a("history --player Cy").out
    assert "already on record" in a("players rename Z Di", code=1).err
    a(f"players {change}")
    assert {game["players"][-1]["name"] for game in games(a)[1:]} == {change.split()[-1]}
    a("doctor")


def test_two_players_in_a_game_never_have_one_name(a, b):
    a(BUCK, ["big"])
    copy(a, b)
    a("play buck Q Cy --point 3", ["big"])
    b("players rename Q Cy")
    shutil.copy(b.folder / "players.json", a.folder)
    assert "players: Q, Cy" in a("export").out
    assert "both called Cy" in a("doctor --repair").out
    assert [[player["name"] for player in game["players"]] for game in games(a)] == [["Q", "Z"], ["Q", "Cy"]]
    a("doctor")


def test_the_index_tells_of_a_shard_that_went_with_the_counter(a, shard):
    shard.unlink()
    (a.folder / "counter.json").unlink()
    assert "0000.json is missing" in a("export", code=3).err
    assert "it is missing" in a("doctor --repair").out
    a("export")


@pytest.mark.parametrize("way", ["import", "copy"])
def test_homes_that_parted_under_format_1(a, b, way):
    """Game 1 was finished in a alone, 2 was played on in both, and each has a game 3. Only b renamed Z."""
    for machine in (a, b):
        shutil.copytree(CASES / "parted-homes" / machine.folder.name, machine.folder, dirs_exist_ok=True)
    if way == "copy":
        copy(b, a, "live")
        a("doctor --repair")
    else:
        a(["import", b.folder, "--update"])
        b(["import", a.folder, "--update"])
        assert records(a) == records(b)
        assert "Zed" in a("show 1").out
    assert entries(a) == [["345", "big"], ["335", "big"], ["big"], ["335", "124"], ["126"]]
