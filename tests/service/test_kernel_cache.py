"""A kernel still answers when its cache is damaged, or has nowhere to go."""

import os
import subprocess
import sys

from tests.service.live import ROOT

MODULE = """
from odds.compiled import kernel

@kernel()
def double(x):
    return 2 * x

print(double(21), sum(double.stats.cache_hits.values()))
"""


def run(folder, **variables):
    (folder / "doubling.py").write_text(MODULE)
    inherited = {key: text for key, text in os.environ.items() if key != "NUMBA_CACHE_DIR"}
    environment = {**inherited, "PYTHONPATH": str(ROOT), **variables}
    command = [sys.executable, "doubling.py"]
    return subprocess.check_output(command, cwd=folder, env=environment, text=True).split()


def test_a_damaged_cache_is_rebuilt(tmp_path):
    run(tmp_path)
    damaged = list(tmp_path.rglob("*.nb[ci]"))
    for file in damaged:
        file.write_bytes(file.read_bytes()[:100])
    assert damaged
    assert run(tmp_path) == ["42", "0"]
    assert run(tmp_path) == ["42", "1"]


def test_no_writable_folder_and_no_home(tmp_path):
    # A file where a folder should be stops root too, as permissions would not.
    blocked = tmp_path / "__pycache__"
    blocked.touch()
    nowhere = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"), str(blocked / "home"))
    assert run(tmp_path, **nowhere) == ["42", "0"]
    assert not list(tmp_path.rglob("*.nbi"))
