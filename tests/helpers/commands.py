"""Running the command, and reading what it gives."""

import io
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pytest

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"
COMMAND = str(Path(sys.executable).with_name("scorekeeper"))
SOAK = bool(os.environ.get("SOAK"))
long_run = pytest.mark.skipif(not SOAK, reason="`make soak` runs it")


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def _words(command):
    return shlex.split(command) if isinstance(command, str) else [str(word) for word in command]


def as_input(given):
    if isinstance(given, list | tuple):
        given = "".join(f"{line}\n" for line in given)
    return given.encode() if isinstance(given, str) else given


def _checked(result, code):
    assert code is None or result.code == code, result
    return result


def run_in_process(command, given="", code=0):
    """Run a command as from a pipe, and check its exit code unless that is None."""
    from scorekeeper.cli.main import run

    streams = {name: io.TextIOWrapper(io.BytesIO(), "utf-8") for name in ("stdout", "stderr")}
    with patch.multiple(sys, stdin=io.TextIOWrapper(io.BytesIO(as_input(given)), "utf-8"), **streams):
        exit_code = run(_words(command))
    for stream in streams.values():
        stream.flush()
    return _checked(Result(exit_code, *(stream.buffer.getvalue().decode() for stream in streams.values())), code)


def run_installed(command, given="", code=0, env=None, **options):
    done = subprocess.run(
        [COMMAND, *_words(command)], input=as_input(given), capture_output=True, env=os.environ | (env or {}), **options
    )
    return _checked(Result(done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode()), code)


def data_files(home):
    """Every stored file's content, by its path in the home."""
    paths = (Path(folder, name) for folder, _, names in os.walk(home) for name in names if name != "lock")
    stored = (path for path in paths if "cache" not in path.parent.name and path.parent.name != "at-the-table")
    return {str(path.relative_to(home)): path.read_bytes() for path in stored}


def totals(game):
    return [player["total"] for player in game["players"]]


def places(game):
    return [player["place"] for player in game["players"]]


def tally(text):
    """The rows of the last tally in some output, as (name, played, won, lost)."""
    rows = re.findall(r"(\S+) +(\d+) +(\d+|-) +(\d+|-) *\r?$", re.split(r"Played +Won +Lost", text)[-1], re.MULTILINE)
    return [(name, *(0 if cell == "-" else int(cell) for cell in cells)) for name, *cells in rows]
