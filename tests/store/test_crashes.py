"""Nothing is lost: real processes are killed, starved of disk and run at once. SOAK=1 makes it long."""

import builtins
import ctypes
import errno
import os
import random
import re
import resource
import shlex
import shutil
import signal
import subprocess
import sys
import time
from itertools import count

import pytest

from scorekeeper.cli.main import run
from scorekeeper.core.errors import StoreError
from scorekeeper.store.home import Home
from tests.helpers.commands import COMMAND, SOAK, as_input, data_files, run_installed, totals
from tests.helpers.games import WORKED_ROUND, totals_record

KILLS_EACH = 200 if SOAK else 4
BACKUP = "".join(totals_record(("Q", 100 + n % 200), ("New", 99), heading=f"id: g{n}") for n in range(7))
# A command, its input, and how a reply that acknowledges one entry starts.
WORK = {
    "playing": ("play buck A B --point 3", WORKED_ROUND[:-1], r"^[AB]: "),
    "finishing": ("resume 2", ["333"], r"^Z: "),
    "fixing": ("fix 1 1 '335 124'", [], r"^Q's 1st turn: fixed"),
    "importing": ("import -", BACKUP, r"^Imported"),
    "updating": ("import - --update", "Z: 333\n", r"^Took"),
    "merging": ("players merge Mum Q", [], r"^Mum's"),
}


class Trial:
    """Runs one piece of work again and again from the same home, and knows every state it may be left in."""

    def __init__(self, cli, home, name):
        self.cli, self.home, self.name = cli, home, name
        self.command, self.given, self.reply = WORK[name]
        cli("play buck Q Z --point 3", WORKED_ROUND)
        cli("play buck Q Z --point 3", WORKED_ROUND[:-1])
        cli("play yacht Mum", ["final=99"])
        if name == "updating":
            self.given = cli("export 2").out + self.given
        self.start = shutil.copytree(home, home.with_name("start"), symlinks=True)
        self.states = [self.state()]
        steps = len(self.given) if name == "playing" else 1
        for done in range(1, steps + 1):
            self.reset()
            cli(self.command, self.given[:done] if name == "playing" else self.given)
            self.states.append(self.state())

    def state(self):
        return re.sub(r"(id: [0-9a-f]{24}|# version .*)\n", "", self.cli("export").out)

    def reset(self):
        shutil.rmtree(self.home)
        shutil.copytree(self.start, self.home, symlinks=True)

    def fork(self, prepare=lambda: None):
        """A forked process starts at once, so that kills land in the work and not in Python's start-up."""
        self.reset()
        (given := self.home.with_name("in")).write_bytes(as_input(self.given))
        (output := self.home.with_name("out")).write_bytes(b"")
        if pid := os.fork():
            return pid
        try:
            sys.stdin, sys.stdout = given.open(), output.open("a")
            sys.stderr = sys.stdout
            prepare()
            os._exit(run(shlex.split(self.command)))
        finally:
            os._exit(99)

    def check(self, pid):
        """The exit code, once it is shown that what was acknowledged is there, once, with no repair needed."""
        code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        acknowledged = len(re.findall(self.reply, self.home.with_name("out").read_text(), re.MULTILINE))
        state = self.state()
        if self.name == "importing" and not acknowledged:
            assert state.startswith(self.states[0])
            assert self.states[1].startswith(state)
            self.cli(self.command, self.given)
            assert self.state() == self.states[1]
        else:
            assert state in self.states[acknowledged : acknowledged + (2 if code < 0 else 1)]
        self.cli("doctor")
        games = self.cli("history --limit 0 --json").json
        finished = sum(len(game["players"]) for game in games if game["status"] == "finished")
        assert sum(row["games"] for row in self.cli("stats --json").json["players"]) == finished
        assert self.cli("play buck Q Z --point 3 --json", ["big"]).json["id"] > max(game["id"] for game in games)
        return code


@pytest.fixture(params=WORK)
def trial(request, cli, home, monkeypatch):
    monkeypatch.setattr("scorekeeper.store.merging.importer.BATCH", 3)  # so that a short import takes several
    monkeypatch.setattr("scorekeeper.store.files.disk._SYNCED_SINGLY", 2)
    return Trial(cli, home, request.param)


@pytest.mark.some(4)
def test_kills_at_random_moments(trial):
    durations = []
    for _ in range(3):
        pid, began = trial.fork(), time.monotonic()
        os.waitpid(pid, 0)
        durations.append(time.monotonic() - began)
    rng, kills = random.Random(trial.name), 0
    while kills < KILLS_EACH:
        pid = trial.fork()
        time.sleep(rng.uniform(0, min(durations)))
        os.kill(pid, signal.SIGKILL)
        kills += trial.check(pid) == -signal.SIGKILL


