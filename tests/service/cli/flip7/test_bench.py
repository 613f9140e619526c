"""A bot's author at a terminal: crashes, files of their own, and comparisons."""

import json
import multiprocessing
import shlex
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from enum import Enum, IntEnum, StrEnum

import pytest
from click.testing import CliRunner

import service
from odds import flip7
from odds.flip7 import arena
from odds.stopping.program import windows_words
from service.cli import main, tournaments

POSITION = ["--hand", "3 7 10", "--draw-pile", "2 7 12 12"]
FILES = {
    "crashing.py": """
class Odd(Exception):
    def __init__(self, left, right):
        super().__init__(f"{left} and {right}")

def divide(state):
    return 1 / 0

def count(state):
    return state.draw_pile.size / 0

def odd(state):
    raise Odd(1, 2)

def leave(state):
    raise SystemExit(0)

def mumble(state):
    return "maybe"

if __name__ == "__main__":
    divide(input())
""",
    "broken.py": "LIMIT = int('x')",
    "own/service.py": "LIMIT = 21\ndef choose(state): return state.points < LIMIT",
    "own/client.py": """
import service

def choose(state):
    from service import LIMIT
    return state.points < LIMIT == service.LIMIT
""",
    "cautious.py": "def choose(state): return False",
    "other/client.py": "def choose(state): return False",
}


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    yield lambda *words: CliRunner().invoke(main, words)
    for name in ("crashing", "client", "cautious"):
        sys.modules.pop(name, None)


@pytest.mark.parametrize(
    "command",
    [
        ["verify", *POSITION],
        ["compare", "tally", *POSITION],
        ["arena", "tally", "--games", "2"],
        ["arena", "tally", "--games", "2", "--workers", "1"],
    ],
    ids=" ".join,
)
@pytest.mark.parametrize(
    ("function", "words"),
    [
        ("divide", "1 / 0"),
        ("count", "size / 0"),
        ("odd", "Odd: 1 and 2"),
        ("leave", "SystemExit"),
        ("mumble", "'maybe'"),
    ],
)
def test_a_crash_shows_the_bots_own_traceback_and_its_state(run, command, function, words):
    result = run(*command, f"crashing.py:{function}")
    assert result.exit_code == 2
    assert words in result.stderr
    assert "The bot was given " in result.stderr
    assert "points=" in result.stderr
    assert result.stderr.count('File "') == (function != "mumble")


@pytest.mark.parametrize("command", [["verify", "--hand-only", *POSITION], ["arena", "tally"]])
def test_so_does_a_programs(run, command):
    program = "program:" + shlex.join([sys.executable, "-S", "crashing.py"])
    result = run(*command, program, *["--games", "1"] * ("arena" in command))
    assert result.exit_code == 2
    assert result.stderr.count("ZeroDivisionError") == 1
    assert 'The bot was given {"hand":' in result.stderr


def test_a_crash_on_import_shows_its_line(run):
    assert "LIMIT = int('x')" in run("verify", "broken.py:choose").stderr


def test_the_library_raises_the_bots_error_with_its_state():
    with pytest.raises(ZeroDivisionError) as crash:
        flip7.verify(lambda state: 1 / 0, flip7.Position("3 7"))
    assert "points=10" in crash.value.__notes__[0]
    with ThreadPoolExecutor(1) as pool, pytest.raises(ZeroDivisionError) as crash:
        arena.play([lambda turn: 1 / 0], executor=pool)
    assert "draw_pile=" in crash.value.__notes__[0]


@pytest.mark.parametrize("bot", ["own/client.py:choose", "own/service.py:choose"])
def test_a_bot_may_have_a_service_of_its_own(run, bot):
    assert json.loads(run("verify", bot, *POSITION, "--json").stdout)["value"]["value"] == 21.5
    assert sys.modules["service"] is service


def test_a_spawned_worker_finds_it_too(run, monkeypatch):
    spawn = multiprocessing.get_context("spawn")
    monkeypatch.setattr(tournaments, "ProcessPoolExecutor", lambda n: ProcessPoolExecutor(n, spawn))
    result = run("arena", "own/client.py:choose", "tally", "--games", "2", "--workers", "1")
    assert result.exit_code == 0, result.output


def test_a_module_may_have_a_built_in_bots_name(run):
    assert (
        json.loads(run("verify", "cautious:choose", *POSITION, "--json").stdout)["value"]["value"]
        == 20
    )
    assert "must be a number" in run("verify", "aggressive:high", *POSITION).stderr


def test_a_file_comes_before_the_built_in_bot_of_its_name(run, tmp_path):
    (tmp_path / "aggressive").write_text('{"stay_at": 0}')
    assert (
        json.loads(run("verify", "aggressive", *POSITION, "--json").stdout)["value"]["value"] == 20
    )


