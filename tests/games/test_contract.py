"""What every game must do, and every part that it offers, shown on seeded random play."""

import os
import random
import re

import pytest

from scorekeeper import games
from scorekeeper.core.contract.computer import Level
from scorekeeper.core.contract.engine import Setup
from scorekeeper.core.errors import InputError
from scorekeeper.core.names import Team
from scorekeeper.core.report import Grid
from scorekeeper.formats.record.reader import read_record
from scorekeeper.formats.record.writer import record_of
from scorekeeper.games import rule_sets
from scorekeeper.play.replay import Replay
from scorekeeper.play.stored_moves import parse_moves
from scorekeeper.reports.in_play.answers import entry_help
from scorekeeper.reports.summaries import game_json
from scorekeeper.store.cache import Cache
from scorekeeper.ui.screen.boards import board_for
from scorekeeper.ui.screen.boards.board import Extras
from scorekeeper.ui.screen.drawing import width_of
from scorekeeper.ui.text.render import render
from scorekeeper.ui.text.widths import cells
from tests.helpers.commands import SOAK, totals
from tests.helpers.games import after, played, random_game, random_line, rule_set, spelled

NAMES = list(rule_sets.built_in())
RULES = [
    *NAMES,
    "buck target=6 overshoot=allow after-little-buck=pass big-buck=exact",
    "buck target=8 point-from=throw fewer-dice=yes",
    "yatzy joker=forced extra-yacht=25 rolls=4 without=ones,chance",
    "farkle target=3000 hot-dice=must last-round=no more-alike=none low-straight=500",
    "pad wins=lowest target=100 rounds=12",
    "pad target=100 ends=at-once",
    "pad rows=Red,Deep-blue,7s",
    "pad scores=no",
]
# For a game with a referee: a question for judge, and one for odds.
QUESTIONS = {"buck": ("335 --point 3", "0 4"), "yacht": ("33355", "33355"), "farkle": ("222335", "3"), "pig": ("4", "")}


def short(name):
    """A whole game of Farkle for two takes seconds to solve."""
    return f"{name} target=2000" if rule_set(name).game == "farkle" else name


def as_flags(name):
    return short(name).replace(" ", " --set ")


SEEDS = range(6) if SOAK else (1, 2, 5)  # three players with leavers, four without, and virtual dice
ONE_OF_EACH = NAMES if SOAK else [game.built_in[0].rules.name for game in games.GAMES]  # for the slow parts


@pytest.fixture(scope="module", params=[(rules, seed) for rules in RULES for seed in SEEDS], ids=str)
def replay(request):
    rules, seed = request.param
    rng = random.Random(seed)
    return random_game(rules, rng, "QZYX"[: 2 + seed % 3], leaving=0.01 * (seed % 2), virtual=seed >= 4)


def test_it_ends_and_replays_to_the_same_state(replay):
    assert replay.to_play is None
    assert Replay.of(replay.record).steps == replay.steps


def test_whoever_won_is_first_and_has_not_lost(replay):
    outcome, players = replay.outcome(), game_json(None, replay)["players"]
    assert [seat for seat, player in enumerate(players) if player["won"]] == outcome.winners
    assert all(outcome.places[seat] == 1 and not outcome.lost[seat] for seat in outcome.winners)


def test_turns_count_from_one_and_belong_to_one_player(replay):
    turns = list(dict.fromkeys((step.before.turn, step.before.seat) for step in replay.steps if step.move.in_turn))
    assert [turn for turn, _ in turns] == list(range(1, len(turns) + 1))


def test_every_ruling_cites_a_rule_in_the_book(replay):
    for step in replay.steps:
        assert replay.engine.book.rules[step.ruling.key].text in replay.engine.book.cite(step.ruling)
        assert step.ruling.reason.endswith(".")


