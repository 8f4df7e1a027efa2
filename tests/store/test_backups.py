"""Backups, exports, and bringing one home up to date from another."""

import json
import re
import shutil
import zipfile

import pytest

from scorekeeper.core import limits
from tests.helpers.commands import ROOT, data_files
from tests.helpers.games import GOOD_TURNS, WORKED_ROUND, totals_record
from tests.helpers.two_homes import BUCK, copy, entries, file_of, games, records, without_versions

LOOKING_BACK = (
    *("history --limit 0", "history --deleted", "stats", "stats Q", "players", "bests", "show last", "show 3"),
    *("export", "rules ours"),
)


@pytest.fixture
def stocked(a):
    a("house add ours --from yacht --set small-straight=30")
    a("play yacht Q --note 'by the lake' --tag summer", GOOD_TURNS)
    a("play buck Q Z", ["5 3", *WORKED_ROUND, "rematch", "5 3", "big", "rematch", "5 3", "345"])
    a("play ours Mum Zoë", ["final=200", "final=100"])
    a("today Q", [entry for turn in GOOD_TURNS for entry in ("roll", turn.split()[1])])
    a(BUCK, ["124", "abandon"])
    a("delete 7 --yes")
    a("players rename Z Zed")
    a("players merge Mum Q")
    a("fix 2 1 '335 124'")
    return a


@pytest.fixture(params=["backup", "folder", "records"])
def carry(request, tmp_path):
    """Import one home into another, in each of the ways that carry whole games."""

    def carry(source, target, flags=""):
        path = source.folder if request.param == "folder" else tmp_path / "carried"
        if request.param != "folder":
            source(["backup", path] if request.param == "backup" else ["export", "--output", path])
        return target(f"import {path} {flags}")

    return carry


@pytest.mark.some(2)
@pytest.mark.parametrize("way", ["file", "pipe", "folder", "zipped folder"])
def test_a_backup_gives_the_same_answers_in_an_empty_home(stocked, b, tmp_path, way):
    path = tmp_path / "games.zip"
    assert stocked(["backup", path, "--json"]).json["games"] == 7
    assert not [name for name in zipfile.ZipFile(path).namelist() if name.startswith(("cache", "local", "lock"))]
    if way == "zipped folder":
        shutil.make_archive(tmp_path / "games", "zip", tmp_path, "a")
    before = data_files(stocked.folder)
    b(["import", {"pipe": "-", "folder": stocked.folder}.get(way, path)], path.read_bytes())
    assert data_files(stocked.folder) == before
    for command in LOOKING_BACK:
        assert b(f"{command} --json") == stocked(f"{command} --json"), command
    assert b("resume 4", ["big"]).out == stocked("resume 4", ["big"]).out  # with the run's tally
    assert b("today Q --json", ["roll"]).json["kind"] == "practice"
    b("doctor")


def test_a_released_home_comes_in_whole(a):
    release = ROOT / "tests" / "fixtures" / "format-1"
    a(["import", release / "home"])
    assert without_versions(a("export").out) == (release / "export.txt").read_text(encoding="utf-8")


def test_into_a_home_with_games_it_merges_once(stocked, b):
    b("house add ours --from buck")
    b(BUCK, ["335", "big"])
    before = records(b)
    assert "The house rule ours differs" in b(["import", stocked.folder]).out
    assert records(b) == sorted(before + records(stocked))
    again = b(["import", stocked.folder, "--json"]).json
    assert (again["known"], again["imported"], again["different"]) == (7, 0, [])
    assert b("stats Q --json").json != stocked("stats Q --json").json
    assert [player["name"] for player in b("players --json").json["players"]] == ["Q", "Z", "Zed", "Zoë"]


