"""`flip-odds game` and `flip-odds arena`."""

import json

from click.testing import CliRunner

from service.cli import main


def run(*arguments):
    return CliRunner().invoke(main, arguments)


def test_the_game_command_gives_the_routes_answer(client):
    players = [{"total": 185, "hand": "12 +4"}, {"total": 196, "hand": "9", "status": "frozen"}]
    result = run("game", "185: 12 +4", " 196 : 9, Frozen", "--json")
    assert (
        json.loads(result.stdout) == client.post("/v1/flip7/game", json={"players": players}).json
    )


def test_the_game_command_explains_a_seat():
    result = run("game", "185 12", "196")
    assert (result.exit_code, 'as in "185: 12 5 stayed"' in result.output) == (2, True)


def test_the_arena_command_takes_files_and_functions(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "rules.json").write_text('{"stay_at": 25}')
    (tmp_path / "arena_bot.py").write_text("def choose(turn):\n    return turn.points < 25\n")
    forms = [str(tmp_path / "rules.json"), f"{tmp_path / 'arena_bot.py'}:choose", '{"stay_at": 25}']
    answers = [
        json.loads(run("arena", form, "tally", "--games", "20", "--json").stdout) for form in forms
    ]
    assert len({answer["rounds"]["value"] for answer in answers}) == 1
    assert [answer["players"][0]["name"] for answer in answers] == forms


def test_the_arena_command_replays_a_game_and_refuses_a_stranger():
    story = run("arena", "tally", "one_step", "--replay", "1").stdout
    assert story.startswith("Seat 0: one_step\nSeat 1: tally\n\nRound 1\n  Seat 0 draws ")
    assert story.endswith(" wins.\n")
    result = run("arena", "tally", "missing.json")
    assert (result.exit_code, "players.1: cannot read" in result.output) == (2, True)
