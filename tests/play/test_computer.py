"""The computer's seat: its dice, undo, and how its games count."""

import pytest

from scorekeeper.core.contract.computer import Level
from scorekeeper.core.dice import spell, virtual_dice
from scorekeeper.play import computer, entries
from scorekeeper.play.record import GameInfo
from scorekeeper.play.replay import Replay
from scorekeeper.store.cache import Cache
from tests.helpers.commands import totals
from tests.helpers.games import rule_set
from tests.helpers.terminal import DOWN, ENTER, Terminal


def log(game):
    return [(step["player"], step["entry"]) for step in game["log"]]


def shown(cli):
    return cli("show last --log --json").json


@pytest.mark.parametrize("level", ["easy", "medium", "perfect"])
def test_its_dice_come_from_the_seed_whatever_its_level(cli, level):
    game = cli(f"play yacht Ada --computer {level} --seed 7 --json", ["33355 fh"]).json
    assert (game["to_play"], game["kind"]) == ("Ada", "real")
    assert log(shown(cli))[1] == (f"Computer ({level})", f"roll={spell(virtual_dice('7', 2, 1, 5))}")


def test_a_record_with_other_dice_for_it_is_refused(cli):
    cli("play pig Ada --computer easy --seed 7", ["+5"])
    record = cli("export").out
    cli("check -", record)
    assert "seed gives" in cli("check -", record.replace("seed: 7", "seed: 9"), code=1).out


def test_undo_goes_back_to_the_persons_entry_and_it_meets_the_same_dice(cli):
    cli("play farkle Ada --computer medium", ["500"])
    before = log(shown(cli))
    cli("resume", ["undo"])
    assert log(shown(cli)) == []
    assert cli("import - --json", cli("export").out).json["known"] == 1
    cli("resume", ["redo"])
    assert log(shown(cli)) == before
    cli("resume", ["undo", "0"])
    assert log(shown(cli))[1] == before[1]


def test_someone_may_throw_for_it_and_it_says_what_it_keeps(cli):
    out = cli("play farkle Ada --computer easy --throw-for-computer", ["500", "111234", "555", "why"]).out
    assert "Three 1s score 300" in out
    assert "Computer (easy): It banked 800, since" in out
    assert totals(shown(cli)) == [500, 800]


def test_it_throws_its_own_die_in_the_roll_off(cli):
    cli("play buck Ada Ben --computer easy --seed 7", ["6 2"])
    assert log(shown(cli))[0][1] == f"roll-off 6 2 {virtual_dice('7', 0, 1, 3)[2]}"


def test_the_peoples_figures_are_as_if_it_were_not_there(cli):
    cli("play pig Ada Computer --set target=10", ["+10"])
    cli("rematch --computer easy", ["+2", "+40"])
    assert [player["computer"] for player in shown(cli)["players"]] == [None, None, "easy"]
    rows = {
        row["name"]: (row["games"], row["wins"], row["streak"], row["best"])
        for row in cli("stats --json").json["players"]
    }
    assert rows == {"Ada": (2, 1, 1, 10), "Computer": (2, 0, 0, 40)}
    assert "Ada came ahead in 1 and Computer in 0" in cli("stats Ada Computer").out
    assert cli("stats Computer --json").json["players"][0]["computer"] == {"easy": {"won": 1, "tied": 0, "lost": 0}}
    assert {best["what"]: best["value"] for best in cli("bests --json").json["bests"]}["widest"] == 10
    assert "easy" not in cli("players").out


def test_a_backup_brings_it_back_as_the_computer(cli, new_home, tmp_path):
    cli("play pig Ada --computer easy --computer easy", ["+100"])
    cli(["backup", tmp_path / "all.zip"])
    game = shown(cli)
    new_home("other")
    cli(["import", tmp_path / "all.zip"])
    cli("doctor")
    assert (shown(cli), "easy" in cli("players").out) == (game, False)
    assert [player["computer"] for player in cli("rematch --json").json["players"]] == [None, "easy", "easy"]


def test_what_cannot_be_is_a_clear_error(cli):
    assert "easy" in cli("play pig Ada --computer hard", code=2).err
    cli("play pig Ada Ben --throw-for-computer", code=1)
    assert "its own moves" in cli("play pig Ada --computer easy", ["Computer (easy): +50"], code=1).err


ENDLESS = "play zilch --computer easy --computer easy --set minimum=10000 --set three-farkles=10000 --seed 1"


def test_computers_that_would_play_for_ever_stop_before_they_start(cli):
    assert "300 more turns would bring nobody nearer the end" in cli(ENDLESS, code=1).err
    assert cli("show last", code=1)


def test_computers_alone_ask_for_no_entry(cli):
    assert "Type" not in cli("play buck --computer easy --computer easy --seed 1").out


def test_computers_that_seldom_score_play_to_the_end(cli):
    game = cli("play farkle --computer easy --set minimum=2000 --set target=3000 --seed 1 --json").json
    assert totals(game)[0] >= 3000
    assert sum(entry == "bank" for _, entry in log(shown(cli))) <= 2


@pytest.mark.some(1)
@pytest.mark.parametrize("mode", ["", "--plain"])
def test_at_a_terminal_stopped_computers_go_on_under_other_rules(cli, mode):
    with Terminal(f"{ENDLESS} --set target=500 {mode}") as screen:
        assert "is playing." not in screen.see("The computer has stopped")
        screen.press(f"set minimum=0{ENTER}")
        if not mode:
            screen.see("is playing")
            screen.press(" ")
        screen.see("won")


def test_why_does_not_explain_a_choice_that_was_not_made(tmp_path):
    replay = Replay(GameInfo(rule_set("pig target=30"), ("Ada", "C"), "2", computers=((1, Level.PERFECT),)))
    entries.enter(replay, "+29")
    computer.play_on(replay, Cache(tmp_path, can_wait=False))
    assert "has been worked out: bank" in computer.last_choice(replay.record, Cache(tmp_path, can_wait=False))[0]
    assert "would choose otherwise now" in computer.last_choice(replay.record, Cache(tmp_path))[0]


def test_on_the_screen_its_turn_plays_out_and_space_skips_the_wait(cli):
    with Terminal("play yacht Ada --computer medium --seed 7") as screen:
        screen.see("Ada:")
        screen.press(f"33355 fh{ENTER}", "is playing")
        screen.press(" ", "Ada's turn", "Ada:")
        screen.press(f"why{ENTER}", "It chose")
        screen.press(f"12345 bs{ENTER}", "is playing")
        screen.see("Ada's turn", "Ada:")  # with no key at all
    assert sum(box is not None for box in shown(cli)["players"][1]["boxes"].values()) == 2


def test_it_is_seated_from_the_menu_and_from_the_seating(cli):
    with Terminal("play pig") as screen:
        screen.see("1st player")
        screen.press(f"Ada{ENTER}", "+ for the computer")
        screen.press(f"+{ENTER}", "3rd player")
        screen.press(ENTER, "How well")
        screen.press(ENTER, "Which dice?")
        screen.press(ENTER, "Computer (easy)")
        screen.press(f"+100{ENTER}", "Ada won")
        screen.press("+", "[ ] Computer (medium)")
        screen.press(f"{DOWN * 2} {ENTER}+100{ENTER}", "Against the computer, Ada won 2 of 2")
    assert [player["computer"] for player in shown(cli)["players"]] == [None, "easy", "medium"]
