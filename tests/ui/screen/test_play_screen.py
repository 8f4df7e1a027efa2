"""Whole games on a real pseudo-terminal, key by key."""

import re

import pytest

from tests.helpers.commands import tally, totals
from tests.helpers.games import GOOD_TOTAL, GOOD_TURNS, WORKED_ROUND, totals_record
from tests.helpers.terminal import BACKSPACE, DOWN, ENTER, ESCAPE, LEFT, PAGE_DOWN, RIGHT, UP, Terminal


def entries(cli, game="last"):
    return [step["entry"] for step in cli(f"show {game} --log --json").json["log"]]


def test_buck_by_digits_then_a_rematch_by_outcome_keys(cli):
    with Terminal("play buck Q Z", NO_COLOR="1") as screen:
        screen.see("Roll-off: one die each for Q and Z")
        screen.press("%53", "The point is 3", "needs exactly 15 48%")
        screen.press("".join(WORKED_ROUND[:-1]), "Z to throw: has 7, needs exactly 8", "Q: 356 335 555 642")
        screen.press("333", "Z won with 15; Q lost on 9", "Play again?")
        screen.press(".0", "The game is over")
        screen.press("<", "undid 3-3-3")
        screen.press(f"!{ENTER}66", "tie on 6")
        screen.press(f"21.=*{ENTER}{ENTER}0+1**+2", "Z to throw: has 13, needs exactly 2")
        screen.press("=", "Z is tonight's champion", "Z 2 2 -", "Q 2 - 2")
        assert screen.finish(f"p{ENTER}") == 0
        assert tally(screen.scrollback) == [("Z", 2, 2, 0), ("Q", 2, 0, 2)]
    assert entries(cli)[2:] == ["+1", "+2", "little", "miss", "+1", "little", "little", "+2", "+2"]


def test_buck_slips_and_typed_words(cli):
    with Terminal("play buck Q Z Y --point 3") as screen:
        screen.see("Q to throw")
        screen.press("7", "Not recorded. One throw scores")
        screen.press(f"37534{BACKSPACE}35", "has 2")
        screen.press(f"3{ENTER}", "One throw scores 1, 2 or 5")
        screen.press(f"little{ENTER}undo{ENTER}redo{ENTER}", "redid little")
        screen.press(f"?{ENTER}", "Little Buck (from the game's own rules)")
        screen.press(f" leave Y{ENTER}", "Y leaves")
        screen.press(f"/abandon{ENTER}", "counts for nobody. Abandon this game?")
        screen.press(f"n{ENTER}", "Nothing was changed")
        assert screen.finish(f"p{ENTER}") == 0
    assert entries(cli) == ["335", "little", "leave Y"]


def test_yacht_with_real_dice(cli):
    cli("import -", totals_record(("Q", 200)))
    with Terminal("play yacht Q") as screen:
        screen.see("Q's turn", "Your best: 200")
        screen.press("11123", "Ones 3│ ·", "Three of a kind 8│ ·", "Full house 0│ ·", "●")
        screen.press(f"{DOWN}{UP * 6}", "1s>Ones")
        screen.press(ENTER, "Total 3", "Bonus: to spare │ +0")
        screen.press(f"{ENTER}22222 twos{ENTER}", "Bonus: to spare │ +4")
        screen.press(f"<12345 ones{ENTER}", "Ones already holds 3")
        ending = screen.press(ENTER.join(GOOD_TURNS[1:]) + ENTER, f"A new best for Q: {GOOD_TOTAL}", "Play again?")
        assert "223.2" not in ending
        screen.press(f"?{ENTER}", "223.2")
        screen.press(f"replay{ENTER}{RIGHT}", "Entry 1 of 13")
        screen.press("q", "Play again?")
        assert screen.finish(f"p{ENTER}") == 0
        assert re.search(rf"Total +{GOOD_TOTAL}", screen.scrollback)


