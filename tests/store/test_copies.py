"""Copied folders, conflict copies, editors and missing files lose and hide no game."""

import json
import re
import shutil
import subprocess

import pytest

from scorekeeper.live.game import LiveGame
from scorekeeper.store.cache import Cache
from scorekeeper.store.home import Home
from scorekeeper.store.store import Store
from tests.helpers.commands import ROOT, data_files
from tests.helpers.games import WORKED_ROUND
from tests.helpers.two_homes import BUCK, copy, entries, file_of, games, records, without_versions

FORMAT_1 = ROOT / "tests" / "fixtures" / "format-1"


def numbered(machine):
    return {game["id"]: [step["entry"] for step in game["log"]] for game in games(machine)}


@pytest.mark.parametrize("order", [1, -1])
def test_copying_one_home_over_another_brings_their_games_together(a, b, order):
    a(BUCK, ["big"])
    copy(a, b)
    a("play buck Q Cy --point 3", ["345", "big"])
    a("house add ours --from buck")
    b("play buck Di Cy --point 3", ["335", "big"])
    b("house add theirs --from yacht")
    b(BUCK, ["124"])
    first, second = (a, b)[::order]
    for source, target in ((first, second), (first, second), (second, first)):
        copy(source, target)
        assert numbered(target) == {1: ["big"], 2: ["345", "big"], 3: ["124"], 4: ["335", "big"]}
        assert (target("history").err, target("rules ours").err, target("rules theirs").err) == ("", "", "")
        assert target("players --json").json["players"][0] == {"name": "Cy", "games": 2}
        target("doctor")
    assert a(f"{BUCK} --json", ["big"]).json["id"] == 5


def test_an_older_copy_undoes_nothing(a, b):
    a(BUCK, WORKED_ROUND[:3])
    a(BUCK, ["big"])
    copy(a, b)
    a("resume", WORKED_ROUND[3:])
    a("players rename Z Zed")
    a("delete 2 --yes")
    before = [a(f"{command} --json") for command in ("history", "stats", "show 1", "players")]
    copy(b, a)
    assert [a(f"{command} --json") for command in ("history", "stats", "show 1", "players")] == before
    assert len(list((a.folder / "games").iterdir())) == 2
    a("doctor")


def test_a_copy_merges_a_game_that_was_changed_in_both_homes(a, b):
    a(BUCK, ["345"])
    copy(a, b)
    a("edit 1 --tag club")
    a("resume", ["335"])
    b("edit 1 --note Rain")
    b("resume", ["big"])
    copy(b, a)
    advice = re.search("To take the other instead: scorekeeper (.*)", a("history").err)[1]
    copy(a, b)
    assert (entries(a), records(a)) == ([["345", "big"]], records(b))
    a(advice)
    assert (entries(a), games(a)[0]["note"], games(a)[0]["tags"]) == ([["345", "335"]], "Rain", ["club"])


def test_a_game_at_the_table_goes_on_when_another_with_its_number_is_copied_in(a, b):
    b(BUCK, ["124"])
    a(BUCK, ["335"])
    store = Store(Home(a.folder))
    table = LiveGame.resume(store, Cache(a.folder / "cache"), store.load("1"))
    copy(b, a)
    table.enter("345")
    assert "resume 2" in table.parting()
    table.enter("big")
    assert (table.number, entries(a)) == (2, [["124"], ["335", "345", "big"]])


def test_a_game_at_the_table_loses_nothing_when_its_file_is_swapped_for_another_version(a, b):
    a(BUCK, ["345"])
    copy(a, b)
    b("resume", ["124"])
    store = Store(Home(a.folder))
    table = LiveGame.resume(store, Cache(a.folder / "cache"), store.load("1"))
    table.enter("335")
    file_of(a.folder, 1).unlink()
    copy(b, a)
    table.enter("126")
    assert "played on in two places" in a("history").err
    assert entries(a) == [["345", "335", "126"]]


@pytest.mark.parametrize(
    "name",
    [
        "games/{} (conflicted copy).json",
        "games/{}.sync-conflict-20260101-120000-ABCDEFG.json",
        "games (1)/{}.json",
        "games/mine.json",
    ],
)
def test_a_file_counts_whatever_a_sync_tool_calls_it(a, b, name, tmp_path):
    a(BUCK, WORKED_ROUND)
    copy(a, b)
    b("fix 1 1 '335 124'")
    (path := a.folder / name.format(file_of(a.folder, 1).stem)).parent.mkdir(exist_ok=True)
    shutil.copy(file_of(b.folder, 1), path)
    assert b(["import", a.folder, "--json"]).json["different"] == []
    assert (records(a), a("history").err) == (records(b), "")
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


