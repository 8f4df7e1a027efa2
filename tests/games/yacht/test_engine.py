import pytest

from scorekeeper.core.errors import InputError
from scorekeeper.core.rulings import IllegalEntry
from scorekeeper.games.yacht.rules.boxes import ALL, find_box
from tests.helpers.games import GOOD_TOTAL, GOOD_TURNS, after, played, spelled

ONLY_CHANCE = "yacht without=" + ",".join(box for box in ALL if box != "chance")


def yacht(*lines, players="Q", rules="yacht", **fields):
    return played(rules, players, *lines, **fields)


def column(replay, seat=0):
    return {row[0]: row[1 + seat] for row in replay.engine.sheet(replay.state).rows}


def test_a_whole_game_with_the_bonus():
    replay = yacht(*GOOD_TURNS)
    assert (replay.status, replay.state.totals) == ("finished", (GOOD_TOTAL,))
    assert replay.steps[5].ruling.reason.endswith("That earns the bonus of 35. Total 98.")
    assert sum("bonus" in step.ruling.reason for step in replay.steps) == 1
    assert replay.engine.player_json(replay.state, 0)["bonus"] == 35


@pytest.mark.parametrize(
    ("rules", "ones", "total"),
    [
        ("yacht", 2, 62),
        ("yacht", 3, 98),
        ("yatzy", 3, 113),
        ("yacht-classic", 3, 63),
        ("yacht bonus-at=62 bonus=9", 2, 71),
    ],
)
def test_the_bonus_line(rules, ones, total):
    assert yacht(*GOOD_TURNS[1:6], f"ones={ones}", rules=rules).state.totals == (total,)


def test_the_sheet_shows_the_pace_and_tells_an_empty_box_from_a_zero():
    sheet = column(yacht("sixes=24", "twos=0", "fives=10"))
    assert [sheet[label] for label in ("Ones", "Twos", "Upper, of 63", "Bonus: to spare", "Total")] == [
        *(".", "0", "34", "-5", "34")
    ]
    assert column(yacht("sixes=24"))["Bonus: to spare"] == "+6"
    assert column(yacht(*GOOD_TURNS[:6]))["Bonus"] == "35"
    assert column(yacht(*GOOD_TURNS[1:6], "ones=0"))["Bonus"] == "0"
    assert list(column(yacht(rules="yacht-classic")))[5:] == [
        *("Sixes", "Full house", "Four of a kind", "Little straight", "Big straight", "Choice", "Yacht", "Total")
    ]


def test_equal_totals_share_a_place():
    outcome = yacht("c 20", "c 9", "c 20", "c 12", players="QZYX", rules=ONLY_CHANCE).outcome()
    assert (outcome.places, outcome.lost) == ([1, 4, 1, 3], [False, True, False, False])
    level = yacht("c 20", "c 20", players="QZ", rules=ONLY_CHANCE).outcome()
    assert (level.won(0), level.won(1), level.lost) == (True, True, [False, False])
    assert not yacht("c 20", rules=ONLY_CHANCE).outcome().won(0)


def test_play_goes_round_from_the_first_player():
    replay = yacht("c 20", "c 21", players="QZY", first=2)
    assert (replay.state.totals, replay.state.seat, replay.state.turn) == ((21, 0, 20), 1, 3)
    assert replay.outcome().places == [None] * 3
    assert replay.engine.prompt(after(replay, "c 9").state) == "Y to play, round 2 of 13."


def test_the_prompt_previews_every_box_that_may_be_chosen():
    replay = yacht("c 9", "fours=4", "33355")
    assert replay.engine.prompt(replay.state) == (
        "Q has 3 3 3 5 5, with 2 throws left. It would pay: Ones 0, Twos 0, Threes 9, Fives 10, Sixes 0, "
        "Three of a kind 19, Four of a kind 0, Full house 25, Small straight 0, Big straight 0, Yacht 0."
    )
    assert replay.engine.prompt(after(replay, "keep 333").state) == "Q to throw 2 dice."
    joker = yacht("y 50", "22222", rules="yahtzee")
    assert joker.engine.prompt(joker.state).endswith("It would pay: Twos 10+100.")