def test_the_question_mark_offers_a_hint_on_the_dice_on_the_table(cli):
    with Terminal("play yacht Q") as screen:
        screen.see("Q's turn")
        screen.press(f"23446{ENTER}?{DOWN}{ENTER}", "sets no best for Q")
        assert not cli("show 1 --json").json["hinted"]
        screen.press(f"y{ENTER}", "for the best average: keep 44")
    assert cli("show 1 --json").json["hinted"]


def test_todays_game_by_keys(cli):
    with Terminal("today Q") as screen:
        screen.see("Q to roll")
        screen.press(f" {ENTER}{ENTER}", "Roll: 2 left")
        first = entries(cli)[0].removeprefix("roll=")
        screen.press("1252 ", "1 held", "5 held", "Roll: 1 left")
        screen.press(f"hint{ENTER}", "uses up the day")
        screen.press(f"n{ENTER} ", "Throw 3 of 3")
        screen.press(" ", "the last throw")
        screen.press(f"{DOWN}{ENTER}" + f" {DOWN}{ENTER}" * 12, "Streak: 1 day", "Perfect play makes")
        assert screen.finish(f"p{ENTER}") == 0
        assert "points, streak 1" in screen.scrollback
    assert entries(cli)[1] == "keep " + "".join(sorted(first[0] + first[4]))
    assert cli("show 1 --json").json["counts"]


def test_the_mouse_rolls_holds_and_writes(cli):
    with Terminal("play yacht Q Z --virtual --seed 1") as screen:
        screen.see("Q's turn")
        screen.click("Roll: 3 left", "Roll: 2 left")
        screen.click("┌─────┐", "1 held")
        screen.click("Sixes", "6s>Sixes")
        screen.click("c Chance", "c>Chance")
        assert len(entries(cli)) == 1
        screen.click("c>Chance", "Z's turn")
    assert entries(cli)[1:] == ["chance"]


def test_changing_mode_keeps_the_game_under_way(cli):
    with Terminal("play yacht Q --virtual") as screen:
        screen.see("Q to roll")
        screen.press(" m", "Which mode?")
        screen.press(ENTER, "New game", "today's game")
        screen.press(f" mode{ENTER}", "Which mode?")
        screen.press(DOWN + ENTER, "Game 1", "Roll: 2 left")
    assert [game["status"] for game in cli("history --json").json] == ["playing"] * 2


@pytest.mark.some(2)
@pytest.mark.parametrize("rules", ["yacht", "yahtzee", "yatzy --set extra-yacht=100", "yacht-classic"])
def test_six_players_fit_at_80_by_24(cli, rules):
    cli(f"play {rules} Ada Ben Cy Dee Eve Fay", ["y 50"] * 6 + ["66666 6s"] * 6)
    game = cli("show 1 --json").json
    with Terminal("resume") as screen:
        text = screen.see(
            "Ada Ben Cy Dee Eve Fay", "Total │ " + " ".join(map(str, totals(game))), "Ada's turn", "[?] help"
        )
    assert len(re.findall(r"^(?:\w\w| \w) [A-Z]\w", text, re.MULTILINE)) == len(game["players"][0]["boxes"])


def test_a_small_terminal_scrolls_to_the_current_player_and_survives_a_resize(cli):
    names = [f"P{letter}" for letter in "abcdefghijkl"]
    cli(["play", "yahtzee", *names], ["y 50"] * 12 + ["66666 6s"] * 9)
    with Terminal("resume") as screen:
        screen.see(">Pj", "of 12")
        screen.resize(40, 12)
        screen.see(">Pj", "more rows", "Total │ 180 50")
        screen.resize(10, 4)
        screen.press("12345")
        screen.resize(120, 30)
        screen.press(f" bs{ENTER}", "Pk's turn", "Pa Pb")
    with Terminal(f"play buck {' '.join(names)} --point 3 --first Pl", 40, 12) as screen:
        screen.see("> Pl 0 needs exactly 15", "more)")


