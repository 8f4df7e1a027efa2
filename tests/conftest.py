import os
import random
from collections import defaultdict
from functools import cache

import pytest
import typer

from scorekeeper import games
from scorekeeper.cli import main
from scorekeeper.games.buck import throws
from scorekeeper.games.yacht import moves
from scorekeeper.games.yacht.rules import rulings, scoring
from tests.helpers.commands import SOAK, run_in_process
from tests.helpers.two_homes import Machine


def pytest_collection_modifyitems(items):
    """Outside the soak, a test that is marked `some(n)` runs a seeded sample of that many of its cases."""
    cases = defaultdict(list)
    for item in items:
        if not SOAK and (marker := item.get_closest_marker("some")):
            cases[item.originalname, *marker.args].append(item)
    for (name, most), group in cases.items():
        for item in random.Random(name).sample(group, max(len(group) - most, 0)):
            items.remove(item)


@pytest.fixture(autouse=True)
def fresh_engines_for_each_mutant():
    """An engine cached before mutmut forks would hide a mutant of its constructor."""
    if "MUTANT_UNDER_TEST" in os.environ:
        for cached in (games.engine, scoring.scoring_of, rulings.judge_of, moves.parse_move, throws.throw_rules):
            cached.cache_clear()


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    """One cache for every test and worker, so that each rule set is solved once."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if base.name.startswith("popen-") else base) / "cache"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(scope="session", autouse=True)
def each_command_is_built_once():
    """Typer takes longer to read a command's signature than most commands take to run."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(main, "application", cache(main.application))
        patch.setattr(typer.main, "get_command", cache(typer.main.get_command))
        yield


@pytest.fixture(autouse=True)
def never_the_real_home(tmp_path, monkeypatch):
    """Also for a test that asks for no home."""
    monkeypatch.setenv("SCOREKEEPER_HOME", str(tmp_path / "unasked"))


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Only a power cut would show the difference: a killed process loses no page."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    monkeypatch.setattr(os, "sync", lambda: None)


@pytest.fixture
def new_home(tmp_path, monkeypatch, shared_cache):
    """Switch to another empty home."""

    def switch(name):
        folder = tmp_path / name
        folder.mkdir()
        (folder / "cache").symlink_to(shared_cache)
        monkeypatch.setenv("SCOREKEEPER_HOME", str(folder))
        return folder

    for variable in ("COLUMNS", "LINES", "NO_COLOR", "FORCE_COLOR", "SCOREKEEPER_ASCII", "PYTHONIOENCODING"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("SCOREKEEPER_DEBUG", "1")
    return switch


@pytest.fixture
def home(new_home):
    return new_home("home")


@pytest.fixture
def cli(home):
    return run_in_process


@pytest.fixture
def a(new_home):
    return Machine(new_home("a"))


@pytest.fixture
def b(new_home):
    return Machine(new_home("b"))