@pytest.mark.some(5)
@pytest.mark.parametrize("fault", ["error", "kill"])
def test_each_write_sync_and_rename_fails_in_turn(trial, fault):
    if trial.name == "playing":
        trial.given = trial.given[:2]
    reached = trial.home.with_name("reached")

    def sabotage(nth):
        calls = count()

        def failing(real, applies=lambda *arguments: True):
            def call(*arguments, **options):
                if applies(*arguments) and next(calls) == nth:
                    reached.touch()
                    if fault == "kill":
                        os.kill(os.getpid(), signal.SIGKILL)
                    raise OSError(errno.EIO, "Input/output error")
                return real(*arguments, **options)

            return call

        builtins.open = failing(open, lambda path, *_: str(path).endswith(".tmp"))
        os.fsync, os.replace, os.unlink = failing(os.fsync), failing(os.replace), failing(os.unlink)

    for nth in count(step=3 if trial.name == "importing" and not SOAK else 1):
        code = trial.check(trial.fork(lambda nth=nth: sabotage(nth)))
        if not reached.exists():
            break
        reached.unlink()
        assert code in ((0, 3) if fault == "error" else (-signal.SIGKILL,))
    assert nth >= 4


def test_a_full_disk(cli, home):
    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    cli("play buck Q Z --point 3", ["345"])
    before = data_files(home)
    for command, given in (
        ("resume", ["335"]),
        ("play yacht Y", ["c 9"]),
        ("players rename Q R", ""),
        ("import -", BACKUP),
    ):
        assert "Cannot write" in run_installed(command, given, code=3, preexec_fn=no_room).err
    assert data_files(home) == before


def test_a_read_only_home(cli, home):
    def obey_permissions():
        if os.geteuid() == 0:
            ctypes.CDLL(None).prctl(24, 1)  # PR_CAPBSET_DROP, CAP_DAC_OVERRIDE: root ignores modes otherwise

    cli("play buck Q Z --point 3", WORKED_ROUND)
    cli("play yacht Q", ["33355 fh"])
    shutil.rmtree(home / "local")
    (home / "cache").unlink()
    before = data_files(home)
    subprocess.run(["chmod", "-R", "a-w", home], check=True)
    try:
        assert "Permission denied" in run_installed("resume", ["c 9"], code=3, preexec_fn=obey_permissions).err
        for command in ("history", "show last", "stats Q", "review 1", "export", "doctor", "hint yacht-classic"):
            result = run_installed(command, preexec_fn=obey_permissions)
            assert (bool(result.out), result.err) == (True, "")
    finally:
        subprocess.run(["chmod", "-R", "u+w", home], check=True)
    assert data_files(home) == before


def start(command, lines, folder):
    (given := folder / f"in{random.random()}").write_bytes(as_input(lines))
    with given.open() as stdin:
        return subprocess.Popen([COMMAND, *command.split()], stdin=stdin, stdout=subprocess.DEVNULL)


def test_eight_processes_playing_at_once(cli, tmp_path):
    rounds = 40 if SOAK else 3
    lines = ["5 3", *WORKED_ROUND, "rematch"] * rounds
    processes = [start(f"play buck P{n} Z", lines, tmp_path) for n in range(8)]
    assert [process.wait() for process in processes] == [0] * 8
    games = cli("history --limit 0 --json").json
    assert sorted(game["id"] for game in games) == list(range(1, 8 * rounds + 1))
    assert all(totals(game) == [9, 15] for game in games)
    assert [player["games"] for player in cli("players --json").json["players"]] == [rounds] * 8 + [8 * rounds]
    cli("doctor")


def test_two_imports_of_one_file_at_once_add_it_once(cli, tmp_path):
    assert [process.wait() for process in [start("import -", BACKUP, tmp_path) for _ in range(2)]] == [0, 0]
    assert len(cli("history --limit 0 --json").json) == 7


def test_a_reply_comes_only_after_the_save_and_a_stale_terminal_overwrites_nothing(cli):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([COMMAND, "play", "buck", "Q", "Z", "--point", "3"], **pipes) as first:
        print("345", file=first.stdin, flush=True)
        assert any(line.startswith("Q: 3") for line in first.stdout)
        cli("resume 1", ["big"])
        assert "changed in another terminal" in first.communicate("335\n")[1]
    assert (first.returncode, totals(cli("show 1 --json").json)) == (1, [15, 0])


def test_waiting_for_the_lock_has_an_end(home):
    with Home(home).locked(), pytest.raises(StoreError, match=r"kept .* locked"), Home(home).locked(0.05):
        pass
