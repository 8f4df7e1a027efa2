"""What someone who has read nothing does at the screen."""

import re

import pytest

from scorekeeper.core.names import Team
from scorekeeper.games import rule_sets
from scorekeeper.ui.screen.keys import Key, Paste
from scorekeeper.ui.text.widths import cells, short_names
from tests.helpers.commands import totals
from tests.helpers.games import played, spelled
from tests.helpers.screen import play_screen, press, text_of
from tests.helpers.terminal import ENTER, Terminal, pick


def table(home, rules, *lines, players=("Ava", "Leo"), **fields):
    return play_screen(home, played(rules, players, *lines, point=3 if rules == "buck" else None, **fields))


def words(screen):
    return " ".join(text_of(screen).split())


@pytest.mark.parametrize("rules", rule_sets.built_in())
def test_the_example_on_the_screen_scores_and_nothing_else_is_on_show(home, rules):
    screen = table(home, rules)
    example = re.search(r"as in: (.*?)  ", text_of(screen))[1]
    assert not re.search("┌|%|assume|=[0-9]", text_of(screen))
    press(screen, example, Key.ENTER)
    assert screen.game.replay.state.totals[0] == int(re.search("[0-9]+", example)[0])
    assert "┌" not in text_of(screen)


@pytest.mark.parametrize(
    ("players", "keys", "expected"),
    [
        (("Mia", "Max", "Ava"), "a.", (0, 0, 1)),
        (("Ada", "Dan"), "da.", (0, 1)),
        (("Ava", "Ada", "Dan"), "d.ad=", (0, 2, 1)),
        (("P1", "P2", "P10"), "p2.p10=p1*", (5, 1, 2)),
        (("P1", "P2"), "p2335", (0, 2)),
        (("Ava", "Leo", "Max"), "a!l.m=", (15, 1, 2)),
        (("Max", "Mary", "Ava"), "ma.", (0, 0, 0)),
        (("Ben", "Ada", "Di"), "bad!", (0, 0, 0)),
        (("Ava", "Leo"), "leo .", (0, 1)),
    ],
)
def test_buck_keys_go_to_whoever_was_meant(home, players, keys, expected):
    screen = table(home, "buck", players=players)
    press(screen, keys)
    assert screen.game.replay.state.totals == expected


def test_the_digits_of_pig_wait_for_space_or_enter(home):
    screen = table(home, "pig")
    press(screen, "16")
    assert spelled(screen.game.replay) == ()
    press(screen, " 4 5=", "12", Key.ENTER)
    assert spelled(screen.game.replay) == ("+16", "4", "5", "bank", "+12")


@pytest.mark.some(2)
@pytest.mark.parametrize(("rules", "entry"), [("buck --point 3", "0"), ("pig", f"8{ENTER}")])
@pytest.mark.parametrize("key", [".", "=", "<"])
def test_a_key_that_hurries_the_computer_does_only_that(cli, rules, entry, key):
    with Terminal(f"play {rules} Ava --computer easy --seed 3") as screen:
        screen.see("[?] help")
        screen.press(entry + key, "[?] help", "Computer (easy):")
        screen.press(f"note done{ENTER}", "Changed the note")
    game = cli("show 1 --log --json").json
    assert ([step["player"] for step in game["log"]].count("Ava"), len(game["corrections"])) == (1, 1)


def test_a_score_that_is_typed_while_the_computer_plays_loses_no_digit(cli):
    with Terminal("play pig Ava --computer easy --seed 3") as screen:
        screen.see("[?] help")
        screen.press(f"8{ENTER}", "skip the wait")
        screen.press("14", "Ava: 14")
        screen.press(ENTER, "Ava 22")


@pytest.mark.parametrize(
    ("keys", "again"),
    [([Key.ENTER], True), (["y", Key.ENTER], True), (["Yes", Key.ENTER], True), ([">"], True)]
    + [(keys, False) for keys in (["n", Key.ENTER], ["no", Key.ENTER], [Key.ESCAPE])],
)
def test_play_again(home, keys, again):
    screen = table(home, "pig")
    press(screen, "100", Key.ENTER)
    assert "champion" not in text_of(screen)
    press(screen, *keys)
    assert (not screen.game.over, screen.done) == (again, not again)


@pytest.mark.parametrize(("virtual", "abandoned"), [(False, True), (True, False)])
def test_only_what_cannot_be_undone_starts_on_no(home, virtual, abandoned):
    screen = table(home, "yacht", "roll", virtual=virtual)
    press(screen, "abandon", Key.ENTER)
    assert f"[Enter] {'yes' if abandoned else 'no'}" in text_of(screen)
    press(screen, Key.ENTER)
    assert screen.game.over == abandoned


