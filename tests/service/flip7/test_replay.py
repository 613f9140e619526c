"""Records over HTTP: `/replay` of both editions, and `/game`."""

import json
from pathlib import Path

import pytest

VECTORS = json.loads((Path(__file__).parents[2] / "vectors/records.json").read_bytes())


def post(client, route, moves, players=3, **fields):
    body = {"record": {"players": players, "moves": moves}, **fields}
    return client.post(f"/v1/flip7/{route}", json=body)


@pytest.mark.parametrize("vector", VECTORS[::7], ids=lambda vector: vector["record"]["game"])
def test_a_whole_game_and_a_start_from_its_middle(client, vector):
    record, path = vector["record"], f"/v1/{vector['record']['game']}/replay"
    answer = client.post(path, json={"record": record}).json
    assert {name: answer[name] for name in vector} == vector
    assert (answer["next"], answer["method"]["kind"]) == (None, "exact")
    middle = record["moves"].index("stay", 20)
    table = client.post(path, json={"record": record | {"moves": record["moves"][:middle]}}).json[
        "table"
    ]
    late = record | {"start": table, "moves": record["moves"][middle:]}
    assert client.post(path, json={"record": late}).json["totals"] == vector["totals"]


def test_an_illegal_move_is_a_problem_that_names_it(client):
    for route in ("replay", "game"):
        response = post(client, route, "7 freeze 7")
        assert (response.status_code, response.json["code"]) == (422, "illegal_move")
        detail = "move 3: seat 1 must aim a Freeze at 0, 1 or 2, not draw a 7"
        assert response.json["errors"] == [{"field": "record.moves.2", "detail": detail}]
    assert post(client, "replay", [7] * 100_001).status_code == 413


@pytest.mark.parametrize("moves", ["7 freeze @0 12 5 stay", "7 12 5 freeze"])
def test_a_record_gets_the_answer_of_its_table(client, moves):
    table = post(client, "replay", moves).json["table"]
    assert post(client, "game", moves).json == client.post("/v1/flip7/game", json=table).json


def test_me_is_the_awaited_seat_unless_it_is_given(client):
    assert post(client, "game", "7 12 5 3").json["position"]["me"] == 1
    assert post(client, "game", "7 12 5 3", me=0).json["position"]["me"] == 0
    assert all(each["advice"] for each in post(client, "game", "7 12 5", me="all").json["players"])
    assert post(client, "game", "7 freeze", me=0).json["targets"] == []


def test_there_is_no_advice_while_a_card_is_awaited(client):
    answer = post(client, "game", "7 12", me="all").json
    assert [each["advice"] for each in (answer, *answer["players"])] == [None] * 4
    assert sum(each["win"]["value"] for each in answer["players"]) == pytest.approx(1, abs=1e-4)


def test_a_finished_game_has_a_certain_winner(client):
    answer = client.post("/v1/flip7/game", json={"record": VECTORS[2]["record"]}).json
    wins = [each["win"]["value"] for each in answer["players"]]
    assert (wins.index(1), answer["method"]["kind"]) == (VECTORS[2]["winner"], "exact")


def test_a_reshuffled_table_cannot_draw_its_discards(client):
    players = [{"total": 190, "hand": "5"}, {"total": 200, "status": "stayed", "score": 0}]
    table = {"players": players, "draw_pile": "1", "discards": "12"}
    for reshuffled, chance in ((False, 1), (True, 0)):
        answer = client.post("/v1/flip7/game", json=table | {"reshuffled": reshuffled}).json
        assert answer["hit"]["value"] == chance


@pytest.mark.parametrize(
    ("body", "field", "detail"),
    [
        ({"record": {"players": 1}}, "record.players", "solo challenge"),
        ({"players": [{}]}, "players", "solo challenge"),
        ({"record": {"players": 2}, "players": [{}, {}]}, "players", "cannot go with a record"),
        ({"record": {"players": 2}, "target": 100}, "target", "cannot go with a record"),
        ({"record": {"players": 2}, "me": 2}, "me", "from 0 to 1"),
        ({"record": {"players": 2, "game": "vengeance"}}, "record.game", "is vengeance"),
        ({}, "players", "unless there is a record"),
    ],
)
def test_what_game_refuses(client, body, field, detail):
    [error] = client.post("/v1/flip7/game", json=body).json["errors"]
    assert error["field"] == field
    assert detail in error["detail"]


@pytest.mark.parametrize("edition", ["flip7", "vengeance"])
def test_a_review_comes_as_json_a_table_and_a_chart(client, edition):
    record = {"players": ["=Ann", "<b>Bo"], "moves": ["3", "4", "stay", {"turn": 1}, "5"]}
    path = f"/v1/{edition}/game-review"
    answer, table, chart = (
        client.post(path, json={"record": record, "format": format})
        for format in ("json", "csv", "svg")
    )
    ann = {
        name: answer.json["players"][0][name]["value"]
        for name in ("start", "luck", "cost", "from_others")
    }
    final = answer.json["moves"][-1]["wins"][0]["value"]
    assert ann["start"] + ann["luck"] - ann["cost"] + ann["from_others"] == pytest.approx(final)
    assert answer.json["mistakes"][0]["number"] == 3
    assert table.text.splitlines()[3].startswith("3,1,0,stay,hit,0.")
    assert "&lt;b&gt;Bo" in chart.text
    assert "<b>" not in chart.text
    assert "solo challenge" in client.post(path, json={"record": {"players": 1}}).json["detail"]


def test_extras_carry_their_own_method(client):
    players = [{"total": 185, "hand": "12"}, {"total": 190, "hand": "7 8", "status": "stayed"}]
    request = {"players": players, "draw_pile": "4 6 10 12", "include": ["round", "rollout"]}
    answer = client.post("/v1/flip7/game", json=request).json
    assert answer["round"]["players"][1]["expected_score"] == {"value": 15, "low": 15, "high": 15}
    assert answer["rollout"]["hit"]["value"] == pytest.approx(7 / 12, abs=0.02)
    assert [each["method"]["kind"] for each in (answer, answer["rollout"])] == ["exact", "estimate"]


@pytest.mark.parametrize("route", ["replay", "game", "game-review"])
def test_claimed_scores_are_checked(client, route):
    def claiming(rounds):
        record = {"players": 2, "moves": "7 3 stay stay", "rounds": rounds}
        return client.post(f"/v1/flip7/{route}", json={"record": record})

    assert claiming([[7, 3]]).json == claiming(None).json
    wrong = claiming([[7, 4]])
    assert (wrong.status_code, wrong.json["code"]) == (422, "wrong_score")
    assert wrong.json["errors"][0]["field"] == "record.rounds.0.1"