def test_nonsense_is_refused_at_any_point(replay):
    for count in range(0, len(replay.steps) + 1, 7):
        before = replay.until(count)
        for line in ("7x", "nonsense", "1234567", "leave Nobody", "redo"):
            with pytest.raises(InputError):
                after(before, line)


def test_its_record_replays_as_the_same_game_from_any_point(replay):
    for count in (len(replay.steps), *range(0, len(replay.steps), 11 if SOAK else 29)):
        part = replay.until(count)
        again, problems = read_record(record_of(part))[:2]
        assert problems == []
        assert (again.state, again.outcome(), record_of(again)) == (part.state, part.outcome(), record_of(part))


def test_every_move_comes_back_from_its_stored_spelling(replay):
    assert parse_moves(replay.info, spelled(replay)) == replay.record.moves


def test_its_board_fits_any_window_from_any_point(replay):
    for count in (len(replay.steps), *range(0, len(replay.steps), 23)):
        part = replay.until(count)
        board = board_for(part)
        for width, height in ((45, 14), (80, 20), (140, 40)):
            lines = board.draw(width, height, Extras())
            assert 0 < len(lines) <= height
            assert max(map(width_of, lines)) <= width
        if not part.over and "scores=no" not in part.info.rules.settings:
            assert part.state.names[part.to_play] in board.prompt("")


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_play_undo_export_import_history_and_stats_through_the_command_line(cli, new_home, name):
    rng, lines = random.Random(name), []
    replay = random_game(short(name), rng).until(0)
    while not replay.over:
        lines.append(random_line(replay, rng).replace("roll", "sheet"))
        replay = replay if lines[-1] == "sheet" else after(replay, lines[-1])
    assert cli(f"play {as_flags(name)} Q Z --json", [*lines, "undo"]).json["status"] == "playing"
    game = cli("resume --json", ["why", "help", "redo"]).json
    assert (game["status"], totals(game)) == ("finished", list(replay.state.totals))

    def answers():
        return [cli(f"{command} --json").json for command in ("history", "show 1", "stats", "stats Q")]

    history, _, stats, _ = before = answers()
    assert [totals(listed) for listed in history] == [totals(game)]
    assert {row["name"]: row["average"] for row in stats["players"]} == dict(zip("QZ", totals(game), strict=True))
    for command in ("history", "show 1", "replay 1", "stats", "stats Q", "stats Q Z"):
        assert "Q" in cli(command).out
    cli("bests")
    assert cli(f"scorebook --output {os.devnull} --json").json["games"] == 1
    record, sheet = cli("export").out, cli("export --format csv").out
    new_home("from a record")
    cli("import -", record)
    assert answers() == before
    cli("doctor")
    new_home("from a sheet")
    cli("import -", sheet)
    assert totals(cli("show 1 --json").json) == totals(game)


@pytest.mark.some(5)
@pytest.mark.parametrize("name", NAMES)
def test_a_team_is_one_seat_whose_members_each_have_its_result(cli, new_home, name):
    teams = (Team(["Q" * 60, 'Y, "the: #1"']), Team(["Z", "X"]))
    replay, alone = (random_game(short(name), random.Random(5), players) for players in (teams, "QZ"))
    assert replay.outcome() == alone.outcome()
    fixed = after(replay, f"fix x/1 give {teams[0].members[1]} --force")
    assert after(fixed, "undo").steps == replay.steps
    assert board_for(replay.until(3)).draw(45, 14, Extras())
    cli("import -", record_of(replay))

    def answers():
        return [cli(f"{command} --json").json for command in ("history --player X", "players", "stats", "bests")]

    (game,), _, stats, _ = before = answers()
    assert [player["members"] for player in game["players"]] == [list(team.members) for team in teams]
    assert {row["name"]: (row["games"], row["wins"], row["best"], row["average"]) for row in stats["players"]} == {
        member: (1, replay.outcome().won(seat), None, None)
        for seat, team in enumerate(teams)
        for member in team.members
    }
    assert all("Z" in cli(command).out for command in ("stats Z", "stats Z X", "replay 1"))
    assert cli(f"scorebook --output {os.devnull} --json").json["games"] == 1
    for form, text in {form: cli(f"export --format {form}").out for form in ("record", "csv", "json")}.items():
        new_home(form)
        cli("import -", text)
        assert answers() == before, form