def test_no_colour_and_ascii(home):
    colour = re.compile(r"\x1b\[[0-9;]*\b(3[0-8]|9[0-7])[;m]")
    for env, fancy in (({}, True), ({"NO_COLOR": "1", "PYTHONIOENCODING": "ascii"}, False)):
        with Terminal("play yacht Q --virtual", **env) as screen:
            screen.see("Q to roll")
            text = screen.press(" 1", "1 held")
        assert (bool(colour.search(screen.raw)), "●" in text, "|" in text) == (fancy, fancy, not fancy)


@pytest.mark.some(3)
@pytest.mark.parametrize("mode", ["", "--plain"])
@pytest.mark.parametrize(("keys", "code"), [("\x03", 130), ("\x04", 0), (None, None)])
def test_interrupting_or_closing_the_terminal_loses_nothing(cli, mode, keys, code):
    with Terminal(f"play buck Q Z --point 3 {mode}") as screen:
        screen.see("Q to throw")
        screen.press(f"335{ENTER}", "has 2")
        if keys:
            assert screen.finish(keys) == code
            assert "resume 1" in screen.raw
    assert "Traceback" not in screen.raw
    assert entries(cli) == ["335"]


def test_line_mode_on_a_dumb_terminal_asks_again_and_confirms(cli):
    with Terminal("play buck Q Z --point 3", TERM="dumb") as screen:
        screen.see("Q to throw")
        screen.press(f"347{ENTER}why{ENTER}abandon{ENTER}", "no 7", "Abandon this game?")
        screen.press(f"no{ENTER}big{ENTER}", "Play again?")
        screen.press(f"undo{ENTER}miss{ENTER}big{ENTER}", "Z won")
        screen.press(ENTER, "Roll-off")
        screen.press(f"point 3{ENTER}big{ENTER}", "After 2 games")
        assert screen.finish(f"no{ENTER}") == 0
    assert entries(cli, 1) == ["miss", "big"]


def test_missing_arguments_are_asked_for_and_delete_asks_first(cli):
    with Terminal("judge buck") as terminal:
        terminal.see("The three dice")
        terminal.press(f"555{ENTER}", "The point")
        assert terminal.finish(f"3{ENTER}") == 0
        assert "5 5 5 is a Little Buck" in terminal.text
    cli("play buck Q Z --point 3", ["big"])
    for answer, left in ((f"no{ENTER}", 1), (ENTER, 0)):
        with Terminal("delete 1") as terminal:
            terminal.see("Delete game 1")
            assert terminal.finish(answer) == 0
        assert len(cli("history --json").json) == left


def test_replay_steps_forwards_and_back(cli):
    cli("play buck Q Z --point 3", WORKED_ROUND)
    cli("play yacht Q", ["12335 keep 33 33355 fh"])
    with Terminal("replay 1") as replay:
        replay.see("Entry 0 of 10")
        replay.press(DOWN + RIGHT * 2, "Entry 4 of 10", "2 2 2 is a Little Buck", "needs exactly 8")
        replay.press(LEFT, "3 3 6 is two points")
        assert replay.finish(ESCAPE) == 0
    with Terminal("replay 2") as replay:
        replay.see("Entry 0 of 3")
        replay.press(RIGHT * 9, "Entry 3 of 3", "Full house │ 25")


def test_a_long_history_is_paged(cli):
    cli("import -", totals_record(("Q", 200)) * 30)
    with Terminal("history --limit 0", PAGER="sed s/^/paged:/") as terminal:
        assert terminal.finish() == 0
    assert terminal.raw.count("paged:") == 31


def test_a_second_terminal_is_refused_and_catches_up(cli):
    with Terminal("play buck Q Z --point 3") as screen:
        screen.see("Q to throw")
        screen.press(".", "has 1")
        cli("resume", ["miss"])
        screen.press("=", "changed in another terminal", "Z to throw")
        screen.press("*", "has 5")
    assert entries(cli) == ["+1", "miss", "little"]


def test_an_entry_that_cannot_be_saved_can_be_tried_again(cli, home):
    with Terminal("play buck Q Z --point 3") as screen:
        screen.see("Q to throw")
        screen.press(".", "has 1")
        (home / "games" / "0.tmp").symlink_to("/dev/full")  # the failed write removes it
        screen.press("=", "No space left on device", "has 1")
        screen.press("=", "has 3")
    assert entries(cli) == ["+1", "+2"]


