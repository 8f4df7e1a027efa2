"""Any input gives a result or one of our own errors. SOAK=1 makes it long."""

import io
import random
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from scorekeeper.core.errors import InputError
from scorekeeper.core.names import checked_names
from scorekeeper.formats.input_file import InputFile
from scorekeeper.formats.reading import games_in
from scorekeeper.formats.reading_options import ReadingOptions
from scorekeeper.formats.record.reader import read_record
from scorekeeper.formats.record.writer import record_of
from scorekeeper.formats.understanding import Understanding
from scorekeeper.play.replay import Replay
from scorekeeper.store.cache import Cache
from tests.formats.spreadsheet.test_import import as_xlsx, rows_of, text_of
from tests.formats.test_records import SUNDAY
from tests.helpers.commands import SOAK
from tests.helpers.games import after, played, rule_set

fuzz = settings(
    max_examples=6000 if SOAK else 25,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
WORDS = [
    *("345", "124", "333", "6", "2", "0", "7", "+1", "miss", "little", "big", "roll", "roll=345", "roll=12345"),
    *("roll-off", "33355", "55555", "12335", "33", "keep", "none", "stand", "fh", "y", "5s", "c", "chance=9"),
    *("yacht=50", "extra=100", "final=200", "total", "undo", "redo", "fix", "1", "leave", "Q", "Z", "abandon"),
    *("350", "115234", "bank", "farkle", "+23", "12+7", "end", "winner", "round", "insert", "remove", "give", "swap"),
    *("=", "-", ",", ";", ":", "#", '"', "²", "٣", "99999999999", "3333", "555555"),
]
LINES = st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=4).map(" ".join)
HEADINGS = st.sampled_from(
    [
        "rules: yahtzee",
        "players: Q",
        "dice: virtual",
        "seed: 1",
        "undone: leave 1",
        "undone: y",
        "undone: ",
        "first: Z",
        "house: x",
    ]
)
PIECES = (
    LINES
    | HEADINGS.map("\n{}\n".format)
    | st.sampled_from(["\n", ",", "\t", "\r", "\nQ: ", "Total", "Date", "record", "\0"])
)


@st.composite
def mutated(draw, original, pieces):
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(original)))
        original = original[:at] + draw(pieces) + original[at + draw(st.sampled_from([0, 0, 1, 3, 20])) :]
    return original


def assert_survives_a_record(replay):
    again, problems = read_record(record_of(replay))[:2]
    assert problems == []
    assert (again.state, again.info.players, record_of(again)) == (replay.state, replay.info.players, record_of(replay))


def read_file(content, rules=None):
    with suppress(InputError):
        for replay, problems, *_ in games_in(
            InputFile(io.BytesIO(content)), ReadingOptions({}, rules), Understanding()
        ):
            assert bool(replay) != bool(problems)
            if replay:
                assert Replay.of(replay.record).outcome() == replay.outcome()


@pytest.mark.parametrize(
    ("rules", "point"), [("buck", 3), *((rules, None) for rules in ("buck", "yahtzee", "zilch", "pig", "pad"))]
)
@fuzz
@given(lines=st.lists(LINES | st.sampled_from(WORDS), max_size=25))
def test_entries(rules, point, lines):
    replay = played(rules, "QZY", point=point)
    for line in lines:
        with suppress(InputError):
            replay = after(replay, line)
    assert Replay.of(replay.record).state == replay.state
    assert_survives_a_record(replay)


# Mostly legal, so that whole games are reached with every kind of entry in every order.
LIKELY = {
    "buck target=3": ("6 6 1", "2 5", "4 4", "345", "124", "333", "+2", "little", "0", "fix 1 +1 0", "fix 2 big"),
    "yahtzee without=1s,2s,4s,6s,3k,4k,ss,bs bonus-at=20": (
        *("33355", "33333", "33355 fh", "33333 y", "33333 3s", "55", "keep 333", "keep none", "keep 33355", "stand"),
        *("c", "fh", "5s", "c 19", "y 50", "3s 15 extra 100", "5s -", "final 99", "fix 1 33333 c", "fix 2 roll 5s"),
    ),
    "farkle target=1000 opening=0 last-round=no": (
        *("350", "0", "115234", "111555", "234", "15", "1", "5", "keep 1", "keep 11", "bank", "Z: 50", "next Q"),
        *("fix 1 500", "fix 2 insert 0", "fix 1 remove", "fix 2 give Q", "set minimum=100"),
    ),
    "pig target=20": ("4", "6", "1", "0", "+7", "bank", "Z: 3 hold", "fix 1 +2", "fix 2 remove", "fix Q/1 swap Z/1"),
    "pad target=40": (
        *("12", "-5", "0", "3 4 5", "Z: 7", "join X", "X: round 1 = 2", "set wins=lowest"),
        *("fix 1 9", "fix 2 insert 1", "fix 1 remove", "fix 2 give Q", "fix Q/1 swap Z/1"),
    ),
}


@pytest.mark.some(3)
@pytest.mark.parametrize("rules", LIKELY, ids=lambda rules: rules.split()[0])
@fuzz
@given(seed=st.integers())
def test_likely_entries_in_any_order(rules, shared_cache, seed):
    rng, replay = random.Random(seed), played(rules, "QZY")
    for line in rng.choices(
        [*LIKELY[rules] * 5, *("roll", "undo", "redo") * 5, "leave Q", "leave Y"], k=rng.randrange(120)
    ):
        with suppress(InputError):
            replay = after(replay, line)
    assert_survives_a_record(replay)
    assert read_record(record_of(replay)).replay.outcome() == replay.outcome()
    if replay.status == "finished" and replay.game.reviewer:
        review = replay.game.reviewer().review(replay.info.rules, replay.steps, Cache(shared_cache))
        assert all((review.points_lost(seat) or 0) >= 0 for seat in range(3))


@fuzz
@given(st.text(max_size=8) | st.text('":#, “”aé\\', max_size=6))
def test_names(text):
    try:
        names = checked_names([text, "Z", "Y"])
    except InputError:
        return
    assert_survives_a_record(played("buck", names, "345", f"leave {names[0]}", point=3))


@fuzz
@given(mutated(SUNDAY, PIECES), st.sampled_from(["utf-8", "utf-16", "cp1252"]))
def test_records(text, encoding):
    read_file(text.encode(encoding, "replace"))


@pytest.mark.parametrize("name", ["wide", "long", "paper", "totals"])
@fuzz
@given(data=st.data(), rules=st.sampled_from([None, rule_set("yacht")]))
def test_sheets(name, data, rules):
    read_file(data.draw(mutated(text_of(name), PIECES)).encode(errors="replace"), rules)


WORKBOOK = as_xlsx(rows_of("paper"))


@fuzz
@given(mutated(WORKBOOK, st.binary(max_size=4)) | st.binary())
def test_workbooks_and_noise(content):
    read_file(content)
