"""The docs are true, the generated files are fresh, and the layers hold."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from scorekeeper import __version__
from scorekeeper.cli import manual
from scorekeeper.cli.commands import application
from scorekeeper.games import rule_sets
from scorekeeper.games.yacht.paper import cards
from tests.formats.spreadsheet.test_import import as_xlsx, rows_of
from tests.helpers.commands import COMMAND, ROOT, run_installed
from tests.helpers.games import rule_set
from tests.tools.picture import picture


def console_examples(page):
    for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.DOTALL):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, *lines = example.splitlines()
            typed = [line.removeprefix("> ") for line in lines if line.startswith("> ")]
            yield command, typed, [line for line in lines if not line.startswith("> ")]


def test_the_readme_examples_print_what_they_show(home, tmp_path):
    examples = list(console_examples(ROOT / "README.md"))
    assert len(examples) >= 6
    env = os.environ | {"PATH": f"{Path(COMMAND).parent}{os.pathsep}{os.environ['PATH']}", "COLUMNS": "100"}
    for command, typed, shown in examples:
        given = "".join(f"{line}\n" for line in typed)
        done = subprocess.run(command, shell=True, input=given, capture_output=True, text=True, env=env, cwd=ROOT)
        assert (done.stdout + done.stderr).splitlines() == shown, command


@pytest.mark.parametrize("name", ["scorekeeper.1", "scorekeeper-rules.7"])
def test_the_man_pages_are_fresh(name):
    assert (ROOT / "man" / name).read_text() == manual.pages()[name], "run `make docs`"


def test_the_picture_is_fresh(home):
    assert (ROOT / "docs" / "table.svg").read_text() == picture(), "run `make docs`"


def record_example():
    page = (ROOT / "man" / "scorekeeper-record.5").read_text()
    return re.search(r"\.nf\n(.*)\.fi", page, re.DOTALL)[1].replace("\\-", "-")


def test_the_example_in_the_record_man_page_is_a_good_record(cli):
    assert cli("check - --json", record_example()).json == {"games": 3, "problems": []}


def commands(group, path):
    for name, command in getattr(group, "commands", {}).items():
        yield f"{path} {name}", command
        yield from commands(command, f"{path} {name}")


def test_every_command_has_an_example_that_works(cli, home, new_home, tmp_path, monkeypatch):
    """Each is run in a fresh copy of a home that has the games, people and files that the examples speak of."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sunday.txt").write_text(record_example())
    (tmp_path / "scores.xlsx").write_bytes(as_xlsx(rows_of("paper")))
    shutil.copy(ROOT / "tests" / "cases" / "bgstats.json", tmp_path / "BGStatsExport.json")
    for game in range(6):
        cli("play yacht Ada Ben --tag summer --date 2025-07-01", [f"final={200 + game}", "final=150"])
    cli("play yacht Ada Ben", ["55512 3k"])
    cli("play buck Ada Ben Cy --point 3", ["miss"] * 6)
    cli("play pig Mum Dad", ["100"])
    cli("house add ours --from yacht")
    cli("today Ada", [entry for box in cards.boxes_of(rule_set("yacht")) for entry in ("roll", box)])
    for path, command in commands(typer.main.get_command(application()), "scorekeeper"):
        examples = re.findall(rf"Example: ({path}\b[^>\n]*)", command.help)
        assert examples, path
        for number, example in enumerate(examples):
            shutil.copytree(home, new_home(f"{path} {number}"), dirs_exist_ok=True, ignore=lambda *_: ["cache"])
            if "restore" in path:
                cli("delete 7 --yes")
            unattended = {"watch": "--help", "delete": "--yes"}.get(command.name, "")  # these wait for a person
            cli(f"{example.removeprefix('scorekeeper')} {unattended}")


def test_the_version(cli):
    assert cli("--version").out == f"scorekeeper {__version__}\n"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("play y", ["yacht", "yahtzee", "yatzy", "yacht-classic", "yours"]),
        ("judge yatzy 12345 t", ["twos", "threes", "two-pairs", "three-of-a-kind"]),
        ("play buck A", ["Ada"]),
        ("history --player B", ["Ben"]),
        ("play buck --set tar", ["target="]),
    ],
)
def test_shell_completion(cli, words, expected):
    cli("house add yours --from buck")
    cli("play buck Ada Ben --point 3", ["345"])
    env = {"_SCOREKEEPER_COMPLETE": "complete_bash", "COMP_WORDS": f"scorekeeper {words}"}
    assert run_installed("", env=env | {"COMP_CWORD": str(len(words.split()))}).out.split() == expected


def test_imports_follow_the_layers():
    done = subprocess.run([Path(sys.executable).with_name("lint-imports"), "--no-cache"], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stdout.decode()


def test_no_code_outside_a_game_and_its_board_asks_for_it_by_name():
    source = ROOT / "scorekeeper"
    for path in source.rglob("*.py"):
        if not path.is_relative_to(source / "games") and not path.is_relative_to(source / "ui" / "screen" / "boards"):
            assert not re.search(f"[\"']({'|'.join(rule_sets.built_in())})[\"']", path.read_text()), path