@pytest.mark.parametrize("name", NAMES)
def test_its_referee_rules_by_its_own_book_or_is_said_to_be_missing(cli, name):
    rules = rule_set(name)
    if games.definition(rules).referee is None:
        assert all("no referee" in cli(f"{command} {name} 4", code=1).err for command in ("judge", "odds"))
        return
    to_judge, to_weigh = QUESTIONS[rules.game]
    verdict = cli(f"judge {name} {to_judge} --compare --json").json
    cited = {own["rule"] for own in verdict["boxes"].values()} if "boxes" in verdict else {verdict["rule"]}
    assert cited <= {rule["rule"] for rule in cli(f"rules {name} --json").json["rules"]}
    (chances,) = cli(f"odds {name} {to_weigh} --json").json.values()
    chances = chances[0]["patterns"] if "keeps" in verdict else chances
    assert all(0 <= chance <= 1 for chance in (chances.values() if isinstance(chances, dict) else chances))
    referee = games.referee(rules)
    assert all((referee.completions(rules), referee.judge_needs(rules).words))


@pytest.mark.parametrize("name", NAMES)
def test_its_rules_are_printed_with_or_without_a_guide(cli, name):
    rules = rule_set(name)
    guide, has_dice = games.definition(rules).guide, games.definition(rules).has_dice
    for form in ("text", "markdown", "html"):
        assert ("Examples" in cli(f"rules {name} --format {form}").out) == bool(guide and has_dice)
    if guide and has_dice:
        *_, sheet = guide().blank_sheet(rules)
        assert {len(row) for row in sheet.rows} == {len(sheet.header)}
        assert any(isinstance(block, Grid) for block in guide().examples(rules))
        assert guide().dice_counted(rules)
        assert guide().highlights(rules, random_game(name, random.Random(1)).outcome().facts[0])


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_its_reviewer_covers_every_player_or_is_said_to_be_missing(cli, name):
    replay = random_game(short(name), random.Random(2), virtual=True)
    cli("import -", record_of(replay))
    if replay.game.reviewer is None:
        assert "no review" in cli("review 1", code=1).err
        return
    players = cli("review 1 --json").json["players"]
    assert [(player["name"], player["total"]) for player in players] == list(
        zip("QZ", replay.state.totals, strict=True)
    )
    assert "Z" in cli("review 1").out
    assert replay.game.reviewer().graded(replay.steps) == replay.game.has_choices


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_its_forecaster_ends_on_the_result_or_is_said_to_be_missing(cli, name):
    replay = random_game(short(name), random.Random(2), virtual=True)
    cli("import -", record_of(replay))
    if replay.game.forecaster is None:
        assert "Nobody's chances" in cli("odds --game 1", code=1).err
        return
    outcome = replay.outcome()
    results = [{"win": [place == 1 for place in outcome.places]}, {"lose": outcome.lost}]
    assert cli("odds --game 1 --json").json in [result | {"exact": True} for result in results]
    cli(f"play {as_flags(name)} Q Z --virtual --seed 1", ["roll"])
    odds = cli("odds --game last --json").json
    assert [0 < chance < 1 for chance in odds.get("win") or odds["lose"]] == [True, True]


@pytest.mark.some(5)
@pytest.mark.parametrize("name", NAMES)
def test_its_coach_marks_a_game_only_when_it_has_advised(cli, name):
    has_coach = games.definition(rule_set(name)).coach is not None
    flags, entry = ("--virtual --seed 1", "roll") if games.definition(rule_set(name)).has_dice else ("", "5")
    assert cli(f"play {as_flags(name)} Q Z {flags} --json", ["hint", entry, "hint"]).json["hinted"] == has_coach
    cli(f"hint {name}", code=0 if has_coach else 1)