@pytest.mark.some(5)
@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize("how", REFORMATTERS)
def test_a_file_that_was_only_reformatted_is_whole(a, b, how, released):
    if released:
        shutil.copytree(FORMAT_1 / "home", a.folder, dirs_exist_ok=True)
    else:
        a("house add ours --from yatzy --set joker=free")
        a("play ours Zoë", ["final=200"])
        a(BUCK, WORKED_ROUND)
        a(BUCK, ["345"])
    commands = ("export", "history --json", "stats Q", "show last", "rules ours", "players")
    copy(a, b)
    before = [b(command).out for command in commands]
    for name in data_files(a.folder):
        (a.folder / name).write_bytes(REFORMATTERS[how]((a.folder / name).read_text()))
    assert [without_versions(a(command).out) for command in commands] == list(map(without_versions, before))
    assert a("doctor --repair --json").json["problems"] == []
    assert records(a) == records(b)


@pytest.fixture
def second(a):
    """The file of the second of three games."""
    for day in (1, 2, 3):
        a(f"{BUCK} --date 2026-01-0{day}", WORKED_ROUND)
    return file_of(a.folder, 2)


@pytest.mark.parametrize("reformat", [False, True])
def test_a_game_edited_by_hand_is_kept_and_named(a, b, second, reformat):
    copy(a, b)
    text = second.read_text().replace("2026-01-02", "2025-5-6").replace('"345"', '"335"', 1)
    second.write_bytes(REFORMATTERS["sorted"](text) if reformat else text.encode())
    a("export", code=3)
    assert "edited by hand" in b(["import", a.folder, "--update"]).out
    assert "it was edited; game 2 can be kept" in a("doctor --repair").out
    assert (games(a)[1]["date"], games(a)[1]["players"][0]["total"], records(a)) == ("2025-05-06", 10, records(b))
    a("doctor")


@pytest.mark.parametrize(
    "edit",
    [
        lambda game: game.update(entries=["999"]),
        lambda game: game.update(date="some day"),
        lambda game: game.update(date=5),
        lambda game: game.update(players=[]),
        lambda game: game.update(uid=None),
        lambda game: game.update(number=0),
        lambda game: game.update(saved_at="now"),
        lambda game: game["rules"].update(base="bukc"),
        lambda game: game["rules"]["options"].update(target="many"),
        lambda game: game.pop("rules"),
        lambda game: game.clear(),
    ],
)
def test_whatever_is_dropped_is_named(a, b, second, edit):
    document = json.loads(second.read_text())
    edit(document["games"]["1"])
    second.write_text(json.dumps(document, indent=1))
    a("export", code=3)
    assert second.name in b(["import", a.folder], code=1).err
    said = a("doctor --repair").out
    assert "game 2 cannot be kept" in said
    assert "all is in order" not in said
    assert [game["id"] for game in games(a)] == [1, 3]


def test_a_name_edited_by_hand_is_kept(a, second):
    for path in (a.folder / "players").iterdir():
        path.write_text(path.read_text().replace('"Z"', '"Zed"'))
    assert "can be kept" in a("doctor --repair").out
    assert "Zed" in a("history").out


def test_a_missing_game_is_never_passed_over(a, second, tmp_path):
    a(["backup", backup := tmp_path / "backup.zip"])
    good, before = backup.read_bytes(), games(a)
    file_of(a.folder, 3).unlink()
    second.unlink()
    assert a(f"{BUCK} --json", ["big"]).json["id"] == 4
    for command in ("history", "stats", "players", "bests"):
        assert "games 2 and 3" in a(command).err
    assert a("stats --json").json["left_out"] == [str(second.parent)]
    a("export", code=3)
    assert "backup-incomplete.zip" in a(["backup", backup], code=3).err
    assert backup.read_bytes() == good
    assert "games 2 and 3" in a("doctor", code=3).out
    assert a(["import", backup]).err == ""
    assert games(a)[:3] == before
    a("doctor")


def test_repair_goes_on_without_a_missing_game_and_never_gives_out_its_number(a, second):
    a(BUCK, ["345"])
    next(path for path in second.parent.iterdir() if '"playing"' in path.read_text()).unlink()
    assert "game 4" in a("export", code=3).err
    assert "game 4" in a("doctor --repair").out
    assert a(f"{BUCK} --json", ["big"]).json["id"] == 5
    a("export")


def lose_players(machine, *names):
    for path in list((machine.folder / "players").iterdir()):
        if json.loads(path.read_text())["players"]["1"]["name"] in names:
            path.unlink()


def test_a_rename_cannot_take_the_name_of_someone_whose_file_is_lost(a):
    a(BUCK, ["big"])
    a("play buck Q Cy --point 3", ["big"])
    lose_players(a, "Cy")
    assert "already on record" in a("players rename Q Cy", code=1).err


@pytest.mark.parametrize("plays_again", [False, True])
@pytest.mark.parametrize("change", ["rename Cy Cyril", "merge Cy Z"])
def test_someone_whose_file_is_lost_can_be_looked_up_and_renamed(a, plays_again, change):
    a(BUCK, ["big"])
    a("play buck Q Di --point 3", ["join Cy", "big", "big"])
    lose_players(a, "Cy", "Di")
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
    copy(b, a)
    assert "players: Q, Cy" in a("export").out
    assert "both called Cy" in a("doctor --repair").out
    assert [[player["name"] for player in game["players"]] for game in games(a)] == [["Q", "Z"], ["Q", "Cy"]]
    a("doctor")