@pytest.mark.parametrize(
    "lines",
    [
        ["33355 full-house"],
        ["3 3 3 5 5 FH"],
        ["3-3-3-5-5 Full House"],
        ["3,3,3,5,5 ful"],
        ["33355fh"],
        ["full house 33355"],
        ["33355", "fh"],
        ["33355 fh 25"],
        ["33355 stand fh"],
        ["33355", "stand", "53533 fh"],
        ["full-house=25"],
        ["full house = 25"],
        ["fh 25"],
        ["12335", "keep 33", "fh 25"],
        ["33355", "fh 25"],
        ["12335 keep 33 33346 keep 333 33355 full-house"],
        ["12335", "keep 3 3", "346", "hold 333", "55 fh"],
        ["12335", "keep 33", "146", "355", "fh"],
        ["12335", "keep 1", "keep none", "33355", "fh"],
        ["12345", "keep 12", "12666", "33355", "33355 fh"],
        ["33355", "keep 33355", "33355 fh"],
    ],
)
def test_ways_to_write_a_full_house(lines):
    replay = yacht(*lines)
    assert (replay.state.cards[0].boxes, replay.state.turn) == ({"full-house": 25}, 2)


@pytest.mark.parametrize(
    ("names", "box"),
    [
        (["1s", "aces", "Ones"], "ones"),
        (["6s", "si"], "sixes"),
        (["5s", "fi", "five"], "fives"),
        (["1p", "one pair", "1 pair"], "one-pair"),
        (["2p", "2 pairs", "two_pairs"], "two-pairs"),
        (["3k", "3 of a kind", "3-of-a-kind", "three of a kind", "three-o"], "three-of-a-kind"),
        (["4k", "4 of a kind"], "four-of-a-kind"),
        (["ss", "little straight", "sm", "lit"], "small-straight"),
        (["bs", "large straight", "b", "lar"], "big-straight"),
        (["y", "Yahtzee", "yatzy", "ya"], "yacht"),
        (["c", "choice", "ch", "cho"], "chance"),
    ],
)
def test_names_of_boxes(names, box):
    for name in names:
        assert find_box(name, dict(zip(ALL, ALL, strict=True))) == box
        for dice in ("66655 ", "6 6 6 5 5 ", "66655"):
            if dice.endswith(" ") or name.isalnum():
                assert list(yacht(dice + name, rules="yatzy").state.cards[0].boxes) == [box]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["33357 fh"], "no 7"),
        (["66612 6"], "Say which box the 6 goes in"),
        (["final"], "final takes a whole number"),
        (["fh 25 extra x"], "extra takes a whole number"),
        (["11111", "keep 1111", "12"], "the 1 new die, not 2"),
        (["12345 keep 12 12666", "33355", "44444"], "the last throw"),
        (["12335", "stand", "chance=20"], "not what Chance pays"),
        (["3335 fh"], "5 dice, not 4"),
        (["33355 fh", "22233 fh"], "Full house already holds 25; choose from Ones, Twos"),
        (["fh=25", "fh=25"], "already holds 25"),
        (["fives=12"], "No dice earn 12 in Fives; it takes 0, 5, 10, 15, 20 or 25"),
        (["fh=-1"], "fh takes a whole number"),
        (["33355", "chance=9"], "not what Chance pays"),
        (["3k=4"], "it takes 0 or 5 to 30"),
        (["chance=0"], "it takes 5 to 30"),
        (["chance=-5"], "whole number"),
        (["66645", "keep 666", "18 sixes"], "Type a score as in sixes=18"),
        (["33355 ful hose"], "did you mean Full house"),
        (["33355 qqq"], "no box 'qqq'; choose from Ones"),
        (["33355 four"], "could be Fours or Four of a kind"),
        (["33355 2p"], "have no two-pairs box"),
        (["c"], "Say how many points go in Chance"),
        (["keep 33"], "No dice are on the table"),
        (["stand"], "No dice are on the table"),
        (["12335", "keep"], "Say which dice"),
        (["12335", "keep 333"], "3 3 3 is not among 1 2 3 3 5"),
        (["12335", "keep 33", "12345"], "3 3 was held, and 1 2 3 4 5 does not include it"),
        (["12335", "keep 33", "12345 bs"], "3 3 was held"),
        (["12335", "keep 33", "12"], "all five dice or the 3 new dice, not 2"),
        (["12335", "keep 12335", "roll"], "All five dice are held"),
        (["11111", "11111", "11111", "11111"], "the last throw"),
        (["11111", "22222", "33333", "44444 y"], "the last throw"),
        (["11111", "22222", "33333", "keep 3"], "the last throw"),
        (["11111 keep 1 11112 keep 1 11113", "ones=5"], "not what Ones pays here"),
        (["12335", "stand", "33355"], "stood on 1 2 3 3 5"),
        (["33355 fh 20"], "not what Full house pays here. 3 3 3 5 5 is three 3s"),
        (["33355 fh 12345"], "not what Full house pays"),
        (["33355 fh extra=100"], "not what Full house pays"),
        (["33355 fh keep 3"], "went on after"),
        (["y 50", "fours=20 extra=100"], "the extra would be 0"),
        (["extra=100"], "extra follows its score"),
        (["final=351"], "from 5 to 350"),
        (["c 9", "final=200"], "already played"),
        (["12345", "final=200"], "already played"),
    ],
)
def test_refusals(lines, message):
    with pytest.raises(InputError, match=message):
        yacht(*lines)


