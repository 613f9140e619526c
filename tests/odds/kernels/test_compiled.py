"""A kernel's cache is never stale, and a damaged or unwritable one costs only time."""

import os
import subprocess
import sys

import pytest

from tests.service.live import ROOT

PACKAGE = {
    "__init__": "",
    "unrelated": "",
    "rules": "BONUS = 15",
    "scoring": """
from odds.kernels.compiled import inlined
from toy.rules import (
    BONUS,  # (on a line of its own)
)

@inlined
def points(total):
    return total + BONUS
""",
    "solver": """
from odds.kernels.compiled import kernel
from toy import scoring as rules

@kernel()
def double(total):
    return 2 * rules.points(total)

print(double(6), sum(double.stats.cache_hits.values()))
""",
    "loop": """
from odds.kernels.compiled import kernel

def compiled_with(points):
    return kernel()(lambda total: 2 * points(total))
""",
    "edition": """
from odds.kernels.compiled import rule
from toy.rules import BONUS

@rule
def points(total):
    return total + BONUS
""",
}


@pytest.fixture
def toy(tmp_path):
    (tmp_path / "toy").mkdir()
    for name, source in PACKAGE.items():
        (tmp_path / "toy" / f"{name}.py").write_text(source)
    return tmp_path / "toy"


def run(toy, script="import toy.solver", **variables):
    """The kernel's answer, and whether it came from the cache."""
    inherited = {key: text for key, text in os.environ.items() if key != "NUMBA_CACHE_DIR"}
    environment = {**inherited, "PYTHONPATH": str(ROOT), **variables}
    command = [sys.executable, "-B", "-c", script]
    output = subprocess.check_output(command, cwd=toy.parent, env=environment, text=True)
    return tuple(map(int, output.split()))


def test_an_edit_recompiles_just_the_kernels_that_import_it(toy):
    assert run(toy) == (42, False)
    (toy / "unrelated.py").write_text("BONUS = 0")
    assert run(toy) == (42, True)
    (toy / "rules.py").write_text("BONUS = 20")  # Two imports away from the kernel.
    assert run(toy) == (52, False)
    (toy / "scoring.py").write_text(PACKAGE["scoring"].replace("+ BONUS", "- BONUS"))
    assert run(toy) == (-28, False)


def test_an_edit_recompiles_a_kernel_that_was_given_the_function(toy):
    script = (
        "from toy import edition, loop; double = loop.compiled_with(edition.points); "
        "print(double(6), sum(double.stats.cache_hits.values()))"
    )
    assert [run(toy, script), run(toy, script)] == [(42, False), (42, True)]
    (toy / "rules.py").write_text("BONUS = 20")
    assert run(toy, script) == (52, False)


EDIT = "import time; time.sleep(0.05); open(toy.rules.__file__, 'w').write('BONUS = 20')"
RELOAD = "from importlib import reload; [*map(reload, (toy.rules, toy.scoring, toy.solver))]"


def test_a_reload_after_an_edit_neither_reads_nor_spoils_the_cache(toy):
    assert run(toy, f"import toy.solver; {EDIT}; {RELOAD}") == (42, False, 52, False)
    (toy / "rules.py").write_text(PACKAGE["rules"])
    assert run(toy) == (42, True)


def test_code_that_is_older_than_its_file_is_not_cached(toy):
    assert run(toy, f"import toy.scoring; {EDIT}; import toy.solver") == (42, False)
    assert run(toy) == (52, False)


def test_a_damaged_cache_is_rebuilt(toy):
    run(toy)
    damaged = list(toy.rglob("*.nb[ci]"))
    for file in damaged:
        file.write_bytes(file.read_bytes()[:100])
    assert damaged
    assert run(toy) == (42, False)
    assert run(toy) == (42, True)


FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))"
KILLED = """
import os
rename = os.replace
os.replace = lambda old, new: os._exit(0) if new.endswith(".nbc") else rename(old, new)
"""


@pytest.mark.parametrize("mishap", [FULL_DISK, KILLED], ids=["full disk", "killed"])
def test_an_index_that_was_written_without_its_data_does_not_revive_the_old_kernel(toy, mishap):
    assert run(toy) == (42, False)
    [index], [data] = toy.rglob("*.nbi"), toy.rglob("*.nbc")
    old_index, old_data = index.read_bytes(), data.read_bytes()
    (toy / "solver.py").write_text(PACKAGE["solver"].replace("2 *", "3 *"))
    run(toy, f"{mishap}\nimport toy.solver")
    assert index.read_bytes() != old_index
    assert data.read_bytes() == old_data
    assert run(toy) == (63, False)
    assert run(toy) == (63, True)


def test_two_processes_that_chose_one_file_do_not_get_each_others_kernel(toy):
    run(toy)
    [data] = toy.rglob("*.nbc")
    for_integers = data.read_bytes()
    (toy / "solver.py").write_text(PACKAGE["solver"].replace("double(6)", "int(double(6.5))"))
    assert run(toy) == (43, False)
    data.write_bytes(for_integers)  # The slower process writes last.
    assert run(toy) == (43, False)


def test_no_writable_folder_and_no_home(toy):
    # A file where a folder should be stops root too, as permissions would not.
    blocked = toy / "__pycache__"
    blocked.touch()
    nowhere = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"), str(blocked / "home"))
    assert run(toy, **nowhere) == (42, False)
    assert not list(toy.rglob("*.nbi"))
