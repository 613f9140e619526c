import json

import pytest
from click.testing import CliRunner

from service.cli import main

BUYER = "def choose(turn):\n    return max(turn.options, key=lambda option: option.cost)\n"


@pytest.fixture(autouse=True)
def buyer(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.getbasetemp()
    (folder / "toon_buyer.py").write_text(BUYER + "def cheat(turn):\n    return 'hire cow:9'\n")
    monkeypatch.chdir(folder)


def run(words, status=0):
    result = CliRunner().invoke(main, ["fliptoons", *words.split()])
    assert result.exit_code == status, result.output
    return result.output


def test_a_function_plays_in_the_arena_and_its_games_pass_the_check():
    results = run("arena toon_buyer.py:choose random --games 3 --save toons.jsonl --json")
    assert json.loads(results)["players"][0]["name"] == "toon_buyer.py:choose"
    assert "3 games checked, 0 at fault" in run("replay --check toons.jsonl")


def test_a_saved_solo_game_tells_the_same_story():
    story = run("simulate --player toon_buyer.py:choose --replay 2 --save toons.json")
    assert "toon_buyer.py:choose hires" in story
    assert run("replay toons.json") == story


def test_the_worst_game_is_one_that_the_first_player_lost():
    story = run("arena random toon_buyer.py:choose --games 2 --replay worst")
    assert "Final Flip" in story
    assert "toon_buyer.py:choose wins.\nThat is game" in story


def test_an_illegal_answer_is_told_with_what_was_legal():
    assert "it is seat 0's turn (hire" in run("simulate --player toon_buyer.py:cheat", status=2)


def test_advice_takes_a_records_file(tmp_path):
    start = {"players": [{"deck": "horse"}], "market": "eagle dog goat lion bull", "toons_left": 3}
    file = tmp_path / "game.json"
    file.write_text(json.dumps({"players": 1, "start": start, "moves": "horse"}))
    assert "hire eagle for 3" in run(f"market --record {file}")
