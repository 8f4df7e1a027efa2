"""A slip in a game, or in shared code's use of one, fails the type checker."""

import subprocess
import sys

from tests.helpers.commands import ROOT

PIG = (ROOT / "tests" / "helpers" / "pig.py").read_text()
SHARED = """
from scorekeeper.play.replay import Replay

def turn(replay: Replay) -> object:
    return replay.state.turn
"""
HALF_A_COACH = """
from scorekeeper.core.contract.optional_parts import Coach

class PigCoach:
    def can_advise(self, state: PigState) -> bool:
        return False

def coach() -> Coach[PigState]:
    return PigCoach()
"""
SOUND = {"pig": PIG, "shared": SHARED}
SLIPS = {
    "misspelt_field": PIG.replace("state.at_stake}.", "state.at_steak}."),
    "state_without_its_turn": PIG.replace("    turn: int = 1\n", "")
    .replace("state.turn", "1")
    .replace("turn=turn, ", ""),
    "missing_method": PIG.replace("def standings(", "def places("),
    "move_without_a_spelling": PIG.replace("def __str__(", "def spell("),
    "misspelt_part": PIG.replace("fewest_players=2,", "fewest_players=2, couch=None,"),
    "half_a_coach": PIG + HALF_A_COACH,
    "shared_code_misspells_a_field": SHARED.replace("state.turn", "state.trun"),
}


def test_each_slip_is_caught_and_sound_code_passes(tmp_path):
    for name, source in (SOUND | SLIPS).items():
        (tmp_path / f"{name}.py").write_text(source)
    command = [sys.executable, "-m", "mypy", "--no-pretty", *tmp_path.glob("*.py")]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    assert {name for name in SOUND | SLIPS if f"{name}.py:" in said} == set(SLIPS), said
