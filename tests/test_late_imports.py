"""A package that is imported late may be half imported by another thread, such as the warm-up.

Asking for one of its modules then takes Python's import locks in the other order, and one of the
two threads gets an ImportError. Asking for the package first only waits.
"""

import subprocess
import sys

import pytest

from tests.service.live import ROOT

# The second thread starts when the first is about to run the package's `__init__.py`.
PROGRAM = """
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
{ready}

def meanwhile(event, arguments):
    if event == "exec" and getattr(arguments[0], "co_filename", "").endswith(file):
        second.append(ThreadPoolExecutor().submit(lambda: {late}))
        wait(second, 0.5)

second, file = [], str(Path(*"{package}".split("."), "__init__.py"))
sys.addaudithook(meanwhile)
import {package}
second[0].result()
"""
PILES = "from odds.flip7 import Position; from odds.flip7.strategies.checking.piles import Source"
BUNDLE = "from service.web.bundle import bundle"


@pytest.mark.parametrize(
    ("package", "ready", "late"),
    [
        ("odds.flip7.game", PILES, "Source(Position(), 10, 1, (), 0).sample()"),
        ("odds.flip7", BUNDLE, "bundle(Path('service/static/widget.js'))"),
    ],
    ids=["real piles", "the page's constants"],
)
def test_two_threads_can_be_the_first_to_need_a_package(package, ready, late):
    program = PROGRAM.format(package=package, ready=ready, late=late)
    subprocess.run([sys.executable, "-c", program], check=True, cwd=ROOT)