def test_any_box_is_changed_or_filled_by_moving_to_it(cli):
    cli("play yahtzee Q Z", ["55512 3k", "23456 ls", "c 9"])
    with Terminal("resume") as screen:
        screen.see("Z's turn")
        screen.press(f"\t{UP * 6}", "Q's Three of a kind is 18; make it:")
        screen.press(f"fives{ENTER}", "Q's 1st turn: fixed 5-5-5-1-2 Three", "Z:")
        screen.press("<", "undid the fix")
        screen.press(
            f"\t{RIGHT}{UP * 2}12346{ENTER}", "Large straight to 1-2-3-4-6 Large straight", "Z had 40 and now has 0"
        )
        screen.press(f"\t{RIGHT}{DOWN * 2}3{ENTER}22245{ENTER}-{ENTER}", "Z's Fours:")
    assert {
        box: points for box, points in cli("show 1 --json").json["players"][1]["boxes"].items() if points is not None
    } == {
        "ones": 3,
        "twos": 6,
        "threes": 0,
        "big-straight": 0,
    }


def test_a_paper_card_is_typed_down_one_column_and_then_the_next(cli):
    first, second = "3 6 9 20 15 30 20 - 25 30 40 50 22 200", "1 2 3 4 5 6 9 0 0 30 0 0 9"
    with Terminal("play yahtzee Q Z") as screen:
        screen.see("Q's turn")
        screen.press("\t" + f"{first} {second} ".replace(" ", ENTER), "Q won with 505; Z lost on 69")


def test_a_buck_turn_is_picked_from_a_list_and_a_way_on_is_offered(cli):
    cli("play buck Q Z Y", ["6 3 4", "miss", "big", "+1 miss", "+2 miss", "miss"])
    with Terminal("resume") as screen:
        screen.see("Q to throw")
        screen.press("\t", "Roll-off 6 3 4", "> Y's 2nd turn miss")
        screen.press(f"{UP * 3}+1 miss{ENTER}", "stays with its player", "Z would have 1", "that way?")
        screen.press(f"n{ENTER}", "Nothing was changed")
        screen.press(f"\t{UP * 3}+1 miss{ENTER}y{ENTER}", "Z had 15", "Q to throw")
        screen.press(f"\t{UP * 9}{ENTER}{BACKSPACE}2{ENTER}", "The point is 2")
    assert totals(cli("show 1 --json").json) == [2, 1, 1]


def test_the_seating_adds_drops_and_rotates_and_the_tally_goes_on(cli):
    def names(game):
        return [player["name"] for player in cli(f"show {game} --json").json["players"]]

    with Terminal("play buck Q Z Y --point 3") as screen:
        screen.see("Q to throw")
        screen.press(f"leave Y{ENTER}!", "Q won")
        assert "Y " not in screen.press(f"yes{ENTER}63!", "Q 2 2 -")
        screen.press("+", "[x] Q won 2", "[ ] Y")
        screen.press(f"Ollie{ENTER}z{ENTER}", "z is already at the table")
        screen.press(f"{UP * 3} \t", "[ ] Q", "[x] Z lost 2 starts")
        screen.press(ENTER, "give the point (Enter keeps 3)")
        screen.press(f"9{ENTER}", "from 1 to 6")
        screen.press(f"{ENTER}5{ENTER}", "The point is 5", "Z to throw")
        screen.press("!", "Q 2 2 - Z 3 1 2 Ollie 1 - 1")
    assert [names(game) for game in (2, 3)] == [["Q", "Z"], ["Z", "Ollie"]]


