"""The example clients, against a real server, print what the docs show."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.service.live import live_server

ROOT = Path(__file__).parents[2]
TYPESCRIPT = ROOT / "examples/typescript"


@pytest.fixture(scope="module")
def service():
    with live_server() as server:
        yield server.url


def output(*command, cwd=ROOT):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def shown_in_docs():
    text = (ROOT / "docs/widget.md").read_text(encoding="utf-8")
    return re.search(r"Both print:\n\n```text\n(.*?)```", text, re.DOTALL)[1]


def test_python(service):
    assert output(sys.executable, "examples/client.py", service) == shown_in_docs()


@pytest.mark.skipif(
    not (shutil.which("npm") and (TYPESCRIPT / "node_modules").exists()),
    reason="TypeScript client: run npm install in examples/typescript",
)
def test_typescript_compiles_strictly_and_runs(service):
    output(shutil.which("npm"), "run", "build", cwd=TYPESCRIPT)
    assert output("node", "build/client.js", service, cwd=TYPESCRIPT) == shown_in_docs()
