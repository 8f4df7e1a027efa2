import sys

from tests.benchmarks.measure import process, report, side_by_side

EMPTY_TYPER = "import typer\napp = typer.Typer()\n@app.command()\ndef main(): pass\napp()"
TARGETS = {
    "judge yacht 33355": 1.5,
    "judge yacht 33333 full-house": 1.5,
    "judge yahtzee 33333": 1.5,
    "judge buck 555 --point 3": 1.5,
    "odds buck 0 3 5 7 9 14": 2.0,
}


def run(folder):
    commands = {"empty": [sys.executable, "-c", EMPTY_TYPER], **{command: command for command in TARGETS}}
    times = side_by_side({name: lambda c=command: process(c, folder).wall for name, command in commands.items()}, 25)
    for command, target in TARGETS.items():
        report(f"{command} / an empty Typer command", times[command], times["empty"], target)
