"""Install from a built wheel and from a git URL, outside the checkout, and use what was installed.

`make install-check PYTHONS="python3.11 python3.12 python3.13"`. It tries the last commit, and needs uv, git and man.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.helpers.commands import ROOT
from tests.helpers.games import GOOD_TOTAL, GOOD_TURNS, WORKED_ROUND

UV = Path(sys.executable).with_name("uv")


def output(*command, lines=(), **env):
    given = "".join(f"{line}\n" for line in lines)
    return subprocess.run(
        command, input=given, text=True, stdout=subprocess.PIPE, check=True, env=os.environ | env
    ).stdout


def use(environment):
    env = {"PATH": f"{environment / 'bin'}{os.pathsep}{os.environ['PATH']}", "SCOREKEEPER_HOME": f"{environment}/home"}
    assert "Z won" in output("scorekeeper", "play", "buck", "Q", "Z", "--point", "3", lines=WORKED_ROUND, **env)
    assert f"Q made {GOOD_TOTAL}" in output("scorekeeper", "play", "yacht", "Q", lines=GOOD_TURNS, **env)
    assert output("scorekeeper", "--version", **env).startswith("scorekeeper ")
    for page in ("scorekeeper", "scorekeeper-record", "scorekeeper-rules"):
        assert output("man", "-w", page, **env).startswith(str(environment))
    for words, expected in (("play ya", "yatzy"), ("judge yacht 12345 fu", "full-house"), ("stats Z", "Z")):
        asked = {"COMP_WORDS": f"scorekeeper {words}", "COMP_CWORD": str(len(words.split()))}
        assert expected in output("scorekeeper", _SCOREKEEPER_COMPLETE="complete_bash", **asked, **env).split()


def main(pythons):
    with TemporaryDirectory() as name:
        os.chdir(folder := Path(name))
        output("git", "clone", "-q", ROOT, "clone")
        output(UV, "build", "-q", "clone", "-o", "dist")
        for number, python in enumerate(pythons):
            for kind, source in (("wheel", next(folder.glob("dist/*.whl"))), ("git", f"git+{ROOT.as_uri()}")):
                output(UV, "venv", "-q", "-p", python, environment := folder / f"{kind}{number}")
                output(UV, "pip", "install", "-q", "-p", environment, source)
                use(environment)
                print(f"{python}, from {kind}: works", flush=True)
        output(UV, "venv", "-q", "-p", pythons[0], lowest := folder / "lowest")
        output(UV, "pip", "install", "-q", "-p", lowest, "--resolution", "lowest-direct", "-e", "./clone[test]")
        os.chdir("clone")
        subprocess.run([lowest / "bin" / "pytest", "-q", "-n", "auto"], check=True)
        print("The tests pass with every dependency at its lower bound.")


if __name__ == "__main__":
    main(sys.argv[1:] or [sys.executable])