def test_two_files_of_one_name_are_not_taken_for_one(run):
    result = run("compare", "own/client.py:choose", "other/client.py:choose", *POSITION)
    assert "rename the file" in result.stderr


@pytest.mark.parametrize(
    "moves",
    [
        Enum("Move", {"DRAW": "hit", "BANK": "stay"}),
        Enum("Move", {"DRAW": "HIT", "BANK": "STAY"}, type=str),
        StrEnum("Move", "HIT STAY"),
        IntEnum("Move", "HIT STAY"),
    ],
)
def test_a_bot_may_answer_with_an_enum(moves):
    def choose(state):
        return list(moves)[state.points >= 21]

    assert flip7.verify(choose, flip7.Position("3 7 10", draw_pile="2 7 12 12")).value == 21.5
    assert arena.replay([choose, "tally"]).events == arena.replay([{"stay_at": 21}, "tally"]).events


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (r'"C:\Program Files\py.exe" bots\a.py', [r"C:\Program Files\py.exe", r"bots\a.py"]),
        (r"node 'my bots\a.js' C:\O'Brien\b", ["node", r"my bots\a.js", r"C:\O'Brien\b"]),
        (r'x --dir="a b\\" "say \"hi\"" ""', ["x", "--dir=a b\\", 'say "hi"', ""]),
        (r"\\host\share\bot.exe", [r"\\host\share\bot.exe"]),
    ],
)
def test_a_command_is_split_as_windows_does(command, words):
    assert windows_words(command) == words


def test_the_worst_game_is_the_widest_defeat(run):
    def lead(game):
        own = game.seats.index("tally")
        return game.totals[own] - max(game.totals[:own] + game.totals[own + 1 :])

    players = ["tally", "one_step", "one_step"]
    worst = min((arena.replay(players, game=game) for game in range(20)), key=lead)
    found = arena.worst_game(players, games=20)
    assert (found.game, found.events) == (worst.game, worst.events)
    result = run("arena", *players, "--games", "20", "--replay", "worst", "--save", "worst.json")
    assert f"game {worst.game}," in result.stdout
    assert "tally" in run("replay", "worst.json").stdout


@pytest.mark.parametrize(("between", "encoding"), [("\n", "utf-8"), ("\r\n\r\n", "utf-16")])
def test_records_may_be_json_lines(run, tmp_path, between, encoding):
    records = [{"players": 2, "moves": moves} for moves in ("12 9 stay stay 5", "3 4 stay stay")]
    lines = between.join([*map(json.dumps, records), ""])
    (tmp_path / "games.jsonl").write_bytes(lines.encode(encoding))
    (tmp_path / "games.json").write_text(json.dumps(records))
    as_lines, as_list = (
        run("verify", "stay_at:5", "--records", name) for name in ("games.jsonl", "games.json")
    )
    assert (as_lines.exit_code, as_lines.stdout) == (0, as_list.stdout)
    (tmp_path / "games.jsonl").write_text(lines.replace('"3 4', "3 4"), newline="")
    line = 1 + between.count("\n")
    assert f"line {line}," in run("verify", "tally", "--records", "games.jsonl").stderr


def test_the_command_and_the_route_agree(run, client, tmp_path):
    record = {"players": 2, "moves": "12 9 stay stay 5"}
    (tmp_path / "game.json").write_text(json.dumps(record))
    request = {"strategies": ["stay_at:25", "tally"], "records": [record]}
    answer = client.post("/v1/flip7/compare", json=request).json
    result = run("compare", "stay_at:25", "tally", "--records", "game.json", "--json")
    assert json.loads(result.stdout) == answer
    assert answer["pairs"][0]["gap"].keys() == {"value", "low", "high"}


@pytest.mark.parametrize(
    ("route", "request_", "field", "code"),
    [
        ("compare", {"strategies": ["tally", "advisor"]}, "strategies.1", "invalid_value"),
        (
            "compare",
            {"strategies": {"a": {"stay": 1}, "b": "tally"}},
            "strategies.a",
            "invalid_value",
        ),
        ("compare", {"strategies": ["tally"]}, "strategies", "invalid_value"),
        (
            "compare",
            {"strategies": ["one_step"] * 8, "piles": 100, "actions": "self"},
            "piles",
            "over_budget",
        ),
        ("verify", {"strategy": "tally", "piles": 10**6}, "piles", "invalid_value"),
        (
            "verify",
            {"strategy": "tally", "piles": 10, "deck_count": 2},
            "deck_count",
            "over_budget",
        ),
    ],
)
def test_the_routes_refuse_by_field(client, route, request_, field, code):
    problem = client.post(f"/v1/flip7/{route}", json=request_).json
    assert (problem["status"], problem["errors"][0]["field"], problem["code"]) == (422, field, code)
