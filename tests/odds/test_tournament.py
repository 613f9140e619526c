"""The arena's default executor, however Python starts its processes."""

import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from odds.flip7 import arena

ROOT = Path(__file__).parents[2]
OPTIONS = {"games": 101, "target": 40}
# As in a notebook, it has no guard for `__main__`, and it sets what another module reads.
SCRIPT = f"""
import multiprocessing, sys
import tuned
from odds.flip7 import arena

multiprocessing.set_start_method(sys.argv[1])
tuned.LIMIT = 20

def choose(turn):
    return turn.points < 20

for player in (choose, tuned.choose, "round_optimal"):
    print(arena.play([player, "tally"], **{OPTIONS}).players[0].wins)
"""
TUNED = "LIMIT = 0\ndef choose(turn):\n    return turn.points < LIMIT"


@pytest.mark.parametrize(
    ("method", "is_file"), [("fork", False), ("forkserver", False), ("spawn", True)]
)
def test_a_script_gets_the_wins_of_one_thread(tmp_path, method, is_file):
    if method not in multiprocessing.get_all_start_methods():
        pytest.skip(f"needs {method}")
    with ThreadPoolExecutor(1) as thread:
        wins = [
            arena.play([player, "tally"], executor=thread, **OPTIONS).players[0].wins
            for player in ("stay_at:20", "stay_at:20", "round_optimal")
        ]
    (tmp_path / "tuned.py").write_text(TUNED)
    (tmp_path / "script.py").write_text(SCRIPT)
    command = [sys.executable, *(["script.py"] if is_file else ["-c", SCRIPT]), method]
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (run.stderr, [*map(int, run.stdout.split())]) == ("", wins)