@pytest.mark.parametrize("name", [offered.rules.name for offered in games.YACHT_GAME.built_in])
def test_its_score_sheets_come_back_from_their_boxes_alone(cli, new_home, name):
    replay = random_game(name, random.Random(3))
    cli("import -", record_of(replay))
    sheet = re.sub(r'"rules:[^"]*"', "", cli("export --format csv").out)
    assert "rules:" not in sheet
    new_home("other")
    cli("import -", sheet)
    assert totals(cli("show 1 --json").json) == list(replay.state.totals)


def test_the_game_of_the_day_shares_a_mark_for_each_turn(shared_cache):
    daily, cache = games.daily(), Cache(shared_cache)
    replay = random_game(games.yacht_rules().name, random.Random(4), "Q", virtual=True)
    marks = daily.marks_to_share(replay.info.rules, replay.steps, cache)
    assert len(marks.split()[0]) == replay.steps[-1].before.turn
    assert daily.perfect_total(replay.info.rules, replay.draw, cache) > replay.state.totals[0]


def test_a_game_is_told_only_what_it_declares():
    info = random_game("pig", random.Random(5)).info
    with pytest.raises(InputError, match="pig has no point"):
        Replay(info._replace(setup=Setup(None, (("point", 3),))))


@pytest.mark.parametrize("name", NAMES)
def test_names_of_any_width_line_up_on_its_board(name):
    replay = random_game(name, random.Random(6), ("👍🏽", "किरण", "👨‍👩‍👧", "Q"))
    plain = random_game(name, random.Random(6), ("ab", "c" * cells("किरण"), "de", "Q"))
    wide, narrow = (board_for(own.until(9)).draw(100, 30, Extras())[:5] for own in (replay, plain))
    assert list(map(width_of, wide)) == list(map(width_of, narrow))


@pytest.mark.parametrize("name", NAMES)
def test_its_feats_are_measured_for_every_seat_and_reach_the_bests(cli, name):
    rng = random.Random(5)
    matches = [random_game(name, rng) for _ in range(6)]
    cli("import -", "".join(map(record_of, matches)))
    feats = matches[0].game.feats
    offered = {feat.key for feat in feats().offered()} if feats else set()
    measured = [own for replay in matches for own in replay.outcome().feats]
    assert len(measured) == (12 if feats else 0)
    assert {key for own in measured for key in own} == offered
    assert offered <= {row["what"] for row in cli("bests --json").json["bests"]}


@pytest.mark.parametrize("name", rule_sets.built_in())
def test_help_lists_only_what_the_game_has(name):
    replay = played(name, "QZ")
    (grid,), game = entry_help(replay, in_full=True), replay.game
    assert len(render(entry_help(replay), 80)) <= 22
    listed = " ".join(entry for entry, _ in grid.rows).split()
    offered = {"hint": game.coach, "judge": game.referee, "roll-off": game.prelude, "NAME/BOX": game.name == "yacht"}
    assert {word for word in offered if word in listed} == {word for word, part in offered.items() if part}


@pytest.mark.some(7)
@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_the_computer_takes_any_seat_or_is_said_to_be_unable(cli, new_home, name, level):
    command = f"play {as_flags(name)} --computer {level} --computer easy --seed 3 --json"
    if games.definition(rule_set(name)).strategist is None:
        assert "cannot play" in cli(command, code=1).err
        return
    game = cli(command).json
    assert (game["status"], [player["computer"] for player in game["players"]]) == ("finished", [level, "easy"])
    assert totals(cli(command).json) == totals(game)
    assert cli("stats --json").json["players"] == cli("bests --json").json["bests"] == []
    cli("doctor")
    record = cli("export").out
    new_home("other")
    cli("import -", record)
    assert cli("export").out == record
