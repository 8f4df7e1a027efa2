"""On a real pseudo-terminal: nothing is scored by accident, and the terminal is left as it was found."""

import os
import re
import signal
import string
import subprocess
import sys
import termios

import pytest

from tests.helpers.commands import totals
from tests.helpers.terminal import DOWN, ENTER, ESCAPE, Terminal

# A game to sit at, what it shows, the entries made before, and one more entry with its spelling in the log.
GAMES = {
    "buck": ("buck Q Z Y --point 3", "Q to throw", ["+1"], "0", "miss"),
    "yatzy": ("yatzy Q Z", "Z's turn", ["chance=9"], f"pair 12{ENTER}", "one-pair=12"),
    "virtual": ("yacht Q Z --virtual --seed 1", "Q's turn", ["roll"], f"chance{ENTER}", "chance"),
}
CLEAR = "\x15"  # Ctrl-U, which unlike Esc cannot be taken for the start of a sequence
ALT_CHORDS = [ESCAPE + key for key in (*string.ascii_letters, *string.digits, *".=*!<>+? \r\x7f") if key not in "OP"]
UNKNOWN = [
    "\x1b[15;3~",
    "\x1b[1;9D",
    "\x1b[97:65;2u",
    "\x1b[27;5;48~",
    "\x1b[23$",
    "\x1b\x1b[15~",
    "\x1b]11;rgb:1/2/3\x07",
]


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


def log(cli):
    game = cli("show 1 --log --json").json
    return [step["entry"] for step in game["log"]], game["corrections"]


def xterm_keys():
    """Every key in xterm's terminfo. The mouse's entry is only the start of a report, so it is made whole."""
    listing = subprocess.run(["infocmp", "-1", "-x", "xterm"], capture_output=True, text=True, check=True).stdout
    keys = dict(re.findall(r"^\t(k\w+)=(.*),$", listing, re.MULTILINE))
    keys["kmous"] += "0;1;1M"
    return [key.replace("\\E", ESCAPE).replace("^H", "\b").replace("^?", "\x7f") for key in keys.values()]


@pytest.fixture(params=GAMES)
def screen(request, cli):
    """At the end, it shows that the screen is still open and that only one last entry has gone in."""
    game, ready, before, keys, entry = GAMES[request.param]
    cli(f"play {game}", before)
    entries, _ = log(cli)
    with Terminal("resume") as terminal:
        terminal.see(ready)
        yield terminal
        terminal.press(f"{CLEAR}marker", "marker")
        assert log(cli) == (entries, [])
        terminal.press(CLEAR + keys)
        assert terminal.finish("\x04") == 0
    assert log(cli) == ([*entries, entry], [])


@pytest.mark.some(1)
def test_no_key_of_xterm_alt_chord_or_unknown_sequence_scores_or_closes(screen):
    keys = xterm_keys()
    assert len(keys) > 100
    for key in (*keys, *ALT_CHORDS, *UNKNOWN):
        screen.press(key)


@pytest.mark.some(2)
def test_no_word_that_help_lists_scores_or_closes_while_it_is_typed(screen, cli):
    words = set(re.findall(r"[A-Za-z][\w-]*", cli("resume", ["help all"]).out))
    assert {"join", "pause", "undo", "next", "judge"} <= words
    for word in (*words, "back", "join Ollie", "pair 12", "just a moment... 345", "quit", ":q"):
        screen.press(word + CLEAR)


@pytest.mark.some(2)
def test_pasted_text_that_is_no_entry_scores_nothing_and_closes_nothing(screen):
    texts = ("back in 5 minutes\n345\n", "pause", "p\n", "quit\n", "mode", "abandon\ny\n")
    for letter, text in zip("abcdef", texts, strict=True):
        # One at a time, since a refusal drops any lines that are already waiting.
        screen.press(f"{CLEAR}{pasted(text)}{CLEAR}after{letter}", f"after{letter}")


def test_a_throw_straight_after_an_unknown_sequence_is_not_lost(cli):
    with Terminal("play buck Q Z --point 3") as screen:
        screen.see("Q to throw")
        screen.press("\x1b[15;3~335\x1bb.", "has 3")
    assert log(cli)[0] == ["335", "+1"]