CHANGES = {
    "finished": ("resume 1", WORKED_ROUND[3:]),
    "undone": ("resume 1", ["undo", "undo", "335"]),
    "fixed": ("fix 1 1 '335 124'", ""),
    "joined": ("resume 1", ["124", "join Cy"]),
    "date": ("edit 1 --date 2020-02-02", ""),
    "note": ("edit 1 --note Rain", ""),
    "player": ("edit 1 --player Z Cy", ""),
    "renamed": ("players rename Z Zed", ""),
}


@pytest.mark.some(10)
@pytest.mark.parametrize("change", CHANGES)
def test_update_takes_the_later_version_and_no_other(a, b, carry, change):
    a(BUCK, WORKED_ROUND[:3])
    carry(a, b)
    earlier = records(a)
    a(*CHANGES[change])
    later = records(a)
    assert carry(b, a, "--update --json").json["different"] == [1]
    assert "--update takes it" in carry(a, b).out
    assert carry(a, b, "--update --dry-run --json").json["updated"] == [1]
    assert (records(a), records(b)) == (later, earlier)
    reply = carry(a, b, "--update --json").json
    assert (reply["updated"], reply["different"], reply["imported"], records(b)) == ([1], [], 0, later)
    assert carry(a, b, "--update --json").json["updated"] == []
    b(["import", reply["replaced"], "--replace"])
    assert records(b) == earlier
    b("doctor")


@pytest.mark.parametrize("fix", ["fix Q/6s swap 1s", "fix Q/6s 1s --force"])
def test_update_follows_a_fix_of_several_turns_and_its_undo(a, b, carry, fix):
    a("play yahtzee Q Z", ["11166 6s", "c 9", "66611 1s", "fh=25"])
    carry(a, b)
    for line in (fix, "undo", "redo"):
        a("resume 1", [line])
        assert (carry(a, b, "--update --json").json["updated"], records(b)) == ([1], records(a))


@pytest.mark.some(7)
@pytest.mark.parametrize("change", ["finished", "fixed", "undone"])
@pytest.mark.parametrize("order", [1, -1])
def test_of_play_that_has_diverged_the_same_version_counts_in_both_homes(a, b, carry, change, order):
    a(BUCK, WORKED_ROUND[:3])
    copy(a, b)
    a(*CHANGES[change])
    b("resume 1", ["335"])
    winning, losing = entries(a), entries(b)
    first, second = (a, b)[::order]
    first("edit 1 --tag club")
    assert "--update counts one" in carry(first, second).out
    assert "would count" in carry(first, second, "--update --dry-run").out
    advice = re.search("To take the other instead: scorekeeper (.*)", carry(first, second, "--update").out)[1]
    carry(second, first, "--update")
    assert (entries(a), records(a)) == (winning, records(b))
    second(advice)
    carry(second, first, "--update")
    assert (entries(a), games(a)[0]["tags"], records(a)) == (losing, ["club"], records(b))


@pytest.mark.parametrize("order", [1, -1])
def test_changes_to_different_things_are_all_kept_in_one_game(a, b, carry, order):
    a(f"{BUCK} --tag old --tag both", ["345"])
    copy(a, b)
    a("edit 1 --tag here --untag old --date 2020-02-02")
    b("edit 1 --tag there --note Rain")
    b("resume", ["big"])
    first, second = (a, b)[::order]
    assert "keeps both changes" in carry(first, second).out
    assert carry(first, second, "--update --json").json["diverged"] == []
    carry(second, first, "--update")
    (game,) = games(a)
    assert (game["date"], game["note"], sorted(game["tags"])) == ("2020-02-02", "Rain", ["both", "here", "there"])
    assert (entries(a), len(game["corrections"]), records(a)) == ([["345", "big"]], 4, records(b))


def test_a_tag_from_elsewhere_brings_back_no_deleted_game(a, b, carry):
    a(BUCK, ["345"])
    copy(a, b)
    a("delete 1 --yes")
    b("edit 1 --tag club")
    carry(b, a, "--update")
    b(["import", a.folder, "--update"])
    assert games(a) == games(b) == []
    a("restore 1")
    assert games(a)[0]["tags"] == ["club"]


