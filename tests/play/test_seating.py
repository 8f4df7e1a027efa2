"""Late players, turns out of order, other people in a rematch, and the night's tally."""

import random
from contextlib import suppress

import pytest

from scorekeeper import games
from scorekeeper.core.errors import InputError
from scorekeeper.formats.record.reader import read_record
from scorekeeper.formats.record.writer import record_of
from scorekeeper.play import corrections
from scorekeeper.play.record import new_id
from scorekeeper.play.replay import Replay
from scorekeeper.store.cache import Cache
from scorekeeper.store.home import Home
from scorekeeper.store.store import Store
from scorekeeper.ui.screen.boards import board_for
from scorekeeper.ui.screen.boards.board import Extras
from tests.helpers.commands import data_files, places, tally
from tests.helpers.games import after, played, random_line, spelled

SHORT = "without=1s,2s,3s,5s,3k,4k,ss,bs"


def who_played(replay):
    return "".join(step.before.names[step.seat] for step in replay.steps if step.move.in_turn)


def test_a_late_buck_player_takes_the_last_seat_on_0_and_counts(cli):
    game = cli("play buck Q Z --point 3 --json", ["+1", "join Y", "miss", "miss", "big", "big"]).json
    assert ([player["name"] for player in game["players"]], places(game)) == (["Q", "Z", "Y"], [2, 3, 1])
    assert {row["name"]: row["wins"] for row in cli("stats --json").json["players"]} == {"Y": 1, "Q": 0, "Z": 0}
    cli("players rename Y Yves")
    assert "join Yves\n" in cli("export").out


def test_someone_who_comes_before_the_roll_off_is_in_it():
    assert played("buck", "QZ", "join Y", "2 3 6").state.seat == 2
    assert played("buck", "QZ", "6 6", "join Y", "2 3").state.seat == 1


def test_a_late_five_dice_player_catches_up_once_the_turn_under_way_is_over():
    replay = played("yacht", "QZ", "c 9", "c 9", "1s 1", "1s 1", "12345", "join Y", "bs", "c 9", "1s 1", "2s 2", "2s 2")
    assert who_played(replay) == "QZQZQQYYZY"
    assert played("yacht", "QZ", "c 9", "c 9", "join Y").to_play == 2


def test_someone_who_left_comes_back_to_what_they_had():
    buck = played("buck", "QZY", "+2", "leave Q", "miss", "join q", "miss", point=3)
    assert (buck.state.totals, buck.to_play, buck.state.left) == ((2, 0, 0), 0, frozenset())
    yacht = played("yacht", "QZ", "c 9", "leave Q", "c 8", "1s 1", "join Q")
    assert (yacht.state.totals, yacht.to_play) == ((9, 9), 0)


def test_the_dice_can_be_handed_to_anyone_still_playing():
    assert who_played(played("buck", "QZY", "+1", "next Y", "miss", "miss", "Y: +1 miss", "miss", point=3)) == "QYQYYQ"
    replay = played("yacht", "QZY", "Q: c 9", "c 9", "Y: 1s 1", "Y: c 9", "2s 2", "2s 2", "3s 3", first=1)
    assert who_played(replay) == "QZYYZQZ"
    assert spelled(played("yacht", "QZ", "next Q", "Q: c 9")) == ("chance=9",)


@pytest.mark.parametrize(
    "detour", [["next Z", "next Q"], ["next Z", "roll", "c", "next Q"], ["leave Q", "join Q", "next Q"]]
)
def test_virtual_dice_out_of_order_buy_no_new_throw(detour):
    def hand(*lines):
        return played("yacht", "QZ", "roll", *lines, "roll", virtual=True, seed="1").state.hand

    assert hand(*detour) == hand()


def test_virtual_buck_dice_that_come_straight_back_go_on_with_the_turn():
    start = next(
        m for seed in "123456" if (m := played("buck", "QZ", "roll", point=3, virtual=True, seed=seed)).state.throws
    )
    assert after(start, "next Z", "next Q", "roll").steps[-1] == after(start, "roll").steps[-1]


def test_a_turn_that_was_cut_short_keeps_its_dice_and_is_fixed_as_one():
    replay = played("yacht", "QZ", "12335", "keep 33", "Z: c 9", "355 fh")
    assert (replay.state.totals, [step.before.turn for step in replay.steps if step.move.in_turn]) == (
        (25, 9),
        [1, 1, 2, 1],
    )
    assert after(replay, "fix Q/fh fives").state.totals == (10, 9)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("next Ollie", "no player 'Ollie' in this game; name Q, Z, Y or X, or seat them with join"),
        ("Ollie: 345", "no player 'Ollie' in this game"),
        ("join z", "Z is already in this game; type next Z"),
        ("join", "Say who, as in join Ollie"),
        ("next Q", "Q is already out, and keeps that place; Z and Y are still in"),
        ("X: +1", "X has already left; join X brings them back"),
        ("Y: 347", "no 7"),
        ("Y: +1 miss +1", "went on after it had ended"),
    ],
)
def test_a_refusal_says_what_would_work_and_changes_nothing(cli, home, line, message):
    cli("play buck Q Z Y X --point 3", ["big", "leave X"])
    before = data_files(home)
    assert message in cli("resume", [line], code=1).err
    assert data_files(home) == before


def test_todays_game_is_played_alone(cli):
    assert "played alone" in cli("today Q", ["roll", "join Z"], code=1).err


def test_in_a_record_a_name_is_still_a_claim(cli):
    start = "rules: yacht\nplayers: Q, Z\nQ: c 9\n"
    assert "Q played out of turn" in cli("check -", start + "Q: 1s 1", code=1).out
    cli("check -", start + 'next Q\nQ: 1s 1\njoin "Y: 2"\nZ: c 9\n"Y: 2": c 8 total 8\nnote at the lake')


