"""A home of an earlier format is converted once, by itself, and nothing is lost on the way."""

import errno
import json
import os
import shutil
import signal
from itertools import count
from zlib import crc32

import pytest

from scorekeeper.cli.main import run
from scorekeeper.store.files.database import FORMAT, compact, format_in
from tests.helpers.commands import CASES, ROOT, SOAK, data_files
from tests.helpers.two_homes import BUCK, copy, entries, games, records

FIXTURES = ROOT / "tests" / "fixtures"


def install(machine, source=FIXTURES / "format-3" / "home"):
    shutil.copytree(source, machine.folder, dirs_exist_ok=True)
    return machine.folder


def change(path, table, edit):
    """Change a file of format 3 as its release would have."""
    content = json.loads(path.read_text())
    edit(content[table])
    for document in content[table].values():
        document.pop("crc", None)
        document["crc"] = crc32(compact(document).encode())
    path.write_text(json.dumps(content))


@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_old_files_are_kept_and_their_places_say_that_the_home_is_newer(a, b, version):
    old = data_files(install(a, FIXTURES / f"format-{version}" / "home"))
    b(["import", a.folder])
    assert data_files(a.folder) == old
    assert (a("history").err, records(a)) == ("", records(b))
    (kept,) = a.folder.glob("replaced/*/old-files")
    assert data_files(kept) == old
    assert {format_in((a.folder / name).read_bytes()) for name in old} == {FORMAT}
    converted = data_files(a.folder)
    a("history")
    assert data_files(a.folder) == converted
    assert a(["import", kept, "--update", "--json"]).json["updated"] == []


def test_a_home_from_a_later_release_is_left_alone(a):
    a(BUCK, ["big"])
    (marker := a.folder / "counter.json").write_text(marker.read_text().replace('"format":', '"format":9'))
    before = data_files(a.folder)
    assert "newer version" in a(BUCK, ["big"], code=3).err
    assert data_files(a.folder) == before


@pytest.mark.some(1)
@pytest.mark.parametrize("fault", ["full disk", "kill"])
def test_a_conversion_that_is_stopped_at_any_step_goes_on_next_time(a, b, fault, monkeypatch):
    install(b)
    expected = [b(command).out for command in ("export", "history --deleted", "players", "rules skyjo")]
    monkeypatch.setenv("SCOREKEEPER_HOME", str(a.folder))
    for nth in count(step=1 if SOAK else 3):
        shutil.rmtree(a.folder)
        old = data_files(install(a))
        if not (pid := os.fork()):
            calls, rename = count(), os.replace

            def failing(*paths, nth=nth, calls=calls, rename=rename):
                if next(calls) < nth:
                    return rename(*paths)
                if fault == "kill":
                    os.kill(os.getpid(), signal.SIGKILL)
                raise OSError(errno.ENOSPC, "No space left on device")

            os.replace = failing
            try:
                os._exit(run(["history"]))
            finally:
                os._exit(99)
        code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        assert [a(command).out for command in ("export", "history --deleted", "players", "rules skyjo")] == expected
        (kept,) = a.folder.glob("replaced/*/old-files")
        assert data_files(kept) == old
        a("doctor")
        if code == 0:
            break
        assert code == (-signal.SIGKILL if fault == "kill" else 3)
    assert nth > 25


def test_a_damaged_shard_gives_its_intact_games_and_the_rest_are_missed(a, b):
    shard = install(a) / "archive" / "0000.json"
    shard.write_bytes(damaged := shard.read_bytes().replace(b'"uid":"e9131', b'"uid":e9131'))
    assert "game 2 is lost" in a("history").err
    assert [path.read_bytes() for path in a.folder.glob("replaced/*/old-files/archive/*")] == [damaged]
    assert "game 2" in a("export", code=3).err
    a(["import", install(b)])
    assert games(a) == games(b)


def test_a_missing_shard_is_noticed_and_its_numbers_are_not_given_out(a):
    (install(a, FIXTURES / "format-1" / "home") / "archive" / "0000.json").unlink()
    assert "games 1 to 9" in a("export", code=3).err
    a("doctor --repair")
    assert a(f"{BUCK} --json", ["big"]).json["id"] == 11


def test_a_house_rule_with_a_built_in_name_is_renamed_with_its_games(a, b):
    home = install(a)
    change(home / "houses.json", "houses", lambda houses: houses["1"].update(name="Zilch"))
    change(home / "archive" / "0000.json", "games", lambda shard: shard["3"]["rules"].update(name="Zilch"))
    assert "zilch is now zilch-house" in a("rules").err
    assert [game["id"] for game in a("history --rules zilch-house --json").json] == [3]
    assert [a(f"rules {name} --json").json["base"] for name in ("zilch", "zilch-house")] == ["zilch", "pad"]
    a("rules built-in:zilch", code=1)
    b("import -", a("export").out.replace("zilch-house", "Zilch"))
    assert records(b) == records(a)


@pytest.fixture
def twins(a, b):
    """Two homes of format 3 that each hold the same two games under one id, and number them the other way round."""
    for machine, notes in ((a, ("Rain", "Sun")), (b, ("Sun", "Rain"))):

        def pair(shard, notes=notes):
            shard["4"]["note"] = notes[0]
            shard["10"] = shard["4"] | {"note": notes[1]}

        change(install(machine) / "archive" / "0000.json", "games", pair)


def notes(machine):
    return {game["id"]: game["note"] for game in games(machine) if game["note"]}


def test_a_pair_under_one_id_stays_two_games(a, b, twins):
    assert "Games 4 and 10 have one id" in a("doctor").out
    b("edit 4 --tag club")
    for source in (b.folder, "-"):
        assert a(["import", source, "--update", "--json"], b("export").out).json["imported"] == 0
    assert (notes(a), records(a)) == ({4: "Rain", 10: "Sun"}, records(b))
    copy(b, a)
    assert records(a) == records(b)


def test_deleting_a_different_one_of_a_pair_in_each_home_leaves_one(a, b, twins):
    a("delete 10 --yes")
    b("delete 10 --yes")
    a(["import", b.folder, "--update"])
    assert notes(a) == {4: "Rain"}


@pytest.mark.parametrize("way", ["import", "copy", "conflict copies", "copy over a converted home"])
def test_homes_that_parted_under_format_1(a, b, way):
    """Game 1 was finished in a alone, 2 was played on in both, and each has a game 3. Only b renamed Z."""
    for machine in (a, b):
        install(machine, CASES / "parted-homes" / machine.folder.name)
    if way == "import":
        a(["import", b.folder, "--update"])
        b(["import", a.folder, "--update"])
        assert records(a) == records(b)
        assert "Zed" in a("show 1").out
    elif way == "conflict copies":
        shutil.copytree(b.folder / "live", a.folder / "live (1)")
    else:
        a("history") if way != "copy" else None
        copy(b, a, "live")
    assert entries(a) == [["345", "big"], ["335", "big"], ["big"], ["126"]]
    assert [
        json.loads(path.read_text())["games"]["1"]["entries"] for path in a.folder.glob("replaced/*/games/*")
    ].count(["335", "124"]) == 1
    a("doctor")


@pytest.mark.parametrize("name", ["archive/0000.json", "archive"])
def test_a_part_of_an_old_home_comes_in(a, name):
    assert a(["import", FIXTURES / "format-3" / "home" / name, "--json"]).json["imported"] == 8
