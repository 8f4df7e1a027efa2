"""What a correction may and may not change in any game, shown on seeded random play, with and without the computer."""

import random
from contextlib import suppress
from functools import cache

import pytest

from scorekeeper import games
from scorekeeper.core.contract.computer import Level
from scorekeeper.core.contract.engine import turns_of
from scorekeeper.core.errors import InputError
from scorekeeper.formats.record.reader import read_record
from scorekeeper.formats.record.writer import record_of
from scorekeeper.games import rule_sets
from scorekeeper.games.yacht.paper import cards
from scorekeeper.play.corrections import spelled
from scorekeeper.play.record import Action
from scorekeeper.reports.in_play.changes import correction_lines
from tests.helpers.commands import SOAK, places, totals
from tests.helpers.games import after, played, random_game, rule_set

RULES = [
    "buck target=8",
    "yacht",
    "yahtzee",
    "farkle target=3000",
    "zilch target=2000",
    "pig target=40",
    "pad rounds=5",
]
COMPUTERS = {"people": {}, "computer": {"computers": ((2, Level.EASY),)}}
COMPUTERS["thrown for"] = COMPUTERS["computer"] | {"throws_for_computer": True}
TABLES = [(rules, table) for rules in RULES for table in COMPUTERS if table == "people" or "pad" not in rules]


@cache
def whole_games(rules, table):
    return [random_game(rules, random.Random(seed), "QZY", **COMPUTERS[table]) for seed in range(3)]


@pytest.fixture(params=TABLES, ids=str)
def corrected(request):
    """Gives games before and after some corrections that are accepted, with the turns that each named."""

    def corrections(form):
        rng, made = random.Random(form), []
        for _ in range(100):
            whole = rng.choice(whole_games(*request.param))
            last = rng.choice(turns_of(whole.steps)[-rng.choice([1, 99]) :])[-1]
            before = whole.until(whole.steps.index(last) + 1)
            turns = turns_of(before.steps)[-rng.choice([4, 99]) :]
            one = rng.choice(turns)
            other = rng.choice([turn for turn in turns if turn[0].seat != one[0].seat] or turns)
            words = {"turn": one[0].before.turn, "other": other[0].before.turn, "name": rng.choice("QZY")}
            with suppress(InputError):
                entry = form.format(entries=spelled(step.move for step in other), **words)
                made.append((before, after(before, entry), one, other))
            if len(made) == (50 if SOAK else 3):
                break
        # With five dice no turn is inserted, and one for the computer would take its throws.
        assert made or "insert" in form
        return made

    return corrections


def play_of(replay):
    return [(step.seat, step.move) for step in replay.steps if step.move.in_turn]


def in_order(some, whole):
    rest = iter(whole)
    return all(item in rest for item in some)


def test_a_swap_exchanges_what_two_turns_scored_and_leaves_who_played_when(corrected):
    swaps = [swap for swap in corrected("fix {turn} swap {other}") if swap[2][0].seat != swap[3][0].seat]
    for before, now, one, other in swaps:
        expected = []
        for turn in turns_of(before.steps):
            source = other if turn == one else one if turn == other else turn
            expected += [(turn[0].seat, step.move) for step in source]
        assert play_of(now) == expected
    assert swaps


@pytest.mark.parametrize("change", ["remove", "insert {entries}", "{entries}", "give {name}", "swap {other}"])
def test_with_force_every_other_turn_stays_with_whoever_threw_it_or_is_named_as_dropped(corrected, change):
    for before, now, one, other in corrected(f"fix {{turn}} {change} --force"):
        touched = {note.turn for note in now.corrections if note.action is Action.DROP}
        touched |= {turn[0].before.turn for turn in (one, other)[: ("insert" not in change) + ("swap" in change)]}
        untouched = [step for step in before.steps if step.move.in_turn and step.before.turn not in touched]
        assert in_order([(step.seat, step.move) for step in untouched], play_of(now))


@pytest.mark.some(50)
@pytest.mark.parametrize("force", ["", " --force"])
@pytest.mark.parametrize("change", ["remove", "insert {entries}", "give {name}", "swap {other}"])
def test_any_correction_keeps_the_computer_apart_says_what_follows_and_can_be_undone(corrected, change, force):
    for before, now, *_ in corrected(f"fix {{turn}} {change}{force}"):
        was_the_computers = {id(move) for seat, move in play_of(before) if before.info.level_of(seat)}
        was_a_persons = {id(move) for seat, move in play_of(before)} - was_the_computers
        for seat, move in play_of(now):
            assert id(move) not in (was_a_persons if now.info.level_of(seat) else was_the_computers)
        reply = " ".join(correction_lines(before, now))
        assert ("The game is now over" in reply) == (now.over and not before.over)
        assert ("open again" in reply) == (before.over and not now.over)
        if not now.over:
            assert (f"{now.info.players[now.to_play]}'s turn" in reply) == (now.to_play != before.to_play)
        assert after(now, "undo").steps == before.steps
        assert read_record(record_of(now)).replay.state == now.state


@pytest.mark.parametrize(
    ("rules", "players", "lines", "expected", "to_play"),
    [
        ("farkle", "AB", "9000|500|0|1000|fix A/2 swap B/2", (10000, 500), None),
        ("farkle", "ABC", "500|600|700|fix B/1 swap C/1", (500, 700, 600), 0),
        ("pig", "ABC", "+5|+6|+7|fix B/1 swap C/1", (5, 7, 6), 0),
        ("buck", "ABC", "6 2 3|miss|+1 miss|+2 miss|fix B/1 swap C/1", (0, 2, 1), 0),
        ("farkle", "AB", "500|0|300|0|400|600|fix B/1 remove --force", (1200, 600), 0),
    ],
)
def test_worked_corrections(rules, players, lines, expected, to_play):
    game = played(rules, players, *lines.split("|"))
    assert (game.state.totals, game.to_play) == (expected, to_play)


