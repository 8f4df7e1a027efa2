"""Input past the stated limits, and output to awkward places."""

import io
import resource
import subprocess
import zipfile

import pytest

from scorekeeper.core import limits
from scorekeeper.ui.text.widths import cells
from tests.helpers.commands import COMMAND, data_files, run_installed
from tests.helpers.games import GOOD_TOTAL, GOOD_TURNS, WORKED_ROUND, totals_record

LOOKS = [
    *(
        "history",
        "show 1",
        "show 2",
        "show 2 --log",
        "replay 1",
        "review 1",
        "review 2",
        "stats",
        "stats 王小明",
        "players",
        "bests",
    ),
    *(
        "stats Zoë 王小明",
        "rules yatzy",
        "rules",
        "judge yacht 33333 --compare",
        "judge yatzy 12345",
        "odds yacht 23446",
    ),
]


def refused_in_bounded_memory(command, given=""):
    def bound():
        resource.setrlimit(resource.RLIMIT_DATA, (300 * 2**20,) * 2)

    return run_installed(command, given, code=1, preexec_fn=bound, env={"OPENBLAS_NUM_THREADS": "1"}).err


def test_a_file_past_the_limit(home, tmp_path):
    with (path := tmp_path / "huge").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    assert "limit is 512 MB" in refused_in_bounded_memory(["import", path])


def test_a_workbook_that_unpacks_past_the_limit(home):
    with (
        zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive,
        archive.open("xl/a.xml", "w") as member,
    ):
        for _ in range((limits.WORKBOOK_BYTES >> 20) + 1):
            member.write(bytes(2**20))
    assert "unpacks to over 128 MB" in refused_in_bounded_memory("import -", content.getvalue())


@pytest.mark.parametrize("command", ["check -", "play buck Q Z --point 3"])
def test_a_line_past_the_limit(home, command):
    assert "at most 20,000 characters" in refused_in_bounded_memory(command, " " * 30_000 + "3" * 2**24)
    assert data_files(home) == {}


@pytest.mark.parametrize(
    ("row", "times", "message"),
    [("1,Q,200\n", 101, "takes 100 players"), ('"\n",' + "1," * 99, 25_000, "never ends"), ("1,", 2000, "too wide")],
    ids=["players", "row", "columns"],
)
def test_a_sheet_past_the_limits(cli, row, times, message):
    assert message in cli("import - --rules yacht", "Game,Name,Score\n" + row * times, code=1).err


def test_a_game_past_the_limit(cli, monkeypatch):
    monkeypatch.setattr(limits, "ENTRIES", 10)
    record = "rules: buck\nplayers: Q, Z\npoint: 3\n" + "Q: 0\nZ: 0\n" * 5
    cli("import -", record)
    assert "at most 10 entries" in cli("resume", ["miss"], code=1).err
    assert "at most 10 corrections" in cli("resume", ["undo", "redo"] * 6, code=1).err
    assert "too long" in cli("check -", record + "Q: 0\n" * 40, code=1).err


@pytest.fixture
def two_games(cli):
    cli("play buck Zoë 王小明 --point 3", WORKED_ROUND)
    cli(
        ["play", "yacht", "Zoë", "王小明", "Bartholomew Montgomery-Smythe III", "Y"],
        [t for t in GOOD_TURNS for _ in range(4)],
    )
    cli("import -", totals_record(("王小明", 100)))


def test_a_40_column_terminal_cuts_no_number_short(cli, two_games, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    for command in LOOKS:
        assert max(map(cells, cli(command).out.splitlines())) <= 40, command
    totals = [word for line in cli("show 2").out.splitlines() if line.startswith("Total") for word in line.split()[1:]]
    assert totals == [str(GOOD_TOTAL)] * 4


@pytest.mark.some(1)
@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_an_output_that_is_not_unicode(cli, two_games, encoding):
    env = {"PYTHONIOENCODING": encoding}
    assert "+---" in run_installed("review 1", env=env).out
    assert "Looking back" in run_installed("--help", env=env).out
    assert run_installed("show 1 --json", env=env).json["players"][1]["name"] == "王小明"
    assert run_installed("export", env=env).out == cli("export").out


@pytest.mark.some(2)
@pytest.mark.parametrize("command", ["export", "history", "rules yacht --format html", "play buck Q Z"])
def test_a_closed_pipe_ends_quietly(two_games, command):
    with subprocess.Popen(
        [COMMAND, *command.split()], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_an_export_that_cannot_be_written_fails_loudly(two_games):
    with open("/dev/full", "w") as full:
        done = subprocess.run([COMMAND, "export"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (3, "Cannot write the output: No space left on device.\n")
