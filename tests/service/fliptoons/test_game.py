"""/v1/fliptoons/game, /turns and /flip."""

TURN = {"fame": 10, "market": "ostrich goat horse lion bull", "grid": "bee snail"}
PLAYERS = [{"deck": "starter, 2 dogs"}, {"deck": "Starter", "dismissed": "eagle", "fame": 10}]


def post(client, route, body):
    response = client.post(f"/v1/fliptoons/{route}", json=body)
    assert response.status_code == 200, response.json
    return response.json


def test_the_echo_of_a_table_gets_the_same_answer(client):
    for ending in ({}, {"critics_choice": 0}, {"last_round": True, "first_player": 1}):
        answer = post(client, "game", {"players": PLAYERS, "me": 1, **TURN, **ending})
        assert post(client, "game", answer["position"]) == answer
        assert answer["players"][1]["win"] == answer["turns"][0]["win"]


def test_one_player_is_sent_to_solo(client):
    refusal = client.post("/v1/fliptoons/game", json={"players": PLAYERS[:1], **TURN})
    assert (refusal.status_code, "solo advice" in refusal.json["detail"]) == (422, True)


def test_the_legal_turns_are_the_markets_and_those_that_stop_can_be_resumed(client):
    turn = {"deck": "starter", **TURN}
    listed = post(client, "turns", turn)["turns"]
    ranked = post(client, "market", turn)["turns"]
    assert {t["summary"] for t in listed if "resume" not in t} == {t["summary"] for t in ranked}
    stopped = next(each for each in listed if "resume" in each)
    rest = {name: value for name, value in stopped["resume"].items() if name != "to_deal"}
    assert (stopped["market"], stopped["resume"]["to_deal"]) == (
        [None, "goat", None, "lion", "bull"],
        [0],
    )
    later = post(
        client, "turns", {"deck": stopped["deck"], "market": "eagle goat - lion bull", **rest}
    )
    assert [each["summary"] for each in later["turns"]] == ["pass", "hire eagle for 3"]


def test_a_flip_says_what_is_awaited(client):
    so_far = post(client, "flip", {"deck": "starter", "cards": "Skunk, bee"})
    assert (so_far["awaits"], so_far["fame"], so_far["if_least"]) == ("top", 1, ["skunk"])
    assert so_far["legal"] == {"caterpillar": 2, "dragonfly": 1, "snail": 1}


def test_a_named_turn_is_rated_with_its_cost(client):
    for route, body in (("solo", {"deck": "starter"}), ("game", {"players": PLAYERS})):
        answer = post(client, route, body | TURN | {"rate": "dismiss snail, dismiss bee"})
        [rated], best = answer["rated"], answer["turns"][0]
        assert rated in answer["turns"]
        assert best["cost"] == {"value": 0, "fraction": "0"}
        assert rated["win"]["low"] < rated["win"]["high"] < best["win"]["low"]
        assert 0 < rated["cost"]["low"] < rated["cost"]["high"]
        assert {"kind": "estimate", "seed": 1, "trials": 2048}.items() <= answer["method"].items()