def test_a_swap_on_a_pad_changes_two_cells():
    game = played("pad", "AB", "1 2", "3 4", "5 6")
    assert after(game, "fix A/1 swap B/3").state.columns == ((6, 3, 5), (2, 4, 1))
    assert after(game, "fix A/1 swap A/3").state.columns == ((5, 3, 1), (2, 4, 6))


def test_the_computers_seat_and_throws_never_go_to_a_person(cli):
    cli("play pig Ada --computer easy --seed 7", ["+10"])
    assert "never passes to or from the computer" in cli("fix 1 Ada/1 remove", code=1).err
    assert "cannot be given to a person" in cli("edit 1 --player 'Computer (easy)' Ben", code=1).err
    assert "its own moves" in cli("fix 1 2 roll bank", code=1).err
    assert totals(cli("show 1 --json").json)[0] == 10


LATE = ["1 2", "join C", "1 1 1", "C: round 1 = 9"]
PAPER = ["A: yacht=50 sixes=30", "A: extra=100"]


@pytest.mark.parametrize(
    ("rules", "lines", "overwriting", "logged"),
    [
        ("pad rounds=1", ["5 3"], "winner B", "Changed the winner to B. The result is now: B won with 3"),
        ("pad rounds=1", ["5 5", "winner A"], "winner B", "Changed the winner to B."),
        ("pad", LATE, "C: round 1 = 2", "Changed C's round 1 to 2. C had 10 and now has 3."),
        ("yahtzee", PAPER, "A: extra=0", "Changed A's extra to 0. A had 180 and now has 80."),
    ],
)
def test_overwriting_is_a_correction(rules, lines, overwriting, logged):
    strict, game = played(f"{rules} corrections=off", "AB", *lines), played(rules, "AB", *lines)
    with pytest.raises(InputError, match="corrections=off"):
        after(strict, overwriting)
    changed = after(game, overwriting)
    assert (len(game.corrections), len(changed.corrections)) == (0, 1)
    assert " ".join(correction_lines(game, changed)).startswith(logged)
    assert read_record(record_of(changed)).replay.record == changed.record


def test_a_refused_overwriting_names_the_option_that_forbids_it(cli):
    refusal = cli("play pad A B --set corrections=off", ["5 3", "end", "winner B"], code=1).err
    assert "--set corrections=on allows it" in refusal


def test_a_strict_game_that_was_overturned_under_an_earlier_release_still_reads(cli):
    cli("import -", "rules: pad\nset: rounds=1 corrections=off\nplayers: A, B\nA: 5\nB: 3\nwinner B\n")
    assert places(cli("show 1 --json").json) == [2, 1]


def test_a_missed_round_is_not_lost_for_another_one():
    game = played("pad", "AB", "1 2", "3 4", "join C", "C: round 1 = 9", "C: round 2 = 7")
    dropped = [note.was for note in after(game, "fix A/1 remove --force").corrections if note.action is Action.DROP]
    assert dropped == ["C: round 2 = 7"]
    dropped = after(game, "fix A/1 remove --force", "fix A/1 remove --force").corrections[-1]
    assert dropped.was == "C: round 1 = 9"


@pytest.mark.some(3)
@pytest.mark.parametrize("name", rule_sets.built_in())
def test_a_game_counts_the_same_after_any_export(cli, new_home, name):
    rules, rng = f"{name} target=2000" if rule_set(name).game == "farkle" else name, random.Random(name)
    kinds = [{}, {"virtual": True}]
    if games.definition(rule_set(name)).strategist:
        kinds += [COMPUTERS["computer"], {"hinted": frozenset([0])}]
    cli("import -", "".join(record_of(random_game(rules, rng, "QZY", date="2026-03-15", **kind)) for kind in kinds))

    def answers():
        return [cli(f"{command} --json").json for command in ("players", "stats", "stats Z", "bests", "history")]

    expected, exports = answers(), {form: cli(f"export --format {form}").out for form in ("record", "csv", "json")}
    for form, text in exports.items():
        new_home(form)
        cli("import -", text)
        assert answers() == expected, form


def test_todays_game_uses_the_day_after_a_csv_export(cli, new_home):
    boxes = cards.boxes_of(rule_set("yacht"))
    assert cli("today Q --json", [entry for box in boxes for entry in ("roll", box)]).json["counts"]
    sheet = cli("export --format csv").out
    new_home("other")
    cli("import -", sheet)
    assert not cli("today Q --json", ["roll"]).json["counts"]


def test_a_box_that_is_changed_in_a_csv_export_counts_or_is_named(cli, new_home):
    card = "A: 1s=3 2s=6 3s=9 4s=12 5s=15 6s=6 3k=0 4k=0 fh=0 ss=0 bs=0 y=0 c=9"
    cli("import -", f"rules: yacht\nplayers: A\n{card}\nrules: yacht\nplayers: A\nhinted: yes\n{card}\n")
    plain, hinted = (cli(f"export {game} --format csv").out.replace(",60,3,6,", ",59,2,6,") for game in (1, 2))
    new_home("other")
    cli("import -", plain)
    assert totals(cli("show 1 --json").json) == [59]
    assert "differs from the game's record" in cli("import -", hinted, code=1).err