def test_a_hint_is_asked_about_however_it_is_typed(home):
    screen = table(home, "yacht", "33355")
    press(screen, "hint?", Key.ENTER)
    assert ("Take a hint?" in text_of(screen), screen.game.info.hinted) == (True, frozenset())


@pytest.mark.parametrize("over", [["abandon", Key.ENTER], ["?"], ["help", Key.ENTER]])
@pytest.mark.parametrize("name", ["Leo", "Noah", "Yves"])
def test_a_score_typed_over_a_question_a_list_or_a_page_counts(home, over, name):
    screen = table(home, "pig", "8", players=("Ava", name))
    press(screen, *over, f"{name} 16", Key.ENTER)
    assert (screen.game.replay.state.totals, screen.game.over) == ((8, 16), False)


@pytest.mark.parametrize(
    ("rules", "lines", "offered"),
    [
        ("buck", [], set()),
        ("pad", ["5"], {"why"}),
        ("yacht", ["33355"], {"why", "hint"}),
        ("pig", ["100"], {"why", "review"}),
    ],
)
def test_the_question_mark_offers_what_applies(home, rules, lines, offered):
    screen = table(home, rules, *lines)
    press(screen, "?")
    assert "What can I do here?" in text_of(screen)
    assert set(re.findall(r"  (why|hint|review)$", text_of(screen), re.MULTILINE)) == offered


def test_someone_who_has_just_arrived_is_seated_from_the_question_mark(home):
    screen = table(home, "farkle")
    press(screen, "?", Key.DOWN, Key.ENTER, "Dan", Key.ENTER)
    assert screen.game.info.players == ("Ava", "Leo", "Dan")


def test_a_sentence_is_answered_from_the_top_and_can_be_played_the_other_way(home):
    screen = table(home, "buck", "little little +2 +2 +2")
    press(screen, "can you go over 15", Key.ENTER)
    assert words(screen).startswith("Can you go over 15? No.")
    press(screen, Key.TAB)
    assert "Ava would have 16. The game would be over" in words(screen)
    press(screen, Key.ENTER)
    assert screen.game.replay.state.totals == (16, 0)


@pytest.mark.parametrize(
    "keys", [["leo ful house", Key.ENTER], ["what is for dinner", Key.ENTER], [Paste("is it fh\n")]]
)
def test_a_slip_or_a_paste_is_not_taken_for_a_question(home, keys):
    screen = table(home, "yacht")
    press(screen, *keys)
    assert "Not recorded" in text_of(screen)


@pytest.mark.parametrize("width", range(2, 20))
def test_no_two_names_are_cut_alike(width):
    names = ("Grandma Margaret", "Grandma Margot", "Grandma", "Ann", "Annabel", "Annabelle", "Player 11", "Player 12")
    short = short_names(names, width)
    assert (len(set(short)), max(map(cells, short)) <= width) == (len(names), True)


def test_a_title_is_the_rule_sets_name(cli):
    cli('house add "Grandma\'s Farkle" --from farkle --set three-ones=1000 --set more-alike=double')
    assert cli('play "Grandma\'s Farkle" Q --date 2026-03-15').out.startswith("New game: Grandma's Farkle, 2026-03-15.")


def test_a_name_typed_into_the_list_is_that_player_and_the_network_is_asked_about(cli):
    cli("play pig Ava Leo", ["100"])
    cli("play yacht Ava --virtual", ["roll"])
    with Terminal("") as menu:
        text = menu.see("Resume game 2")
        assert text.index("Play another game") < text.index("Resume game 2")
        pick(menu, "Show the sheet on a TV", "Let anyone on this network")
        assert "http" not in menu.press(f"no{ENTER}", "for no) No")
        pick(menu, "Play another game", "Which game?")
        pick(menu, "Pig", "The same again")
        menu.press(f"Jack{ENTER}", "2nd player")
        menu.press(f"leo{ENTER}", "3rd player")
        menu.press(ENTER, "Which dice?")
        menu.press(ENTER, "Jack:")
        menu.press(f"leo 16{ENTER}", "making 16")
    game = cli("show 3 --json").json
    assert ([player["name"] for player in game["players"]], totals(game)) == (["Jack", "Leo"], [0, 16])


@pytest.mark.parametrize(("width", "heading"), [(4, "D&M"), (5, "Da&Mi"), (8, "Dad&Mia"), (9, "Dad & Mia")])
def test_a_narrow_heading_shows_each_member_of_a_team(width, heading):
    assert short_names((Team(["Dad", "Mia"]), "Gran"), width) == [heading, "Gran"]
