"""Entries as people say them: who and how many, in every game, at the table and in a fix."""

import pytest

from scorekeeper.core.errors import InputError
from scorekeeper.formats.record.reader import read_record
from scorekeeper.formats.record.writer import record_of
from scorekeeper.play.stored_moves import parse_moves
from tests.helpers.commands import totals
from tests.helpers.games import after, played, spelled

FAMILY = ("Ava", "Leo", "Grandma Jo", "Cy")


def family(rules, *lines, **fields):
    return played(rules, FAMILY, *lines, point=3 if rules.startswith("buck") else None, **fields)


@pytest.mark.parametrize(
    ("rules", "line", "stored", "total"),
    [
        ("buck", "1", ["+1"], 1),
        ("buck", "2 miss", ["+2", "miss"], 2),
        ("buck", "5", ["little"], 5),
        ("buck little-buck=10", "10", ["little"], 10),
        ("buck fewer-dice=yes target=2", "1", ["+1"], 1),
        ("buck fewer-dice=yes target=3", "2; 3", ["+2", "3"], 3),
        ("buck fewer-dice=yes target=3", "2; 1", ["+2", "1"], 2),  # the face of the one die
        ("yacht", "full house", ["full-house=25"], 25),
        ("yahtzee", "Large Straight", ["big-straight=40"], 40),
        ("yacht", "18 sixes", ["sixes=18"], 18),
        ("yacht", "20 3 of a kind", ["three-of-a-kind=20"], 20),
        ("yacht", "scratch yacht", ["yacht=0"], 0),
        ("yacht", "12345 full house", ["12345 full-house"], 0),
        ("farkle", "550", ["550"], 550),
        ("farkle", "1,050", ["1050"], 1050),
        ("farkle", "keep 555 keep 1 bank", ["keep 555", "keep 1", "bank"], 600),
        ("farkle", "115234 600", ["115234", "600"], 600),
        ("farkle", "115234 bank 600", ["115234", "600"], 600),
        ("pig", "16", ["+16"], 16),
        ("pig", "7", ["+7"], 7),
        ("pig", "6 bank", ["6", "bank"], 6),
        ("pad", "14*2", ["28"], 28),
        ("pad", "14 x 2", ["28"], 28),
        ("pad", "3*5+2-1x4", ["13"], 13),
        ("pad", "1,250", ["1250"], 1250),
    ],
)
def test_it_works_alone_after_a_name_and_in_a_fix_and_is_stored_in_one_spelling(rules, line, stored, total):
    alone = family(rules, line)
    assert (list(spelled(alone)), alone.state.totals) == (stored, (total, 0, 0, 0))
    for name, seat in (("leo", 1), ("LE", 1), ("Leo:", 1), ("grandma jo", 2), ("gran", 2), ("le:", 1)):
        named = family(rules, f"{name} {line}")
        assert (list(spelled(named))[1:], named.state.totals[seat]) == (stored, total)
    assert read_record(record_of(named)).replay.steps == named.steps
    assert parse_moves(named.info, spelled(named)) == named.record.moves
    slip = family(rules, "sixes=6" if alone.game.name == "yacht" else "0")
    assert after(slip, f"fix av/1 {line}").state.totals == (total, 0, 0, 0)
    assert after(slip, f"fix 1 leo {line}").state.totals == (0, total, 0, 0)


@pytest.mark.parametrize(
    ("rules", "lines", "message"),
    [
        ("buck", ["leo 3"], "One throw scores 1, 2 or 5"),
        ("buck little-buck=10", ["5"], "One throw scores 1, 2 or 10"),
        ("buck", ["leo"], "Say what Leo scored, as in leo 2"),
        ("buck", ["point 4"], "fix point 4 changes it"),
        ("yacht", ["leo 18"], "Say which box the 18 goes in"),
        ("yacht", ["sixes"], "Say how many points go in Sixes"),
        ("yatzy", ["full house"], "Say how many points"),
        ("yacht", ["33355", "scratch full house"], "not what Full house pays"),
        ("yacht", ["c 9", "Ava: c 33355"], "already holds 9"),
        ("farkle", ["keep 555 keep 1111"], "has 3 dice, so 4 cannot"),
        ("farkle", ["keep 523"], "not score"),
        ("pad", ["lea 12"], "not a player or a score"),
    ],
)
def test_a_refusal_says_what_to_type(rules, lines, message):
    with pytest.raises(InputError, match=message):
        family(rules, *lines)


