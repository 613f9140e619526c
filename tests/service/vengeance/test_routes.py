"""The With a Vengeance routes, as a user calls them."""

import pytest

from odds import OddsError
from odds.vengeance import Player, Table, targets

SMALL = {"hand": "5 lucky 13", "draw_pile": "5 5 9 13 -4 discard", "actions": "self"}
TABLE = {
    "players": [{"hand": "3 5 9"}, {"hand": [12, 5, "-4"], "status": "Stayed"}],
    "action_card": "Swap",
}


def test_odds_by_url(client):
    answer = client.get("/v1/vengeance/odds?hand=Lucky+13,13,-4,%C3%B72&brutal=true").json
    assert answer["position"]["hand"] == ["13", "lucky_13", "-4", "div_2"]
    assert (answer["score"], answer["bust_next_card"]["fraction"]) == (9, "11/104")
    assert answer["bust_in_four"]["value"] > answer["bust_in_three"]["value"]
    assert answer["method"]["kind"] == "model"


def test_an_exact_answer_and_its_echo(client):
    extras = {"include": ["fractions", "outcomes", "next_card"], "exact": True}
    waiting = {"forced_draws": 2, "set_aside": ["-2", "swap"]}
    answer = client.post("/v1/vengeance/odds", json=SMALL | waiting | extras).json
    assert (answer["method"]["kind"], answer["stay"]) == ("exact", None)
    assert answer["hit"]["fraction"] == answer["outcomes"]["expected_score"]["fraction"]
    assert client.post("/v1/vengeance/odds", json=answer["position"] | extras).json == answer


def test_negative_scores_in_csv_and_svg(client):
    url = "/v1/vengeance/odds?hand=1,-10&draw_pile=2,3&brutal=true&objective=reach:-5&format="
    assert client.get(url + "csv").text.splitlines()[1].startswith("-4,1")
    assert "Vengeance" in client.get(url + "svg").text


@pytest.mark.parametrize(
    ("path", "body", "field", "code"),
    [
        ("odds", {"hand": "7 unlucky_7"}, "hand", "impossible_position"),
        ("odds", {"hand": "freeze"}, "hand", "unknown_card"),
        ("odds", {"hand": "3", "actions": "self", "exact": True}, "exact", "over_budget"),
        (
            "targets",
            TABLE | {"players": [{"hand": "5 5"}]},
            "players.0.hand",
            "impossible_position",
        ),
        ("targets", TABLE | {"me": 2}, "me", "invalid_value"),
        ("targets", TABLE | {"action_card": "freeze"}, "action_card", "invalid_value"),
        ("targets", TABLE | {"me": "all"}, "me", "invalid_value"),
        ("verify", {"strategy": {"stay_at": "x"}}, "strategy.stay_at", "invalid_value"),
    ],
)
def test_refusals(client, path, body, field, code):
    response = client.post(f"/v1/vengeance/{path}", json=body)
    assert (response.status_code, response.json["code"]) == (422, code)
    assert response.json["errors"][0]["field"] == field


def test_cards(client):
    assert sum(card["copies"] for card in client.get("/v1/vengeance/cards").json["cards"]) == 108


def test_targets_and_its_echo(client):
    answer = client.post("/v1/vengeance/targets", json=TABLE).json
    best = answer["targets"][0]
    assert (best["card"], best["other_card"], best["busts"]) == ("5", "12", [1])
    assert len(answer["targets"]) == 9
    assert client.post("/v1/vengeance/targets", json=answer["position"]).json == answer


def test_the_best_table_can_be_verified(client):
    table = client.post("/v1/vengeance/thresholds", json=SMALL).json["by_numbers"]
    report = client.post("/v1/vengeance/verify", json=SMALL | {"strategy": table["strategy"]}).json
    assert report["value"] == table["value"]


def test_thresholds_with_exact_refuse_a_simplified_pile(client):
    route, small = "/v1/vengeance/thresholds", {"hand": [5], "draw_pile": [5, 6, 7]}
    refused = client.post(route, json={"actions": "self", "exact": True})
    assert (refused.status_code, refused.json["code"]) == (422, "over_budget")
    answer = client.post(route, json={**small, "exact": True})
    assert (answer.status_code, answer.json) == (200, client.post(route, json=small).json)


@pytest.mark.parametrize(
    ("query", "points"),
    [
        ("hand=1,2,3,4,5,6,7", 43),
        ("hand=9,4&stay_pending=true", 13),
        ("hand=2,-10&draw_pile=[]&brutal=true", -8),
    ],
)
def test_thresholds_for_a_finished_hand_are_shaped_as_in_flip7(client, query, points):
    base = client.get("/v1/flip7/thresholds?hand=1,2,3,4,5,6,7").json
    url = f"/v1/vengeance/thresholds?{query}"
    answer = client.get(url).json
    assert answer["optimal"] == {"value": points}
    assert bool(answer.pop("warnings", None)) == ("draw_pile" in query)
    assert {key for key in answer if answer[key]} == {key for key in base if base[key]}
    assert answer.keys() == base.keys()
    header, row = client.get(url + "&format=csv").text.splitlines()
    assert header == "stay_at,value,expected_score,loss"
    assert [float(cell) for cell in row.split(",")] == [0, points, points, 0]
    assert f"Best play {points}.00" in client.get(url + "&format=svg").text


@pytest.mark.parametrize(
    ("seats", "fields", "code", "bound"),
    [
        (2, {"me": 2}, "invalid_value", "from 0 to 1,"),
        (2, {"me": 18}, "invalid_value", "from 0 to 1,"),
        (2, {"me": "x"}, "invalid_value", "from 0"),
        (2, {"action_card": "flip_four"}, "invalid_value", "one of steal, swap, discard"),
        (2, {"deck_count": 3}, "invalid_value", "from 1 to 2,"),
        (19, {}, "too_large", "at most 18"),
        (0, {}, "invalid_value", "at least"),
    ],
)
def test_the_library_and_the_route_refuse_a_table_alike(client, seats, fields, code, bound):
    fields = {"action_card": "swap", **fields}
    with pytest.raises(OddsError, match=bound) as refusal:
        targets(Table([Player()] * seats, **fields))
    problem = client.post("/v1/vengeance/targets", json={"players": [{}] * seats, **fields}).json
    assert problem["code"] == refusal.value.code == code
    assert problem["errors"][0]["field"] == refusal.value.field
    assert bound in problem["errors"][0]["detail"]
