import json
import shlex
import tomllib

import pytest
from click.testing import CliRunner

from service import VERSION, registry
from service.cli import main
from tests.service.live import ROOT


def run(line, **options):
    return CliRunner().invoke(main, shlex.split(line), catch_exceptions=False, **options)


def test_the_answer_for_a_person():
    words = " ".join(run("flip7 3 7 10").output.split())
    assert "Bust on the next card 18.68% (17/91)" in words
    assert "Stay 20 points Hit 23.517 points Advice hit" in words


@pytest.mark.parametrize(
    ("line", "query"),
    [
        ("12 +4 X2 second chance", "hand=12,plus4,x2,sc"),
        ("3, 7 --discards '12 12' --discards +4", "hand=3,7&discards=12,12,plus4"),
        (
            "--actions self 10 11 12 --objective reach:40",
            "hand=10,11,12&actions=self&objective=reach:40",
        ),
        ("3 7 --discards 12 12 +4 --table=5 6", "hand=3,7&discards=12,12,plus4&table=5,6"),
        ("9 10 --forced-draws 2 --freeze-pending", "hand=9,10&forced_draws=2&freeze_pending"),
        ("9 10 --include outcomes --include 'next card'", "hand=9,10&include=outcomes,next_card"),
    ],
)
def test_json_is_what_the_route_answers(client, line, query):
    assert run(f"flip7 {line} --json").output == client.get(f"/v1/flip7/odds?{query}").text
    assert "Advice" in run(f"flip7 {line}").output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_request_from_a_file(encoding):
    request = json.dumps({"hand": [3, 7], "table": [12]}).encode(encoding)
    position = json.loads(run("flip7 --file - --table 5 --json", input=request).output)["position"]
    assert (position["hand"], position["table"]) == (["3", "7"], ["5"])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("flip7 3 3", "hand: 2 copies of 3"),
        ("flip7 3 --discard 4", "did you mean '--discards'"),
        ("flip7 --deck-count 3", "deck_count: must be a whole number from 1 to 2"),
        ("flip7 --discards 12 3 7", "'3' may or may not belong to --discards"),
        ("flip8", "did you mean 'flip7'"),
    ],
)
def test_refusals(line, cause):
    result = run(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("command", registry.COMMANDS)
def test_every_command_has_help(command):
    assert command in run("--help").output
    assert run(f"{command} --help").output.startswith("Usage:")


def test_the_version_is_the_package_s():
    assert tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"] == VERSION
    assert VERSION in run("--version").output
