import pytest

from tests.odds.fliptoons.staging import play, staged


def post(client, route, body):
    return client.post(f"/v1/fliptoons/{route}", json=body)


def test_an_answers_table_starts_the_same_game(client):
    record = play(staged("eagle bee snake / dog"), "eagle bee snake cow, fame 4").record
    first = post(client, "replay", {"record": record}).json
    again = post(client, "replay", {"record": record | {"start": first["table"], "moves": []}}).json
    assert (first["next"], first["rounds"]) == (again["next"], again["rounds"])
    eagle = {"move": "hire eagle", "action": "hire", "card": "eagle", "cost": 3, "position": 0}
    assert first["next"]["options"][0] == eagle


def test_a_bad_move_is_a_422_with_its_number(client):
    answer = post(client, "replay", {"record": {"players": 2, "moves": "cow cow"}})
    assert (answer.status_code, answer.json["code"]) == (422, "illegal_move")
    assert answer.json["errors"][0]["field"] == "record.moves.1"


@pytest.mark.parametrize(
    ("route", "decks"), [("solo", "horse"), ("game", "horse / bee"), ("market", "horse / bee")]
)
def test_advice_takes_a_record_in_place_of_its_table(client, route, decks):
    game = play(staged(decks, toons_left=3), decks.replace("/", ""))
    answer = post(client, route, {"record": game.record}).json
    best = answer["turns"][0]
    assert play(game.copy(), *best["moves"]).table.players[0].deck == best["deck"]
    assert post(client, route, answer["position"]).json["turns"][0]["summary"] == best["summary"]
    both = post(client, route, {"record": game.record, "fame": 9})
    assert (both.status_code, both.json["errors"][0]["field"]) == (422, "fame")
    assert {"fame", "market"} < {each["field"] for each in post(client, route, {}).json["errors"]}