def test_the_number_of_throws_is_an_option():
    assert yacht(*["11111"] * 5, rules="yacht rolls=5").state.hand.throws == 5
    with pytest.raises(InputError, match="the last throw"):
        yacht("11111", "22222", rules="yacht rolls=1")


def test_a_further_five_alike_under_yahtzee():
    assert yacht("y 50", "44444 fours", "44444 bs", rules="yahtzee").state.totals == (310,)
    assert yacht("y 50", "fours=20", rules="yahtzee").state.totals == (70,)
    with_extra = yacht("y 50", "fours=20 extra=100", rules="yahtzee")
    assert (column(with_extra)["Extra"], with_extra.engine.player_json(with_extra.state, 0)["extra"]) == ("100", 100)
    for lines in (["y 50", "44444 bs"], ["y 0", "fours=20 extra=100"], ["y 50", "fours=16 extra=100"]):
        with pytest.raises(InputError, match=r"must go in Fours|the extra would be 0"):
            yacht(*lines, rules="yahtzee")


def test_a_virtual_hold_lasts_and_takes_the_throws_first_values():
    first = yacht("roll", virtual=True, seed="1")
    held = first.state.hand.dice[:2]
    replay = after(after(after(first, f"keep {held[0]}{held[1]}"), "roll"), "roll")
    assert replay.state.hand.dice == (*sorted(held), *replay.draw(1, 3, 5)[:3])
    assert after(after(replay, "chance"), "roll").state.hand.dice == replay.draw(2, 1, 5)


@pytest.mark.parametrize("line", ["33355", "33355 fh", "fh=25", "final=200"])
def test_a_virtual_game_takes_no_typed_dice(line):
    with pytest.raises(InputError, match="takes no typed"):
        yacht(line, virtual=True)


def test_a_leaver_has_no_place_and_the_rest_play_on():
    replay = yacht("12345", "leave Q", "c 9", "c 20", players="QZY", rules=ONLY_CHANCE)
    assert [step.before.turn for step in replay.steps] == [1, 1, 2, 3]
    assert (replay.outcome().places, replay.outcome().lost) == ([None, 2, 1], [False, True, False])
    assert replay.engine.sheet(replay.state).header == ("", "Q (left)", "Z", "Y")
    assert yacht("leave Q", players="QZ").state.turn == 1
    assert yacht("12345", "leave Z", players="QZ").state.hand.dice == (1, 2, 3, 4, 5)
    assert yacht("leave Q").status == "abandoned"
    with pytest.raises(InputError, match="already finished"):
        yacht("final=200", "leave Q", players="QZ")


def test_facts_count_only_dice_that_no_choice_has_filtered():
    def faces(*lines):
        facts = yacht(*lines, rules=ONLY_CHANCE).outcome().facts[0]
        return "".join(str(face) * facts.get(f"face {face}", 0) for face in range(1, 7))

    assert faces("66666 c") == faces("12345", "66666", "c") == faces("roll", "c") == ""
    assert faces("12345 stand c") == faces("12345 keep 12 keep 1 c") == "12345"
    assert faces("12366 keep 66 66611 keep 666 66644 c") == "1112344666"
    assert faces("12366 keep 66 66611 66644 c") == "11123666"


