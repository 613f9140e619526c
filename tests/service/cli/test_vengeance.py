"""`flip-odds vengeance`, as a user types it."""

import json

from click.testing import CliRunner

from service.cli import main

PLAYERS = [{"hand": "3 5 9"}, {"hand": [12, 5, "-4"], "status": "Stayed"}]


def run(*words):
    return CliRunner().invoke(main, ["vengeance", *words])


def test_odds_is_the_default_command():
    answer = json.loads(run("-4", "lucky", "13", "9", "--json").output)
    assert answer["position"]["hand"] == ["9", "lucky_13", "-4"]
    assert run("odds", "9").output == run("9").output


def test_the_targets_command():
    result = run("targets", "--action-card", "swap", "--players", json.dumps(PLAYERS))
    assert "busts seat 1" in result.output.splitlines()[1]


def test_verify_gates_on_the_loss():
    position = ("--hand", "3 7 10", "--max-loss", "0.5")
    assert run("verify", '{"stay_at": 27}', *position).exit_code == 0
    assert run("verify", '{"stay_at": 5}', *position).exit_code == 1


def test_thresholds_for_a_finished_hand():
    result = run("thresholds", *"1234567")
    assert result.exit_code == 0
    assert result.output.splitlines()[1].split() == ["best", "play", "43", "0"]
