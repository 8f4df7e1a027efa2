"""Seeded random housekeeping over two homes. SOAK=1 makes it long."""

import random
import shutil
from itertools import count
from pathlib import Path

import pytest

from scorekeeper.core.contract.moves import Join
from scorekeeper.play.replay import Replay
from scorekeeper.store.backup import data_names
from scorekeeper.store.home import Home
from scorekeeper.store.store import Store
from tests.helpers.commands import SOAK
from tests.helpers.games import random_line
from tests.helpers.two_homes import copy, records

NAMES = ("Ada", "Ben", "Cy", "Dee", "Eve")
STEPS = 60
SEEDS = range(200) if SOAK else (0, 149)


def facts(game):
    """Each thing that a person was told is saved: each word of each turn, and each tag."""
    made = {(game.info.uid, "tag", tag) for tag in game.info.tags}
    seen = []
    for step in Replay.of(game.record).steps:
        for word in [Join.WORD] if isinstance(step.move, Join) else str(step.move).split():
            seen.append((step.before.turn, word))
            made.add((game.info.uid, *seen[-1], seen.count(seen[-1])))
    return made


class Household:
    """Does things at random, and remembers what was acknowledged and not taken back."""

    def __init__(self, a, b, seed, tmp_path):
        self.homes, self.rng, self.carried = (a, b), random.Random(seed), tmp_path / "carried"
        self.acknowledged = set()
        self.serial = count()

    def step(self):
        here, there = self.rng.sample(self.homes, 2)
        actions = {self.start: 2, self.go_on: 5, self.correct: 3, self.rename: 1, self.delete: 1}
        actions |= {self.sync_files: 2, self.copy_folder: 2, self.bring_in: 2, self.repair: 1}
        (action,) = self.rng.choices(list(actions), list(actions.values()))
        action(here, there)

    def stored(self, here):
        return list(Store(Home(here.folder)).everything())

    def change(self, here, command, given=""):
        """Run a command that changes one game. What it takes out, a person has taken back."""
        before = {game.key: game for game in self.stored(here)}
        assert here(command, given, code=None).code in (0, 1)
        for game in self.stored(here):
            if game != before.get(game.key):
                old = facts(before[game.key]) if game.key in before else set()
                self.acknowledged = (self.acknowledged - (old - facts(game))) | (facts(game) - old)

    def pick(self, here, wanted=lambda game: not game.deleted):
        return self.rng.choice([game for game in self.stored(here) if wanted(game)] or [None])

    def start(self, here, there):
        players = " ".join(self.rng.sample(NAMES, 2))
        rules, entry = self.rng.choice([("buck --point 3", "345"), ("yacht", "c 9")])
        self.change(here, f"play {rules} {players}", [entry])

    def go_on(self, here, there):
        if game := self.pick(here, lambda game: game.summary.in_play):
            line = random_line(Replay.of(game.record), self.rng)
            lines = self.rng.choice([[line], [line], [line, "big"], ["abandon"], ["undo"], ["redo"], ["join Flo"]])
            self.change(here, f"resume {game.number}", lines)

    def correct(self, here, there):
        if game := self.pick(here):
            turn = self.rng.choice(["'335 124'", "'345 126'"]) if game.info.rules.game == "buck" else "'c 20'"
            swap = f"--player '{game.info.players[0]}' {self.rng.choice(NAMES)}"
            edits = [f"--note n{next(self.serial)}", f"--tag t{next(self.serial)}", swap]
            commands = [f"fix {game.number} 1 {turn}", *(f"edit {game.number} {edit}" for edit in edits)]
            self.change(here, self.rng.choice(commands))

    def rename(self, here, there):
        old, new = self.rng.sample([*NAMES, f"N{next(self.serial)}"], 2)
        here(["players", self.rng.choice(["rename", "merge"]), old, new], code=None)

    def delete(self, here, there):
        if game := self.pick(here, lambda game: True):
            here(f"restore {game.number}" if game.deleted else f"delete {game.number} --yes")

    def copy_folder(self, here, there):
        copy(there, here)

    def sync_files(self, here, there):
        """As a sync tool does: where a file is in both homes, one of the two becomes a conflict copy."""
        for name in sorted(
            map(Path, data_names(there.folder)), key=lambda name: (there.folder / name).stat().st_mtime_ns
        ):
            path = there.folder / name
            if self.rng.random() < 0.6 and name.parts[0] not in ("replaced", "damaged"):
                (target := here.folder / name).parent.mkdir(exist_ok=True)
                conflict = target.with_stem(f"{target.stem} (conflicted copy {next(self.serial)})")
                if target.exists() and self.rng.random() < 0.5:
                    target.rename(conflict)
                shutil.copy(path, conflict if target.exists() else target)

    def bring_in(self, here, there):
        flag = self.rng.choice(["", "--update", "--update", "--replace"])
        way = self.rng.choice([f"backup {self.carried}", f"export --output {self.carried}", None])
        self.carried.unlink(missing_ok=True)
        assert way is None or there(way, code=None).code in (0, 3)
        here(f"import {self.carried if way else there.folder} {flag}")

    def repair(self, here, there):
        here("doctor --repair")

    def within_reach(self):
        """What the homes show, and what they have set aside for `import` to bring back."""
        found = [game for home in self.homes for game in self.stored(home)]
        for home in self.homes:
            files = Store(Home(home.folder)).files
            found += [files.read([path]).game for path in home.folder.glob("replaced/*/games/*.json")]
        return set().union(*map(facts, found))


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_acknowledged_is_lost_and_two_homes_come_to_agree(a, b, seed, tmp_path):
    household = Household(a, b, seed, tmp_path)
    household.start(a, b)
    if seed % 3:
        copy(a, b)
    else:
        household.start(b, a)
    for _ in range(STEPS):
        household.step()
    a("doctor --repair")
    b("doctor --repair")
    assert household.acknowledged <= household.within_reach()
    replies = [a(["import", b.folder, "--update"]).out, b(["import", a.folder, "--update"]).out]
    if any("are both called" in reply for reply in replies):  # parting two namesakes is a rename, which has to travel
        assert_one_round_settles_it(a, b)
    assert household.acknowledged <= household.within_reach()
    assert records(a) == records(b)
    assert len(household.stored(a)) == len(household.stored(b)) == len({game.info.uid for game in household.stored(a)})
    copy(a, b)
    copy(b, a)
    assert a("history --limit 0 --json").json == b("history --limit 0 --json").json
    assert household.acknowledged <= household.within_reach()
    a("doctor")
    b("doctor")