def test_a_removed_house_rule_stays_removed(a, b):
    a("house add ours --from buck")
    copy(a, b)
    a("house remove ours")
    for flag in ("", "--update"):
        assert "was removed here" in a(f"import {b.folder} {flag}").out
    copy(b, a)
    a("rules ours", code=1)
    a(["backup", backup := a.folder.with_name("games.zip")])
    a(["import", b.folder, "--replace"])
    a("rules ours")
    assert "is removed in the file" in b(["import", backup, "--update"]).out
    b("rules ours", code=1)


def test_an_edited_record_is_later_only_by_having_the_same_entries_and_more(a):
    a(BUCK, ["345"])
    text = a("export").out
    assert "Nothing shows which is the later" in a("import - --update", text.replace("Q: 345", "Q: 335")).out
    assert entries(a) == [["345"]]
    a("import - --update", text + "Q: 124\n")
    assert entries(a) == [["345", "124"]]


def test_an_export_is_not_mistaken_for_a_sheet_with_the_same_totals(a, b):
    sheet = "Date,Ada,Ben\n2026-01-01,231,198\n"
    a("import - --rules yacht", sheet)
    b("import -", a("export").out)
    assert b("import - --rules yacht --json", "Date,Cy,Di\n2026-01-01,198,231\n").json["imported"] == 1
    assert b("import - --rules yacht --json", sheet).json["known"] == 1


def test_replace_takes_the_files_version_for_good(a, b, carry):
    a(BUCK, ["345"])
    copy(a, b)
    b("resume", ["335"])
    stale = (path := file_of(b.folder, 1)).read_bytes()
    a("resume", ["big"])
    reply = carry(a, b, "--replace --json").json
    path.write_bytes(stale)
    assert (reply["updated"], records(b)) == ([1], records(a))
    b(["import", reply["replaced"], "--update"])
    assert entries(b) == [["345", "big"]]
    b(["import", reply["replaced"], "--replace"])
    assert entries(b) == [["345", "335"]]
    b("import - --update --replace", code=2)


def test_deleting_and_restoring_travel_with_update(a, b):
    a(BUCK, ["big"])
    b("import -", a("export").out)
    for command, count in (("delete 1 --yes", 0), ("restore 1", 1)):
        a(command)
        assert b(["import", a.folder, "--json"]).json["different"] == [1]
        b(["import", a.folder, "--update"])
        assert len(games(b)) == count


def test_an_import_says_when_it_deletes_a_game_or_brings_one_back(a, b, carry):
    a(BUCK, ["345"])
    copy(a, b)
    b("delete 1 --yes")
    carry(a, b, "--update")
    assert games(b) == []
    a("resume", ["big"])
    assert "Game 1 was deleted here, and comes back." in carry(a, b, "--update").out
    assert records(b) == records(a)
    a("delete 1 --yes")
    assert "Game 1 is deleted in the file" in b(["import", a.folder, "--update"]).out


@pytest.mark.parametrize(("was", "now"), [("2026-01-01", "2026-01-02"), ("Q", "Cy"), ("rain", "snow")])
def test_a_heading_changed_in_a_file_is_a_difference(a, was, now):
    text = totals_record(("Q", 200), ("Z", 100), date="2026-01-01", heading="id: g1\nnote: rain")
    a("import -", text)
    assert a("import - --json", text.replace(was, now)).json["different"] == [1]
    a("import - --replace", text.replace(was, now))
    assert [now in record for record in records(a)] == [True]


@pytest.mark.parametrize(("was", "now"), [("200", "201"), ("Q", "Cy"), ("01-01", "01-02")])
def test_two_different_games_with_one_id_are_both_kept(a, was, now):
    text = totals_record(("Q", 200), ("Z", 100), date="2026-01-01", heading="id: g1")
    assert "Games 1 and 2 have one id" in a("import -", text + text.replace(was, now)).out
    again = a("import - --update --json", text.replace(was, now) + text).json
    assert (again["known"], again["different"], again["updated"], len(games(a))) == (2, [], [], 2)