@pytest.mark.parametrize(
    ("mode", "wrap", "said"),
    [
        ("", pasted, "stopped at '347': 2 lines went in, and 2 lines did not"),
        ("", str, "not entered: 1 line"),
        ("--plain", lambda text: pasted(text) + ENTER, "stopped at '347'"),
    ],
    ids=["bracketed", "as keys", "line mode"],
)
def test_a_paste_stops_at_the_first_line_that_is_refused(cli, mode, wrap, said):
    with Terminal(f"play buck Q Z --point 3 {mode}") as screen:
        screen.see("Q to throw")
        screen.press(wrap("335\rmiss\r347\rbig\r"), said, "no 7")
    assert totals(cli("show 1 --json").json) == [2, 0]


def is_put_back(screen, found):
    modes = [mode for mode in ("?1049", "?2004", "?1000") if f"{mode}h" in screen.raw]
    closed = all(screen.raw.rfind(f"{mode}l") > screen.raw.rfind(f"{mode}h") for mode in modes)
    return closed and not screen.screen.cursor.hidden and termios.tcgetattr(screen.child.child_fd)[3] == found


@pytest.fixture
def shell(home):
    """An interactive shell, so that there is job control, and its terminal's modes."""
    with Terminal("", program=["/bin/sh", "-i"], PS1="ready$ ") as terminal:
        terminal.see("ready$")
        yield terminal, termios.tcgetattr(terminal.child.child_fd)[3]


@pytest.mark.some(2)
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize(("arguments", "ready"), [("play yacht Q --virtual", "Q to roll"), ("", "What shall we do?")])
def test_a_signal_leaves_the_terminal_as_it_was(shell, number, arguments, ready):
    terminal, found = shell
    terminal.press(f'"$SCOREKEEPER" {arguments}; echo "ended with $?"{ENTER}', ready)
    assert not is_put_back(terminal, found)
    os.kill(os.tcgetpgrp(terminal.child.child_fd), number)
    terminal.see(f"ended with {128 + number}")
    assert is_put_back(terminal, found)


STUCK_ON_THE_WAY_OUT = """
import signal
from scorekeeper.ui import terminal
terminal.unwind_on_signals()
try:
    signal.raise_signal(signal.SIGHUP)
finally:
    while True:
        signal.pause()
"""


def test_a_program_that_sticks_after_a_hang_up_still_ends():
    with Terminal("", program=[sys.executable, "-c", STUCK_ON_THE_WAY_OUT]) as terminal:
        terminal.finish()
        assert terminal.child.signalstatus == signal.SIGALRM


@pytest.mark.parametrize("by_key", [True, False])
def test_suspending_puts_the_terminal_back_and_the_game_goes_on(shell, cli, by_key):
    terminal, found = shell
    terminal.press(f'"$SCOREKEEPER" play buck Q Z --point 3{ENTER}', "Q to throw")
    if by_key:
        terminal.press("\x1a")
    else:
        os.kill(os.tcgetpgrp(terminal.child.child_fd), signal.SIGTSTP)
    terminal.see("Stopped")
    assert is_put_back(terminal, found)
    terminal.press(f"fg{ENTER}")
    while is_put_back(terminal, found):
        terminal.see()
    terminal.press("=", "has 2")


@pytest.mark.some(2)
@pytest.mark.parametrize(("answer", "hinted"), [("no", False), ("n", False), ("", False), ("y", True), ("Yes", True)])
def test_no_part_of_an_answer_is_read_as_a_box(cli, answer, hinted):
    with Terminal("play yacht Q --virtual --set without=1s,2s,3s,4s,5s,3k,4k,fh,ss,bs") as screen:
        screen.see("Q to roll")
        screen.press(f" {DOWN}hint{ENTER}", "Take a hint?")
        screen.press(answer + ENTER * (1 if hinted else 2), "sets no best" if hinted else "Nothing was changed")
        assert screen.finish(f"p{ENTER}") == 0
    game = cli("show 1 --log --json").json
    assert (len(game["log"]), game["hinted"]) == (1, hinted)


def test_a_throw_made_over_a_question_answers_no_and_counts(cli):
    with Terminal("play buck Q Z --point 3") as screen:
        screen.see("Q to throw")
        screen.press(f"abandon{ENTER}", "Abandon this game?")
        screen.press("335", "has 2")
    assert cli("show 1 --json").json["status"] == "playing"