def take_records(here, there):
    here("import - --update", there("export").out)


def assert_one_round_settles_it(first, second):
    first(["import", second.folder, "--update"])
    second(["import", first.folder, "--update"])
    assert records(first) == records(second)


@pytest.mark.parametrize("order", [1, -1])
def test_two_homes_agree_on_who_played_after_a_rename_travelled_as_a_record(a, b, order):
    a("play buck Ada Ben --point 3", ["345 124"])
    b(["import", a.folder])
    a("players rename Ben Di")
    take_records(b, a)
    b("play buck Ben Di --point 3", ["335"])
    a("fix 1 1 '335 124'")
    b("fix 1 1 '353 126'")
    take_records(a, b)
    assert_one_round_settles_it(*(a, b)[::order])
    assert not any("Ben 2" in record for record in records(a))


@pytest.mark.parametrize("seed", range(1000) if SOAK else (0, 1, 2, 50, 93))
def test_renames_that_travel_as_records_are_settled_in_two_rounds(a, b, seed, tmp_path):
    household = Household(a, b, seed, tmp_path)
    household.start(a, b)
    b(["import", a.folder])
    actions = [household.start, household.correct, household.rename, household.rename, take_records, take_records]
    for _ in range(14):
        household.rng.choice(actions)(*household.rng.sample((a, b), 2))
    a(["import", b.folder, "--update"])  # which may part two namesakes, and so rename one again
    b(["import", a.folder, "--update"])
    assert_one_round_settles_it(a, b)


def test_a_game_played_after_a_merge_stays_with_its_player_when_the_two_are_parted(a, b):
    a("play buck Ada Ben --point 3", ["345"])
    a("play buck Cy Ben --point 3", ["345"])
    b(["import", a.folder])
    b("players merge Ada Cy")
    b("play buck Cy Dee --point 3", ["345"])
    a("play buck Cy Ada --point 3", ["345"])
    assert "one is now Ada" in b(["import", a.folder, "--update"]).out
    seated = sorted(game.info.players for game in Store(Home(b.folder)).everything())
    assert seated == [("Ada", "Ben"), ("Cy", "Ada"), ("Cy", "Ben"), ("Cy", "Dee")]
