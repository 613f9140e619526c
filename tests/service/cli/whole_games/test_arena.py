"""`flip-odds arena` with `--grade` and `--save`."""

import json
import os
import sys
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

from odds.flip7 import game
from service.app import create_app
from service.cli import main

BOTS = """
import random

def toss(turn):
    return random.random() < 0.7

def failing(error, asked=[]):
    asked.append(1)
    if len(asked) % 1500 == 0:
        raise error
    return len(asked) % 3 > 0

def crash(turn):
    return failing(ValueError)

def interrupt(turn):
    return failing(KeyboardInterrupt)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    Path("saved_bots.py").write_text(BOTS)
    yield
    sys.modules.pop("saved_bots", None)


def run(command):
    return CliRunner().invoke(main, command.split())


def saved(name="games.jsonl"):
    return [json.loads(line) for line in Path(name).read_text().splitlines()]


@pytest.mark.parametrize("edition", ["", "vengeance"])
def test_the_saved_games_of_a_random_bot_are_those_that_were_counted(edition):
    options = "--games 30 --target 40 --save games.jsonl --json"
    results = json.loads(run(f"{edition} arena saved_bots.py:toss one_step {options}").stdout)
    client, winners = create_app().test_client(), []
    for record in saved():
        answer = client.post(f"/v1/{edition or 'flip7'}/replay", json={"record": record}).json
        assert answer["rounds"] == record["rounds"]
        winners.append((answer["winner"], record["players"][answer["winner"]]))
    seats, names = map(Counter, zip(*winners, strict=True))
    assert len(winners) == 30
    assert all(names[each["name"]] == each["wins"] for each in results["players"])
    assert all(seats[each["seat"]] == each["wins"] for each in results["seats"])
    assert run("replay --check games.jsonl").exit_code == 0


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("saved_bots.py:crash --games 100", 2),
        ("saved_bots.py:interrupt --games 100", 130),
        ("saved_bots.py:crash --games 100 --replay worst", 2),
        ("nobody", 2),
        ("tally --games 0", 2),
    ],
)
def test_a_run_that_fails_leaves_the_file_as_it_was(words, status):
    Path("games.jsonl").write_text("precious")
    assert run(f"arena tally {words} --save games.jsonl").exit_code == status
    assert Path("games.jsonl").read_text() == "precious"
    assert sorted(os.listdir()) == ["games.jsonl", "saved_bots.py"]


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_a_link_and_its_files_mode_are_kept():
    Path("real.jsonl").touch(0o600)
    Path("games.jsonl").symlink_to("real.jsonl")
    run("arena tally tally --games 3 --save games.jsonl")
    assert len(saved("real.jsonl")) == 3
    assert Path("real.jsonl").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--save nowhere/games.jsonl", "--save: cannot write"),
        ("--save .", "--save: cannot write"),
        ("--save -", "give a file's name"),
        ("--save games.json", "end it in .jsonl"),
        ("--save saved_bots.py", "writes JSON, not .py"),
        ("--save games.jsonl.gz", "writes JSON, not .gz"),
        ("--grade --replay 3", "game-review"),
        ("--replay --5", "a game's number"),
    ],
)
def test_a_slip_is_refused_before_any_game(options, words):
    result = run(f"arena saved_bots.py:crash tally --games 100 {options}")
    assert (result.exit_code, words in result.stderr) == (2, True)


def test_a_grade_is_printed_and_its_tables_can_be_asked_about():
    command = "arena stay_at:10 tally --games 4 --target 60 --grade --save games.jsonl"
    text, results = run(command).stdout, json.loads(run(f"{command} --json").stdout)
    mine = results["players"][0]
    worst = mine["mistakes"][0]
    for figure in (mine["adjusted_win_rate"], mine["given_away"]["hit_or_stay"]):
        assert f"{figure['value']:.2%} ({figure['low']:.2%} to" in text
    assert f"stay hit {worst['cost']:.1%} Seat {worst['seat']}:" in " ".join(text.split())
    answer = create_app().test_client().post("/v1/flip7/game", json=worst["table"]).json
    assert answer["advice"] == worst["best"] == game.advise(worst["record"]).advice
    assert saved()[worst["game"]]["moves"][worst["number"] - 1] == "stay"