def test_facts_hold_the_boxes_zeros_and_bonus():
    facts = yacht(*GOOD_TURNS[:-2], "y 0", "c 9").outcome().facts[0]
    assert {key: facts.get(key) for key in ("sheets", "bonus", "sixes", "yacht", "zero yacht", "zero sixes")} == {
        "sheets": 1,
        "bonus": 1,
        "sixes": 18,
        "yacht": None,
        "zero yacht": 1,
        "zero sixes": None,
    }
    assert yacht("final=200").outcome().facts == [{}]


def test_a_dash_crosses_a_box_out():
    assert yacht("ones -").state.cards[0].boxes == {"ones": 0}


def test_a_short_throw_records_the_hold_that_it_relies_on():
    assert spelled(yacht("12335 keep 33 146 355")) == ("12335", "keep 33", "33146", "keep 33", "33355")
    assert spelled(yacht("12335", "keep 33", "146")) == ("12335", "keep 33", "33146")


def test_each_entry_is_answered_in_the_players_name():
    lines = ("final=200", "12335 keep none 12336 keep 63", "stand", "c", "y 50", "fours=20 extra=100", "ones=1")
    replay = yacht(*lines, players="QZ", rules="yahtzee")
    assert [step.ruling.reason for step in replay.steps] == [
        "Q made 200 in all.",
        "Z throws 1 2 3 3 5, throw 1 of 3.",
        "Z keeps none.",
        "Z throws 1 2 3 3 6, throw 2 of 3.",
        "Z keeps 3 6.",
        "Z stands on 1 2 3 3 6.",
        "Z, Chance: Chance adds up all of 1 2 3 3 6: 15 points. Total 15.",
        "Z, Yahtzee: 50 points. Total 65.",
        "Z, Fours: 20 points, and 100 extra for a further five alike. Total 185.",
        "Z, Aces: 1 point. Total 186.",
    ]
    assert replay.steps[5].after.hand == ((1, 2, 3, 3, 6), 2, (), False, True, 2)
    assert yacht("c 9", "final=99", players="QZ").steps[1].ruling.reason == "Z made 99 in all."
    assert yacht(*GOOD_TURNS[:6]).steps[5].ruling.reason.startswith("Q, Sixes: 6 6 6 1 2")


@pytest.mark.parametrize(
    ("lines", "prompt"),
    [
        (["11112 keep 1111"], "Q to throw 1 die."),
        (["11112 keep 11112"], "2 throws left"),
        (["11112 stand"], "0 throws left"),
    ],
)
def test_the_prompt_within_a_turn(lines, prompt):
    replay = yacht(*lines)
    assert prompt in replay.engine.prompt(replay.state)


@pytest.mark.parametrize(("rules", "rule"), [("yacht", "yacht.further-yacht"), ("yacht without=yacht", "yacht.fours")])
def test_an_unearned_extra_cites_a_rule_that_the_sheet_has(rules, rule):
    with pytest.raises(IllegalEntry) as refusal:
        yacht("fours=20 extra=100", rules=rules)
    assert refusal.value.ruling.rule == rule


def test_a_leavers_dice_go_with_them_and_facts_go_to_their_own_seat():
    assert yacht("12345", "leave Q", players="QZ").state.hand.dice == ()
    facts = yacht("c 9", "11111 stand c", players="QZ", rules=ONLY_CHANCE).outcome().facts
    assert [own.get("face 1") for own in facts] == [None, 5]
    assert yacht(*GOOD_TURNS, rules="yacht bonus=1").outcome().facts[0]["bonus"] == 1


def test_json_has_every_box_and_the_game_has_no_point():
    replay = yacht("c 9", rules="yacht-classic")
    boxes = replay.engine.sheet_json(replay.state, 0)["boxes"]
    assert (len(boxes), boxes["chance"], boxes["ones"]) == (12, 9, None)
    with pytest.raises(InputError, match="yacht has no point"):
        yacht(point=3)


def test_options_that_the_sheet_makes_idle_leave_no_trace():
    no_upper = yacht("c 9", rules=ONLY_CHANCE)
    assert column(no_upper) == {"Chance": "9", "Total": "9"}
    scoring = yacht(rules="yahtzee without=yacht").engine.scoring
    assert (scoring.extra, scoring.joker) == (0, "none")


def test_a_yacht_box_worth_one_point_still_earns_the_extra():
    assert yacht("y 1", "22222 twos", rules="yahtzee yacht=1").state.totals == (111,)


def test_a_total_alone_leaves_no_box_to_play():
    replay = yacht("final=200")
    assert replay.engine.scoring.empty(replay.state.cards[0]) == []
