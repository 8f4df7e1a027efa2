"""A finished paper card, typed in down its columns."""

import pytest

from tests.helpers.commands import totals
from tests.helpers.games import played

CARD = "1s=3 2s=6 3s=9 4s=20 5s=15 6s=30 3k=20 4k=0 fh=25 ss=30 ls=40 y=50 c=22"
PLAIN_CARD = "aces 1, twos 2, threes 3, fours 4, fives 5, sixes 6, 3k 9, 4k -, fh -, ss 30, ls -, yahtzee -, chance 9"


@pytest.mark.parametrize(
    "ending", [["y=50 extra=200", "c=22"], ["y=50", "c=22 extra=200"], ["y=50", "c=22", "extra=200"]]
)
def test_the_bonus_figure_may_stand_anywhere_after_the_yahtzee(cli, ending):
    lines = [f"Ada: {score}" for score in (*CARD.split()[:-2], *ending)]
    assert totals(cli("play yahtzee Ada Ben --json", lines).json) == [505, 0]


def test_a_paper_card_is_typed_down_each_column_with_its_one_bonus_figure(cli, new_home):
    game = cli("play yahtzee Ada Ben --json", [f"Ada: {CARD} yahtzee bonus 200", f"Ben: {PLAIN_CARD}"]).json
    assert (game["status"], totals(game), game["players"][0]["extra"]) == ("finished", [505, 69], 200)
    box_by_box = [f"{name}: {score}" for name in ("Ada", "Ben") for score in CARD.split()]
    again = cli("play yahtzee Ada Ben --json", [*box_by_box, "extra 100", "Ada: extra=200"]).json
    assert totals(again) == [505, 405]
    assert totals(cli("fix 2 Ben/extra 0 --json").json) == [505, 305]
    assert [player["total"] for player in cli("review 2 --json").json["players"]] == [505, 305]
    record, history = cli("export").out, cli("history --json").json
    new_home("other")
    cli("import -", record)
    assert cli("history --json").json == history
    cli("check -", f"rules: yahtzee\nplayers: Ada, Ben\nAda: {CARD} extra=200 total 505\nBen: {PLAIN_CARD}")


@pytest.mark.parametrize(
    ("rules", "lines", "message"),
    [
        ("yahtzee", [f"Ada: {CARD} extra=150"], "could have earned an extra of 150"),
        ("yahtzee", [f"Ada: {PLAIN_CARD}", "extra 100"], "could have earned an extra of 100"),
        ("yahtzee", ["44444 y", "fours=20", "extra 100"], "dice were entered, and they settle the extra"),
        ("yacht", ["y 50", "fours=20", "extra 100"], "pay no extra"),
    ],
)
def test_a_bonus_figure_that_the_card_could_not_earn(cli, rules, lines, message):
    assert message in cli(f"play {rules} Ada", lines, code=1).err


def test_a_bonus_figure_before_any_turn_does_not_say_who_starts(cli):
    cli("play yahtzee Ann Ben", ["Ben: extra=0", "c 9"])
    assert "differs" not in cli("import -", cli("export").out).out


@pytest.mark.parametrize(
    ("rules", "line", "message"),
    [
        (
            "yahtzee",
            "Ada: 1s=3 bonus=35",
            "itself, so leave it out. The bonus for a further five alike is typed as extra=",
        ),
        ("yahtzee", "fix Ada/bonus 100", "typed as extra=100"),
        ("yacht", "Ada: upper bonus 35", "The upper bonus is worked out by itself, so leave it out.\n"),
        ("yacht-classic", "bonus=35", "These rules have no upper bonus"),
        ("yacht", "Ada: 1s=3 total=3", "Totals are worked out by themselves"),
        ("yahtzee", "fix Ada/extra lots", "as in fix Ada/extra 100"),
    ],
)
def test_a_row_of_a_paper_card_that_is_no_box_is_explained(cli, rules, line, message):
    assert message in cli(f"play {rules} Ada", [line], code=1).err


@pytest.mark.parametrize(("figure", "extra"), [("100", 100), ("extra=100", 100), ("'extra 100'", 100), ("-", 0)])
def test_the_bonus_figure_is_fixed_as_a_box_is(figure, extra):
    assert played("yahtzee", ["Ada"], f"Ada: {CARD} extra=200", f"fix Ada/extra {figure}").state.cards[0].extra == extra


def test_a_bonus_figure_that_was_retyped_neither_stops_a_fix_nor_is_named_as_dropped(cli):
    for last in ("extra=100", "extra=0"):
        cli("play yahtzee Ada", [f"Ada: {CARD} extra=100", "extra=200", last])
    assert [drop["was"] for drop in cli("fix 1 Ada/y y=0 --force --json").json["dropped"]] == ["Ada: extra=100"]
    assert totals(cli("fix 2 Ada/y y=0 --json").json) == [255]


def test_a_card_is_typed_without_a_word_on_who_has_the_dice(cli):
    out = cli("play yahtzee Ada Ben", [f"Ada: {CARD}", "join Cy", "next Cy"]).out
    assert [line for line in out.splitlines() if "The dice go" in line] == ["The dice go to Cy."]