def test_the_start_of_a_name_has_to_fit_one_player_and_the_games_own_entries_come_first():
    with pytest.raises(InputError, match="'a' could be Ava or Ada"):
        played("pig", ("Ava", "Ada"), "a 16")
    assert played("pig", ("Alice", "Al"), "al 16").state.totals == (0, 16)
    assert family("yacht", "c 9").state.totals == (9, 0, 0, 0)
    assert family("yacht", "c 18 sixes").state.totals == (0, 0, 0, 18)
    assert played("buck", ("Ava", "Little Joe"), "little miss", point=3).state.totals == (5, 0)
    with pytest.raises(InputError, match="already holds 9"):
        family("yacht", "c 9", "next ava", "c 33355")
    assert family("pig", "join Le").info.players[-1] == "Le"


@pytest.mark.parametrize("line", ["keep 111111 bank", "600"])
def test_dice_that_were_never_thrown_cannot_be_kept_where_the_program_throws(line):
    with pytest.raises(InputError, match="virtual dice"):
        family("farkle", line, virtual=True)
    record = f"rules: farkle\nplayers: A, B\ncomputer-seats: 1=easy\nseed: 1\nA: {line}\n"
    assert "throws its own dice" in read_record(record).problems[0].message


def test_a_turn_without_all_its_throws_is_not_reviewed(cli):
    cli("play farkle Q --set target=1500", ["keep 555 keep 1 bank", "115234 600", "111234 keep 111 keep 5 bank"])
    assert cli("show 1 --json").json["status"] == "finished"
    assert cli("stats Q --json").json["players"][0]["lost"] == []
    assert cli("review 1 --json").json["players"][0]["total"] == 1550


@pytest.mark.parametrize(("line", "starter"), [("point 3", 0), ("point 3 Leo", 1), ("Point 3, grandma", 2)])
def test_the_point_and_the_starter_stand_for_the_roll_off(line, starter):
    game = played("buck", FAMILY, line, "335")
    assert (game.state.point, game.state.totals[starter]) == (3, 2)
    assert read_record(record_of(game)).replay.steps == game.steps
    assert after(game, "undo", "undo").state.rolling_off
    assert after(game, "fix point 5").state.totals[starter] == 1
    assert after(game, "fix roll-off 3 6 4 4 --force").state.totals[starter] == 2


@pytest.mark.parametrize("name", ["No: 2", "Who?", 'The "Boss"', "a, b"])
def test_any_name_can_start_or_win_in_a_record(name):
    for game in (played("buck", ("Q", name), f"point 3 {name}"), played("pad", ("Q", name), f"winner {name}")):
        assert read_record(record_of(game)).replay.steps == game.steps


def test_a_number_with_a_comma_is_taken_for_an_option(cli):
    game = cli("play farkle Q --set target=5,000 --json", ["set opening=1,000 minimum=300", "1,050"]).json
    assert (game["options"]["target"], game["options"]["opening"], totals(game)) == (5000, 1000, [1050])


def test_a_question_changes_nothing_and_from_a_pipe_a_sentence_is_still_wrong(cli):
    asked = ["115234", "ask can I add a 2 to three 2s", "are three ones worth 1000?", "?", "join in late?"]
    asked += ["rules say three ones are 1000?"]
    reply = cli("play farkle Q Z", [*asked, "note who won?", "600"])
    assert all(words in reply.out for words in ("earlier throw", "help all"))
    assert reply.out.count("type: set three-ones=1000") == 2
    game = cli("show 1 --json").json
    assert (totals(game), game["note"]) == ([600, 0], "who won?")
    cli("resume", ["are three ones worth 1000"], code=1)
