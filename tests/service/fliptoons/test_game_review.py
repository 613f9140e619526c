"""`/v1/fliptoons/game-review`, in its three formats."""

import csv

PATH = "/v1/fliptoons/game-review"
MOVES = "goat eagle bull rooster butterfly snail dragonfly bee caterpillar skunk caterpillar"
RECORD = {"players": ["Ann", "Bo"], "moves": f"{MOVES}, fame 6, done"}


def test_a_mistake_has_both_turns_and_an_interval(client):
    answer = client.post(PATH, json={"record": RECORD}).json
    [mistake] = answer["mistakes"]
    assert mistake == answer["moves"][12]
    assert (mistake["move"], mistake["turn"], mistake["best_moves"][-1]) == ("done", "pass", "done")
    assert 0 < mistake["cost"]["low"] < mistake["cost"]["value"] < mistake["cost"]["high"]
    assert (answer["method"]["kind"], answer["method"]["seed"]) == ("estimate", 1)


def test_the_table_has_the_turns(client):
    text = client.post(PATH, json={"record": RECORD, "format": "csv"}).text
    *_, last = csv.DictReader(text.splitlines())
    assert (last["number"], last["turn"]) == ("13", "pass")
    assert float(last["win_0"]) < float(last["win_1"])


def test_the_chart_says_that_a_solo_game_is_lost(client):
    start = {"phase": "cleanup", "market": "eagle dog - lion bull", "toons_left": 0}
    chart = client.post(PATH, json={"record": {"players": 1, "start": start}, "format": "svg"})
    assert "The game is lost." in chart.text


def test_an_illegal_move_is_refused_by_its_number(client):
    answer = client.post(PATH, json={"record": RECORD | {"moves": f"{MOVES} hire cow"}})
    assert answer.json["errors"][0]["field"] == "record.moves.11"
