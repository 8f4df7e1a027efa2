import pytest

from tests.helpers.commands import data_files, totals


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("yatch", "did you mean yacht?"),
        ("zzz", "choose from buck, yacht, yahtzee, yatzy, yacht-classic"),
        ("zzz", "and others."),
        ("yacht --set bonsu=3", "did you mean bonus?"),
        ("yacht --set bonus", "OPTION=VALUE"),
        ("yacht --set bonus=1001", "0 to 1000"),
        ("yacht --set bonus-at=0", "1 to 105"),
        ("yacht --set rolls=6", "1 to 5"),
        ("yacht --set full-house=summ", "0 to 1000 or sum, not 'summ'; did you mean sum?"),
        ("yacht --set without=chnace", "did you mean chance?"),
        ("buck --set target=101", "1 to 100"),
        ("buck --set overshoot=no", "again, pass or allow"),
        ("yacht --set bonus=1 --set bonus=2", "both 1 and 2"),
        ("yacht --set joker=free --set without=yacht", "needs the yacht box"),
        ("yahtzee --set joker=forced --set without=y", "needs the yacht box"),
        ("yacht --set extra-yacht=100 --set without=yacht", "needs the yacht box"),
        ("yacht --set extra-yacht=100 --set yacht=0", "only when the yacht box holds points"),
        ("yacht --set bonus-at=76 --set without=sixes", "reach only 75"),
        ("yacht-classic --set without=1s,2s,3s,4s,5s,6s,fh,4k,ss,bs,c,y", "leaves no box"),
    ],
)
def test_bad_rules_are_refused_when_they_are_set(cli, home, arguments, message):
    assert message in cli(f"play {arguments} Q Z", ["roll"], code=1).err
    assert message in cli(f"house add ours --from {arguments}", code=1).err
    assert data_files(home) == {}


@pytest.mark.parametrize(
    "arguments",
    [
        "yahtzee --set without=yacht",
        "yacht --set without=4s,5s,6s",
        "yacht --set bonus-at=75 --set without=sixes",
        "yacht --set bonus=0 --set without=4s,5s,6s",
        "yacht --set joker=none --set extra-yacht=0 --set without=yacht",
        "YACHT --set 'Small_Straight = 30' --set without=none",
    ],
)
def test_an_idle_option_is_no_contradiction(cli, arguments):
    assert cli(f"judge {arguments} 12345 chance --json").json["boxes"]["chance"]["points"] == 15


def test_a_house_rule_works_wherever_a_built_in_one_does(cli):
    cli("house add Ours --from yacht --set small-straight=30")
    verdict = cli("judge ours 12346 ss --json").json["boxes"]["small-straight"]
    assert (verdict["points"], verdict["source"]) == (30, "house")
    assert (
        cli("judge ours 12346 ss --set small-straight=15 --json").json["boxes"]["small-straight"]["source"] == "stated"
    )
    assert "Any four in a row pays 30. [house]" in cli("rules ours").out
    assert "yacht with small-straight=30" in cli("rules").out
    assert "big-straight" in cli("odds ours 23446 --json").json["make"]
    assert "Ours" in cli("judge yacht 12346 --compare --json").json["compare"]
    cli("check -", "rules: ours\nplayers: Q\nQ: 12346 ss total 30")
    cli("house add theirs --from ours --set bonus=1")
    assert cli("rules theirs --json").json["options"]["small-straight"] == 30


def test_changing_or_removing_a_house_rule_leaves_stored_games_alone(cli):
    cli("house add ours --from yacht --set small-straight=30")
    cli("play ours Q", ["12346 ss"])
    assert "Changed OURS" in cli("house add OURS --from yacht --set small-straight=1").out
    cli("house remove ours")
    assert totals(cli("resume --json", ["12345 bs"]).json) == [60]
    assert [game["rules"] for game in cli("history --rules ours --json").json] == ["ours"]
    assert "no rule set" in cli("judge ours 12345", code=1).err


@pytest.mark.parametrize("command", ["add yacht --from buck", "add 'a\tb' --from buck", "remove yacht", "remove ours"])
def test_bad_house_names(cli, home, command):
    assert cli(f"house {command}", code=1).err
    assert data_files(home) == {}
