import json

import pytest

from scorekeeper.core.errors import InputError
from tests.helpers.commands import CASES
from tests.helpers.sheet_files import read

FIRST, SECOND = "2025-03-14 yahtzee Ada 303, Ben 140 (At the lake)", "2025-03-15 yahtzee Ada 177, Ben 260"


@pytest.fixture
def backup():
    return json.loads((CASES / "bgstats.json").read_text())


def read_back(backup, **options):
    return read(json.dumps(backup, **options))


def test_a_backup_on_one_long_line_or_many(backup):
    backup["plays"] += [backup["plays"][1]] * 200
    for content in (json.dumps(backup), json.dumps(backup, indent=2), json.dumps(backup).encode("utf-16")):
        got = read(content)
        assert (got.games, "Passed over 201 plays" in got.reply) == ([FIRST, SECOND], True)


def test_a_play_is_known_by_its_uuid_and_keeps_its_boxes(cli, backup):
    cli(["import", CASES / "bgstats.json"])
    assert cli("show 1 --json").json["players"][0]["boxes"]["fives"] == 20
    backup["plays"] = backup["plays"][2:]
    backup["plays"][0]["playDate"] = "2025-03-16 10:00:00"
    assert cli("import - --json", json.dumps(backup)).json["known"] == 1


def test_the_game_is_known_by_its_name_or_its_number(backup):
    backup["games"][0] = {"id": 1, "name": "Generala", "bggId": 2243}
    backup["games"][1] = {"id": 2, "name": "Yatzy"}
    assert read_back(backup).games == [FIRST, "2025-03-14 yatzy Ada 71, Ben 88", SECOND]


def test_only_other_games(backup):
    backup["games"][0] = {"id": 1, "name": "1830"}
    backup["plays"][0]["bggId"] = 2243
    with pytest.raises(InputError, match="Passed over 3 plays of other games: '1830"):
        read_back(backup)


def test_further_five_alike_show_only_in_the_total(backup):
    ada, ben = backup["plays"][0]["playerScores"]
    ada["score"] = "303 + 100"
    got = read_back(backup)
    assert (got.games[0], "100 over the boxes" in got.reply) == (FIRST.replace("303", "403"), True)
    ben["score"] = "240"
    assert read_back(backup).problems == "play 1 (2025-03-14 20:00): Ben's boxes make 140, not 240."


@pytest.mark.parametrize("total", ["403", None])
def test_further_five_alike_added_into_their_box(backup, total):
    play = backup["plays"][0]
    play["scoresheet"] = play["scoresheet"].replace('"50"', '"50+100"')
    play["playerScores"][0]["score"] = total
    got = read_back(backup)
    assert got.games == [FIRST.replace("303", "403"), SECOND]
    assert "Ada's 150 was read as 50 and an extra of 100." in got.reply


def test_seats(backup):
    backup["players"][1] = {"id": 2, "name": "Anonymous player", "isAnonymous": True}
    scores = [(2, "99", 3), (1, 177, 1), (2, "100-2", 2)]
    backup["plays"][2]["playerScores"] = [{"playerRefId": n, "score": s, "seatOrder": at} for n, s, at in scores]
    assert read_back(backup).games[1] == "2025-03-15 yahtzee Ada 177, Anonymous player 98, Anonymous player 2 99"


def test_missing_scores(backup):
    for play in backup["plays"]:
        play["playerScores"][0]["score"] = None
    got = read_back(backup)
    assert (got.games, got.problems) == ([FIRST, "2025-03-15 yahtzee Ben 260"], "")
    assert "play 3 (2025-03-15 19:00): 'Ada' has no score, and was left out of the game." in got.reply
    backup["plays"][2]["playerScores"][1]["score"] = ""
    got = read_back(backup)
    assert (got.problems, "Left out 1 play with no scores." in got.reply) == ("", True)


def test_an_ignored_play_is_left_out_and_named(backup):
    backup["plays"][0]["ignored"] = True
    got = read_back(backup)
    assert (got.games, "Left out 1 play that BG Stats ignores" in got.reply) == ([SECOND], True)


@pytest.mark.parametrize(
    "sheet", ['{"rounds": [{"scores": {"a": "5"}}]}', '{"groups": 7}', "{", '{"groups": [{"rows": []}]}']
)
def test_a_sheet_that_is_no_card_leaves_the_totals(backup, sheet):
    backup["plays"][0]["scoresheet"] = sheet
    got = read_back(backup)
    assert (got.games, got.unread) == ([FIRST, SECOND], ["scoresheet"])


def test_any_key_may_be_missing_or_of_another_type(backup):
    def paths(value, path=()):
        for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
            yield value, key
            yield from paths(value[key])

    outcomes = set()
    for holder, key in list(paths(backup)):
        kept = holder[key]
        for holder[key] in (None, [], {"a": 1}, 1.5):
            try:
                outcomes.add(len(read_back(backup).games))
            except InputError:
                outcomes.add("refused")
        holder[key] = kept
    assert outcomes >= {1, 2, "refused"}


@pytest.mark.parametrize(
    ("content", "message"),
    [('{"plays": [{"uuid": "1', "cut short"), ('{"id": 1}', "no list of plays"), ('{"a":' * 100_000, "damaged")],
    ids=range(3),
)
def test_other_json(content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_a_score_of_0_was_never_entered(backup):
    ada, ben = backup["plays"][2]["playerScores"]
    ada["score"], ben["score"] = "0", "160 + 2*50"
    assert read_back(backup).games == [FIRST, "2025-03-15 yahtzee Ben 260"]
    ben["score"] = "0"
    assert read_back(backup).games == [FIRST]


def test_further_five_alike_added_to_the_bonus(backup):
    play = backup["plays"][0]
    play["scoresheet"] = play["scoresheet"].replace('"35"', '"35+100"')
    play["playerScores"][0]["score"] = "403"
    assert read_back(backup).games == [FIRST.replace("303", "403"), SECOND]
