"""What every game must do, shown on seeded random play."""

import random

import pytest

from scorekeeper.core.errors import InputError
from scorekeeper.formats.record.reader import read_record
from scorekeeper.formats.record.writer import record_of
from scorekeeper.games import rule_sets
from scorekeeper.play import entries
from scorekeeper.play.replay import Replay
from tests.helpers import random_match

RULES = [
    *rule_sets.built_in(),
    "buck target=6 overshoot=allow after-little-buck=pass big-buck=exact",
    "yatzy joker=forced extra-yacht=25 rolls=4 without=ones,chance",
]


@pytest.fixture(params=[(rules, seed) for rules in RULES for seed in range(6)], ids=str)
def match(request):
    rules, seed = request.param
    rng = random.Random(seed)
    return random_match(rules, rng, "QZYX"[: 2 + seed % 3], leaving=0.01 * (seed % 2), virtual=seed >= 4)


def test_it_ends_and_replays_to_the_same_state(match):
    assert match.to_play is None
    assert Replay.of(match.record).steps == match.steps


def test_turns_count_from_one_and_belong_to_one_player(match):
    turns = list(dict.fromkeys((step.before.turn, step.before.seat) for step in match.steps if step.move.in_turn))
    assert [turn for turn, _ in turns] == list(range(1, len(turns) + 1))


def test_every_ruling_cites_a_rule_in_the_book(match):
    for step in match.steps:
        assert match.engine.book.rules[step.ruling.key].text in match.engine.book.cite(step.ruling)
        assert step.ruling.reason.endswith(".")


def test_a_refused_entry_changes_nothing(match):
    for count in range(0, len(match.steps) + 1, 7):
        before = match.until(count)
        for line in ("7", "nonsense", "1234567", "leave Nobody", "redo"):
            with pytest.raises(InputError):
                entries.enter(before.copy(), line)
        assert before.state == Replay.of(before.record).state


def test_its_record_replays_as_the_same_game_from_any_point(match):
    for count in (len(match.steps), *range(0, len(match.steps), 11)):
        part = match.until(count)
        again, problems = read_record(record_of(part))
        assert problems == []
        assert (again.state, again.outcome(), record_of(again)) == (part.state, part.outcome(), record_of(part))