def test_of_an_old_and_a_new_export_in_one_file_the_later_counts(a, b):
    a(BUCK, ["345"])
    old = a("export").out
    a("resume", ["big"])
    assert "more than once" in b("import -", old + a("export").out + old).out
    assert records(b) == records(a)


def test_too_many_games_with_one_id_are_refused(a):
    text = "".join(totals_record(("Q", 100 + n), heading="id: g") for n in range(limits.VERSIONS + 1))
    assert "give each its own" in a("import -", text, code=1).err


@pytest.mark.parametrize("form", ["record", "csv", "json"])
def test_whatever_export_writes_import_reads(stocked, b, form, tmp_path):
    empty = b(f"export --format {form}").out
    assert b("import - --json", empty).json["games"] == 0
    b(["export", "--format", form, "--output", path := tmp_path / "out"])
    b(["import", path])
    text = stocked(f"export --format {form}").out
    stocked(["export", "--format", form, "--output", path])
    assert path.read_bytes().decode() == ("\ufeff" + text if form == "csv" else text)
    before = records(stocked)
    for flag in ("", "--update", "--replace"):
        reply = stocked(f"import {path} --json {flag}").json
        assert (reply["known"], reply["different"], reply["updated"], reply["unread"]) == (6, [], [], [])
    assert records(stocked) == before
    b(["import", path])
    assert b(f"export --format {form}").out == text


def test_a_json_export_is_read_however_it_is_laid_out(stocked, b, monkeypatch):
    monkeypatch.setattr("scorekeeper.formats.own_exports._BLOCK", 1000)
    text = json.dumps(games(stocked), indent=2, sort_keys=True, ensure_ascii=False)
    assert "cut short" in b("import -", text[:-100], code=1).err
    assert "more in this file" in b("import -", text + text, code=1).err
    b("import -", text.encode("utf-16"))
    assert records(b) == records(stocked)


def test_a_csv_export_changes_headings_and_keeps_throws(a, b):
    a("play yacht Q --date 2026-01-01", GOOD_TURNS)
    sheet, throws = a("export --format csv").out, entries(a)
    assert a("import - --json", sheet.replace("2026-01-01", "2026-01-02")).json["different"] == [1]
    b("import -", sheet)
    b("import - --update", a("export").out)
    a("import - --replace", sheet.replace("2026-01-01", "2026-01-02"))
    assert (games(a)[0]["date"], entries(a), entries(b)) == ("2026-01-02", throws, throws)


@pytest.mark.parametrize(("cleared", "left"), [("Birthday", (None, ["club"])), ("club", ("Birthday", []))])
def test_a_note_or_tag_cleared_in_a_csv_export_is_a_difference(a, cleared, left):
    a("play yacht Q --note Birthday --tag club", GOOD_TURNS)
    sheet = a("export --format csv").out
    assert a("import - --json", sheet).json["different"] == []
    assert a("import - --json", sheet.replace(cleared, "")).json["different"] == [1]
    a("import - --replace", sheet.replace(cleared, ""))
    assert (games(a)[0]["note"], games(a)[0]["tags"]) == left


def test_a_sheet_with_no_note_says_nothing_against_one_added_here(a):
    sheet = "Date,Q,Z,Notes\n2026-01-01,231,198,\n"
    a("import - --rules yacht", sheet)
    a("edit 1 --note Birthday")
    assert a("import - --rules yacht --replace --json", sheet).json["updated"] == []
    assert games(a)[0]["note"] == "Birthday"


BOXES = [turn.split()[1] for turn in GOOD_TURNS]
NO_DICE = [f"{box}={20 if box == 'c' else 0}" for box in BOXES]
WAYS_TO_PLAY = {
    "with dice": ("play yacht Q", GOOD_TURNS),
    "without dice": ("play yacht Q", NO_DICE[::-1]),
    "second seat first": ("play yacht Q Z --first Z", [turn for turn in NO_DICE for _ in "QZ"]),
    "rematch": ("play yacht Q", ["final=100", "rematch", *NO_DICE]),
}


