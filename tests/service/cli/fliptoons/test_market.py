import json

import pytest
from click.testing import CliRunner

from service.cli import main


def test_the_simulate_command():
    words = "fliptoons simulate --player random --season 2 --games 4 --json"
    result = json.loads(CliRunner().invoke(main, words.split()).output)
    assert (result["games"], result["seasons"], result["method"]["kind"]) == (4, [2], "estimate")


@pytest.mark.parametrize("text", ["reach:7", "reach7", "Reach = 7"])
def test_an_objective_can_be_text(text):
    words = ["fliptoons", "thresholds", "goat, 3 bees", "--objective", text]
    assert "7 or more 75.00%" in " ".join(CliRunner().invoke(main, words).output.split())
