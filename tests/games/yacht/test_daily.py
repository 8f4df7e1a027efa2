import re
from collections import Counter
from datetime import date, timedelta

from scorekeeper.core.dice import spell, virtual_dice
from scorekeeper.games.yacht.rules.variants import VARIANTS
from scorekeeper.reports.statistics.streaks import day_streaks
from tests.helpers.commands import totals

WHOLE_GAME = [entry for box in VARIANTS["yacht"].boxes for entry in ("roll", box)]


def test_the_dice_of_a_date_never_change():
    # Worked out apart from the code: printf '2026-03-15/1/1/0' | sha256sum, each byte under 252 modulo 6, plus 1.
    assert spell(virtual_dice("2026-03-15", 1, 1, 5)) == "16214"
    assert spell(virtual_dice("2026-03-15", 13, 3, 5)) == "46532"
    assert spell(virtual_dice("7", 0, 1, 40)) == "6362346552666623636462546124562566461145"


def test_a_whole_game_of_the_day_never_changes(cli):
    assert totals(cli("today Q --date 2026-03-15 --json", WHOLE_GAME).json) == [51]
    assert cli("show 1 --log --json").json["log"][0]["entry"] == "roll=16214"


def test_virtual_faces_come_evenly():
    seen = Counter(face for turn in range(600) for face in virtual_dice("even", turn, 1, 100))
    assert sorted(seen) == [1, 2, 3, 4, 5, 6]
    assert all(9700 < times < 10300 for times in seen.values())


def test_everybody_gets_the_same_dice_and_only_the_first_game_counts(cli):
    first, other, second = (cli(f"today {name} --json", WHOLE_GAME).json for name in ("Q", "Z", "q"))
    assert totals(first) == totals(other) == totals(second)
    assert [game["counts"] for game in (first, other, second)] == [True, True, False]
    cli("delete 1 --yes")
    cli("delete 3 --yes")
    assert cli("today Q --json", ["roll"]).json["counts"] is False
    assert "counts" not in cli("rematch 2 --json", ["roll"]).json


def test_an_unfinished_game_is_resumed_and_has_no_undo(cli):
    cli("today Q", ["roll", "chance"])
    assert "virtual dice" in cli("today q", ["roll", "undo"], code=1).err
    assert [game["id"] for game in cli("history --json").json] == [1]


def test_an_earlier_date_is_practice_and_a_later_one_is_refused(cli):
    assert cli("today Q --date yesterday --json", WHOLE_GAME).json["counts"] is False
    assert "has not come yet" in cli(f"today Q --date {date.today() + timedelta(2)}", code=1).err


def test_a_hint_warns_makes_it_practice_and_uses_up_the_day(cli):
    assert cli("today Q --json", ["hint", "roll"]).json["counts"] is True
    result = cli("today Q --json", ["hint", "abandon"])
    assert result.err.index("uses up the day") < result.err.index("Hint, for the best average")
    assert (result.json["counts"], result.json["hinted"]) == (False, True)
    assert cli("today Q --json", ["roll"]).json["counts"] is False


def test_it_ends_with_a_streak_perfect_play_and_lines_that_spoil_nothing(cli, new_home):
    yesterday = str(date.today() - timedelta(1))
    cli(f"today Q --date {yesterday}", WHOLE_GAME)
    record = cli("export").out.replace("today: practice", "today: counts")
    new_home("second")
    cli("import -", record)
    out = cli("today Q", WHOLE_GAME).out
    assert f"Perfect play makes {cli('review last --json').json['perfect']} with these dice." in out
    assert re.search(rf"\nscorekeeper {date.today()}\n\d+ points, streak 2\n[-+*]{{13}} \(.*\)\n$", out)
    assert cli("stats Q --json").json["today"]["days"] == 2


def test_day_streaks():
    today = date(2026, 3, 15)
    days = [today.toordinal() - ago for ago in (1, 2, 5, 6, 7)]
    assert day_streaks(days, today) == (2, 3)
    assert day_streaks(days, today + timedelta(1)) == (0, 3)
    assert day_streaks([], today) == (0, 0)


def test_the_lines_to_share_can_be_had_again(cli):
    assert "`scorekeeper today` plays one" in cli("share", code=1).err
    ending = cli("today Q", WHOLE_GAME).out.splitlines()[-3:]
    cli("today Q", WHOLE_GAME)
    cli("today Z --date yesterday", WHOLE_GAME)
    cli("play yacht Q", ["final=100"])
    assert cli("share").out.splitlines() == cli("share 1 --json").json["lines"] == ending
    assert cli("share --player z --json").json["id"] == 3
    assert "points, practice" in cli("share 2").out
    assert "not a finished game of the day" in cli("share 4", code=1).err
