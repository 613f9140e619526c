import json
import shlex

import pytest
from click.testing import CliRunner

from service.cli import main
from service.cli.zipdeck import zip_deck


def run(line, **options):
    return CliRunner().invoke(main, ["zip-deck", *shlex.split(line)], **options)


@pytest.mark.parametrize("name", [name for name in zip_deck.commands if name != "cards"])
def test_the_example_in_each_help_runs(name):
    result = run(zip_deck.commands[name].epilog.split("zip-deck", 1)[1])
    assert result.exit_code == 0
    assert "%" in result.output
    assert "this much is assumed" in result.output


def test_a_request_file_gets_the_answer_of_the_route(client):
    request = {"question": "catch_position", "hands": [[1], [], [1, "gold"]], "to_move": 2}
    result = run("catch-position --file - --json", input=json.dumps(request))
    assert json.loads(result.output) == client.post("/v1/zip-deck/catch", json=request).json


@pytest.mark.parametrize("hands", ["1,2 / / 1,2,gold", "'1 2;;1 2 gold'", "'1; 2 || 1; 2; zip'"])
def test_hands_keep_their_seats(hands):
    position = json.loads(run(f"catch-position {hands} --json").output)["position"]
    assert position["hands"] == [["1", "2"], [], ["1", "2", "gold"]]


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("hilo-call activity", "none until the row shows a Number"),
        ("rummy-discard 1-star 2-star 3-star 4-star 5-star 6-star", "already won"),
        ("rummy-discard 1-star 2-star 3-star 4-star 5-star 6-star 1-heart", "wins now"),
        ("cards --shapes 1", "7-square  1       violet"),
    ],
)
def test_special_cases_are_put_in_words(line, text):
    assert text in run(line).output


def test_a_command_takes_only_its_own_fields():
    result = run("hilo-row --seen 3")
    assert result.exit_code == 2
    assert "No such option" in result.output
