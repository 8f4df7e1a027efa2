import random

import pytest

from scorekeeper.reports.statistics.fairness import chance_of_worse, fairness
from scorekeeper.reports.statistics.results import Results
from scorekeeper.store.stored_game import GameSummary
from tests.helpers.commands import SOAK, data_files
from tests.helpers.games import GOOD_TURNS, WORKED_ROUND, after, played, totals_record


@pytest.fixture
def family(cli):
    games = [
        totals_record(("Q", 200), ("Z", 100), ("Y", 150), date="2026-01-03"),
        totals_record(("Q", 100), ("Z", 220), date="2026-01-01"),
        totals_record(("Q", 210), ("Z", 210), date="2026-01-02"),
        totals_record(("Q", 250)),
        totals_record(("Q", 300), ("Y", 10), date="2026-01-02", heading="set: bonus=50"),
    ]
    cli("import -", "".join(games))
    cli("play buck Q Z --point 3 --date 2026-01-04", WORKED_ROUND)


def ids(cli, flags=""):
    return [game["id"] for game in cli(f"history --json {flags}").json]


def rows(cli, arguments=""):
    return {(row["name"], row["rules"]): row for row in cli(f"stats --json {arguments}").json["players"]}


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("", [6, 1, 5, 3, 2, 4]),
        ("--limit 2", [6, 1]),
        ("--player y", [1, 5]),
        ("--player y --player z", [1]),
        ("--sort score", [5, 4, 2, 3, 1, 6]),
        ("--sort score --limit 2 --player z", [2, 3]),
        ("--sort margin", [3, 6, 1, 2, 5, 4]),
        ("--rules BUCK", [6]),
        ("--rules yacht --set bonus=50", [5]),
        ("--since 2026-01-02 --until 2026-01-03", [1, 5, 3]),
        ("--until 2026-01-01", [2]),
        ("--kind virtual", []),
    ],
)
def test_history_filters(cli, family, flags, expected):
    assert ids(cli, flags) == expected


@pytest.mark.parametrize(
    "command",
    [
        "history --player X",
        "history --rules yatch",
        "history --since 1/2/2026",
        "stats X",
        "stats Q q",
        "show 99",
        "show x",
    ],
)
def test_bad_look_ups(cli, family, command):
    assert cli(command, code=1).err.count("\n") == 1


def test_history_and_stats_of_games_that_were_stored_out_of_order(cli):
    rng = random.Random(2)
    days = [f"2025-03-{rng.randint(1, 28):02}" for _ in range(45)]
    scores = [rng.randint(100, 300) for _ in days]
    cli("import -", "".join(totals_record(("Q", s), ("Z", 99), date=day) for s, day in zip(scores, days, strict=True)))
    order = sorted(range(1, 46), key=lambda number: (days[number - 1], number), reverse=True)
    assert (ids(cli, "--limit 0"), ids(cli)) == (order, order[:20])
    assert ids(cli, "--limit 0 --since 2025-03-10 --until 2025-03-12") == [
        n for n in order if "10" <= days[n - 1][8:] <= "12"
    ]
    assert rows(cli) == rows(cli, "--since 2025-01-01")
    assert rows(cli, "Q")["Q", "yacht"]["scores"] == [scores[number - 1] for number in reversed(order)]


def test_history_json_is_show_json_less_the_boxes(cli, family):
    for listed in cli("history --json").json:
        game = cli(f"show {listed['id']} --json").json
        for player in game["players"]:
            player.pop("boxes", None)
        assert listed == game


def test_last_is_the_game_most_recently_written_to(cli, family):
    cli("fix 2 1 final=101")
    assert cli("show last --json").json["id"] == 2
    cli("delete last --yes")
    assert cli("show LAST --json").json["id"] == 6


def test_stats_for_everyone(cli, family):
    table = rows(cli)
    q, z = table["Q", "yacht"], table["Z", "yacht"]
    assert [q[key] for key in ("games", "wins", "losses", "best", "average", "streak")] == [4, 2, 1, 250, 190, 2]
    assert [z[key] for key in ("games", "wins", "losses", "streak", "longest_streak")] == [3, 2, 1, 0, 2]
    assert (q["chance_wins"], q["chance_losses"]) == pytest.approx((1 / 3 + 1 / 2 + 1, 1 / 3 + 1 / 2))
    assert table["Q", "yacht (bonus=50)"]["average"] == 300
    assert (table["Z", "buck"]["wins"], table["Q", "buck"]["losses"]) == (1, 1)


def test_two_versions_of_a_house_rule_are_never_averaged_together(cli):
    for bonus, total in ((1, 100), (2, 200)):
        cli(f"house add ours --from yacht --set bonus={bonus}")
        cli("play ours Q", [f"final={total}"])
    assert {label: row["average"] for (_, label), row in rows(cli).items()} == {
        "ours (yacht bonus=1)": 100,
        "ours (yacht bonus=2)": 200,
    }