@pytest.mark.some(12)
@pytest.mark.parametrize("way", WAYS_TO_PLAY)
@pytest.mark.parametrize(
    "changes", [[], ["edit last --date 2020-02-02"], ["fix last Q/1s 11112", "fix last Q/c 12346"]]
)
def test_a_game_that_came_as_csv_is_brought_up_to_date_and_counts_once(a, b, carry, way, changes):
    a(*WAYS_TO_PLAY[way])
    b("import -", a("export --format csv").out)
    for change in changes:
        a(change)
    later = records(a)
    carry(b, a, "--update")
    carry(a, b, "--update")
    assert records(a) == records(b) == later


def test_a_game_finished_without_dice_is_not_the_sheet_of_one_that_ended_otherwise(a, b, carry):
    a("play yacht Q", NO_DICE[:-1])
    copy(a, b)
    a("resume", ["c=20"])
    b("resume", ["c=21"])
    b("fix 1 Q/c 22")
    assert [game["game"] for game in carry(b, a, "--update --json").json["diverged"]] == [1]


@pytest.mark.some(1)
@pytest.mark.parametrize("form", ["record", "csv", "json"])
def test_a_turn_of_3000_entries_comes_back(a, b, form):
    a("import -", "rules: buck\nset: target=5\nplayers: Q, Z\npoint: 3\nQ: 335 335\n" + "Q: little\n" * 3000)
    b("import -", a(f"export --format {form}").out)
    assert [len(game) for game in entries(b)] == [3002]


def test_a_run_whose_rematches_come_first_keeps_its_tally(a, b):
    a("play buck Q Z", ["5 3", "big", "rematch", "5 3", "big", "rematch", "5 3", "345"])
    b("import -", a("export 3 2 1").out)
    assert "After 3 games, Q is tonight's champion" in b("resume", ["big"]).out


def test_export_takes_tags(stocked):
    assert [game["id"] for game in stocked("export --tag Summer --json").json] == [1]


@pytest.mark.parametrize("command", ["backup", "export --output"])
def test_a_file_that_cannot_be_written(a, command, tmp_path):
    a(BUCK, ["big"])
    before = data_files(a.folder)
    assert "No such file" in a(f"{command} {tmp_path}/absent/out", code=3).err
    assert "directory" in a(f"{command} {tmp_path}", code=3).err
    assert "own data" in a(f"{command} {a.folder}/players.json", code=2).err
    assert data_files(a.folder) == before


def test_a_damaged_backup_stores_nothing_unless_bad_games_are_skipped(a, b, tmp_path):
    for _ in range(3):
        a(BUCK, WORKED_ROUND)
    damaged = file_of(a.folder, 3)
    damaged.write_bytes(damaged.read_bytes()[:-200])
    a(["backup", path := tmp_path / "games.zip"], code=3)
    assert damaged.name in b(["import", path], code=1).err
    assert "cut short" in b("import -", path.read_bytes()[:-50], code=1).err
    assert data_files(b.folder) == {}
    assert b(["import", path, "--skip-bad", "--json"]).json["imported"] == 2


def test_one_file_of_a_home(stocked, b):
    b(["import", file_of(stocked.folder, 4)])
    assert [player["name"] for player in b("show 1 --json").json["players"]] == ["Q", "Zed"]
    b(["import", next((stocked.folder / "houses").iterdir())])
    b("rules ours")
    assert "holds no games" in b(["import", stocked.folder / "counter.json"], code=1).err
    b(["import", stocked.folder / "games"])
    assert records(b) == records(stocked)


def test_an_empty_home_has_a_backup_too(a, b, tmp_path):
    a(["backup", tmp_path / "games.zip"])
    assert b(["import", tmp_path / "games.zip", "--json"]).json["games"] == 0
