"""A card is possible if some order of play gives it."""

import random
from functools import cache

import pytest

from scorekeeper.games.yacht.rules.possible import is_possible, playable_order
from scorekeeper.games.yacht.rules.scoring import Card, scoring_of, with_box
from tests.helpers.games import rule_set, throw

JOKERS = [
    "yahtzee",
    "yahtzee joker=free",
    "yahtzee joker=none",
    "yahtzee full-house=sum yacht-is-full-house=yes",
    "yatzy joker=forced extra-yacht=50",
    "yatzy joker=free extra-yacht=50",
    "yacht",
]
SMALL_SHEET = "without=3s,4s,5s,4k,bs bonus=0"


def cards_in_play(scoring, rng):
    """The card after each turn of a game in which most throws are five alike."""
    card, share = Card({}), rng.choice([0.5, 0.8, 1])
    while scoring.empty(card):
        dice = throw(rng, 1) * 5 if rng.random() < share else throw(rng, 5)
        offers = {box: pay for box, pay in scoring.offers(dice, card).items() if pay}
        box = "yacht" if "yacht" in offers and rng.random() < 0.5 else rng.choice(list(offers))
        yield (card := with_box(card, box, offers[box]))


@pytest.mark.some(3)
@pytest.mark.parametrize("rules", JOKERS)
def test_every_card_reached_in_play_is_possible(rules):
    scoring, rng = scoring_of(rule_set(rules)), random.Random(rules)
    for _ in range(60):
        for card in cards_in_play(scoring, rng):
            again = Card({})
            for box, pay in playable_order(scoring, card).items():
                assert (pay.points, pay.extra) in scoring.earnable(box, again)
                again = with_box(again, box, pay)
            assert again == card


def extras_in_any_order(scoring, boxes):
    @cache
    def extras(filled):
        found = set() if filled else {0}
        for last in filled:
            before = filled - {last}
            for points, extra in scoring.earnable(last, Card({box: boxes[box] for box in before})):
                if points == boxes[last]:
                    found |= {earlier + extra for earlier in extras(before)}
        return found

    return extras(frozenset(boxes))


@pytest.mark.some(2)
@pytest.mark.parametrize("rules", [*JOKERS[:4], "yahtzee joker=free full-house=sum"])
def test_the_judge_agrees_with_trying_every_order(rules):
    scoring, rng, verdicts = scoring_of(rule_set(f"{rules} {SMALL_SHEET}")), random.Random(rules), []
    for _ in range(25):
        boxes = dict(rng.choice(list(cards_in_play(scoring, rng))[3:]).boxes)
        boxes[rng.choice(list(boxes))] = rng.choice([0, 0, 5, 10, 30])
        reachable = extras_in_any_order(scoring, boxes)
        for extra in range(0, 800, 100):
            verdicts.append(is_possible(scoring, Card(boxes, extra)))
            assert verdicts[-1] == (extra in reachable), (boxes, extra)
    assert 20 < sum(verdicts) < len(verdicts) - 20


@pytest.mark.parametrize("filled", ["yacht=0,3k=30", "yacht=50,chance=5", "yacht=50,ones=0,chance=5,extra=100"])
def test_five_alike_may_come_before_the_yacht_box(cli, filled):
    assert cli(f"judge yahtzee 12345 ss --filled {filled} --json").json["boxes"]["small-straight"]["points"] == 30


@pytest.mark.parametrize(
    ("filled", "message"),
    [
        ("yacht=0,3k=31", "No dice earn 31 in Three of a kind; it takes 0 or 5 to 30."),
        ("yacht=50,chance=5,extra=100", "extra of 100"),
        ("yacht=50,ones=4,extra=100", "extra of 100"),
        ("yacht=50,ones=5,extra=50", "extra of 50"),
    ],
)
def test_a_card_that_no_order_gives(cli, filled, message):
    assert message in cli(f"judge yahtzee 12345 --filled {filled}", code=1).err


def test_a_total_alone_and_a_box_that_the_rules_lack():
    scoring = scoring_of(rule_set("yacht"))
    cards = (Card({}, final=350), Card({}, final=351), Card({"one-pair": 2}))
    assert [is_possible(scoring, card) for card in cards] == [True, False, False]