def test_kinds_of_game_can_be_told_apart_and_leavers_count_for_nobody(cli):
    short = "--set without=1s,2s,3s,4s,5s,6s,3k,4k,fh,ss,bs,y"
    cli(f"play yacht Q Z Y {short}", ["c 9", "leave Z", "c 8"])
    cli(f"play yacht Q Y --virtual {short}", ["roll c", "roll c"])
    cli(f"play yacht Q --virtual {short}", ["roll c"])
    by_name = {name: row for (name, _), row in rows(cli).items()}
    assert by_name.keys() == {"Q", "Y"}
    assert by_name["Q"]["kinds"] == {"real": 1, "virtual": 1, "today": 0, "practice": 1}
    assert [row["average"] for row in rows(cli, "--kind real").values()] == [9, 8]


def test_whoever_was_still_in_when_a_round_ended_by_leaving_has_played_and_not_lost(cli):
    cli("play buck Q Z Y --point 3", ["big", "leave Z"])
    counted = [(row["name"], row["wins"], row["losses"], row["chance_wins"]) for row in rows(cli).values()]
    assert counted == [("Q", 1, 0, 0.5), ("Y", 0, 0, 0.5)]


def test_head_to_head(cli, family):
    duels = cli("stats q z --json").json["head_to_head"]
    assert duels == [
        {"rules": "buck", "games": 1, "ahead": [0, 1], "level": 0},
        {"rules": "yacht", "games": 3, "ahead": [1, 1], "level": 1},
    ]
    assert "Q came ahead in 1 and Z in 1, with 1 level" in cli("stats Q Z").out


def test_one_players_charts_boxes_and_bucks(cli, family):
    cli("play yacht Q", GOOD_TURNS)
    cli("play yacht Q", [*GOOD_TURNS[1:], "22222 ones"])
    out = " ".join(cli("stats Q").out.split())
    for words in (
        "Scores over time",
        "Spread of scores",
        "Ones 1.5 1",
        "bonus came on 1 of 2",
        "0 Big Bucks",
        "1 Little Buck ",
    ):
        assert words in out


def test_replay_through_a_pipe_tells_the_whole_story(cli, family):
    lines = cli("replay 6").out.splitlines()
    assert ["".join(line.split()[3:6]) for line in lines if line.startswith("Turn ")] == WORKED_ROUND
    assert lines[-1] == "Z won with 15; Q lost on 9."


def test_delete_and_restore_and_numbers_are_never_reused(cli, family):
    before = cli("export").out
    assert "--yes" in cli("delete 6", code=2).err
    cli("delete 6 --yes")
    assert (ids(cli, "--deleted"), 6 in ids(cli), ("Z", "buck") in rows(cli)) == ([6], False, False)
    assert "restore 6" in cli("show 6", code=1).err
    assert "not deleted" in cli("restore 5", code=1).err
    cli("restore last")
    assert cli("export").out == before
    cli("delete 6 --yes")
    assert cli("play yacht Q --json", ["c 9"]).json["id"] == 7


def test_renaming_rewrites_no_game_and_frees_the_name(cli, home, family):
    before = data_files(home)
    cli("players rename y Yves")
    assert {path[:8] for path, _ in data_files(home).items() ^ before.items()} == {"players/"}
    cli("play yacht Y", ["final=99"])
    assert (ids(cli, "--player YVES"), ids(cli, "--player Y")) == ([1, 5], [7])
    assert "already on record" in cli("players rename Y yves", code=1).err
    cli("players rename Y y")
    assert cli("players --json").json["players"][1:3] == [{"name": "y", "games": 1}, {"name": "Yves", "games": 2}]


def test_merging(cli, family):
    cli("play yacht Mum", ["final=10"])
    assert "both sat in game 1" in cli("players merge Y Z", code=1).err
    cli("players merge mum q")
    assert rows(cli)["Q", "yacht"]["games"] == 5
    cli("players rename Q Quinn")
    assert cli("show 7 --json").json["players"][0]["name"] == "Quinn"
    assert [player["name"] for player in cli("players --json").json["players"]] == ["Quinn", "Y", "Z"]


@pytest.mark.parametrize(("chi_square", "tail"), [(0, 1), (4.351, 0.5), (11.070, 0.05), (20.515, 0.001)])
def test_the_chi_square_tail_against_published_tables(chi_square, tail):
    assert chance_of_worse(chi_square) == pytest.approx(tail, rel=1e-3)


def verdict_on_an_evening(rng, weights, rounds):
    counted = []
    for _ in range(rounds):
        replay = played("buck target=6", "QZ", point=rng.randint(1, 6))
        while not replay.over:
            replay = after(replay, "".join(rng.choices("123456", weights, k=3)))
        counted.append(GameSummary(1, replay.info, replay.outcome(), ("q", "z"), 0, False))
    return fairness(Results(counted).players()).verdict


def test_fair_play_is_flagged_about_one_time_in_twenty_and_a_loaded_die_is_caught():
    rng, evenings = random.Random(3), 600 if SOAK else 120
    assert 0.025 <= [verdict_on_an_evening(rng, None, 4) for _ in range(evenings)].count("uneven") / evenings <= 0.075
    assert {verdict_on_an_evening(rng, [1, 1, 1, 1, 1, 2], 15) for _ in range(10)} == {"uneven"}


def test_too_few_throws_to_tell(cli, family):
    assert "Too few throws to tell: 30 real dice" in cli("stats").out
    cli("play buck Q Z --point 3", WORKED_ROUND)
    assert cli("stats --json").json["dice"]["faces"] == [4, 12, 18, 8, 12, 6]
