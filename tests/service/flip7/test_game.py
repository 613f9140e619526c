import json

import pytest
from click.testing import CliRunner

from service.cli import main

TABLE = {
    "players": [
        {"id": "Ann", "total": 150, "hand": "12, 9 ×2"},
        {"id": 7, "total": 170, "status": "Stayed", "score": 20},
        {"total": 120, "hand": [4, "SC"], "forced_draws": 2},
        {"total": 60, "hand": "8 8", "status": "busted"},
    ],
    "discards": {"12": 3},
}


def ask(client, route, **request):
    response = client.post(f"/v1/flip7/{route}", json=request)
    assert response.status_code == 200, response.json
    return response.json


def run(*arguments):
    return CliRunner().invoke(main, arguments)


def test_a_table_is_answered_seat_by_seat(client):
    answer = ask(client, "game", **TABLE, me="all")
    seats = answer["players"]
    assert [seat.get("id") for seat in seats] == ["Ann", 7, None, None]
    assert [seat["advice"] for seat in seats] == [answer["advice"], None, "hit", None]
    assert seats[0]["bust_next_card"]["fraction"] == "4/21"
    assert sum(seat["win"]["value"] for seat in seats) == pytest.approx(1, abs=1e-5)


@pytest.mark.parametrize(
    ("route", "request_"),
    [
        ("game", TABLE | {"action_card": "Flip 3", "table": "F3"}),
        ("game", TABLE | {"me": "all"}),
        ("challenge", {"hand": "12 11 9 4", "total": 100, "round": 3}),
    ],
)
def test_the_echo_can_be_sent_back(client, route, request_):
    answer = ask(client, route, **request_)
    assert ask(client, route, **answer["position"]) == answer


def test_an_exact_answer_has_fractions(client):
    players = [{"total": 185, "hand": [12]}, {"total": 190, "status": "stayed", "score": 15}]
    answer = ask(client, "game", players=players, draw_pile="4 6 10 12", include=["fractions"])
    assert (answer["method"]["kind"], answer["hit"]["fraction"]) == ("exact", "7/12")


@pytest.mark.parametrize(
    ("route", "request_", "status", "field"),
    [
        ("game", {}, 422, "players"),
        ("game", {"players": [{}]}, 422, "players"),
        ("game", {"players": [{}] * 37}, 413, "players"),
        ("game", {"players": [{}, {"hand": "3 3"}]}, 422, "players.1.hand"),
        ("game", {"players": [{"hand": "1"}, {"hand": "1"}]}, 422, "players.1.hand"),
        ("game", {"players": [{}, {"id": [1]}]}, 422, "players.1.id"),
        ("game", TABLE | {"me": 4}, 422, "me"),
        ("challenge", {"round": 3, "rounds": 2}, 422, "round"),
    ],
)
def test_a_bad_request_names_its_field(client, route, request_, status, field):
    response = client.post(f"/v1/flip7/{route}", json=request_)
    assert (response.status_code, response.json["errors"][0]["field"]) == (status, field)


def test_the_game_command_gives_the_routes_answer(client):
    players = [{"total": 185, "hand": "12 +4"}, {"total": 196, "hand": "9", "status": "frozen"}]
    result = run("game", "185: 12 +4", " 196 : 9, Frozen", "--json")
    assert json.loads(result.stdout) == ask(client, "game", players=players)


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
    assert run("arena", "tally", "one_step", "--replay", "1").stdout.startswith("Seat 0: one_step")
    result = run("arena", "tally", "missing.json")
    assert (result.exit_code, "players.1: cannot read" in result.output) == (2, True)