def test_the_screen_is_large_across_the_table_and_whole_on_a_phone(cli):
    cli("play yatzy Q Z Y", ["66655 fh", "c 9"])
    labels = [line[:15].strip() for line in cli("judge yatzy 12345").out.splitlines()[1:]]
    with Terminal("resume", 140, 45) as screen:
        screen.see("Y's turn")
        text = screen.press("33355", "Turns", "Q: 66655 Full house (+28)", "Three of a kind 9│")
        assert "██████  ██████" in text  # the top of 28
        assert "┌────────────┐" in text
        screen.resize(45, 20)
        text = screen.see("Round 1 of 15", "Full house +19", "Q 28")
        assert [label for label in labels if not re.search(rf"{label} +\+\d", text)] == []


def test_chances_are_hidden_until_they_are_asked_for(cli):
    cli("play yacht Q Z --set without=1s,2s,3s,4s,5s,6s,3k,4k,fh,ss,bs,y", ["c 23"])
    with Terminal("resume") as screen:
        assert not re.search("To win|assume", screen.see("Z's turn"))
        screen.press("%", "To win", "Z needs 23 to tie and 24 to win", "assume")
    with Terminal("resume", SCOREKEEPER_HIDE_CHANCES="1") as screen:
        screen.press("?", "Show everyone's chances")
        screen.press(f"odds{ENTER}", "To win")


@pytest.mark.parametrize(("rules", "entries"), [("yacht", ["33355 fh"]), ("farkle", ["9500", "9400", "9000", "600"])])
def test_the_chances_on_a_board_add_up_with_the_tie(cli, rules, entries):
    cli(f"play {rules} Q Z Y", entries)
    with Terminal("resume", 100, 30) as screen:
        text = screen.press("%", "To win", "A tie: ")
    chances = re.findall(r"(?<![<\d])(?<!farkle is )(\d+)%", text)
    assert sum(map(int, chances)) == 100


def test_the_line_can_be_edited(cli):
    with Terminal("play buck Q Z --point 3") as screen:
        screen.see("to throw")
        screen.press(f"next Y{BACKSPACE}Z{LEFT * 5}x{BACKSPACE}{ENTER}", "Z to throw")
        screen.press(f"join Olie{LEFT * 2}l{ENTER}", "Ollie joins")


def test_five_alike_at_the_menus_dispute_asks_about_the_sheet(cli):
    with Terminal("judge yahtzee") as terminal:
        terminal.see("The five dice")
        terminal.press(f"22222 ls{ENTER}", "What is on the player's sheet?", "Yahtzee holds 50, and Twos is filled")
        assert terminal.finish(DOWN * 2 + ENTER) == 0
        assert "40 points, and 100 extra" in " ".join(terminal.text.split())


def test_a_rematch_from_the_shell_seats_a_leaver_only_if_asked_to(cli):
    cli("play buck Q Z Y --point 3", ["leave Y", "big"])
    for flags, who in (("", "Q and Z."), ("--add y", "Q, Z and Y.")):
        with Terminal(f"rematch 1 {flags}") as screen:
            screen.see(f"one die each for {who}")


def test_a_rematch_that_has_not_begun_can_be_undone(cli):
    with Terminal("play buck Q Z --point 3") as screen:
        screen.see("Q to throw")
        screen.press(f"!{ENTER}", "Roll-off", "Last game: Q won")
        screen.press("<", "Back at the last game", "Q won")
        screen.press("<.", "has 1")
        assert screen.finish(f"p{ENTER}") == 0
        assert screen.scrollback.count("Game 1") == 1
    assert entries(cli) == ["+1"]


def test_only_the_throws_that_fewer_dice_can_make_are_offered(cli):
    with Terminal("play buck Q Z --point 3 --set fewer-dice=yes") as screen:
        screen.see("Little Buck")
        assert "Big Buck" not in screen.press("**=.", "to throw 2 dice", "[=] 2 points")


def test_a_long_page_scrolls_by_lines_and_by_pages(cli):
    with Terminal("play buck Q Z --point 3", 45, 12) as screen:
        screen.see("Q to throw")
        more = int(re.search(r"(\d+) more lines", screen.press(f"help{ENTER}", "more lines"))[1])
        screen.press(DOWN, f"({more - 1} more lines")
        screen.press(PAGE_DOWN, f"({more - 11} more lines")