def test_the_tally_carries_on_through_every_change_of_seating(cli):
    cli("play buck Q Z --point 3 --tag club", ["big"])
    out = cli("rematch --add Y --point 3 --first Y", ["big", "miss", "big"]).out
    assert tally(out) == [("Y", 1, 1, 0), ("Q", 2, 1, 1), ("Z", 2, 0, 1)]
    out = cli("rematch --drop Q --point 3", ["big", "rematch --add Q --drop Y --point 2", "miss", "big"]).out
    assert "After 3 games, Q, Z and Y are tonight's champions." in out
    assert "After 4 games, Q is tonight's champion." in out
    assert tally(out) == [("Q", 3, 2, 1), ("Y", 2, 1, 1), ("Z", 4, 1, 2)]
    third = cli("show 3 --json").json
    assert ([player["name"] for player in third["players"]], third["tags"]) == (["Z", "Y"], ["club"])
    for flags, message in (("--add z", "already at the table"), ("--drop Y", "name Z or Q"), ("--drop Z", "2 or more")):
        assert message in cli(f"rematch {flags}", code=1).err


def test_a_run_whose_rematches_were_imported_first_keeps_its_tally(cli, new_home):
    cli("play buck Q Z --point 3", ["big", "rematch", "6 1", "big", "rematch", "1 6", "big"])
    records = [cli(f"export {game}").out for game in (3, 2, 1)]
    new_home("other")
    cli("import -", "".join(records))
    assert tally(cli("rematch 1 --point 3", ["big"]).out)[0] == ("Q", 4, 3, 1)


def test_a_hint_marks_only_the_player_who_asked(cli, new_home):
    lines = ["66554", "hint", "c", "66655 c"]
    out = cli("play yacht Q Z --set without=1s,2s,3s,4s,5s,6s,3k,4k,fh,ss,bs,y", lines).out
    assert "A new best for Z: 28" in out
    record = cli("export").out
    new_home("other")
    cli("import -", record)
    assert [player["hinted"] for player in cli("show 1 --json").json["players"]] == [True, False]
    assert {row["name"]: row["best"] for row in cli("stats --json").json["players"]} == {"Q": None, "Z": 28}


def untidy_line(replay, rng):
    """Anything that a family might type. Much of it is refused."""
    name, roll = rng.choice([*replay.info.players, "Y: 2", "Note", "X"]), rng.random()
    if roll < 0.62 and not replay.over:
        return random_line(replay, rng)
    buck = replay.info.rules.game == "buck"
    turn = rng.choice(
        ["miss", "+1 miss", "big", "+2", "little 124"] if buck else ["c", "fours", "20", "44444", "y 50", "c 9"]
    )
    where = rng.choice([f"{name}/{rng.randint(1, 3)}", f"{name}/c", f"{name}/4s", str(rng.randint(1, 9))])
    return rng.choice(
        [
            *(f"{word} {name}" for word in ("join", "join", "next", "next", "leave")),
            *(f"{name}: {turn}", f"{name}: fours=20 y=50 sixes=30", f"{name}: extra=100", "extra 0"),
            *(f"fix {where} {turn}", f"fix {where} {turn} --force", f"fix {where} {turn} --force"),
            *(f"fix {where} {moving}" for moving in (f"insert {turn}", "remove", f"give {name}", f"swap {name}/1")),
            *(f"fix {where} {moving} --force" for moving in (f"insert {turn}", "remove", f"give {name}")),
            f"set {'target=7' if buck else 'extra-yacht=50'}",
            *("fix roll-off 2 5 --force", "undo", "undo", "undo", "redo", "redo", f"note {name} #{roll:.1f}"),
        ]
    )


@pytest.mark.some(6)
@pytest.mark.parametrize("virtual", [False, True])
@pytest.mark.parametrize(
    "rules", ["buck target=6", "buck target=5 point-from=throw fewer-dice=yes", f"yahtzee {SHORT}"]
)
@pytest.mark.parametrize("seed", range(12))
def test_an_untidy_game_replays_and_survives_the_store_and_a_record(rules, virtual, seed, home, shared_cache):
    rng, replay = random.Random(f"{rules}{seed}"), played(rules, "QZ", virtual=virtual)
    for count in range(150):
        before, line = replay, untidy_line(replay, rng)
        with suppress(InputError):
            replay = after(replay, line)
        if len(replay.fixes) > len(before.fixes) and line != "redo":
            assert after(replay, "undo").steps == before.steps
            assert after(replay, "undo", "redo").steps == replay.steps
        if count % 25 == 24:
            check_survives(replay, Store(Home(home)))
    if replay.status == "finished":
        replay.game.reviewer().review(replay.info.rules, replay.steps, Cache(shared_cache)).blocks()
    if replay.status != "abandoned":
        forecast = games.forecaster(replay.info.rules).forecast(replay.info.rules, replay.state, Cache(shared_cache))
        assert len(forecast.chances) == len(replay.info.players)


def check_survives(replay, store):
    record = replay.record
    assert Replay.of(record).steps == replay.steps
    unique = record._replace(info=record.info._replace(uid=new_id()))
    assert store.get(store.add(unique, replay.outcome()).number).record == unique
    again, problems = read_record(record_of(replay))[:2]
    assert problems == []
    assert (again.state, again.outcome(), record_of(again)) == (replay.state, replay.outcome(), record_of(replay))
    for word, is_possible in (("undo", replay.fixes and corrections.allowed(replay.info)), ("redo", replay.undone)):
        if is_possible:
            assert after(again, word).state.totals == after(replay, word).state.totals
    assert board_for(replay).draw(140, 41, Extras())
